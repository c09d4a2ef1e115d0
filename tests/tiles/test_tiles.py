import copy
import pickle
from dataclasses import dataclass

import numpy as np
import pytest

from burnside import Arrangement, Coloring, Colorings, Tilings, boards, dissections, tiles
from burnside.tiles._arrangements import matches_of, unchecked_arrangement

EXAMPLES = [
    tiles.edges("RGBW"),
    tiles.edges(["red", "light blue", 3]),
    tiles.edges([0, 1, 1]),
    tiles.corners("RGBW"),
    tiles.corners([10, 2, "red"]),
    tiles.corners("abcdef"),
    dissections.dissect([(0, 2), (1, 3)]).colored("RGBW"),
    dissections.seven_piece("RRGBWB", "G"),
    tiles.arcs(4, [(0, 2), (1, 7)], ports=2),
    tiles.arcs(3, [(0, 4), (1, 8), (2, 3)], ports=3, colors=["R", "G", "B"]),
    tiles.arcs(6, [(5, 0), (1, 3)], colors=["red", 2]),
]


@pytest.mark.parametrize("tile", EXAMPLES, ids=repr)
def test_turning_and_mirroring_obey_the_polygons_rules(tile):
    assert tile.rotated(tile.sides) == tile.mirrored().mirrored() == tile.rotated().rotated(-1) == tile
    assert tile.rotated().mirrored() == tile.mirrored().rotated(-1)
    assert eval(repr(tile)) == tile


def test_a_turn_is_clockwise_and_a_mirror_keeps_the_top_side():
    assert tiles.edges("RGBW").rotated() == tiles.edges("WRGB")
    assert tiles.edges("RGBW").mirrored() == tiles.edges("RWBG")
    assert tiles.arcs(4, [(0, 2)], ports=2).rotated() == tiles.arcs(4, [(2, 4)], ports=2)
    assert tiles.arcs(4, [(0, 2)], ports=2).mirrored() == tiles.arcs(4, [(1, 7)], ports=2)


@pytest.mark.parametrize("tile", EXAMPLES, ids=repr)
def test_what_a_side_shows_turns_with_the_tile_and_reverses_in_a_mirror(tile):
    for side in range(tile.sides):
        assert tile.rotated().shows((side + 1) % tile.sides) == tile.shows(side)
        assert tile.mirrored().shows(-side % tile.sides) == tile.shows(side)[::-1]


@pytest.mark.parametrize("tile", [tile for tile in EXAMPLES if tile.patches()], ids=repr)
def test_a_side_shows_what_is_painted_along_it(tile):
    Path = pytest.importorskip("matplotlib.path").Path
    corners = tile.outline()
    for side in range(tile.sides):
        start, end, shown = corners[side], corners[(side + 1) % tile.sides], tile.shows(side)
        for place, color in enumerate(shown):
            point = 0.98 * (start + (end - start) * (place + 0.5) / len(shown))
            assert [name for polygon, name in tile.patches() if Path(polygon).contains_point(point)] == [
                color
            ]


def test_a_port_shows_its_path():
    assert tiles.arcs(4, [(0, 3)], ports=2).shows(1) == ("none", "path")
    assert tiles.arcs(4, [(2, 5), (0, 3)], ports=2, colors=["a", "b"]).shows(1) == ("a", "b")


@pytest.mark.parametrize("on", ["edges", "vertices"])
@pytest.mark.parametrize("sides", [3, 4, 5, 6])
def test_a_colored_polygon_moves_as_its_tile_does(sides, on):
    coloring = Coloring(boards.polygon(sides), range(sides), on=on)
    for symmetry in coloring.board.symmetries(mirror=True):
        assert symmetry(coloring).as_tile() == symmetry(coloring.as_tile())


def test_colorings_of_corners_are_taken_for_tiles():
    squares = Colorings(boards.polygon(4), 3, on="vertices").representatives()
    assert Tilings(boards.polygon(4), squares).count() == len(squares) == 24
    assert tiles.corners("RGB") != tiles.edges("RGB")


@pytest.mark.parametrize("method", ["patches", "_areas"])
def test_a_readers_own_tile_gives_its_patches_under_either_name(method):
    def half(self):
        return [(self.outline()[:3], "red")]

    def same(self, steps=1):
        return self

    members = {"sides": 4, "rotated": same, "mirrored": same, method: half}
    tile = dataclass(frozen=True)(type("Half", (tiles.Tile,), members))()
    [(polygon, color)] = tile.patches()
    assert (np.sign(polygon).tolist(), color) == ([[-1, 1], [1, 1], [1, -1]], "red")
    with pytest.raises(TypeError, match=r"Half.*shows\(side\)"):
        tile.shows(0)


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))])
class TestCopies:
    @pytest.mark.parametrize("tile", EXAMPLES, ids=repr)
    def test_of_a_tile_and_of_an_arrangement(self, duplicate, tile):
        assert {duplicate(tile).rotated()} == {tile.rotated()}
        board = boards.polygon(tile.sides)
        turn = board.symmetries()[1]
        assert turn(duplicate(Arrangement(board, [tile]))) == Arrangement(board, [tile.rotated()])

    def test_of_a_listing(self, duplicate, tmp_path):
        for problem in [
            Colorings(boards.ring(4), ["R", "B"]),
            Tilings(boards.grid(2, 2), [tiles.corners("RRRB")]),
            dissections.dissect([(0, 3)]).colorings(3),
        ]:
            listing = problem.representatives()
            duplicate(listing).to_csv(tmp_path / "copy.csv")
            assert duplicate(listing) == listing
            assert duplicate(problem).canonical(listing[-1]) == listing[-1]

    def test_a_color_remembers_its_set(self, duplicate):
        tile = Colorings(boards.polygon(4), ["sea", "land", 3], on="edges").representatives()[0]
        assert repr(tile) == "tiles.edges(['sea', 'sea', 'sea', 'sea'])"
        assert tiles.corners(duplicate(tile).rotated())[0].palette == ("sea", "land", 3)


def test_a_solution_keeps_its_pairs_of_colors_but_is_not_compared_by_them():
    board, pair = boards.grid(1, 2), (tiles.edges("BhBB"), tiles.edges("BBBt"))
    solution = unchecked_arrangement(board, pair, {"h": "t"})
    assert matches_of(board.symmetries()[1](solution)) == {"h": "t"}
    assert {solution} == {Arrangement(board, pair)}
    assert matches_of(Arrangement(board, pair)) == {}


def test_a_slide_along_a_mobius_strip_mirrors_only_the_tiles_that_cross_its_seam():
    tile = tiles.edges("RGBW")
    strip = Arrangement(boards.mobius(1, 3), [tile] * 3)
    [slide] = [g for g in strip.board.symmetries() if g.move == (1, 2, 0) and not g.flip[0] and not g.turn[0]]
    assert list(slide(strip)) == [tiles.edges("BGRW"), tile, tile]


def test_a_path_keeps_its_color():
    assert tiles.arcs(4, [(2, 3), (1, 0)], colors=["a", "b"]).rotated().colors == ("a", "b")


@pytest.mark.parametrize(
    ("ask", "error", "words"),
    [
        (lambda: tiles.arcs(4, [(0, 1), (1, 2)]), ValueError, "Port 1 is used twice"),
        (lambda: tiles.arcs(4, [(2, 2)]), ValueError, "Port 2 is used twice"),
        (lambda: tiles.arcs(4, [(0, 4)]), ValueError, "no port 4"),
        (lambda: tiles.arcs(4, [(0, -1)]), ValueError, "at least 0"),
        (lambda: tiles.arcs(4, [(0, 1, 2)]), ValueError, "two ends"),
        (lambda: tiles.arcs(4, (0, 1)), TypeError, "Each pair"),
        (lambda: tiles.arcs(4.5, []), TypeError, "sides"),
        (lambda: tiles.arcs(4, [(0, 1)], colors=[]), ValueError, "one color for each"),
        (lambda: tiles.corners("RG"), ValueError, "at least 3"),
        (lambda: tiles.corners("RGB").shows(3), ValueError, "no side 3"),
        (lambda: dissections.dissect([]).shows(0), ValueError, "no colors"),
        (lambda: Coloring(boards.ring(3), "RGB").as_tile(), TypeError, "no tile"),
        (lambda: tiles.edges(""), ValueError, "at least 2"),
        (lambda: tiles.edges("red, blue, red"), ValueError, "give a list"),
        (lambda: tiles.edges(["red", " "]), ValueError, "blank"),
        (lambda: tiles.edges([0.5, 1]), TypeError, "A color must be"),
        (lambda: tiles.edges({"a", "b"}), TypeError, "in order"),
    ],
)
def test_bad_arguments(ask, error, words):
    with pytest.raises(error, match=words):
        ask()


@pytest.mark.parametrize(
    "ask",
    [
        lambda: tiles.edges({"R": 2, "B": 2}),
        lambda: tiles.arcs(4, {(0, 1): "red"}),
        lambda: tiles.arcs(4, {(0, 1), (2, 3)}, colors=["a", "b"]),
        lambda: tiles.arcs(4, [(0, 1), (2, 3)], colors={"a", "b"}),
        lambda: Coloring(boards.ring(2), {0: "R", 1: "B"}),
        lambda: Arrangement(boards.polygon(3), {tiles.edges("RGB"): 1}),
        lambda: dissections.dissect([(0, 3)]).colorings({"R": 1, "B": 1}),
    ],
)
def test_values_or_an_order_that_would_be_lost_are_reported(ask):
    with pytest.warns(UserWarning, match="Give a list"):
        ask()
