"""Which rows of a tile file are its tiles, and which columns their edges. Columns count from 0."""

import re
from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from burnside._support.checks import check_int
from burnside.tiles._reading.cells import folded, is_running, kind, kinds, styles, usual
from burnside.tiles._reading.colors import names_in
from burnside.tiles._reading.headings import edge_columns, role
from burnside.tiles._reading.rows import Row

_PREAMBLE = 20  # rows in which a header is looked for
_SAMPLE = 1000  # rows that settle what is usual


class Table(NamedTuple):
    titles: list[Row]
    header: Row | None
    body: list[Row]  # the tiles

    @property
    def sample(self) -> list[Row]:
        return self.body[:_SAMPLE]

    @property
    def width(self) -> int:
        return self.header.width if self.header else usual(row.width for row in reversed(self.sample))

    def heading(self, column: int) -> str:
        return self.header.at(column) if self.header else ""

    def cells(self, column: int) -> list[str]:
        """A column's first cells, but for blank ones."""
        return [cell for row in self.sample if (cell := row.at(column))]


def keyword(columns: Iterable[int]) -> str:
    return f"columns={[column + 1 for column in columns]}"


# Rows


def table_of(rows: list[Row], named: list[str], first_line: int | None) -> Table:
    """The parts of a file. `named` are headings that the reader has given as keywords."""
    above = [row for row in rows if row.line < first_line] if first_line else rows[:_PREAMBLE]
    headers = [row for row in above if named and folded(map(str.strip, named)) <= folded(row.cells)]
    # The last is taken, since a title may use a heading's word too.
    headers += [row for row in reversed(above) if _is_header(row, rows[:_SAMPLE])]
    header = next((row for row in rows if row.cells == headers[0].cells), None) if headers else None
    if first_line:
        titles, body = [], rows[len(above) :]
    elif header:
        place = rows.index(header)
        titles, body = rows[:place], [row for row in rows[place:] if row.cells != header.cells]
    else:  # the tiles start at the first row that is shaped like most
        shapes = [_shape(row) for row in rows[:_SAMPLE]]
        place = shapes.index(usual(shapes)) if rows else 0
        titles, body = rows[:place], rows[place:]
    if not body:
        where = f" below {header}" if header else ""
        raise ValueError(f"there are no tiles{where}. Write one a line, such as RBRB or red,blue,red,blue.")
    return Table(titles, header, body)


def _is_header(row: Row, rows: list[Row]) -> bool:
    """Whether a row has known headings, which are no colors, and is as wide as the rows below it."""
    edges, known = edge_columns(row.cells), [cell for cell in row.cells if role(cell)]
    if not edges and not known:
        return False
    elsewhere = folded(cell for other in rows if other.cells != row.cells for cell in other.cells)
    if edges:
        return not folded(map(row.at, edges)) <= elsewhere
    width = usual([other.width for other in rows if other.line > row.line] or [row.width])
    fits = row.width == width or (row.width > width and len(known) > 1)
    return fits and not folded(row.cells) & elsewhere


def _shape(row: Row) -> tuple[int, int]:
    """What rows of tiles have in common: their number of cells and, if that is one, of colors in it."""
    if len(row.filled) > 1:
        return len(row.filled), 0
    return 1, len(names_in(row, [row.width - 1]))


def with_unknown_header(table: Table, edges: list[int]) -> Table:
    """The table with its first row as the header, if that is different words above letters or numbers."""
    first, *rest = [names_in(row, edges) for row in table.sample]
    are_words = kinds(first) == {"word"} and len(folded(first)) == len(first)
    if are_words and rest and not table.header and kinds(chain(*rest)) <= {"letter", "number"}:
        return Table(table.titles, table.body[0], table.body[1:])
    return table


# Columns


def columns_of(
    table: Table, columns: list[int | str] | None, copies: object, sides: int | None
) -> tuple[list[int], int | None]:
    """The columns of edges and the column of copies: those that the reader names, or else those found."""
    copies_column = None
    if copies is not None:
        copies_column = _named_column(table, copies, "copies")
    elif columns is None or table.header:
        copies_column = _find_copies(table)
    if columns is None:
        return _find_edges(table, copies_column, sides), copies_column
    edges = [_named_column(table, name, "columns") for name in columns]
    if not edges or len(set(edges)) < len(edges) or copies_column in edges:
        raise ValueError(f"columns must name each edge's column once, and not that of copies: {columns}.")
    return edges, copies_column


def _named_column(table: Table, name: object, argument: str) -> int:
    """The column that a reader means by a heading or a number."""
    if isinstance(name, str):
        headings = [cell.casefold() for cell in table.header.cells] if table.header else []
        if headings.count(name.strip().casefold()) != 1:
            raise ValueError(f"{argument} names {name!r}, but the headings are {headings}. Give a number.")
        return headings.index(name.strip().casefold())
    number, width = check_int(name, f"A column in {argument}", 1), max(row.width for row in table.sample)
    if number > width:
        raise ValueError(f"{argument} asks for column {number}, but the last is column {width}.")
    return number - 1


def _find_copies(table: Table) -> int | None:
    """The column that has a heading for copies, or else one of x2, x1, x3 that is unlike the others."""
    first, columns = table.body[0], range(table.width)
    found = [column for column in columns if role(table.heading(column)) == "copies"]
    if len(found) > 1:
        raise ValueError(
            f"{table.header} has several headings for copies. Choose one: copies={found[0] + 1}."
        )
    for column in columns:
        others = styles(first.at(other) for other in columns if other != column)
        is_marked = all(re.fullmatch(r"[x×]\d+|\d+[x×]", row.at(column)) for row in table.sample)
        if is_marked and others and not styles([first.at(column)]) & others:
            found.append(column)
    return found[0] if found else None


def _find_edges(table: Table, copies: int | None, sides: int | None) -> list[int]:
    """The columns of edges, clockwise, or the one column of whole tiles."""
    if table.header and (headed := edge_columns(table.header.cells)):
        return headed
    first = table.body[0]
    columns = [column for column in range(table.width) if column != copies and _may_hold_edges(table, column)]
    if not columns:
        raise ValueError(f"no heading on {table.header} names edges. Give them, as in columns=[2, 3, 4, 5].")
    if len(columns) == 1 and kinds(table.cells(columns[0])) == {"ink"}:
        raise ValueError(f"{first} is one color. Put all the edges of a tile on one line.")
    if len(columns) in (1, sides) or all(role(table.heading(column)) == "edge" for column in columns):
        return columns
    if len(columns) <= 3 and len(whole := _columns_of_tiles(table, columns)) == 1:
        return whole
    if len(columns) == 2:
        raise ValueError(f"{first} has two columns. Give {keyword(columns)} for edges, or the one of tiles.")
    for end in columns[0], columns[-1]:
        others = [column for column in columns if column != end]
        if len(others) >= (sides or 3) and _holds_names(table, end, others):
            columns = others
    if sides and len(columns) > sides:
        raise ValueError(f"{first} has more than {sides} edges. Name the columns with columns= or copies=.")
    return columns


def _may_hold_edges(table: Table, column: int) -> bool:
    """Whether a column is at least half full, and has no heading that rules it out."""
    if table.header and (not table.heading(column) or role(table.heading(column)) == "label"):
        return False
    return 2 * len(table.cells(column)) >= len(table.sample)


def _columns_of_tiles(table: Table, columns: list[int]) -> list[int]:
    """Those of two or three columns that are likeliest to hold whole tiles: headed so, or in capitals."""
    found = [column for column in columns if _spells_tiles(table, column)]
    headed = [column for column in found if role(table.heading(column)) == "tile"]
    capitals = [column for column in found if all(map(str.isupper, table.cells(column)))]
    if len(columns) == 2:
        return min(filter(None, [headed, capitals, found]), key=len, default=[])
    # Three such columns may be a triangle's edges, and then they share their colors.
    rest = folded(cell for column in columns if column not in capitals for cell in table.cells(column))
    return headed or [column for column in capitals if not rest & folded(table.cells(column))]


def _spells_tiles(table: Table, column: int) -> bool:
    """Whether two in three of a column's cells could be whole tiles of one shape: as words, or as lists."""
    sides = usual(len(names_in(row, [column])) for row in table.sample)
    cells = [row.at(column) for row in table.sample if len(names_in(row, [column])) == sides]
    spelled = [cell for cell in cells if len(cell) > sides or cell.isalpha() or cell.isdigit()]
    tiles = [cell for cell in spelled if kind(cell) != "ink"]
    return sides > 2 and 3 * len(tiles) >= 2 * len(table.sample) and not is_running(tiles)


def _holds_names(table: Table, column: int, others: list[int]) -> bool:
    """Whether a column holds names or copies, and not colors like those of the `others`."""
    cells, tiles = table.cells(column), len(table.sample)
    edges = [folded(table.cells(other)) for other in others]
    colors = set().union(*edges)
    if kinds(cells) == {"ink"} or role(table.heading(column)) == "edge":
        return False
    new = len(folded(cells) - colors)  # as many as there are tiles, if each has a name of its own
    if not kinds(cells) & kinds(colors):
        return kinds(cells) == {"number"} or new == tiles > 1
    colors_recur = 2 * sum(len(different) < tiles for different in edges) >= len(edges)
    counts_the_tiles = tiles > 2 and is_running(cells) and (new > 0 or len(others) > 3)
    return colors_recur and (counts_the_tiles or new == tiles > 3)
