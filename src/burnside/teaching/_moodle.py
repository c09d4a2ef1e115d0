"""Questions as Moodle XML.

It follows the page "Moodle XML format" of Moodle's documentation, and these files of its source:
question/format/xml/format.php (the importer), question/format.php (category paths) and
question/type/numerical/question.php (marking).
"""

import base64
import html
from collections.abc import Iterable, Sequence
from decimal import Decimal
from fractions import Fraction
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from burnside._problems.diagnosis import NO_FIT, RIGHT
from burnside._support.display import escape, tracked
from burnside.drawing._matplotlib import png
from burnside.drawing._svg import NOT_IN_XML
from burnside.teaching._pages import Question
from burnside.teaching._solution import Marking

# Moodle widens every tolerance by answer / 10^precision, where PHP's precision is usually 14. So from 10^14
# up it would accept a neighbor of the answer. This leaves a margin.
_TOO_LARGE_FOR_FLOATS = 10**12
_NAME = 100  # characters that are kept of a name, which Moodle's database limits
_DPI = 144


def quiz(title: str, families: Sequence[tuple[str, Sequence[Question]]]) -> bytes:
    root = Element("quiz")
    for number, (family, variants) in enumerate(tracked(families, "families"), start=1):
        # A single slash parts two categories, and a double one is a slash. Moodle trims the spaces.
        path = [_name(name).replace("/", "//") for name in (title.strip() or "Quiz", f"{number:02} {family}")]
        _text(SubElement(root, "question", type="category"), "category", "$course$/" + " / ".join(path))
        for variant, (words, marking) in enumerate(variants, start=1):
            root.append(_question(f"{_name(family)}, variant {variant}", words, marking))
    indent(root)
    return bytes(tostring(root, encoding="UTF-8", xml_declaration=True))


def _name(text: str) -> str:
    """Moodle strips from a name whatever looks like a tag. A space keeps a leading slash off the path's."""
    name = html.escape(" ".join(text.split())[:_NAME], quote=False)
    return f" {name}" if name.startswith("/") else name


def _text(parent: Element, tag: str, text: str, **attributes: str) -> Element:
    element = SubElement(parent, tag, attributes)
    SubElement(element, "text").text = NOT_IN_XML.sub(" ", text)
    return element


def _paragraphs(lines: Iterable[str]) -> str:
    return "".join(f"<p>{escape(line)}</p>" for line in lines)


def _question(name: str, words: str, marking: Marking) -> Element:
    right = marking.answer
    question = Element("question", type="essay")
    _text(question, "name", name)

    body, sheet = _paragraphs([words]), marking.picture
    if sheet is not None:
        body += '<p><img src="@@PLUGINFILE@@/picture.png" alt="A picture of what the question describes"></p>'
    if right is not None:
        body += _paragraphs(["Type only the final number, in digits, with no commas or spaces."])
    text = _text(question, "questiontext", body, format="html")
    if sheet is not None:
        file = SubElement(text, "file", name="picture.png", path="/", encoding="base64")
        file.text = base64.b64encode(png(sheet.ink(), sheet.size, _DPI)).decode()
    SubElement(question, "defaultgrade").text = str(marking.marks or 1)

    if right is None:  # only the grader sees these
        steps = "\n".join(f"[{marks}] {step}" if marks else step for marks, step in marking.steps)
        _text(question, "graderinfo", _paragraphs(steps.splitlines()), format="html")
    else:
        question.set("type", "numerical" if abs(right) < _TOO_LARGE_FOR_FLOATS else "shortanswer")
        _add_answers(question, right, marking)
    return question


def _add_answers(question: Element, right: int, marking: Marking) -> None:
    """Moodle takes the first answer that fits, so the right one comes first and the wildcard last."""
    is_numerical = question.get("type") == "numerical"

    def add(text: str, lines: Sequence[str], percent: int = 0, tolerance: str = "0") -> None:
        answer = _text(question, "answer", text, fraction=str(percent))
        _text(answer, "feedback", _paragraphs(lines), format="html")
        if is_numerical:
            SubElement(answer, "tolerance").text = tolerance

    add(str(Decimal(right)), [RIGHT], 100)  # an int's own str refuses thousands of digits
    if not is_numerical:
        for separator in ", .":
            add(f"{Decimal(right):,}".replace(",", separator), [RIGHT], 100)
    feedback = marking.feedback()
    for value in sorted(feedback, key=lambda value: value.denominator):
        if value.denominator == 1:
            add(str(Decimal(value.numerator)), feedback[value])
        elif is_numerical:  # a fraction is recognized if it is typed to two decimal places or more
            add(_decimal(value), feedback[value], tolerance="0.006")
    add("*", [NO_FIT if marking.problem is not None else "That is not right."])


def _decimal(value: Fraction) -> str:
    return f"{Decimal(value.numerator) / value.denominator:.4f}"
