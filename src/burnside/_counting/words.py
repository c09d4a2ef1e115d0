"""Objects as words, and symmetries acting on many words at once.

A word is a row of small integers: a state for each site. A symmetry is a pair `(move, turn)`, which takes
state s at site i to state `turn[i, s]` at site `move[i]`. A `turn` with one row serves every site.
Words are ordered as in a dictionary, and the least word of an orbit is its representative. A word's *rank*
is its place in that dictionary. Ranks pass 2^32, so their type is always named.
"""

import math
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from burnside._support.arrays import BoolArray, IntArray, as_bytes
from burnside._support.display import tracked

BATCH = 1 << 16  # words handled at once

Motion = tuple[IntArray, IntArray]  # move: (sites,); turn: (sites, states) or (1, states)


def word_type(states: int) -> np.dtype:
    """The smallest type that holds the numbers below `states`."""
    return np.min_scalar_type(max(states - 1, 0))


def distinct(words: IntArray) -> IntArray:
    """The different words, in order."""
    if not words.shape[1]:
        return words[:1]
    _, first = np.unique(as_bytes(words), return_index=True)
    return words[first]


def unrank(ranks: IntArray, radix: Sequence[int]) -> IntArray:
    """The words that have these ranks, given the number of states at each site: (ranks, sites)."""
    words = np.zeros((len(ranks), len(radix)), dtype=word_type(max(radix, default=1)), order="F")
    for site in reversed(range(len(radix))):
        if radix[site] > 1:
            ranks, words[:, site] = np.divmod(ranks, radix[site])
    return words


def every_word(radix: Sequence[int]) -> Iterator[IntArray]:
    """All words, in order, in batches."""
    total = math.prod(radix)
    for start in range(0, total, BATCH):
        yield unrank(np.arange(start, min(start + BATCH, total), dtype=np.int64), radix)


def slices(rows: IntArray, size: int) -> list[IntArray]:
    """The rows of an array, `size` at a time, but at least one."""
    size = max(size, 1)
    return [rows[start : start + size] for start in range(0, len(rows), size)]


def in_chunks(batches: Iterable[IntArray], size: int) -> Iterator[IntArray]:
    """The rows of some batches again, exactly `size` at a time but for the last."""
    waiting, held = [], 0
    for batch in batches:
        waiting.append(batch)
        held += len(batch)
        if held >= size:
            rows = np.concatenate(waiting)
            full, held = divmod(len(rows), size)
            yield from np.split(rows[: full * size], full)
            waiting = [rows[full * size :]]
    if held:
        yield np.concatenate(waiting)


def tally(labels: IntArray, kinds: int) -> IntArray:
    """How often each label below `kinds` occurs in each row: (rows, kinds)."""
    offsets = kinds * np.arange(len(labels), dtype=np.intp)[:, None]
    counts = np.bincount((labels + offsets).ravel(), minlength=kinds * len(labels))
    return counts.reshape(len(labels), kinds)


class Motions:
    """The `(move, turn)` of some symmetries."""

    def __init__(self, compiled: Sequence[Motion]) -> None:
        self.moves = np.array([move for move, _ in compiled], dtype=np.intp)  # (symmetries, sites)
        states = compiled[0][1].shape[1]
        self.dtype = word_type(states)
        turns = np.array([turn for _, turn in compiled], dtype=self.dtype)
        self.turns = np.broadcast_to(turns, (*self.moves.shape, states))  # (symmetries, sites, states)
        self._sources = np.empty_like(self.moves)  # for each site, the site that moves to it
        np.put_along_axis(self._sources, self.moves, np.arange(self.moves.shape[1])[None], axis=1)

    def images(self, word: IntArray) -> IntArray:
        """What each symmetry makes of one word: (symmetries, sites)."""
        symmetries = np.arange(len(self.moves), dtype=np.intp)[:, None]
        return self.turns[symmetries, self._sources, word[self._sources]]

    def representative(self, word: IntArray) -> IntArray:
        """The least image of one word."""
        return distinct(self.images(word))[0]

    def is_least(self, word: IntArray) -> bool:
        """Whether one word is its own representative. Most are refuted within their first few sites."""
        tied: IntArray = np.arange(len(self.moves), dtype=np.intp)  # the symmetries that may still beat it
        for site, state in enumerate(word.tolist()):
            sources = self._sources[tied, site]
            image = self.turns[tied, sources, word[sources]]
            if image.min() < state:
                return False
            tied = tied[image == state]
            if len(tied) == 1:
                break
        return True

    def _compare(self, words: IntArray, symmetry: int, beaten: BoolArray | None = None) -> IntArray:
        """The numbers of the words that equal their image, as far as both are known.

        The words may be only beginnings. Those whose image is smaller get a flag in `beaten`.
        """
        known = words.shape[1]
        tied: IntArray = np.arange(len(words), dtype=np.intp)
        for site, source in enumerate(self._sources[symmetry, :known].tolist()):
            if source >= known or not len(tied):
                break
            here, arriving = words[:, site], words[:, source]
            if len(tied) < len(words):
                here, arriving = here.take(tied), arriving.take(tied)
            image = self.turns[symmetry, source].take(arriving)
            if beaten is not None:
                beaten[tied.compress(image < here)] = True
            tied = tied.compress(image == here)
        return tied

    def least(self, words: IntArray) -> IntArray:
        """The words, or beginnings of words, that no symmetry after the first makes smaller."""
        beaten = np.zeros(len(words), dtype=bool)
        for symmetry in tracked(range(1, len(self.moves)), "symmetries"):
            self._compare(words, symmetry, beaten)
            if 4 * np.count_nonzero(beaten) > len(words):  # enough to be worth a copy without them
                words = words.compress(~beaten, axis=0)
                beaten = np.zeros(len(words), dtype=bool)
        return words.compress(~beaten, axis=0)

    def fixing(self, words: IntArray) -> BoolArray:
        """For each word, a flag for each symmetry that fixes it: (words, symmetries)."""
        flags = np.zeros((len(words), len(self.moves)), dtype=bool)
        if len(words) < len(self.moves):  # numpy takes the longer of the two loops
            for row, word in zip(flags, words, strict=True):
                row[:] = (self.images(word) == word).all(axis=1)
            return flags
        for symmetry in range(len(self.moves)):
            flags[self._compare(words, symmetry), symmetry] = True
        return flags
