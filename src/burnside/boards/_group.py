"""A board's symmetries as a group: written out by the walk, or for a large board, known by their kinds."""

import random
from abc import abstractmethod
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, NoReturn

import numpy as np

from burnside._groups.group import Group, Kind, told_apart
from burnside._groups.permutations import CycleType, cycle_type, cycle_types
from burnside._support import limits
from burnside._support.arrays import IntArray
from burnside._support.checks import TooLargeError, check_limit
from burnside.boards._kinds import Recipe, recipes_by_kind, write_out
from burnside.boards._map import CombinatorialMap
from burnside.boards._names import name_of
from burnside.boards._symmetry import Automorphism
from burnside.boards._walk import FlagProducts, find_symmetries, place_images

Publish = Callable[[Automorphism], Any]  # makes the `Symmetry` that the reader sees


class BoardGroup(Group):
    """A group of a board's symmetries. Its elements are `Symmetry` objects."""

    def __init__(self, board: CombinatorialMap, publish: Publish) -> None:
        self._board, self._publish = board, publish

    def describe(self, examples: Sequence[Any]) -> str:
        if self._board.is_solid or self._board.is_round or any(self._board.gluing):
            return examples[0].name
        return " or ".join(dict.fromkeys(example.name for example in examples))

    def simplest_first(self, members: list[Any]) -> list[Any]:
        if any(self._board.gluing):  # the shortest name is the one with the least shift
            return sorted(members, key=lambda member: (len(member.name), member.name))
        return members

    @abstractmethod
    def cycle_types(self, on: str) -> Counter[CycleType]:
        """How many symmetries have each cycle type on the faces, edges or vertices."""


class WalkedGroup(BoardGroup):
    """Every symmetry, written out."""

    def __init__(self, board: CombinatorialMap, publish: Publish, mirror: bool) -> None:
        super().__init__(board, publish)
        self._images = find_symmetries(board, mirror)
        self._products = FlagProducts(board, self._images)
        self.order = self._images.anchors.shape[1]

    def _list(self) -> Sequence[Any]:
        board, anchors = self._board, np.ascontiguousarray(self._images.anchors.T)  # (symmetries, cells)
        flips = np.broadcast_to(self._images.sense.T < 0, anchors.shape)
        rows = zip(board.cell[anchors], board.local[anchors], flips, strict=True)
        return tuple(self._publish(Automorphism(board, *row)) for row in rows)

    def multiply(self, second: IntArray, first: IntArray) -> IntArray:
        return self._products(second, first)

    def cycle_types(self, on: str) -> Counter[CycleType]:
        return Counter(cycle_types(place_images(self._board, self._images, on)))


class GroupByKinds(BoardGroup):
    """A group too large to write out. The members of a kind have the same cycles, and turn tiles alike."""

    def __init__(self, board: CombinatorialMap, publish: Publish, mirror: bool, why: str) -> None:
        super().__init__(board, publish)
        self._why = why
        self._recipes = recipes_by_kind(board, mirror)
        self.order = sum(map(len, self._recipes))

    def check_places(self, on: str, tile_states: int = 0) -> None:
        """Refuse a table that has too many rows for so many places. Plain colors on faces are quick."""
        if self._board.is_round or (on == "faces" and not tile_states):
            return
        check_limit(
            len(self._recipes) * len(self._board.owners(on)) * max(tile_states, 1),
            limits.KIND_ENTRIES,
            f"Following {len(self._recipes)} kinds of symmetry over this board takes {{}} steps",
            "Use a smaller board, or sides with fewer divisors, which make fewer kinds.",
        )

    def _refuse(self) -> NoReturn:
        raise TooLargeError(f"{self._why} Or keep to count(), table() and sample(), which need no list.")

    def _list(self) -> Sequence[Any]:
        self._refuse()

    def multiply(self, second: IntArray, first: IntArray) -> IntArray:
        self._refuse()

    def _member(self, kind: int, number: int) -> Automorphism:
        mirror, *steps = self._recipes[kind][number].tolist()
        return write_out(self._board, Recipe(bool(mirror), *steps))

    @cached_property
    def _examples(self) -> list[Automorphism]:
        return [self._member(kind, 0) for kind in range(len(self._recipes))]

    @cached_property
    def kinds(self) -> list[Kind]:
        names = []
        for example, members in zip(self._examples, self._recipes, strict=True):
            name = name_of(example)
            all_share_it = len(members) <= 2 or (self._board.is_round and example.mirror)
            names.append(name if all_share_it else f"like a {name}")
        rows = zip(told_apart(names), self._recipes, self._examples, strict=True)
        return [Kind(name, len(members), self._publish(example)) for name, members, example in rows]

    def stand_in(self, kind: int, rng: random.Random) -> Any:
        """A random member: two shifts of one order fix equally many objects, but not the same orbits."""
        if self._board.is_round or kind == 0:  # a ring's turns of one order are powers of each other
            return self.kinds[kind].example
        return self._publish(self._member(kind, rng.randrange(len(self._recipes[kind]))))

    def cycle_types(self, on: str) -> Counter[CycleType]:
        self.check_places(on)
        found: Counter[CycleType] = Counter()
        for example, members in zip(self._examples, self._recipes, strict=True):
            found[cycle_type(example.permutation(on))] += len(members)
        return found
