"""The kinds of symmetry of a ring, a polygon or a glued rectangle, found without walking the board.

Each of these groups is a few turns and mirrors, followed by any of many shifts. Arithmetic on the shift
tells which symmetries have the same cycles, so only one of each kind has to be written out.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from burnside._support.arrays import IntArray
from burnside.boards._map import CombinatorialMap, indices
from burnside.boards._symmetry import Automorphism


class Recipe(NamedTuple):
    """A symmetry in brief: mirror left to right or not, turn by quarters about the center, and shift."""

    mirror: bool
    quarters: int
    right: int  # on a ring or a polygon: the steps clockwise
    down: int


def has_formula(board: CombinatorialMap) -> bool:
    """Whether this module knows the board's group. A projective plane has no shifts, and is walked."""
    return board.is_round or (any(board.gluing) and board.gluing != ("twisted", "twisted"))


def _rows_and_columns(board: CombinatorialMap) -> tuple[int, int]:
    _, bottom_right = board.box
    return round(-bottom_right.imag), round(bottom_right.real)


def _shifts(board: CombinatorialMap) -> tuple[int, int, int]:
    """How many shifts there are to the right, how many downward, and the rows in one step down."""
    if board.is_round:
        return board.spokes, 1, 1
    rows, columns = _rows_and_columns(board)
    if not board.is_one_sided:
        return columns, rows if board.gluing[1] else 1, 1
    # Two laps undo the twist. A shift down becomes a shift up beyond the twist, so only half a lap fits.
    if board.gluing[1] and rows % 2 == 0:
        return 2 * columns, 2, rows // 2
    return 2 * columns, 1, 1


def _turns_and_mirrors(board: CombinatorialMap, mirror: bool) -> Iterator[tuple[bool, int]]:
    """Each `(mirror, quarters)` that, with the shifts, gives every symmetry once."""
    quarters = [0]
    if not (board.is_round or board.is_one_sided or board.shifts_only):
        rows, columns = _rows_and_columns(board)
        quarters = [0, 1, 2, 3] if rows == columns and all(board.gluing) else [0, 2]
    for mirrored in (False, True) if mirror else (False,):
        for quarter in quarters:
            yield mirrored, quarter


def _invariants(mirror: bool, quarters: int, x: IntArray, y: IntArray, width: int, height: int) -> IntArray:
    """A number for each shift (x, y) of a torus. Shifts with equal numbers give symmetries with equal cycles.

    Conjugating by a shift moves a center or a mirror line, which changes the shift across it by any even
    amount: only a parity is left. Of a shift along a line, or a plain shift, only its order matters.
    """
    x_parity, y_parity = x % np.gcd(width, 2), y % np.gcd(height, 2)
    x_order, y_order = width // np.gcd(x, width), height // np.gcd(y, height)
    if mirror and quarters % 2:  # a diagonal mirror
        along = x - y if quarters == 1 else x + y
        return width // np.gcd(along, width)
    if mirror:
        return 2 * y_order + x_parity if quarters == 0 else 2 * x_order + y_parity
    if quarters % 2:
        return x_parity ^ y_parity
    return 2 * y_parity + x_parity if quarters == 2 else np.lcm(x_order, y_order)


def recipes_by_kind(board: CombinatorialMap, mirror: bool) -> list[IntArray]:
    """For each kind, the identity's first: a row for each of its members, with the fields of a `Recipe`."""
    width, height, step = _shifts(board)
    y, x = np.divmod(np.arange(width * height, dtype=np.intp), width)
    motions = list(_turns_and_mirrors(board, mirror))
    is_square = (False, 1) in motions
    kinds: dict[tuple[bool, int, int], list[IntArray]] = {}
    for mirrored, quarters in motions:
        if board.is_one_sided:  # the shifts to the right are a ring's turns, with or without the step down
            numbers = 2 * _invariants(mirrored, 0, x, 0 * y, width, 1) + y
        else:
            numbers = _invariants(mirrored, quarters, x, y, width, height)
        # A quarter turn and its reverse are one kind. On a square, so are mirrors a quarter turn apart.
        family = quarters % 2 if mirrored and is_square else min(quarters, 4 - quarters)
        recipes = np.column_stack([np.full_like(x, mirrored), np.full_like(x, quarters), x, step * y])
        by_number = np.argsort(numbers, kind="stable")
        alike = np.split(by_number, np.flatnonzero(np.diff(numbers[by_number])) + 1)
        for shifts in sorted(alike, key=lambda shifts: shifts[0]):
            kinds.setdefault((mirrored, family, int(numbers[shifts[0]])), []).append(recipes[shifts])
    return [np.concatenate(parts) for parts in kinds.values()]


def write_out(board: CombinatorialMap, recipe: Recipe) -> Automorphism:
    """What a recipe does to every cell."""
    cells = len(board.sizes)
    flip = np.broadcast_to(recipe.mirror, cells)
    if board.is_polygon:
        return Automorphism(board, indices([0]), indices([recipe.right]), flip)
    turn = np.broadcast_to(indices(recipe.quarters), cells)
    numbers = np.arange(cells, dtype=np.intp)
    if board.has_beads:
        move = (recipe.right + (-numbers if recipe.mirror else numbers)) % cells
        return Automorphism(board, move, turn, flip)

    # Make a table of where the shift takes each cell. Turning and mirroring that table backward puts the
    # turn and the mirror before the shift.
    rows, columns = _rows_and_columns(board)
    table = numbers.reshape(rows, columns)
    if board.is_one_sided:  # beyond the twist, the board lies upside down
        table = np.hstack([table, table[::-1]])
    ends = np.roll(table, (-recipe.down, -recipe.right), axis=(0, 1))[:, :columns]

    def before_the_shift(table: NDArray[Any]) -> NDArray[Any]:
        return np.rot90(table, recipe.quarters)[:, :: -1 if recipe.mirror else 1].ravel()

    if board.is_one_sided:  # the twist mirrors top to bottom: left to right, and then half a turn
        beyond = np.roll(np.repeat([False, True], columns), -recipe.right)[:columns]
        twisted = before_the_shift(np.broadcast_to(beyond, (rows, columns)))
        turn, flip = 2 * twisted.astype(np.int8), flip ^ twisted
    return Automorphism(board, before_the_shift(ends), turn, flip)
