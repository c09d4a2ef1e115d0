import re
from pathlib import Path

import pytest
import sympy
from playwright.sync_api import expect

from burnside import Colorings, Tilings, TooLargeError, boards, tiles
from burnside._problems.diagnosis import ADVICE
from burnside.explorers import practice

AWKWARD = '<b>&"$x$</script>'
PAGE = Path(__file__).parents[2] / "book" / "practice.md"
CUBE = Colorings(boards.cube(), 3)

# Deals each topic's problems, and fills each table with the texts given for its words. Returns the replies.
SOLVE_ALL = """topics => {
  const find = selector => document.querySelector(selector), tables = Object.assign({}, ...topics);
  const solve = () => {
    const words = find(".bx-question div").textContent;
    document.querySelectorAll("input").forEach((input, index) => input.value = tables[words][index]);
    find("[data-do=check]").click();
    return [words, find("[role=status]").textContent, document.querySelectorAll(".bx-paper svg").length];
  };
  const first = solve();
  return [first, ...topics.flatMap((questions, topic) => {
    find("select").selectedIndex = topic + 1;
    return Object.keys(questions).filter(words => words !== first[0]).map(() => {
      find("[data-do=deal]").click();
      return solve();
    });
  })];
}"""


def entries(problem):
    table = problem.table()
    return [str(n) for row in zip(table["how many"], table["fixed"], strict=True) for n in row] + [
        str(problem.count())
    ]


def open_one(play, problem, way="mouse"):
    reader = play(practice({AWKWARD: {AWKWARD: problem}}), way)
    expect(reader.page.locator(".bx-question div")).to_have_text(AWKWARD)
    return reader, reader.page.get_by_role("textbox").all()


@pytest.fixture(scope="module")
def topics():
    """The problems of the book's page."""
    names = {}
    exec(re.search(r"remove-input\]\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)[1], names)
    return names["topics"]


def test_the_books_page_is_small_and_agrees_with_the_package(show, topics):
    html = practice(topics)._repr_html_()
    assert len(html) < 500_000
    page = show(html)
    expect(page.locator(".bx-tally")).to_be_visible()
    problems = {words: problem for questions in topics.values() for words, problem in questions.items()}
    tables = [
        {words: entries(problem) for words, problem in questions.items()} for questions in topics.values()
    ]
    replies = page.evaluate(SOLVE_ALL, tables)
    assert sorted(words for words, _, _ in replies) == sorted(problems), (
        "each is dealt before any comes again"
    )
    for words, reply, pictures in replies:
        assert reply.startswith("That is right, in every row.")
        assert reply.endswith(f"= {problems[words].count():,}.")
        assert pictures == 1 + len(problems[words].table())
    assert len(problems) > 300
    expect(page.locator(".bx-tally")).to_contain_text(f"solved {len(problems)} of {len(problems)}")


def test_reader_goes_row_by_row_and_is_pointed_to_the_wrong_one(play, way):
    reader, fields = open_one(play, CUBE, way)
    right = entries(CUBE)
    reader.pick(fields[0])
    for text in [*right[:5], "3^3"]:  # Enter moves on
        reader.page.keyboard.type(text + "\n")
    expect(reader.status).to_contain_text("Row 3 (third turn about a corner) is wrong.")
    expect(fields[5]).to_be_focused()
    expect(reader.page.locator("[aria-invalid=true]")).to_have_count(1)
    reader.pick("Hint")
    expect(fields[5]).to_have_accessible_description(re.compile("2 cycles of length 3"))
    for field, text in zip(fields[5:], right[5:], strict=True):
        field.fill(text)
    reader.pick("Check")
    expect(reader.status).to_contain_text("That is right, in every row.")
    expect(reader.page.locator(".bx-tally")).to_contain_text("solved 1 of 1")


def test_wrong_entries_are_explained(play):
    arrows = Tilings(boards.grid(3, 3), [tiles.edges("RWWW")])
    reader, fields = open_one(play, arrows)
    for index, text, words in [
        (2, "1", "each direction"),
        (3, "4^3", ADVICE["plain colors"]),
        (3, "3", "number of cycles"),
        (3, "many", "Can't read"),
        (6, "4^9", ADVICE["no symmetry"]),
    ]:
        fields[index].fill(text)
        reader.pick("Check")
        expect(reader.page.locator(".bx-note")).to_contain_text(words)
        fields[index].fill("")


def test_counts_past_a_float_are_exact(play):
    problem = Colorings(boards.grid(8, 8), 3)
    reader, fields = open_one(play, problem)
    for text, verdict in [(problem.count() + 1, "is wrong"), (problem.count(), "number of orbits is right")]:
        fields[-1].fill(str(text))
        reader.pick("Check")
        expect(reader.status).to_contain_text(verdict)


def test_a_shown_solution_keeps_the_entries_and_stays_out_of_the_tally(play):
    reader, fields = open_one(play, CUBE)
    fields[0].fill("5")
    reader.pick("Show solution")
    expect(fields[0]).to_have_value("5")
    expect(reader.page.locator("input + b")).to_have_text(entries(CUBE))
    reader.page.reload()
    for field, text in zip(fields, entries(CUBE), strict=True):
        field.fill(text)
    reader.pick("Check")
    expect(reader.status).to_contain_text("That is right, in every row.")
    expect(reader.page.locator(".bx-tally")).to_contain_text("solved 0 of 1")


@pytest.mark.parametrize(
    ("given", "error", "words"),
    [
        ({"Count.": CUBE}, TypeError, "dict of dicts"),
        ({"Cubes": {}}, ValueError, "a question in each"),
        ({"Cubes": {"Count.": 57}}, TypeError, "pair text with a problem"),
        ({"A": {"Count.": CUBE}, "B": {"Count.": CUBE}}, ValueError, "Two topics"),
        ({"A": {"Count.": Colorings(boards.cube(), 2, swap_colors=True)}}, ValueError, "can't be drawn"),
        ({"A": {"Count.": Colorings(boards.cube(), sympy.Symbol("k"))}}, ValueError, "as a number"),
        ({"A": {"Count.": Colorings(boards.ring(60), 2)}}, TooLargeError, "31 rows"),
        ({"A": {str(n): CUBE for n in range(501)}}, TooLargeError, "501 problems"),
    ],
)
def test_bad_input(given, error, words):
    with pytest.raises(error, match=words):
        practice(given)


def test_a_first_visit_opens_on_the_first_topic(show):
    page = show(practice({"First": {"A cube": CUBE}, "Second": {"The same cube": CUBE}}))
    expect(page.get_by_label("Topic")).to_have_value("First")
    expect(page.locator(".bx-question div")).to_have_text("A cube")
