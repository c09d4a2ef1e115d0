"""A reader's work outlasts a reload, and nothing in the browser's storage can break a widget."""

import json

import pytest
from playwright.sync_api import expect

from burnside import Colorings, boards, explorers, tiles

FOUR = [tiles.edges(word) for word in ("RRBB", "RBRB", "RBBB", "RRRB")]
NECKLACES = {"Necklaces": {"Count the necklaces.": Colorings(boards.ring(4), 2)}}

# Version 1 of the format, as readers' browsers hold it. Never edit these: every later release must open them.
VERSION_1 = {
    "counting-tiles:1:answer:ex-one": {"text": "7*2", "checked": True, "right": "a77c282f"},
    "counting-tiles:1:tsuro": {"partners": [1, 0, 3, 2, 5, 4, 7, 6], "found": ["10325476"]},
    "counting-tiles:1:puzzle:490b75cd": {"places": [0, 1, 2, 3], "turns": [0, 1, 1, 1], "trophies": ["057B"]},
    "counting-tiles:1:practice": {
        "topic": "Necklaces",
        "question": "5aed40f9",
        "texts": ["1", "2^4", "2", "2", "1", "4", "6"],
        "shown": False,
        "solved": ["5aed40f9"],
    },
}
READ = "() => Object.fromEntries(Object.entries(localStorage).map(([key, text]) => [key, JSON.parse(text)]))"
WRITE = "entries => Object.entries(entries).forEach(([key, text]) => localStorage.setItem(key, text))"
NO_STORAGE = """<script>Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Denied", "SecurityError"); } });</script>"""
FULL_STORAGE = """<script>Storage.prototype.setItem = () => {
  throw new DOMException("Full", "QuotaExceededError"); };</script>"""


@pytest.fixture(scope="module")
def html():
    widgets = [
        explorers.answer_box(14, key="ex-one"),
        explorers.tsuro(),
        explorers.puzzle(boards.grid(2, 2), FOUR, {"Any solution": lambda solved: True}),
        explorers.practice(NECKLACES),
    ]
    return "".join(widget._repr_html_() for widget in widgets)


def answer(page, text):
    page.get_by_label("Your answer").fill(text)
    page.get_by_label("Your answer").press("Enter")


def work(page):
    answer(page, "7*2")
    for port in page.locator(".bx-port").all():
        port.dispatch_event("click")
    for _ in FOUR:
        page.locator(".bx-puzzle [data-do=hint]").dispatch_event("click")
    expect(page.locator(".bx-practice input")).to_have_count(7)
    texts = VERSION_1["counting-tiles:1:practice"]["texts"]
    for field, text in zip(page.locator(".bx-practice input").all(), texts, strict=True):
        field.fill(text)
    page.locator(".bx-practice [data-do=check]").dispatch_event("click")


def assert_shows_the_work(page):
    expect(page.get_by_label("Your answer")).to_have_value("7*2")
    words = ["That is right.", "This is tile 1 of 35.", "Solved!", "That is right, in every row."]
    expect(page.get_by_role("status")).to_contain_text(words)
    expect(page.locator(".bx-found")).to_contain_text("built 1 of")
    expect(page.get_by_role("listitem")).to_have_attribute("data-state", "met")
    expect(page.locator(".bx-tally")).to_contain_text("solved 1 of")


def reload_with(page, entries):
    page.evaluate(WRITE, entries)
    page.reload()


def test_work_is_saved_in_the_pinned_format(show, html):
    page = show(html)
    expect(page.locator(".bx-tally")).to_be_visible()
    assert page.evaluate(READ) == {}, "a mere visit saves nothing"
    work(page)
    assert page.evaluate(READ) == VERSION_1


def test_version_1_opens_whole(show, html):
    page = show(html)
    reload_with(page, {key: json.dumps(value) for key, value in VERSION_1.items()})
    assert_shows_the_work(page)
    page.get_by_role("button", name="Clear board").click()
    page.reload()
    expect(page.get_by_role("listitem")).to_have_attribute("data-state", "met earlier")


@pytest.mark.parametrize("script", [NO_STORAGE, FULL_STORAGE], ids=["denied", "full"])
def test_everything_works_without_storage(show, html, script):
    page = show(script + html)
    work(page)
    assert_shows_the_work(page)


def test_damaged_and_newer_entries_break_nothing_and_are_left_alone(show, html):
    page = show(html)
    fields = {field for entry in VERSION_1.values() for field in entry}
    junk = [7, "text", [0, 0, 0, 0], [9, -1, 2.5, "length"], [[], {}, None], {"0": 1}]
    newer = {"counting-tiles:2:tsuro": '{"found": "all"}'}
    for text in ['{"text": "1', "null", "[1]", *(json.dumps(dict.fromkeys(fields, one)) for one in junk)]:
        entries = dict.fromkeys(VERSION_1, text) | newer
        reload_with(page, entries)
        expect(page.locator(".bx-pile svg")).to_have_count(len(FOUR))
        expect(page.locator(".bx-found")).to_contain_text("built 0 of")
        expect(page.locator(".bx-joined")).to_have_count(0)
        expect(page.locator(".bx-tally")).to_contain_text("solved 0 of")
        assert page.evaluate("({ ...localStorage })") == entries

    reload_with(page, dict.fromkeys(VERSION_1, '{"added later": 1}'))
    work(page)
    kept = {key: entry | {"added later": 1} for key, entry in VERSION_1.items()}
    assert page.evaluate(READ) == kept | {key: json.loads(text) for key, text in newer.items()}


def test_a_verdict_does_not_outlive_a_changed_answer(show, tmp_path):
    page = show(explorers.answer_box(14, key="ex-one"))

    def publish(right):
        (tmp_path / "fragment.html").write_text(
            explorers.answer_box(right, key="ex-one")._repr_html_(), "utf-8"
        )
        page.reload()
        (entry,) = page.evaluate(READ).values()
        return entry["right"] == page.locator(".burnside-answer").get_attribute("data-stamp")

    answer(page, "14")
    assert not publish(13)
    expect(page.get_by_label("Your answer")).to_have_value("14")
    expect(page.get_by_role("status")).to_contain_text("That is not right.")
    answer(page, "12")
    assert publish(12)
    expect(page.get_by_role("status")).to_have_text("That is right.")


def test_a_draft_is_kept_unmarked_and_clear_forgets_it(show):
    page = show(explorers.answer_box(14, key="ex-one"))
    answer(page, "14")
    page.get_by_label("Your answer").fill("(64 + ")
    page.reload()
    expect(page.get_by_label("Your answer")).to_have_value("(64 + ")
    expect(page.get_by_role("status")).to_be_empty()
    assert [entry["right"] for entry in page.evaluate(READ).values()] == [None]
    answer(page, "13")
    page.get_by_role("button", name="Clear").click()
    assert page.evaluate(READ) == {}


def test_a_second_tab_follows_and_so_overwrites_nothing(show, html):
    page = show(html)
    other = page.context.new_page()
    other.goto(page.url)
    work(page)
    assert_shows_the_work(other)


def test_a_box_without_a_key_saves_nothing(show):
    page = show(explorers.answer_box(14))
    answer(page, "14")
    assert page.evaluate(READ) == {}
