import pytest
from playwright.sync_api import expect

from burnside import Tilings, boards, tiles
from burnside.explorers import ball
from burnside.explorers._ball import _rotation

BOARD = boards.truncated_icosahedron()
PROBLEM = Tilings(BOARD, [tiles.arcs(5, []), tiles.arcs(6, [(0, 3), (1, 2), (4, 5)])])
# Which pixels of a coarse picture of a ball's middle lie on a path.
PAINTED = """ball => {
  const pen = new OffscreenCanvas(21, 21).getContext("2d", { willReadFrequently: true });
  pen.setTransform(0.16, 0, 0, 0.16, 10.5, 10.5);
  for (const path of ball.querySelectorAll("[data-cell] > :not(:first-child, :last-child)")) {
    pen.fill(new Path2D(path.getAttribute("d")));
  }
  return pen.getImageData(0, 0, 21, 21).data.filter((_, i) => i % 4 === 3).join();
}"""


def painted(page, which):
    return [int(alpha) for alpha in page.locator(f".bx-{which}").evaluate(PAINTED).split(",")]


def changed(first, second):
    return sum(abs(a - b) > 100 for a, b in zip(first, second, strict=True))


def unlike(first, second):
    return sum(a != b for a, b in zip(first, second, strict=True))


@pytest.fixture(scope="module")
def explorer():
    return ball()


def test_hexagon_on_the_axis_fails_however_it_is_turned(play, explorer, way):
    reader = play(explorer, way)
    page, yours = reader.page, reader.page.get_by_role("application")
    reader.pick("Match all I can")
    if way == "keyboard":
        reader.reach(yours)
        for key in ("ArrowUp", "ArrowUp", "ArrowUp", "ArrowLeft", *["ArrowDown"] * 5):
            page.keyboard.press(key)
        expect(reader.status).to_contain_text("on the axis, is in front, and differs")
    looks = []
    for _ in range(4):
        expect(reader.status).to_contain_text("2 of the 20 hexagons differ: those on the axis.")
        looks.append(painted(page, "before"))
        assert changed(looks[-1], painted(page, "after")) > 10
        if way == "keyboard":
            page.keyboard.press("Enter")
        else:
            foot = yours.locator(".bx-foot").bounding_box()
            (page.touchscreen.tap if way == "touch" else page.mouse.click)(foot["x"], foot["y"])
        expect(reader.status).to_contain_text("on the axis, now lies")
    assert looks[0] == looks[3] != looks[1] != looks[2] != looks[0]


@pytest.mark.parametrize(("axis", "fixed"), [("Pentagons", "81"), ("Seams", "59,049")])
def test_other_rotations_can_fix_a_ball(play, explorer, way, axis, fixed):
    reader = play(explorer, way)
    start = painted(reader.page, "before")
    reader.pick(axis)
    reader.pick("Match all I can")
    expect(reader.status).to_contain_text(f"Your ball is fixed. It is one of the {fixed} tilings")
    assert painted(reader.page, "before") == painted(reader.page, "after")
    reader.pick("Reset")
    assert painted(reader.page, "before") == painted(reader.page, "after") == start


@pytest.mark.parametrize(("axis", "order"), [("Hexagons", 3), ("Pentagons", 5), ("Seams", 2)])
def test_each_step_moves_the_ball_as_the_package_does(show, explorer, axis, order):
    page = show(explorer)
    page.clock.install(time=0)
    page.clock.pause_at(60)
    page.get_by_role("button", name=axis).dispatch_event("click")
    turn, start = _rotation(BOARD, order), PROBLEM.sample(seed=0)[0]
    moved = start
    for step in range(1, order + 1):
        page.locator("[data-do=play]").dispatch_event("click")
        page.clock.fast_forward(1490)
        expect(page.get_by_text("Turning…")).to_be_visible()
        arriving = painted(page, "after")
        page.clock.fast_forward(100)
        assert changed(arriving, painted(page, "after")) == 0  # the picture lands where the table says
        moved = turn(moved)
        words = f"{unlike(start, moved)} of the 20 hexagons differ" if step < order else "make a full turn"
        expect(page.get_by_role("status")).to_contain_text(words)


@pytest.mark.parametrize("way", ["mouse", "touch"])
def test_dragging_spins_both_balls_and_turns_no_panel(play, explorer, way):
    reader = play(explorer, way)
    page = reader.page
    start, words = painted(page, "before"), reader.status.inner_text()
    reader.drag(page.locator(".bx-before"), page.locator(".bx-after"))  # sideways, or a finger would scroll
    assert painted(page, "before") == painted(page, "after") != start
    assert reader.status.inner_text() == words
