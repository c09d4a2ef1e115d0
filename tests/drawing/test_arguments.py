"""No argument is ignored in silence, and any text is drawn or explained."""

import io
import warnings
from dataclasses import dataclass

import matplotlib.pyplot as plt
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from matplotlib import font_manager
from pypdf import PdfReader

from burnside import Colorings, boards, draw, tiles
from burnside.drawing import _fonts, print_and_play, save_tiles, use_style
from burnside.teaching import Worksheets

ROAD = tiles.edges(["road", "city", "road", "city"])
RARE = "\U00018b00\U00018b01"  # Khitan, for which few machines have a font


@pytest.mark.parametrize(
    ("thing", "options"),
    [
        (ROAD, {"repeat": 2}),
        (ROAD, {"glue": ("straight", None)}),
        (ROAD, {"cycles": "edges"}),
        (ROAD, {"view": (10, 20)}),
        (ROAD, {"ball": True}),
        (ROAD, {"net": True}),
        (ROAD, {"rolled": True}),
        (ROAD, {"colors": {"Road": "red"}}),
        (ROAD, {"colors": {"path": "red"}}),
        (ROAD, {"matches": {"road": "rail"}}),
        (boards.hex_grid(2), {"repeat": 2}),
        (boards.cube(), {"view": 0, "net": True}),
        (boards.cube(), {"marks": True, "net": True}),
        (boards.grid(2, 2), {"digits": True}),
        (boards.grid(2, 2), {"legend": True}),
        ([(0, 1, 1)], {"highlight": [0]}),
    ],
)
def test_an_argument_with_no_effect_warns(thing, options):
    with pytest.warns(UserWarning, match=f"^{next(iter(options))} ") as caught:
        draw(thing, **options)
    assert [warning.filename for warning in caught] == [__file__]


@pytest.mark.filterwarnings("error")
def test_an_argument_may_serve_only_some_items_or_the_rest_of_a_set():
    draw([ROAD, boards.cube(), boards.grid(1, 1)], view=0, repeat=2)
    draw(ROAD, colors={"road": "gray", "city": "red", "field": "green"})
    draw(Colorings(boards.ring(3), ["road", "city"]).representatives()[0], colors={"city": "red"})


def test_the_files_warn_too(tmp_path):
    with pytest.warns(UserWarning, match="'Road'.*'city', 'road'"):
        print_and_play([ROAD], tmp_path / "a.svg", colors={"Road": "red"})
    with pytest.warns(UserWarning, match="'Road'"):
        save_tiles([ROAD], tmp_path, format="svg", colors={"Road": "red"})
    with pytest.warns(UserWarning, match="dpi"):
        save_tiles([ROAD], tmp_path, format="svg", dpi=600)
    with pytest.warns(UserWarning, match="bleed_mm"):
        print_and_play([boards.cube()], tmp_path / "a.svg", bleed_mm=2)


def test_a_length_in_the_wrong_unit_warns(tmp_path):
    with pytest.warns(UserWarning, match=r"side_mm=1.5 is in millimeters.* 38.1\."):
        print_and_play([ROAD], tmp_path / "a.svg", side_mm=1.5)
    with pytest.warns(UserWarning, match=r"bleed_mm=0.125 is in millimeters.* 3.175\."):
        save_tiles([ROAD], tmp_path, format="svg", bleed_mm=0.125)
    with pytest.warns(UserWarning, match="size=40 is in inches"):
        assert draw([ROAD] * 2, size=40).figure.get_figwidth() < 7


def test_the_advice_for_a_plain_back_works(tmp_path):
    pieces = [tiles.edges("RGBRGB")] * 3
    with pytest.raises(ValueError, match="one plain back") as caught:
        print_and_play(pieces, tmp_path / "a.svg", backs="blue")
    backs = eval(str(caught.value).partition("backs=")[2].removesuffix("."))
    assert len(print_and_play(pieces, tmp_path / "a.svg", backs=backs)) == 2


@pytest.mark.filterwarnings("error")
def test_a_figure_can_be_saved_twice_in_the_books_style():
    with plt.rc_context():
        use_style()
        (page,) = Worksheets(1, [{"Beads": Colorings(boards.ring(3), 2)}]).pages(1)
        for figure in [draw(ROAD).figure, page] * 2:
            figure.savefig(io.BytesIO(), dpi=10)


def test_a_readers_tile_without_patches_warns():
    @dataclass(frozen=True)
    class Secret(tiles.Tile):
        sides = 4

        def rotated(self, steps=1):
            return self

        mirrored = rotated

    with pytest.warns(UserWarning, match=r"Secret is drawn blank.*patches\(\)"):
        draw(Secret())


@pytest.fixture
def fonts(monkeypatch):
    """The files of the machine's fonts: none but matplotlib's own, until a test adds one."""
    installed = []
    own = [font for font in font_manager.fontManager.ttflist if "mpl-data" in font.fname]
    monkeypatch.setattr(font_manager.fontManager, "ttflist", own)
    monkeypatch.setattr(font_manager, "findSystemFonts", lambda: installed)
    caches = [value for value in vars(_fonts).values() if hasattr(value, "cache_clear")]
    for cache in caches:
        cache.cache_clear()
    yield installed
    for cache in caches:
        cache.cache_clear()


def write_font(path, letters):
    pen = TTGlyphPen(None)
    pen.moveTo((100, 0))
    pen.lineTo((500, 700))
    pen.lineTo((900, 0))
    pen.closePath()
    names = [".notdef", *(f"u{ord(letter):X}" for letter in letters)]
    builder = FontBuilder(1000, isTTF=True)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap(dict(zip(map(ord, letters), names[1:], strict=True)))
    builder.setupGlyf(dict.fromkeys(names, pen.glyph()))
    builder.setupHorizontalMetrics(dict.fromkeys(names, (1000, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Triangles", "styleName": "Regular", "psName": "Triangles"})
    builder.setupOS2()
    builder.setupPost()
    builder.save(path)
    return str(path)


def every_use_of_text(folder):
    tile = tiles.edges([RARE, "road", RARE[::-1]])
    beads = [{RARE: Colorings(boards.ring(3), 2)}]
    yield lambda: draw({RARE: [tile]}, title=RARE, ax=plt.subplots()[1]).figure.savefig(io.BytesIO(), dpi=30)
    yield lambda: print_and_play([tile] * 2, folder / "set.pdf", side_mm=150, credit=RARE)
    yield lambda: save_tiles([tile] * 2, folder, dpi=20, digits=True)
    yield lambda: Worksheets([RARE], beads).save(folder / "a.pdf", folder / "b.pdf")


def test_letters_that_no_font_has_get_one_message(fonts, tmp_path):
    for use in every_use_of_text(tmp_path):
        with pytest.warns(UserWarning, match="No installed font.*Noto") as caught:
            use()
        assert len(caught) == 1


def test_an_installed_font_is_found_for_them(fonts, tmp_path):
    fonts.append(write_font(tmp_path / "triangles.ttf", RARE))
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        for use in every_use_of_text(tmp_path):
            use()
    used = PdfReader(tmp_path / "set.pdf").pages[0]["/Resources"]["/Font"].values()
    assert any("Triangles" in font.get_object()["/BaseFont"] for font in used)


def test_the_title_of_given_axes_keeps_its_lines():
    assert draw(ROAD, ax=plt.subplots()[1], title="two\nlines").get_title() == "two\nlines"
