"""Lays a tile's design in a cell of any shape."""

import numpy as np

from burnside._support.arrays import ComplexArray
from burnside.drawing._curves import evaluate, outline
from burnside.drawing._ink import Ink, Label, Shape, Style, copied, labels_in, shapes_in
from burnside.drawing._polygons import corner_weights, ribbon

_NEARLY_REGULAR = 1e-3  # how far a corner may be from a regular polygon's, as a share of its radius


def flattened(part: Shape, scale: float = 1, is_fine: bool = True) -> Shape:
    """A shape with straight sides only, which can be bent. A wide stroke becomes the outline of its band.

    A curve gets more points the more it bends, and the longer it will be at this `scale`.
    """
    if not part.style.curved:
        return part
    lines = []
    for curve in part.lines:
        steps = np.diff(curve)
        bend = abs(np.angle(steps[1:] * steps[:-1].conj())).sum()
        count = int(2.6 * bend + 5 * abs(steps).sum() * scale) + 2
        points, velocities = evaluate(curve, np.linspace(0, 1, 3 * count if is_fine else count))
        if part.style.width:
            points = ribbon(points, 0.5j * part.style.width * velocities / abs(velocities))
        lines.append(points)
    if part.style.width:
        return Shape.of(lines, Style(part.style.layer, fill=part.style.stroke))
    return Shape.of(lines, part.style.but(curved=False))


def laid(design: Ink, cells: ComplexArray) -> Ink:
    """A design in each of some convex cells, side 0 on side 0. `cells` has a row of corners for each."""
    regular = outline(cells.shape[1])
    centers = cells.mean(axis=1, keepdims=True)
    scales = (cells[:, :1] - centers) / regular[0]
    radius = abs(scales[0, 0])
    if abs((cells - centers) * abs(scales) / scales - radius * regular).max() > _NEARLY_REGULAR * radius:
        return [part for corners in cells for part in _warped(design, corners)]
    return copied(design, scales, centers)


def _warped(design: Ink, corners: ComplexArray) -> Ink:
    sides = len(corners)
    ink: Ink = []
    for part in map(flattened, shapes_in(design)):
        ink.append(Shape(corner_weights(part.points, sides) @ corners, part.lengths, part.style))
    radius = abs(corners - corners.mean()).min()
    for label in labels_in(design):
        (at,) = corner_weights(np.array([label.at]), sides) @ corners
        ink.append(Label(label.text, at, label.size * radius, label.color))
    return ink
