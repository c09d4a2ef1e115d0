"""Finite groups as the problems see them: numbered elements, a product, and kinds of element."""

import random
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from burnside._support import limits
from burnside._support.arrays import BoolArray, IntArray
from burnside._support.checks import check_limit

_WAVES_BEFORE_STRIDING = 6


class Kind(NamedTuple):
    """Symmetries that must fix equally many objects: a row of Burnside's table."""

    name: str
    size: int
    example: Any


def told_apart(names: Sequence[str]) -> list[str]:
    """The names, with a number added to those that occur more than once."""
    totals = Counter(names)
    seen: Counter[str] = Counter()
    result = []
    for name in names:
        seen[name] += 1
        result.append(name if totals[name] == 1 else f"{name} (kind {seen[name]})")
    return result


class Group(ABC):
    """A finite group, whose elements are numbered. Element 0 is the identity.

    A subclass supplies `order`, `_list`, `multiply` and `describe`. One that is too large to list also
    supplies `kinds` and `stand_in`, which are all that counting and sampling need.
    """

    order: int

    @abstractmethod
    def _list(self) -> Sequence[Any]:
        """The elements, as the reader sees them."""

    @abstractmethod
    def multiply(self, second: IntArray, first: IntArray) -> IntArray:
        """The numbers of the products, for arrays of element numbers that broadcast together."""

    @abstractmethod
    def describe(self, examples: Sequence[Any]) -> str:
        """Words for a kind, from some of its members."""

    def simplest_first(self, members: list[Any]) -> list[Any]:
        """The members of a class, with the one that should stand for it first."""
        return members

    # Elements

    @cached_property
    def elements(self) -> Sequence[Any]:
        check_limit(
            self.order,
            limits.GROUP_ELEMENTS,
            "This goes through the group's {} symmetries one by one",
            "count(), table() and sample() work from the kinds of symmetry instead.",
        )
        return self._list()

    @cached_property
    def _number_by_id(self) -> dict[int, int]:
        return {id(element): number for number, element in enumerate(self.elements)}

    def __getstate__(self) -> dict[str, Any]:
        """What a copy keeps. Its elements will have other ids."""
        return {name: value for name, value in vars(self).items() if name != "_number_by_id"}

    def number_of(self, element: Any) -> int:
        """An element's place in `elements`."""
        # By identity first: a reader's elements may be matrices, which `==` compares entry by entry.
        if id(element) in self._number_by_id:
            return self._number_by_id[id(element)]
        try:
            return self.elements.index(element)
        except ValueError:
            raise ValueError(
                f"{element!r} is not a symmetry of this problem. Pick from symmetries()."
            ) from None

    @cached_property
    def inverses(self) -> IntArray:
        """The number of each element's inverse: its power `order - 1`, by repeated squaring."""
        square: IntArray = np.arange(len(self.elements), dtype=np.intp)
        power: IntArray = np.zeros_like(square)
        for bit in reversed(f"{self.order - 1:b}"):
            if bit == "1":
                power = self.multiply(power, square)
            square = self.multiply(square, square)
        return power

    def powers(self, element: int) -> IntArray:
        """An element's different powers, from the identity on. Each round doubles those that are known."""
        found: IntArray = np.array([0, element], dtype=np.intp)
        while found[1:].all():
            found = np.concatenate([found, self.multiply(found[1:], found[-1:])])
        return found[: found[1:].argmin() + 1]

    # Generators

    def generated_by(self, generators: Iterable[int]) -> BoolArray:
        """A flag for each element: whether it is a product of these. The search spreads in waves."""
        members = np.zeros(self.order, dtype=bool)
        members[0] = True
        steps: IntArray = np.fromiter(generators, dtype=np.intp)
        newest: IntArray = np.zeros(1, dtype=np.intp)
        waves = 0
        while len(newest):
            waves += 1
            if waves > _WAVES_BEFORE_STRIDING:  # some cycle is long, so take double steps along it too
                steps = np.union1d(steps, self.multiply(steps, steps))
            before = members.copy()
            members[self.multiply(newest[:, None], steps[None])] = True
            newest = np.flatnonzero(members != before)
        return members

    @cached_property
    def generators(self) -> list[Any]:
        """A few elements of which all the others are products. The trivial group needs none."""
        elements = self.elements
        numbers: list[int] = []
        while not (reached := self.generated_by(numbers)).all():
            numbers.append(int(reached.argmin()))
        return [elements[number] for number in numbers]

    # Kinds

    def conjugates(self, members: IntArray) -> IntArray:
        """Row h holds h g h⁻¹ for each g of `members`: (order, members)."""
        everyone = np.arange(self.order, dtype=np.intp)[:, None]
        return self.multiply(self.multiply(everyone, members[None]), self.inverses[:, None])

    @cached_property
    def class_of(self) -> IntArray:
        """The number of each element's class: its conjugates and their inverses."""
        labels = np.full(len(self.elements), -1, dtype=np.intp)
        found = 0
        for element in range(self.order):
            if labels[element] < 0:
                members = self.conjugates(np.array([element], dtype=np.intp))
                labels[members] = found
                labels[self.inverses[members]] = found
                found += 1
        return labels

    @cached_property
    def classes(self) -> list[Kind]:
        """The classes as kinds. Members of one class fix equally many objects in any action."""
        members: dict[int, list[Any]] = {}
        for label, element in zip(self.class_of.tolist(), self.elements, strict=True):
            members.setdefault(label, []).append(element)
        ranked = [self.simplest_first(some) for some in members.values()]
        names = told_apart([self.describe(some) for some in ranked])
        return [Kind(name, len(some), some[0]) for name, some in zip(names, ranked, strict=True)]

    @property
    def kinds(self) -> list[Kind]:
        """The rows for a count by formula. A large group finds them without listing its elements."""
        return self.classes

    def stand_in(self, kind: int, rng: random.Random) -> Any:
        """A symmetry that meets the orbits as a random one of this kind does. In a class, any one will do."""
        return self.kinds[kind].example


class MultiplicationTable:
    """Multiplies the rows of an array of permutations that is closed under composition, by their numbers.

    A *base* is a few points whose images tell all the rows apart. A product is found by following only
    those points, and looking up a hash of where they land.
    """

    def __init__(self, permutations: IntArray) -> None:
        base = [0]
        fixing_base = permutations[permutations[:, 0] == 0]
        while len(fixing_base) > 1:
            point = int((fixing_base != fixing_base[0]).any(axis=0).argmax())
            base.append(point)
            fixing_base = fixing_base[fixing_base[:, point] == point]
        self._permutations = permutations  # (rows, points)
        self._base_images = permutations[:, base]  # (rows, base)
        self._weights = np.random.default_rng(0).integers(2**62, size=len(base), dtype=np.int64)
        hashes = self._base_images @ self._weights
        self._by_hash = np.argsort(hashes)
        self._hashes = hashes[self._by_hash]

    def __call__(self, second: IntArray, first: IntArray) -> IntArray:
        images = self._permutations[second[..., None], self._base_images[first]]
        return self._by_hash[np.searchsorted(self._hashes, images @ self._weights)]
