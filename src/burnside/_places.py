"""What is colored: a board's faces, edges or vertices, or the points of a sympy group."""

from collections.abc import Mapping
from typing import Any

from burnside._groups.generated import restored
from burnside._groups.sympy_groups import is_sympy_group
from burnside._support.checks import check_bool, describe_argument, warn
from burnside.boards import Board
from burnside.boards._board import map_of


def count_places(board_or_group: Any, on: str | None, mirror: bool) -> int:
    """The number of places, once the arguments are checked. `on` is None if the reader left it out."""
    if isinstance(board_or_group, Board):
        return len(map_of(board_or_group).owners("faces" if on is None else on))
    if not is_sympy_group(board_or_group):
        raise TypeError(
            "board_or_group must be a board, such as boards.polygon(6) for a tile or boards.ring(6) for a "
            f"necklace, or a sympy PermutationGroup, not {describe_argument(board_or_group)}"
        )
    if on not in (None, "faces") or check_bool(mirror, "mirror"):
        raise ValueError(
            "on and mirror are for boards. Leave them out: a group already says what moves and how."
        )
    return int(restored(board_or_group).degree)


def warn_of_doubtful_places(board_or_group: Any, on: str | None) -> None:
    if not isinstance(board_or_group, Board):
        if on is not None:
            warn("on has no effect on a group, whose points are colored as they are. Leave it out.")
    elif on is None and map_of(board_or_group).is_polygon:
        warn('This colors the one face of a polygon. Give on="edges" for its sides, or on="faces".')


def warn_of_dropped_values(names: Any, argument: str, advice: str) -> None:
    """A dict where a list belongs gives only its keys."""
    if isinstance(names, Mapping):
        warn(f"{argument} is a dict, and its values are ignored. {advice}")
