"""Boards cut from the three regular tilings of the plane, and the gluing of a rectangle's borders.

Every corner has whole coordinates (x to the right, y downward), in units that suit the tiling. So two
corners are one vertex exactly if they are equal, and two sides touch exactly if their midpoints are.
Hexagons have the axial coordinates of A. Patel, "Hexagonal Grids" (Red Blob Games).
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np

from burnside._groups.permutations import orbit_labels
from burnside._support import limits
from burnside._support.arrays import IntArray
from burnside._support.checks import check_int, check_limit, check_list
from burnside.boards._board import Board, map_of
from burnside.boards._map import GLUINGS, indices


class Lattice(NamedTuple):
    """A regular tiling, in which a pair of whole numbers names each cell."""

    cell: str  # the word for a cell
    pair: str  # what the two numbers are
    corners: Callable[[IntArray, IntArray], IntArray]  # (cells, sides, 2), clockwise from side 0's start
    unit: tuple[float, float]  # the lengths of a step in x and in y, when a side has length 1


def _square_corners(row: IntArray, column: IntArray) -> IntArray:
    return np.column_stack([column, row])[:, None] + indices([(0, 0), (1, 0), (1, 1), (0, 1)])


def _hexagon_corners(q: IntArray, r: IntArray) -> IntArray:
    centers = np.column_stack([3 * q, 2 * r + q])
    return centers[:, None] + indices([(-1, -1), (1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0)])


def _triangle_corners(row: IntArray, column: IntArray) -> IntArray:
    up, down = indices([(2, 1), (0, 1), (1, 0)]), indices([(0, 0), (2, 0), (1, 1)])
    points_up = (row + column) % 2 == 0
    return np.column_stack([column, row])[:, None] + np.where(points_up[:, None, None], up, down)


SQUARES = Lattice("square", "(row, column)", _square_corners, (1, 1))
HEXAGONS = Lattice("hexagon", "(q, r)", _hexagon_corners, (1 / 2, 3**0.5 / 2))
TRIANGLES = Lattice("triangle", "(row, column)", _triangle_corners, (1 / 2, 3**0.5 / 2))


def check_cells(count: int, what: str = "cells") -> int:
    """`count`, if a board may be that large."""
    check_limit(count, limits.BOARD_CELLS, f"This board has {{}} {what}", "Use a smaller board.")
    return count


def _numbers(points: IntArray, shape: str) -> IntArray:
    """A number for each point, in reading order. Points that the gluing of `shape` joins get the same."""
    x, y = points.reshape(-1, 2).astype(np.int64).T
    width, height = x.max(), y.max()
    keys = y * (width + 1) + x
    if shape not in GLUINGS:
        return keys
    # Each gluing swaps the points of two opposite borders, and keeps all the others.
    left_right, top_bottom = GLUINGS[shape]
    table = np.arange((height + 1) * (width + 1), dtype=np.intp).reshape(height + 1, width + 1)
    across, down = table.copy(), table.copy()
    if left_right:
        across[:, [0, -1]] = table[:: -1 if left_right == "twisted" else 1, [-1, 0]]
    if top_bottom:
        down[[0, -1]] = table[[-1, 0], :: -1 if top_bottom == "twisted" else 1]
    return orbit_labels([across.ravel(), down.ravel()])[keys]


def lattice_board(
    shape: str, call: str, lattice: Lattice, cells: IntArray, shifts_only: bool = False
) -> Board:
    """The board of these `(cells, 2)`, glued wherever they touch, and as `GLUINGS` says for its shape."""
    starts = lattice.corners(*cells.T)
    starts -= starts.min(axis=(0, 1))
    edge = _numbers(starts + np.roll(starts, -1, axis=1), shape)  # twice each side's midpoint
    by_edge = np.argsort(edge, kind="stable")
    paired = np.flatnonzero(np.diff(edge[by_edge]) == 0)
    one, other = by_edge[paired], by_edge[paired + 1]
    glue = np.full(len(edge), -1, dtype=np.intp)
    glue[one], glue[other] = other, one

    vertex = np.unique(_numbers(starts, shape), return_inverse=True)[1]
    points = starts.reshape(-1, 2) * (1, -1) * lattice.unit
    return Board(shape, call, np.full(len(cells), starts.shape[1]), glue, vertex, points, shifts_only)


def polyform(shape: str, lattice: Lattice, cells: Iterable[tuple[int, int]]) -> Board:
    """The board of a reader's list of cells, which must form one piece."""
    places: dict[tuple[int, ...], None] = {}  # in their given order, which is quicker to sort
    listed = check_list(cells, "cells", "[(0, 0), (0, 1)]")
    check_cells(len(listed))
    name = f"Each number of {lattice.pair}"
    for cell in listed:
        place = tuple([check_int(number, name, None) for number in check_list(cell, "Each cell", "(0, 1)")])
        if len(place) != 2:
            raise ValueError(f"Each cell must be a pair {lattice.pair}, not {cell!r}.")
        if place in places:
            raise ValueError(f"cells lists {place} twice. List each {lattice.cell} once.")
        places[place] = None
    if not places:
        raise ValueError(f"cells is empty. A {shape} needs at least one {lattice.cell}, such as [(0, 0)].")

    top, left = map(min, zip(*places, strict=True))
    if lattice is TRIANGLES:  # move by an even number of steps, so that each points the same way as before
        left -= (top + left) % 2
    moved = sorted((row - top, column - left) for row, column in places)
    if max(map(max, moved)) <= len(moved):
        board = lattice_board(shape, f"{shape}({moved})", lattice, indices(moved))
        if 1 + sum(map(len, map_of(board).waves)) == len(moved):
            return board
    raise ValueError(
        f"cells must form one piece, joined side to side. Add the {lattice.cell}s that connect them."
    )
