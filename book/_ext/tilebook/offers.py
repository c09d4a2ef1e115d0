"""Roles that link to what the site offers beside its pages.

{offer}`words <name.pdf>`  a file that a cell wrote, above the role or on another page; the site has it as
                           files/name.pdf. The names of the book's PDF and of its zip work too, and "wheel".
{notebook}`words <page>`   saves a page's notebook
{solved}`words <page>`     saves the teacher's copy of a lab
{run}`words <page>`        opens a page's notebook in the browser
"""

import posixpath
import shutil
from collections import defaultdict
from pathlib import Path
from urllib.parse import quote

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util import logging
from sphinx.util.docutils import ReferenceRole
from sphinx.util.osutil import relative_uri
from sphinx.writers.html5 import HTML5Translator

from .downloads import is_notebook, notebook_address, run_address, teachers_address
from .files import after_pages, mirror
from .publication import ARCHIVE, PDF
from .wheels import wheel_name

NO_PDF = '<span class="no-pdf"> (not in this copy: <code class="literal">make site</code> prints it)</span>'
NOTEBOOK_ROLES = {"notebook": notebook_address, "solved": teachers_address, "run": run_address}

logger = logging.getLogger(__name__)


class offer(nodes.Inline, nodes.TextElement):
    """A link to an `address`, given from the top of the site."""


def visit_offer(writer: HTML5Translator, node: offer) -> None:
    address = node["address"]
    if address == PDF and not writer.config.book_has_pdf:
        writer.context.append(NO_PDF)
        return
    page = writer.builder.get_target_uri(writer.builder.current_docname)
    attributes = {"href": relative_uri(page, address)}
    if ".html" in address:  # a deck, or a notebook to run
        attributes["target"] = "_blank"
    elif not address.endswith(".pdf"):  # a PDF opens
        attributes["download"] = ""
    writer.body.append(writer.starttag(node, "a", "", CLASS="reference offer", **attributes))
    writer.context.append("</a>")


def depart_offer(writer: HTML5Translator, node: offer) -> None:
    writer.body.append(writer.context.pop())


def kept_files(env: BuildEnvironment, docname: str) -> Path:
    """Where a page's files wait between builds, since the folder in which its cells ran is removed."""
    return Path(env.doctreedir, "offered", docname)


class OfferRole(ReferenceRole):
    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        own_files = {PDF: PDF, ARCHIVE: ARCHIVE, "wheel": wheel_name("burnside")}
        if self.target in own_files:
            address = own_files[self.target]
        else:
            address = f"files/{quote(self.target)}"
            self.note_file()
        title = self.title if self.has_explicit_title else own_files.get(self.target, self.target)
        return [offer(self.rawtext, title, address=address)], []

    def note_file(self) -> None:
        page = self.env.metadata[self.env.docname]
        page.setdefault("links_to_files", {})[self.target] = self.lineno
        if "nb_renderer" not in self.inliner.document:
            return
        made = Path(self.inliner.document["nb_renderer"].renderer.nb_client._tmp_path, self.target)
        if made.is_file() and made.name == self.target:
            folder = kept_files(self.env, self.env.docname)
            folder.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(made, folder / made.name)
            page.setdefault("makes_files", set()).add(made.name)


class NotebookRole(ReferenceRole):
    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        here = self.env.docname
        docname = posixpath.normpath(posixpath.join(posixpath.dirname(here), self.target))
        self.env.metadata[here].setdefault("links_to_notebooks", {})[docname] = self.lineno
        address = NOTEBOOK_ROLES[self.name](docname)
        return [offer(self.rawtext, self.title, address=address)], []


def makers(env: BuildEnvironment) -> dict[str, list[str]]:
    """The name of each offered file, with the pages that write it."""
    pages = defaultdict(list)
    for docname, metadata in env.metadata.items():
        for name in metadata.get("makes_files", ()):
            pages[name].append(docname)
    return pages


def check_links(app: Sphinx, env: BuildEnvironment) -> None:
    """At every build, since a page that has not changed may link to one that has."""
    made_by = makers(env)
    for docname, metadata in list(env.metadata.items()):
        for name, line in metadata.get("links_to_files", {}).items():
            if not made_by[name]:
                advice = "write it in a cell, into the current folder, and offer it below that cell"
                logger.warning("no page makes the file %s: %s", name, advice, location=(docname, line))
            elif len(made_by[name]) > 1:
                pages = " and ".join(sorted(made_by[name]))
                logger.warning("%s each offer a file %s: rename one", pages, name, location=(docname, line))
        for page, line in metadata.get("links_to_notebooks", {}).items():
            if not is_notebook(env, page):
                logger.warning("%s is not a notebook in _toc.yml", page, location=(docname, line))


def publish_files(app: Sphinx) -> None:
    files = {
        name: (kept_files(app.env, pages[0]) / name).read_bytes() for name, pages in makers(app.env).items()
    }
    mirror(Path(app.outdir, "files"), files)


def setup(app: Sphinx) -> None:
    app.add_node(offer, html=(visit_offer, depart_offer))
    app.add_role("offer", OfferRole())
    for name in NOTEBOOK_ROLES:
        app.add_role(name, NotebookRole())
    app.connect("env-updated", check_links)
    after_pages(app, publish_files)
