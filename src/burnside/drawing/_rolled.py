"""Rolls the picture of a glued rectangle up into a cylinder or a Möbius band.

The flat picture is cut into small patches. Each is bent into space and shaded, and they are painted from the
back to the front: the painter's algorithm. The ink goes right through the band, as it must on a surface with
one side.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise, product

import numpy as np

from burnside._support.arrays import ComplexArray, FloatArray
from burnside.boards._map import Gluing
from burnside.drawing._camera import LIGHT, SHADOW, looking_from, unit
from burnside.drawing._ink import GROUND, Ink, Label, Shape, Style, flat, labels_in, placed, shapes_in
from burnside.drawing._laying import flattened
from burnside.drawing._palette import mix
from burnside.drawing._polygons import clipped, ribbon

_POINT = 0.009  # a point of line weight, where the loop has radius 1


@dataclass(frozen=True)
class _Band:
    """A rectangle about the origin, with its left and right borders glued, as a loop of radius 1."""

    width: float
    height: float
    is_twisted: bool

    @property
    def breadth(self) -> float:
        """How long the rectangle's height becomes. The cells stay square if there is room for that."""
        return min(math.tau * self.height / self.width, 1.0 if self.is_twisted else 3.0)

    def in_space(self, points: ComplexArray) -> FloatArray:
        """Where points of the rectangle go. Its middle faces the z axis. Shape: (points, 3)."""
        around = math.tau * points.real / self.width
        across = self.breadth * points.imag / self.height
        # Half a turn in one lap, most of it at the back, so that the front stands upright.
        lean = (around - np.sin(around)) / 2 if self.is_twisted else 0
        outward, up = across * np.sin(lean), across * np.cos(lean)
        return np.stack([(1 + outward) * np.sin(around), up, (1 + outward) * np.cos(around)], axis=-1)

    def normals(self, points: ComplexArray) -> FloatArray:
        here, right, above = (self.in_space(points + step) for step in (0, 1e-4, 1e-4j))
        return unit(np.cross(right - here, above - here))


def rolled_up(ink: Ink, box: tuple[complex, complex], gluing: Gluing) -> Ink:
    """The picture in space of ink that fills a rectangle, given by two opposite corners."""
    if not gluing[0] or gluing[1]:
        raise ValueError(
            "Only a cylinder or a Möbius band can be rolled up. For a grid, say which it is: "
            'glue=("straight", None) or glue=("twisted", None). For another surface, try repeat=2.'
        )
    ink, diagonal = placed(ink, 1, -(box[0] + box[1]) / 2), box[1] - box[0]
    band = _Band(abs(diagonal.real), abs(diagonal.imag), gluing[0] == "twisted")
    camera = looking_from((0, 42 if band.is_twisted else 22), np.eye(3))
    assert camera is not None
    return [*_painted_patches(shapes_in(ink), band, camera), *_seen_labels(labels_in(ink), band, camera)]


def _polygons(shapes: list[Shape], band: _Band) -> Iterator[tuple[ComplexArray, str, int]]:
    """Everything as filled polygons, each with its color and layer. A thin line becomes narrow rectangles."""
    stretch = complex(math.tau / band.width, band.breadth / band.height)
    for part in map(flattened, shapes):
        style = part.style
        for points in part.lines if style.fill else ():
            yield points, str(style.fill), style.layer
        for points in part.lines if style.stroke else ():
            if style.closed:
                points = np.append(points, points[0])
            for start, end in pairwise(points):
                if start == end:
                    continue
                step = complex((end - start).real * stretch.real, (end - start).imag * stretch.imag)
                normal = 0.5j * _POINT * style.weight * step / abs(step)
                normal = complex(normal.real / stretch.real, normal.imag / stretch.imag)
                yield (
                    ribbon(np.array([start, end]), np.array([normal, normal])),
                    str(style.stroke),
                    style.layer,
                )


def _painted_patches(shapes: list[Shape], band: _Band, camera: FloatArray) -> Iterator[Shape]:
    polygons, colors, layers = zip(*_polygons(shapes, band), strict=True)
    along, across = (120, 3) if band.is_twisted else (80, 1)  # into how many patches it is cut
    half = np.array([band.width / along, band.height / across]) / 2
    steps = product(range(1 - along, along, 2), range(1 - across, across, 2))
    middles = flat(np.array(list(steps)) * half)  # (patches,)
    normals = band.normals(middles) @ camera.T
    depths = band.in_space(middles) @ camera[2]

    # Patches overlap, or hairlines would part them. Each layer reaches past the edge of the one below.
    _, heights = np.unique(layers, return_inverse=True)
    overlaps = half[0] * (0.25 + 0.6 * np.sqrt(heights / max(1, heights.max())))
    reaches = half + overlaps[:, None] * (
        1,
        band.height / band.breadth * math.tau / band.width,
    )  # (polygons, 2)
    lows = np.array([(points.real.min(), points.imag.min()) for points in polygons]) - reaches
    highs = np.array([(points.real.max(), points.imag.max()) for points in polygons]) + reaches

    for patch in depths.argsort():
        middle, normal = middles[patch], normals[patch]
        lit = normal @ LIGHT
        if normal[2] < 0:  # we see its back
            lit = -lit
        darkness = min(0.2 * (1 - lit), 0.3)
        here = np.array([middle.real, middle.imag])
        pieces: dict[tuple[int, str], list[ComplexArray]] = {}
        for index in np.flatnonzero(((lows < here) & (here < highs)).all(axis=1)):
            points = polygons[index] - middle
            for way, reach in zip((1, -1, 1j, -1j), reaches[index].repeat(2), strict=True):
                points = clipped(points, reach - (points / way).real)
            if len(points):
                seen = flat(band.in_space(points + middle) @ camera.T)
                pieces.setdefault((layers[index], colors[index]), []).append(seen)
        for (_, color), lines in pieces.items():
            yield Shape.of(lines, Style(GROUND, mix(color, SHADOW, darkness)))


def _seen_labels(labels: list[Label], band: _Band, camera: FloatArray) -> Iterator[Label]:
    """The labels that face the reader, and that no nearer part of the band hides."""
    steps = np.linspace(-0.5, 0.5, 160)
    samples = band.in_space((band.width * steps[:, None] + 1j * band.height * steps[::2]).ravel()) @ camera.T
    scale = min(math.tau / band.width, band.breadth / band.height)
    for label in labels:
        at = np.array([label.at])
        (point,), (facing,) = band.in_space(at) @ camera.T, abs(band.normals(at) @ camera[2])
        in_line = abs(flat(samples) - flat(point)) < 0.04
        if facing > 0.4 and not (samples[in_line, 2] > point[2] + 0.2).any():
            yield replace(label, at=complex(flat(point)), size=label.size * scale * min(1, 0.2 + facing))
