"""A file that `Listing.to_csv` wrote, whose colors come back exactly as they were."""

import re
from collections.abc import Callable

from burnside._support.files import from_cell
from burnside.tiles._reading.rows import Row, split
from burnside.tiles._tile import Color, color, spell

_LISTING = re.compile(r"number([,;\t])((?:edge \d+\1)*)description\1symmetry\1orbit size")


def _listed_color(cell: str, unguard: Callable[[str], str]) -> Color:
    """The color that `Listing.to_csv` wrote as this cell."""
    is_number = re.fullmatch("-[1-9][0-9]*|'-[1-9][0-9]{15,}", cell)
    return int(cell.lstrip("'")) if is_number else color(unguard(cell))


def _from_first_version(cell: str) -> str:
    """A cell of a listing of version 1, in which only formulas were guarded."""
    return re.sub(r"^'(?='*\s*[=+\-@]|[\t\r])", "", cell)


def read_listing(text: str) -> tuple[list[Row], dict[str, Color]] | None:
    """The rows and colors of a file just as `Listing.to_csv` wrote it, where no spelling is an accident."""
    heading = _LISTING.match(text)
    if not heading:
        return None
    sides = heading[2].count("edge")
    if not sides:
        raise ValueError(
            'this listing has no columns "edge 1", "edge 2" and so on, so it is not of edge-colored tiles. '
            'Only those can be read, as from Colorings(boards.polygon(4), 3, on="edges").'
        )
    rows = list(split(text, heading[1], exact=True))
    tiles = [[row.at(column + 1) for column in range(sides)] for row in rows if row.cells != rows[0].cells]
    descriptions = [row.at(sides + 1) for row in rows if row.cells != rows[0].cells]
    cells = {cell for tile in tiles for cell in tile}
    if not all(map(str.strip, cells)):
        return None
    # The descriptions tell which version guarded the cells, and that no color has been edited since.
    for unguard in from_cell, _from_first_version:
        if [spell(map(unguard, tile)) for tile in tiles] == list(map(unguard, descriptions)):
            return rows, {cell: _listed_color(cell, unguard) for cell in cells}
    return None
