"""A problem cut down by a reader's own condition."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from typing import Any

import numpy as np

from burnside._counting.words import Motion
from burnside._groups.permutations import CycleType
from burnside._problems.model import Model, T
from burnside._support import limits
from burnside._support.arrays import IntArray
from burnside._support.checks import check_limit
from burnside._support.display import tracked
from burnside.tiles import EdgeTile, PathTile
from burnside.tiles._arrangements import Coloring, is_tile


def _what_to_ask(thing: object) -> str:
    """Advice for a condition that was written for another kind of tile."""
    if isinstance(thing, PathTile):
        colors = "colors, " if thing.colors else ""
        return f"Ask about its {colors}crossings, pairs or rotations()."
    if isinstance(thing, EdgeTile):
        return f"Ask about its colors, its rotations(), or its edges tile[0] to tile[{thing.sides - 1}]."
    if isinstance(thing, Coloring) and is_tile(thing):
        return "Ask about its colors or, for sides and rotations(), about tile.as_tile()."
    return "Try it on that object alone."


class Where(Model[T]):
    """The objects of `whole` that pass `condition`, which is checked to respect the symmetries."""

    def __init__(self, whole: Model[T], condition: Callable[[T], bool]) -> None:
        if not callable(condition):
            raise TypeError(
                f"condition must be a function of one object, as in lambda tile: ..., not {condition!r}."
            )
        whole.known_count()
        check_limit(
            whole.size,
            limits.OBJECTS,
            "A condition is tried on each of the {} objects",
            "Use an option such as content, or test the objects of sample(n, seed=0).",
        )
        self._whole, self._condition = whole, condition
        self.group, self.on, self.arguments = whole.group, whole.on, whole.arguments
        motions = whole.listing_motions()
        check_limit(
            whole.size * motions.moves.shape[1],
            limits.TESTED_PLACES,
            "The objects that this condition is tried on have {} places in all",
            "Test the representatives() instead.",
        )
        words = chain.from_iterable(whole.words(whole.keys))
        orbits = (dict.fromkeys(map(tuple, motions.images(word).tolist())) for word in words)
        passes = [
            self._passes(self.decode(list(image)) for image in orbit)
            for orbit in tracked(orbits, "objects", whole.size, size=len)
        ]
        self._kept = whole.keys[np.array(passes, dtype=bool)]

    def _passes(self, orbit: Iterable[T]) -> bool:
        """The condition's one answer on a whole orbit."""
        examples: dict[bool, T] = {}
        for thing in orbit:
            examples.setdefault(self._answer(thing), thing)
        if len(examples) == 2:
            raise ValueError(
                f"Symmetry doesn't preserve this condition: it accepts {examples[True]!r} but rejects "
                f"{examples[False]!r}, which is the same object after a symmetry. Ask something that doesn't "
                "depend on how the object lies, for example with any(...) over all its sides."
            )
        return True in examples

    def _answer(self, thing: T) -> bool:
        try:
            answer: object = self._condition(thing)
        except (AttributeError, TypeError, IndexError) as error:
            error.add_note(f"The condition can't be asked of {thing!r}. {_what_to_ask(thing)}")
            raise
        if answer is None or isinstance(answer, str):
            hint = ' Ask each side of "or" in full: "a" in tile or "b" in tile.' if answer else ""
            raise TypeError(
                f"condition returned {answer!r} for {thing!r}. Have it return True or False.{hint}"
            )
        if isinstance(answer, Iterator):
            raise TypeError("condition returned a generator, not True or False. Put it in any() or all().")
        return bool(answer)

    def compile(self, symmetry: Any) -> Motion:
        return self._whole.compile(symmetry)

    def cycle_type(self, symmetry: Any) -> CycleType:
        return self._whole.cycle_type(symmetry)

    def search(self) -> Iterable[IntArray]:
        return [self._kept]

    def unpack(self, keys: IntArray) -> IntArray:
        return self._whole.unpack(keys)

    def decode(self, word: list[int]) -> T:
        return self._whole.decode(word)

    def encode(self, thing: Any) -> Sequence[int]:
        word = self._whole.encode(thing)
        if not self._condition(self.decode(list(word))):
            raise ValueError(f"{thing!r} fails this problem's condition. Ask the problem without where().")
        return word

    def variant(self, **changes: Any) -> Model[Any]:
        # A condition was written for these places, and may fail in any way on other ones.
        if "on" in changes:
            raise ValueError("A condition can't be carried over to other places.")
        return Where(self._whole.variant(**changes), self._condition)

    def misreadings(self) -> dict[str, Callable[[], Model[Any]]]:
        def restricted(misread: Callable[[], Model[Any]]) -> Callable[[], Model[Any]]:
            return lambda: Where(misread(), self._condition)

        found = {name: restricted(misread) for name, misread in self._whole.misreadings().items()}
        return found | {"no condition": lambda: self._whole}
