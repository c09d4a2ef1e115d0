"""Where a board's cells, edges and vertices fall on the page."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import product
from typing import Unpack

import numpy as np

from burnside._support.arrays import BoolArray, ComplexArray
from burnside.boards import Board
from burnside.boards._board import map_of
from burnside.boards._geometry import copy_of_block
from burnside.boards._map import Gluing
from burnside.drawing._curves import outline, side_line
from burnside.drawing._flat_marks import FlatMarks
from burnside.drawing._ink import (
    BEHIND,
    RIM,
    SEAM,
    Ink,
    Pen,
    Shape,
    Style,
    box_around,
    copied,
    disc,
    mirrored,
    shape,
)
from burnside.drawing._laying import laid
from burnside.drawing._marks import Marking, gluing_arrow
from burnside.drawing._palette import INK, MUTED, PALETTE, PAPER, WHITE, mix
from burnside.drawing._polygons import loops, point_keys, sides_of

_ROUND_MARK = 0.13  # the radius of a center's mark on a polygon or a ring


class Surface(ABC):
    """A board as it is seen."""

    kind: str  # the pictures of one kind share a scale
    inches: float  # the longer side, when it is drawn alone
    span: float  # the longer side, in its own units
    center = 0j
    bead: float  # the radius of a bead on a vertex
    is_sphere = False
    cue_radius = 0.22  # of a colored cell's glyph, as a share of `room`

    def __init__(self, board: Board) -> None:
        self.board, self.map = board, map_of(board)
        self._cell_kinds = sorted(set(board.sides), reverse=True)

    def cells(self) -> Sequence[int]:
        """The cells that can be seen."""
        return range(len(self.board.sides))

    def ground(self, cell: int, color: str) -> str:
        """The color of a bare cell. Where cells differ, those with fewer sides are darker."""
        if len(self._cell_kinds) == 1:
            return color
        rank = self._cell_kinds.index(self.board.sides[cell]) / (len(self._cell_kinds) - 1)
        return mix(mix(color, WHITE, 0.7), mix(color, PALETTE["orange"], 0.5), rank)

    def room(self, cell: int) -> float:
        """How far from a cell's center a number or a glyph may reach, in the cell's design."""
        return max(0.45, math.cos(math.pi / self.board.sides[cell]))

    def aside(self, cell: int) -> complex:
        """The direction, in a cell's design, in which a number best avoids a mark at its center."""
        return -1j

    def blank(self, cell: int, layer: int, fill: str | None, stroke: str | None, **pen: Unpack[Pen]) -> Shape:
        """A cell's outline, as a design."""
        return shape(outline(self.board.sides[cell]), layer, fill, stroke, **pen)

    def places(self, on: str) -> Iterator[tuple[int, ComplexArray]]:
        """Each edge or vertex that can be seen, as its number and its points."""
        yield from ()

    @abstractmethod
    def lay(self, design: Ink, cells: Sequence[int]) -> Ink:
        """A tile's design, laid in each of some cells that have as many sides."""

    @abstractmethod
    def finish(self, has_paths: bool, has_patches: bool) -> Ink:
        """Rims, seams and shading. They keep out of the way of any paths, and stand out from patches."""

    @abstractmethod
    def marks(self, marking: Marking, center_share: float) -> Ink:
        """The marks of symmetry, with each center at a share of its usual size."""


class Polygon(Surface):
    """One tile, of radius 1."""

    kind = "polygon"
    inches = 1.4

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.sides = board.sides[0]
        self.rim = outline(self.sides)
        self.span = float(max(np.ptp(self.rim.real), np.ptp(self.rim.imag)))
        self.side = min(1.0, 2 * math.sin(math.pi / self.sides))
        self.bead = 0.24 * self.side

    def lay(self, design: Ink, cells: Sequence[int]) -> Ink:
        return design

    def places(self, on: str) -> Iterator[tuple[int, ComplexArray]]:
        for side in range(self.sides):
            points = side_line(self.sides, side)
            yield side, points if on == "edges" else points[:1]

    def finish(self, has_paths: bool, has_patches: bool) -> Ink:
        return [shape(self.rim, RIM, None, INK, weight=1)]

    def marks(self, marking: Marking, center_share: float) -> Ink:
        arc_start = (1 + _ROUND_MARK) * self.rim[0]
        return FlatMarks(sides_of(self.rim), _ROUND_MARK, arc_start).ink(marking, center_share)


class Ring(Surface):
    """Beads on a string of radius 1."""

    kind = "ring"
    cue_radius = 0.33

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.beads = len(board.sides)
        self.bead = min(0.36, 0.8 * math.sin(math.pi / max(self.beads, 2)))
        self.span = 2 * (1 + self.bead)
        self.inches = min(5, max(1.55, 0.11 * self.beads))

    def room(self, cell: int) -> float:
        return 1.15

    def blank(self, cell: int, layer: int, fill: str | None, stroke: str | None, **pen: Unpack[Pen]) -> Shape:
        return disc(0, 1, layer, fill, stroke, **pen)

    def lay(self, design: Ink, cells: Sequence[int]) -> Ink:
        headings = np.exp(-1j * math.tau * np.array(cells) / self.beads)
        return copied(design, self.bead * headings, 1j * headings)

    def finish(self, has_paths: bool, has_patches: bool) -> Ink:
        rims = self.lay([self.blank(0, RIM, None, INK, weight=0.9)], self.cells())
        return [disc(0, 1, BEHIND, None, MUTED, weight=1.2), *rims]

    def marks(self, marking: Marking, center_share: float) -> Ink:
        reach = self.span / 2
        circle = sides_of(outline(90) * reach)
        return FlatMarks(circle, _ROUND_MARK, 1j * (reach + _ROUND_MARK)).ink(marking, center_share)


class Cells(Surface):
    """Cells side by side: a flat board, or a solid's `net`, which gives its faces' clockwise corners.

    The block of cells is repeated `repeat` = (down, across) times, and is mirrored beyond a border that
    `gluing` twists. The borders that `arrows` names get gluing arrows, which keep clear of the marks if
    the board has any.
    """

    def __init__(
        self,
        board: Board,
        net: Mapping[int, ComplexArray] | None = None,
        repeat: tuple[int, int] = (1, 1),
        gluing: Gluing = (None, None),
        arrows: Gluing = (None, None),
        is_marked: bool = False,
    ) -> None:
        super().__init__(board)
        self.kind = f"cells of {board.sides[0]} sides" if net is None else f"net of {board}"
        self.repeat, self.arrows = repeat, arrows
        arrays = self.map
        self._cells: Sequence[int] = range(len(board.sides))
        self._starts = arrays.plane_points  # (the board's sides,) where each starts on the page
        self._is_here = np.ones(len(arrays.cell), dtype=bool)  # one piece of a net has only some of them
        if net is not None:
            self._cells = sorted(net)
            self._is_here = np.isin(arrays.cell, self._cells)
            self._starts = np.zeros_like(self._starts)
            self._starts[self._is_here] = np.concatenate([net[cell] for cell in self._cells])
        self.sides = np.column_stack([self._starts, self._starts[arrays.next]])[self._is_here]  # (sides, 2)

        low, high = box_around(self.sides)
        self.box = complex(low.real, high.imag), complex(high.real, low.imag)  # top left, bottom right
        steps = product(*map(range, repeat))
        self.copies = [copy_of_block(self.box, gluing, *step) for step in steps]
        width, height = repeat[1] * (high - low).real, repeat[0] * (high - low).imag
        self.center = self.box[0] + complex(width, -height) / 2
        self.span = max(width, height)

        # Marks and beads are in proportion to the side of a square with the area of an average cell.
        area = (self.sides[:, 0] * self.sides[:, 1].conj()).imag.sum() / 2
        self.unit = math.sqrt(area / len(self._cells))
        self.bead = 0.19 * self.unit
        self.mark_size = 0.11 * self.unit + 0.028 * max((high - low).real, (high - low).imag)
        self._clearance = 0.8 * self.mark_size if is_marked else 0
        self.inches = min(6.4, 1.35 * (self.span / self.unit) ** 0.6)

    def cells(self) -> Sequence[int]:
        return self._cells

    def _corners(self, cells: Sequence[int]) -> ComplexArray:
        """Shape: (cells, sides of each)."""
        return self._starts[self.map.first[list(cells), None] + np.arange(self.board.sides[cells[0]])]

    def lay(self, design: Ink, cells: Sequence[int]) -> Ink:
        return self._repeated(laid(design, self._corners(cells)))

    def _repeated(self, ink: Ink) -> Ink:
        if len(self.copies) == 1:
            return ink
        spins, shifts, is_mirrored = self._motions
        found = copied(ink, spins[~is_mirrored], shifts[~is_mirrored])
        if is_mirrored.any():  # `mirrored` takes z to -conj(z)
            found += copied(mirrored(ink), -spins[is_mirrored], shifts[is_mirrored])
        return found

    @cached_property
    def _motions(self) -> tuple[ComplexArray, ComplexArray, BoolArray]:
        """The three fields of `copies`, each as an array."""
        spins, shifts, is_mirrored = map(np.array, zip(*self.copies, strict=True))
        return spins, shifts, is_mirrored

    def _all_sides(self) -> ComplexArray:
        """The sides of every copy, one copy after another. Shape: (copies, sides, 2)."""
        spins, shifts, is_mirrored = (values[:, None, None] for values in self._motions)
        return np.asarray(
            spins * np.where(is_mirrored, self.sides.conj(), self.sides) + shifts, dtype=complex
        )

    def places(self, on: str) -> Iterator[tuple[int, ComplexArray]]:
        numbers = self.map.places(on)[self._is_here].tolist() * len(self.copies)
        sides = self._all_sides().reshape(-1, 2)
        shapes = sides if on == "edges" else sides[:, :1]
        last_at = {spot: index for index, spot in enumerate(point_keys(shapes.mean(axis=1)).tolist())}
        for index in last_at.values():
            yield numbers[index], shapes[index]

    @cached_property
    def seams_and_rim(self) -> tuple[ComplexArray, ComplexArray]:
        """The sides that two cells share, each once, and the others, clockwise. Shapes: (sides, 2)."""
        sides, (_, _, is_mirrored) = self._all_sides(), self._motions
        sides[is_mirrored] = sides[is_mirrored, :, ::-1]
        sides = sides.reshape(-1, 2)
        middles = point_keys(sides.mean(axis=1))
        _, first, cells_beside = np.unique(middles, return_index=True, return_counts=True)
        return sides[first[cells_beside > 1]], sides[first[cells_beside == 1]]

    def finish(self, has_paths: bool, has_patches: bool) -> Ink:
        seams, rim = self.seams_and_rim
        width = 0.02 * self.unit if has_patches else 0  # heavier than the lines inside a tile
        seam = Style(RIM, None, INK, width, weight=0.9, closed=False)
        if has_paths:
            seam = Style(SEAM, None, MUTED, weight=0.6, alpha=0.75, closed=False)
        border = Style(RIM, None, INK, width, weight=1.1)
        ink: Ink = [Shape.of(seams, seam), Shape.of(loops(rim), border)]
        if len(self.copies) > 1:  # a frame round the block that repeats
            start, end = self.box
            frame = [start, complex(end.real, start.imag), end, complex(start.real, end.imag)]
            ink += [
                shape(frame, RIM + 1, None, PAPER, weight=3.6),
                shape(frame, RIM + 2, None, INK, weight=2),
            ]
        return ink + self._gluing_arrows()

    def _gluing_arrows(self) -> Ink:
        """Arrows beside the borders of each copy, where those lie on the outside of the picture."""
        size = 0.1 * self.unit + 0.022 * self.span
        top_left, bottom_right = self.box
        width, height = (bottom_right - top_left).real, 1j * (bottom_right - top_left).imag
        upward, rightward = top_left + np.array([height, 0]), top_left + np.array([0, width])
        outer = self.center - top_left
        ink: Ink = []
        for heads, way, border, across in (
            (1, self.arrows[0], upward, width),
            (2, self.arrows[1], rightward, height),
        ):
            if way is None:
                continue
            opposite = (border[::-1] if way == "twisted" else border) + across
            away = (size + self._clearance) * across / abs(across)
            for copy, ends in product(self.copies, (border - away, opposite + away)):
                start, end = copy(ends)
                offset = (start + end) / 2 - self.center
                if abs(offset.real) > abs(outer.real) or abs(offset.imag) > abs(outer.imag):
                    ink += gluing_arrow(start, end, heads, size)
        return ink

    def marks(self, marking: Marking, center_share: float) -> Ink:
        beside = 0.3 * self.unit  # the middle of a cell, where its number goes
        arc_start = (beside + 1.8 * self.mark_size) * outline(4)[0]
        marks = FlatMarks(self.sides, self.mark_size, arc_start, self._corners([0]).mean(), beside)
        return marks.ink(marking, center_share)
