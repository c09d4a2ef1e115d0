"""The picture of one tile, board, symmetry, coloring or arrangement."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from burnside._support.arrays import FloatArray
from burnside._support.checks import check_bool
from burnside.boards import Board, Symmetry
from burnside.boards._board import map_of
from burnside.drawing._camera import camera
from burnside.drawing._colors import Colors
from burnside.drawing._ink import BEHIND, CUE, GROUND, Ink, Label, bounds, copied, disc, line, merged
from burnside.drawing._items import Drawable, Item, board_of
from burnside.drawing._marks import Marking
from burnside.drawing._net import net_on_screen
from burnside.drawing._options import Options, for_item, is_of_squares, own_symmetries
from burnside.drawing._painter import Painter
from burnside.drawing._palette import INK, MUTED, contrast
from burnside.drawing._rolled import rolled_up
from burnside.drawing._solid import Solid
from burnside.drawing._surfaces import Cells, Polygon, Ring, Surface
from burnside.tiles import PathTile
from burnside.tiles._tile import Color, color

_SOCCER_BALL = [5] * 12 + [6] * 20


@dataclass(frozen=True)
class Picture:
    """An item's ink in its own coordinates, from the back. The other fields are as for a `Surface`."""

    ink: Ink
    kind: str
    inches: float
    span: float
    center: complex
    project: Callable[[FloatArray], complex] | None = None  # only a solid has points in space


def picture(item: Item, colors: Colors, options: Options, is_fine: bool) -> Picture:
    if isinstance(item, tuple):
        return _beads(item, colors, bool(options.numbers))
    numbers, marking = options.numbered(item), options.marking(item)
    surface = _surface(item, options, marking, is_fine)
    painter = Painter(item, surface, colors, numbers, options.cycles)

    ink = painter.cells(_pierced(marking) if "faces" in painter.texts else ())
    ink += surface.finish(painter.has_paths, painter.has_patches)
    ink += painter.places("edges") + painter.places("vertices") + painter.tile_parts()
    ink += painter.highlights(for_item(options.highlight, item))
    if marking.symmetries:
        ink += surface.marks(marking, 0.65 if isinstance(item, PathTile) else 1)  # paths cross at the center
    ink = merged(ink)

    if options.rolled and is_of_squares(surface.board):
        gluing, _ = options.gluing(item)
        ink = rolled_up(ink, surface.map.box, gluing)
        low, high = bounds(ink)
        return Picture(ink, "rolled", 4.2, max((high - low).real, (high - low).imag), (low + high) / 2)
    project = surface.project if isinstance(surface, Solid) else None
    return Picture(ink, surface.kind, surface.inches, surface.span, surface.center, project)


def _pierced(marking: Marking) -> set[int]:
    """The cells that have a center of rotation, or an axis, in their middle."""
    return {
        cell
        for g in marking.symmetries
        for cell, image in enumerate(g.move)
        if cell == image and g.turn[cell] and not g.flip[cell]
    }


def _surface(item: Drawable, options: Options, marking: Marking, is_fine: bool) -> Surface:
    board = board_of(item)
    arrays = map_of(board)
    if arrays.is_solid and options.net:
        return Cells(board, net_on_screen(board))
    if arrays.is_solid:
        return _solid(item, options, marking.symmetries[0] if marking.is_moving else None, is_fine)
    if arrays.has_beads:
        return Ring(board)
    if arrays.is_polygon:
        return Polygon(board)
    if is_of_squares(board) and not options.rolled:
        return Cells(board, None, options.copies, *options.gluing(item), bool(marking.symmetries))
    return Cells(board)


def _solid(item: Drawable, options: Options, shown: Symmetry | None, is_fine: bool) -> Solid:
    board, view = board_of(item), for_item(options.view, item)
    if isinstance(view, str) and view == "axis":
        view = shown or max(own_symmetries(item), key=lambda g: (not g.mirror, g.order))
    is_sphere = sorted(board.sides) == _SOCCER_BALL
    if options.ball is not None:
        is_sphere = check_bool(options.ball, "ball")
    is_bare = isinstance(item, Board | Symmetry) and options.cycles != "faces" and not options.numbers
    return Solid(board, camera(board, view, shown), is_sphere, is_fine, is_bare)


def _beads(names: Sequence[Color], colors: Colors, is_numbered: bool) -> Picture:
    """Beads on a straight string, one unit apart."""
    overhang = 0.62
    ink: Ink = [line([-overhang, len(names) - 1 + overhang], BEHIND, MUTED, weight=1.2)]
    places: dict[Color, list[int]] = {}
    for at, name in enumerate(map(color, names)):
        places.setdefault(name, []).append(at)
        if is_numbered:
            ink.append(Label(str(at), at, 0.5, contrast(colors.fill(name))))
    for name, shifts in places.items():
        cue = [] if is_numbered else colors.cue(name, 0, 0.17, CUE)
        ink += copied([disc(0, 0.43, GROUND, colors.fill(name), INK, weight=0.8), *cue], 1, shifts)
    span = len(names) - 1 + 2 * overhang
    return Picture(merged(ink), "beads", min(6, 0.4 * span), span, (len(names) - 1) / 2)
