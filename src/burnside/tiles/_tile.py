"""What every tile can do, and what a color is."""

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import islice
from numbers import Integral
from os import PathLike
from typing import Self, TypeVar

from burnside._support import limits
from burnside._support.arrays import FloatArray
from burnside._support.checks import check_int, check_limit, check_list, warn
from burnside._support.display import Pictured
from burnside.boards import Board, Symmetry
from burnside.boards._board import map_of, moved
from burnside.boards._map import corners

Color = Hashable
Patch = tuple[FloatArray, Color | None]  # a polygon, (corners, 2), and its color
SomeTile = TypeVar("SomeTile", bound="Tile")


class SetColor(str):
    """A color's name that remembers all the colors of its set, so that it is drawn alike in any company."""

    palette: tuple[Color, ...]


def in_one_set(colors: Iterable[Color]) -> list[Color]:
    """The same colors, with each name a `SetColor` that knows them all. A number has its own ink already."""
    palette = tuple(str(name) if isinstance(name, str) else name for name in colors)
    tagged = [SetColor(name) if isinstance(name, str) else name for name in palette]
    for name in tagged:
        if isinstance(name, SetColor):
            name.palette = palette
    return tagged


def color(value: object) -> Color:
    """A color is a name or a number. `"2"` is the number 2, so that numbered colors survive a text file."""
    if isinstance(value, Integral) or (isinstance(value, str) and re.fullmatch("0|[1-9][0-9]{0,999}", value)):
        return int(value)
    if not isinstance(value, str):
        raise TypeError(f'A color must be a name such as "red" or a whole number, not {value!r}.')
    if not value.strip():
        raise ValueError('A color can\'t be blank. Give it a name, such as "none".')
    return value if isinstance(value, SetColor) else str(value)


def checked_colors(colors: object) -> tuple[Sequence[Color], int]:
    """The colors and how many they are, from their number or their names."""
    if isinstance(colors, str) or not isinstance(colors, Iterable):
        if not hasattr(colors, "__index__"):
            raise TypeError(
                f'colors must be a whole number or a list such as ["red", "blue"], not {colors!r}.'
            )
        count = check_int(colors, "colors")
        return range(count), count
    names = [color(name) for name in islice(colors, limits.COLORS + 1)]
    check_limit(len(names), limits.COLORS, "colors lists at least {} names", "Give their number instead.")
    if len(names) == 1 and "," in str(names[0]):
        meant = [name.strip() for name in str(names[0]).split(",")]
        raise ValueError(f"colors holds a single name, {names[0]!r}. Quote each on its own: {meant}.")
    repeated = [name for name, times in Counter(names).items() if times > 1]
    if repeated:
        raise ValueError(f"colors lists {repeated[0]!r} more than once. List each color once.")
    if isinstance(colors, set | frozenset):
        names.sort(key=str)
    return in_one_set(names), len(names)


def listed_in_order(values: object, name: str, example: str) -> list[object]:
    """The items of a list in which order matters. Warns of a dict or a set, which would lose something."""
    if isinstance(values, Mapping):
        warn(f"{name} is a dict, of which only the keys are used. Give a list such as {example}.")
    if isinstance(values, set | frozenset) and len(values) > 1:
        warn(f"{name} is a set, which has no order. Give a list such as {example}.")
    return check_list(values, name, example)


def colors_in_order(colors: object, name: str) -> tuple[Color, ...]:
    """The colors in a list, or in a word with a letter for each. `name` is the argument's, for errors."""
    if isinstance(colors, set | frozenset | Mapping):
        raise TypeError(f"{name} must be in order. Give a list, not a {type(colors).__name__}.")
    if isinstance(colors, str):
        if re.search(r"[,;\s]", colors):
            meant = re.findall(r"[^,;\s]+", colors)
            raise ValueError(
                f"As a word, {name} has one letter for each color. For names, give a list: {meant}."
            )
        colors = list(colors)
    return tuple(map(color, check_list(colors, name, '["red", "blue", "red", "blue"]')))


def spell(colors: Iterable[Color]) -> str:
    """Colors as one word if each is a single character, and with commas otherwise."""
    names = [str(name) for name in colors]
    return ("" if all(len(name) == 1 for name in names) else ", ").join(names)


def as_argument(colors: Sequence[Color]) -> str:
    """Colors as one would type them in a call: as a word if that is plain, and as a list otherwise."""
    word = spell(colors)
    return repr(word) if word.isalnum() and len(word) == len(colors) else repr(list(colors))


class Tile(Pictured, ABC):
    """A regular polygon with a design on it, lying one way up, with side 0 on top.

    Tiles are immutable values, and `str` describes one in words. A tile and its rotations are different
    values; a problem's `canonical` tells whether two are the same tile.

    A kind of tile of your own is a frozen dataclass under `Tile`. To be counted, it needs `sides`, `rotated`
    and `mirrored`. To be drawn it needs `patches`, and for a `Puzzle` it needs `shows`.

    Examples
    --------
    >>> from burnside import tiles
    >>> tile = tiles.edges("RGBB")
    >>> tile.rotated(), tile.mirrored(), len(tile.rotations())
    (tiles.edges('BRGB'), tiles.edges('RBBG'), 4)
    """

    __slots__ = ()

    def __init_subclass__(cls, **options: object) -> None:
        super().__init_subclass__(**options)
        if "_areas" in vars(cls) and "patches" not in vars(cls):  # its name in version 0.1
            cls.patches = vars(cls)["_areas"]  # type: ignore[method-assign]

    @property
    @abstractmethod
    def sides(self) -> int:
        """The number of sides."""

    @abstractmethod
    def rotated(self, steps: int = 1) -> Self:
        """The tile turned clockwise by `steps` sides."""

    @abstractmethod
    def mirrored(self) -> Self:
        """The tile flipped left to right: side 0 stays on top."""

    def rotations(self) -> tuple[Self, ...]:
        """The different ways that the tile can lie, this one first."""
        return tuple(dict.fromkeys(self.rotated(steps) for steps in range(self.sides)))

    def shows(self, side: int) -> tuple[Color, ...]:
        """The colors along a side, in clockwise order. Sides are numbered clockwise from 0, the top.

        Neighbors run along their common edge in opposite directions. So two sides match when one of them
        shows what the other shows, read backward.

        Examples
        --------
        >>> from burnside import tiles
        >>> tiles.edges("RGBW").shows(1), tiles.corners("RGBW").shows(1)
        (('G',), ('G', 'B'))
        """
        raise TypeError(
            f"A {type(self).__name__} doesn't say what its sides show, so it can't be matched. Give its "
            "class a method shows(side) that returns the colors along that side."
        )

    def outline(self) -> FloatArray:
        """The tile's corners as rows (x, y) on the circle of radius 1. Side `n` starts at corner `n`.

        Examples
        --------
        >>> from burnside import tiles
        >>> tiles.edges("RGBW").outline()[0].round(2).tolist()
        [-0.71, 0.71]
        """
        return corners(self.sides)

    def patches(self) -> list[Patch]:
        """The tile's picture, as pairs of a polygon and its color, in the order in which they are painted.

        A polygon is a list or an array of points (x, y) within `outline`. The color None is the bare tile.

        Examples
        --------
        >>> from burnside import tiles
        >>> [(len(polygon), color) for polygon, color in tiles.edges("RGB").patches()]
        [(3, 'R'), (3, 'G'), (3, 'B')]
        """
        return []

    def _checked_side(self, side: int) -> int:
        if check_int(side, "side") >= self.sides:
            raise ValueError(f"There is no side {side}: this tile has {self.sides}, numbered from 0.")
        return side


@moved.register
def _moved_tile(tile: Tile, symmetry: Symmetry) -> Tile:
    if symmetry.board.sides != (tile.sides,):
        raise ValueError(f"This tile takes symmetries of boards.polygon({tile.sides}), not {symmetry.board}.")
    return carried(tile, symmetry, 0)


def carried(tile: SomeTile, symmetry: Symmetry, cell: int) -> SomeTile:
    """A tile as it arrives when `symmetry` takes it away from `cell`."""
    if symmetry.flip[cell]:
        tile = tile.mirrored()
    return tile.rotated(symmetry.turn[cell])


def checked_tiles(values: object, board: Board) -> list[Tile]:
    """`values` as a list of tiles, with one for every shape of cell on `board`."""
    if map_of(board).has_beads:
        raise ValueError("A ring holds beads, not tiles. Use Colorings, or boards.cylinder(1, n) for a loop.")
    if isinstance(values, Tile):
        raise TypeError("tiles must be a list of tiles. Put a single tile in brackets: [tile].")
    if isinstance(values, PathLike) or (isinstance(values, str) and "." in values):
        raise TypeError(f"tiles must be a list of tiles. For a file, give tiles.read({str(values)!r}).")
    found = check_list(values, "tiles", '[tiles.edges("RBRB")]')
    found = [value.as_tile() if hasattr(value, "as_tile") else value for value in found]
    for value in found:
        if not isinstance(value, Tile):
            raise TypeError(
                f"tiles holds {value!r}, which is no tile. Make one with tiles.edges, tiles.corners or "
                "tiles.arcs."
            )
    unfilled = set(board.sides) - {tile.sides for tile in found}
    if unfilled:
        first = f" The first tile, {found[0]!r}, has {found[0].sides}." if found else ""
        raise ValueError(
            f"No tile fits the cells of {board} that have {min(unfilled)} sides.{first} Add one that fits, "
            "or change the board."
        )
    return found
