"""Sets cutouts on pages, with their backs, cut marks and a footer. Lengths are in points."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from burnside._support import limits
from burnside._support.checks import check_limit
from burnside._support.display import tracked
from burnside.drawing._blocks import Block, Spot, color_key, flow, paragraph, stack
from burnside.drawing._colors import Colors
from burnside.drawing._cutouts import Cutout, Printable
from burnside.drawing._ink import LEFT, RIGHT, RIM, Ink, Label, line, merged, placed, text_width
from burnside.drawing._palette import INK, MUTED
from burnside.drawing._paper import MM, Size
from burnside.drawing._polygons import TINY

Layers = dict[str, dict[str, Ink]]  # the named groups of ink in each layer, from the back

_MARGIN, _GAP, _TYPE = 10 * MM, 6 * MM, 2.8 * MM
_LABEL = 1.6 * _TYPE  # the height that a label takes
_RULER = 50  # millimeters
_CUT_MARK = np.array([0.8, 2.8]) * MM  # from and to how far beyond a corner


class Face(NamedTuple):
    """The front or the back of a piece: its shape, and what is printed on it."""

    cutout: Cutout
    item: Printable

    def layers(self, name: str, colors: Colors, top_left: complex, has_cut: bool) -> Layers:
        shift = top_left - self.cutout.top_left
        layers = {"art": {f"tile-{name}": placed(self.cutout.art(self.item, colors), 1, shift)}}
        if self.cutout.is_net:
            layers["fold"] = {f"fold-{name}": placed(self.cutout.folds, 1, shift)}
        if has_cut:
            layers["cut"] = {f"cut-{name}": placed([self.cutout.cut], 1, shift)}
        return layers


class Part(NamedTuple):
    """A piece, with its number in the list and its label."""

    name: str
    faces: list[Face]  # the front, and the back if it has one
    label: str

    @property
    def cutout(self) -> Cutout:
        return self.faces[0].cutout


def flattened_layers(layers: Layers) -> Ink:
    return [part for groups in layers.values() for ink in groups.values() for part in ink]


class Pages:
    """Pieces go in rows, and rows down the page. A page of backs is the mirror image of its fronts."""

    def __init__(self, paper: Size, colors: Colors, credit: str, has_labels: bool) -> None:
        self.paper, self.colors = paper, colors
        self.below = _LABEL if has_labels else 0
        width = paper.width - 2 * _MARGIN
        key, credits = color_key(colors, width, _TYPE, LEFT), paragraph(credit, width, _TYPE, MUTED, LEFT)
        self.footer = stack([key, credits, _ruler()], _TYPE / 2, LEFT)
        # A very long key or credit shrinks, to leave most of the page for the tiles.
        self.footer_scale = min(1, width / self.footer.width, paper.height / 6 / self.footer.height)
        footer_height = self.footer_scale * self.footer.height
        self.room = Size(width, paper.height - 2 * _MARGIN - footer_height - _GAP / 2 - self.below)

    def filled_with(self, parts: Sequence[Part]) -> list[Layers]:
        slots = []
        for index, part in enumerate(parts):
            width, height = part.cutout.size
            slots.append(Block(width, height + self.below, spots={index: Spot(1, 0)}))
        sheets: list[Block] = []
        for row in flow(slots, self.room.width, _GAP):
            if sheets and sheets[-1].height + _GAP + row.height <= self.room.height + self.below + TINY:
                sheets[-1].add(row, 0, sheets[-1].height + _GAP)
            else:
                sheets.append(row)

        faces = (False, True)[: len(parts[0].faces)]
        total = len(sheets) * len(faces)
        hint = "Print a slice of them, or lower side_mm."
        check_limit(total, limits.PRINTED_PAGES, "These tiles would fill {} pages", hint)
        top_left = complex((self.paper.width - max(sheet.width for sheet in sheets)) / 2, -_MARGIN)
        pages: list[Layers] = []
        for sheet in tracked(sheets, "sheets"):
            places = [(parts[index], top_left + spot.shift) for index, spot in sheet.spots.items()]
            for is_back in faces:
                text = f"page {len(pages) + 1} of {total}"
                pages.append(
                    self._page(places, is_back, f"backs: flip on the long edge, {text}" if is_back else text)
                )
        return pages

    def _page(self, places: Sequence[tuple[Part, complex]], is_back: bool, text: str) -> Layers:
        page: Layers = {"art": {}, "fold": {}, "cut": {}}
        marks: Ink = []
        for part, corner in places:
            face, (width, height) = part.faces[is_back], part.cutout.size
            if is_back:
                corner = complex(self.paper.width - corner.real - width, corner.imag)
            # The two sides of a sheet never line up exactly, and the bleed is there to hide that.
            has_cut = not (is_back and face.cutout.bleed)
            for layer, groups in face.layers(part.name, self.colors, corner, has_cut).items():
                page[layer] |= groups
            if not face.cutout.is_net:
                marks += placed(_cut_marks(face.cutout), 1, corner - face.cutout.top_left)
            if part.label:
                at = corner + complex(width / 2, -height - 1.5 * _TYPE)
                marks.append(Label(part.label, at, min(_TYPE, width / max(1, text_width(part.label))), INK))

        bottom = -1j * (self.paper.height - _MARGIN)
        footer = placed(
            self.footer.ink, self.footer_scale, _MARGIN + bottom + 1j * self.footer_scale * self.footer.height
        )
        footer.append(Label(text, self.paper.width - _MARGIN + bottom + 0.5j * _TYPE, _TYPE, MUTED, RIGHT))
        page["notes"] = {"marks": merged(marks), "footer": footer}
        return {layer: groups for layer, groups in page.items() if groups}


def _ruler() -> Block:
    start = -1j * _TYPE
    ink: Ink = [line([start, start + _RULER * MM], RIM, INK, weight=0.5)]
    for tick in start + MM * np.arange(0, _RULER + 1, 10):
        ink.append(line([tick, tick + 2j * MM], RIM, INK, weight=0.5))
    text = f"{_RULER} mm when printed at 100%"
    at = start + (_RULER + 3) * MM + 0.5j * _TYPE
    return Block(at.real + _TYPE * text_width(text), _TYPE, [*ink, Label(text, at, _TYPE, MUTED, LEFT)])


def _cut_marks(piece: Cutout) -> Ink:
    """At each corner that sticks out, short lines that carry its two sides on, beyond any bleed."""
    ink: Ink = []
    for corners in piece.cut.lines:
        arriving = corners - np.roll(corners, 1)
        arriving /= abs(arriving)
        leaving = np.roll(arriving, -1)
        bends = np.angle(arriving / leaving)  # clockwise
        for corner in np.flatnonzero(bends > np.pi / 9):
            reach = _CUT_MARK + piece.bleed / np.sin(bends[corner])
            for heading in (arriving[corner], -leaving[corner]):
                ink.append(line(corners[corner] + heading * reach, RIM, INK, weight=0.4))
    return ink
