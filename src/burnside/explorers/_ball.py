"""The Truchet ball, beside what a rotation makes of it."""

import math
from typing import Any

import numpy as np

from burnside import boards, tiles
from burnside._problems.model import model_of
from burnside._problems.tilings import Tilings
from burnside._support.arrays import FloatArray
from burnside.boards import Board, Symmetry
from burnside.drawing import _marks
from burnside.drawing._camera import camera
from burnside.drawing._colors import Colors
from burnside.drawing._design import design, path_share
from burnside.drawing._ink import Shape
from burnside.drawing._inline import svg
from burnside.drawing._solid import Solid
from burnside.explorers._explorer import explorer, markup
from burnside.explorers._widget import Widget
from burnside.tiles import Tile

_RADIUS = 100  # in SVG units
# For each order of rotation, what its axis passes through and what one step is called.
_AXES = {3: ("Hexagons", "third turn"), 5: ("Pentagons", "fifth turn"), 2: ("Seams", "half turn")}


def ball() -> Widget:
    """An explorer of the Truchet ball: spin it, turn its hexagons, and compare it with a rotation of itself.

    Examples
    --------
    >>> ball()
    <Turn the ball: an explorer that works in a notebook or on a web page>
    """
    board = boards.truncated_icosahedron()
    hexagon = tiles.arcs(6, [(0, 3), (1, 2), (4, 5)])
    panels = [tiles.arcs(5, []), hexagon]
    problem = Tilings(board, panels)
    (start,) = problem.sample(seed=0)
    turns = {order: _rotation(board, order) for order in _AXES}
    fixes = dict(zip(problem.symmetries(), model_of(problem).fixed_by_each(), strict=True))
    model = {
        "panels": {panel.sides: _panel(board, panel, path_share(panels, True)) for panel in panels},
        "cells": [
            {
                "sides": tile.sides,
                "frame": _rounded(camera(board, cell, None).T),
                "start": hexagon.rotations().index(tile) if tile.sides == 6 else 0,
            }
            for cell, tile in enumerate(start)
        ],
        "path": Colors([]).path,
        "axes": [
            {
                "through": _AXES[order][0],
                "name": _AXES[order][1],
                "order": order,
                "frame": _rounded(camera(board, turn, None)),
                "move": turn.move,
                "turn": turn.turn,
                "fixes": fixes[turn],
                "mark": markup(_marks.center(0, order, 0.085), _RADIUS),
            }
            for order, turn in turns.items()
        ],
    }
    third = turns[3]
    pole = max(
        (cell for cell, image in enumerate(third.move) if cell == image),
        key=lambda cell: camera(board, cell, None)[2] @ camera(board, third, None)[2],
    )
    return explorer(
        "ball",
        "Turn the ball",
        model,
        svg(
            [start, third(start)],
            view=pole,
            highlight=[pole],
            size=2.1,
            labels=["before", "after a third turn"],
        ),
        "A Truchet ball seen down the axis through a hexagon, before and after a third turn about that axis.",
        "The outlined hexagon is on the axis. It stays in its place, but its paths end up lying another way.",
    )


def _rounded(numbers: FloatArray) -> list[list[float]]:
    return numbers.round(5).tolist()


def _rotation(board: Board, order: int) -> Symmetry:
    """A turn by one step of this order, clockwise as `camera` sees it down its axis."""

    def is_clockwise(turn: Symmetry) -> bool:
        view = camera(board, turn, None)
        return math.isclose((view @ turn.matrix @ view.T)[0, 1], math.sin(math.tau / order), abs_tol=1e-6)

    return next(
        g for g in board.symmetries() if g.order == order and g.angle * order == 1 and is_clockwise(g)
    )


def _panel(board: Board, tile: Tile, share: float) -> dict[str, Any]:
    """A panel as `draw` paints it when it faces the reader: outlines on the unit sphere, as (x, y)."""
    cell, colors = board.sides.index(tile.sides), Colors([])
    solid = Solid(board, camera(board, cell, None), True, True, False)
    ground = solid.ground(cell, colors.tile)
    ink = solid.lay(design(tile, colors, ground=ground, share=share), [cell])
    rim, *paths = (
        np.column_stack([line.real, line.imag]).round(4).tolist()
        for part in ink
        if isinstance(part, Shape)
        for line in part.lines
    )
    return {"ground": ground, "rim": rim, "paths": paths, "ways": len(tile.rotations())}
