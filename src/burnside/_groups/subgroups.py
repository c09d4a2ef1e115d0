"""Subgroups: one as a group of its own, its name, and how many objects have exactly its symmetry.

A subgroup is given by its `members`: a flag for each element of the whole group.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from burnside._groups.group import Group
from burnside._support.arrays import BoolArray, IntArray

_LARGEST_LATTICE = 1_000  # the order of a group whose subgroups are searched for
_MOST_JOINS = 3_000


class Subgroup(Group):
    """Some elements of a group, closed under its product, as a group of their own."""

    def __init__(self, whole: Group, members: BoolArray) -> None:
        self._whole = whole
        self._outer_number = np.flatnonzero(members)  # for each element here, its number in the whole group
        self._inner_number = np.cumsum(members, dtype=np.intp) - 1  # and the other way
        self.order = len(self._outer_number)

    def _list(self) -> Sequence[Any]:
        return tuple(self._whole.elements[number] for number in self._outer_number.tolist())

    def multiply(self, second: IntArray, first: IntArray) -> IntArray:
        return self._inner_number[self._whole.multiply(self._outer_number[second], self._outer_number[first])]

    def describe(self, examples: Sequence[Any]) -> str:
        return self._whole.describe(examples)

    def simplest_first(self, members: list[Any]) -> list[Any]:
        return self._whole.simplest_first(members)


class _Tabulated(Subgroup):
    """A whole group with its multiplication table written out, for a search that multiplies often."""

    def __init__(self, whole: Group) -> None:
        super().__init__(whole, np.ones(whole.order, dtype=bool))
        self._table = whole.multiply(self._outer_number[:, None], self._outer_number[None])

    def multiply(self, second: IntArray, first: IntArray) -> IntArray:
        return self._table[second, first]


def name_of(group: Group, members: BoolArray) -> str:
    """Words for a subgroup and all its conjugates: the classes that generate it, highest order first."""
    by_class: dict[int, list[int]] = {}
    for element in np.flatnonzero(members)[1:].tolist():
        by_class.setdefault(int(group.class_of[element]), []).append(element)
    powers = {label: group.powers(elements[0]) for label, elements in by_class.items()}

    generators: list[int] = []
    reached = group.generated_by(generators)
    words = []
    for label in sorted(by_class, key=lambda label: (-len(powers[label]), label)):
        elements = by_class[label]
        if reached[elements].all():
            continue
        for element in elements:
            if not reached[element]:
                generators.append(element)
                reached = group.generated_by(generators)
        # Turns about one axis are powers of each other, and count as one way.
        ways = len(elements) // np.isin(elements, powers[label]).sum()
        name = group.classes[label].name
        words.append(f"{name} ({ways} ways)" if ways > 1 else name)
    return " + ".join(words) or "none"


class SubgroupClass(NamedTuple):
    """A subgroup, standing for all its conjugates."""

    members: BoolArray  # (order,)
    generators: list[int]
    conjugates: BoolArray  # (conjugates, order)


def subgroup_classes(group: Group) -> list[SubgroupClass] | None:
    """A subgroup from each conjugacy class, largest first, or None if there are too many to find quickly.

    Every subgroup is a smaller one joined with one more element, so all are reached from the trivial one.
    """
    if group.order > _LARGEST_LATTICE:
        return None
    group = _Tabulated(group)
    trivial = group.generated_by([])
    found = [SubgroupClass(trivial, [], trivial[None])]
    known = {trivial.tobytes()}
    joins = 0
    for smaller in found:  # which grows as we go
        inside = np.flatnonzero(smaller.members)
        normalizer = np.flatnonzero(smaller.members[group.conjugates(inside)].all(axis=1))
        tried = smaller.members.copy()
        while not tried.all():
            joins += 1
            if joins > _MOST_JOINS:
                return None
            extra = int(tried.argmin())
            tried[_joining_alike(group, inside, normalizer, extra)] = True
            generators = [*smaller.generators, extra]
            members = group.generated_by(generators)
            if members.tobytes() not in known:
                conjugates = _conjugate_subgroups(group, members)
                known.update(row.tobytes() for row in conjugates)
                found.append(SubgroupClass(members, generators, conjugates))
    return sorted(found, key=lambda subgroup: -subgroup.members.sum())


def _joining_alike(group: Group, inside: IntArray, normalizer: IntArray, element: int) -> IntArray:
    """Elements that, joined to the subgroup H, give what this one does or a conjugate of that.

    They are its powers of the same order, its conjugates by H's `normalizer` (the elements that conjugate H
    to itself), and their cosets g H.
    """
    powers = group.powers(element)
    same_order = powers[np.gcd(np.arange(len(powers)), len(powers)) == 1]
    conjugates = group.conjugates(powers[1:2])[normalizer, 0]
    return group.multiply(np.union1d(same_order, conjugates)[:, None], inside[None])


def _conjugate_subgroups(group: Group, members: BoolArray) -> BoolArray:
    flags = np.zeros((group.order, group.order), dtype=bool)
    np.put_along_axis(flags, group.conjugates(np.flatnonzero(members)), True, axis=1)
    different = {row.tobytes(): row for row in flags}
    return np.array(list(different.values()))


def exactly_fixed(subgroups: Sequence[SubgroupClass], fixed: Callable[[list[int]], Any]) -> list[Any]:
    """How many objects have each subgroup as their whole stabilizer, given how many its generators fix.

    An object that H fixes has some stabilizer K that contains H, so exact(H) is fixed(H) less the sum of
    exact(K) over the larger K. This is the method of Burnside's table of marks: see the GAP Reference
    Manual, "Tables of Marks".
    """
    exact: list[Any] = []
    for place, subgroup in enumerate(subgroups):
        objects = fixed(subgroup.generators)
        for larger, exact_in_larger in zip(subgroups[:place], exact, strict=True):
            contains_it = larger.conjugates[:, subgroup.generators].all(axis=1)  # (conjugates,)
            objects -= exact_in_larger * int(contains_it.sum())
        exact.append(objects)
    return exact
