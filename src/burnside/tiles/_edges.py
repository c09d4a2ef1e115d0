"""Tiles with a color on each edge, or on each corner."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Self, overload

import numpy as np

from burnside._support.checks import check_int
from burnside.tiles._tile import Color, Patch, Tile, as_argument, colors_in_order, listed_in_order, spell


class ColorSequence(Sequence[Color]):
    """A value that is indexed, iterated and spelled as its `colors` are."""

    __slots__ = ()
    colors: tuple[Color, ...]

    def __len__(self) -> int:
        return len(self.colors)

    def __iter__(self) -> Iterator[Color]:
        return iter(self.colors)

    @overload
    def __getitem__(self, place: int) -> Color: ...
    @overload
    def __getitem__(self, place: slice) -> tuple[Color, ...]: ...
    def __getitem__(self, place: int | slice) -> Color | tuple[Color, ...]:
        return self.colors[place]

    def __str__(self) -> str:
        return spell(self.colors)


@dataclass(frozen=True, repr=False, slots=True)
class _ColorCycle(Tile, ColorSequence):
    """A tile that is a cycle of colors, with as many colors as sides."""

    colors: tuple[Color, ...]

    @property
    def sides(self) -> int:
        return len(self.colors)

    def rotated(self, steps: int = 1) -> Self:
        cut = -check_int(steps, "steps", None) % self.sides
        return type(self)(self.colors[cut:] + self.colors[:cut])


@dataclass(frozen=True, repr=False, slots=True)
class EdgeTile(_ColorCycle):
    """A tile with a color on each edge. `edges` makes one. It can be indexed and iterated like `colors`.

    Attributes
    ----------
    colors : tuple
        Clockwise from the top.

    Examples
    --------
    >>> top, right, bottom, left = edges("RBRW")
    >>> left
    'W'
    """

    def mirrored(self) -> Self:
        top, *others = self.colors
        return type(self)((top, *reversed(others)))

    def shows(self, side: int) -> tuple[Color, ...]:
        """The edge's one color."""
        return (self.colors[self._checked_side(side)],)

    def patches(self) -> list[Patch]:
        """A triangle between each side and the center."""
        starts = self.outline()
        ends = np.roll(starts, -1, axis=0)
        return [(np.array([(0, 0), starts[side], ends[side]]), name) for side, name in enumerate(self)]

    def __repr__(self) -> str:
        return f"tiles.edges({as_argument(self.colors)})"


@dataclass(frozen=True, repr=False, slots=True)
class CornerTile(_ColorCycle):
    """A tile with a color on each corner. `corners` makes one. It can be indexed and iterated like `colors`.

    Attributes
    ----------
    colors : tuple
        Clockwise from the left end of the top side.

    Examples
    --------
    >>> corners("RGBW").mirrored()
    tiles.corners('GRWB')
    """

    def mirrored(self) -> Self:
        top_left, top_right, *others = self.colors
        return type(self)((top_right, top_left, *reversed(others)))

    def shows(self, side: int) -> tuple[Color, ...]:
        """The colors of the corners at which the side starts and ends."""
        return self.colors[self._checked_side(side)], self.colors[(side + 1) % self.sides]

    def patches(self) -> list[Patch]:
        """A kite between each corner, the midpoints of its two sides, and the center."""
        points = self.outline()
        midpoints = (points + np.roll(points, -1, axis=0)) / 2
        return [
            (np.array([(0, 0), midpoints[corner - 1], points[corner], midpoints[corner]]), name)
            for corner, name in enumerate(self)
        ]

    def __repr__(self) -> str:
        return f"tiles.corners({as_argument(self.colors)})"


def edges(colors: str | Iterable[Color]) -> EdgeTile:
    """A tile with a color on each edge, clockwise from the top.

    Parameters
    ----------
    colors : str or list
        One word with a letter for each edge, or a list of names or numbers.

    Examples
    --------
    >>> edges("RBRB").sides
    4
    >>> edges(["red", "blue", "blue"]).rotated()
    tiles.edges(['blue', 'red', 'blue'])
    """
    if isinstance(colors, Mapping):
        colors = listed_in_order(colors, "colors", '["red", "blue", "red", "blue"]')
    found = colors_in_order(colors, "colors")
    if len(found) < 2:
        raise ValueError(
            f'A tile needs a color for each of at least 2 edges, as in "RBRB", not {list(found)}.'
        )
    return EdgeTile(found)


def corners(colors: str | Iterable[Color]) -> CornerTile:
    """A tile with a color on each corner, clockwise from the left end of the top side.

    In a `Puzzle`, all the corners that meet at a vertex must agree.

    Parameters
    ----------
    colors : str or list
        One word with a letter for each corner, or a list of names or numbers.

    Examples
    --------
    >>> triomino = corners([1, 2, 5])
    >>> triomino.rotated(), triomino.shows(0)
    (tiles.corners('512'), (1, 2))
    """
    found = colors_in_order(colors, "colors")
    if len(found) < 3:
        raise ValueError(
            f'A tile needs a color for each of at least 3 corners, as in "RGBW", not {list(found)}.'
        )
    return CornerTile(found)
