import copy
import dataclasses
import pickle
import random
from collections import Counter

import numpy as np
import pytest

from burnside import Arrangement, Coloring, boards, tiles

SOLIDS = {
    "tetrahedron": ({3: 4}, 12, 24),
    "cube": ({4: 6}, 24, 48),
    "octahedron": ({3: 8}, 24, 48),
    "dodecahedron": ({5: 12}, 60, 120),
    "icosahedron": ({3: 20}, 60, 120),
    "truncated_tetrahedron": ({3: 4, 6: 4}, 12, 24),
    "cuboctahedron": ({3: 8, 4: 6}, 24, 48),
    "truncated_cube": ({3: 8, 8: 6}, 24, 48),
    "truncated_octahedron": ({4: 6, 6: 8}, 24, 48),
    "rhombicuboctahedron": ({3: 8, 4: 18}, 24, 48),
    "truncated_cuboctahedron": ({4: 12, 6: 8, 8: 6}, 24, 48),
    "snub_cube": ({3: 32, 4: 6}, 24, 24),
    "icosidodecahedron": ({3: 20, 5: 12}, 60, 120),
    "truncated_dodecahedron": ({3: 20, 10: 12}, 60, 120),
    "truncated_icosahedron": ({5: 12, 6: 20}, 60, 120),
    "rhombicosidodecahedron": ({3: 20, 4: 30, 5: 12}, 60, 120),
    "truncated_icosidodecahedron": ({4: 30, 6: 20, 10: 12}, 60, 120),
    "snub_dodecahedron": ({3: 80, 5: 12}, 60, 60),
}
PINCHED = boards.polyomino([(0, 0), (0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)])
RIGID = [
    boards.ring(5),
    boards.polygon(5),
    boards.grid(3, 3),
    boards.grid(2, 3),
    PINCHED,
    boards.prism(5),
    boards.cube(),
]


def orders(board):
    return len(board.symmetries()), len(board.symmetries(mirror=True))


@pytest.mark.parametrize("name", SOLIDS)
def test_uniform_solids(name):
    board = getattr(boards, name)()
    assert (Counter(board.sides), *orders(board)) == SOLIDS[name]
    assert len(board.vertices) - len(board.edges) + len(board.faces) == 2
    points = np.array(board.vertices)
    lengths = [np.linalg.norm(points[a] - points[b]) for a, b in board.edges]
    assert np.allclose(lengths, lengths[0])
    for cell in range(len(board.faces)):
        a, b, c = board.outline(cell)[:3]
        assert np.cross(b - a, c - b) @ a < 0  # clockwise from outside


@pytest.mark.parametrize(
    ("board", "expected"),
    [
        (boards.ring(1), (1, 2)),
        (boards.ring(2), (2, 4)),
        (boards.polygon(2), (2, 4)),
        (boards.grid(1, 1), (4, 8)),
        (boards.grid(1, 300), (2, 4)),
        (boards.cylinder(1, 1), (2, 4)),
        (boards.cylinder(3, 4), (8, 16)),
        (boards.torus(1, 1), (4, 8)),
        (boards.torus(2, 3), (12, 24)),
        (boards.torus(4, 4), (64, 128)),
        (boards.prism(4), (24, 48)),
        (boards.prism(7), (14, 28)),
        (PINCHED, (1, 2)),
    ],
    ids=repr,
)
def test_group_orders(board, expected):
    assert orders(board) == expected


@pytest.mark.parametrize("board", RIGID, ids=repr)
def test_move_and_turn_are_what_the_rigid_motion_does(board):
    center = np.vstack([board.outline(cell) for cell in range(len(board.sides))]).mean(axis=0)
    for g in board.symmetries(mirror=True):
        assert np.isclose(np.linalg.det(g.matrix), -1 if g.mirror else 1)
        for cell, sides in enumerate(board.sides):
            here, there = (
                board.outline(c) + np.roll(board.outline(c), -1, axis=0) - 2 * center
                for c in (cell, g.move[cell])
            )
            landing = [(g.turn[cell] + (-side if g.mirror else side)) % sides for side in range(sides)]
            assert np.allclose(here @ g.matrix.T, there[landing])
        if board.shape != "ring":
            points = np.array(board.vertices) - center
            assert np.allclose(points @ g.matrix.T, points[list(g.permutation("vertices"))])
            images = [{g.permutation("vertices")[v] for v in edge} for edge in board.edges]
            assert images == [set(board.edges[edge]) for edge in g.permutation("edges")]


@pytest.mark.parametrize("board", [*RIGID[1:], boards.torus(2, 2), boards.cylinder(2, 3)], ids=repr)
def test_symmetries_form_a_group_that_acts(board):
    rng = random.Random(0)
    group = board.symmetries(mirror=True)
    x = Arrangement(board, [tiles.edges([rng.randrange(9) for _ in range(n)]) for n in board.sides])
    y = Coloring(board, range(len(board.edges)), on="edges")
    for g, h in ((rng.choice(group), rng.choice(group)) for _ in range(20)):
        assert g * h in group
        assert g * g.inverse() == group[0]
        assert ((g * h)(x), (g * h)(y)) == (h(g(x)), h(g(y)))


def test_names():
    assert Counter(g.name for g in boards.cube().symmetries()) == {
        "identity": 1,
        "quarter turn about a face's center": 6,
        "third turn about a corner": 8,
        "half turn about a face's center": 3,
        "half turn about an edge's midpoint": 6,
    }
    shifts = {g.name: g.move[0] for g in boards.torus(2, 3, shifts_only=True).symmetries()}
    assert (shifts["shift 2 right"], shifts["shift 1 right and 1 down"], len(shifts)) == (2, 4, 6)


def test_boards_are_immutable_values():
    assert boards.grid(2, 3) == boards.grid(2, 3) != boards.grid(3, 2)
    assert len({boards.torus(2, 2), boards.torus(2, 2), boards.torus(2, 2, shifts_only=True)}) == 2
    assert boards.polyomino([(5, -1), (5, 0)]) == boards.polyomino([(0, 1), (0, 0)])
    with pytest.raises(AttributeError):
        boards.cube().shape = "ball"


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda thing: pickle.loads(pickle.dumps(thing))])
@pytest.mark.parametrize("board", [boards.cube(), boards.klein(2, 3), boards.projective(2, 2)], ids=repr)
def test_boards_and_symmetries_can_be_copied(board, clone):
    group = board.symmetries(mirror=True)
    assert clone(board) == board
    assert clone(board).symmetries(mirror=True) == group
    names = clone({g: g.name for g in group})
    assert [names[g * group[1]] for g in group] == [(g * group[1]).name for g in group]
    rebuilt = [boards.Symmetry(board, g.move, g.turn, g.mirror) for g in group]
    assert [(g, g.flip) for g in rebuilt] == [(g, g.flip) for g in group]
    with pytest.raises(AttributeError):
        group[0].move = ()


@pytest.mark.parametrize(
    ("ask", "error", "words"),
    [
        (lambda: boards.ring(0), ValueError, "at least 1"),
        (lambda: boards.polygon(4.0), TypeError, "whole number"),
        (lambda: boards.grid(-1, 2), ValueError, "rows"),
        (lambda: boards.torus(2, "3"), TypeError, "columns"),
        (lambda: boards.torus(2, 2, shifts_only=True).symmetries(mirror=True), ValueError, "shifts only"),
        (lambda: boards.polyomino([]), ValueError, "empty"),
        (lambda: boards.polyomino([(0, 0), (1, 1)]), ValueError, "one piece"),
        (lambda: boards.polyomino([(0, 0), (0, 10**30)]), ValueError, "one piece"),
        (lambda: boards.polyomino([(0, 0), (0, 0)]), ValueError, "twice"),
        (lambda: boards.polyomino([(0, 0, 0)]), ValueError, "pair"),
        (lambda: boards.grid(2, 2).neighbor(4, 0), ValueError, "below 4"),
        (lambda: boards.cube().symmetries()[1](tiles.edges("RGBW")), ValueError, r"polygon\(4\)"),
    ],
)
def test_bad_arguments(ask, error, words):
    with pytest.raises(error, match=words):
        ask()


def test_a_symmetry_is_a_dataclass():
    board = boards.polygon(4)
    identity, quarter, *_ = board.symmetries()
    assert [field.name for field in dataclasses.fields(quarter)] == ["board", "move", "turn", "mirror"]
    assert dataclasses.asdict(quarter) == {"board": board, "move": (0,), "turn": (1,), "mirror": False}
    assert dataclasses.replace(identity, turn=(1,)) == quarter
    assert dataclasses.replace(identity, mirror=True).name == "mirror through two sides"
    with pytest.raises(dataclasses.FrozenInstanceError):
        quarter.mirror = True
