"""A sympy group on its own points, known by its generators."""

import math
import random
from collections import Counter
from collections.abc import Collection
from functools import cached_property
from itertools import product
from typing import Any

import numpy as np

from burnside._groups import symmetric
from burnside._groups.constructions import Construction, check_entries
from burnside._groups.permutations import cycles, orbit_labels
from burnside._support import limits
from burnside._support.arrays import IntArray
from burnside._support.checks import check_limit, weighted_choice

_WORTH_RECOGNIZING = range(16, symmetric.LARGEST_DEGREE + 1)  # degrees of symmetric and alternating groups


def restored(group: Any) -> Any:
    """A sympy group that works. A copy of one, or one from a pickle, comes without its `__init__` run."""
    if not hasattr(group, "degree"):
        type(group).__init__(group, *group.args)
    return group


def generators_of(group: Any) -> IntArray:
    """A sympy group's generators: (generators, degree)."""
    return np.array([generator.array_form for generator in restored(group).generators], dtype=np.intp)


def from_generators(group: Any) -> Construction:
    generators = generators_of(group)
    count, degree = generators.shape
    points = np.arange(degree, dtype=np.intp)
    turn_and_mirror = [np.roll(points, -1), points[::-1]]
    # On three points or fewer, these make a symmetric or an alternating group.
    if degree > 3 and np.array_equal(generators, turn_and_mirror[:count]):
        return _Ring(degree, has_mirrors=count == 2)
    return _AnyGroup(group, generators)


def _order(group: Any) -> int:
    """A stabilizer chain is slow for the largest groups, but a few random elements prove them to be those."""
    if group.degree in _WORTH_RECOGNIZING and group.is_alt_sym(eps=1e-4):  # only a False can be wrong
        has_odd = any(generator.is_odd for generator in group.generators)
        return math.factorial(group.degree) // (1 if has_odd else 2)
    return int(group.order())


class _OnItsOwnPoints(Construction):
    def _induce(self, rows: IntArray) -> IntArray:
        return rows

    def describe(self, row: IntArray) -> str:
        moved = [cycle for cycle in cycles(row.tolist()) if len(cycle) > 1]
        return "".join(f"({' '.join(map(str, cycle))})" for cycle in moved)


class _Ring(_OnItsOwnPoints):
    """sympy's `CyclicGroup(n)` or `DihedralGroup(n)`, by formula: sympy takes seconds for a thousand points.

    The element `(steps, sense)` takes point i to `steps + sense * i`, modulo n.
    """

    def __init__(self, n: int, has_mirrors: bool) -> None:
        self.degree = self.source_degree = n
        self._senses = (1, -1) if has_mirrors else (1,)
        self.order = n * len(self._senses)
        # Mirrors make each element conjugate to the one with the opposite steps, which it then stands for.
        self._sizes: Counter[tuple[int, int]] = Counter()
        for steps, sense in product(range(n), self._senses):
            self._sizes[min(steps, n - steps) if has_mirrors else steps, sense] += 1

    def _rows(self, elements: Collection[tuple[int, int]]) -> IntArray:
        check_entries(len(elements) * self.degree)
        steps, senses = np.array(list(elements), dtype=np.intp).T
        return (steps[:, None] + senses[:, None] * np.arange(self.degree, dtype=np.intp)) % self.degree

    def _simplest(self, steps: int, sense: int) -> tuple[int, int]:
        """The element that stands for this one: a turn of the same order, or a conjugate mirror."""
        if sense == 1:
            return math.gcd(steps, self.degree) % self.degree, sense
        return steps % math.gcd(self.degree, 2), sense

    def elements(self) -> IntArray:
        return self._rows(list(product(range(self.degree), self._senses)))

    def classes(self) -> tuple[IntArray, list[int]]:
        return self._rows(self._sizes), list(self._sizes.values())

    def coarse_classes(self) -> tuple[IntArray, list[int]]:
        sizes: Counter[tuple[int, int]] = Counter()
        for element, size in self._sizes.items():
            sizes[self._simplest(*element)] += size
        return self._rows(sizes), list(sizes.values())

    def stand_in(self, rows: IntArray, sizes: list[int], rng: random.Random) -> IntArray:
        """It draws from `classes`, so that a seed gives the sample that the stabilizer chain would."""
        wanted = {(row[0], 1 if row[1] == (row[0] + 1) % self.degree else -1) for row in rows}
        members = [element for element in self._sizes if self._simplest(*element) in wanted]
        chosen = weighted_choice([self._sizes[element] for element in members], rng) if members[1:] else 0
        return self._rows([members[chosen]])[0]


class _AnyGroup(_OnItsOwnPoints):
    """Its classes come from partitions if it is symmetric or alternating, or else from a stabilizer chain."""

    def __init__(self, group: Any, generators: IntArray) -> None:
        self._group = group
        self.degree = self.source_degree = int(group.degree)
        # To find the order, sympy writes out a permutation for each point of an orbit.
        largest_orbit = int(np.bincount(orbit_labels(generators)).max())
        check_entries(largest_orbit * self.degree)
        self.order = _order(group)
        shuffles = math.factorial(self.degree) if self.degree <= symmetric.LARGEST_DEGREE else 0
        self.is_symmetric = self.order == shuffles
        self._is_alternating = 2 * self.order == shuffles

    @cached_property
    def _transversals(self) -> list[IntArray]:
        """The Schreier-Sims chain: see `PermutationGroup.schreier_sims` in sympy's documentation.

        Every element is a product of one row from each level. The first row of each is the identity.
        """
        if self.order == 1:
            return [np.arange(self.degree, dtype=np.intp)[None]]
        group = restored(self._group)
        levels: list[IntArray] = []
        for base_point, level in zip(group.base, group.basic_transversals, strict=True):
            points = [base_point, *(point for point in level if point != base_point)]
            levels.append(np.array([level[point].array_form for point in points], dtype=np.intp))
        return levels

    def _products(self, levels: list[IntArray]) -> IntArray:
        """Every product of one row from each level."""
        check_entries(math.prod(map(len, levels)) * self.degree)
        rows = levels[-1]
        for level in reversed(levels[:-1]):
            rows = level[:, rows].reshape(-1, self.degree)
        return rows

    def elements(self) -> IntArray:
        check_entries(self.order * self.degree)
        return self._products(self._transversals)

    def classes(self) -> tuple[IntArray, list[int]]:
        if self.is_symmetric:
            return symmetric.symmetric_classes([range(self.degree)])
        if self._is_alternating:
            return symmetric.alternating_classes(self.degree)
        check_limit(
            self.order,
            limits.PERMUTATION_ENTRIES,
            "The group has {} symmetries to go through",
            "Use a smaller group.",
        )
        cosets, *stabilizer = self._transversals
        if not stabilizer:
            return cosets, [1] * len(cosets)
        # Cosets of a point's stabilizer are conjugate if the stabilizer links their images of the point.
        images = cosets[:, restored(self._group).base[0]]  # (cosets,)
        linked = orbit_labels(np.vstack(stabilizer))[images]
        _, first, repeats = np.unique(linked, return_index=True, return_counts=True)
        as_met = np.argsort(first)
        rows = self._products([cosets[first[as_met]], *stabilizer])
        return rows, np.repeat(repeats[as_met], len(rows) // len(first)).tolist()

    def cycle_counts(self) -> Counter[int]:
        if self.is_symmetric:
            return symmetric.cycle_counts_on_points(self.degree)
        return super().cycle_counts()
