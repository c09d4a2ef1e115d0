"""Sets pictures in a grid, with their labels and headings. Lengths are in points.

There is one rule. Every item gets a slot of the same width, that of the widest picture or label. Unless the
reader gives the number of columns, the slots fill as few rows as they can, and the rows are as even as they
can be.
"""

import math
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from burnside.drawing._blocks import TYPE, Block, Spot, flow, paragraph, stack
from burnside.drawing._ink import GROUND, LEFT, bounds, line
from burnside.drawing._palette import INK, MUTED, PAPER, mix
from burnside.drawing._picture import Picture
from burnside.drawing._polygons import TINY

_SHORT_LABEL = 7 * TYPE  # a label no wider than this is worth a wider slot to keep on one line
_SHORT_HEADING = 14 * TYPE  # and so is a heading


class _Reach(NamedTuple):
    """How far a picture's ink reaches from its center, as a share of the size of the pictures."""

    sideways: float
    up: float
    down: float


class _Slots(NamedTuple):
    """The slots for one size of picture."""

    size: float
    width: float
    gap: float
    labels: list[Block]
    most_in_a_row: int


@dataclass
class Grid:
    """Items are numbered in one run through the groups. One that has no picture is a gap."""

    groups: Sequence[tuple[str | None, int]]  # each heading, and how many items it has
    pictures: Mapping[int, Picture]
    labels: Sequence[str]
    faded: Container[int]
    columns: int | None

    @cached_property
    def largest_group(self) -> int:
        return max([1, *(count for _, count in self.groups)])

    @cached_property
    def spans(self) -> dict[str, float]:
        """For each kind of picture, the length in its own units that is drawn at the full size."""
        spans: dict[str, float] = {}
        for picture in self.pictures.values():
            spans[picture.kind] = max(spans.get(picture.kind, 0), picture.span)
        return spans

    @cached_property
    def _reaches(self) -> dict[int, _Reach]:
        reaches = {}
        for index, picture in self.pictures.items():
            low, high = (
                (corner - picture.center) / self.spans[picture.kind] for corner in bounds(picture.ink)
            )
            reaches[index] = _Reach(max(-low.real, high.real), high.imag, -low.imag)
        return reaches

    def slots(self, size: float, width: float, type_size: float = TYPE) -> _Slots:
        gap = min(1.5 * TYPE, 0.3 * TYPE + size / 9)
        if "ring" in self.spans:  # or the beads of two rings mingle
            gap *= 1.8
        picture = 2 * size * max((reach.sideways for reach in self._reaches.values()), default=0.5)

        # A label may use its column's share of the width, but not reach far beyond its picture.
        column = (width + gap) / min(self.largest_group, self.columns or self.largest_group) - gap
        if not self.columns:
            column = max(column, _SHORT_LABEL)
        room = max(picture, min(column, 2 * picture + _SHORT_LABEL / 2))
        labels = [
            paragraph(text, room, type_size, MUTED if index in self.faded else INK)
            for index, text in enumerate(self.labels)
        ]
        slot = max([picture, *(label.width for label in labels)])
        return _Slots(size, slot, gap, labels, max(1, int((width + gap) / (slot + gap) + TINY)))

    def block(self, size: float, width: float, type_size: float) -> Block:
        """The grid with pictures of this size. It is wider than `width` only if it must be."""
        slots = self.slots(size, width, type_size)
        columns = self.columns or slots.most_in_a_row
        if not self.columns and len(self.groups) == 1:
            rows = math.ceil(self.largest_group / columns)
            columns = math.ceil(self.largest_group / rows)

        groups, start = [], 0
        for heading, count in self.groups:
            items = range(start, start + count)
            start += count
            lines = [self._row(items[first : first + columns], slots) for first in range(0, count, columns)]
            body = stack(lines, slots.gap, LEFT)
            groups.append(body if heading is None else _under_heading(heading, body, width, type_size))

        # Small groups share a row, which is no longer than a full one.
        if self.columns and self.largest_group >= columns:
            width = min(width, columns * (slots.width + slots.gap) - slots.gap)
        return stack(flow(groups, width, slots.gap + TYPE), slots.gap + 0.6 * TYPE, LEFT)

    def _row(self, items: range, slots: _Slots) -> Block:
        reaches = [self._reaches[index] for index in items if index in self.pictures]
        up = slots.size * max((reach.up for reach in reaches), default=0)
        down = slots.size * max((reach.down for reach in reaches), default=0)
        row = Block(len(items) * (slots.width + slots.gap) - slots.gap, up + down)
        for column, index in enumerate(items):
            middle = column * (slots.width + slots.gap) + slots.width / 2
            if index in self.pictures:
                picture = self.pictures[index]
                scale = slots.size / self.spans[picture.kind]
                row.spots[index] = Spot(scale, complex(middle, -up) - scale * picture.center)
            label = slots.labels[index]
            if label.height:
                row.add(label, middle - label.width / 2, up + down + 0.3 * TYPE)
        return row


def _under_heading(heading: str, body: Block, width: float, type_size: float) -> Block:
    head = paragraph(heading, min(width, max(body.width, _SHORT_HEADING)), type_size, align=LEFT, bold=True)
    start = -1j * (head.height + 0.2 * TYPE)
    rule = [start, start + max(body.width, head.width)]
    head.ink.append(line(rule, GROUND, mix(PAPER, MUTED, 0.45), weight=0.6))
    return stack([head, body], 0.75 * TYPE, LEFT)
