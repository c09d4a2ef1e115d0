"""A reader's own problem: any group, any objects, and how the one acts on the other."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import partial
from itertools import islice
from typing import Any, TypeVar

import numpy as np

from burnside._counting.words import Motion
from burnside._groups.group import Group, MultiplicationTable
from burnside._groups.permutations import CycleType, cycle_type
from burnside._groups.sympy_groups import SympyGroup, is_sympy_group
from burnside._problems.model import Model
from burnside._problems.problem import Problem
from burnside._support import limits
from burnside._support.arrays import IntArray
from burnside._support.checks import check_limit, check_list
from burnside._support.display import tracked

Thing = TypeVar("Thing", bound=Hashable)
Act = Callable[[Any, Any], Any]


class Action(Problem[Thing]):
    """Any objects, up to any symmetries. It tries every symmetry on every object, and checks the axioms.

    Parameters
    ----------
    group : list, dict or sympy.combinatorics.PermutationGroup
        Every symmetry, the identity included: for example `board.symmetries()`. A dict gives them names.
    objects : list
        Hashable values, such as strings, tuples or tiles. The first of each orbit is its representative.
    act : function, optional
        ``act(symmetry, object)`` gives the object that results. Without it, each symmetry is called on the
        object.

    Examples
    --------
    Three-letter words, where reading backward makes no difference:

    >>> from itertools import product
    >>> words = ["".join(letters) for letters in product("ab", repeat=3)]
    >>> problem = Action({"forward": lambda word: word, "backward": lambda word: word[::-1]}, words)
    >>> problem.count(), problem.canonical("baa")
    (6, 'aab')
    >>> Action(range(3), words, lambda steps, word: word[steps:] + word[:steps]).count()
    4
    """

    def __init__(
        self, group: Any, objects: Iterable[Thing], act: Callable[[Any, Thing], Thing] | None = None
    ) -> None:
        super().__init__(ActionModel(group, objects, act))

    def __repr__(self) -> str:
        return repr(self._model)


class ActionModel(Model[Thing]):
    """A word has one site, whose state is the object's number."""

    group: "_ActingGroup"

    def __init__(self, group: Any, objects: Iterable[Thing], act: Act | None) -> None:
        elements, names = _elements_and_names(group)
        if not (all(map(callable, elements)) if act is None else callable(act)):
            raise TypeError(
                "act must be a function of a symmetry and an object, unless each symmetry is one."
            )
        most_objects = limits.ACTION_CALLS // max(len(elements), 1)
        self._objects: list[Thing] = _at_most(objects, "objects", '["ab", "ba"]', most_objects)
        self._numbers = _numbered(self._objects)
        named = tracked(zip(elements, names, strict=True), "symmetries", len(names))
        rows = [self._row(symmetry, name, act) for symmetry, name in named]
        self.group = _ActingGroup(elements, names, np.array(rows, dtype=np.intp))
        self.arguments = {}

    def __repr__(self) -> str:
        return f"<Action of {self.group.order:,} symmetries on {len(self._objects):,} objects>"

    def _row(self, symmetry: Any, name: str, act: Act | None) -> IntArray:
        """The number of each object's image."""
        images = list(map(symmetry if act is None else partial(act, symmetry), self._objects))
        try:
            row = np.fromiter(map(self._numbers.__getitem__, images), dtype=np.intp)
        except (KeyError, TypeError):
            self._explain(name, images)
            raise
        if np.bincount(row).max(initial=0) > 1:
            self._explain(name, images)
        return row

    def _explain(self, name: str, images: list[Any]) -> None:
        """Raise an error about the first image that keeps a symmetry from permuting the objects."""
        sources: dict[int, Thing] = {}
        for thing, image in zip(self._objects, images, strict=True):
            number = self._numbers.get(image) if isinstance(image, Hashable) else None
            if number is None:
                raise ValueError(
                    f"{name} takes {thing!r} to {image!r}, which is not among the objects. Add it, or have "
                    "the action return values of the same type as the objects."
                ) from None
            if number in sources:
                raise ValueError(
                    f"{name} takes both {sources[number]!r} and {thing!r} to {image!r}, so it can't be "
                    "undone and is no symmetry. Check the action."
                )
            sources[number] = thing

    def compile(self, symmetry: Any) -> Motion:
        return np.zeros(1, dtype=np.intp), self.group.permutation(symmetry)[None]

    def cycle_type(self, symmetry: Any) -> CycleType:
        return cycle_type(self.group.permutation(symmetry))

    def search(self) -> Iterable[IntArray]:
        every_object = np.arange(len(self._objects), dtype=self.motions.dtype)[:, None]
        return [self.motions.least(every_object)]

    def decode(self, word: list[int]) -> Thing:
        return self._objects[word[0]]

    def encode(self, thing: Any) -> Sequence[int]:
        if not isinstance(thing, Hashable) or thing not in self._numbers:
            raise ValueError(f"{thing!r} is not among this problem's objects. Pick from objects().")
        return [self._numbers[thing]]


def _at_most(values: Any, name: str, example: str, most: int) -> list[Any]:
    """The items of a collection, which may be endless, unless there are too many."""
    hint = (
        f"Action tries each symmetry on each object, {limits.ACTION_CALLS:,} at most. "
        "Try Colorings or Tilings."
    )
    if isinstance(values, Iterable) and not isinstance(values, str):
        values = islice(values, most + 1)
    found = check_list(values, name, example)
    check_limit(len(found), most, f"There are at least {{}} items in {name}", hint)
    return found


def _elements_and_names(group: Any) -> tuple[list[Any], list[str]]:
    if is_sympy_group(group):
        sympy_group = SympyGroup(group)
        check_limit(
            sympy_group.order,
            limits.GROUP_ELEMENTS,
            "Action goes through the group's {} symmetries one by one",
            "Try Colorings, which needs no list of them.",
        )
        group = sympy_group.elements
    is_named = isinstance(group, Mapping)
    given = group.values() if is_named else group
    elements = _at_most(given, "group", "board.symmetries()", limits.GROUP_ELEMENTS)
    names = []
    for number, label in enumerate(group if is_named else elements):
        name = label.__name__ if hasattr(label, "__name__") else str(label)
        names.append(f"symmetry {number}" if name == "<lambda>" else name)
    return elements, names


def _numbered(objects: Sequence[Hashable]) -> dict[Hashable, int]:
    try:
        numbers = {thing: number for number, thing in enumerate(objects)}
    except TypeError:
        raise TypeError("objects must be hashable. Use tuples for lists, and frozensets for sets.") from None
    if len(numbers) < len(objects):
        twice = next(thing for number, thing in enumerate(objects) if numbers[thing] != number)
        raise ValueError(f"objects lists {twice!r} twice. List each once.")
    return numbers


class _ActingGroup(Group):
    """A group known only by what its elements do: `rows` has each one's permutation of the objects."""

    def __init__(self, elements: Sequence[Any], names: Sequence[str], rows: IntArray) -> None:
        identities = [number for number, row in enumerate(rows) if (row == np.arange(len(row))).all()]
        if not identities:
            raise ValueError("group is not a group: it lacks the identity, which changes nothing. Add it.")
        order = [identities[0], *(number for number in range(len(rows)) if number != identities[0])]
        self._elements = tuple(elements[number] for number in order)
        self._names = [names[number] for number in order]
        self._rows = rows[order]  # (elements, objects)
        self.order = len(rows)
        self._check_closed()
        self._table = MultiplicationTable(self._told_apart())

    def _check_closed(self) -> None:
        """Check that every product of rows is a row, by building them all up from a few."""
        rows = self._rows
        number_of = {row.tobytes(): number for number, row in enumerate(rows)}
        reached = {number_of[rows[0].tobytes()]}
        generators = []
        for candidate in number_of.values():
            if candidate in reached:
                continue
            generators.append(candidate)
            waiting = list(reached)
            for first in waiting:  # which grows as we go
                for second in generators:
                    product = number_of.get(rows[second][rows[first]].tobytes())
                    if product is None:
                        raise ValueError(
                            f"group is not a group: doing {self._names[first]} and then "
                            f"{self._names[second]} is not among its symmetries. Add what is missing."
                        )
                    if product not in reached:
                        reached.add(product)
                        waiting.append(product)

    def _told_apart(self) -> IntArray:
        """The rows, with extra points. Of c elements that do the same, number i turns c extra points by i."""
        copies: Counter[bytes] = Counter()
        copy_numbers = []
        for row in self._rows:
            copy_numbers.append(copies[row.tobytes()])
            copies[row.tobytes()] += 1
        each = max(copies.values())
        if each != min(copies.values()):
            name = self._names[copy_numbers.index(each - 1)]
            raise ValueError(f"group is not a group: it lists what {name} does too often. List each once.")
        check_limit(
            each,
            limits.ACTION_CALLS // self.order,
            "The symmetries act alike in groups of {}",
            "List just one of those that do the same to every object: the count is the same.",
        )
        turned = (np.array(copy_numbers, dtype=np.intp)[:, None] + np.arange(each, dtype=np.intp)) % each
        return np.hstack([self._rows, self._rows.shape[1] + turned])

    def permutation(self, element: Any) -> IntArray:
        return self._rows[self.number_of(element)]

    def _list(self) -> Sequence[Any]:
        return self._elements

    def multiply(self, second: IntArray, first: IntArray) -> IntArray:
        return self._table(second, first)

    def describe(self, examples: Sequence[Any]) -> str:
        names = list(dict.fromkeys(self._names[self.number_of(example)] for example in examples))
        return " or ".join(names) if len(names) < 4 else f"like {names[0]}"
