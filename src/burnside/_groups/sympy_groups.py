"""sympy's permutation groups, as groups that problems can use."""

import random
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np

from burnside._groups.constructions import Construction
from burnside._groups.generated import from_generators, restored
from burnside._groups.group import Group, Kind, MultiplicationTable
from burnside._groups.permutations import CycleType, cycle_types
from burnside._support import limits
from burnside._support.arrays import IntArray, as_bytes
from burnside._support.checks import check_limit


def is_sympy_group(value: Any) -> bool:
    from sympy.combinatorics import PermutationGroup

    return isinstance(value, PermutationGroup)


def to_sympy(permutations: IntArray) -> list[Any]:
    from sympy.combinatorics.permutations import _af_new  # skips the constructor's slow checks

    # The rows share these ints, which saves most of the room.
    points = np.arange(permutations.shape[1]).astype(object)
    return [_af_new(points.take(row).tolist()) for row in permutations]


def constructed(generators: IntArray, construction: Construction) -> Any:
    """The sympy group with these generators. It remembers how it was made."""
    from sympy.combinatorics import PermutationGroup

    group = PermutationGroup(to_sympy(generators))
    group.construction = construction
    return group


def construction_of(group: Any) -> Construction:
    """How a sympy group was made: by a function of `polya`, or else from its generators."""
    return getattr(group, "construction", None) or from_generators(group)


class SympyGroup(Group):
    """A sympy group. Its elements are sympy's permutations, and its sums go through its construction."""

    def __init__(self, group: Any) -> None:
        self._group = group
        self.construction = construction_of(group)
        self.order = self.construction.order
        self._source_of: dict[Any, IntArray] = {}  # for each permutation shown so far
        self.cycle_type_of: dict[Any, CycleType] = {}  # for each kind's example, once `kinds` has found them

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        restored(self._group).construction = self.construction  # sympy copies only a group's generators

    @cached_property
    def generators(self) -> list[Any]:
        return list(self._group.generators)

    def _shown(self, sources: IntArray, on_points: IntArray) -> list[Any]:
        """Elements as the reader sees them. Of several sources that do the same, the first gives the name."""
        permutations = to_sympy(on_points)
        self._source_of.update(zip(permutations[::-1], sources[::-1], strict=True))
        return permutations

    def describe(self, examples: Sequence[Any]) -> str:
        text = self.construction.describe(self._source_of[examples[0]])
        return f"like {text}" if text else "identity"

    # Element by element

    @cached_property
    def _sources(self) -> IntArray:
        """Every element, in dictionary order."""
        sources = self.construction.elements()
        return sources[np.argsort(as_bytes(sources.astype(np.uint32)))]

    def _list(self) -> Sequence[Any]:
        return tuple(self._shown(self._sources, self.construction.on_points(self._sources)))

    @cached_property
    def _table(self) -> MultiplicationTable:
        return MultiplicationTable(self._sources)

    def multiply(self, second: IntArray, first: IntArray) -> IntArray:
        return self._table(second, first)

    # Kind by kind

    @cached_property
    def _members(self) -> list[tuple[Any, IntArray, list[int]]]:
        """For each kind: an example, the construction's classes that make it up, and their sizes.

        They share their cycle types, in the source and on the points, but need not be conjugate.
        """
        sources, sizes = self.construction.coarse_classes()
        on_points = self.construction.on_points(sources)
        in_source = cycle_types(sources)
        shapes = in_source if on_points is sources else cycle_types(on_points)
        alike: dict[tuple[CycleType, CycleType], list[int]] = {}
        for number, both in enumerate(zip(in_source, shapes, strict=True)):
            alike.setdefault(both, []).append(number)
        check_limit(len(alike), limits.KINDS, "The group has {} kinds of symmetry", "Use a smaller group.")

        firsts = [numbers[0] for numbers in alike.values()]
        examples = self._shown(sources[firsts], on_points[firsts])
        self.cycle_type_of.update(zip(examples, [shapes[first] for first in firsts], strict=True))
        return [
            (example, sources[numbers], [sizes[n] for n in numbers])
            for example, numbers in zip(examples, alike.values(), strict=True)
        ]

    @cached_property
    def kinds(self) -> list[Kind]:
        return [Kind(self.describe([example]), sum(sizes), example) for example, _, sizes in self._members]

    def stand_in(self, kind: int, rng: random.Random) -> Any:
        """Symmetries that are not conjugate fix different orbits, so each needs its turn."""
        _, sources, sizes = self._members[kind]
        chosen = self.construction.stand_in(sources, sizes, rng)
        return to_sympy(self.construction.on_points(chosen[None]))[0]
