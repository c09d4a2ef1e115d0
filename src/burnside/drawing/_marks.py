"""The marks of symmetry, which look the same on every board."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from burnside._support.arrays import ComplexArray
from burnside.boards import Symmetry
from burnside.drawing._curves import outline
from burnside.drawing._ink import MARK, TEXT, Ink, Shape, Style, line, shape
from burnside.drawing._palette import INK, PAPER, WHITE
from burnside.drawing._polygons import along, length, regular

_DASH = 0.62  # how much of each step of a dashed line is inked


class Marking(NamedTuple):
    """What to mark on one item."""

    symmetries: Sequence[Symmetry]
    is_moving: bool = False  # there is one symmetry, and an arrow shows how it moves the cells
    every_axis: bool = False  # on a solid: every axis, and not just one of each kind
    only: str | None = None  # "rotations" or "mirrors": on a one-sided board, one symmetry can be both


def center(at: complex, order: int, radius: float) -> Ink:
    """A center of rotation or the tip of an axis: a polygon with `order` sides, or a lens."""
    corners: ComplexArray
    if order == 2:
        corners = 1j * outline(2)
    elif order % 2:
        corners = 1j * regular(order)
    else:
        corners = outline(order)
    if order < 4:  # a lens or a triangle looks small for its radius
        radius *= 1.15
    points = at + radius * corners
    return [
        shape(points, MARK + 8, PAPER, PAPER, weight=2.6),
        shape(points, MARK + 9, WHITE, INK, weight=1.1),
    ]


def dashes(points: ComplexArray, step: float, style: Style) -> Shape:
    """A dashed line that starts and ends with a dash."""
    count = max(1, round(length(points) / step))
    one_dash = np.linspace(0, _DASH, min(3, len(points)))
    fractions = (np.arange(count)[:, None] + one_dash) / (count - 1 + _DASH)
    return Shape.of(along(points, fractions), style.but(closed=False))


def mirror(points: ComplexArray, step: float) -> Ink:
    """A mirror line: dashed, on a pale strip so that it shows on any color."""
    return [
        line(points, MARK, PAPER, weight=2.2, alpha=0.8),
        dashes(points, step, Style(MARK + 1, None, INK, weight=1.1)),
    ]


def _head(tip: complex, heading: complex, size: float) -> ComplexArray:
    return tip + size * heading / abs(heading) * np.array([0, -1 + 0.45j, -0.78, -1 - 0.45j])


def arrow(points: ComplexArray, size: float) -> Ink:
    """An arrow along a line, with a head of length `size`."""
    shaft_share = max(0.1, 1 - 0.7 * size / length(points))
    shaft = along(points, np.linspace(0, shaft_share, len(points)))
    head = _head(points[-1], points[-1] - shaft[-1], size)
    return [
        line(shaft, TEXT + 1, PAPER, weight=2.8),
        shape(head, TEXT + 1, PAPER, PAPER, weight=1.4),
        line(shaft, TEXT + 2, INK, weight=1.3),
        shape(head, TEXT + 2, INK),
    ]


def gluing_arrow(start: complex, end: complex, heads: int, size: float) -> Ink:
    """A line with arrowheads at its middle. Borders with like heads are joined, head to head."""
    heading = (end - start) / abs(end - start)
    ink: Ink = [line([start, end], MARK, INK, weight=1.1)]
    for head in range(heads):
        tip = (start + end) / 2 + heading * size * 1.3 * (head + 1 - heads / 2)
        ink.append(shape(_head(tip, heading, 1.5 * size), MARK, INK))
    return ink
