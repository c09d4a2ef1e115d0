"""The flat design of one tile, of radius 1. Every board lays these into its cells."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from burnside._support import limits
from burnside._support.arrays import ComplexArray
from burnside._support.checks import check_limit
from burnside.drawing._colors import Colors
from burnside.drawing._curves import evaluate, outline, part, port_points, port_spacing, routes, side_line
from burnside.drawing._ink import CROSSING, CUE, GROUND, PATH, SEAM, Ink, disc, flat, line, merged, shape
from burnside.drawing._palette import INK
from burnside.drawing._polygons import label_point
from burnside.tiles import CornerTile, EdgeTile, PathTile, Tile
from burnside.tiles._tile import Color, color

_STEPS = np.linspace(0, 1, 81)
_LARGEST_CUE = 0.115  # its radius
_CLEARANCE = 0.36  # the bare strip to either side of a path that passes over another, in widths of a path


def patches(tile: Tile) -> list[tuple[ComplexArray, Color | None]]:
    """The outline and color of each of a tile's patches."""
    if tile.sides == 2 and isinstance(tile, EdgeTile):  # a lens, whose sides are curved
        return [(side_line(2, side), name) for side, name in enumerate(tile.colors)]
    if tile.sides == 2 and isinstance(tile, CornerTile):
        halves = np.roll(outline(2), len(outline(2)) // 4).reshape(2, -1)
        return [(np.append(half, -half[0]), name) for half, name in zip(halves, tile.colors, strict=True)]
    found = []
    for polygon, name in tile.patches():
        points = np.asarray(polygon, dtype=float)
        if points.ndim != 2 or points.shape[1] != 2 or len(points) < 3 or not np.isfinite(points).all():
            raise ValueError(
                f"Each polygon from {type(tile).__name__}.patches must be three or more points (x, y), "
                f"not {polygon!r}."
            )
        found.append((flat(points), None if name is None else color(name)))
    return found


def colors_of(tile: Tile) -> list[Color]:
    if isinstance(tile, PathTile | EdgeTile | CornerTile):
        return list(tile.colors or ())
    return [name for _, name in patches(tile) if name is not None]


def path_share(tiles: Iterable[Tile], is_sphere: bool) -> float:
    """How wide the paths on a board can be, all alike so that they run on from cell to cell."""
    paths = [tile for tile in set(tiles) if isinstance(tile, PathTile)]
    if any(tile.sides < 4 for tile in paths):
        return 0.2
    if is_sphere and not any(tile.crossings for tile in paths):
        return 0.56
    if all(tile.ports == 1 and tile.sides > 4 for tile in paths):
        return 0.36
    return 0.25


@lru_cache(maxsize=1024)  # the pictures on a sheet often share their tiles
def design(tile: Tile, colors: Colors, *, ground: str, share: float, cues: bool = True) -> Ink:
    """Everything on a tile but its rim. A path is as wide as this `share` of the step between ports."""
    if isinstance(tile, PathTile):
        return merged([shape(outline(tile.sides), GROUND, ground), *_Paths(tile, colors, share).ink(ground)])
    painted = patches(tile)
    # The package's own patches fill the tile and don't overlap. A reader's may do neither.
    is_mosaic = type(tile).patches.__module__.startswith("burnside.")
    if not painted or not is_mosaic:
        painted.insert(0, (outline(tile.sides), None))
    ink: Ink = []
    for height, (polygon, name) in enumerate(painted):
        fill = ground if name is None else colors.fill(name)
        if is_mosaic:
            ink += [shape(polygon, GROUND, fill), shape(polygon, SEAM, None, INK, weight=0.5)]
        else:
            ink.append(shape(polygon, min(GROUND + height, SEAM - 1), fill, INK, weight=0.5))
        if cues and name is not None:
            at, room = label_point(polygon)
            ink += colors.cue(name, at, min(0.5 * room, _LARGEST_CUE), CUE, at)
    return merged(ink)


class _Paths:
    """The paths of one tile."""

    def __init__(self, tile: PathTile, colors: Colors, share: float) -> None:
        ports = tile.sides * tile.ports
        check_limit(ports, limits.DRAWN_PORTS, "This tile has {} ports to draw", "Draw one with fewer.")
        self.tile, self.colors = tile, colors
        self.spacing = port_spacing(tile.sides, tile.ports)
        self.ports, self.inward = port_points(tile.sides, tile.ports)
        self.curves, self.crossings = routes(tile)
        self.lines = [evaluate(curve, _STEPS)[0] for curve in self.curves]
        self.width = self.spacing * share
        if tile.colors:  # with room for a dark edge, so that a pale path shows on a pale tile
            self.width *= 1.2

    def ink(self, ground: str) -> Ink:
        ink: Ink = []
        for path, curve in enumerate(self.curves):
            ink += self._stroke(path, curve, curve, PATH)
        return ink + self._bridges(ground) + self._cues() + self._stubs()

    def _stroke(self, path: int, curve: ComplexArray, edged: ComplexArray, layer: int) -> Ink:
        """A stretch of a path. If it has a color, the stretch `edged` gets a dark edge."""
        if not self.tile.colors:
            return [line(curve, layer + 1, self.colors.path, width=self.width, curved=True)]
        fill = self.colors.fill(self.tile.colors[path])
        return [
            line(curve, layer + 1, fill, width=0.8 * self.width, curved=True),
            line(edged, layer, INK, width=self.width, curved=True),
        ]

    def _bridges(self, ground: str) -> Ink:
        """At each crossing, the upper path once more, on a wider strip of bare tile."""
        ink: Ink = []
        gap = _CLEARANCE * self.width
        uppers = dict.fromkeys(upper for upper, _ in self.crossings)
        heights = {upper: height for height, upper in enumerate(uppers)}
        for upper, lower in self.crossings:
            apart = abs(self.lines[upper][:, None] - self.lines[lower]).min(axis=1)
            close = _STEPS[apart <= max(self.width + gap, apart.min())]
            start, end = max(close[0] - 0.012, 0.02), min(close[-1] + 0.012, 0.98)
            # Each of three layers is a little longer than the one below, and so hides its ends.
            strip, edged, top = (
                part(self.curves[upper], start - more, end + more) for more in (0, 0.01, 0.02)
            )
            layer = min(CROSSING + 3 * heights[upper], CUE - 3)
            ink.append(line(strip, layer, ground, width=self.width + 2 * gap, curved=True))
            ink += self._stroke(upper, top, edged, layer + 1)
        return ink

    def _cues(self) -> Ink:
        """A colored path's glyph, just inside each of its ends."""
        ink: Ink = []
        for name, pair, route in zip(self.tile.colors or (), self.tile.pairs, self.lines, strict=False):
            for port, way in zip(pair, (route, route[::-1]), strict=True):
                from_port = abs(way - way[0])
                at = way[abs(from_port - 0.7 * self.width).argmin()]
                ink += self.colors.cue(name, at, 0.3 * self.width, CUE, -self.inward[port])
        return ink

    def _stubs(self) -> Ink:
        """A short, rounded end at each port that is in no pair."""
        is_roomy = self.tile.ports == 1 and self.tile.sides > 3
        reach = min((0.42 if is_roomy else 0.24) * self.spacing, 0.25)
        ink: Ink = []
        for port in set(range(len(self.ports))).difference(*self.tile.pairs):
            stub = self.ports[port] + self.inward[port] * reach * np.linspace(0, 1, 4)
            ink.append(line(stub, PATH + 1, self.colors.path, width=self.width, curved=True))
            ink.append(disc(stub[-1], self.width / 2, PATH + 2, self.colors.path))
        return ink
