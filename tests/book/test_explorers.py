"""The explorers are alive on the book's pages and in JupyterLab. tests/explorers plays each in full."""

import nbformat
import pytest
from playwright.sync_api import expect

from built import read_html
from test_lab import lab_url  # noqa: F401

# For each page, some buttons of its explorer and what it then says.
PLAYS = {
    "lemma": (["half turn"], "The half turn fixes 4 of the 16 colorings."),
    "tsuro": ([f"Port {port}," for port in range(8)], "This is tile 1 of 35."),
    "truchet-ball": (["Match all I can"], "2 of the 20 hexagons differ: those on the axis."),
    "minimatch": (["Hint"], "There were 6,008 ways to finish."),
}
CELLS = [
    "burnside_table()",
    "tsuro()",
    "ball()",
    """words = "RBWP RBPW RWBP RWPB RPBW RPWB RBRB WPWR BPBR".split()
puzzle(boards.grid(3, 3), [tiles.edges(word) for word in words])""",
    "answer_box(35)",
]
IMPORTS = "from burnside import boards, tiles\nfrom burnside.explorers import *\n"
PATIENCE = 120_000


def play(explorer, name, pick):
    buttons, words = PLAYS[name]
    for button in buttons:
        pick(explorer.get_by_role("button", name=button))
    expect(explorer.get_by_role("status")).to_contain_text(words, timeout=PATIENCE)


@pytest.mark.parametrize("phone", [False, True], ids=["desktop", "phone"])
@pytest.mark.parametrize("name", PLAYS)
def test_explorer_is_alive_on_its_page(visit, site, name, phone):
    page = visit(name, phone=phone, dark=phone)
    explorer = page.locator(".burnside-explorer").first
    play(explorer, name, lambda button: button.tap() if phone else button.click())
    assert explorer.evaluate("one => one.parentElement.scrollWidth <= one.parentElement.clientWidth")

    boxes = read_html(site / "book" / f"{name}.html").select(".burnside-answer")
    if not boxes:
        return  # the chapter's exercises are on another page
    expect(page.locator(".burnside-answer[data-key] input")).to_have_count(len(boxes))
    box = page.locator(".burnside-answer").first
    box.get_by_role("textbox").fill("-1")
    box.get_by_role("button", name="Check").click()
    expect(box.get_by_role("status")).to_contain_text("That is not right")
    if phone:  # what is kept does not depend on the screen, and a chapter is slow to load
        page.reload()
        expect(box.get_by_role("status")).to_contain_text("That is not right")


@pytest.fixture
def notebook_url(request, tmp_path, monkeypatch):
    """The address of a JupyterLab whose book is one notebook, with an explorer in each cell."""
    cells = [nbformat.v4.new_code_cell(IMPORTS + cell) for cell in CELLS]
    metadata = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    (tmp_path / "book").mkdir()
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=metadata), tmp_path / "book/play.ipynb")
    monkeypatch.setattr("test_lab.ROOT", tmp_path)
    return request.getfixturevalue("lab_url").replace("lab?", "lab/tree/play.ipynb?")


def test_explorers_work_in_jupyterlab_and_keep_their_keys(browser, notebook_url):
    page = browser.new_page(viewport={"width": 1100, "height": 4000}, reduced_motion="reduce")
    page.set_default_timeout(PATIENCE)
    page.goto(notebook_url)
    page.get_by_text("| Idle").wait_for()
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator(".lm-Menu [data-command='runmenu:run-all']").click()

    page.get_by_label("Your answer").press_sequentially("35\n")
    expect(page.locator(".burnside-answer").get_by_role("status")).to_have_text("That is right.")
    for explorer, name in zip(page.locator(".burnside-explorer").all(), PLAYS, strict=True):
        play(explorer, name, lambda button: button.press("Enter"))
    page.get_by_role("button", name="pile 1:").press("ArrowDown")  # a notebook would go to its next cell
    expect(page.get_by_role("button", name="pile 4:")).to_be_focused()
    page.close()
