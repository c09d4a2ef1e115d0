"""Burnside's table beside the colorings that it counts."""

import math
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np

from burnside import boards
from burnside._problems.colorings import Colorings
from burnside._support import limits
from burnside._support.arrays import ComplexArray
from burnside.boards import Board, Symmetry
from burnside.boards._board import map_of
from burnside.drawing import _marks
from burnside.drawing._colors import Colors, color_word
from burnside.drawing._curves import outline
from burnside.drawing._ink import BEHIND, CUE, GROUND, Ink, disc, shape
from burnside.drawing._inline import svg
from burnside.drawing._palette import INK, MUTED
from burnside.explorers._explorer import RADIUS, explorer, markup
from burnside.explorers._widget import Widget
from burnside.tiles._tile import Color, checked_colors

_OPENING = "4 beads"


def burnside_table(colors: int | Iterable[Color] = ("blue", "orange", "green")) -> Widget:
    """An explorer of Burnside's table, for necklaces, the edges of a polygon and small grids.

    The reader chooses a shape, how many colors to use and whether flips count. Picking a symmetry moves every
    coloring and shows which it fixes; picking a coloring shows its orbit and its stabilizer. Every coloring
    is on show, so a shape is offered only with as many colors as give at most 729 of them.

    Parameters
    ----------
    colors : int or list
        Two to four colors, by name or as a number. The explorer opens with the first two.

    Examples
    --------
    >>> burnside_table(colors=["red", "white", "blue"])
    <Burnside's table: an explorer that works in a notebook or on a web page>
    """
    names, count = checked_colors(colors)
    if not 2 <= count <= 4:
        raise ValueError(
            f"colors must have 2 to 4 colors, not {count}. For more, use Colorings(...).table()."
        )
    paints = Colors(names)
    shapes = {f"{beads} beads": (boards.ring(beads), "faces") for beads in range(3, 7)}
    shapes |= {
        "Edges of a triangle": (boards.polygon(3), "edges"),
        "Edges of a square": (boards.polygon(4), "edges"),
    }
    shapes |= {f"{side} × {side} grid": (boards.grid(side, side), "faces") for side in (2, 3)}
    motions = {_motion(g): g for board, _ in shapes.values() for g in board.symmetries(mirror=True)}
    model = {
        "colors": [
            {
                "name": color_word(name),
                "swatch": markup(_piece(disc(0, 1, GROUND).points, name, paints, 0, 0.45, True)),
            }
            for name in names
        ],
        "marks": {motion: markup(_mark(g)) for motion, g in motions.items()},
        "shapes": [{"name": name} | _shape(board, on, names, paints) for name, (board, on) in shapes.items()],
        "opening": list(shapes).index(_OPENING),
    }

    first = Colorings(shapes[_OPENING][0], list(names[:2]))
    orbits = [first.orbit(one) for one in first.representatives()]
    fixed = [len(first.fixed_by(g)) for g in first.symmetries()]
    labels = [f"orbit {n}" for n, orbit in enumerate(orbits, 1) for _ in orbit]
    return explorer(
        "table",
        "Burnside's table",
        model,
        svg([one for orbit in orbits for one in orbit], labels=labels, columns=8),
        f"All {first.size} colorings of {_OPENING} in two colors, each labeled with its orbit.",
        f"The turns fix {', '.join(map(str, fixed[:-1]))} and {fixed[-1]} of these colorings. The average, "
        f"{sum(fixed)} ÷ {len(fixed)} = {first.count()}, is the number of orbits.",
    )


def _shape(board: Board, on: str, names: Sequence[Color], paints: Colors) -> dict[str, Any]:
    """A shape's picture and symmetries, and its orbits with each number of colors, without and with flips."""
    places = len(map_of(board).owners(on))
    symmetries = board.symmetries(mirror=True)
    usable = [k for k in range(2, len(names) + 1) if k**places <= limits.EXPLORED_COLORINGS]
    problems = {k: [Colorings(board, k, on=on, mirror=mirror) for mirror in (False, True)] for k in usable}
    return _look(board, places, names, paints) | {
        "symmetries": [
            {
                "name": _name(g, symmetries),
                "mirror": g.mirror,
                "degrees": float(360 * g.angle),
                "mark": _motion(g),
                "sources": g.inverse().permutation(on),
                "cycles": len(g.cycles(on)),
                "fixes": {k: len(problems[k][True].fixed_by(g)) for k in usable},
            }
            for g in symmetries
        ],
        "orbits": {
            k: [
                [" ".join(map(str, problem.orbit(one))) for one in problem.representatives()]
                for problem in both
            ]
            for k, both in problems.items()
        },
    }


def _name(symmetry: Symmetry, group: Sequence[Symmetry]) -> str:
    """A name that no other symmetry of the group has."""
    alike = [g for g in group if g.name == symmetry.name]
    if len(alike) == 1:
        return symmetry.name
    if symmetry.mirror:
        return f"{symmetry.name} ({alike.index(symmetry) + 1})"
    return f"{symmetry.name} {'clockwise' if symmetry.angle < 0.5 else 'counterclockwise'}"


class _Layout(NamedTuple):
    """How a shape of radius 1 is drawn from copies of one place."""

    outline: ComplexArray  # of the one place
    glyph_center: complex
    glyph_radius: float
    transforms: list[str]  # in SVG, one for each place
    reach: float  # half the width of the picture, with room to tell it from its neighbors
    behind: Ink


def _around(places: int) -> list[str]:
    return [f"rotate({360 * place / places:g})" for place in range(places)]


def _beads(places: int) -> _Layout:
    radius = 0.32 if places < 6 else 0.28
    center = (1 - radius) * 1j
    string = disc(0, 1 - radius, BEHIND, None, MUTED, weight=3)
    return _Layout(disc(center, radius, GROUND).points, center, 0.4 * radius, _around(places), 1.2, [string])


def _wedges(places: int) -> _Layout:
    wedge = np.append(0, outline(places)[:2])
    return _Layout(wedge, wedge.mean(), 0.125, _around(places), 1.04 if places == 3 else 0.86, [])


def _squares(places: int) -> _Layout:
    across = math.isqrt(places)
    side = math.sqrt(2) / across
    offsets = (np.arange(across) - (across - 1) / 2) * side * RADIUS
    transforms = [f"translate({x:.2f} {y:.2f})" for y in offsets for x in offsets]
    return _Layout(outline(4) / across, 0j, 0.18 * side, transforms, 0.86, [])


def _look(board: Board, places: int, names: Sequence[Color], paints: Colors) -> dict[str, Any]:
    """One place in each color and then bare, and where its copies go."""
    has_beads = map_of(board).has_beads
    if has_beads:
        layout = _beads(places)
    elif map_of(board).is_polygon:
        layout = _wedges(places)
    else:
        layout = _squares(places)
    pieces = [
        markup(_piece(layout.outline, name, paints, layout.glyph_center, layout.glyph_radius, has_beads))
        for name in [*names, None]
    ]
    return {
        "back": markup(layout.behind),
        "pieces": pieces,
        "spots": layout.transforms,
        "reach": layout.reach * RADIUS,
    }


def _piece(
    edge: ComplexArray, name: Color | None, paints: Colors, at: complex, cue: float, curved: bool
) -> Ink:
    return [
        shape(edge, GROUND, paints.fill(name), INK, weight=1.2, curved=curved),
        *paints.cue(name, at, cue, CUE),
    ]


def _motion(symmetry: Symmetry) -> str:
    return f"{'mirror' if symmetry.mirror else 'turn'} {symmetry.angle}"


def _mark(symmetry: Symmetry) -> Ink:
    """A mirror line, or a center and an arrow, for any shape of radius 1."""
    angle = float(symmetry.angle)
    if symmetry.mirror:
        return _marks.mirror(1.22j * np.exp(-1j * np.pi * angle) * np.array([-1, 1]), 0.26)
    if not angle:
        return []
    sweep = 1.16j * np.exp(-2j * np.pi * (angle - (angle > 0.5)) * np.linspace(0, 1, 25))
    return _marks.center(0, symmetry.order, 0.13) + _marks.arrow(sweep, 0.3)
