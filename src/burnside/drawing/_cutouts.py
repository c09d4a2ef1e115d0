"""Pieces to cut out, at their true size: tiles, flat arrangements and nets. Lengths are in points."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from numbers import Real

import numpy as np

from burnside._support.arrays import ComplexArray
from burnside._support.checks import check_list, describe_argument, warn
from burnside.boards import Board
from burnside.boards._board import map_of
from burnside.drawing._bleed import with_bleed
from burnside.drawing._colors import Colors
from burnside.drawing._ink import (
    BEHIND,
    RIM,
    SEAM,
    TEXT,
    Ink,
    Label,
    Shape,
    Style,
    box_around,
    disc,
    merged,
    mirrored,
    placed,
    shape,
)
from burnside.drawing._items import Item, board_of, check_cells, gather
from burnside.drawing._marks import dashes
from burnside.drawing._net import Piece, size_of, tabs_for, unfolded
from burnside.drawing._painter import Painter
from burnside.drawing._palette import INK, MUTED, WHITE
from burnside.drawing._paper import MM, Size
from burnside.drawing._polygons import grown, loops, point_key, point_keys, sides_of
from burnside.drawing._surfaces import Cells, Polygon
from burnside.tiles import CornerTile, EdgeTile, Tile
from burnside.tiles._arrangements import Arrangement, Coloring

Printable = Tile | Board | Coloring | Arrangement

_HAIRLINE = 0.3
_TALLEST_TAB = 7 * MM
_TAB_TYPE = 2.4 * MM


def checked_mm(value: object, name: str, least: int, example: int) -> float:
    """A number of millimeters, in points. One that is far below the `example` was probably in inches."""
    if isinstance(value, bool) or not isinstance(value, Real) or not least <= float(value) < math.inf:
        raise ValueError(
            f"{name} must be a number of millimeters, at least {least}, such as {example}, not {value!r}."
        )
    if 0 < float(value) < example / 8:
        warn(f"{name}={value} is in millimeters. If you meant inches, give {25.4 * float(value):g}.")
    return MM * float(value)


def checked_items(things: object, name: str = "tiles") -> list[Printable]:
    items = [item for _, some in gather(things) for item in some]
    if not items:
        raise ValueError(f"{name} is empty, so there is nothing to print.")
    found = [_printable(item, name) for item in items]
    check_cells(found)
    return found


def _printable(item: Item | None, name: str) -> Printable:
    """The item, with any colors on edges or vertices moved inside the cells, clear of the scissors."""
    if not isinstance(item, Printable) or map_of(board_of(item)).has_beads:
        raise TypeError(
            f"{name} must be flat tiles, or boards and solids with what lies on them, not "
            f"{describe_argument(item)} For a picture, use draw."
        )
    if not isinstance(item, Coloring) or item.on == "faces":
        return item
    arrays = map_of(item.board)
    kind = EdgeTile if item.on == "edges" else CornerTile
    cells = np.split(arrays.places(item.on), arrays.first[1:])
    tiles = [kind(tuple(item[place] for place in places.tolist())) for places in cells]
    return tiles[0] if arrays.is_polygon else Arrangement(item.board, tiles)


def checked_backs(items: Sequence[Printable], backs: object) -> list[Printable]:
    """The back of each item, if they are listed. There are none for None or "mirror"."""
    if backs is None:
        return []
    if any(map_of(board_of(item)).is_solid for item in items):
        raise ValueError("The back of a net is hidden once it is folded. Print solids without backs.")
    if isinstance(backs, str) and backs == "mirror":
        return []
    if isinstance(backs, str | bool | Printable):
        sides = board_of(items[0]).sides[0]
        raise ValueError(
            f'backs must be "mirror", or a list with a tile for each tile, not {describe_argument(backs)} '
            f'For one plain back, give backs=[tiles.edges(["blue"] * {sides})] * {len(items)}.'
        )
    if not isinstance(backs, Sequence):
        backs = check_list(backs, "backs", "[tile.mirrored() for tile in tiles]")
    if backs.__len__() != len(items):
        raise ValueError(f"backs needs one back for each of the {len(items)} tiles, not {backs.__len__()}.")
    return checked_items(backs, "backs")


@dataclass(frozen=True, eq=False)
class Cutout:
    """The shape of one piece, which serves every item on the same board."""

    surface: Polygon | Cells
    scale: float  # points for each unit of the surface
    bleed: float
    tabs: list[ComplexArray] = field(default_factory=list)
    tab_numbers: Ink = field(default_factory=list)
    is_mirrored: bool = False  # seen from behind

    @property
    def is_net(self) -> bool:
        return self.surface.map.is_solid

    @cached_property
    def _seams_and_rim(self) -> tuple[ComplexArray, ComplexArray]:
        if isinstance(self.surface, Polygon):
            return np.zeros((0, 2), dtype=complex), self.scale * sides_of(self.surface.rim)
        seams, rim = self.surface.seams_and_rim
        return self.scale * seams, self.scale * rim

    @cached_property
    def _outlines(self) -> list[ComplexArray]:
        tab_at = {point_key(tab[0] + tab[-1]): tab for tab in self.tabs}
        return loops(tab_at.get(point_key(side.sum()), side) for side in self._seams_and_rim[1])

    @cached_property
    def cut(self) -> Shape:
        """The closed lines to cut along: clockwise round the piece, and the other way round any hole."""
        cut = Shape.of(self._outlines, Style(RIM, None, INK, weight=_HAIRLINE))
        return cut.mirrored() if self.is_mirrored else cut

    @cached_property
    def box(self) -> tuple[complex, complex]:
        """The lower left and upper right corners of the piece, with its bleed."""
        return box_around(np.concatenate([grown(points, self.bleed) for points in self.cut.lines]))

    @property
    def size(self) -> Size:
        return size_of(np.array(self.box))

    @cached_property
    def bare_size(self) -> Size:
        """The size of its cells alone, without bleed or tabs."""
        return size_of(self._seams_and_rim[1])

    @property
    def top_left(self) -> complex:
        low, high = self.box
        return complex(low.real, high.imag)

    @cached_property
    def folds(self) -> Ink:
        if not self.is_net:
            return []
        hinges = [*self._seams_and_rim[0], *(tab[[0, -1]] for tab in self.tabs)]
        return merged([dashes(ends, 2 * MM, Style(RIM, None, INK, weight=_HAIRLINE)) for ends in hinges])

    def art(self, item: Printable, colors: Colors) -> Ink:
        """Everything that is printed on the piece, but for the lines to cut and fold along."""
        painter = Painter(item, self.surface, colors)
        ink = placed(painter.cells(), self.scale)
        seams, _ = self._seams_and_rim
        if self.bleed:
            ink = with_bleed(ink, self._outlines, self.bleed)
        if not self.is_net:
            seam = Style(SEAM, None, MUTED if painter.has_paths else INK, weight=0.5, closed=False)
            ink.append(Shape.of(seams, seam))
        ink += [shape(tab, BEHIND, "#ececec") for tab in self.tabs]
        ink = merged(ink + self.tab_numbers)
        return mirrored(ink) if self.is_mirrored else ink

    @cached_property
    def turned_over(self) -> "Cutout":
        """The piece turned over from left to right, so that it shows the mirror image of its design."""
        return replace(self, is_mirrored=True)

    def has_shape_of(self, other: "Cutout") -> bool:
        def corners(piece: Cutout) -> set[complex]:
            return set(point_keys((piece.cut.points - piece.top_left) / self.scale).tolist())

        return corners(self) == corners(other)


def _side_length(surface: Polygon | Cells) -> float:
    if isinstance(surface, Polygon):
        return 2 * math.sin(math.pi / surface.sides)
    return float(abs(np.diff(surface.sides)).max())


def cutouts(board: Board, side: float, bleed: float, room: Size) -> list[Cutout]:
    """A board as one piece. Only a net that is larger than `room` comes in several."""
    if not map_of(board).is_solid:
        surface = Polygon(board) if map_of(board).is_polygon else Cells(board)
        return [Cutout(surface, side / _side_length(surface), bleed)]
    tab_height = min(_TALLEST_TAB, side / 3)
    pieces = unfolded(board, Size(*((length - 2 * tab_height) / side for length in room)))
    tabs = {place: side * tab for place, tab in tabs_for(board, pieces, tab_height / side).items()}
    numbers = _tab_numbers(board, pieces, tabs, side)
    found = []
    for piece in pieces:
        own_tabs = [tab for (cell, _), tab in tabs.items() if cell in piece]
        own_numbers = [part for cell in piece for part in numbers.get(cell, [])]
        found.append(Cutout(Cells(board, piece), side, 0, own_tabs, own_numbers))
    return found


def _tab_numbers(
    board: Board, pieces: list[Piece], tabs: dict[tuple[int, int], ComplexArray], scale: float
) -> dict[int, Ink]:
    """By face: a number on each tab that joins two pieces, and again just inside the side that it meets."""
    home = {cell: piece for piece in pieces for cell in piece}
    joints = [(place, board.neighbor(*place)) for place in tabs]
    joints = [(place, other) for place, other in joints if other and home[other[0]] is not home[place[0]]]
    size = min(_TAB_TYPE, scale / 8)
    ink: dict[int, Ink] = {}
    for number, (place, other) in enumerate(joints, start=1):
        assert other is not None
        start, end = scale * sides_of(home[other[0]][other[0]])[other[1]]
        inside = start + (end - start) * (
            0.15 - 0.9j * size / abs(end - start)
        )  # clear of a path at the middle
        ink.setdefault(place[0], []).append(Label(str(number), tabs[place].mean(), size, INK))
        ink.setdefault(other[0], []).extend(
            [disc(inside, 0.75 * size, TEXT, WHITE), Label(str(number), inside, size, INK)]
        )
    return ink
