"""The pages of a worksheet and of its key. Lengths are in millimeters, from the top left."""

from collections.abc import Sequence

from burnside._problems.model import model_of
from burnside._problems.problem import Problem
from burnside._support import limits
from burnside._support.display import format_int
from burnside.drawing._blocks import BOLD, paragraph
from burnside.drawing._ink import GROUND, LEFT, RIGHT, Ink, Label, line, placed, text_width
from burnside.drawing._palette import INK, MUTED
from burnside.drawing._paper import MM, Size
from burnside.teaching._solution import Marking

Question = tuple[str, Marking]

_MARGIN, _HEAD, _INDENT, _GAP = 15.0, 34.0, 22.0, 6.0
_PICTURE, _SMALL_PICTURE = 44.0, 27.0
_TABLES_PER_PAGE = 3
_BLANK_ROWS = 7  # or else the most that there can be, so that the lines don't tell how many are needed
_NUMBER_COLUMN = 29.0


class Page:
    """The ink of one page, or of one question, as it is written."""

    def __init__(self, paper: Size) -> None:
        self.right, self.height = paper.width / MM - _MARGIN, paper.height / MM
        self.ink: Ink = []

    def text(
        self,
        x: float,
        y: float,
        words: str,
        size: float = 9,
        align: float = LEFT,
        bold: bool = False,
        room: float = 180,
    ) -> None:
        """One line, with its middle at height `y`. It shrinks if it is wider than `room`."""
        words = " ".join(words.split())
        if words:
            size = min(size, room * MM / max(1, (BOLD if bold else 1) * text_width(words)))
            self.ink.append(Label(words, MM * complex(x, -y), size, INK, align, bold))

    def paragraph(
        self, x: float, top: float, words: str, size: float, color: str = INK, spare: float = 0
    ) -> float:
        """Lines that run to the right margin, or stop `spare` short of it. Returns where they end."""
        block = paragraph(words, (self.right - spare - x) * MM, size, color, LEFT)
        self.ink += placed(block.ink, 1, MM * complex(x, -top))
        return top + block.height / MM

    def rule(self, start: float, y: float, is_heavy: bool = False) -> None:
        color, weight = (INK, 0.8) if is_heavy else (MUTED, 0.4)
        self.ink.append(
            line([MM * complex(x, -y) for x in (start, self.right)], GROUND, color, weight=weight)
        )

    def picture(self, marking: Marking, x: float, top: float, side: float) -> float:
        """The question's picture, if it has one. Returns where it ends."""
        sheet = marking.picture
        if sheet is None:
            return top
        self.ink += placed(sheet.ink(), side * MM / max(sheet.size), MM * complex(x, -top))
        return top + side


def _table(page: Page, left: float, top: float, rows: Sequence[Sequence[str]], step: float) -> float:
    """Burnside's table under its headings. Returns where it ends."""
    size = min(8, 2.2 * step)
    first_room = page.right - left - 3 * _NUMBER_COLUMN + 10
    for row, (name, *numbers) in enumerate([["symmetry", "how many", "each fixes", "together"], *rows]):
        middle, top = top + 0.6 * step, top + step
        page.text(left, middle, name, size, bold=row == 0, room=first_room)
        for column, number in enumerate(numbers):
            right = page.right - (2 - column) * _NUMBER_COLUMN
            page.text(right, middle, number, size, RIGHT, bold=row == 0, room=_NUMBER_COLUMN - 2)
        page.rule(left, top, is_heavy=row == 0)
    return top


def _blank_answer(page: Page, problem: Problem, left: float, top: float, bottom: float) -> None:
    is_short = len(model_of(problem).rows) <= _BLANK_ROWS
    rows = [[""] * 4] * (_BLANK_ROWS if is_short else limits.QUESTION_ROWS)
    top = _table(page, left, top, rows, min(6.5, (bottom - top - 7) / (len(rows) + 1)))
    page.text(page.right, top + 6, "total __________ ÷ ______ symmetries = __________", align=RIGHT)


def _filled_answer(page: Page, problem: Problem, left: float, top: float, bottom: float) -> float:
    model = model_of(problem)
    rows = [
        [kind.name, *map(format_int, (kind.size, fixed, kind.size * fixed))] for kind, fixed in model.rows
    ]
    top = _table(page, left, top, rows, min(5, (bottom - top - 13) / (len(rows) + 1)))
    order, count = model.group.order, problem.count()
    result = f"total {format_int(order * count)} ÷ {order} symmetries = {format_int(count)}"
    page.text(page.right, top + 4.5, result, align=RIGHT, bold=True, room=page.right - left)
    return top + 8


def _wrong_answers(page: Page, marking: Marking, left: float, top: float, size: float) -> float:
    """The mistake that the question tests, and then the whole numbers that the other usual ones give."""
    lines = [f"If {format_int(value)}: {words}" for value, words in marking.own_mistakes.items()]
    values: dict[str, list[str]] = {}
    for name, value in marking.usual_mistakes:
        if value.denominator == 1:
            values.setdefault(name, []).append(format_int(value.numerator))
        elif name == marking.exposes:
            values.setdefault(name, []).append(f"{format_int(value.numerator)} ÷ {value.denominator}")
    if marking.exposes:
        tested = " or ".join(values.pop(marking.exposes))
        lines.append(f"It tests the mistake “{marking.exposes}”, which gives {tested}.")
    if values:
        listed = "; ".join(f"{' or '.join(some)} ({name})" for name, some in values.items())
        lines.append(f"Wrong answers to expect: {listed}.")
    return page.paragraph(left, top, "\n".join(lines), size, MUTED)


def _with_table(page: Page, words: str, marking: Marking, share: float, is_key: bool) -> float:
    """A question that is answered on the sheet, in its share of a page. Returns its height."""
    assert marking.problem is not None
    top = page.paragraph(_INDENT, 0, words, 10) + 3
    page.picture(marking, _MARGIN, top, _PICTURE)
    left, bottom = _MARGIN + _PICTURE + 6, max(share - 2, top + _PICTURE)
    if is_key:
        end = _filled_answer(page, marking.problem, left, top, bottom)
        end = _wrong_answers(page, marking, left, end, 7)
        return max(bottom + 2, end - _GAP + 1)  # the small print may use the gap below
    _blank_answer(page, marking.problem, left, top, bottom)
    return bottom + 2


def _with_steps(page: Page, words: str, marking: Marking, is_key: bool) -> float:
    """A question that is answered on separate paper. Returns its height."""
    below_picture = page.picture(marking, page.right - _SMALL_PICTURE, 0, _SMALL_PICTURE)
    spare = _SMALL_PICTURE + 2 if below_picture else 0
    if marking.marks:
        words += f" [{marking.marks}]"
    top = page.paragraph(_INDENT, 0, words, 10, spare=spare)
    if is_key:
        top += 2
        for marks, step in marking.steps:
            if marks:
                page.text(_INDENT, top + 1.9, f"[{marks}]", 8.5, bold=True)
            for text in step.splitlines():
                left = _INDENT + 8
                if text.startswith("• "):  # an item of a list, which hangs from its bullet
                    page.paragraph(left, top, "•", 8.5)
                    left, text = left + 3, text[2:]
                top = page.paragraph(left, top, text or " ", 8.5, spare=spare if top < below_picture else 0)
            top += 1
        if marking.answer is not None:
            page.text(_INDENT + 8, top + 2, f"Answer: {format_int(marking.answer)}", bold=True, room=115)
            top += 5
        top = _wrong_answers(page, marking, _INDENT + 8, max(top, below_picture), 8)
    bottom = max(top, below_picture)
    page.rule(_MARGIN, bottom + _GAP / 2)
    return bottom


def pages(
    questions: Sequence[Question], title: str, name: str, sheet: int, paper: Size, is_key: bool
) -> list[Ink]:
    """One student's pages, or those of their key. No question is split between two pages."""
    head = Page(paper)
    head.text(_MARGIN, 17, f"Key: {title}" if is_key else title, 15, bold=True)
    head.text(_MARGIN, 26, name if is_key else f"Name: {name or '_' * 40}", 10, room=120)
    head.rule(_MARGIN, 30, is_heavy=True)
    start = _HEAD
    if total := sum(marking.marks for _, marking in questions):
        advice = "Answer on separate paper, with your name and sheet number, and show your work."
        if is_key:
            advice = "Accept any right method, and take marks off only once for a mistake."
        head.text(_MARGIN, _HEAD, f"Marks are in brackets, {total} in all. {advice}", 8.5)
        start += _GAP

    room = head.height - start - _MARGIN / 2
    found: list[Page] = []
    used = room
    for number, (words, marking) in enumerate(questions, start=1):
        part = Page(paper)
        part.text(_MARGIN, 2.2, f"{number}.", 10, bold=True, room=_INDENT - _MARGIN - 1)
        words = " ".join(words.split())
        if marking.has_table:
            height = _GAP + _with_table(part, words, marking, room // _TABLES_PER_PAGE - _GAP, is_key)
        else:
            height = _GAP + _with_steps(part, words, marking, is_key)
        if used + height > room:
            found.append(Page(paper))
            used = 0
        scale = min(1, room / height)  # a solution that is longer than a page shrinks
        found[-1].ink += placed(part.ink, scale, MM * complex(_MARGIN * (1 - scale), -start - used))
        used += height
    for number, page in enumerate(found, start=1):
        place = f", page {number} of {len(found)}" if len(found) > 1 else ""
        page.text(page.right, 26, f"Sheet {sheet}{place}", align=RIGHT, room=55)
    return [head.ink + page.ink for page in found]
