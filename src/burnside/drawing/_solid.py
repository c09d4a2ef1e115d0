"""A solid on the page, with flat faces or blown up into a sphere."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import product

import numpy as np

from burnside._support.arrays import ComplexArray, FloatArray
from burnside.boards import Board
from burnside.drawing._camera import LIGHT, SHADOW, body, unit
from burnside.drawing._ink import (
    CUE,
    RIM,
    SHADE,
    Ink,
    Label,
    Shape,
    Style,
    disc,
    flat,
    labels_in,
    shape,
    shapes_in,
)
from burnside.drawing._laying import flattened
from burnside.drawing._marks import Marking
from burnside.drawing._palette import INK, MUTED
from burnside.drawing._polygons import TINY, clipped, corner_weights
from burnside.drawing._solid_marks import SolidMarks
from burnside.drawing._surfaces import Surface

_MOST_SEEN_THROUGH = 14  # faces of a bare solid whose hidden edges are shown


class Solid(Surface):
    """A solid seen through `camera`.

    A fine one has smoother curves and shading, for a large picture. A bare one has nothing on its faces, and
    so may be seen through.
    """

    kind = "solid"
    span = 2.0

    def __init__(
        self, board: Board, camera: FloatArray, is_sphere: bool, is_fine: bool, is_bare: bool
    ) -> None:
        super().__init__(board)
        self.camera, self.is_sphere, self.is_fine, self.is_bare = camera, is_sphere, is_fine, is_bare
        self.body = body(board)
        self.faces = [face @ camera.T for face in self.body.faces]  # each (corners, 3)
        self.corners = np.concatenate(self.faces)  # (sides, 3)
        self.normals = self.body.normals @ camera.T  # (faces, 3)
        if is_sphere:
            self.is_front = np.maximum.reduceat(self.corners[:, 2], self.map.first) > TINY
        else:
            self.is_front = self.normals[:, 2] > TINY
        first_sides = self.corners[self.map.first + 1] - self.corners[self.map.first]
        self.side = min(1.0, float(np.median(np.linalg.norm(first_sides, axis=1))))
        self.bead = min(0.14 * math.sqrt(self.side), 0.4 * self.side)
        self.inches = 2.9 if len(self.faces) > 20 else 2.1

    def project(self, point: FloatArray) -> complex:
        return complex(flat(self.camera @ (point - self.body.middle) / self.body.radius))

    def cells(self) -> Sequence[int]:
        return np.flatnonzero(self.is_front).tolist()

    def aside(self, cell: int) -> complex:
        """Toward the side that is nearest the reader."""
        face = self.faces[cell]
        side = ((face + np.roll(face, -1, axis=0)) @ (0, -0.2, 1)).argmax()
        return 1j * np.exp(-1j * math.tau * side / len(face))

    def _seen(self, points: FloatArray, lengths: tuple[int, ...], style: Style) -> Shape:
        """The page's view of lines on the solid, which follow one another in `points` as in a `Shape`."""
        if not self.is_sphere:
            return Shape(flat(points), lengths, style)
        lines = [self._seen_line(line, style.closed) for line in np.split(points, np.cumsum(lengths)[:-1])]
        return Shape.of([line for line in lines if len(line)], style)

    def _seen_line(self, points: FloatArray, closed: bool) -> ComplexArray:
        """On a sphere, straight lines bulge, and end at the horizon."""
        if not self.is_sphere:
            return flat(points)
        points = clipped(points, points[:, 2], closed)
        if len(points) < 2:
            return np.zeros(0, dtype=complex)
        if closed:
            points = np.concatenate([points, points[:1]])
        lengths = np.linalg.norm(np.diff(unit(points), axis=0), axis=1)
        pieces = np.maximum(1, np.ceil(lengths / (0.045 if self.is_fine else 0.14)))
        knots = np.append(0, np.cumsum(pieces))
        steps = np.arange(knots[-1] if closed else knots[-1] + 1)
        return flat(unit(np.column_stack([np.interp(steps, knots, column) for column in points.T])))

    def lay(self, design: Ink, cells: Sequence[int]) -> Ink:
        sides = self.board.sides[cells[0]]
        faces = np.array([self.faces[cell] for cell in cells])  # (cells, sides, 3)
        ink: Ink = []
        for part in shapes_in(design):
            straight = flattened(part, self.side, self.is_fine)
            points = corner_weights(straight.points, sides) @ faces  # (cells, points, 3)
            ink.append(self._seen(points.reshape(-1, 3), straight.lengths * len(cells), straight.style))
        for label, cell in product(labels_in(design), cells):
            ink += self._lay_label(label, cell)
        return ink

    def _lay_label(self, label: Label, cell: int) -> Ink:
        """A label shrinks as the surface turns away, and goes before it is edge on."""
        face = self.faces[cell]
        point = corner_weights(np.array([label.at]), len(face))[0] @ face
        if self.is_sphere:
            point = unit(point)
        facing, least = (point[2], 0.36) if self.is_sphere else (self.normals[cell, 2], 0.2)
        if facing <= least:
            return []
        radius = np.linalg.norm(face - face.mean(axis=0), axis=1).mean()
        return [replace(label, at=complex(flat(point)), size=label.size * radius * min(1, 0.2 + facing))]

    def _edges(self, is_front: bool) -> Iterator[tuple[int, ComplexArray]]:
        """The edges that can be seen, or else the hidden ones."""
        arrays, sides = self.map, self.map.owners("edges")
        is_seen = self.is_front[arrays.cell[sides]] | self.is_front[arrays.cell[arrays.glue[sides]]]
        for edge in np.flatnonzero(is_seen == is_front).tolist():
            seen = self._seen_line(self.corners[[sides[edge], arrays.next[sides[edge]]]], False)
            if len(seen) and abs(seen[0] - seen[-1]) > TINY:
                yield edge, seen

    def places(self, on: str) -> Iterator[tuple[int, ComplexArray]]:
        if on == "edges":
            yield from self._edges(True)
            return
        if self.is_sphere:
            points, is_seen = flat(unit(self.corners)), self.corners[:, 2] > 0
        else:
            points, is_seen = flat(self.corners), self.is_front[self.map.cell]
        yield from dict(zip(self.map.vertex[is_seen].tolist(), points[is_seen, None], strict=True)).items()

    def finish(self, has_paths: bool, has_patches: bool) -> Ink:
        if self.is_sphere:
            weight, alpha = 0.8 if self.is_fine else 0.5, 0.5 if has_paths else 0.8
            seam = Style(RIM, None, INK, weight=weight, alpha=alpha, closed=False)
            seams = Shape.of([points for _, points in self._edges(True)], seam)
            return [seams, disc(0, 1, RIM, None, INK, weight=1), *_sphere_shading(self.is_fine)]
        ink: Ink = []
        for cell in self.cells():
            darkness = min(round(0.19 * abs(1 - self.normals[cell] @ LIGHT), 3), 0.24)
            ink.append(shape(flat(self.faces[cell]), SHADE, SHADOW, alpha=darkness))
            ink.append(shape(flat(self.faces[cell]), RIM, None, INK, weight=1))
        if self.is_bare and len(self.faces) <= _MOST_SEEN_THROUGH:
            hidden = [points for _, points in self._edges(False)]
            ink.append(Shape.of(hidden, Style(CUE, None, MUTED, weight=0.6, alpha=0.4, closed=False)))
        return ink

    def marks(self, marking: Marking, center_share: float) -> Ink:
        return SolidMarks(self.body, self.camera, self.is_sphere, self.is_bare).ink(marking)


@cache
def _sphere_shading(is_fine: bool) -> Ink:
    """Thin veils of shadow, each with a round hole. The holes close in on the brightest point."""
    veils = 34 if is_fine else 17  # so that each is a whole number of 255ths
    rim = disc(0, 1, SHADE).points
    ink: Ink = []
    for veil in range(veils):
        radius = 1.3 * ((veil + 0.5) / veils) ** 0.36
        middle = complex(flat(LIGHT)) * (0.55 - 0.25 * radius)
        apart = abs(middle)
        style = Style(SHADE + veil, "#000000", alpha=0.4 / veils, curved=True)
        if radius + apart <= 1:
            ink.append(Shape.of([rim, (middle + radius * rim)[::-1]], style))
        elif radius - apart < 1:  # the hole breaks through the rim, and leaves a crescent
            away = -middle / apart
            outer = np.arccos((radius**2 - 1 - apart**2) / (2 * apart))  # the law of cosines
            inner = np.angle(np.exp(1j * outer) + apart)
            crescent = np.append(away * _arc(outer), (middle + away * radius * _arc(inner))[-2::-1])
            ink.append(Shape.of([crescent], style))
    return ink


def _arc(half: float) -> ComplexArray:
    """The unit circle from angle -half to half, as three cubics."""
    knots = np.exp(1j * np.linspace(-half, half, 4))
    handle = 4j / 3 * np.tan(half / 6)
    cubics = np.column_stack([knots[:-1], knots[:-1] * (1 + handle), knots[1:] * (1 - handle)])
    return np.append(cubics, knots[-1])
