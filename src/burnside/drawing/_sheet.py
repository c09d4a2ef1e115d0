"""Everything that one call of `draw` shows: a grid of pictures, with a title and a key.

The pictures start at the size that is wanted, and shrink until the sheet fits its room.
Lengths are in points.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from burnside._support.checks import check_bool, check_int, check_list, warn
from burnside._support.display import tracked
from burnside.drawing._blocks import TYPE, Block, color_key, paragraph, stack
from burnside.drawing._grid import Grid
from burnside.drawing._ink import Ink, Label, Shape, placed, text_width
from burnside.drawing._items import Item, captions, check_cells, colors_for, gather
from burnside.drawing._options import Options
from burnside.drawing._palette import MUTED, fade
from burnside.drawing._paper import INCH, Size
from burnside.drawing._picture import picture
from burnside.drawing._polygons import TINY

WIDTH = 6.8 * INCH  # of the book's column of text
_SHRINK = 0.96  # from one size that is tried to the next
_SMALL = 4 * TYPE  # a picture no larger than this is lost beside a long label
_FINE = 2.2 * INCH  # a picture as large as this gets smoother curves
_FEW = 5  # pictures that look best in a single row
_TITLE = 8 / 7  # its size, as a share of that of the other text
_LARGER_TYPES = (13, 12)  # for a wide sheet, which a phone shrinks
_PHONE = 5 * INCH  # the widest sheet whose usual type a phone can show


class Sheet:
    """`box` is the room that there is, if that has been fixed. The other arguments are those of `draw`."""

    def __init__(
        self,
        things: object,
        options: Options = Options(),  # noqa: B008 (it is frozen)
        *,
        box: Size | None = None,
        margin: float = 6,
        note: str = "",
        title: object = None,
        labels: object = None,
        columns: object = None,
        size: object = None,
        faded: object = None,
        colors: object = None,
        legend: object = None,
        matches: object = None,
        digits: object = False,
    ) -> None:
        groups = gather(things)
        places = [item for _, some in groups for item in some]
        items = {index: item for index, item in enumerate(places) if item is not None}
        drawn = list(items.values())
        check_cells(drawn, math.prod(options.copies), options.rolled)
        wanted = _checked_size(size)
        columns = None if columns is None else check_int(columns, "columns", 1)
        texts, self._faded = captions(places, labels), _checked_faded(places, faded)

        self._colors = colors_for(drawn, colors, matches, digits)
        self._has_key = not self._colors.evident if legend is None else check_bool(legend, "legend")
        if legend and drawn and not self._colors.names:
            warn("legend has no effect, since nothing here has a color. Leave it out.")
        self._title = "" if title is None else str(title)
        self._note = note if places else "nothing to draw"
        self._margin = margin

        is_fine = len(places) <= 2 and (box is None or min(box) >= _FINE)
        if wanted:
            is_fine = wanted >= _FINE
        self.pictures = {
            index: picture(item, self._colors, options, is_fine)
            for index, item in tracked(items.items(), "pictures")
        }
        options.warn_of_idle(drawn)
        counts = [(heading, len(some)) for heading, some in groups]
        self._grid = Grid(counts, self.pictures, texts, self._faded, columns)

        self.widest = WIDTH
        if wanted and len(places) == 1:  # one picture may be a poster, with room for its marks
            self.widest = max(WIDTH, 1.25 * wanted)
        if wanted and wanted > self.widest and not box:
            warn(f"size={size} is in inches, and a sheet is at most 7 wide. Try size=1.5, or leave it out.")
            wanted = self.widest
        self.block = self._in_box(wanted, box) if box else self._on_its_own(wanted)

    def _on_its_own(self, wanted: float | None) -> Block:
        """The layout of a new figure, which may be as tall as it likes."""
        start = wanted or self._usual_size()
        size, block = self._largest_that_fits(start, start / 4, Size(self.widest, math.inf))
        if block.width <= _PHONE:
            return block
        for type_size in _LARGER_TYPES:  # but only if that takes no more width and no more lines
            larger = self._layout(size, self.widest - 2 * self._margin, type_size)
            if abs(larger.width - block.width) < TINY and len(larger.ink) == len(block.ink):
                return larger
        return block

    def _usual_size(self) -> float:
        """Many pictures are smaller than one. They may lose a third more, to make a wide sheet."""
        alone = INCH * max((picture.inches for picture in self.pictures.values()), default=1)
        size = alone * max(0.36, max(1, len(self._grid.labels)) ** -0.2)
        if self._grid.columns:
            return size
        count, width = self._grid.largest_group, self.widest - 2 * self._margin
        enough = count if count <= _FEW else math.ceil(math.sqrt(4 / 3 * count))
        return max(
            _sizes(size, 2 / 3 * size),
            key=lambda size: min(enough, self._grid.slots(size, width).most_in_a_row),
        )

    def _in_box(self, wanted: float | None, box: Size) -> Block:
        """A layout in the shape of `box`. If words crowd the pictures it is larger, so its type shrinks."""
        is_wordy = TYPE * max(map(text_width, self._grid.labels), default=0) > _SMALL
        least = min(wanted or _SMALL, _SMALL) if is_wordy else TYPE / 3
        while True:
            share = math.sqrt(math.prod(box) / max(1, len(self.pictures)))  # the side of each one's area
            start = wanted or min(max(box), 3 * share)
            size, block = self._largest_that_fits(max(start, least), least, box)
            if size >= least or not is_wordy:
                break
            box = Size(1.15 * box.width + 1, 1.15 * box.height + 1)
        room = Block(max(block.width, box.width), max(block.height, box.height))
        room.add(block, (room.width - block.width) / 2, (room.height - block.height) / 2)
        return room

    def _largest_that_fits(self, start: float, least: float, room: Size) -> tuple[float, Block]:
        """A size of picture and its layout. If none fits, the size is just below `least`."""
        for size in _sizes(start, _SHRINK * least):
            block = self._layout(size, room.width - 2 * self._margin)
            if block.width <= room.width + TINY and block.height <= room.height:
                break
        return size, block

    def _layout(self, size: float, width: float, type_size: float = TYPE) -> Block:
        grid = self._grid.block(size, width, type_size)
        # Under or over a narrow grid, text may be wider than the grid.
        parts = [paragraph(self._title, max(grid.width, min(width, 0.6 * WIDTH)), _TITLE * type_size), grid]
        if self._has_key:
            parts.append(color_key(self._colors, min(width, max(grid.width, 0.45 * WIDTH)), type_size))
        parts.append(paragraph(self._note, width, color=MUTED))
        content = stack(parts, 0.75 * TYPE)
        sheet = Block(content.width + 2 * self._margin, content.height + 2 * self._margin)
        sheet.add(content, self._margin, self._margin)
        return sheet

    @property
    def size(self) -> Size:
        return Size(self.block.width, self.block.height)

    def ink(self) -> Ink:
        """All the ink, from the back, on a page whose top left corner is (0, 0)."""
        ink = list(self.block.ink)
        for index, spot in self.block.spots.items():
            picture = self.pictures[index]
            size = spot.scale * self._grid.spans[picture.kind]
            thinning = min(1, 0.3 + size / 110)  # a small picture has finer lines
            for part in placed(picture.ink, *spot):
                if isinstance(part, Shape) and part.style.weight:
                    part = part.restyled(weight=thinning * part.style.weight)
                ink.append(_faded(part) if index in self._faded else part)
        return ink


def _sizes(size: float, least: float) -> Iterator[float]:
    while size >= least:
        yield size
        size *= _SHRINK


def _checked_size(inches: object) -> float | None:
    if inches is None:
        return None
    if isinstance(inches, bool) or not isinstance(inches, int | float | np.number) or not 0 < inches <= 100:
        raise ValueError(
            f"size must be a number of inches above 0 and at most 100, such as 1.5, not {inches!r}."
        )
    return INCH * float(inches)


def _checked_faded(items: Sequence[Item | None], faded: object) -> set[int]:
    if faded is None:
        return set()
    if callable(faded):
        return {index for index, item in enumerate(items) if item is not None and faded(item)}
    found = {check_int(index, "A position in faded") for index in check_list(faded, "faded", "[0, 3]")}
    if found and max(found) >= len(items):
        raise ValueError(f"faded has position {max(found)}, but the {len(items)} items are numbered from 0.")
    return found


def _faded(part: Shape | Label) -> Shape | Label:
    if isinstance(part, Label):
        return replace(part, color=MUTED)
    fill, stroke = part.style.fill, part.style.stroke
    return part.restyled(fill=fill and fade(fill), stroke=stroke and fade(stroke))
