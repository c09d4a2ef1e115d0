"""What can be drawn, and the checks on a reader's list of it."""

from collections.abc import Iterable, Mapping, Sequence, Sized
from functools import lru_cache
from itertools import islice

import numpy as np

from burnside._support import limits
from burnside._support.checks import check_bool, check_limit, check_list, describe_argument, warn
from burnside.boards import Board, Symmetry, polygon
from burnside.drawing._colors import Colors, checked_matches
from burnside.drawing._design import colors_of
from burnside.tiles import PathTile, Tile
from burnside.tiles._arrangements import Arrangement, Coloring, matches_of
from burnside.tiles._tile import Color, color

Drawable = Tile | Board | Symmetry | Coloring | Arrangement
Item = Drawable | tuple[Color, ...]  # a tuple of colors is a row of beads
Group = tuple[str | None, list[Item | None]]  # a heading and its items, where None is a gap


_polygon = lru_cache(maxsize=64)(polygon)  # a sheet asks for it several times for each tile


def board_of(item: Drawable) -> Board:
    if isinstance(item, Tile):
        return _polygon(item.sides)
    if isinstance(item, Board):
        return item
    return item.board


def tiles_in(item: Item) -> Sequence[Tile]:
    if isinstance(item, Tile):
        return [item]
    if isinstance(item, Arrangement):
        return item.tiles
    return []


def gather(things: object) -> list[Group]:
    """`things` as groups of items, each with its heading. Too many are refused before any is decoded."""
    given: list[tuple[str | None, object]] = [(None, things)]
    if isinstance(things, Mapping):
        given = [(str(heading), some) for heading, some in things.items()]
    given = [(heading, [some] if _is_item(some) and some != () else some) for heading, some in given]

    hint = "Draw a slice such as things[:100], or a problem's sample(100)."
    # `len` refuses a number past the machine's word, which a listing may have.
    promised = sum(
        some.__len__() for _, some in given if isinstance(some, Sized) and not isinstance(some, str)
    )
    check_limit(promised, limits.PICTURES, "This sheet would have {} pictures", hint)

    groups: list[Group] = []
    total = 0
    for heading, some in given:
        if isinstance(some, str | bytes) or not isinstance(some, Iterable):
            raise _undrawable(some)
        items = list(islice(some, limits.PICTURES + 1))
        for item in items:
            if item is not None and not _is_item(item):
                raise _undrawable(item)
        total += len(items)
        check_limit(total, limits.PICTURES, "This sheet would have {} pictures or more", hint)
        groups.append((heading, items))
    return groups


def _is_item(value: object) -> bool:
    if isinstance(value, Drawable):
        return True
    return isinstance(value, tuple) and all(isinstance(name, str | int | np.integer) for name in value)


def _undrawable(value: object) -> TypeError:
    hint = "Give a tile, a board, a symmetry, a coloring, an arrangement, or a list of them."
    if value is None:
        hint = "If it came from a puzzle's solve(), the puzzle has no solution."
    elif isinstance(value, list):
        hint = "For a sheet in groups, give a dict from each heading to its list."
    return TypeError(f"There is no picture of {describe_argument(value)} {hint}")


def check_cells(items: Sequence[Item], copies: int = 1, rolled: bool = False) -> None:
    """Refuse more cells than can be drawn."""
    cells = 0
    for item in items:
        if isinstance(item, Tile):
            cells += 1
        else:
            cells += len(item) if isinstance(item, tuple) else len(board_of(item).sides)
    hint = "Draw fewer or smaller things."
    check_limit(cells * copies, limits.DRAWN_CELLS, "This sheet would have {} cells", hint)
    if rolled:
        check_limit(cells, limits.ROLLED_CELLS, "This would roll up {} cells", "Draw it flat.")
        if len(items) > 1:
            raise ValueError(f"rolled shows one board, not {len(items)}. Draw each with a call of its own.")


def captions(items: Sequence[Item | None], labels: object) -> list[str]:
    """The text under each item."""
    found: list[object]
    if labels is None or labels is False:
        return [""] * len(items)
    if labels is True:
        numbers = iter(range(1, len(items) + 1))
        found = [None if item is None else next(numbers) for item in items]
    elif callable(labels):
        found = [None if item is None else labels(item) for item in items]
    elif isinstance(labels, str) and len(items) == 1:
        found = [labels]
    else:
        found = check_list(labels, "labels", '["a", "b"]')
    if len(found) != len(items):
        raise ValueError(f"labels needs one label for each of the {len(items)} items, not {len(found)}.")
    return ["" if label is None else str(label) for label in found]


def colors_for(
    items: Sequence[Item], colors: object, matches: object, digits: object, on_paper: bool = False
) -> Colors:
    """The inks and cues of these items, from the reader's arguments, with a warning for any that is idle."""
    tiles = {tile for item in items for tile in tiles_in(item)}
    names = [name for tile in tiles for name in colors_of(tile)]
    mates: dict[Color, Color] = {}
    for item in items:
        if isinstance(item, Coloring | tuple):
            names += map(color, dict.fromkeys(item))
        elif isinstance(item, Arrangement):
            mates |= matches_of(item)
    given = checked_matches(matches)
    digits = check_bool(digits, "digits")
    found = Colors(names, colors, matches=given or mates, digits=digits, on_paper=on_paper)
    if not items:
        return found

    found.warn_of_strangers(given)
    if digits and not names:
        warn("digits has no effect, since nothing here has a color. To number cells, use numbers=True.")
    has_paths = any(isinstance(tile, PathTile) for tile in tiles)
    if isinstance(colors, Mapping) and "path" in colors and "path" not in names and not has_paths:
        warn("colors names 'path', but nothing here has paths. Leave it out.")
    for kind in {type(tile) for tile in tiles if not isinstance(tile, PathTile)}:
        if kind.patches is Tile.patches:
            warn(
                f"A {kind.__name__} is drawn blank. Give its class a method patches() that returns a list of "
                "(polygon, color): see help(tiles.Tile.patches)."
            )
    return found
