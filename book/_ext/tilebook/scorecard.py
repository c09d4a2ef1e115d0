"""`{scorecard} chapter` shows again the scorecard that a chapter computed, without running it twice."""

from bs4 import BeautifulSoup
from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import docname_join, logging

from .gathering import add_gathering_directive, placeholder

logger = logging.getLogger(__name__)


def scorecard(app: Sphinx, node: placeholder) -> list[nodes.Node]:
    chapter = docname_join(node["docname"], node["arguments"][0])
    outputs = app.env.get_doctree(chapter).findall(nodes.raw) if chapter in app.env.all_docs else []
    cards = [raw.astext() for raw in outputs if "burnside-scorecard" in raw.astext()]
    if not cards:
        logger.warning("%s shows no scorecard", chapter, location=node)
        return []
    card = BeautifulSoup(cards[-1], "html.parser")
    for link in card.select("a[href^='#']"):
        link["href"] = app.builder.get_relative_uri(node["docname"], chapter) + link["href"]
    return [nodes.raw("", f'<div class="output text_html">{card}</div>', format="html")]


def setup(app: Sphinx) -> None:
    add_gathering_directive(app, "scorecard", scorecard, arguments=1)
