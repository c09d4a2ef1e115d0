"""The steps of `tiles.read`. The book's appendix "Tile files" states the grammar that they follow.

text      the file, as text
rows      the text, as rows of cells (or `listing`, for a file that `Listing.to_csv` wrote)
layout    which rows are tiles and which columns are edges, by the `headings` and the look of the `cells`
doubts    where another layout may have been meant
colors    which color each cell names

What can't be read raises a ValueError. What could be read in two ways adds a sentence to one list of doubts,
which become warnings. Both name the line, the cause and the fix.
"""
