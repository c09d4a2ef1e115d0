"""What makes the chapters a course text: they are short, their code fits, and they read with it hidden."""

import copy
import re

import pytest

from built import NOTEBOOKS, PAGES, read_html

PART_ONE = ["symmetry", "lemma", "polya"]
PART_TWO = ["tsuro", "truchet-ball", "minimatch", "advaya"]
TEXT = [name for name in PAGES if name in PART_ONE or name.startswith(tuple(PART_TWO))]
LONGEST_LINE = 80  # test_build.py shows that this fits
MOST_SCREENS = 19  # of 900 pixels, before the exercises


def article(site, name):
    return read_html(site / "book" / f"{name}.html").article


def without_code(page):
    page = copy.copy(page)
    for part in page.select(".cell_input, .python, .tag_python, .tag_raises-exception, script"):
        part.extract()
    return page


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_no_line_of_code_or_output_is_cut_off(site, name):
    page = article(site, name)
    code = [line for pre in page.select("pre:not(.cell_output pre)") for line in pre.text.splitlines()]
    outputs = page.select(".cell_output pre:not(.tag_raises-exception pre)")
    # An output wraps, which spoils it only if it is laid out in columns.
    in_columns = [line for pre in outputs for line in pre.text.splitlines() if "  " in line]
    assert [line for line in code + in_columns if len(line) > LONGEST_LINE] == []


def test_a_long_message_wraps_on_a_desktop(visit):
    page = visit("tile-files")
    page.set_viewport_size({"width": 1280, "height": 900})
    warning = page.locator(".cell_output pre", has_text="Warning:")
    assert max(map(len, warning.text_content().splitlines())) > 2 * LONGEST_LINE
    assert warning.evaluate("pre => pre.scrollWidth <= pre.clientWidth")


@pytest.mark.parametrize("name", ["intro", *TEXT])
def test_no_page_starts_with_a_folded_cell(site, name):
    first = article(site, name).select_one("details.hide, img, section > p, .opening")
    assert first.name != "details"


@pytest.mark.parametrize("name", TEXT)
def test_the_text_reads_with_its_code_hidden(site, name):
    page = without_code(article(site, name))
    assert [code.text for code in page.select("code:not(.cell_output .output code)")] == []
    bare_values = [
        pre.text for pre in page.select(".output.text_plain pre") if not re.search(r"[a-z]{3}", pre.text)
    ]
    assert bare_values == []
    unwritten = [
        fold["id"] for fold in page.select("details.solution") if not fold.select("p:not(summary *), .math")
    ]
    assert unwritten == []


@pytest.mark.parametrize("name", PART_ONE + PART_TWO)
def test_a_chapter_opens_with_its_aims(site, name):
    assert article(site, name).select_one("h2, .opening").name == "div"


@pytest.mark.parametrize("name", PART_ONE)
def test_part_one_has_worked_examples_and_starts_its_exercises_with_drills(site, name):
    page = article(site, name)
    sections = page.select("section:has(> h2):not(.optional, .python, #what-to-remember, #exercises)")
    assert [section.h2.text for section in sections if not section.select(".proof.example")] == []
    assert "drill" in page.select_one("#exercises .exercise")["class"]


@pytest.mark.parametrize("name", PART_TWO)
def test_an_articles_first_page_is_short(visit, name):
    page = visit(name)
    page.set_viewport_size({"width": 1280, "height": 900})
    assert page.locator("#exercises").bounding_box()["y"] <= MOST_SCREENS * 900
