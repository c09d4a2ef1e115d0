"""Print the built book as one PDF: `python book/_ext/pdf.py`, after the HTML build.

The built pages are joined into one, so no chapter runs again. Hints and solutions move to the back.
"""

import html
import json
import os
import re
import sys
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import unquote, urljoin, urlsplit

import matplotlib
import yaml
from bs4 import BeautifulSoup, Tag
from playwright.sync_api import Browser, Playwright, sync_playwright
from pypdf import PdfReader

import toc
from chromium import find_chromium

TEXT_WIDTH = 643  # in CSS pixels: A4 less the margins in print.css
FOR_SCREENS = (
    "script, .headerlink, .toctree-wrapper, details.hide, .burnside-answer, .launch, .moved, .no-pdf"
)
# Fonts that come with matplotlib, so that every machine prints the same pages:
# the start of the files' names, their endings for each of FACES, and a scale that evens out their sizes.
FONTS = {
    "Book Serif": ("STIXGeneral", ["", "Italic", "Bol", "BolIta"], "106%"),
    "Book Sans": ("DejaVuSans", ["", "-Oblique", "-Bold", "-BoldOblique"], "90%"),
    "Book Mono": ("DejaVuSansMono", ["", "-Oblique", "-Bold", "-BoldOblique"], "100%"),
    "DejaVu Sans": ("DejaVuSans", ["", "-Oblique", "-Bold", "-BoldOblique"], "100%"),  # for drawings
}
FACES = [("normal", 400), ("italic", 400), ("normal", 700), ("italic", 700)]
MOST_PRINTS = 4
HEADINGS = ["h1", "h2", "h3", "h4", "h5"]
SITE_URL = os.environ.get("BOOK_URL", "").rstrip("/")
# MathJax sizes a formula by the font around it, so the fonts load first.
TYPESET = """async () => {
  const fonts = [...document.fonts].filter(font => font.family.includes("Book"));
  await Promise.all(fonts.map(font => font.load()));
  await MathJax.startup.promise;
  await MathJax.typesetPromise();
  await document.fonts.ready;
}"""
SHRINK_TO_FIT = """
for (const wide of document.querySelectorAll("article table, div.math > mjx-container")) {
  const room = wide.parentElement.clientWidth, needs = Math.max(wide.offsetWidth, wide.scrollWidth);
  if (needs > room + 1) wide.style.zoom = room / needs;
}
"""
NUMBER_PAGES = """numbers => {
  for (const slot of document.querySelectorAll("[data-page-of]"))
    slot.textContent = numbers[slot.dataset.pageOf];
}"""


def parse(markup: str) -> BeautifulSoup:
    return BeautifulSoup(markup, "html.parser")


def page_of(target: str) -> str:
    return f'<span class="page-number" data-page-of="{target}">000</span>'


def words_of(heading: Tag) -> str:
    """Its HTML without its labels, whose ids must stay unique."""
    return re.sub(r'<span id="[^"]*"></span>', "", heading.decode_contents())


def page_id(file: str) -> str:
    return file.removeprefix("book/").removesuffix(".html").replace("/", "-")


def relink(link: Tag, file: str, pages: set[str]) -> None:
    """A link to a page now leads within the PDF, and one to a file leads to the published site, if any."""
    address = urljoin(f"{file}.html", link["href"])
    url = urlsplit(address)
    if url.scheme:
        return
    if url.path.removesuffix(".html") in pages and not url.query:
        link["href"] = f"#{page_id(url.path)}" + (f"--{url.fragment}" if url.fragment else "")
    elif SITE_URL:
        link["href"] = f"{SITE_URL}/{address}"
    else:
        link.name = "span"


def read_page(site: Path, file: str, pages: set[str]) -> Tag:
    """A built page without what only a screen can use. Its ids gain its name, to be unique in the book."""
    path = site / f"{file}.html"
    page = parse(path.read_text("utf-8")).select_one("article.bd-article").extract()
    page.name, page.attrs = "div", {"id": page_id(file)}
    for part in page.select(FOR_SCREENS):
        part.extract()
    for fold in page.select("details"):
        fold["open"] = ""
    for label in page.select("section > span[id]:empty"):  # or it could stay on the page before its heading
        if heading := label.find_next_sibling(HEADINGS):
            heading.insert(0, label)
    for element in page.select("[id]:not(.output *)"):  # an output's ids belong to its own drawing
        element["id"] = f"{page['id']}--{element['id']}"
    for image in page.select("img[src]:not([src^='data:'])"):
        image["src"] = urljoin(path.as_uri(), image["src"])
        del image["loading"]
    for link in page.select("a[href]"):
        relink(link, file, pages)
    for link in page.select("a.github, a.gitlab"):  # the theme has cut the address down to an icon and a name
        link.string, link["class"] = link["href"], []
    for link in page.select(".subject-index a[href^='#']"):  # on paper, a page's number beats a section's
        link.find(string=True).replace_with(parse(page_of(link["href"][1:])))
    return page


def read_chapters(site: Path, files: list[tuple[str, int]], pages: set[str]) -> list[Tag]:
    """A page under a chapter joins it as a section."""
    chapters: list[Tag] = []
    for file, depth in files:
        page = read_page(site, file, pages)
        if depth == 0:
            page["class"] = "chapter"
            chapters.append(page)
        else:
            for heading in page.find_all(HEADINGS):
                heading.name = f"h{min(int(heading.name[1]) + depth, 6)}"
            chapters[-1].append(page)
    return chapters


def move_to_back(chapters: list[Tag], kind: str) -> Tag:
    """Take out every hint or every solution, leave a page reference in its place, and return them."""
    back = parse(f'<div class="chapter" id="all-{kind}s"><h1>{kind.title()}s</h1></div>').div
    for chapter in chapters:
        folds = chapter.select(f".exercise details.{kind}")
        if folds:
            back.append(parse(f"<h2>{words_of(chapter.h1)}</h2>"))
        for number, fold in enumerate(folds):
            exercise = fold.find_parent(class_="exercise")
            target = f"{chapter['id']}--{kind}-{number}"
            exercise.append(
                parse(f'<a class="turn-to" href="#{target}">{kind.title()}: page {page_of(target)}</a>')
            )
            title = " ".join(
                map(str, exercise.select(".admonition-title > :is(.caption-number, .exercise-name)")[:2])
            )
            fold.summary.replace_with(
                parse(f'<p class="admonition-title"><a href="#{exercise["id"]}">{title}</a></p>')
            )
            fold.name, fold.attrs = "div", {"class": "at-the-back", "id": target}
            back.append(fold)
    return back


def cover(config: dict[str, Any], logo: Path) -> str:
    address = f', <a href="{html.escape(SITE_URL)}">{html.escape(SITE_URL)}</a>' if SITE_URL else ""
    return f"""<header class="cover"><img src="{logo.as_uri()}" alt="">
<p class="title">{config["title"]}</p><p>Burnside’s lemma, by way of four tile sets</p>
<footer><p>© {config["copyright"]} {config["author"]}. Free to copy under the MIT license.</p>
<p>A mark like this<span class="offer"></span> follows what you can save or run
from the book’s website{address}.</p>
</footer></header>"""


def contents(parts: list[tuple[str, list[Tag]]]) -> str:
    def line(kind: str, heading: Tag, target: str) -> str:
        return f'<a class="{kind}" href="#{target}"><span>{words_of(heading)}</span>{page_of(target)}</a>'

    lines = []
    for caption, chapters in parts:
        lines.append(f'<p class="part">{html.escape(caption)}</p>')
        for chapter in chapters:
            lines.append(line("to-chapter", chapter.h1, chapter["id"]))
            if chapter.h1.find(class_="section-number"):
                lines += [
                    line("to-section", h2, h2.parent["id"]) for h2 in chapter.select("section[id] > h2")
                ]
    return f'<div class="book-contents"><h1>Contents</h1>{"".join(lines)}</div>'


def font_faces() -> str:
    folder = Path(matplotlib.get_data_path(), "fonts/ttf").as_uri()
    return "".join(
        f'@font-face {{ font-family: "{family}"; src: url("{folder}/{stem}{ending}.ttf"); '
        f"font-style: {style}; font-weight: {weight}; size-adjust: {size} }}"
        for family, (stem, endings, size) in FONTS.items()
        for ending, (style, weight) in zip(endings, FACES, strict=True)
    )


def one_page(root: Path, site: Path) -> str:
    """The whole book as one HTML page."""
    config = yaml.safe_load((root / "_config.yml").read_text("utf-8"))
    pages = toc.all_pages(root)
    first = site / f"{pages[0]}.html"
    parts = [(caption, read_chapters(site, files, set(pages))) for caption, files in toc.parts(root)]
    chapters = [chapter for _, part in parts for chapter in part]
    back = [move_to_back(chapters, kind) for kind in ("hint", "solution")]
    parts.append(("To the exercises", back))
    chapters += back

    head = parse(first.read_text("utf-8")).head
    sheets = [first.parent / urlsplit(link["href"]).path for link in head.select("link[rel=stylesheet]")]
    static = site / "_static"
    sheets.append(static / "print.css")
    mathjax = config["sphinx"]["config"]["mathjax3_config"] | {"startup": {"typeset": False}}
    running_heads = "".join(
        f"#{chapter['id']} {{ page: p{number} }} @page p{number} {{ @bottom-left {{ "
        f"content: {json.dumps(chapter.h1.get_text(), ensure_ascii=False)} }} }}"
        for number, chapter in enumerate(chapters)
    )
    return f"""<!DOCTYPE html>
<html lang="en" data-theme="light"><head><meta charset="utf-8"><title>{config["title"]}</title>
{"".join(f'<link rel="stylesheet" href="{sheet.resolve().as_uri()}">' for sheet in sheets)}
<style>{font_faces()}{running_heads}</style>
<script>MathJax = {json.dumps(mathjax)}</script>
<script defer src="{(static / "mathjax/tex-chtml.js").as_uri()}"></script>
</head><body><div class="bd-content"><article class="bd-article">
{cover(config, static / "logo.svg")}{contents(parts)}{"".join(map(str, chapters))}
</article></div></body></html>"""


def page_numbers(pdf: bytes) -> tuple[dict[str, int], int]:
    """The page of each place that a link leads to, and the number of pages."""
    reader = PdfReader(BytesIO(pdf))
    places = reader.named_destinations.items()
    numbers = {unquote(name.lstrip("/")): reader.get_destination_page_number(at) + 1 for name, at in places}
    return numbers, len(reader.pages)


def launch_printer(playwright: Playwright) -> Browser:
    """Chromium without font hinting, which would make line breaks differ between machines."""
    return playwright.chromium.launch(executable_path=find_chromium(), args=["--font-render-hinting=none"])


def print_once(browser: Browser, joined: Path, numbers: dict[str, int] | None) -> bytes:
    """In a new tab, since Chromium breaks a few pages differently each time that it prints the same one.

    Without page numbers this is a draft, and lacks the bookmarks and the tags for screen readers.
    """
    with browser.new_page(viewport={"width": TEXT_WIDTH, "height": 900}) as page:
        page.emulate_media(media="print")
        page.goto(joined.as_uri(), timeout=0)
        page.evaluate(TYPESET)
        page.evaluate(SHRINK_TO_FIT)
        final = numbers is not None
        if final:
            page.evaluate(NUMBER_PAGES, numbers)
        return page.pdf(prefer_css_page_size=True, print_background=True, outline=final, tagged=final)


def print_book(root: Path, site: Path, target: Path) -> int:
    """Write the PDF, and return its number of pages."""
    site = site.resolve()
    # Beside the site, because Ubuntu's Chromium is a snap, which can't see the system's temporary folder.
    with TemporaryDirectory(prefix="print-", dir=site.parent) as folder, sync_playwright() as playwright:
        joined = Path(folder, "book.html")
        joined.write_text(one_page(root, site), "utf-8")
        browser = launch_printer(playwright)

        # Chromium cannot refer to a page number, so each print shows the next where everything falls.
        # The second normally agrees with the first.
        filled_in = None
        for _ in range(MOST_PRINTS):
            pdf = print_once(browser, joined, filled_in)
            numbers, length = page_numbers(pdf)
            if numbers == filled_in:
                target.write_bytes(pdf)
                return length
            filled_in = numbers
    raise RuntimeError("Filling in the page numbers keeps moving the pages. See .page-number in print.css.")


if __name__ == "__main__":
    root = Path(__file__).resolve().parents[2]
    target = root / "_build" / "counting-tiles.pdf"
    if not (root / "_build/html/index.html").exists():
        sys.exit("The PDF is printed from the built book. Run `jupyter-book build .` first.")
    try:
        print(f"{print_book(root, root / '_build/html', target)} pages: {target}")
    except FileNotFoundError as error:
        sys.exit(str(error))
