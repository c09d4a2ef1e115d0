"""How a permutation group was made: from another, by letting it act on subsets or on a matrix's cells.

A group on many points is often made from one on few: the 1,225 pairs of 50 vertices, say. Its classes are
found on the few, which are its *source*, and only then carried over to the many.
"""

import math
import random
from abc import ABC, abstractmethod
from collections import Counter
from itertools import combinations

import numpy as np

from burnside._groups import symmetric
from burnside._groups.permutations import CycleType, count_cycles, cycle_types
from burnside._support import limits
from burnside._support.arrays import IntArray
from burnside._support.checks import check_limit, weighted_choice


def check_entries(entries: int) -> None:
    """Refuse to write out permutations that have this many entries in all."""
    check_limit(
        entries, limits.PERMUTATION_ENTRIES, "Writing out this group takes {} numbers", "Use a smaller group."
    )


class Construction(ABC):
    """A permutation group on `degree` points. Its elements are rows: permutations of the source's points."""

    degree: int
    source_degree: int
    order: int  # of the source, in which several elements may do the same to the points
    is_symmetric = False  # whether the points are the source's own, and are shuffled in every way

    @abstractmethod
    def elements(self) -> IntArray:
        """Every element: (order, source_degree)."""

    @abstractmethod
    def classes(self) -> tuple[IntArray, list[int]]:
        """Some elements, the identity first, and how many conjugates each stands for."""

    def coarse_classes(self) -> tuple[IntArray, list[int]]:
        """The same, but an element may also stand for powers of it that generate the same group.

        These fix the very same objects. That would not hold for a factor of a product.
        """
        return self.classes()

    def stand_in(self, rows: IntArray, sizes: list[int], rng: random.Random) -> IntArray:
        """An element that meets the orbits as a random member of these `coarse_classes` does."""
        return rows[weighted_choice(sizes, rng) if len(rows) > 1 else 0]

    @abstractmethod
    def _induce(self, rows: IntArray) -> IntArray: ...

    @abstractmethod
    def describe(self, row: IntArray) -> str:
        """An element in cycle notation, or "" for the identity."""

    def on_points(self, rows: IntArray) -> IntArray:
        """What some elements do to the points: (rows, degree)."""
        check_entries(len(rows) * self.degree)
        return self._induce(rows)

    def cycle_types(self) -> Counter[CycleType]:
        """How many elements have each cycle type."""
        rows, sizes = self.coarse_classes()
        found: Counter[CycleType] = Counter()
        for shape, size in zip(cycle_types(self.on_points(rows)), sizes, strict=True):
            found[shape] += size
        return found

    def cycle_counts(self) -> Counter[int]:
        """How many elements have each number of cycles. This is all that a plain count of colorings needs."""
        found: Counter[int] = Counter()
        for shape, size in self.cycle_types().items():
            found[count_cycles(shape)] += size
        return found


class Subsets(Construction):
    """What a group does to the subsets of its points: those of one size, or all of them."""

    def __init__(self, inner: Construction, size: int | None) -> None:
        self._inner, self._size = inner, size
        self.degree = 2**inner.degree if size is None else math.comb(inner.degree, size)
        self.source_degree, self.order = inner.source_degree, inner.order

    def elements(self) -> IntArray:
        return self._inner.elements()

    def classes(self) -> tuple[IntArray, list[int]]:
        return self._inner.classes()

    def coarse_classes(self) -> tuple[IntArray, list[int]]:
        return self._inner.coarse_classes()

    def stand_in(self, rows: IntArray, sizes: list[int], rng: random.Random) -> IntArray:
        return self._inner.stand_in(rows, sizes, rng)

    def describe(self, row: IntArray) -> str:
        return self._inner.describe(row)

    def _induce(self, rows: IntArray) -> IntArray:
        return self.lift(self._inner.on_points(rows))

    def lift(self, permutations: IntArray) -> IntArray:
        """What permutations of the points do to the subsets: (permutations, degree)."""
        n, k = self._inner.degree, self._size
        if k is None:
            holds = np.arange(self.degree, dtype=np.intp) >> np.arange(n, dtype=np.intp)[:, None] & 1
            return (1 << permutations) @ holds  # (permutations, points) @ (points, subsets)

        # After the subset p_0 < p_1 < ... come C(n - 1 - p_i, k - i) others that first differ from it at i.
        # Terms that no subset uses may be huge, so they are cut down to fit.
        later = [[min(math.comb(n - 1 - p, k - i), self.degree) for p in range(n)] for i in range(k)]
        images = np.sort(permutations[:, list(combinations(range(n), k))], axis=2)  # (rows, subsets, k)
        return self.degree - 1 - np.array(later, dtype=np.intp)[np.arange(k), images].sum(axis=2)

    def cycle_counts(self) -> Counter[int]:
        if self._inner.is_symmetric and self._size == 2:
            return symmetric.cycle_counts_on_pairs(self._inner.degree)
        return super().cycle_counts()


class Product(Construction):
    """One group on a matrix's rows and another on its columns. The source is their two, side by side."""

    def __init__(self, first: Construction, second: Construction) -> None:
        self._first, self._second = first, second
        self.degree = first.degree * second.degree
        self.source_degree = first.source_degree + second.source_degree
        self.order = first.order * second.order

    def _joined(self, firsts: IntArray, seconds: IntArray) -> IntArray:
        """Each element of the first group, with each of the second."""
        check_entries(len(firsts) * len(seconds) * max(self.degree, self.source_degree))
        left = np.repeat(firsts, len(seconds), axis=0)
        right = np.tile(seconds + self._first.source_degree, (len(firsts), 1))
        return np.hstack([left, right])

    def _parted(self, rows: IntArray) -> tuple[IntArray, IntArray]:
        cut = self._first.source_degree
        return rows[..., :cut], rows[..., cut:] - cut

    def elements(self) -> IntArray:
        return self._joined(self._first.elements(), self._second.elements())

    def classes(self) -> tuple[IntArray, list[int]]:
        firsts, first_sizes = self._first.classes()
        seconds, second_sizes = self._second.classes()
        return self._joined(firsts, seconds), [a * b for a in first_sizes for b in second_sizes]

    def describe(self, row: IntArray) -> str:
        first, second = self._parted(row)
        parts = {"rows": self._first.describe(first), "columns": self._second.describe(second)}
        return " and ".join(f"{name} {text}" for name, text in parts.items() if text)

    def _induce(self, rows: IntArray) -> IntArray:
        firsts, seconds = self._parted(rows)
        return self.lift(self._first.on_points(firsts), self._second.on_points(seconds))

    def lift(self, of_rows: IntArray, of_columns: IntArray) -> IntArray:
        """What pairs of permutations do to the cells, which are numbered row by row: (pairs, degree)."""
        cells = of_rows[:, :, None] * self._second.degree + of_columns[:, None, :]
        return cells.reshape(-1, self.degree)

    def cycle_counts(self) -> Counter[int]:
        """A cycle of l rows and one of m columns make gcd(l, m) cycles of the cells where they cross."""
        firsts, seconds = self._first.cycle_types(), self._second.cycle_types()
        check_limit(
            len(firsts) * len(seconds),
            limits.CYCLE_TYPES,
            "The group has {} cycle types",
            "Use smaller groups.",
        )
        lengths = {length for shape in firsts for length, _ in shape}
        found: Counter[int] = Counter()
        for columns, column_size in seconds.items():
            crossing = {a: sum(count * math.gcd(a, b) for b, count in columns) for a in lengths}
            for rows, row_size in firsts.items():
                found[sum(count * crossing[a] for a, count in rows)] += row_size * column_size
        return found
