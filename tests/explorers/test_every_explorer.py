"""What all the explorers promise."""

import re
from functools import partial

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from burnside import Colorings, boards, explorers, tiles

FOUR = [tiles.edges(word) for word in ("RRBB", "RBRB", "RBBB", "RRRB")]
# How to make each, and the buttons that set it moving.
EXPLORERS = {
    "table": (explorers.burnside_table, ["half turn"]),
    "tsuro": (explorers.tsuro, ["Tile 12", "Turn"]),
    "ball": (explorers.ball, ["Play"]),
    "puzzle": (lambda: explorers.puzzle(boards.grid(2, 2), FOUR), ["Hint", "Turn tile"]),
}
MOVES = """names => {
  const buttons = [...document.querySelectorAll("button")];
  for (const name of names) buttons.find(one => (one.ariaLabel ?? one.textContent).startsWith(name)).click();
  return document.querySelector(".bx-moving") !== null;
}"""
PRACTICE = partial(explorers.practice, {"Cubes": {"Count the cubes.": Colorings(boards.cube(), 2)}})
PORTS = ["New tile", "Port 0", "Port 1", "Port 2"]

COLUMN, HEADER = 358, 56  # on a phone 390 pixels wide, the width of the text and the height of the top bar
HEIGHT = """() => {
  const parts = document.querySelectorAll(".bx-live :is(.bx-head, .bx-row, .bx-status, .bx-box, .bx-play)");
  const boxes = [...parts].map(part => part.getBoundingClientRect());
  return Math.max(...boxes.map(box => box.bottom)) - Math.min(...boxes.map(box => box.top));
}"""
# VS Code sets an output's HTML, which runs no script. Then it appends a copy of each script to its wrapper.
AS_VS_CODE = """outputs => outputs.forEach(html => {
  const wrapper = document.body.appendChild(document.createElement("div"));
  wrapper.innerHTML = html;
  for (const { textContent } of wrapper.querySelectorAll("script")) {
    wrapper.appendChild(Object.assign(document.createElement("script"), { textContent })).remove();
  }
})"""


@pytest.fixture(scope="module", params=EXPLORERS)
def name(request):
    return request.param


@pytest.fixture(scope="module")
def html(name):
    return EXPLORERS[name][0]()._repr_html_()


def test_is_a_still_figure_in_print_and_without_scripts(show, html):
    printed = show(html)
    expect(printed.locator(".bx-still")).to_be_hidden()
    printed.emulate_media(media="print")
    for page in (printed, show(re.sub("<script>.*</script>", "", html, flags=re.DOTALL))):
        expect(page.get_by_role("button")).to_have_count(0)
        figure = page.locator(".burnside-explorer").get_by_role("img")
        expect(figure).to_be_visible()
        assert figure.evaluate("image => image.naturalWidth") > 100
        assert len(figure.get_attribute("alt").split()) > 8


def test_fits_a_phone_with_buttons_that_a_finger_can_hit(show, html):
    page = show(html, phone=True, dark=True)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    sizes = "all => all.map(one => Math.min(one.offsetWidth, one.offsetHeight))"
    assert min(page.get_by_role("button").evaluate_all(sizes)) >= 30


def test_moves_only_if_the_reader_allows_motion(show, name, html):
    for motion, moves in (("no-preference", True), ("reduce", False)):
        page = show(html)
        page.emulate_media(reduced_motion=motion)
        assert page.evaluate(MOVES, EXPLORERS[name][1]) == moves
        expect(page.locator(".bx-moving")).to_have_count(0)


def test_reset_in_mid_motion_restores_the_start_and_leaves_a_twin_alone(show, name, html):
    page = show(html + html)
    page.evaluate(MOVES, [*EXPLORERS[name][1], "Reset"])
    expect(page.locator(".bx-moving")).to_have_count(0)
    played, twin = page.locator(".bx-live").all()
    assert played.aria_snapshot() == twin.aria_snapshot()


def test_controls_picture_and_message_share_a_phones_screen(show, name, html):
    page = show(f'<div style="width:{COLUMN}px">{html}</div>', phone=True)
    page.emulate_media(reduced_motion="reduce")
    if name == "table":  # its longest table
        page.get_by_label("Shape").select_option("6 beads")
        page.get_by_label("Allow flips").check()
    page.evaluate(MOVES, EXPLORERS[name][1])
    assert page.evaluate(HEIGHT) <= 720 - HEADER


@pytest.mark.parametrize(
    ("make", "start", "prepare"),
    [
        (explorers.ball, ".bx-before", []),
        (EXPLORERS["puzzle"][0], ".bx-board button:last-child", ["Hint"] * 4),
    ],
    ids=["ball", "puzzle"],
)
def test_a_swipe_scrolls_the_page_and_changes_nothing(play, make, start, prepare):
    reader = play(make()._repr_html_() + '<div style="height:2000px"></div>', "touch")
    reader.page.evaluate(MOVES, prepare)
    before, box = reader.page.locator(".bx-live").inner_html(), reader.page.locator(start).bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    reader.swipe((x, y), (x + 5, y - 90))
    reader.page.wait_for_function("scrollY > 40")
    assert reader.page.locator(".bx-live").inner_html() == before


def test_runs_as_vs_code_runs_it(show):
    widgets = [make() for make, _ in EXPLORERS.values()] + [
        explorers.answer_box(1),
        explorers.answer_box(2),
        PRACTICE(),
    ]
    outputs = [widget._repr_html_() for widget in widgets]
    page = show("")
    page.evaluate(AS_VS_CODE, [*outputs[:-3], "".join(outputs[-3:])])  # the last three share an output
    expect(page.locator(".bx-running")).to_have_count(len(EXPLORERS) + 1)
    for field in page.get_by_label("Your answer").all():
        field.fill("2")
        field.press("Enter")
    expect(page.locator(".burnside-answer [role=status]")).to_contain_text(["is not right", "is right"])


@pytest.mark.parametrize("dark", [False, True], ids=["light", "dark"])
def test_all_pass_wcag_aa(show, dark):
    widgets = [make() for make, _ in EXPLORERS.values()] + [explorers.answer_box(1), PRACTICE()]
    colors = "background:#14181e;color:#ced6dd" if dark else "background:#fff;color:#222832"  # the theme's
    body = "".join(widget._repr_html_() for widget in widgets)
    page = show(f'<div id="all" style="{colors};color-scheme:light dark">{body}</div>', dark=dark)
    page.emulate_media(reduced_motion="reduce")
    for label in ("Your answer", "identity: how many"):
        page.get_by_label(label).fill("7")
        page.get_by_label(label).press("Enter")
    page.evaluate(MOVES, [*(button for _, buttons in EXPLORERS.values() for button in buttons), *PORTS])
    tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
    results = Axe().run(page, "#all", {"runOnly": tags, "resultTypes": ["violations"]})
    assert results.violations_count == 0, results.generate_report()


def test_is_light(html):
    assert len(html.encode()) < 200_000
