"""The checks on a puzzle's arguments."""

from collections import Counter
from collections.abc import Mapping
from numbers import Integral
from typing import get_args

from burnside._problems.placements import Placements
from burnside._puzzle.rules import Rules, Supply
from burnside._support.checks import check_int, describe_argument, warn
from burnside.boards import Board
from burnside.boards._board import map_of
from burnside.tiles import CornerTile, Tile
from burnside.tiles._tile import Color, checked_tiles, color


def checked_supply(value: object) -> Supply:
    for supply in get_args(Supply):
        if isinstance(value, str) and value == supply:
            return supply
    raise ValueError(
        'supply must be "exact" (every tile once), "spare" (each at most once) or "unlimited", '
        f"not {describe_argument(value)}"
    )


def checked_pieces(values: object, board: Board, supply: Supply) -> list[Tile]:
    """`values` as a list of tiles that can be matched with each other, and are enough for `board`."""
    tiles = checked_tiles(values, board)
    have, need = Counter(tile.sides for tile in tiles), Counter(board.sides)
    strays = [number for number, tile in enumerate(tiles) if tile.sides not in need]
    if strays and (supply == "exact" or (supply == "spare" and need - have)):
        stray = tiles[strays[0]]
        raise ValueError(
            f"Tile {strays[0]}, {stray!r}, has {stray.sides} sides, and no cell of {board} has. Correct it, "
            "or leave it out."
        )
    for sides in have:
        shape = f" with {sides} sides" if len(have) > 1 else ""
        numbers = (
            f"the number of tiles{shape} is {have[sides]} and the number of cells{shape} on {board} is "
            f"{need[sides]}"
        )
        if supply != "unlimited" and have[sides] < need[sides]:
            raise ValueError(
                f"Each cell needs a tile, but {numbers}. Change the tiles or the board, or give "
                'supply="unlimited" to use a tile more than once.'
            )
        if supply == "exact" and have[sides] > need[sides]:
            raise ValueError(
                f"A puzzle uses every tile once, but {numbers}. Change the tiles or the board, or give "
                'supply="spare" to leave some over.'
            )
        if not need[sides]:
            warn(f"No cell of {board} has {sides} sides, so the tiles with {sides} sides are never used.")

    first = tiles[0]
    points = len(first.shows(0))
    for tile in dict.fromkeys(tiles):
        alike = all(len(tile.shows(side)) == points for side in range(tile.sides))
        if not alike or isinstance(tile, CornerTile) != isinstance(first, CornerTile):
            raise ValueError(
                f"{first!r} and {tile!r} can't be matched, since their sides show colors at different "
                "places. Use tiles of one kind, with equally many ports."
            )
    return tiles


def colors_shown(tiles: list[Tile]) -> list[Color]:
    """The colors on the tiles' sides, as they first occur."""
    sides = (tile.shows(side) for tile in dict.fromkeys(tiles) for side in range(tile.sides))
    return list(dict.fromkeys(name for side in sides for name in side))


def _checked_color(value: object, colors: list[Color], what: str) -> Color:
    if isinstance(value, bool) or not isinstance(value, str | Integral):
        raise TypeError(f"{what} must be a color's name or number, such as {colors[0]!r}, not {value!r}.")
    return color(value)


def checked_border(value: object, colors: list[Color], board: Board) -> Color | None:
    """The color that the rim must show, or None if it is free or there is none."""
    if value is None:
        return None
    border = _checked_color(value, colors, "border")
    if border not in colors:
        raise ValueError(
            f"border is {value!r}, which no tile shows on a side. The tiles' colors are {colors}."
        )
    if map_of(board).glue.min() >= 0:
        warn(f"{board} has no rim, so border={value!r} has no effect. Leave it out.")
        return None
    return border


def checked_matches(value: object, colors: list[Color], at_corners: bool) -> dict[Color, Color]:
    """The pairs of colors in `value`, read both ways."""
    if value is None:
        return {}
    if not isinstance(value, Mapping):
        raise TypeError(f'matches must be a dict such as {{"head": "tail"}}, not {value!r}.')
    mates: dict[Color, Color] = {}
    for pair in value.items():
        one, other = (_checked_color(name, colors, "An item of matches") for name in pair)
        if at_corners and one != other:
            raise ValueError(
                "matches pairs two sides, but any number of corners can meet at a vertex, and all must "
                "agree. Leave matches out."
            )
        for name, mate in (one, other), (other, one):
            if mates.setdefault(name, mate) != mate:
                raise ValueError(
                    f"matches pairs {name!r} with both {mates[name]!r} and {mate!r}. Give it one mate."
                )
    absent = [name for name in mates if name not in colors]
    if absent:
        warn(_absent_colors(absent, mates, colors))
    return mates


def _absent_colors(absent: list[Color], mates: Mapping[Color, Color], colors: list[Color]) -> str:
    message = f"matches names {', '.join(map(repr, absent))}, which no tile shows"
    lonely = [mates[name] for name in absent if mates[name] in colors]
    if lonely:
        message += f", so nothing matches {', '.join(map(repr, lonely))}"
    message += f". The tiles' colors are {colors}."
    if {str(name).casefold() for name in absent} & {str(name).casefold() for name in colors}:
        message += " If they came from a file in which capitals matter, read it with keep_case=True."
    return message


def checked_hints(value: object, board: Board, placements: Placements) -> dict[int, int]:
    """The state of each cell that `value` fixes."""
    if value is None:
        return {}
    if not isinstance(value, Mapping):
        raise TypeError(
            f"fixed must be a dict from a cell's number to a tile, such as {{0: pieces[3]}}, not "
            f"{describe_argument(value)}"
        )
    hints = {}
    for key, given in value.items():
        cell = check_int(key, "A cell in fixed")
        if cell >= len(board.sides):
            raise ValueError(
                f"fixed names cell {cell}, but those of {board} are 0 to {len(board.sides) - 1}."
            )
        tile = given.as_tile() if hasattr(given, "as_tile") else given
        if not isinstance(tile, Tile):
            raise TypeError(
                f"fixed must give cell {cell} a tile, such as pieces[3], not {describe_argument(tile)}"
            )
        if tile.sides != board.sides[cell]:
            raise ValueError(
                f"Cell {cell} has {board.sides[cell]} sides, but its fixed tile has {tile.sides}."
            )
        if tile not in placements.state_of:
            raise ValueError(
                f"fixed gives cell {cell} {tile!r}, but no listed tile can lie like that. Pick one of the "
                "listed tiles: turn=True lets it be turned, and flip=True mirrored."
            )
        hints[cell] = placements.state_of[tile]
    return hints


def check_enough_for_hints(rules: Rules) -> None:
    sort = int(rules.stock.argmin())
    if rules.stock[sort] < 0:
        raise ValueError(
            f"fixed uses {rules.placements.tiles[sort]!r} {rules.content[sort] - rules.stock[sort]} times, "
            f"and the puzzle has {rules.content[sort]}. List it more often, or fix it in fewer cells."
        )
