"""The six decks, as a lecturer gets them: unzipped into a folder, with no network."""

import re
from urllib.parse import urlsplit
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from built import ROOT, read_html
from slides_pdf import print_deck

DECKS = sorted(path.stem for path in ROOT.glob("book/slides/*.md"))
each_deck = pytest.mark.parametrize("name", DECKS)

# The slides on which something runs past the margin, or a picture is missing.
OVERFLOWING = """() => [...document.querySelectorAll("section")].filter(slide => {
  const room = slide.getBoundingClientRect(), margin = room.width / 50;
  const parts = [...slide.querySelectorAll(":is(p, li, div, table, img, mjx-math):not(.notes, .notes *)")];
  return parts.some(part => {
    const box = part.getBoundingClientRect();
    return box.bottom > room.bottom - margin || box.right > room.right - margin || part.naturalWidth === 0;
  });
}).map(slide => slide.firstElementChild.textContent)"""
SWIPE = """across => {
  const at = clientX => [new Touch({ identifier: 0, target: document.body, clientX, clientY: 400 })];
  dispatchEvent(new TouchEvent("touchstart", { touches: at(200) }));
  dispatchEvent(new TouchEvent("touchend", { changedTouches: at(200 + across) }));
}"""


@pytest.fixture(scope="module")
def folder(site, tmp_path_factory):
    folder = tmp_path_factory.mktemp("slides")
    ZipFile(site / "book/slides/counting-tiles-slides.zip").extractall(folder)
    return folder / "counting-tiles-slides"


@each_deck
def test_deck_fits_and_prints(visit, folder, name, tmp_path):
    page = visit(folder / f"{name}.html")
    assert page.evaluate(OVERFLOWING) == []
    assert page.locator("mjx-merror, mjx-mtext[style*='color: red']").all_text_contents() == []
    assert not set("$`\\") & set(page.text_content("main"))

    print_deck(page, tmp_path / "deck.pdf")
    deck = read_html(folder / f"{name}.html")
    expected = []
    for slide in deck.select("section"):
        expected += [slide.select_one("h1, h2").text] * (2 if slide.select(".answer") else 1)
    pages = ["".join(sheet.extract_text().split()) for sheet in PdfReader(tmp_path / "deck.pdf").pages]
    for title, text in zip(expected, pages, strict=True):
        assert "".join(title.split())[:6] in text
        assert "Minutes" not in text


@each_deck
def test_every_slide_has_notes_and_they_fill_the_lecture(folder, name):
    deck = read_html(folder / f"{name}.html")
    assert all(slide.select(".notes .clock + p") for slide in deck.select("section"))
    assert deck.select(".clock")[-1].text.endswith("–50")
    assert len(deck.select(".question .answer")) >= 3


def test_keys_reveal_an_answer_and_the_speakers_window_keeps_step(visit, site, tmp_path):
    deck = site / "book/slides/3-lemma.html"
    slides = read_html(deck).select("section")
    question = next(number for number, slide in enumerate(slides, 1) if slide.select(".answer"))
    page = visit(f"{deck.as_uri()}#{question}")
    answer, notes = page.locator(".current .answer"), page.locator(".current .notes")
    expect(answer).to_be_hidden()
    page.keyboard.press("ArrowRight")
    expect(answer).to_be_visible()
    page.keyboard.press("ArrowLeft")
    expect(answer).to_be_hidden()

    with page.expect_popup() as opened:
        page.keyboard.press("s")
    speaker = opened.value
    speaker.wait_for_load_state()
    expect(speaker.locator(".current .notes")).to_be_visible()
    expect(notes).to_be_hidden()
    speaker.keyboard.press("End")
    expect(page.locator(".current h2")).to_have_text("What to remember")
    page.keyboard.press("Home")
    expect(speaker.locator(".current h1")).to_be_visible()

    page.keyboard.press("n")
    expect(notes).to_be_visible()
    print_deck(page, tmp_path / "notes.pdf")
    sheets = PdfReader(tmp_path / "notes.pdf").pages
    assert ["Minutes" in sheet.extract_text() for sheet in sheets] == [True] * len(slides)
    page.keyboard.press("f")
    page.wait_for_function("document.fullscreenElement")


def test_a_swipe_turns_the_slide(visit, folder):
    page = visit(folder / f"{DECKS[0]}.html", phone=True)
    for across, slide in [(-100, "2"), (-10, "2"), (100, "1"), (100, "1")]:
        page.evaluate(SWIPE, across)
        assert urlsplit(page.url).fragment == slide


def test_a_deck_prints_itself_where_the_build_has_no_pdf(visit, folder):
    page = visit(folder / f"{DECKS[0]}.html")
    page.add_init_script("print = () => window.typeset = document.querySelectorAll('mjx-container').length")
    page.goto(f"{folder.as_uri()}/{DECKS[0]}.html?print")
    page.wait_for_function("window.typeset > 0")


def test_teachers_page_offers_every_deck(site):
    links = [link["href"] for link in read_html(site / "book/teachers.html").select("a[href^='slides/']")]
    assert all((site / "book" / urlsplit(link).path).exists() for link in links)
    for name in DECKS:
        assert {f"slides/{name}.html", f"slides/{name}.md"} <= set(links)
        assert f"slides/{name}.pdf" in links or f"slides/{name}.html?print" in links


def test_decks_stay_out_of_the_search_and_the_sidebar(site):
    searched = re.findall(r'"url": "(.*?)"', (site / "passages.js").read_text("utf-8"))
    assert searched and not any("slides/" in url for url in searched)
    assert not read_html(site / "book/lemma.html").select("a[href^='slides/']")
