"""Turn each page of book/slides into a deck, with a slide for each heading. No deck is in _toc.yml.

{book-figure} label         the picture of a figure that a chapter drew
{notes} minutes             the speaker's notes on a slide
{slides}`words <name.html>` a link to a deck. The name may end in .pdf or .md too, or be that of the zip file.
"""

from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup
from docutils import nodes
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.util import logging
from sphinx.util.docutils import ReferenceRole, SphinxDirective

from .files import after_pages, write_if_changed, zipped
from .gathering import add_gathering_directive, placeholder
from .offers import offer

FOLDER = "book/slides/"
ARCHIVE = "counting-tiles-slides.zip"

logger = logging.getLogger(__name__)


def book_figure(app: Sphinx, node: placeholder) -> list[nodes.Node]:
    label = node["arguments"][0]
    chapter, anchor = app.env.get_domain("std").anonlabels.get(label, (None, None))
    picture = chapter and app.env.get_doctree(chapter).ids[anchor].next_node(nodes.image)
    if picture is None:
        logger.warning("no figure has the label %s", label, location=node)
        return []
    return [picture.deepcopy()]


class Notes(SphinxDirective):
    required_arguments = 1
    has_content = True

    def run(self) -> list[nodes.Node]:
        if not self.arguments[0].isdecimal():
            raise self.error("give the slide's time in whole minutes, as in {notes} 3")
        start = self.env.temp_data.get("minutes", 0)
        end = self.env.temp_data["minutes"] = start + int(self.arguments[0])
        clock = nodes.paragraph("", f"Minutes {start}–{end}", classes=["clock"])
        return [nodes.container("", clock, *self.parse_content_to_nodes(), classes=["notes"])]


class SlidesRole(ReferenceRole):
    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        if self.target != ARCHIVE and FOLDER + Path(self.target).stem not in self.env.found_docs:
            logger.warning("%s has no deck for %s", FOLDER, self.target, location=self.get_location())
        return [offer(self.rawtext, self.title, address=FOLDER + self.target)], []


def include_decks(app: Sphinx, config: Config) -> None:
    """Jupyter Book has just excluded every page that _toc.yml leaves out."""
    config.exclude_patterns = [name for name in config.exclude_patterns if not name.startswith(FOLDER)]


def set_apart(app: Sphinx, doctree: nodes.document) -> None:
    """A deck is in no table of contents and no search, and is not offered as a notebook."""
    if app.env.docname.startswith(FOLDER):
        metadata = app.env.metadata[app.env.docname]
        metadata["orphan"] = True
        metadata.pop("kernelspec", None)


def stand_in_for_pdfs(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    """Where the build prints no PDF, the link has the reader's browser print the deck."""
    for link in doctree.findall(offer):
        if link["address"].startswith(FOLDER) and not app.config.book_has_pdf:
            link["address"] = link["address"].replace(".pdf", ".html?print")


def lay_out(app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: Any) -> str | None:
    """Set the sections side by side. Links into the book become words, so that a deck can travel alone."""
    if not page.startswith(FOLDER):
        return None
    body = BeautifulSoup(context["body"], "html.parser")
    for part in body.select(".headerlink, .cell:not(:has(.cell_input, .cell_output))"):
        part.extract()
    for link in body.select("a.internal"):
        link.unwrap()
    for picture in body.select("img[loading]"):
        del picture["loading"]
    context["slides"] = [section.extract() for section in body.select("section")]
    return "slides.html"


def publish(app: Sphinx) -> None:
    """Offer each deck's source, and a zip file of the decks with all that they load."""
    decks = sorted(docname for docname in app.env.found_docs if docname.startswith(FOLDER))
    if not decks:
        return
    site = Path(app.outdir)
    used = [*site.glob("_static/slides.*"), *site.glob("_static/mathjax/**/*"), site / "_static/logo.svg"]
    files = {}
    for docname in decks:
        deck, source = site / f"{docname}.html", Path(app.env.doc2path(docname))
        deck.with_suffix(".pdf").unlink(missing_ok=True)  # it would no longer match
        write_if_changed(deck.with_suffix(".md"), source.read_bytes())
        html = deck.read_text("utf-8")
        files[deck.name] = html.replace('="../../', '="').encode()
        used += [
            site / "_images" / Path(img["src"]).name for img in BeautifulSoup(html, "html.parser")("img")
        ]
    files |= {path.relative_to(site).as_posix(): path.read_bytes() for path in used if path.is_file()}
    archive = zipped({f"{Path(ARCHIVE).stem}/{name}": content for name, content in files.items()})
    write_if_changed(site / FOLDER / ARCHIVE, archive)


def setup(app: Sphinx) -> None:
    add_gathering_directive(app, "book-figure", book_figure, arguments=1)
    app.add_directive("notes", Notes)
    app.add_role("slides", SlidesRole())
    app.connect("config-inited", include_decks, priority=950)
    app.connect("doctree-read", set_apart)
    app.connect("doctree-resolved", stand_in_for_pdfs)
    app.connect("html-page-context", lay_out)
    after_pages(app, publish)
