import random
import re
from fractions import Fraction

import numpy as np
import pytest
import sympy
from playwright.sync_api import expect

from burnside import Colorings, Matchings, Tilings, boards, tiles
from burnside._problems.diagnosis import likely_mistakes
from burnside._problems.model import model_of
from burnside.explorers import answer_box

AWKWARD = '<b>&"$x$'
REPLIES = """answers => answers.map(answer => {
  document.querySelector("input").value = answer;
  document.querySelector("form").requestSubmit();
  return [...document.querySelectorAll("[role=status] p")].map(line => line.textContent).join("\\n");
})"""
PANELS = [tiles.arcs(5, []), tiles.arcs(6, [(0, 3), (1, 2), (4, 5)])]


def test_reader_goes_from_a_mistake_to_the_answer(play, way):
    reader = play(answer_box(Matchings(boards.polygon(4), ports=2)), way)
    for answer, words in [("105/4", "You divided by the group's order"), ("35", "That is right.")]:
        reader.pick(reader.page.get_by_label("Your answer"))
        reader.page.keyboard.type(answer)
        reader.pick("Check")
        expect(reader.status).to_contain_text(words)
        reader.pick("Clear")
        expect(reader.status).to_be_empty()
        expect(reader.page.get_by_label("Your answer")).to_have_value("")


@pytest.mark.parametrize(
    "problem",
    [
        Matchings(boards.polygon(4), ports=2),
        Colorings(boards.ring(6), 2, mirror=True),
        Colorings(boards.ring(3), 2),
        Colorings(boards.cube(), 3),
        Colorings(boards.grid(8, 8), 3),
        Tilings(boards.truncated_icosahedron(), PANELS),
    ],
    ids=lambda problem: repr(problem)[:40],
)
def test_words_are_those_of_diagnose(show, problem):
    right = problem.count()
    answers = [f"{right:,}", f" +{right}.00 ", f"{right:_}", f"{3 * right} / 3", f"{right}.1", f"{right}."]
    answers += [str(right + 1), str(right - 1), str(-right), "0", "-0.5", "1 000"]
    for _, value in likely_mistakes(model_of(problem)):
        answers.append(str(value))
        for places in (1, 2, 5):
            whole, rest = divmod(round(value * 10**places), 10**places)
            answers.append(f"{whole:,}.{rest:0{places}}")
    replies = show(answer_box(problem)).evaluate(REPLIES, answers)
    assert replies == [str(problem.diagnose(answer)) for answer in answers]


def reply_of(problem, answer):
    try:
        return str(problem.diagnose(answer))
    except ValueError as error:
        return re.sub(r"the answer .*?['\"]\. ", "that answer. ", str(error))


def test_reads_any_text_as_diagnose_does(show):
    problem, rng = Colorings(boards.ring(6), 2), random.Random(0)
    pieces = [*"0123456789" * 2, *"+-*/^()!%.,= x×²−_", "14", "64", "000", "**", " beads", " million"]
    answers = ["".join(rng.choices(pieces, k=rng.randrange(7))) for _ in range(1500)]
    answers += ["9^9^9", "999!", "(" * 300, "14/0", "0^-1", "10,667", "10.667", "1066,7%", "7!!/(2+3)(1)"]
    replies = show(answer_box(problem)).evaluate(REPLIES, answers)
    for answer, reply in zip(answers, replies, strict=True):
        if "digits)" not in (expected := reply_of(problem, answer)):  # Python shortens a very long number
            assert reply == expected, answer
    assert sum("read as" in reply for reply in replies) > 100


def test_own_mistakes_and_steps_come_before_chance_fits(show):
    box = answer_box(
        Colorings(boards.ring(5), 2),
        mistakes={7: "Merged."},
        steps={32: "Go on."},
        table=False,
        label=AWKWARD,
    )
    page = show(box)
    merged, undivided, step = page.evaluate(REPLIES, ["7", "40", "2^5"])
    assert merged.splitlines()[1:] == ["Merged."]
    assert "orbits" in undivided and "table" not in undivided and "fixed" not in undivided
    assert step == "Go on.\nYour answer was read as 32."
    expect(page.locator(".burnside-answer")).to_have_attribute("data-verdict", "unmarked")
    expect(page.get_by_label(AWKWARD)).to_be_visible()


def test_an_exact_mistake_beats_a_rounded_answer(show):
    box = answer_box(Fraction(1, 8), mistakes={Fraction(1, 10): "Fair share."})
    tenth, rounded, *right = show(box).evaluate(REPLIES, ["0.1", "0.13", "0,125", ".125", "12.5%"])
    assert tenth.endswith("Fair share.")
    assert "rounded" in rounded
    assert all(reply.startswith("That is right.") for reply in right)


def test_a_number_with_mistakes_of_its_own(show):
    box = answer_box(
        sympy.Integer(10**30), mistakes={np.int64(-7): AWKWARD, Fraction(32, 3): "Don’t divide."}
    )
    right, near, awkward, rounded = show(box).evaluate(REPLIES, [str(10**30), str(10**30 + 1), "-7", "10.67"])
    assert right == "That is right."
    assert near.startswith("That is not right.") and "table" not in near
    assert awkward.endswith(f"\n{AWKWARD}")
    assert rounded.endswith("\nDon’t divide.")


def test_a_fraction_must_be_given_exactly(show):
    exact, rounded = show(answer_box(Fraction(1, 3))).evaluate(REPLIES, ["2/6", "0.33"])
    assert exact == "That is right."
    assert "rounded" in rounded


def test_boxes_on_one_page_keep_apart(show):
    page = show(answer_box(1)._repr_html_() + answer_box(2)._repr_html_())
    for field in page.get_by_label("Your answer").all():
        field.fill("2")
        field.press("Enter")
    expect(page.get_by_role("status")).to_contain_text(["That is not right.", "That is right."])


def test_is_light_and_keeps_the_answer_out_of_sight():
    problem = Tilings(boards.truncated_icosahedron(), PANELS)
    box, count = answer_box(problem), problem.count()
    assert len(box._repr_html_()) < 20_000
    for spelling in (f"{count}", f"{count:,}", f"{count:x}"):
        assert spelling not in box._repr_html_() + repr(box)


@pytest.mark.parametrize(
    ("answer", "mistakes", "error", "words"),
    [
        (26.25, None, TypeError, "exact"),
        (True, None, TypeError, "exact"),
        (Colorings(boards.ring(3), sympy.Symbol("k")), None, ValueError, "symbol"),
        (5, [4], TypeError, "dict"),
        (5, {4.5: "No."}, TypeError, "exact"),
        (5, {4: None}, TypeError, "text"),
        (5, {5: "No."}, ValueError, "right answer"),
    ],
)
def test_bad_input(answer, mistakes, error, words):
    with pytest.raises(error, match=words):
        answer_box(answer, mistakes=mistakes)


@pytest.mark.parametrize(
    ("options", "error", "words"),
    [
        ({"steps": {5: "Done."}}, ValueError, "right answer"),
        ({"steps": {4: "Go on."}, "mistakes": {4: "No."}}, ValueError, "both"),
        ({"key": 3}, TypeError, "key must be text"),
        ({"label": " "}, ValueError, "label is blank"),
    ],
)
def test_bad_options(options, error, words):
    with pytest.raises(error, match=words):
        answer_box(5, **options)


def test_an_option_without_effect_warns():
    with pytest.warns(UserWarning, match="table=False has no effect"):
        answer_box(5, table=False)


def test_the_label_the_field_and_the_button_share_a_row_on_a_phone(show):
    page = show(answer_box(57), phone=True)
    page.locator(".burnside-answer").evaluate("box => box.style.width = '325px'")  # as inside an exercise
    boxes = [page.locator(part).bounding_box() for part in ("label span", "input", "[type=submit]")]
    middles = [box["y"] + box["height"] / 2 for box in boxes]
    assert max(middles) - min(middles) < 2
