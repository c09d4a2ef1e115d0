"""Gather the passages that `search.js` looks through: each section, exercise, glossary entry and public name.

Sphinx's own search finds only whole pages, and from a folder it can show no excerpt.
"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup, Tag
from sphinx.application import Sphinx

from .files import after_pages
from .terms import REFERENCE

NOT_TEXT = (
    "script, style, .headerlink, div.math, .grade, .path-label, .subject-index, summary, .burnside-answer"
)
# Searched, but no excerpt shows code or gives a solution away.
UNSEEN = "pre, details, .cell_output .output, .admonition-title"
PASSAGES = "section[id], div.exercise, dl.py, dl.glossary > dd"


def words(element: Tag, separator: str = "") -> str:
    return " ".join(element.get_text(separator).split())


def heading(part: Tag) -> tuple[str, str]:
    """A passage's title and id."""
    if part.name == "dl":
        name = part.dt.get("id", "")
        return name or words(part.dt), name
    if part.name == "dd":
        term = part.find_previous_sibling("dt")
        return words(term), term["id"]
    title = part.select_one("h1, h2, h3, h4, h5, h6, .admonition-title")
    return (words(title.extract()) if title else ""), part["id"]


def passages(body: str, url: str) -> Iterator[dict[str, Any]]:
    """A page's passages, last first, so that each is taken out before the one that holds it."""
    page = BeautifulSoup(body, "html.parser")
    for part in page.select(NOT_TEXT):
        part.extract()
    page_title = words(page.h1) if page.h1 else ""
    for part in reversed(page.select(PASSAGES)):
        title, anchor = heading(part)
        part.extract()
        defines = [words(term) for term in part.select(".dfn, .caption-number")]  # "Theorem 2.1" too
        unseen = [words(hidden.extract(), " ") for hidden in part.select(UNSEEN)]
        paragraphs = part.select("p:not(td *, th *), tbody tr, div.citation:not(:has(p))")
        yield {
            "url": f"{url}#{anchor}",
            "page": page_title,
            "title": title,
            "defines": defines,
            "text": [words(paragraph) for paragraph in paragraphs],
            "unseen": " ".join(dict.fromkeys(" ".join(unseen).split())),
        }


def kept_at(app: Sphinx, docname: str) -> Path:
    """A later build may write only some of the pages, and still needs the passages of all."""
    return Path(app.doctreedir, f"{docname}.passages.json")


def read_page(app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: Any) -> str | None:
    if page == "search":
        return "search-passages.html"
    if page in app.env.found_docs:
        found = list(passages(context["body"], app.builder.get_target_uri(page)))[::-1]
        kept_at(app, page).write_text(json.dumps([part | {"reference": page == REFERENCE} for part in found]))
    return None


def write_passages(app: Sphinx) -> None:
    paths = [kept_at(app, docname) for docname in app.env.collect_relations()]
    found = [part for path in paths if path.exists() for part in json.loads(path.read_text())]
    Path(app.outdir, "passages.js").write_text(f"const PASSAGES = {json.dumps(found)};\n")


def skip_sphinxs_index(app: Sphinx) -> None:
    """Its search can't be switched off, since that also supplies the search page and the stemmer."""
    for step in ("load_indexer", "index_page", "dump_search_index"):
        setattr(app.builder, step, lambda *_: None)


def setup(app: Sphinx) -> None:
    app.connect("builder-inited", skip_sphinxs_index)
    app.connect("html-page-context", read_page)
    after_pages(app, write_passages)
