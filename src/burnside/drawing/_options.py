"""The arguments of `draw` that say what to show on each item, and which items each applies to."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from burnside._support.checks import check_bool, check_int, check_list, warn
from burnside.boards import Board, Symmetry
from burnside.boards._board import automorphism_of, map_of
from burnside.boards._map import PLACES, Gluing
from burnside.drawing._items import Drawable, Item, board_of
from burnside.drawing._marks import Marking
from burnside.tiles import CornerTile, EdgeTile, PathTile, Tile
from burnside.tiles._arrangements import Arrangement, Coloring
from burnside.tiles._tile import carried

_MOST_MARKED = 24  # sides of a polygon, or beads, whose mirrors are marked unasked


def for_item(option: object, item: Drawable) -> object:
    """The value of an option that may be a function of the item."""
    if callable(option) and not isinstance(option, Symmetry):
        return option(item)
    return option


def is_of_squares(board: Board) -> bool:
    """Whether it is a flat board of squares, whose borders can be glued and which can be repeated."""
    arrays = map_of(board)
    return not arrays.is_solid and not arrays.is_round and set(board.sides) == {4}


def own_symmetries(item: Drawable) -> list[Symmetry]:
    """The symmetries of its board that leave an item as it is. For a symmetry, just itself."""
    if isinstance(item, Symmetry):
        return [item]
    board = board_of(item)
    every = board.symmetries(mirror=not map_of(board).shifts_only)
    if isinstance(item, Board):
        return list(every)
    if isinstance(item, Arrangement):  # cell by cell, since most symmetries fail at the first few
        cells = list(enumerate(item))
        return [g for g in every if all(item[g.move[cell]] == carried(tile, g, cell) for cell, tile in cells)]
    if isinstance(item, Coloring):
        numbers = {name: number for number, name in enumerate(item)}
        word = np.array([numbers[name] for name in item])
        return [g for g in every if (word[automorphism_of(g).permutation(item.on)] == word).all()]
    return [g for g in every if g(item) == item]


@dataclass(frozen=True)
class Options:
    """Each as the reader gave it."""

    marks: object = None
    numbers: object = None
    cycles: str | None = None
    highlight: object = None
    view: object = None
    ball: object = None
    repeat: object = 1
    glue: object = None
    net: bool = False
    rolled: bool = False

    def __post_init__(self) -> None:
        check_bool(self.net, "net")
        check_bool(self.rolled, "rolled")
        if self.rolled and self.copies != (1, 1):
            raise ValueError("A board that is rolled up can't be repeated. Leave out rolled or repeat.")

    @property
    def copies(self) -> tuple[int, int]:
        """How many times a board is repeated: (down, across)."""
        pair = self.repeat if isinstance(self.repeat, tuple | list) else (self.repeat, self.repeat)
        if len(pair) != 2:
            raise ValueError(f"repeat must be a number or a pair (down, across), not {self.repeat!r}.")
        return check_int(pair[0], "repeat", 1), check_int(pair[1], "repeat", 1)

    def gluing(self, item: Drawable) -> tuple[Gluing, Gluing]:
        """How the borders of a board of squares are glued, and which of them get arrows."""
        glue, own = for_item(self.glue, item), map_of(board_of(item)).gluing
        if glue is False:
            return own, (None, None)
        if glue is None or glue is True:  # where the board is repeated, the copies show how it goes on
            down, across = self.copies
            return own, (own[0] if across == 1 else None, own[1] if down == 1 else None)
        ways = tuple(glue) if isinstance(glue, tuple | list) else ()
        if len(ways) != 2 or any(way not in ("straight", "twisted", None) for way in ways):
            raise ValueError(
                'glue must be a pair (left and right, top and bottom) of "straight", "twisted" or None, '
                f"not {glue!r}."
            )
        return ways, ways

    def numbered(self, item: Drawable) -> str | None:
        """Which of the item's parts get numbers."""
        numbers, board = self.numbers, board_of(item)
        if numbers is None or numbers is False:
            return None
        if numbers is True:
            return _usual_numbers(item)
        if not isinstance(numbers, str) or numbers not in (*PLACES, "ports", "areas"):
            raise ValueError(
                f'numbers must be True, "faces", "edges", "vertices", "ports" or "areas", not {numbers!r}.'
            )
        if numbers in PLACES:
            map_of(board).places(numbers)  # a ring has no edges or vertices
        elif not isinstance(item, PathTile if numbers == "ports" else Tile):
            raise ValueError(f'Only a single tile has {numbers} to number. For {board}, try numbers="faces".')
        return numbers

    def marking(self, item: Drawable) -> Marking:
        """The symmetries to mark on an item."""
        board, marks = board_of(item), for_item(self.marks, item)
        arrays = map_of(board)
        if self.net and arrays.is_solid:
            return Marking([])
        if marks is None:
            marks = isinstance(item, Symmetry) or (item is board and self._is_marked_unasked(board))

        if not isinstance(marks, bool | np.bool_ | str):
            chosen = (
                [marks] if isinstance(marks, Symmetry) else check_list(marks, "marks", "board.symmetries()")
            )
            for symmetry in chosen:
                if not isinstance(symmetry, Symmetry) or symmetry.board != board:
                    raise ValueError(f"marks must be symmetries of {board}, not {symmetry!r}.")
            return Marking(chosen, isinstance(marks, Symmetry) or chosen == [item], every_axis=True)

        if marks not in (True, False, "rotations", "mirrors", "all"):
            raise ValueError(
                f'marks must be True, False, "rotations", "mirrors", "all" or symmetries, not {marks!r}.'
            )
        own = own_symmetries(item) if marks else []
        only = str(marks) if marks in ("rotations", "mirrors") else None
        if only is None and arrays.is_solid and not isinstance(item, Symmetry):
            only = "rotations"  # mirrors as well would hide the solid
        if only and not arrays.is_one_sided:
            own = [g for g in own if g.mirror == (only == "mirrors")]
        return Marking(own, own == [item], marks == "all", only)

    def _is_marked_unasked(self, board: Board) -> bool:
        arrays = map_of(board)
        if self.numbers or self.rolled or any(arrays.gluing):
            return False
        return not arrays.is_round or arrays.spokes <= _MOST_MARKED

    def warn_of_idle(self, items: Sequence[Item]) -> None:
        """Warn of each argument that has no effect on any of the items."""
        if not items:
            return
        boards = {board_of(item) for item in items if not isinstance(item, tuple)}
        has_solid = any(map_of(board).is_solid for board in boards)
        has_flat = any(not map_of(board).is_solid for board in boards)
        has_squares = any(map(is_of_squares, boards))
        has_whole_solid = has_solid and not self.net
        has_symmetry = any(isinstance(item, Symmetry) for item in items)
        # For each argument: whether it was given, whether it has an effect, and on what it would have one.
        arguments = {
            "marks": (self.marks is not None, has_flat or has_whole_solid, "a flat board or a folded solid"),
            "cycles": (self.cycles is not None, has_symmetry, "a symmetry"),
            "highlight": (self.highlight is not None, bool(boards), "the cells of a board"),
            "view": (self.view is not None, has_whole_solid, "a folded solid"),
            "ball": (self.ball is not None, has_whole_solid, "a folded solid"),
            "net": (self.net, has_solid, "a solid"),
            "repeat": (self.copies != (1, 1), has_squares, "a board of squares, such as a grid or a torus"),
            "glue": (self.glue is not None, has_squares, "a board of squares, such as a grid"),
            "rolled": (self.rolled, has_squares, "a cylinder or a Möbius band"),
        }
        for name, (is_given, has_effect, what) in arguments.items():
            if is_given and not has_effect:
                warn(f"{name} has no effect here: it applies only to {what}. Leave it out.")


def _usual_numbers(item: Drawable) -> str:
    if isinstance(item, PathTile):
        return "ports"
    if isinstance(item, CornerTile):
        return "vertices"
    if isinstance(item, Tile) and not isinstance(item, EdgeTile):
        return "areas"
    if isinstance(item, Coloring):
        return item.on
    return "edges" if map_of(board_of(item)).is_polygon else "faces"
