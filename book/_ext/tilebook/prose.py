"""Computed values in a sentence or a formula.

`{eval}` writes 1,234 for an integer, and a string without quotes.
`{worked}` typesets arithmetic with its result.
"""

import inspect
import json
import re
from collections.abc import Callable
from typing import Any

from docutils import nodes
from markdown_it.tree import SyntaxTreeNode
from myst_nb.sphinx_ import SphinxNbRenderer
from myst_parser.mdit_to_docutils.base import token_line
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.util.docutils import SphinxRole

from . import kernel

logger = logging.getLogger(__name__)

KERNEL_SOURCE = inspect.getsource(kernel)
MATH_RULES = ("render_math_inline", "render_math_block", "render_math_block_label", "render_amsmath")


def ask(document: nodes.document, line: int, question: Callable[..., Any], *arguments: Any) -> Any:
    """Run a function of `kernel.py` in the kernel of this page. If it fails, warn and return None."""
    problem = "the page is not a notebook"
    if "nb_renderer" in document:
        program = (
            f"{KERNEL_SOURCE}\nimport json\nprint(json.dumps({question.__name__}(names, *{arguments!r})))"
        )
        client = document["nb_renderer"].renderer.nb_client
        outputs = client.eval_variable(f"exec({program!r}, {{'names': globals()}})")
        errors = [f"{out.ename}: {out.evalue}" for out in outputs if out.output_type == "error"]
        if not errors:
            printed = "".join(out.text for out in outputs if out.get("name") == "stdout")
            return json.loads(printed.splitlines()[-1])
        problem = errors[0]
    logger.warning("`%s` failed: %s", arguments[-1], problem, location=(document.settings.env.docname, line))
    return None


def evaluate(expression: str, document: nodes.document, line: int) -> nodes.Node:
    """The value of `expression`, as text or inline math."""
    is_math, text = ask(document, line, kernel.in_prose, expression) or (False, expression)
    return nodes.math(text, text) if is_math else nodes.inline(text, text, support_smartquotes=False)


def evaluate_in_text(text: str, document: nodes.document, line: int) -> str:
    """Fill in each `{eval}` of a plain string, such as alt text."""
    return re.sub(r"\{eval\}`([^`]+)`", lambda match: evaluate(match[1], document, line).astext(), text)


class EvalRole(SphinxRole):
    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        return [evaluate(self.text, self.inliner.document, self.lineno)], []


class WorkedRole(SphinxRole):
    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        formula = ask(self.inliner.document, self.lineno, kernel.worked, self.text) or "?"
        return [nodes.math(formula, formula)], []


def with_values(render: Callable[..., None]) -> Callable[..., None]:
    """Let the two roles stand inside a formula, where MyST reads no roles."""

    def render_filled(renderer: SphinxNbRenderer, token: SyntaxTreeNode) -> None:
        def fill(match: re.Match[str]) -> str:
            question = kernel.in_math if match[1] == "eval" else kernel.worked
            return ask(renderer.document, token_line(token, 0), question, match[2]) or ""

        token.token.content = re.sub(r"\{(eval|worked)\}`([^`]+)`", fill, token.content)
        render(renderer, token)

    return render_filled


def keep_punctuation(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    """Tie a formula to the punctuation after it, which a browser would let start a line."""
    for formula in list(doctree.findall(nodes.math)):
        parent = formula.parent
        place = parent.index(formula)
        after = parent[place + 1] if place + 1 < len(parent) else None
        if isinstance(after, nodes.Text) and (marks := re.match(r"[.,;:?!)]+", after)):
            tied = nodes.inline("", "", formula, nodes.Text(marks[0]), classes=["unbroken"])
            parent[place : place + 2] = [tied, nodes.Text(after[marks.end() :])]


def refuse_removed_cells(app: Sphinx, docname: str, source: list[str]) -> None:
    """MyST-NB runs such a cell only with the next one, so an {eval} between the two would be out of date."""
    if re.search(r"^:?tags:.*remove[-_]cell", source[0], re.MULTILINE):
        logger.warning("tag an unseen cell remove-input, not remove-cell", location=docname)


def setup(app: Sphinx) -> None:
    app.connect("source-read", refuse_removed_cells)
    app.connect("doctree-resolved", keep_punctuation)
    app.add_role("eval", EvalRole(), override=True)
    app.add_role("worked", WorkedRole())
    for rule in MATH_RULES:
        setattr(SphinxNbRenderer, rule, with_values(getattr(SphinxNbRenderer, rule)))
