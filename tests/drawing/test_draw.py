"""What `draw` puts on the page, read back from its pixels and its text."""

import io
import subprocess
import sys
from dataclasses import dataclass

import matplotlib.pyplot as plt
import numpy as np
import pytest
from matplotlib.colors import to_hex, to_rgb

from burnside import Arrangement, Coloring, Colorings, Tilings, TooLargeError, boards, draw, tiles
from burnside.drawing import PALETTE, PAPER, locate, path_curves

PANELS = [tiles.arcs(5, []), tiles.arcs(6, [(0, 3), (1, 2), (4, 5)])]
SOCCER = boards.truncated_icosahedron()
BALL = Arrangement(SOCCER, [PANELS[sides - 5].rotated(cell) for cell, sides in enumerate(SOCCER.sides)])
SQUARE = tiles.edges("RGBB")
HOSTILE = '<b>&"$x$ $\\nonsense$'


def seen(ax, *points, item=0):
    """The color of the pixel at each point."""
    ax.figure.canvas.draw()
    pixels = np.asarray(ax.figure.canvas.buffer_rgba())[::-1]
    places = ax.transData.transform([locate(ax, point, item) for point in points]).astype(int)
    return [to_hex(pixels[y, x, :3] / 255) for x, y in places]


def nearest(color, names):
    return min(names, key=lambda name: np.linalg.norm(np.subtract(to_rgb(PALETTE[name]), to_rgb(color))))


def texts(ax):
    return [text.get_text() for text in ax.texts]


def test_importing_loads_no_matplotlib():
    code = (
        "import sys; from burnside import draw, drawing, tiles; drawing.path_curves(tiles.arcs(4, [(0, 1)]))"
    )
    subprocess.run([sys.executable, "-c", code + "; assert 'matplotlib' not in sys.modules"], check=True)


def test_a_notebook_shows_each_drawing_once():
    code = """
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
shell = InteractiveShell.instance()
shell.enable_gui = lambda gui: None
shell.run_cell("%matplotlib inline\\nfrom burnside import *")
shell.run_cell("import matplotlib.pyplot as plt\\nb = boards.ring(3)")
for cell in ["draw(b)", "ax = draw(b)", "ax", "draw(b, ax=plt.subplots()[1])", "draw(b)\\ndraw(b)"]:
    with capture_output() as caught:
        shell.run_cell(cell)
    print("seen", ["image/png" in output.data for output in caught.outputs], "Axes" in caught.stdout)
"""
    out = subprocess.run([sys.executable, "-c", code], check=True, capture_output=True, text=True).stdout
    assert out.splitlines()[-5:] == ["seen [True] False"] * 4 + ["seen [True, True] False"]


def test_edges_run_clockwise_from_the_top_in_their_named_colors():
    ax = draw(tiles.edges(["R", "Green", "teal", 1]))
    found = seen(ax, (0.3, 0.6), (0.6, 0.3), (0.3, -0.6), (-0.6, 0.3))
    assert found == [PALETTE["red"], PALETTE["green"], "#008080", PALETTE["orange"]]


def test_a_ring_runs_clockwise_on_paper():
    ax = draw(Coloring(boards.ring(4), "RGBY"), colors={"Y": "#123456"})
    found = seen(ax, (0.22, 1), (1, 0.22), (0.22, -1), (-1, 0.22), (0, 0))
    assert found == [PALETTE["red"], PALETTE["green"], PALETTE["blue"], "#123456", PAPER]


def test_a_path_runs_on_into_the_next_cell():
    straight = tiles.arcs(4, [(1, 3)])
    ax = draw(Arrangement(boards.grid(1, 2), [straight] * 2), colors={"path": "#000000"})
    assert set(seen(ax, *((x, -0.5) for x in np.linspace(0.9, 1.1, 41)))) == {"#000000"}


def test_one_path_passes_under_the_other():
    ax = draw(tiles.arcs(4, [(0, 2), (1, 3)]), colors={"path": "#000000", "tile": "#ffffff"})
    assert sorted(seen(ax, (0.12, 0), (0, 0.12))) == ["#000000", "#ffffff"]


@pytest.mark.parametrize("ball", [False, True])
def test_a_solid_shows_the_face_that_is_toward_the_reader(ball):
    names = ["blue", "orange", "green", "red", "sky", "yellow"]
    for cell, name in enumerate(names):
        ax = draw(Coloring(boards.cube(), names), view=cell, ball=ball, size=1)
        assert nearest(seen(ax, (-0.25, 0.25))[0], names) == name


@pytest.mark.parametrize("ball", [False, True])
def test_a_tile_on_a_solid_is_not_mirrored_or_turned(ball):
    names = ["red", "green", "blue", "yellow"]
    ax = draw(Arrangement(boards.cube(), [tiles.edges(names)] * 6), view=2, ball=ball)
    found = seen(ax, (0.18, 0.45), (0.45, 0.18), (0.18, -0.45), (-0.45, 0.18))
    assert [nearest(color, names) for color in found] == names


def test_paths_cross_every_seam_of_a_ball():
    ax = draw(BALL, view=20, colors={"path": "#000000"})
    corners = SOCCER.outline(20)
    middles = corners + np.roll(corners, 1, axis=0)
    middles /= np.linalg.norm(middles, axis=1, keepdims=True)
    assert all(max(to_rgb(color)) < 0.15 for color in seen(ax, *middles))


def test_a_ball_is_light():
    file = io.BytesIO()
    draw([BALL] * 3).figure.savefig(file, format="svg")
    assert len(file.getvalue()) < 3 * 60_000


def test_a_symmetry_marks_its_own_center():
    torus = boards.torus(3, 3)
    quarter = next(g for g in torus.symmetries() if g.order == 4 and g.move[0] == 0)
    assert seen(draw(quarter), (0.5, -0.5), (2, -2)) == ["#ffffff"] * 2
    assert seen(draw([tiles.edges("RBRB"), SQUARE], marks=True), (0, 0.03))[0] == "#ffffff"
    assert seen(draw(SQUARE, marks=True), (0, 0.03))[0] != "#ffffff"


def test_a_solid_shows_one_axis_of_each_kind():
    def tips(ax):
        (shapes,) = ax.collections
        white = (shapes.get_facecolor() == 1).all(axis=1)
        (path,) = (path for path, tip in zip(shapes.get_paths(), white, strict=True) if tip)
        return sorted(
            len(outline) - 1 for outline in np.split(path.vertices, np.flatnonzero(path.codes == 1)[1:])
        )

    assert tips(draw(boards.cube())) == [3, 4, 48]  # the last is a lens
    assert tips(draw(SOCCER)) == [3, 5, 48]


def test_cycles_are_numbered():
    half = boards.grid(2, 3).symmetries()[1]
    assert texts(draw(half, cycles="faces")) == list("123321")


@pytest.mark.parametrize(
    "board",
    [
        *(boards.ring(n) for n in (1, 2, 5)),
        *(boards.polygon(n) for n in (2, 5)),
        boards.torus(1, 1),
        boards.torus(2, 2),
        boards.cylinder(2, 3),
        boards.polyomino([(0, 0), (0, 1), (1, 1)]),
        boards.tetrahedron(),
        boards.prism(3),
        boards.polyhedron([(0, 0, 0), (1, 0, 0), (0, 2, 0), (0, 0, 3)]),
    ],
    ids=repr,
)
def test_every_symmetry_of_every_kind_of_board_has_a_finite_picture(board):
    for on in ["faces"] if board.shape == "ring" else ["faces", "edges", "vertices"]:
        ball = on == "edges" if board.shape == "solid" else None
        ax = draw([board, *board.symmetries(mirror=True)], cycles=on, marks=True, ball=ball)
        assert all(np.isfinite(path.vertices).all() for path in ax.collections[0].get_paths())
        assert ax.figure.get_figwidth() <= 7


def test_a_new_kind_of_tile_needs_only_patches():
    @dataclass(frozen=True)
    class Notched(tiles.Tile):
        sides = 4

        def rotated(self, steps=1):
            return self

        mirrored = rotated

        def patches(self):
            r = 0.5**0.5
            bent = [(-r, r), (r, r), (r, -r), (0.4, -r), (0.4, 0.4), (-r, 0.4)]
            return [(np.array(bent), "red"), (np.array([(-r, 0.4), (0.4, 0.4), (0.4, -r), (-r, -r)]), None)]

    ax = draw(Notched(), colors={"tile": "#ffffff"}, numbers="areas")
    assert seen(ax, (-0.6, 0.55), (0.2, 0.2)) == [PALETTE["red"], "#ffffff"]
    assert max(ax.texts[0].get_position()) > 0.4  # inside the bent area, whose centroid is not


def test_a_readers_patches_are_painted_in_order_on_a_bare_tile():
    @dataclass(frozen=True)
    class Target(tiles.Tile):
        sides = 4

        def rotated(self, steps=1):
            return self

        mirrored = rotated

        def patches(self):
            return [(size * self.outline(), name) for size, name in ((0.9, "R"), (0.6, "B"), (0.3, "R"))]

    ax = draw(Target(), colors={"tile": "#ffffff"})
    expected = ["#ffffff", PALETTE["red"], PALETTE["blue"], PALETTE["red"]]
    assert seen(ax, (0.67, 0), (0.53, 0), (0.32, 0), (0.17, 0)) == expected


def test_text_stays_text():
    ax = draw({HOSTILE: tiles.edges([HOSTILE, "road"])}, labels=[HOSTILE], title=HOSTILE, size=3)
    ax.figure.savefig(io.BytesIO(), format="svg")
    assert texts(ax).count(HOSTILE) == 4  # heading, label, title and legend


def test_a_legend_appears_only_for_names_that_need_one():
    assert texts(draw(tiles.edges(["red", "B", 1]))) == []
    assert texts(draw(tiles.edges(["road", "city"]))) == ["city", "road"]


def test_a_faded_item_loses_its_color():
    ax = draw([SQUARE, SQUARE], faded=[1])
    assert seen(ax, (0.3, 0.6)) == [PALETTE["red"]]
    assert np.ptp(to_rgb(seen(ax, (0.3, 0.6), item=1)[0])) < 0.03


def test_a_sheet_fits_in_given_axes_and_in_seven_inches():
    squares = Colorings(boards.polygon(4), 3, on="edges").representatives()
    figure, (left, right) = plt.subplots(1, 2)
    assert draw(squares, ax=left, columns=4) is left
    assert plt.get_fignums() == [figure.number] and not right.collections
    centers = np.array([locate(left, item=item) for item in range(24)])
    assert [len(set(column)) for column in centers.round(6).T] == [4, 6]
    assert (centers.min(axis=0) > (left.get_xlim()[0], left.get_ylim()[0])).all()
    assert draw(squares, columns=24, size=2).figure.get_figwidth() <= 7


def test_too_many_are_refused_before_any_is_made():
    with pytest.raises(TooLargeError, match=r"1,000,000,000 pictures.*slice"):
        draw(range(10**9))
    with pytest.raises(TooLargeError, match="or more"):
        draw(iter(lambda: SQUARE, None))
    with pytest.raises(TooLargeError, match="cells"):
        draw(boards.torus(3, 3), repeat=1000)


@pytest.mark.parametrize(
    ("thing", "options", "message"),
    [
        ("RGBB", {}, "no picture"),
        (Tilings(SOCCER, PANELS), {}, "representatives"),
        ([[SQUARE]], {}, "dict"),
        ([SQUARE], {"labels": ["a", "b"]}, "one label for each"),
        (SQUARE, {"columns": 0}, "columns"),
        (SQUARE, {"size": -1}, "inches"),
        (SQUARE, {"faded": [1]}, "faded"),
        (SQUARE, {"colors": {"R": "reddish"}}, "reddish"),
        (SQUARE, {"marks": "centres"}, "rotations"),
        (SQUARE, {"marks": boards.cube().symmetries()[1]}, "symmetries of"),
        (SQUARE, {"numbers": "ports"}, "ports"),
        (tiles.arcs(4, [], ports=100), {}, "400 ports"),
        (SQUARE, {"ax": [1]}, "Axes"),
        (boards.cube(), {"view": "top"}, "direction"),
        (boards.cube(), {"view": 6}, "0 to 5"),
        (boards.cube(), {"highlight": [6]}, "highlight"),
        (boards.grid(2, 2), {"glue": "twisted"}, "pair"),
    ],
)
def test_bad_input_is_named_and_leaves_no_figure(thing, options, message):
    with pytest.raises((TypeError, ValueError), match=message):
        draw(thing, **options)
    assert not plt.get_fignums()


def test_long_labels_leave_room_for_the_pictures_in_small_axes():
    ax = draw(boards.cube().symmetries()[:6], labels=str, ax=plt.figure(figsize=(3, 3)).subplots())
    ax.figure.canvas.draw()
    left, right = ax.transData.transform([locate(ax, (x, 0)) for x in (-1, 1)])[:, 0] / ax.figure.dpi
    assert right - left > 0.35
    assert not any(
        a.get_window_extent().overlaps(b.get_window_extent()) for a in ax.texts[:1] for b in ax.texts[1:]
    )


@pytest.mark.parametrize("on", ["edges", "vertices"])
@pytest.mark.parametrize("board", [boards.grid(1, 2), boards.triangle_grid(2), boards.cube()], ids=repr)
def test_each_edge_and_vertex_shows_its_own_color(board, on):
    points = np.array(board.vertices)
    if on == "edges":
        points = points[np.array(board.edges)].mean(axis=1)
    names = [("blue", "yellow")[place * (place + 1) // 2 % 2] for place in range(len(points))]
    options, in_front = {}, range(len(points))
    if board.shape == "solid":
        options, in_front = {"view": (3, 2, 1)}, np.flatnonzero(points @ (3, 2, 1) > 0)
    ax = draw(Coloring(board, names, on=on), **options)
    found = seen(ax, *points[in_front])
    assert [nearest(color, PALETTE) for color in found] == [names[place] for place in in_front]


def test_ports_are_numbered_where_their_paths_end():
    tile = tiles.arcs(4, [(0, 5), (1, 2), (3, 7), (4, 6)], ports=2)
    ax = draw(tile, numbers="ports")
    places = np.array([text.get_position() for text in ax.texts])
    for pair, curve in zip(tile.pairs, path_curves(tile), strict=True):
        closest = [np.linalg.norm(places - end, axis=1).argmin() for end in curve[[0, -1]]]
        assert [texts(ax)[label] for label in closest] == list(map(str, pair))


def test_each_label_is_under_its_item():
    ax = draw([SQUARE, None, SQUARE, SQUARE, SQUARE], labels=True, columns=3)
    for text, item in zip(ax.texts, (0, 2, 3, 4), strict=True):
        (x, y), (middle, bottom) = text.get_position(), locate(ax, (0, -0.7), item)
        assert x == pytest.approx(middle) and bottom - 0.5 < y < bottom
    assert texts(ax) == list("1234")


def test_rows_are_few_and_even():
    for count, columns in ((5, 5), (12, 6), (13, 7)):
        ax = draw([SQUARE] * count, size=0.7)
        assert len({round(locate(ax, item=item)[0], 6) for item in range(count)}) == columns


def test_a_wide_sheet_has_larger_type_where_there_is_room():
    def type_size(count, label):
        ax = draw([tiles.edges("RGBB")] * count, labels=[label] * count, size=0.9, columns=count)
        return round(ax.texts[0].get_size(), 1)

    assert type_size(6, "35") > type_size(2, "35") == type_size(6, "a wide label")


def test_the_seams_between_tiles_stand_out_from_the_lines_inside_them():
    board = boards.hex_grid(2)
    ax = draw(Arrangement(board, [tiles.edges("RGBRGB")] * 7))
    ax.figure.canvas.draw()
    inside, seams, rim = sorted(width for width in ax.collections[0].get_linewidth() if width)
    assert 3 * inside < seams < rim


def test_very_many_labels_look_the_same_as_outlines(monkeypatch):
    def pixels():
        ax = draw(Coloring(boards.grid(2, 3), [6, 12, "$x$"] * 2), digits=True, legend=False, size=5)
        ax.figure.canvas.draw()
        return len(ax.texts), np.asarray(ax.figure.canvas.buffer_rgba()).astype(int)

    texts, before = pixels()
    monkeypatch.setattr("burnside.drawing._matplotlib._MOST_TEXTS", 5)
    left, after = pixels()
    assert (texts, left) == (6, 0)
    assert 0 < (abs(before - after).max(axis=2) > 100).mean() < 0.008
