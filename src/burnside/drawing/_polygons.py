"""Plane geometry of polygons and broken lines, with points as complex numbers."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from burnside._support.arrays import BoolArray, ComplexArray, FloatArray

TINY = 1e-6  # lengths that differ by less are equal


def regular(sides: int) -> ComplexArray:
    """The corners of a regular polygon of radius 1, the first on the x axis."""
    return np.exp(2j * np.pi * np.arange(sides) / sides)


def point_key(point: complex) -> complex:
    """The same key for points that differ only by rounding. The offset keeps round numbers off the ties."""
    return complex(round(point.real * 1e4 + 0.318), round(point.imag * 1e4 + 0.318))


def point_keys(points: ComplexArray) -> ComplexArray:
    """The `point_key` of each."""
    return (points * 1e4 + (0.318 + 0.318j)).round()


def length(points: ComplexArray) -> float:
    return float(abs(np.diff(points)).sum())


def along(points: ComplexArray, fractions: ArrayLike) -> ComplexArray:
    """The points at these fractions of a line's length."""
    lengths = np.append(0, np.cumsum(abs(np.diff(points))))
    return np.interp(np.asarray(fractions) * lengths[-1], lengths, points)


def ribbon(points: ComplexArray, normals: ComplexArray) -> ComplexArray:
    """The outline of a band that reaches `normals` to either side of a line."""
    return np.concatenate([points + normals, (points - normals)[::-1]])


def sides_of(corners: ComplexArray) -> ComplexArray:
    """A polygon's sides, as rows of (start, end)."""
    return np.column_stack([corners, np.append(corners[1:], corners[0])])


def distances(points: ComplexArray, sides: ComplexArray) -> FloatArray:
    """How far each point is from each side. Shape: (points, sides)."""
    start, step = sides[:, 0], sides[:, 1] - sides[:, 0]
    offset = points[:, None] - start
    return abs(offset - step * np.clip((offset / step).real, 0, 1))


def clipped(points: np.ndarray, heights: FloatArray, closed: bool = True) -> np.ndarray:
    """The part of a polygon, or of one straight line, where a linear function is positive.

    `heights` is its value at each of the points, which may be in the plane or in space. This is one step of
    Sutherland and Hodgman's algorithm ("Reentrant polygon clipping", 1974).
    """
    inside = heights > 0
    if inside.all() or not inside.any():
        return points[inside]
    after = (np.arange(len(points)) + 1) % len(points)
    crosses = inside != inside[after]
    crosses[-1] &= closed
    share = heights / np.where(crosses, heights - heights[after], 1)
    crossings = points + (share * (points[after] - points).T).T
    return np.stack([points, crossings], axis=1)[np.column_stack([inside, crosses])]


def runs(points: ComplexArray, keep: BoolArray) -> list[ComplexArray]:
    """The unbroken stretches of a loop that are kept."""
    start = int(keep.argmin())
    points, keep = np.roll(points, -start), np.roll(keep, -start)
    cuts = np.flatnonzero(np.diff(keep)) + 1
    stretches = zip(np.split(points, cuts), np.split(keep, cuts), strict=True)
    return [stretch for stretch, kept in stretches if kept[0] and len(stretch) > 1]


def loops(lines: Iterable[ComplexArray]) -> list[ComplexArray]:
    """The closed outlines that some lines make, when each is followed by one that starts at its end."""
    starting: dict[complex, list[ComplexArray]] = {}
    for points in lines:
        starting.setdefault(point_key(points[0]), []).append(points)
    found = []
    for waiting in starting.values():
        loop, following = [], waiting
        while following:
            points = following.pop()
            loop.append(points[:-1])
            following = starting.get(point_key(points[-1]), [])
        if loop:
            found.append(np.concatenate(loop))
    return found


def grown(corners: ComplexArray, by: float) -> ComplexArray:
    """A clockwise polygon with each side moved outward by a distance."""
    steps = np.roll(corners, -1) - corners
    after = 1j * steps / abs(steps)  # the outward normal of the side that starts at each corner
    before = np.roll(after, 1)
    return corners + by * 2 / (before + after).conj()


def overlap(first: ComplexArray, second: ComplexArray) -> bool:
    """Whether two convex, clockwise polygons share any area: no side of either has the other outside it."""
    for polygon, other in ((first, second), (second, first)):
        steps = np.append(polygon[1:], polygon[0]) - polygon
        outside = ((other[:, None] - polygon) / steps).imag > -TINY  # (corners of other, sides of polygon)
        if outside.all(axis=0).any():
            return False
    return True


def corner_weights(points: ComplexArray, sides: int) -> FloatArray:
    """Each point of a tile as a smooth blend of its corners, so that a design fits any convex face.

    These are Wachspress coordinates. Shape: (points, sides).
    """
    # Each side's distance from each point. Side 0 is on top.
    gaps = np.cos(np.pi / sides) - (points[:, None] * regular(sides)).imag
    gaps = np.maximum(gaps, 1e-9)
    weights = 1 / (gaps * gaps[:, np.arange(sides) - 1])
    return weights / weights.sum(axis=1, keepdims=True)


def label_point(corners: ComplexArray) -> tuple[complex, float]:
    """A point well inside a polygon, its centroid if that will do, and its distance from the outline."""
    return _label_point(tuple(corners.round(9).tolist()))


@lru_cache(maxsize=4096)
def _label_point(corners: tuple[complex, ...]) -> tuple[complex, float]:
    sides = sides_of(np.array(corners))
    sides = sides[abs(sides[:, 0] - sides[:, 1]) > 1e-9]
    start, end = sides.T
    twice_area = (start.conj() * end).imag  # of the triangle from the origin to each side
    centroid = ((start + end) * twice_area).sum() / (3 * twice_area.sum())

    # The other candidates are halfway between points of the outline, so that they turn with the polygon.
    on_outline = np.concatenate([start, (start + end) / 2])[:: len(start) // 12 + 1]
    candidates = np.append(centroid, (on_outline[:, None] + on_outline) / 2)
    winding = np.angle((end - candidates[:, None]) * (start - candidates[:, None]).conj()).sum(axis=1)
    room = distances(candidates, sides).min(axis=1) * (abs(winding) > np.pi)

    best = 0
    if room[0] < 0.7 * room.max():
        best = int((room - 0.01 * abs(candidates - centroid)).argmax())  # of equals, the most central
    return complex(candidates[best]), float(room[best])
