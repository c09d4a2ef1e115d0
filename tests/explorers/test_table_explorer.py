import pytest
from playwright.sync_api import expect

from burnside import Colorings, boards
from burnside.explorers import burnside_table

SHAPES = {f"{n} beads": (boards.ring(n), "faces") for n in range(3, 7)} | {
    "Edges of a triangle": (boards.polygon(3), "edges"),
    "Edges of a square": (boards.polygon(4), "edges"),
    "2 × 2 grid": (boards.grid(2, 2), "faces"),
    "3 × 3 grid": (boards.grid(3, 3), "faces"),
}
WORDS = "slots => slots.map(slot => slot.value)"
PLAY_ALL = """() => [...document.querySelectorAll(".bx-symmetries button")].map(row => {
  const words = which => [...document.querySelectorAll(".bx-orbit button" + which)].map(slot => slot.value);
  const before = words("");
  row.click();
  return [before, words(""), words(":not(.bx-faded)"), row.lastChild.textContent];
})"""
# Where each color's pieces are on the screen, as offsets from the middle of the picture.
PIECES = """svg => [...svg.querySelectorAll(":scope > g")].map(piece => {
  const box = piece.firstChild.getBoundingClientRect(), whole = svg.getBoundingClientRect();
  const offset = (axis, size) => box[axis] + box[size] / 2 - whole[axis] - whole[size] / 2;
  return [piece.firstChild.getAttribute("fill"), offset("x", "width"), offset("y", "height")];
})"""


@pytest.fixture(scope="module")
def table():
    return burnside_table()


def test_reader_finds_what_a_turn_fixes_and_an_orbit(play, table, way):
    reader = play(table, way)
    page = reader.page
    reader.pick("3 colors")
    reader.pick(page.get_by_label("Allow flips"))
    expect(page.locator(".bx-average")).to_have_text("Orbits: 168 ÷ 8 =21")

    reader.pick(page.get_by_role("button", name="half turn"))
    expect(reader.status).to_contain_text("The half turn fixes 9 of the 81 colorings.")
    lit = page.locator(".bx-orbit button:not(.bx-faded)").evaluate_all(WORDS)
    assert sorted(lit) == [2 * (a + b) for a in "012" for b in "012"]

    reader.pick("blue, orange, blue, orange")
    expect(reader.status).to_contain_text("an orbit of 2 and a stabilizer of 4")
    assert sorted(page.locator(".bx-picked button").evaluate_all(WORDS)) == ["0101", "1010"]
    expect(page.locator(".bx-symmetries button", has_text="✓")).to_have_count(4)

    reader.pick("Reset")
    expect(reader.status).to_contain_text("16 colorings fall into 6 orbits.")


@pytest.mark.parametrize("name", SHAPES)
def test_every_symmetry_acts_as_in_the_package(play, table, name):
    page, (board, on) = play(table).page, SHAPES[name]
    page.get_by_label("Shape").select_option(name)
    for mirror in (False, True):
        page.get_by_label("Allow flips").set_checked(mirror)
        problem = Colorings(board, ["0", "1"], on=on, mirror=mirror)
        expect(page.locator(".bx-orbit")).to_have_count(problem.count())
        expect(page.locator(".bx-average > :last-child")).to_have_text(str(problem.count()))
    for (before, after, lit, fixes), symmetry in zip(
        page.evaluate(PLAY_ALL), problem.symmetries(), strict=True
    ):
        assert after[:64] == [str(problem.apply(symmetry, word)) for word in before[:64]]
        assert sorted(lit) == sorted(map(str, problem.fixed_by(symmetry)))
        assert int(fixes) == len(lit)


@pytest.mark.parametrize("name", ["5 beads", "Edges of a square", "3 × 3 grid"])
def test_each_motion_ends_on_the_picture_of_its_result(show, table, name):
    page = show(table)
    page.get_by_label("Shape").select_option(name)
    page.get_by_label("Allow flips").check()
    page.clock.install(time=0)
    page.clock.pause_at(60)
    copy = page.locator(".bx-after svg").first
    for row in page.locator(".bx-symmetries button").all()[1:]:
        row.dispatch_event("click")
        page.clock.fast_forward(880)
        assert "rotate" in copy.get_attribute("style")
        arriving = copy.evaluate(PIECES)
        page.clock.fast_forward(100)
        for fill, x, y in copy.evaluate(PIECES):
            assert any(fill == other and abs(x - u) + abs(y - v) < 3 for other, u, v in arriving)


def test_the_fixed_colorings_are_gathered_in_view(play, table):
    reader = play(table, "touch")
    reader.page.get_by_label("Shape").select_option("3 × 3 grid")
    reader.page.locator(".bx-orbits").evaluate("sheet => sheet.scrollTop = 900")
    reader.pick(reader.page.get_by_role("button", name="quarter turn clockwise"))
    problem = Colorings(boards.grid(3, 3), ["blue", "orange"])
    quarter = next(g for g in problem.symmetries() if g.order == 4)
    copies = reader.page.locator(".bx-gathered").get_by_role("img").all()
    assert [copy.get_attribute("aria-label") for copy in copies] == [
        ", ".join(coloring) for coloring in problem.fixed_by(quarter)
    ]
    for copy in copies:
        expect(copy).to_be_in_viewport(ratio=0.99)


def test_too_many_colorings_are_not_offered(play, table):
    reader = play(table)
    reader.pick("3 colors")
    reader.page.get_by_label("Shape").select_option("3 × 3 grid")
    expect(reader.button("3 colors")).to_be_disabled()
    expect(reader.status).to_contain_text("512 colorings fall into 140 orbits.")


def test_color_names_show_as_typed(play):
    names = ['<b>&"$x$', "</script>'&amp;"]
    reader = play(burnside_table(colors=names))
    assert reader.page.locator(".bx-legend > span").all_inner_texts() == names
    expect(reader.button(", ".join(names * 2))).to_be_visible()


@pytest.mark.parametrize(
    ("colors", "error", "words"),
    [(1, ValueError, "2 to 4"), (list("ABCDE"), ValueError, "2 to 4"), ("RB", TypeError, "list")],
)
def test_bad_colors(colors, error, words):
    with pytest.raises(error, match=words):
        burnside_table(colors)
