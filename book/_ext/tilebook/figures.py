"""Give a code cell the options `alt`, `caption` and `name`, and insist on alt text for each picture."""

from docutils import nodes
from markdown_it.tree import SyntaxTreeNode
from myst_nb.sphinx_ import SphinxNbRenderer
from sphinx.application import Sphinx
from sphinx.util import logging

from .prose import evaluate_in_text

logger = logging.getLogger(__name__)
_render_outputs = SphinxNbRenderer._render_nb_cell_code_outputs


def render_outputs(renderer: SphinxNbRenderer, token: SyntaxTreeNode, outputs: list) -> None:
    """Render a cell's outputs as MyST-NB does, then describe them while the kernel is still at that cell."""
    _render_outputs(renderer, token, outputs)
    options, line, shown = token.meta["metadata"], token.map[0], renderer.current_node

    alt = evaluate_in_text(" ".join(options.get("alt", "").split()), renderer.document, line)
    images = list(shown.findall(nodes.image))
    for image in images:
        image["alt"] = alt
    if images and not alt:
        logger.warning(
            "this cell shows a picture: give it `alt` text", location=(renderer.sphinx_env.docname, line)
        )

    if "caption" in options:
        caption = nodes.caption()
        with renderer.current_node_context(caption):
            renderer.nested_render_text(options["caption"].strip(), line, inline=True)
        figure = nodes.figure("", *shown.children, caption)
        renderer.add_line_and_source_path(figure, token)
        shown[:] = [figure]
        if "name" in options:
            figure["names"].append(nodes.fully_normalize_name(options["name"]))
            renderer.document.note_explicit_target(figure, figure)


def setup(app: Sphinx) -> None:
    app.add_js_file("figures.js", loading_method="defer")
    # MyST-NB has no event between two cells, which is when a caption's {eval} must run.
    SphinxNbRenderer._render_nb_cell_code_outputs = render_outputs
