"""Small corrections to what the theme and the other extensions put on a page."""

from typing import Any
from zlib import crc32

from docutils import nodes
from sphinx.application import Sphinx
from sphinx_proof.nodes import proof_node

REPEATED_IDS = {"exercise-content", "proof-content", "proof"}
RESTYLED = {"_static/exercise.css", "_static/proof.css"}  # book.css styles these, in dark mode too


def start_serial_numbers(app: Sphinx, docname: str, source: list[str]) -> None:
    """A theorem without a label is given one from this counter, and it must differ from page to page."""
    app.env.temp_data["serialno"] = crc32(docname.encode())


def drop_repeated_ids(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    """Every exercise and theorem arrives with the same id on its content, and an id must be unique."""
    for node in doctree.findall(nodes.Element):
        node["ids"] = [name for name in node["ids"] if name not in REPEATED_IDS]


def head_proofs(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    """sphinx-proof starts a proof with a plain word, where every other block has a bold one."""
    for proof in doctree.findall(proof_node):
        text = proof.next_node(nodes.Text)
        rest = nodes.Text(text.removeprefix("Proof."))
        text.parent.replace(text, [nodes.strong("", "Proof."), rest])


def drop_stylesheets(app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: Any) -> None:
    context["css_files"][:] = [sheet for sheet in context["css_files"] if sheet.filename not in RESTYLED]


def allow_no_storage(app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: Any) -> None:
    """Only the meta tags come before the theme's first use of storage."""
    script = context["pathto"]("_static/no-storage.js", 1)
    context["metatags"] = f'{context.get("metatags", "")}<script src="{script}"></script>'


def list_references(app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: Any) -> None:
    """docutils gives each reference a role that is deprecated, and that a list may not hold."""
    if "body" in context:
        context["body"] = context["body"].replace('role="doc-biblioentry"', 'role="listitem"')


def setup(app: Sphinx) -> None:
    app.add_js_file("make.js", priority=400, loading_method="defer")  # before the scripts that use it
    app.add_js_file("reading.js", loading_method="defer")
    app.connect("source-read", start_serial_numbers)
    app.connect("doctree-resolved", drop_repeated_ids)
    app.connect("doctree-resolved", head_proofs)
    app.connect("html-page-context", drop_stylesheets)
    app.connect("html-page-context", allow_no_storage)
    app.connect("html-page-context", list_references)
