"""The `{moved}` directive, which keeps an old address working.

Each line is an old id, then the label that it now means. A label that only changed its page stands alone.
"""

from html import escape
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective

from .gathering import write_at_every_build

logger = logging.getLogger(__name__)


class Moved(SphinxDirective):
    has_content = True

    def run(self) -> list[nodes.Node]:
        write_at_every_build(self.env)
        moved = self.env.metadata[self.env.docname].setdefault("moved", {})
        for words in filter(None, map(str.split, self.content)):
            moved[words[0]] = words[-1]
        return []


def find(env: BuildEnvironment, label: str) -> tuple[str, str] | None:
    """The page and the id of a label."""
    if theorem := getattr(env, "proof_list", {}).get(label):
        return theorem["docname"], label
    if equation := env.get_domain("math").equations.get(label):
        return equation[0], f"equation-{label}"
    return env.get_domain("std").anonlabels.get(label)


def add_signposts(app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: Any) -> None:
    """A signpost shows only when it is the address asked for, and `reading.js` then follows it."""
    for old, label in app.env.metadata.get(page, {}).get("moved", {}).items():
        place = find(app.env, label)
        if f' id="{old}"' in context["body"]:
            logger.warning("%s is listed as moved, but is still on this page", old, location=page)
        elif place is None:
            logger.warning("%s has moved to an undefined label: %s", old, label, location=page)
        else:
            url = f"{app.builder.get_relative_uri(page, place[0])}#{place[1]}"
            link = f'<a href="{escape(url)}">its new place</a>'
            context["body"] += f'<p class="moved" id="{escape(old)}">This part has moved: go to {link}.</p>\n'


def setup(app: Sphinx) -> None:
    app.add_directive("moved", Moved)
    app.connect("html-page-context", add_signposts, priority=900)  # after the notebook is made from the page
