"""Where another layout may have been meant. Each doubt names the line, and the keyword that settles it."""

import math
import re
from collections.abc import Iterable, Iterator

from burnside.tiles._reading.cells import folded, is_running, kind, kinds, own_colors, stands_out, styles
from burnside.tiles._reading.colors import names_in
from burnside.tiles._reading.headings import edge_columns, role
from burnside.tiles._reading.layout import Table, keyword
from burnside.tiles._reading.rows import CORRECT, Row

_DASHES = "-=_–—"


def looks_like_tile(cells: Iterable[str], colors: set[str]) -> bool:
    """Whether most words in some cells are `colors` (which are folded), or half are spelled with them."""
    words = re.findall(r"[^\s,;|]+", " ".join(cells).casefold())
    known = [word for word in words if word in colors or kind(word) == "ink"]
    long_words = [word for word in words if len(word) > 2]
    spelled = [word for word in long_words if sum(letter in colors for letter in word) >= 0.75 * len(word)]
    return 2 * len(known) > len(words) or 2 * len(spelled) >= len(words)


def about_rows(table: Table, edges: list[int]) -> Iterator[str]:
    """A skipped row that is like a tile, and a first tile that is unlike the others."""
    first, *rest = tiles = [names_in(row, edges) for row in table.sample]
    written = {name for names in tiles for name in names}
    colors, start = folded(written), table.body[0]
    for row in table.titles:
        size = re.fullmatch(r"(\d{1,9})(?: ?[ x×] ?(\d{1,9}))?", " ".join(row.filled))
        if size and len(table.body) in (count := math.prod(map(int, size.groups("1"))), count**2):
            continue
        if looks_like_tile(row.cells, colors):
            place = "above the header" if table.header else f"not laid out like {start}"
            raise ValueError(f"{row} looks like a tile, but is {place}. {CORRECT}")
        names = row.filled if len(row.filled) > 1 else names_in(row, [row.width - 1])
        has_a_tiles_length = len(row.filled) > 2 or abs(len(names) - len(first)) <= 1
        has_a_tiles_style = styles(names) <= styles(written) or "".join(names).islower()
        is_like_a_tile = has_a_tiles_length and has_a_tiles_style and not table.header
        if size or is_like_a_tile or len(folded(row.cells) & colors) > 1:
            yield (
                f"{row} is skipped as a title, but may be a tile or a wrong size. Correct it or, if it is "
                f"a title, give first_line={start.line}."
            )
    if table.header:
        shared = folded(map(table.header.at, edges)) & colors
        if len(shared) > 2 or "word" in kinds(shared):  # an initial or two may be colors by chance
            yield _tile_or_heading(table.header, start)
        if rest and not "".join(first).strip(_DASHES) and own_colors(tiles)[0]:  # an underline
            raise ValueError(_tile_or_heading(start, table.body[1]))
    elif rest:
        own, *theirs = own_colors(tiles)
        stands_alone = len(rest) > 1 and own > 2 * max(theirs) and own >= len(first) - 1
        if stands_alone or (start.line == 1 and edge_columns(start.cells)):  # N, E, S, W may be colors too
            raise ValueError(_tile_or_heading(start, table.body[1]))
        if stands_out(first, rest):
            yield _tile_or_heading(start, table.body[1])


def _tile_or_heading(row: Row, following: Row) -> str:
    return (
        f"{row} could be a tile or a heading. Give first_line={row.line} if it is a tile, and "
        f"first_line={following.line} if it is not."
    )


def about_remarks(table: Table, edges: list[int]) -> Iterator[str]:
    """A last row such as "done", or a row of dashes, that is as long as a tile but unlike the tiles."""
    tiles = {tuple(names_in(row, edges)): row for row in [*table.sample, table.body[-1]]}
    for names, row in tiles.items():
        may_be_remark = row is table.body[-1] or not "".join(names).strip(_DASHES)
        if may_be_remark and len(tiles) > 2 and stands_out(names, [some for some in tiles if some != names]):
            yield f"{row} is unlike the other tiles. {CORRECT} If it is right, list all colors=[...]."


def about_columns(table: Table, edges: list[int], copies: int | None) -> Iterator[str]:
    """A column that is left out, unless its heading asks for that."""
    for column in range(table.width):
        heading, cells = table.heading(column), table.cells(column)
        if column in [*edges, copies] or not any(row.at(column) for row in table.body):
            continue
        are_numbers, all_differ = kinds(cells) == {"number"}, len(set(cells)) == len(cells)
        is_index = table.header and not heading and column == 0 and are_numbers and all_differ  # from pandas
        # "Number" may mean a tile's number, or how many there are of it.
        may_be_copies = are_numbers and not all_differ and re.search(r"(?i)\bn[uro]|#", heading)
        if is_index or (role(heading) == "label" and not may_be_copies):
            continue
        ways = [f"{keyword(edges)} if that is right"]
        if len(edges) > 1:
            ways.append(f"{keyword(sorted([*edges, column]))} if it holds edges")
        if are_numbers:
            ways.append(f"copies={column + 1} if it holds copies")
        what = f"column {column + 1} ({', '.join(cells[:3])}), from line {table.body[0].line} on,"
        yield f"{what} is left out. Give {', or '.join(ways)}."


def about_shape(table: Table, edges: list[int]) -> Iterator[str]:
    """Signs that the tiles have another number of edges than there are columns."""
    if len(edges) == 1 or (table.header and edge_columns(table.header.cells)):
        return
    first, settle = table.body[0], f"sides={len(edges)}"
    for end in (edges[0], edges[-1]) if len(edges) > 3 else ():
        others = [column for column in edges if column != end]
        cells = table.cells(end)
        # Two tiles are little evidence, but squares and hexagons are the usual shapes.
        counts_the_tiles = is_running(cells) and (len(cells) > 2 or len(others) in (4, 6))
        if counts_the_tiles or stands_out(cells, [table.cells(other) for other in others]):
            yield (
                f"{first} may have a name in column {end + 1}, which is read as an edge. Give {settle} if "
                f"that is right, or {keyword(others)} if not."
            )
    cells = [cell for column in edges for cell in table.cells(column)]
    is_word = re.compile(r"[A-Z]+|\d+|[a-z]+" if len(cells) > 5 else r"[A-Z]+|\d+").fullmatch
    are_like_tiles = all(len(cell) == len(cells[0]) > 2 and is_word(cell) for cell in cells)
    if are_like_tiles and 3 * len(set(cells)) > 2 * len(cells):  # colors would recur more
        yield f"{first} may hold several tiles. Give each a line, or give {settle}."
    if len(edges) == 3 and all(len(row.cells) == 4 and len(row.filled) == 3 for row in table.sample):
        yield f"{first} has a blank cell, like all the others. Fill them in, or give {settle}."


def about_order(table: Table, edges: list[int], text: str) -> Iterator[str]:
    """Unknown headings, or a comment such as "# north south west east": the edges may not be clockwise."""
    if table.header:
        if len(edges) > 1 and not edge_columns(table.header.cells):
            headings = "top, right, bottom and left" if len(edges) == 4 else "edge 1, edge 2 and so on"
            yield (
                f"the headings on {table.header} are not understood, so the edges are {keyword(edges)}. "
                f"Head them {headings}, in any order, or list them clockwise with "
                f"columns=[...]. If that line is a tile, give first_line={table.header.line}."
            )
        return
    for line, comment in enumerate(text[:2000].splitlines(), 1):
        order = edge_columns(re.findall(r"\w+", comment)) if comment.startswith(("#", "//")) else []
        if order != sorted(order):
            columns = keyword(sorted(order).index(column) for column in order)
            yield f"line {line} lists the edges out of clockwise order. Give {columns} to follow it."
