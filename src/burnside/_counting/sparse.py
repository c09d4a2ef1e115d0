"""Lists the words in which most sites are blank, by writing down only the others."""

from collections.abc import Iterator, Sequence

import numpy as np

from burnside._counting.words import BATCH, Motions, slices, tally, word_type
from burnside._support.arrays import BoolArray, IntArray


class SparseWords:
    """Words with a given content, in which most sites are blank: a few stones on a large board.

    A *mark* is a site with a state that is not its blank one. Marks are numbered by site, and a word is
    written as the row of its marks, so that the work does not grow with the blank sites.
    """

    def __init__(self, sorts: IntArray, content: Sequence[int]) -> None:
        self._sites = len(sorts)
        supply = np.array(content, dtype=np.intp)
        available = np.where(sorts >= 0, supply[sorts], 0)  # (sites, states)
        self._blank = available.argmax(axis=1)  # for each site, a state of its commonest sort
        blank_sort = sorts[np.arange(self._sites), self._blank]
        self._one_blank_state = bool(((sorts == blank_sort[:, None]).sum(axis=1) == 1).all())

        supply[blank_sort] = 0
        self._supply = supply  # of marks, for each sort
        self.length = int(supply.sum())  # the marks in a word
        self._site, self._state = np.nonzero((sorts >= 0) & (supply[sorts] > 0))  # (marks,) each
        self._sort = sorts[self._site, self._state]
        self.dtype = word_type(len(self._site))

        # Two words compare as their first different marks do. A state below the blank makes a word smaller
        # the sooner it comes, and a state above the blank the later it comes.
        below = self._state < self._blank[self._site]
        urgency = np.where(below, self._site, 2 * self._sites - self._site)
        self._in_order = np.lexsort([self._state, urgency])
        self._precedence = np.argsort(self._in_order).astype(self.dtype)  # for each mark

    def suits(self, motions: Motions) -> bool:
        """Whether a sort has only one way to be blank, and every symmetry takes blanks to blanks."""
        blanks_turned = motions.turns[:, np.arange(self._sites), self._blank]  # (symmetries, sites)
        return self._one_blank_state and bool((blanks_turned == self._blank[motions.moves]).all())

    def in_full(self, words: IntArray, dtype: np.dtype) -> IntArray:
        """Rows of marks as ordinary words: (words, sites)."""
        full = np.tile(self._blank.astype(dtype), (len(words), 1))
        np.put_along_axis(full, self._site[words], self._state[words], axis=1)
        return full

    def images(self, motions: Motions) -> IntArray:
        """The mark that each symmetry makes of each mark: (symmetries, marks)."""
        number = np.zeros(motions.turns.shape[1:], dtype=self.dtype)  # of the mark at each (site, state)
        number[self._site, self._state] = np.arange(len(self._site))
        images = np.zeros((len(motions.moves), len(self._site)), dtype=self.dtype)
        for row, move, turn in zip(images, motions.moves, motions.turns, strict=True):
            row[:] = number[move[self._site], turn[self._site, self._state]]
        return images

    def least_words(self, images: IntArray, total: int) -> Iterator[IntArray]:
        """The `total` least words as rows of marks, in order, in batches.

        Under a large group they all come early in the dictionary, and the rest of it is never met.
        """
        # Neighbors in the group's list tend to beat the same words. Shuffled, the first few beat most.
        images = images.copy()
        np.random.default_rng(0).shuffle(images[1:])

        for words in self.words():
            # As the words grow fewer, they meet more symmetries at a time.
            done = 1
            while self.length and done < len(images) and len(words):
                some = images[done : done + max(1, BATCH // len(words))]
                words = words.compress(~self._beaten(words, some), axis=0)
                done += len(some)
            yield words
            total -= len(words)
            if total == 0:
                return

    def words(self) -> Iterator[IntArray]:
        """All rows of marks with the right content, in the order of their words, in batches."""
        marks = self._in_order.astype(self.dtype)
        site, sort = self._site[marks], self._sort[marks]
        stack: list[IntArray] = [np.zeros((1, 0), dtype=self.dtype)]
        while stack:
            beginnings = stack.pop()
            missing = self.length - beginnings.shape[1]
            if not missing:
                yield beginnings
                continue
            last_site = self._site[beginnings].max(axis=1, initial=-1, keepdims=True)  # (beginnings, 1)
            in_stock = tally(self._sort[beginnings], len(self._supply)) < self._supply  # (beginnings, sorts)
            allowed = in_stock[:, sort] & (site > last_site) & (site + missing <= self._sites)
            rows, following = np.nonzero(allowed)
            longer = np.column_stack([beginnings[rows], marks[following]])
            if missing == 1:
                yield longer
            else:
                stack += reversed(slices(longer, 16 * BATCH // max(len(marks), len(self._supply))))

    def _beaten(self, words: IntArray, images: IntArray) -> BoolArray:
        """For each word, whether one of these symmetries makes it smaller."""
        moved = images.take(words.T, axis=1)  # (symmetries, length, words)
        our_first = self._precedence.take(words[:, 0])  # (words,)
        their_first = self._precedence.take(moved.min(axis=1))  # (symmetries, words)
        beaten = (their_first < our_first).any(axis=0)

        # Only where the first marks agree must an image's marks be sorted.
        symmetry, word = np.nonzero((their_first == our_first) & ~beaten)
        ours = self._precedence[words[word]]  # (ties, length)
        theirs = self._precedence[np.sort(moved[symmetry, :, word], axis=1)]
        first_difference = (ours != theirs).argmax(axis=1)
        smaller = (theirs < ours)[np.arange(len(word)), first_difference]
        beaten[word[smaller]] = True
        return beaten


def fixing_marks(words: IntArray, images: IntArray) -> BoolArray:
    """For each row of marks, a flag for each row of `images` that fixes it: (words, symmetries)."""
    moved = np.sort(images.take(words, axis=1), axis=2)  # (symmetries, words, length)
    return np.ascontiguousarray((moved == words).all(axis=2).T)
