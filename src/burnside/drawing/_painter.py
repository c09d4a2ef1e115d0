"""Paints what lies on a board: tiles, colors, numbers and highlights."""

from collections.abc import Container, Sequence

import numpy as np

from burnside._support.arrays import ComplexArray
from burnside._support.checks import check_int, check_list
from burnside._support.display import tracked
from burnside.boards import Symmetry
from burnside.boards._map import PLACES
from burnside.drawing._colors import Colors
from burnside.drawing._curves import port_points, port_spacing
from burnside.drawing._design import design, patches, path_share
from burnside.drawing._ink import CUE, GROUND, MARK, PLACE, TEXT, Ink, Label, copied, disc, shape
from burnside.drawing._items import Drawable, tiles_in
from burnside.drawing._palette import INK, PALETTE, PAPER, contrast
from burnside.drawing._polygons import along, label_point, point_keys, ribbon
from burnside.drawing._surfaces import Polygon, Surface
from burnside.tiles import EdgeTile, PathTile, Tile
from burnside.tiles._arrangements import Coloring
from burnside.tiles._tile import Color


class Painter:
    """Paints one item on its surface. `numbers` and `cycles` say which of its parts, as for `draw`."""

    def __init__(
        self,
        item: Drawable,
        surface: Surface,
        colors: Colors,
        numbers: str | None = None,
        cycles: str | None = None,
    ) -> None:
        self.surface, self.colors, self.numbers = surface, colors, numbers
        self.tiles: Sequence[Tile] = tiles_in(item)
        self.on: str | None = None  # the places that have colors
        self.names: Sequence[Color] = ()  # the color of each
        self.texts: dict[str, Sequence[int]] = {}  # the numbers to write on faces, edges or vertices
        if isinstance(item, Coloring):
            self.on, self.names = item.on, item.colors
        elif isinstance(item, Symmetry) and cycles is not None:
            found = item.cycles(cycles)
            cycle_of = {place: number for number, cycle in enumerate(found) for place in cycle}
            in_order = [cycle_of[place] for place in range(len(cycle_of))]
            self.on, self.names, self.colors = cycles, in_order, Colors(range(len(found)))
            self.texts[cycles] = [number + 1 for number in in_order]
        if numbers in PLACES:
            self.texts[numbers] = range(len(surface.map.owners(numbers)))
        if self.on == "edges" and isinstance(surface, Polygon):  # as MacMahon drew them
            self.tiles = [EdgeTile(tuple(self.names))]
        self.has_paths = any(isinstance(tile, PathTile) for tile in self.tiles)
        self.has_patches = bool(self.tiles) and not self.has_paths

    def cells(self, pierced: Container[int] = ()) -> Ink:
        """What lies in the cells. A number makes way for the mark at the center of a `pierced` cell."""
        surface = self.surface
        alike: dict[tuple[int, Tile | Color], list[int]] = {}  # cells that look the same
        for cell in surface.cells():
            alike.setdefault((surface.board.sides[cell], self._content(cell)), []).append(cell)
        share = path_share(self.tiles, surface.is_sphere)
        ink: Ink = []
        for cells in tracked(alike.values(), "tiles"):
            ink += surface.lay(self._design(cells[0], share), cells)
        if "faces" in self.texts:
            for cell in tracked(surface.cells(), "numbers"):
                ink += surface.lay(self._cell_number(cell, self._ground(cell), cell in pierced), [cell])
        return ink

    def _content(self, cell: int) -> Tile | Color:
        if self.tiles:
            return self.tiles[cell]
        return self.names[cell] if self.on == "faces" else None

    def _ground(self, cell: int) -> str:
        if self.on == "faces":
            return self.colors.fill(self.names[cell])
        return self.surface.ground(cell, self.colors.tile)

    def _design(self, cell: int, share: float) -> Ink:
        """Numbers take the place of glyphs."""
        has_cues = self.numbers != "areas" and self.on not in self.texts
        if self.tiles:
            return design(
                self.tiles[cell], self.colors, ground=self._ground(cell), share=share, cues=has_cues
            )
        ink: Ink = [self.surface.blank(cell, GROUND, self._ground(cell), None)]
        if self.on == "faces" and has_cues:
            ink += self.colors.cue(
                self.names[cell], 0, self.surface.cue_radius * self.surface.room(cell), CUE
            )
        return ink

    def _cell_number(self, cell: int, ground: str, is_pierced: bool) -> Ink:
        """A cell's number, on a disc that hides any design or mirror line beneath it."""
        text, room = str(self.texts["faces"][cell]), self.surface.room(cell)
        at, size = 0j, 0.8 * room
        if is_pierced:
            at, size = 0.58 * room * self.surface.aside(cell), 0.62 * room
        size *= min(1, 2.4 / len(text))
        if self.tiles:
            ground, size = PAPER, 0.7 * size
        label = Label(text, at, size, contrast(ground))
        if not self.surface.map.is_solid:
            return [disc(at, 0.6 * size, MARK + 2, ground), label]  # over a mirror line, and under a center
        if self.tiles:  # under the solid's shading
            return [disc(at, 0.72 * size, CUE + 1, ground), label]
        return [label]

    def places(self, on: str) -> Ink:
        """Bars on edges or beads on vertices, and their numbers."""
        is_colored = self.on == on and not self.tiles
        if not is_colored and on not in self.texts:
            return []
        # Places that differ only by a shift are painted once. A polygon's face outward, and so all differ.
        all_differ = on in self.texts or isinstance(self.surface, Polygon)
        alike: dict[tuple[Color, bytes], list[tuple[int, ComplexArray]]] = {}
        for place, points in self.surface.places(on):
            look = place if all_differ else self.names[place], point_keys(points - points[0]).tobytes()
            alike.setdefault(look, []).append((place, points))
        ink: Ink = []
        for some in tracked(alike.values(), on):
            place, first = some[0]
            shifts = [points[0] - first[0] for _, points in some]
            ink += copied(self._place(on, place, first, is_colored), 1, shifts)
        return ink

    def _place(self, on: str, place: int, points: ComplexArray, is_colored: bool) -> Ink:
        fill = self.colors.fill(self.names[place]) if is_colored else PAPER
        at, radius = complex(along(points, 0.5)), self.surface.bead
        ink: Ink = []
        if is_colored and on == "edges":
            ink.append(shape(_bar(points, 0.38 * radius), PLACE, fill, INK, weight=0.7))
            radius *= 0.85
        if on not in self.texts:
            return ink + self._bead_or_cue(place, points, at, radius)
        if isinstance(self.surface, Polygon) and not is_colored:
            return self._tile_number(on, place, at, min(0.3, 0.7 * self.surface.side))
        text = str(self.texts[on][place])
        number = Label(text, at, radius * min(1.4, 2.4 / len(text)), contrast(fill))
        return [*ink, disc(at, radius, TEXT, fill, INK, weight=0.7), number]

    def _bead_or_cue(self, place: int, points: ComplexArray, at: complex, radius: float) -> Ink:
        name = self.names[place]
        if self.on == "edges":
            return self.colors.cue(name, at, 0.38 * radius, PLACE + 1, points[-1] - points[0])
        outward = at if isinstance(self.surface, Polygon) else 0
        bead = disc(at, radius, PLACE, self.colors.fill(name), INK, weight=0.8)
        return [bead, *self.colors.cue(name, at, 0.48 * radius, PLACE + 1, outward)]

    def _tile_number(self, on: str, place: int, at: complex, size: float) -> Ink:
        """The number of a polygon's edge or vertex: within the patch that it names, or else outside."""
        if self.on == on:
            at, ground = 0.66 * at, self.colors.fill(self.names[place])
        else:
            at, ground = at + 0.8 * size * at / abs(at), PAPER
        label = Label(str(self.texts[on][place]), at, size, contrast(ground))
        return [disc(at, 0.6 * size, TEXT, ground), label]

    def tile_parts(self) -> Ink:
        """The numbers of a single tile's ports or areas."""
        ink: Ink = []
        if self.numbers == "ports":
            (tile,) = self.tiles
            assert isinstance(tile, PathTile)
            points, inward = port_points(tile.sides, tile.ports)
            size = min(0.24, 0.6 * port_spacing(tile.sides, tile.ports))
            ink += [Label(str(port), at, size, INK) for port, at in enumerate(points - 0.75 * size * inward)]
        if self.numbers == "areas":
            for area, (corners, name) in enumerate(patches(self.tiles[0])):
                at, room = label_point(corners)
                ink.append(Label(str(area), at, min(0.3, 1.8 * room), contrast(self.colors.fill(name))))
        return ink

    def highlights(self, highlight: object) -> Ink:
        """An outline in two colors, so that one or the other shows on anything."""
        if highlight is None:
            return []
        surface, board = self.surface, self.surface.board
        seen = set(surface.cells())
        alike: dict[int, list[int]] = {}  # by their number of sides
        for value in check_list(highlight, "highlight", "[0, 3]"):
            cell = check_int(value, "A cell in highlight")
            if cell >= len(board.sides):
                raise ValueError(f"highlight has cell {cell}, but {board} has {len(board.sides)}, from 0.")
            if cell in seen:
                alike.setdefault(board.sides[cell], []).append(cell)
        ink: Ink = []
        for cells in alike.values():
            dark = surface.blank(cells[0], MARK - 2, None, INK, weight=4.6)
            bright = surface.blank(cells[0], MARK - 1, None, PALETTE["yellow"], weight=2.6)
            ink += surface.lay([dark, bright], cells)
        return ink


def _bar(edge: ComplexArray, half_width: float) -> ComplexArray:
    """The outline of a bar along an edge, pointed at both ends so that it clears its neighbors."""
    spine = along(edge, [0.03, *np.linspace(0.13, 0.87, max(2, len(edge))), 0.97])
    normals = 1j * half_width * np.gradient(spine) / abs(np.gradient(spine))
    normals[[0, -1]] = 0
    return ribbon(spine, normals)
