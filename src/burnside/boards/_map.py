"""A board as plain arrays: a combinatorial map, and where its corners lie.

The sides of all cells are numbered in one run, cell by cell and clockwise in each. Two tables then say
everything about how the board hangs together: `next` goes around a cell, and `glue` crosses an edge.
A side is what the literature calls a dart: see G. Damiand, "Combinatorial Maps", in the CGAL User Manual.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

import numpy as np
from numpy.typing import ArrayLike

from burnside._support.arrays import BoolArray, ComplexArray, FloatArray, IntArray

PLACES = ("faces", "edges", "vertices")
TOLERANCE = 1e-5  # how far a solid's corner may be from its exact place, as a fraction of the radius

# How a rectangle's borders are glued: (left to right, top to bottom), each "straight", "twisted" or None.
Gluing = tuple[str | None, str | None]
GLUINGS: dict[str, Gluing] = {
    "cylinder": ("straight", None),
    "torus": ("straight", "straight"),
    "mobius": ("twisted", None),
    "klein": ("twisted", "straight"),
    "projective": ("twisted", "twisted"),
}


def corners(sides: int) -> FloatArray:
    """The corners of a regular polygon of radius 1, clockwise from the left end of its top side."""
    angles = np.pi / 2 - (2 * np.arange(sides) - 1) * np.pi / sides
    return np.column_stack([np.cos(angles), np.sin(angles)])


def indices(values: ArrayLike) -> IntArray:
    """`values` as an array that can index another."""
    return np.asarray(values, dtype=np.intp)


@dataclass(frozen=True, eq=False)
class CombinatorialMap:
    """Polygons and a gluing of their sides. Read its arrays, and never write to them."""

    sizes: IntArray  # (cells,) how many sides each cell has
    glue: IntArray  # (sides,) the side that each side touches, or -1 on the border
    vertex: IntArray  # (sides,) the vertex where each side starts
    points: FloatArray  # (sides, 2 or 3) where each side starts, with a glued board lying unrolled
    gluing: Gluing = (None, None)
    is_solid: bool = False  # only rigid motions count as its symmetries
    has_beads: bool = False  # a ring: its cells are drawn as beads, and hold no tiles
    shifts_only: bool = False
    tolerance: float = TOLERANCE

    # What sort of board it is

    @property
    def is_round(self) -> bool:
        """Whether it is a ring or a lone polygon, of radius 1 about the origin."""
        return self.has_beads or self.is_polygon

    @cached_property
    def is_polygon(self) -> bool:
        """Whether it is `polygon(n)`: the outline of one tile."""
        if len(self.sizes) > 1 or self.points.shape[1] > 2 or self.has_beads or self.glue.max() >= 0:
            return False
        return bool(abs(self.points - corners(len(self.glue))).max() < 1e-6)

    @property
    def is_one_sided(self) -> bool:
        """Whether a tile can come back mirrored from a trip around the board."""
        return "twisted" in self.gluing

    @property
    def spokes(self) -> int:
        """How many beads a ring has, or how many sides a polygon."""
        return len(self.sizes) if self.has_beads else int(self.sizes[0])

    # Sides

    @cached_property
    def first(self) -> IntArray:
        """(cells,) Each cell's side 0."""
        return np.cumsum(self.sizes) - self.sizes

    @cached_property
    def cell(self) -> IntArray:
        """(sides,) Each side's cell."""
        return np.repeat(np.arange(len(self.sizes), dtype=np.intp), self.sizes)

    @cached_property
    def local(self) -> IntArray:
        """(sides,) Each side's number within its cell."""
        return np.arange(len(self.glue), dtype=np.intp) - self.first[self.cell]

    @cached_property
    def next(self) -> IntArray:
        """(sides,) The next side clockwise in the same cell."""
        return self.first[self.cell] + (self.local + 1) % self.sizes[self.cell]

    @cached_property
    def edge(self) -> IntArray:
        """(sides,) Each side's edge. Two sides that touch are one edge."""
        sides = np.arange(len(self.glue), dtype=np.intp)
        lower = np.where(self.glue < 0, sides, np.minimum(sides, self.glue))
        return np.unique(lower, return_inverse=True)[1]

    @cached_property
    def on_seam(self) -> BoolArray:
        """(sides,) Whether a side is glued to one that lies elsewhere, across the unrolled board."""
        starts, ends = self.plane_points, self.plane_points[self.next]
        middles = (starts + ends) / 2
        return (self.glue >= 0) & (abs(middles - middles[self.glue]) > abs(ends - starts) / 2)

    @cached_property
    def twisted(self) -> BoolArray:
        """(sides,) Whether a side is glued start to start. Other sides are glued start to end."""
        left_right, top_bottom = (way == "twisted" for way in self.gluing)
        is_upright = self.local % 2 == 1
        return self.on_seam & np.where(is_upright, left_right, top_bottom)

    def onward(self, sides: IntArray, steps: IntArray) -> IntArray:
        """The sides that lie `steps` further clockwise in their cells, for less than a lap either way."""
        laps, middle = self._laps
        return laps.take(middle.take(sides) + steps, mode="clip")

    @cached_property
    def _laps(self) -> tuple[IntArray, IntArray]:
        """Each cell's sides three times over, and each side's place in its middle lap: faster than `%`."""
        cells = np.repeat(self.cell, 3)
        first, sizes = self.first[cells], self.sizes[cells]
        laps = first + (np.arange(len(cells), dtype=np.intp) - 3 * first) % sizes
        return laps, (3 * self.first + self.sizes)[self.cell] + self.local

    @cached_property
    def waves(self) -> list[IntArray]:
        """The sides to cross, wave by wave, to reach every cell from cell 0: a breadth-first search."""
        first, sizes = self.first.tolist(), self.sizes.tolist()
        beyond = np.where(self.glue < 0, 0, self.cell[self.glue]).tolist()  # the rim leads to no new cell
        reached, wave = {0}, [0]
        waves: list[IntArray] = []
        while True:
            crossed = []
            for here in wave:
                for side in range(first[here], first[here] + sizes[here]):
                    if beyond[side] not in reached:
                        reached.add(beyond[side])
                        crossed.append(side)
            if not crossed:
                return waves
            waves.append(indices(crossed))
            wave = [beyond[side] for side in crossed]

    # Faces, edges and vertices

    def places(self, on: str) -> IntArray:
        """(sides,) The face, edge or vertex that each side stands for. This checks `on`."""
        if not isinstance(on, str) or on not in PLACES:
            raise ValueError(
                f'on must be "faces", "edges" or "vertices", not {on!r}. '
                'For the sides of a tile use "edges", and for its corners "vertices".'
            )
        if on == "faces":
            return self.cell
        if self.has_beads:
            raise ValueError(f"A ring has only beads. Leave out on={on!r}, or use boards.polygon(n).")
        return self.edge if on == "edges" else self.vertex

    def owners(self, on: str) -> IntArray:
        """(places,) The first side that stands for each face, edge or vertex."""
        places = self.places(on)
        if on not in self._owners:
            self._owners[on] = np.unique(places, return_index=True)[1]
        return self._owners[on]

    @cached_property
    def _owners(self) -> dict[str, IntArray]:
        return {}

    @cached_property
    def edge_ends(self) -> IntArray:
        """(edges, 2) The two vertices of each edge."""
        sides = np.unique(self.edge, return_index=True)[1]
        return np.column_stack([self.vertex[sides], self.vertex[self.next[sides]]])

    def touching(self, on: str) -> IntArray:
        """(pairs, 2) Neighbors: faces that share an edge, edges that share a vertex, or an edge's ends."""
        if on == "faces":
            sides = np.flatnonzero(self.glue >= 0)
            return np.column_stack([self.cell[sides], self.cell[self.glue[sides]]])
        if on == "vertices":
            return self.edge_ends
        meeting: list[list[int]] = [[] for _ in self.vertex_points]
        for edge, ends in enumerate(self.edge_ends.tolist()):
            for vertex in ends:
                meeting[vertex].append(edge)
        return indices([pair for edges in meeting for pair in combinations(edges, 2)])

    # Geometry

    @cached_property
    def vertex_points(self) -> FloatArray:
        """(vertices, 2 or 3) Where each vertex lies. One on a seam is given where it first occurs."""
        return self.points[np.unique(self.vertex, return_index=True)[1]]

    @cached_property
    def centers(self) -> FloatArray:
        """(cells, 2 or 3) The mean of each cell's corners."""
        return np.add.reduceat(self.points, self.first) / self.sizes[:, None]

    @cached_property
    def plane_points(self) -> ComplexArray:
        """(sides,) The `points` of a flat board, as x + iy."""
        return self.points[:, 0] + 1j * self.points[:, 1]

    @cached_property
    def frames(self) -> tuple[ComplexArray, ComplexArray]:
        """(cells,) twice: `center + scale * z` lays a point z of `polygon(n)` in a regular, flat cell."""
        center = self.centers[:, 0] + 1j * self.centers[:, 1]
        first_corner = 1j * np.exp(1j * np.pi / self.sizes)
        return center, (self.plane_points[self.first] - center) / first_corner

    @cached_property
    def box(self) -> tuple[complex, complex]:
        """The top left and bottom right corners of the least rectangle that holds a flat board."""
        (left, bottom), (right, top) = self.points.min(axis=0)[:2], self.points.max(axis=0)[:2]
        return complex(left, top), complex(right, bottom)
