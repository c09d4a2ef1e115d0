"""Reading edge-colored tiles from a text file or a workbook."""

import re
from collections.abc import Iterable
from itertools import chain
from os import PathLike
from pathlib import Path

from burnside._support import limits
from burnside._support.checks import check_bool, check_int, check_limit, check_list, warn
from burnside.tiles._edges import EdgeTile
from burnside.tiles._reading import layout
from burnside.tiles._reading.cells import folded, usual
from burnside.tiles._reading.colors import LEFT_BY_SPREADSHEET, check_colors, names_in, typed_colors
from burnside.tiles._reading.doubts import (
    about_columns,
    about_order,
    about_remarks,
    about_rows,
    about_shape,
    looks_like_tile,
)
from burnside.tiles._reading.layout import Table, keyword
from burnside.tiles._reading.listing import read_listing
from burnside.tiles._reading.rows import CORRECT, Row, rows_of
from burnside.tiles._reading.text import text_of
from burnside.tiles._tile import Color, colors_in_order, in_one_set


def read(
    path: str | PathLike[str],
    *,
    columns: Iterable[int | str] | None = None,
    copies: int | str | None = None,
    first_line: int | None = None,
    keep_case: bool | None = None,
    encoding: str | None = None,
    sides: int | None = None,
    colors: str | Iterable[Color] | None = None,
    sheet: str | None = None,
) -> list[EdgeTile]:
    """The edge-colored tiles in a text file, a CSV file or an .xlsx workbook.

    Write one tile a line, with its edges clockwise from the top: as one word with a letter for each edge
    (``RBRB``), or with a color in each column (``red,blue,red,blue``). The book's appendix "Tile files" has
    the whole grammar. Most files need no keyword. Where one could mean two things, a warning or a
    `ValueError` names the line and the keyword that settles it.

    Parameters
    ----------
    path : str or path
    columns : list, optional
        The columns that hold the edges, clockwise, or the one column that holds whole tiles. Give headings,
        or numbers that count from 1. Other columns are left out.
    copies : int or str, optional
        The column that says how many there are of each tile.
    first_line : int, optional
        The line of the first tile, counting from 1.
    keep_case : bool, optional
        Whether ``a`` and ``A`` are different colors, as when they are a tail and its head. By default
        ``Red`` and ``red`` are one color, and a single letter in both cases is an error.
    encoding : str, optional
        Needed only if the file is neither Unicode (UTF-8, 16 or 32) nor in the Western Windows code page.
    sides : int, optional
        The number of edges of each tile.
    colors : str or list, optional
        The colors that the tiles may have. Any other is an error.
    sheet : str, optional
        The name of a workbook's sheet. By default it is the largest.

    Examples
    --------
    >>> from pathlib import Path
    >>> from tempfile import TemporaryDirectory
    >>> with TemporaryDirectory() as folder:
    ...     path = Path(folder, "tiles.csv")
    ...     _ = path.write_text("My tiles\\nname;edges;copies\\nbowtie;RBRB;2\\nflag;RWBW;1\\n")
    ...     read(path)
    [tiles.edges('RBRB'), tiles.edges('RBRB'), tiles.edges('RWBW')]
    """
    if not isinstance(path, str | PathLike):
        raise TypeError(f'path must be the name of a file, such as "tiles.csv", not {path!r}.')
    chosen = None if columns is None else check_list(columns, "columns", "[2, 3, 4, 5]")
    first_line = None if first_line is None else check_int(first_line, "first_line", 1)
    keep_case = None if keep_case is None else check_bool(keep_case, "keep_case")
    sides = None if sides is None else check_int(sides, "sides", 2)
    declared = None if colors is None else list(colors_in_order(colors, "colors"))
    doubts: list[str] = []
    try:
        text = text_of(Path(path).expanduser(), encoding, sheet, doubts)
        rows, listed = read_listing(text) or (rows_of(text), None)
        headings = [name for name in [*(chosen or []), copies] if isinstance(name, str)]
        table = layout.table_of(rows, ["orbit size"] if listed else headings, first_line)
        edges, copies_column = layout.columns_of(table, chosen, copies, sides)
        if first_line is None and not listed:
            table = layout.with_unknown_header(table, edges)
            doubts += about_rows(table, edges)
        if chosen is None:
            doubts += about_columns(table, edges, copies_column)
            doubts += about_order(table, edges, text)
        if chosen is None and sides is None:
            doubts += about_shape(table, edges)
        if declared is None and not listed:
            doubts += about_remarks(table, edges)

        written = _written(table, edges, sides, strict=chosen is None, typed=not listed)
        if listed and keep_case is not False:
            meant = {name: listed.get(name, name) for names in written.values() for name in names}
        else:
            meant = typed_colors(written, keep_case, doubts)
        if declared is not None or not listed:
            check_colors(written, meant, declared, doubts)
        times = _copies(table.body, copies_column)
    except ValueError as error:
        sentences = [f"In {Path(path).name}, {error}", *(f"Also, {doubt}" for doubt in doubts)]
        raise type(error)(" ".join(sentences)) from None
    outcome = f"(Tiles read: {sum(times)}, with {len(written[table.body[0]])} edges each.)"
    for doubt in doubts:
        warn(f"In {Path(path).name}, {doubt} {outcome}")
    in_set = {name: name for name in in_one_set(dict.fromkeys([*(declared or []), *meant.values()]))}
    tiles = (EdgeTile(tuple(in_set[meant[name]] for name in names)) for names in written.values())
    return [tile for tile, count in zip(tiles, times, strict=True) for _ in range(count)]


def _written(
    table: Table, edges: list[int], sides: int | None, strict: bool, typed: bool
) -> dict[Row, list[str]]:
    """Each tile's colors as they are written. Refuses a color too few or, if `strict`, a cell too many."""
    tiles = {row: names_in(row, edges) for row in table.body}
    sides = sides or max(2, usual(map(len, reversed(tiles.values()))))
    width = table.width
    for row, names in tiles.items():
        if strict and any(row.cells[width:]):
            extra, colors = list(filter(None, row.cells[width:])), folded(chain(*tiles.values()))
            advice = f"Correct the line, or give {keyword(edges)} to leave the rest out."
            if len(extra) >= len(edges) and looks_like_tile(extra, colors):  # which that advice would lose
                advice = "Correct the line, and give each tile a line of its own."
            raise ValueError(f"{row} has {row.width} cells, where {width} are expected. {advice}")
        if len(edges) > 1 and "" in names:
            raise ValueError(f"{row} has no color in column {edges[names.index('')] + 1}. {CORRECT}")
        if typed and (lost := next(filter(LEFT_BY_SPREADSHEET.fullmatch, map(row.at, edges)), None)):
            raise ValueError(f"{row} holds {lost}, which is a spreadsheet's and no color. {CORRECT}")
        if len(names) != sides or "" in names:
            is_number = len(edges) == 1 and row.at(edges[0]).isdigit()
            hint = " (a spreadsheet drops leading zeros)" if is_number else ""
            given = len(names) - names.count("")
            raise ValueError(
                f"{row} gives {given} of a tile's edges{hint}, where {sides} are needed. {CORRECT}"
            )
    return tiles


def _copies(rows: list[Row], column: int | None) -> list[int]:
    """How many tiles each row stands for."""
    if column is None:
        return [1] * len(rows)
    times = []
    for row in rows:
        number = re.fullmatch(r"[x×]? ?(\d{1,18})([.,]0{1,2})? ?[x×]?", row.at(column))
        if not number:
            raise ValueError(f"{row} needs a whole number of copies in column {column + 1}. {CORRECT}")
        times.append(int(number[1]))
        check_limit(times[-1], limits.COPIES, f"line {row.line} asks for {{}} copies", "Check that column.")
    check_limit(sum(times), limits.FILE_TILES, "there are {} tiles", "Split the file.")
    return times
