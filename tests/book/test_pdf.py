"""The book on paper."""

import os
import re
import subprocess
import sys
import unicodedata

import pytest
from pypdf import PdfReader

import toc
from built import ROOT, read_html
from pdf import print_book

SAMPLE = """
root: book/intro
parts:
  - caption: Chapters
    chapters:
      - file: book/tsuro
        sections:
          - file: book/tsuro-cubes
  - caption: Appendices
    chapters:
      - file: book/notation
      - file: book/references
"""


def squeezed(text):
    return "".join(unicodedata.normalize("NFKC", text).split())  # NFKC takes ligatures apart


@pytest.fixture(scope="module", params=["sample", pytest.param("whole", marks=pytest.mark.publishing)])
def root(request, tmp_path_factory):
    """A folder with the contents to print. The whole book takes minutes, so `make test` prints a sample."""
    if request.param == "whole":
        return ROOT
    folder = tmp_path_factory.mktemp("sample")
    (folder / "_toc.yml").write_text(SAMPLE, "utf-8")
    for name in ("_config.yml", "book"):
        (folder / name).symlink_to(ROOT / name)
    return folder


@pytest.fixture(scope="module")
def reader(root, site, chromium_path):
    if root == ROOT:
        return PdfReader(site / "counting-tiles.pdf")  # as `make site` left it
    print_book(root, site, root / "book.pdf")
    return PdfReader(root / "book.pdf")


@pytest.fixture(scope="module")
def pages(reader):
    """The text of each page without its spaces, by page number."""
    return {number: squeezed(page.extract_text()) for number, page in enumerate(reader.pages, 1)}


@pytest.fixture(scope="module")
def starts(reader):
    """The page on which each top heading stands, by the bookmarks."""
    marks = [mark for mark in reader.outline if not isinstance(mark, list)]
    return {squeezed(mark.title): reader.get_destination_page_number(mark) + 1 for mark in marks}


def test_contents_give_each_chapters_page(root, pages, starts):
    contents = "".join(pages[number] for number in range(2, sorted(starts.values())[1]))
    titles = list(starts)
    chapters = sum(depth == 0 for _, files in toc.parts(root) for _, depth in files)
    assert titles[0] == "Contents" and titles[-2:] == ["Hints", "Solutions"] and len(titles) == chapters + 3
    for title in titles[1:]:
        assert f"{title}{starts[title]}" in contents


def test_contents_give_each_sections_page(reader, pages, starts):
    first = sorted(starts.values())[1]
    contents = "".join(pages[number] for number in range(2, first))
    marks = [mark for under in reader.outline if isinstance(under, list) for mark in under]
    sections = [mark for mark in marks if not isinstance(mark, list) and re.match(r"\d+\.\d+\.", mark.title)]
    assert sections
    for mark in sections:
        title = squeezed(mark.title)
        digits = re.search(rf"{re.escape(title)}(\d+)", contents)[1]  # they run on into the next line's
        numbers = [int(digits[:n]) for n in (1, 2, 3)]
        assert any(title in pages.get(number, "") for number in numbers if number >= first), title


def test_each_solution_is_at_the_back_where_its_exercise_says(root, site, pages, starts):
    numbers = [
        squeezed(label.text)
        for file in toc.all_pages(root)
        for label in read_html(site / f"{file}.html").select(".exercise > p > .caption-number")
    ]
    front = "".join(text + " " for number, text in pages.items() if number < starts["Hints"])
    turns = re.findall(r"Solution:page(\d+)", front)
    assert numbers and len(turns) == len(numbers)
    for number, turn in zip(numbers, turns, strict=True):
        # Without its spaces, the page number runs on into any digits that follow it.
        assert any(
            number in pages.get(int(turn[:n]), "") for n in (1, 2, 3) if int(turn[:n]) >= starts["Solutions"]
        )


def test_has_every_figure_and_typeset_math(root, site, reader, pages):
    text = "".join(pages.values())
    for file in toc.all_pages(root):
        for label in read_html(site / f"{file}.html").select("figcaption .caption-number"):
            assert squeezed(label.text) in text
    fonts = {font["/BaseFont"] for page in reader.pages for font in fonts_of(page) if "/BaseFont" in font}
    assert any("MJX" in font or "MathJax" in font for font in fonts)
    assert "Showthecode" not in text


def fonts_of(page):
    found = [font.get_object() for font in page["/Resources"].get("/Font", {}).values()]
    return [
        {"/BaseFont": font["/FontDescriptor"]["/FontName"]} for font in found if "/FontDescriptor" in font
    ] + found


def test_missing_chromium_says_how_to_install_it(tmp_path):
    environment = os.environ | {"CHROMIUM": str(tmp_path / "absent")}
    result = subprocess.run(
        [sys.executable, ROOT / "book/_ext/chromium.py"], env=environment, capture_output=True, text=True
    )
    assert result.returncode == 1
    assert "apt-get install chromium" in result.stderr and "Traceback" not in result.stderr
