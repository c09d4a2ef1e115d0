"""A list of a problem's objects, stored compactly and taken away as a table."""

import operator
from collections.abc import Iterator, Sequence
from os import PathLike
from typing import TYPE_CHECKING, Any, overload

import numpy as np

from burnside._problems.model import T, model_of
from burnside._support import limits
from burnside._support.arrays import IntArray
from burnside._support.checks import check_limit
from burnside._support.display import Pictured, format_int, tracked
from burnside._support.files import write_csv
from burnside.tiles import EdgeTile
from burnside.tiles._tile import spell

if TYPE_CHECKING:
    import pandas as pd


class Listing(Pictured, Sequence[T]):
    """Objects of a problem, as `representatives`, `sample` and `orbit` give them.

    It is a sequence that builds each object only when asked for it, so it can hold many millions.

    Attributes
    ----------
    problem : Problem

    Examples
    --------
    >>> from burnside import Colorings, boards
    >>> squares = Colorings(boards.polygon(4), ["R", "B"], on="edges").representatives()
    >>> len(squares), squares[1], len(squares[2:])
    (6, tiles.edges('RRRB'), 4)
    >>> squares.to_frame()["symmetry"].tolist()
    ['quarter turn', 'none', 'none', 'half turn', 'none', 'quarter turn']
    """

    # `Problem` imports this module, so the type of `problem` can't be named here.
    def __init__(self, problem: Any, keys: IntArray) -> None:
        self.problem = problem
        self._model = model_of(problem)
        self._keys = keys

    def __len__(self) -> int:
        return len(self._keys)

    @overload
    def __getitem__(self, place: int) -> T: ...
    @overload
    def __getitem__(self, place: slice) -> "Listing[T]": ...
    def __getitem__(self, place: int | slice) -> "T | Listing[T]":
        if isinstance(place, slice):
            return Listing(self.problem, self._keys[place])
        if not hasattr(place, "__index__") or np.ndim(place):
            raise TypeError(f"A listing takes one number or a slice. Try [listing[n] for n in {place!r}].")
        if not -len(self) <= operator.index(place) < len(self):
            raise IndexError(
                f"There is no item {place} in a listing of {format_int(len(self))}, numbered from 0."
            )
        return next(iter(Listing(self.problem, self._keys[[operator.index(place)]])))

    def __iter__(self) -> Iterator[T]:
        for words in self._model.words(self._keys):
            yield from map(self._model.decode, words.tolist())

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Listing | list | tuple):
            return NotImplemented
        return len(self) == len(other) and all(map(operator.eq, self, other))

    def __repr__(self) -> str:
        shown = [repr(item) for item in self[:3]] + ["..."] * (len(self) > 3)
        return f"<Listing of {format_int(len(self))}: [{', '.join(shown)}]>"

    def _records(self) -> Iterator[list[object]]:
        """A row of headings, and then a row for each object."""
        first = next(iter(self[:1]), None)
        sides = first.sides if isinstance(first, EdgeTile) else 0
        yield [
            "number",
            *(f"edge {side + 1}" for side in range(sides)),
            "description",
            "symmetry",
            "orbit size",
        ]
        model, number = self._model, 0
        for keys in model.in_batches(self._keys):
            stabilizers, stabilizer_of = model.stabilizers(keys)  # (stabilizers, symmetries) and (keys,)
            names = [model.stabilizer_name(members) for members in stabilizers]
            orbit_sizes = [model.group.order // int(members.sum()) for members in stabilizers]
            for word, stabilizer in zip(model.unpack(keys).tolist(), stabilizer_of.tolist(), strict=True):
                thing = model.decode(word)
                edges = thing.colors if isinstance(thing, EdgeTile) else ()
                description = spell(thing) if type(thing) is tuple else str(thing)
                yield [number, *edges, description, names[stabilizer], orbit_sizes[stabilizer]]
                number += 1

    def to_frame(self) -> "pd.DataFrame":
        """A row for each object: its number, a description, its symmetry and the size of its orbit.

        Edge-colored tiles also get a column for each edge, clockwise from the top.
        """
        from burnside._support.tables import Table

        check_limit(
            len(self), limits.FRAME_ROWS, "This table would have {} rows", "Take a slice, or use to_csv()."
        )
        headings, *rows = tracked(self._records(), "rows", len(self) + 1)
        return Table(rows, columns=headings)

    def to_csv(self, path: str | PathLike[str]) -> None:
        """Write the rows of `to_frame` to a file for a spreadsheet, however many there are.

        `tiles.read` reads edge-colored tiles back from it. Text that a spreadsheet would change, such
        as ``=A1``, ``0011`` or ``1/2``, gets a leading apostrophe, which `tiles.read` removes.
        """
        if str(path).lower().endswith((".xlsx", ".xls", ".ods", ".pdf")):
            raise ValueError(
                f"to_csv writes plain text, which {str(path)!r} can't hold. End the name in .csv."
            )
        write_csv(path, tracked(self._records(), "rows", len(self) + 1))
