"""The design chapter's promise: change its one cell, run the page, and get every result."""

import re
import zipfile
from pathlib import Path

import jupytext
import matplotlib.pyplot as plt
import pytest

pytestmark = pytest.mark.slow

BOOK = Path(__file__).parents[2] / "book"
EDGES = 'Colorings(shape, ["road", "field", "city"], on="edges", mirror=mirror)'
TRIANGLES = {"polygon(4)": "polygon(3)"}
HEXAGONS = {"polygon(4)": "polygon(6)", "side_mm = 40": "side_mm = 25"}
CONDITION = {"# problem = ": "problem = "}
FEW = {"range(100)": "range(20)"}


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    yield
    plt.close("all")


def run(page, changes, until):
    """Run a page's cells as far as a heading, with some text replaced in the cell that a reader changes."""
    names = {}
    with plt.rc_context():
        for cell in jupytext.read(BOOK / f"{page}.md").cells:
            code = cell.source
            if until in code:
                return names
            if code.startswith("# Change this cell"):
                for old, new in changes.items():
                    assert code.count(old) == 1
                    code = code.replace(old, new)
            if cell.cell_type == "code":
                exec(code, names)
    raise AssertionError(f"{page} has no heading {until}")


def design(changes):
    return run("design", changes, until="### Backs and bleed")


@pytest.mark.parametrize(
    ("changes", "count", "has_layout"),
    [
        pytest.param(TRIANGLES, 11, True, id="triangles"),
        pytest.param(
            HEXAGONS | FEW | {"mirror = False": "mirror = True", "bleed_mm = 0": "bleed_mm = 3"},
            92,
            True,
            id="two-sided hexagons",
        ),
        pytest.param(CONDITION | {'"edges"': '"vertices"'}, 18, True, id="corners with a condition"),
        pytest.param(HEXAGONS | FEW | {EDGES: "Matchings(shape, ports=2)"}, 1799, True, id="paths"),
        pytest.param(
            FEW | {EDGES: 'Colorings(shape, 30, on="edges")', "digits = False": "digits = True"},
            (30**4 + 30**2 + 2 * 30) // 4,
            True,
            id="too many to list",
        ),
        pytest.param(
            TRIANGLES | {EDGES: 'Colorings(shape, 3, on="vertices", proper=True)', "range(100)": "[0]"},
            2,
            False,
            id="no layout matches",
        ),
        pytest.param({"polygon(4)": "polygon(8)", EDGES: "Matchings(shape, 1)"}, 18, False, id="no board"),
        pytest.param({EDGES: "Colorings(boards.grid(1, 2), 3)"}, 6, False, id="dominoes"),
        pytest.param(
            {EDGES: "Colorings(boards.cube(), 2)", "side_mm = 40": "side_mm = 10"}, 10, False, id="cubes"
        ),
    ],
)
def test_one_changed_cell_gives_every_result(changes, count, has_layout):
    page = design(changes)
    assert page["total"] == count
    assert (page["layout"] is not None) == has_layout
    with zipfile.ZipFile("design-tiles.zip") as files:
        names = files.namelist()
        assert len(files.read("tiles.csv").splitlines()) == 1 + len(page["listing"])
        assert files.read("print.pdf").startswith(b"%PDF")
        assert b'id="cut"' in files.read(page["cuts"][0].name)
    faces = 2 if page["mirror"] else 1
    assert sum(name.endswith(".png") for name in names) == faces * len(page["box"])


def test_the_phrase_book_counts_with_the_conditions_that_it_shows():
    rows = re.findall(
        r"\| `(lambda .*)` \| \{eval\}`\w+\.where\((.*)\)\.count", (BOOK / "design.md").read_text("utf-8")
    )
    assert rows
    assert all(shown == counted for shown, counted in rows)


def test_plain_backs_go_into_a_folder_within_a_folder():
    page = design(
        {
            '"mirror" if mirror else None': '[tiles.edges(["blue"] * 4)] * 2',
            "range(100)": "[0, 1]",
            '"design-tiles"': '"games/roads"',
        }
    )
    assert len(page["images"]) == 4
    assert Path("games/roads.zip").exists()


def test_an_empty_set_is_explained():
    with pytest.raises(ValueError, match="sides times ports must be an even number"):
        design(TRIANGLES | {EDGES: "Matchings(shape, ports=1)"})


def test_a_second_run_keeps_an_edited_file():
    edited = Path("design-tiles/tiles.csv")
    edited.parent.mkdir()
    edited.write_text("my notes")
    assert design({"range(100)": "[3, 7, 7]"})["folder"].name == "design-tiles-2"
    assert edited.read_text() == "my notes"


def test_a_puzzle_with_no_solution_gives_its_reason(capsys):
    page = run("design-puzzles", {"border = None": 'border = "red"'}, until="## When there is no solution")
    assert page["solution"] is None
    assert "the rim needs 12 sides" in capsys.readouterr().out
