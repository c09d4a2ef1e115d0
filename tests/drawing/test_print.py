"""Printed tiles are measured in the files themselves."""

import re
from xml.etree import ElementTree

import matplotlib
import numpy as np
import pytest
from matplotlib.colors import to_hex
from matplotlib.image import imread
from pypdf import PdfReader

from burnside import Coloring, boards, tiles
from burnside.drawing import PALETTE, print_and_play, save_tiles

MM = 72 / 25.4
BLANK = tiles.arcs(4, [])


@pytest.mark.parametrize(("paper", "page"), [("A4", (210, 297)), ("letter", (215.9, 279.4))])
def test_a_pdf_has_true_pages_and_tiles(tmp_path, paper, page):
    with matplotlib.rc_context({"savefig.bbox": "tight"}):
        (file,) = print_and_play([BLANK] * 13, tmp_path / "set.pdf", side_mm=60, paper=paper)
    lengths = []
    for sheet in PdfReader(file).pages:
        assert np.allclose(np.array(sheet.mediabox[2:], dtype=float) / MM, page)
        for square in re.findall(
            r"(\S+ \S+) m\n(\S+ \S+) l\n(\S+ \S+) l\n(\S+ \S+) l\nh",
            sheet.get_contents().get_data().decode("latin-1"),
        ):
            corners = np.array([corner.split() for corner in square], dtype=float) / MM
            if np.ptp(corners, axis=0).max() < 200:  # not the page itself
                assert (corners > 9).all() and (corners < np.array(page) - 9).all()
                lengths += list(np.ptp(corners, axis=0))
    assert len(lengths) == 13 * 2  # the width and height of each tile
    assert np.allclose(lengths, 60, atol=0.01)


def test_an_svg_has_true_hexagons(tmp_path):
    (file,) = print_and_play(tiles.arcs(6, []), tmp_path / "set.svg", side_mm=25, colors={"tile": "#123456"})
    root = ElementTree.parse(file).getroot()
    assert float(root.get("width").removesuffix("pt")) == pytest.approx(210 * MM)
    ground = next(path for path in root.findall(".//{*}path") if path.get("fill") == "#123456")
    corners = np.array(re.findall(r"[\d.]+", ground.get("d")), dtype=float).reshape(-1, 2)
    assert np.allclose(np.linalg.norm(np.diff(corners, axis=0), axis=1), 25 * MM)


def test_labels_stay_text(tmp_path):
    (file,) = print_and_play([BLANK], tmp_path / "set.pdf", labels=['<b>&"$x$'])
    assert '<b>&"$x$' in PdfReader(file).pages[0].extract_text()


@pytest.mark.parametrize(
    ("things", "options", "message"),
    [
        ([], {}, "empty"),
        ([boards.ring(3)], {}, "flat tiles"),
        ([BLANK], {"side_mm": 500}, "side_mm=190 or less"),
        ([BLANK], {"side_mm": "40"}, "millimeters"),
        ([BLANK], {"paper": "A3"}, "Letter"),
        ([boards.grid(16, 16)], {"side_mm": 10, "bleed_mm": 2}, "1,024 sides"),
        ([BLANK] * 300, {"side_mm": 180}, "300 pages"),
    ],
)
def test_a_failure_keeps_the_old_file(tmp_path, things, options, message):
    file = tmp_path / "set.pdf"
    file.write_text("old")
    with pytest.raises((TypeError, ValueError), match=message):
        print_and_play(things, file, **options)
    assert [found.read_text() for found in tmp_path.iterdir()] == ["old"]


def test_a_bad_path_is_named(tmp_path):
    with pytest.raises(ValueError, match=r"\.pdf or \.svg"):
        print_and_play([BLANK], tmp_path / "set.png")
    with pytest.raises(ValueError, match="no folder"):
        print_and_play([BLANK], tmp_path / "missing" / "set.pdf")


@pytest.mark.parametrize("names", [["road", "city", '<b>&"$x$'], ["red", "blue"], [3, 7]])
def test_every_page_has_a_key(tmp_path, names):
    (file,) = print_and_play([tiles.edges(2 * names)], tmp_path / "set.pdf")
    text = PdfReader(file).pages[0].extract_text()
    assert all(str(name) in text for name in names)


def outlines(element):
    """The points of each straight-sided outline under an SVG element, in millimeters, by fill."""
    found = {}
    for path in element.findall(".//{*}path"):
        for steps in path.get("d").split("M")[1:]:
            if "C" not in steps:
                numbers = np.array(re.findall(r"-?[\d.]+", steps), dtype=float)
                found.setdefault(path.get("fill"), []).append(numbers.reshape(-1, 2) / MM)
    return found


def group(file, name):
    return outlines(ElementTree.parse(file).find(f".//{{*}}g[@id='{name}']"))


def pdf_fills(page):
    """The corners of the filled triangles and quadrilaterals of a PDF page, in millimeters, by color."""
    found, points, color = {}, [], None
    for operands, operator in page.get_contents().operations:
        if operator == b"rg":
            color = to_hex([float(part) for part in operands])
        elif operator in (b"m", b"l"):
            points.append([float(part) / MM for part in operands])
        elif operator in (b"f", b"S", b"B", b"n"):
            found.setdefault(color, []).extend(points if operator == b"f" else [])
            points = []
    return found


def same_points(first, second):
    apart = np.linalg.norm(np.array(first)[:, None] - np.array(second), axis=2)
    return max(apart.min(axis=0).max(), apart.min(axis=1).max()) < 0.01


@pytest.mark.parametrize(("paper", "width"), [("A4", 210), ("Letter", 215.9)])
@pytest.mark.parametrize("listed", [False, True])
def test_each_color_lies_exactly_behind_itself(tmp_path, paper, width, listed):
    pieces = [tiles.edges("RGB"), tiles.edges("RRGBYY"), tiles.corners("RGBY")] * 5
    backs = [tile.mirrored() for tile in pieces] if listed else "mirror"
    (file,) = print_and_play(pieces, tmp_path / "set.pdf", paper=paper, backs=backs, bleed_mm=2, labels=True)
    pages = [pdf_fills(page) for page in PdfReader(file).pages]
    assert len(pages) >= 4
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        for name in ("red", "green", "blue", "yellow"):
            behind = [(width - x, y) for x, y in back[PALETTE[name]]]
            assert same_points(front[PALETTE[name]], behind)


def test_a_listed_back_lies_behind_its_own_tile(tmp_path):
    ell, jay = (boards.polyomino([(0, 0), (0, 1), (1, column)]) for column in (0, 1))
    pieces = [tiles.edges("RRRR"), Coloring(ell, "BBB")]
    backs = [tiles.edges("GGGG"), Coloring(jay, "YYY")]
    front, back = print_and_play(pieces, tmp_path / "set.svg", backs=backs)
    for number, (ours, theirs) in enumerate([("red", "green"), ("blue", "yellow")], start=1):
        behind = (210, 0) + (-1, 1) * np.concatenate(group(back, f"tile-{number}")[PALETTE[theirs]])
        assert same_points(np.concatenate(group(front, f"tile-{number}")[PALETTE[ours]]), behind)
    with pytest.raises(ValueError, match="doesn't have the shape"):
        print_and_play(pieces, tmp_path / "set.svg", backs=pieces)


def test_an_svg_has_a_cut_layer_and_a_group_for_each_tile(tmp_path):
    frame = boards.polyomino([(row, column) for row in range(3) for column in range(3) if row * column != 1])
    pieces = [Coloring(boards.grid(1, 2), [6, 9]), frame, boards.cube()]
    (file,) = print_and_play(pieces, tmp_path / "set.svg", side_mm=20)
    layers = {
        layer.get("id"): [part.get("id") for part in layer] for layer in ElementTree.parse(file).getroot()
    }
    assert layers["art"] == ["tile-1", "tile-2", "tile-3"] and layers["fold"] == ["fold-3"]
    sizes = [[np.ptp(loop, axis=0) for loop in group(file, name)["none"]] for name in layers["cut"]]
    assert np.allclose(sizes[0], [(40, 20)], atol=0.01)
    assert np.allclose(sorted(map(tuple, sizes[1])), [(20, 20), (60, 60)], atol=0.01)  # with its hole
    assert len(sizes[2]) == 1 and 80 <= sizes[2][0][0] < 95
    assert len(group(file, "tile-3")["#ececec"]) == 7  # tabs


def test_corner_colors_stay_inside_the_cut(tmp_path):
    tile = Coloring(boards.polygon(4), "RGBY", on="vertices")
    (file,) = print_and_play([tile], tmp_path / "set.svg")
    (cut,) = group(file, "cut-1")["none"]
    for corner, name in zip(cut, ("red", "green", "blue", "yellow"), strict=True):
        (patch,) = group(file, "tile-1")[PALETTE[name]]
        assert np.allclose(patch.mean(axis=0), (corner + cut.mean(axis=0)) / 2, atol=0.01)
        assert np.allclose(np.ptp(patch, axis=0), 20, atol=0.01)


def test_tabs_that_join_two_pieces_carry_matching_numbers(tmp_path):
    files = print_and_play([boards.truncated_icosahedron()], tmp_path / "ball.svg", side_mm=25)
    art = [ElementTree.parse(file).find("{*}g[@id='art']") for file in files]
    first, second = (sorted(int(text.text) for text in layer.findall(".//{*}text")) for layer in art)
    assert first == second == list(range(1, len(first) + 1)) != []


def test_the_credit_is_on_every_page_as_text(tmp_path):
    credit = '<b>&"$x$ by A. Designer'
    files = print_and_play([BLANK], tmp_path / "set.svg", credit=credit, backs="mirror")
    assert [credit in ElementTree.parse(file).getroot().itertext() for file in files] == [True, True]


def test_the_advised_size_fits(tmp_path):
    for piece, options in ((tiles.edges("RGB"), {"bleed_mm": 3}), (boards.dodecahedron(), {})):
        with pytest.raises(ValueError, match="doesn't fit") as caught:
            print_and_play([piece], tmp_path / "set.svg", side_mm=300, **options)
        most = int(re.search(r"side_mm=(\d+) or less", str(caught.value))[1])
        assert print_and_play([piece], tmp_path / "set.svg", side_mm=most, **options)


def test_an_image_is_as_large_as_its_tile_and_bleed(tmp_path):
    straight = tiles.arcs(4, [(0, 2)])
    files = save_tiles(
        [tiles.edges("RGBY"), straight], tmp_path / "new", dpi=127, bleed_mm=3, colors={"path": "black"}
    )
    assert [file.name for file in files] == ["tile-1.png", "tile-2.png"]
    square, path = (imread(file) for file in files)
    assert square.shape == (46 * 5, 46 * 5, 4) and square[..., 3].min() > 0.7  # five pixels to the millimeter
    for row in (1, 14, 15, 16):  # in the bleed, and across the cut
        assert [to_hex(square[at]) for at in ((row, 60), (60, -row), (-row, 60), (60, row))] == [
            PALETTE[name] for name in ("red", "green", "blue", "yellow")
        ]
        assert path[row, 115, 0] < 0.3 < path[row, 60, 0]


def test_an_image_is_transparent_around_its_tile(tmp_path):
    (file,) = save_tiles([tiles.edges("RRRBBB")], tmp_path, side_mm=20, dpi=127)
    alpha = imread(file)[..., 3]
    assert alpha.shape == (round(100 * 3**0.5), 200) and (alpha[2, 2], alpha[60, 100]) == (0, 1)
    front, back = save_tiles([tiles.edges("RRRBBB")], tmp_path, side_mm=20, format="svg", backs="mirror")
    assert float(ElementTree.parse(front).getroot().get("width").removesuffix("pt")) == pytest.approx(40 * MM)
    behind = (40, 0) + (-1, 1) * np.concatenate(group(back, "art")[PALETTE["red"]])
    assert same_points(np.concatenate(group(front, "art")[PALETTE["red"]]), behind)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"format": "jpg"}, "png"),
        ({"dpi": 10_000}, "pixels"),
        ({"bleed_mm": -1}, "millimeters"),
        ({"backs": True}, "mirror"),
        ({"backs": [BLANK] * 2}, "one back for each"),
        ({"backs": [tiles.edges("RGB")]}, "shape"),
    ],
)
def test_bad_input_makes_no_folder(tmp_path, options, message):
    with pytest.raises(ValueError, match=message):
        save_tiles([BLANK], tmp_path / "new", **options)
    assert not list(tmp_path.iterdir())
