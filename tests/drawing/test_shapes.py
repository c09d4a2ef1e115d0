"""Nets and rolled boards are the surfaces that they claim to be."""

from itertools import combinations

import numpy as np
import pytest
from matplotlib.colors import to_rgb
from matplotlib.path import Path

from burnside import Arrangement, Coloring, Colorings, TooLargeError, boards, draw, tiles
from burnside.drawing import PALETTE, locate
from burnside.drawing._ink import GROUND, shapes_in
from burnside.drawing._net import net_on_screen, tabs_for, unfolded
from burnside.drawing._paper import Size
from burnside.drawing._rolled import _Band
from burnside.drawing._sheet import Options, Sheet

SCATTERED = np.random.default_rng(1).normal(size=(12, 3))
LOPSIDED = boards.polyhedron(SCATTERED / np.linalg.norm(SCATTERED, axis=1, keepdims=True))


def xy(points):
    return np.column_stack([points.real, points.imag])


def inside(polygon):
    """Points just inside a convex polygon's outline."""
    rim = np.linspace(polygon, np.roll(polygon, -1), 8).ravel()
    return xy(polygon.mean() + 0.98 * (rim - polygon.mean()))


@pytest.mark.parametrize(
    ("board", "room"),
    [
        (boards.cube(), (9, 9)),
        (boards.prism(7), (9, 9)),
        (LOPSIDED, (9, 9)),
        (boards.truncated_icosahedron(), (30, 30)),
        (boards.truncated_icosahedron(), (7, 10)),
    ],
    ids=["cube", "prism", "lopsided", "ball", "ball in pieces"],
)
def test_a_net_folds_into_its_solid(board, room):
    pieces = unfolded(board, Size(*room))
    faces = {cell: corners for piece in pieces for cell, corners in piece.items()}
    assert sorted(cell for piece in pieces for cell in piece) == list(range(len(board.sides)))
    assert (len(pieces) > 1) == (room == (7, 10))

    # Each face keeps its shape, and is seen from outside: its corners still run clockwise.
    scale = abs(faces[0][0] - faces[0][1]) / np.linalg.norm(np.subtract(*board.outline(0)[:2]))
    for cell, corners in faces.items():
        solid = board.outline(cell)
        assert np.allclose(
            abs(corners[:, None] - corners), scale * np.linalg.norm(solid[:, None] - solid, axis=2)
        )
        assert (np.roll(corners, -1) * corners.conj()).imag.sum() < 0

    # Each edge is a hinge, or has one tab. The hinges of a piece make a tree.
    tabs = tabs_for(board, pieces, 0.25)
    hinges = 0
    for piece in pieces:
        for cell, corners in piece.items():
            for side, ends in enumerate(zip(corners, np.roll(corners, -1), strict=True)):
                other, its_side = board.neighbor(cell, side)
                is_hinge = other in piece and np.allclose(np.roll(piece[other], -its_side)[1::-1], ends)
                assert is_hinge + ((cell, side) in tabs) + ((other, its_side) in tabs) == 1
                hinges += is_hinge
        assert (np.ptp(xy(np.concatenate(list(piece.values()))), axis=0) <= room).all()
        polygons = [*piece.values(), *(tab for (cell, _), tab in tabs.items() if cell in piece)]
        for first, second in combinations([(Path(xy(polygon)), inside(polygon)) for polygon in polygons], 2):
            assert not first[0].contains_points(second[1]).any()
    assert hinges == 2 * (len(faces) - len(pieces))


def test_a_tile_is_stretched_over_an_irregular_face_side_by_side():
    laid = Arrangement(LOPSIDED, [tiles.edges("RGB")] * len(LOPSIDED.sides))
    net = net_on_screen(LOPSIDED)
    ink = shapes_in(Sheet(laid, Options(net=True)).pictures[0].ink)
    for side, name in enumerate(("red", "green", "blue")):
        (painted,) = (part for part in ink if part.style.fill == PALETTE[name])
        expected = [np.roll(net[cell], -side)[:2] for cell in sorted(net)]
        assert np.allclose([patch[1:] for patch in painted.lines], expected, atol=1e-6)


def test_macmahons_cubes_all_look_different_as_nets():
    cubes = Colorings(boards.cube(), 6, all_colors=True).representatives()
    looks = set()
    for picture in Sheet(cubes, Options(net=True)).pictures.values():
        faces = [part for part in shapes_in(picture.ink) if part.style.layer == GROUND]
        assert len(faces) == 6
        looks.add(frozenset((face.style.fill, face.lines[0].mean().round(6)) for face in faces))
    assert len(looks) == 30


@pytest.mark.parametrize("is_twisted", [False, True])
def test_a_rolled_board_closes_up_as_it_is_glued(is_twisted):
    band, across = _Band(6, 2, is_twisted), np.linspace(-1, 1, 5)
    flip = -1 if is_twisted else 1
    assert np.allclose(band.in_space(3 + 1j * across), band.in_space(-3 + 1j * flip * across))


def test_the_front_of_a_rolled_board_hides_its_back_and_is_not_mirrored():
    names = ["yellow", "red", "green", "yellow"] + ["blue"] * 4
    ax = draw(Coloring(boards.cylinder(2, 4), names), rolled=True, size=1.5)
    ax.figure.canvas.draw()
    pixels = np.asarray(ax.figure.canvas.buffer_rgba())[::-1, :, :3] / 255
    for point, name in (((-0.2, 0.6), "red"), ((0.2, 0.6), "green"), ((0.2, -0.8), "blue")):
        x, y = ax.transData.transform(locate(ax, point)).astype(int)
        assert min(set(names), key=lambda name: np.linalg.norm(pixels[y, x] - to_rgb(PALETTE[name]))) == name


@pytest.mark.parametrize("board", [boards.klein(2, 2), boards.torus(2, 2), boards.grid(2, 2)], ids=repr)
def test_what_cannot_be_rolled_is_refused(board):
    with pytest.raises(ValueError, match="Only a cylinder or a Möbius band"):
        draw(board, rolled=True)


def test_a_board_too_large_to_roll_up_is_refused():
    with pytest.raises(TooLargeError, match="roll up 900 cells"):
        draw(boards.mobius(30, 30), rolled=True)
    with pytest.raises(ValueError, match="one board, not 5"):
        draw([boards.mobius(1, 3)] * 5, rolled=True)
