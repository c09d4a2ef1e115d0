"""Counting and listing words, with no knowledge of boards or tiles.

`words` has the terms. Counting: `blocks` (what a symmetry fixes), `tally` and `proper` (constraints, both
by `transfer`), `packed` (contents in a few colors) and `pairings`.
Listing: `sieve` where every word is allowed, `orderly` where not, and `sparse` where most sites are blank.
"""
