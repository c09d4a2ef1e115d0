"""Boards that can be laid out on a table: rings, polygons, grids, and grids with glued borders."""

from collections.abc import Iterable

import numpy as np

from burnside._support.arrays import IntArray
from burnside._support.checks import check_bool, check_int
from burnside.boards._board import Board
from burnside.boards._lattice import HEXAGONS, SQUARES, TRIANGLES, check_cells, lattice_board, polyform
from burnside.boards._map import corners

_OUTLINES = ("hexagon", "triangle", "rhombus")


def ring(n: int) -> Board:
    """A ring of `n` beads, numbered clockwise from the top.

    Examples
    --------
    >>> [symmetry.name for symmetry in ring(3).symmetries()]
    ['identity', 'third turn', 'third turn']
    """
    n = check_cells(check_int(n, "n, the number of beads,", 1), "beads")
    # Each bead is a slice of a pie, so that even one or two beads have n rotations and n mirrors.
    beads = np.arange(n, dtype=np.intp)
    after = (beads + 1) % n
    glue = np.column_stack([np.full(n, -1), 3 * after + 2, 3 * ((beads - 1) % n) + 1]).ravel()
    vertex = np.column_stack([beads, after, np.full(n, n)]).ravel()
    return Board("ring", f"ring({n})", np.full(n, 3), glue, vertex, np.vstack([corners(n), [0, 0]])[vertex])


def polygon(n: int) -> Board:
    """One regular polygon with `n` sides, side 0 on top. `polygon(2)` is a lens.

    Examples
    --------
    >>> len(polygon(6).symmetries()), len(polygon(6).symmetries(mirror=True))
    (6, 12)
    """
    n = check_cells(check_int(n, "n, the number of sides,", 2), "sides")
    return Board("polygon", f"polygon({n})", [n], np.full(n, -1), np.arange(n), corners(n))


def _pairs(rows: int, columns: int) -> IntArray:
    """(rows * columns, 2) Every pair (row, column), row by row."""
    return np.column_stack(np.divmod(np.arange(rows * columns, dtype=np.intp), columns))


def _rectangle(shape: str, rows: int, columns: int, shifts_only: bool = False) -> Board:
    rows, columns = check_int(rows, "rows", 1), check_int(columns, "columns", 1)
    check_cells(rows * columns)
    option = ", shifts_only=True" if check_bool(shifts_only, "shifts_only") else ""
    call = f"{shape}({rows}, {columns}{option})"
    return lattice_board(shape, call, SQUARES, _pairs(rows, columns), bool(shifts_only))


def grid(rows: int, columns: int) -> Board:
    """A rectangle of squares, numbered row by row from the top left.

    Examples
    --------
    >>> len(grid(3, 3).symmetries()), len(grid(4, 6).symmetries())
    (4, 2)
    """
    return _rectangle("grid", rows, columns)


def cylinder(rows: int, columns: int, *, shifts_only: bool = False) -> Board:
    """A grid whose left and right borders are glued, so that each row is a loop.

    It can be shifted around and, unless `shifts_only`, stood on its other end.

    Examples
    --------
    >>> len(cylinder(2, 5).symmetries()), len(cylinder(2, 5, shifts_only=True).symmetries())
    (10, 5)
    """
    return _rectangle("cylinder", rows, columns, shifts_only)


def torus(rows: int, columns: int, *, shifts_only: bool = False) -> Board:
    """A grid whose opposite borders are glued: the repeating block of a wallpaper.

    It can be shifted both ways and, unless `shifts_only`, turned as the grid can.

    Examples
    --------
    >>> len(torus(3, 3).symmetries()), len(torus(3, 3, shifts_only=True).symmetries())
    (36, 9)
    """
    return _rectangle("torus", rows, columns, shifts_only)


def mobius(rows: int, columns: int) -> Board:
    """A Möbius band: a grid in which the end of each row is glued to the start of its mirror row.

    The band has one side, so a tile that slides once around it comes back mirrored. Its group is therefore
    every symmetry of the glued board, with or without `mirror`.

    Examples
    --------
    >>> band = mobius(3, 4)
    >>> band.neighbor(3, 1), len(band.symmetries())
    ((8, 3), 16)
    """
    return _rectangle("mobius", rows, columns)


def klein(rows: int, columns: int) -> Board:
    """A Klein bottle: the Möbius band of `mobius`, with its bottom glued straight to its top.

    Examples
    --------
    >>> len(klein(3, 4).symmetries()), len(klein(4, 4).symmetries())
    (16, 32)
    """
    return _rectangle("klein", rows, columns)


def projective(rows: int, columns: int) -> Board:
    """A projective plane: a grid in which both pairs of opposite borders are glued with a twist.

    It can't be shifted, since only two squares meet at each of its corners.

    Examples
    --------
    >>> [symmetry.name for symmetry in projective(3, 4).symmetries()]
    ['identity', 'half turn', 'left-right mirror', 'top-bottom mirror']
    """
    return _rectangle("projective", rows, columns)


def _checked_outline(outline: str) -> str:
    if not isinstance(outline, str) or outline not in _OUTLINES:
        raise ValueError(f'outline must be "hexagon", "triangle" or "rhombus", not {outline!r}.')
    return outline


def hex_grid(n: int, outline: str = "hexagon") -> Board:
    """Hexagons that fill a ``"hexagon"``, ``"triangle"`` or ``"rhombus"``, with `n` along each side.

    Each has side 0 on top, so they stand in columns. They are numbered down each column, from the left.

    Examples
    --------
    >>> [len(hex_grid(3, outline=outline).faces) for outline in ("hexagon", "triangle", "rhombus")]
    [19, 6, 9]
    >>> len(hex_grid(3).symmetries()), len(hex_grid(3).symmetries(mirror=True))
    (6, 12)
    """
    n = check_int(n, "n, the number of cells along a side,", 1)
    count = {"hexagon": 3 * n * (n - 1) + 1, "triangle": n * (n + 1) // 2, "rhombus": n * n}
    check_cells(count[_checked_outline(outline)])
    if outline == "hexagon":  # a rhombus, less two of its corners
        cells = _pairs(2 * n - 1, 2 * n - 1)
        cells = cells[abs(cells.sum(axis=1) - 2 * (n - 1)) < n]
    else:
        cells = _pairs(n, n)
    if outline == "triangle":
        cells = cells[cells.sum(axis=1) < n]
    option = "" if outline == "hexagon" else f', outline="{outline}"'
    return lattice_board("hex_grid", f"hex_grid({n}{option})", HEXAGONS, cells)


def triangle_grid(n: int, outline: str = "triangle") -> Board:
    """Triangles that fill a ``"triangle"``, ``"hexagon"`` or ``"rhombus"``, with `n` along each side.

    They are numbered row by row from the top left. Side 0 of each is its level side.

    Examples
    --------
    >>> [len(triangle_grid(2, outline=outline).faces) for outline in ("triangle", "hexagon", "rhombus")]
    [4, 24, 8]
    """
    n = check_int(n, "n, the number of cells along a side,", 1)
    check_cells({"hexagon": 6, "triangle": 1, "rhombus": 2}[_checked_outline(outline)] * n * n)
    cells = _pairs(2 * n, 4 * n + 1) - (0, 2 * n)  # column 0 is in the middle
    row, column = cells.T
    if outline == "triangle":
        inside = (row < n) & (abs(column) <= row)
    elif outline == "rhombus":
        inside = (row < n) & (-row <= column) & (column < 2 * n - row)
    else:
        inside = abs(column) <= n + np.minimum(row, 2 * n - 1 - row)
        cells[:, 1] += n  # so that the top row starts with a triangle that points up
    option = "" if outline == "triangle" else f', outline="{outline}"'
    return lattice_board("triangle_grid", f"triangle_grid({n}{option})", TRIANGLES, cells[inside])


def polyomino(cells: Iterable[tuple[int, int]]) -> Board:
    """Squares at the given (row, column) places, in one piece, numbered row by row from the top left.

    Examples
    --------
    >>> tee = polyomino([(0, 0), (0, 1), (0, 2), (1, 1)])
    >>> [symmetry.name for symmetry in tee.symmetries(mirror=True)]
    ['identity', 'left-right mirror']
    """
    return polyform("polyomino", SQUARES, cells)


def polyhex(cells: Iterable[tuple[int, int]]) -> Board:
    """Hexagons at the given axial coordinates (q, r), in one piece, numbered in sorted order.

    A step in r goes down a column. A step in q goes to the next column, and half a cell down. So (q, r)
    touches (q, r ± 1), (q ± 1, r), (q + 1, r - 1) and (q - 1, r + 1).

    Examples
    --------
    >>> [symmetry.name for symmetry in polyhex([(0, 0), (1, 0), (0, 1)]).symmetries()]
    ['identity', 'third turn', 'third turn']
    """
    return polyform("polyhex", HEXAGONS, cells)


def polyiamond(cells: Iterable[tuple[int, int]]) -> Board:
    """Triangles at the given (row, column) places, in one piece, numbered row by row from the top left.

    A triangle points up where row + column is even. It then touches the one below it, as well as those to
    its left and right.

    Examples
    --------
    >>> [symmetry.name for symmetry in polyiamond([(0, 0), (0, 1)]).symmetries()]
    ['identity', 'half turn']
    """
    return polyform("polyiamond", TRIANGLES, cells)
