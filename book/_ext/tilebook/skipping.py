"""What a reader may skip: all the code, by a switch, and the sections marked `{.optional}` or `{.python}`."""

from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

LABELS = {"optional": "optional", "python": "Python"}  # a section's class, and the word after its heading


def label(words: str) -> nodes.inline:
    return nodes.inline("", f" ({words})", classes=["path-label"])


def label_sections(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    for section in doctree.findall(nodes.section):
        if words := [word for name, word in LABELS.items() if name in section["classes"]]:
            section.next_node(nodes.title).append(label(", ".join(words)))


def offer_switch(app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: Any) -> None:
    switch = {"type": "javascript", "javascript": "toggleCode()", "text": "Hide code", "label": "code-switch"}
    context["header_buttons"].insert(0, switch)


def setup(app: Sphinx) -> None:
    app.add_js_file("code-switch.js")  # not deferred, so that hidden code is never drawn
    app.connect("doctree-resolved", label_sections)
    app.connect("html-page-context", offer_switch, priority=700)  # after the theme makes its buttons
