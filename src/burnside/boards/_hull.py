"""The faces of a convex solid, from its vertices and some triangles that cover its surface."""

from typing import NamedTuple

import numpy as np

from burnside._support.arrays import BoolArray, FloatArray, IntArray
from burnside.boards._board import Board
from burnside.boards._map import TOLERANCE

_REFITS = 3  # how often a face's plane is fitted anew to the vertices found on it


class Hull(NamedTuple):
    """A convex solid's vertices, and triangles of them that lie in its faces: at least one in each."""

    points: FloatArray  # (vertices, 3)
    triangles: IntArray  # (triangles, 3)
    normals: FloatArray  # (triangles, 3) outward, of length 1


def to_unit_ball(points: FloatArray) -> FloatArray:
    """The points, moved and scaled so that their mean is 0 and the farthest is 1 away."""
    centered = points - points.mean(axis=0)
    return centered / (np.linalg.norm(centered, axis=1).max() or 1)


def distances(points: FloatArray) -> FloatArray:
    """(points, points) The distance between each two points, and infinity from a point to itself."""
    table = np.linalg.norm(points[:, None] - points, axis=2)
    np.fill_diagonal(table, np.inf)
    return table


def equilateral_hull(points: FloatArray) -> Hull:
    """The hull of a solid around the origin whose edges are the shortest distances between its vertices."""
    lengths = distances(points)
    is_edge = lengths < lengths.min() * (1 + 1e-6)
    # Two edges from one vertex lie in a face if no vertex is beyond their plane.
    corner, one = np.nonzero(is_edge)
    pair, other = np.nonzero(is_edge[corner])
    triangles = np.column_stack([corner[pair], one[pair], other])[one[pair] < other]
    a, b, c = points[triangles.T]
    normals = np.cross(b - a, c - a)
    normals /= np.linalg.norm(normals, axis=1, keepdims=True)
    heights = (normals * a).sum(axis=1)
    normals *= np.where(heights < 0, -1, 1)[:, None]
    in_a_face = (normals @ points.T).max(axis=1) < abs(heights) + 1e-9
    return Hull(points, triangles[in_a_face], normals[in_a_face])


def solid(call: str, hull: Hull, tolerance: float = TOLERANCE) -> Board:
    """The board on a hull, every vertex of which must be a corner."""
    faces = _faces(hull, tolerance)
    starts = [vertex for face in faces for vertex in face]
    ends = [vertex for face in faces for vertex in face[1:] + face[:1]]
    strays = np.flatnonzero(np.bincount(starts, minlength=len(hull.points)) < 3)
    if len(strays):
        raise ValueError(
            f"Vertex {strays[0]}, at {tuple(hull.points[strays[0]].tolist())}, is not a corner of a convex "
            "solid: it lies inside the others' hull, or on one of its faces or edges. Remove it, or move it "
            "outward."
        )
    sides = {pair: side for side, pair in enumerate(zip(starts, ends, strict=True))}
    if len(sides) != len(starts) or any((end, start) not in sides for start, end in sides):
        raise ValueError(
            "Some faces are almost, but not quite, flat. Give the vertices to more digits, or try a "
            f"tolerance larger or smaller than {tolerance:.1g}."
        )
    glue = [sides[end, start] for start, end in sides]
    sizes = [len(face) for face in faces]
    return Board("solid", call, sizes, glue, starts, hull.points[starts], _tolerance=tolerance)


def _on_plane(points: FloatArray, triangle: IntArray, normal: FloatArray, tolerance: float) -> BoolArray:
    """(vertices,) Which points lie in a triangle's plane, once that is fitted to them by least squares."""
    on = abs((points - points[triangle[0]]) @ normal) <= tolerance
    for _ in range(_REFITS):
        on[triangle] = True
        if on.sum() == 3:
            break
        middle = points[on].mean(axis=0)
        normal = np.linalg.svd(points[on] - middle, full_matrices=False)[2][-1]
        before, on = on, on | (abs((points - middle) @ normal) <= tolerance)
        if (on == before).all():
            break
    return on


def _faces(hull: Hull, tolerance: float) -> list[list[int]]:
    """The hull's faces, each clockwise from outside, spiraling out from one with the fewest sides."""
    points = to_unit_ball(hull.points)
    a, b, c = points[hull.triangles.T]
    areas = np.linalg.norm(np.cross(b - a, c - a), axis=1)
    # Large triangles go first and take in the slivers, whose planes a rounded coordinate tilts too far.
    found: dict[tuple[int, ...], tuple[int, int]] = {}  # a face's vertices: its largest and its last triangle
    taken = np.zeros(len(areas), dtype=bool)
    for largest in np.argsort(-areas, kind="stable").tolist():
        if not taken[largest]:
            on = _on_plane(points, hull.triangles[largest], hull.normals[largest], tolerance)
            inside = np.flatnonzero(on[hull.triangles[:, 0]])
            inside = inside[on[hull.triangles[inside]].all(axis=1)]
            taken[inside] = True
            found[tuple(np.flatnonzero(on).tolist())] = (largest, inside[-1])

    facing = {face: hull.normals[last] for face, (_, last) in found.items()}
    pole = facing[min(found, key=lambda face: (len(face), face))]
    in_order = sorted(found, key=lambda face: (round(-facing[face] @ pole, 6), face))
    return [_clockwise(points, list(face), hull.normals[found[face][0]]) for face in in_order]


def _clockwise(points: FloatArray, face: list[int], normal: FloatArray) -> list[int]:
    """A face's vertices as they follow each other from its first, seen from outside."""
    spokes = points[face] - points[face].mean(axis=0)
    x, y, z = normal.tolist()
    quarter_turn = np.array([[0, z, -y], [-z, 0, x], [y, -x, 0]])  # clockwise about the normal
    angles = np.arctan2(spokes @ (quarter_turn @ spokes[0]), spokes @ spokes[0])
    return [face[place] for place in np.argsort((angles - angles[0]) % (2 * np.pi))]
