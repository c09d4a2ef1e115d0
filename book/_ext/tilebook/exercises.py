"""Put each exercise in one frame with its grade, its answer box, and its hint and solution folded."""

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.writers.html5 import HTML5Translator
from sphinx_exercise.nodes import exercise_enumerable_node, solution_node

from .skipping import label

GRADES = ("drill", "warm-up", "standard", "challenge")

logger = logging.getLogger(__name__)


class fold(nodes.General, nodes.Element):
    """Content behind a one-word summary. It opens without a script, and to the browser's Find."""


def visit_fold(writer: HTML5Translator, node: fold) -> None:
    writer.body.append(writer.starttag(node, "details", CLASS=node["kind"]))
    writer.body.append(f"<summary>{node['kind'].title()}</summary>\n")


def depart_fold(writer: HTML5Translator, node: fold) -> None:
    writer.body.append("</details>\n")


def belongs_in_frame(node: nodes.Node | None) -> bool:
    """Whether this is an answer box, or an unseen cell that prepares one."""
    if not isinstance(node, nodes.container) or "tag_remove-input" not in node["classes"]:
        return False
    return not node.children or any("burnside-answer" in raw.astext() for raw in node.findall(nodes.raw))


def following(node: nodes.Element) -> nodes.Node | None:
    return node.next_node(descend=False, siblings=True)


def frame(exercise: nodes.Element, solution: nodes.Element | None) -> None:
    title, question = exercise.children
    grades = [grade for grade in GRADES if grade in exercise["classes"]]
    if len(grades) != 1 or not title.children or solution is None:
        logger.warning(
            "exercise %s needs a title, a solution, and one :class: of %s",
            exercise["label"],
            ", ".join(GRADES),
            location=exercise["docname"],
        )
    name = nodes.inline("", "", *title[1:-1], classes=["exercise-name"])  # without its parentheses
    if "python" in exercise["classes"]:
        name += label("Python")
    title[:] = [name, nodes.Text(" "), nodes.inline("", ", ".join(grades), classes=["grade"])]

    for hint in list(question.findall(nodes.hint)):
        hint.replace_self(fold("", *hint.children, kind="hint"))
    while belongs_in_frame(box := following(exercise)):
        box.parent.remove(box)
        question += box
    if solution is not None:
        solution.parent.remove(solution)
        question += fold("", *solution[-1].children, kind="solution", ids=[f"{exercise['label']}-solution"])


def frame_all(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    solutions = {node["target_label"]: node for node in doctree.findall(solution_node)}
    for exercise in list(doctree.findall(exercise_enumerable_node)):
        frame(exercise, solutions.get(exercise["label"]))


def setup(app: Sphinx) -> None:
    app.add_node(fold, html=(visit_fold, depart_fold))
    app.connect("doctree-resolved", frame_all)
