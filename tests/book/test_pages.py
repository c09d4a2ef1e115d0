"""Every built page, as a reader's browser gets it."""

import re
import threading
from collections import Counter
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import StringIO
from urllib.parse import unquote, urlsplit

import matplotlib
import matplotlib.pyplot as plt
import pytest
from playwright.sync_api import expect

from accessibility import violations
from built import PAGES, read_html
from burnside import draw, tiles
from burnside.teaching import Scorecard

each_page = pytest.mark.parametrize("name", PAGES)

PHONE_IN_DARK = ({"width": 390, "height": 844}, "dark")
DESKTOP_IN_LIGHT = ({"width": 1400, "height": 900}, "light")

# The text that a reader sees as prose, or in a table: no code, and no typeset math.
PROSE = """() => {
  const copy = document.querySelector("article").cloneNode(true);
  copy.querySelectorAll("pre, code, script, style, mjx-container").forEach(part => part.remove());
  return copy.textContent;
}"""
RAW = r"\\[(\[]|\\[a-zA-Z]{2,}|\$\$|\$[^$\n]*[\\^_][^$\n]*\$|\{[a-z:]+\}`|:::|```|\]\(#|\|[-–—:]+\|"

# A table is fitted in the frame after it appears.
UNFOLD = """async () => {
  document.querySelectorAll("article details").forEach(fold => fold.open = true);
  for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
}"""
TOO_WIDE = """() => [...document.querySelectorAll("article :is(div, pre, mjx-container)")]
  .filter(box => box.scrollWidth > box.clientWidth + 1 && getComputedStyle(box).overflowX === "auto")
  .map(box => ({
    tag: box.tagName,
    text: box.textContent.trim().slice(0, 80),
    cue: box.classList.contains("more-right"),
    columns: [...box.querySelectorAll("thead th")].map(head => head.textContent.trim()),
  }))"""


@cache
def ids_of(path):
    return Counter(element["id"] for element in read_html(path).select("[id]"))


def view(page, size, theme):
    page.set_viewport_size(size)
    page.emulate_media(color_scheme=theme)
    page.wait_for_selector(f"html[data-fitted][data-theme={theme}]", state="attached")
    page.evaluate(UNFOLD)


@each_page
def test_page_shows_cleanly(visit, name):
    """Typesetting a page is what takes the time, so one visit serves every check that needs a browser."""
    page = visit(name, phone=True, dark=True)
    assert page.locator("mjx-merror, mjx-mtext[style*='color: red']").all_text_contents() == []
    assert re.findall(f".{{0,30}}(?:{RAW}).{{0,30}}", page.evaluate(PROSE)) == []

    for size, theme in [PHONE_IN_DARK, DESKTOP_IN_LIGHT]:
        view(page, size, theme)
        assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]
        too_wide = page.evaluate(TOO_WIDE)
        assert [box for box in too_wide if not box["cue"]] == []
        assert [box for box in too_wide if "fixed" in box["columns"]] == []
    assert page.evaluate("[...document.images].filter(image => !image.naturalWidth).map(i => i.src)") == []

    assert violations(page) == [], "on a desktop, in light"  # last, since it takes parts out of the page
    view(page, *PHONE_IN_DARK)
    assert violations(page) == [], "on a phone, in dark"


@each_page
def test_page_weighs_under_3_mb_without_mathjax(site, name):
    path = site / "book" / f"{name}.html"
    parts = read_html(path).select("img[src], script[src], link[rel=stylesheet], link[rel=preload]")
    urls = {urlsplit(part.get("src") or part["href"]) for part in parts}
    files = {path, *(path.parent / unquote(url.path) for url in urls if not url.scheme)}
    assert "book.css" in {file.name for file in files}
    fonts = sum(font.stat().st_size for font in site.glob("_static/vendor/fontawesome/**/*.woff2"))
    assert fonts + sum(file.stat().st_size for file in files if "mathjax" not in file.parts) < 3_000_000


@each_page
def test_links_are_relative_and_lead_somewhere(site, name):
    path = site / "book" / f"{name}.html"
    broken = []
    for element in read_html(path).select("[href], [src]"):
        url = urlsplit(element.get("href") or element.get("src") or "")
        if url.scheme in ("http", "https", "mailto", "data"):
            continue
        target = (path.parent / unquote(url.path)).resolve() if url.path else path
        is_there = not url.scheme and target.is_relative_to(site) and target.is_file()
        if not is_there or (url.fragment and unquote(url.fragment) not in ids_of(target)):
            broken.append(url.geturl())
    assert broken == []


@each_page
def test_every_picture_has_alt_text(site, name):
    for image in read_html(site / "book" / f"{name}.html").select("article img:not(table img)"):
        alt = image.get("alt", "")
        assert len(alt.split()) >= 3 and not re.search(r"\.(svg|png)|\{eval\}", alt), image["src"][:100]


@each_page
def test_exercises_are_graded_and_their_solutions_folded(site, name):
    article = read_html(site / "book" / f"{name}.html").article
    for exercise in article.select("div.exercise"):
        assert exercise.select_one(".grade").text in ("drill", "warm-up", "standard", "challenge")
        assert len(exercise.select("details.solution:not([open])")) == 1
    assert len(article.select(".solution")) == len(article.select("div.exercise"))


def test_scorecard_page_repeats_each_chapters_own(site):
    gathered = read_html(site / "book/scorecard.html").select("table.burnside-scorecard")
    scoring = [
        name
        for name in PAGES
        if name.startswith(("tsuro", "truchet-ball", "minimatch", "advaya"))
        and read_html(site / f"book/{name}.html").select("table.burnside-scorecard")
    ]
    for card, name in zip(gathered, scoring, strict=True):
        assert card.text == read_html(site / f"book/{name}.html").select("table.burnside-scorecard")[-1].text
        assert {link["href"].split("#")[0] for link in card.select("a")} == {f"{name}.html"}


@pytest.fixture
def home(site):
    """The address of the site, served under /some/course/ and nowhere else."""

    class Handler(SimpleHTTPRequestHandler):
        def translate_path(self, path):
            before, found, rest = path.partition("/some/course/")
            return super().translate_path(f"/{rest}" if found and not before else "/nothing-here")

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=site)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/some/course/"
        server.shutdown()


def test_site_works_under_a_sub_path(home, visit):
    page = visit(f"{home}book/truchet-ball-sizes.html")
    expect(page.locator("article mjx-container").first).to_be_attached()
    page.locator("button[aria-label='Download this page']").click()
    with page.expect_download() as download:
        page.get_by_text("This notebook (.ipynb)").click()
    assert download.value.suggested_filename == "truchet-ball-sizes.ipynb"
    page.goto(home)
    page.wait_for_url(f"{home}book/intro.html")


def test_a_colors_name_stays_text_in_a_table_and_a_figure(show):
    name = '<b>&"$x$'
    tile = tiles.edges([name, "red", "red", "red"])
    card = Scorecard(name)
    card.add(name, name, name, "confirmed")
    ax = draw(tile)
    with matplotlib.rc_context({"svg.fonttype": "none"}):  # letters as text, not as outlines
        ax.figure.savefig(figure := StringIO(), format="svg")
    plt.close(ax.figure)

    page = show(card._repr_html_() + figure.getvalue())
    assert page.locator("td").all_inner_texts()[:3] == [name] * 3
    assert name in page.locator("svg text").all_text_contents()
    assert page.locator("b").count() == 0


def test_a_scorecard_shows_its_verdicts_on_a_phone_without_scrolling(visit):
    page = visit("scorecard", phone=True)
    edges = page.locator(".verdict").evaluate_all("all => all.map(v => v.getBoundingClientRect().right)")
    assert max(edges) <= page.viewport_size["width"]


def test_punctuation_is_tied_to_its_formula(site):
    formulas = read_html(site / "book/lemma.html").select("article span.math")
    tied = [formula for formula in formulas if str(formula.next_sibling).startswith((".", ","))]
    assert tied and all(formula.parent["class"] == ["unbroken"] for formula in tied)
