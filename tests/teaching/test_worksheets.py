import csv
from itertools import combinations

import pandas as pd
import pytest
from pypdf import PdfReader

from burnside import Action, Colorings, Matchings, Tilings, TooLargeError, boards, tiles
from burnside.teaching import Solution, Worksheets
from burnside.teaching._solution import marking_of

AWKWARD = '<b>&"$x$'
BEADS = {f"{n} beads": Colorings(boards.ring(n), 3) for n in (4, 5, 6)}
PATHS = {f"{n} sides": Matchings(boards.polygon(n), 2) for n in (3, 4)}


def sheets(worksheets):
    return list(worksheets.to_frame().groupby("sheet")["question"].agg(tuple))


def test_every_sheet_differs_and_a_seed_repeats_them():
    dealt = sheets(Worksheets(6, [BEADS, PATHS], seed=1))
    assert len(set(dealt)) == 6
    assert sheets(Worksheets(4, [BEADS, PATHS], seed=1)) == dealt[:4]
    assert len({tuple(sheets(Worksheets(6, [BEADS, PATHS], seed=seed))) for seed in range(5)}) > 1


def test_the_key_has_the_tables_and_the_sheet_does_not(tmp_path):
    own = {"No picture": Action([0], [1.5, 2.5], lambda g, x: x)}
    questions = [{AWKWARD: BEADS["6 beads"]}, PATHS, own, BEADS]
    Worksheets([AWKWARD, "B"], questions, paper="Letter").save(tmp_path / "a.pdf", tmp_path / "b.pdf")
    sheet, key = (PdfReader(tmp_path / name).pages for name in ("a.pdf", "b.pdf"))
    assert len(sheet) == len(key) == 4
    assert (sheet[0].mediabox.width, sheet[0].mediabox.height) == (612, 792)
    assert sheet[0].extract_text().count(AWKWARD) == 2
    for secret in ("sixth turn", "729", "130"):
        assert secret in key[0].extract_text()
        assert secret not in sheet[0].extract_text()


def test_bad_arguments(tmp_path):
    with pytest.raises(ValueError, match="6 different sheets, too few for 7"):
        Worksheets(7, [BEADS, PATHS])
    with pytest.raises(TypeError, match="must be a dict"):
        Worksheets(2, BEADS)
    with pytest.raises(ValueError, match="nothing to print"):
        Worksheets([], [BEADS])
    with pytest.raises(TooLargeError, match="rows"):
        Worksheets(1, [{"Big": Colorings(boards.ring(60), 2)}])
    with pytest.raises(ValueError, match="two names"):
        Worksheets(1, [BEADS]).save(tmp_path / "a.pdf", tmp_path / "a.pdf")
    assert list(tmp_path.iterdir()) == []


def test_a_class_list_from_a_spreadsheet():
    def names(students):
        return Worksheets(students, [BEADS]).to_frame()["student"].tolist()

    assert names("\nAda\tByron\t1815\r\n\n  Emmy Noether \n") == ["Ada Byron 1815", "Emmy Noether"]
    table = pd.DataFrame({"Name": ["Nan", None, "Ada"], "ID": [1, 2, 3]})
    with pytest.warns(UserWarning, match="no name for sheet 2"):
        assert names(table["Name"]) == ["Nan", "", "Ada"]
    with pytest.warns(UserWarning, match="'Ada' is on sheets 1 and 3"):
        names(["Ada", "Emmy", "Ada"])
    with pytest.raises(TypeError, match=r"one column.*table\['Name'\]"):
        names(table)
    for text in ("class.csv", "Ada, Emmy", "3"):
        with pytest.raises(TypeError, match=r"a number, a list .* one to a line"):
            names(text)


def text_of(path):
    return [page.extract_text() for page in PdfReader(path).pages]


def test_no_file_holds_the_seed_and_only_the_key_holds_the_solution(tmp_path):
    seed = 739_104_658_223_917
    worked = Solution(4321, [(2, "First step"), (1, AWKWARD), (0, "A note")], mistakes={8642: "Halve it"})
    worksheets = Worksheets(2, {"Worked": {"How many?": worked}, "Beads": BEADS}, seed=seed)
    worksheets.save(tmp_path / "a.pdf", tmp_path / "b.pdf")
    worksheets.to_csv(tmp_path / "a.csv")
    worksheets.to_moodle(tmp_path / "a.xml")
    sheet, key = ("".join(text_of(tmp_path / name)) for name in ("a.pdf", "b.pdf"))
    for secret in ("4,321", "8,642", "First step", AWKWARD, "A note", "Halve it"):
        assert secret in key
        assert secret not in sheet
    assert "How many? [3]" in sheet
    assert str(seed) not in sheet + key + repr(worksheets)
    assert [file.name for file in tmp_path.iterdir() if str(seed).encode() in file.read_bytes()] == []


def test_a_sheet_depends_on_the_seed_only_through_its_variants(tmp_path):
    for seed in (1, 2):
        worksheets = Worksheets(1, [{"Six": BEADS["6 beads"]}], seed=seed)
        worksheets.save(tmp_path / f"{seed}.pdf", tmp_path / "key.pdf")
    assert (tmp_path / "1.pdf").read_bytes() == (tmp_path / "2.pdf").read_bytes()


def test_the_picture_does_not_show_every_orbit():
    assert len(marking_of(Solution(Colorings(boards.ring(2), 2))).picture.pictures) == 1


@pytest.mark.parametrize("seed", range(3))
def test_named_families_are_dealt_with_little_in_common(seed):
    families = {name: {f"{name}{n}": Solution(n) for n in range(6)} for name in "abcdefgh"}
    dealt = sheets(Worksheets(30, families, seed=seed))
    assert sheets(Worksheets(20, families, seed=seed)) == dealt[:20]
    shared = [len(set(one) & set(other)) for one, other in combinations(dealt, 2)]
    assert sum(count >= 6 for count in shared) <= 1  # as a list, 60 pairs share seven of the eight
    few = {
        name: dict(list(families[name].items())[:size]) for name, size in zip("abc", (3, 2, 4), strict=True)
    }
    assert len(set(sheets(Worksheets(24, few, seed=seed)))) == 24


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_long_solutions_stay_on_their_pages(paper):
    questions = [{"Prove it.": Solution(None, [(1, "A step.")] * steps)} for steps in (30, 30, 90, 1)]
    worksheets = Worksheets(1, questions, paper=paper)
    assert len(worksheets.pages(1)) == 1
    key = worksheets.pages(1, key=True)
    assert len(key) == 4
    for figure in key:
        (ax,) = figure.axes
        assert all(ax.get_ylim()[0] < text.get_position()[1] < 0 for text in ax.texts)


def test_the_csv_keeps_text_as_text_and_numbers_exact(tmp_path):
    questions = {
        "=A1": {"-1?": Solution(10**20 + 1, [(2, "So.")])},
        "Proof": {"Why?": Solution(None, [(1, "So.")])},
    }
    Worksheets(["@Zoë"], questions).to_csv(tmp_path / "a.csv")
    assert list(csv.reader((tmp_path / "a.csv").read_text("utf-8-sig").splitlines())) == [
        ["sheet", "student", "number", "family", "question", "answer", "marks"],
        ["1", "'@Zoë", "1", "'=A1", "'-1?", f"'{10**20 + 1}", "2"],
        ["1", "'@Zoë", "2", "Proof", "Why?", "", "1"],
    ]


def test_a_variant_must_expose_its_mistake():
    tile = tiles.edges("BBWW")
    Solution(Tilings(boards.grid(3, 3), [tile]), exposes="plain colors")
    with pytest.raises(ValueError, match="need not give a wrong answer"):
        Solution(Tilings(boards.grid(2, 2), [tile]), exposes="plain colors")
    with pytest.raises(ValueError, match="need not give a wrong answer"):  # 455 / 15 rounds up to 31
        Solution(Colorings(boards.ring(15), 2, content=[3, 12]), exposes="divided by order")
    with pytest.raises(ValueError, match="gives the right answer"):
        Solution(4, mistakes={4: "No"})


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"answer": 2.5}, TypeError, "whole number"),
        ({"answer": None}, ValueError, "empty"),
        ({"answer": 1, "steps": ["So."]}, TypeError, "its marks and its words"),
        ({"answer": 1, "steps": [(-1, "So.")]}, ValueError, "at least 0"),
        ({"answer": 1, "mistakes": [2]}, TypeError, "must be a dict"),
        ({"answer": 1, "exposes": "plain colors"}, ValueError, "needs a problem"),
        ({"answer": BEADS["6 beads"], "exposes": "typo"}, ValueError, "must be one of"),
    ],
)
def test_bad_solutions(arguments, error, message):
    with pytest.raises(error, match=message):
        Solution(**arguments)
