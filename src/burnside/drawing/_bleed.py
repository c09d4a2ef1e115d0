"""Bleed: a design carried on past the cut, so that a tile that is cut a little off has no white edge."""

import numpy as np

from burnside._support.arrays import ComplexArray
from burnside.drawing._ink import CUE, Ink, Shape, shape, shapes_in
from burnside.drawing._laying import flattened
from burnside.drawing._polygons import distances, grown, sides_of

_ON_RIM = 0.01  # a point that is nearer than this, in points, lies on the rim


def with_bleed(ink: Ink, outlines: list[ComplexArray], bleed: float) -> Ink:
    """A design that fills these clockwise outlines, reaching `bleed` beyond them."""
    rim = np.concatenate([sides_of(points) for points in outlines])  # (sides, 2)
    miters = np.concatenate([sides_of(grown(points, bleed)) for points in outlines])
    return _without_rim(ink, rim) + _carried_on(ink, rim, miters, bleed)


def _without_rim(ink: Ink, rim: ComplexArray) -> Ink:
    """The design without its lines along the rim, which would show on a tile that is cut a little off."""
    kept: Ink = []
    for part in ink:
        if isinstance(part, Shape) and part.style.weight:
            sides = np.concatenate([sides_of(points) for points in part.lines])
            inner = sides[distances(sides.mean(axis=1), rim).min(axis=1) > _ON_RIM]
            if part.style.fill:
                kept.append(part.restyled(stroke=None, weight=0))
            kept.append(Shape.of(inner, part.style.but(fill=None, closed=False)))
        else:
            kept.append(part)
    return kept


def _carried_on(ink: Ink, rim: ComplexArray, miters: ComplexArray, bleed: float) -> Ink:
    """Whatever reaches the rim, carried straight on outward, and on to the mitered corners."""
    outward = 1j * bleed * np.diff(rim).ravel() / abs(np.diff(rim).ravel())
    found: Ink = []
    for part in (flattened(part) for part in shapes_in(ink) if part.style.layer < CUE):
        if not part.style.fill:
            continue
        for points in part.lines:
            is_on = distances(points, rim) < _ON_RIM  # (points, sides of the rim)
            for first, side in np.argwhere(is_on & np.roll(is_on, -1, axis=0)):
                ends = points[[first, (first + 1) % len(points)]]
                is_reversed = ((ends[1] - ends[0]) / (rim[side, 1] - rim[side, 0])).real < 0
                if is_reversed:
                    ends = ends[::-1]
                beyond = np.where(abs(ends - rim[side]) < _ON_RIM, miters[side], ends + outward[side])
                strip = np.array([ends[0], *beyond, ends[1]])
                # It runs the same way round as the shape, so that the two make one area with no hairline.
                found.append(shape(strip[::-1] if is_reversed else strip, part.style.layer, part.style.fill))
    return found
