"""Problems dealt at random, each with Burnside's table to fill in."""

import gzip
from base64 import b64encode
from collections.abc import Hashable, Mapping
from typing import Any

from burnside._problems import diagnosis
from burnside._problems.model import Model, model_of
from burnside._problems.problem import Problem
from burnside._support import limits
from burnside._support.checks import check_limit
from burnside._support.display import tracked
from burnside.boards import Symmetry
from burnside.drawing._inline import svg
from burnside.explorers._explorer import explorer
from burnside.explorers._verdict import READING_RULES, SCRIPTS, WORDS, to_hex
from burnside.explorers._widget import Widget, compact, stamp

_EXAMPLE = '{"Necklaces": {"How many have six beads in two colors?": Colorings(boards.ring(6), 2)}}'


def practice(topics: Mapping[str, Mapping[str, Problem]]) -> Widget:
    """Deals a problem at random, lets the reader fill in Burnside's table, and points to the wrong row.

    Every problem is worked out and drawn beforehand, so the page needs no kernel. It takes at most 500
    problems, each with at most 20 rows. The browser keeps the table in hand and the tally of problems solved,
    for as long as their words stay the same.

    Parameters
    ----------
    topics : dict
        For each topic that the reader may choose, a dict from the words of a question to its problem. The
        words are plain text. Each problem's symmetries must be those of a board, so that they can be drawn.

    Examples
    --------
    >>> from burnside import Colorings, boards
    >>> necklaces = {f"Count the necklaces of {n} beads.": Colorings(boards.ring(n), 2) for n in (4, 5, 6)}
    >>> practice({"Necklaces in two colors": necklaces})
    <Practice: an explorer that works in a notebook or on a web page>
    """
    questions = _checked(topics)
    bank = _Bank()
    for topic, words, problem in tracked(questions, "problems"):
        bank.add(list(topics).index(topic), words, problem)
    # Pictures of one board differ in little but their colors, so they compress to a small part of their size.
    packed = gzip.compress(compact(bank.to_data()).encode(), mtime=0)
    model = {
        "topics": list(topics),
        "bank": b64encode(packed).decode(),
        "rules": READING_RULES,
        "words": WORDS,
    }
    _, words, problem = questions[0]
    return explorer(
        "practice",
        "Practice",
        model,
        svg(_some_orbits(problem)),
        f"Some of the objects that this question counts. {words}",
        words,
        key="practice",
        scripts=SCRIPTS,
    )


def _checked(topics: object) -> list[tuple[str, str, Problem]]:
    """Each question's topic, words and problem."""
    if not isinstance(topics, Mapping) or not all(isinstance(one, Mapping) for one in topics.values()):
        raise TypeError(f"topics must be a dict of dicts, such as {_EXAMPLE}.")
    if not topics or not all(topics.values()):
        raise ValueError(f"topics needs at least one topic, and a question in each, such as {_EXAMPLE}.")
    questions = [(topic, words, problem) for topic in topics for words, problem in topics[topic].items()]
    check_limit(len(questions), limits.PRACTICE_PROBLEMS, "There are {} problems", "Give fewer.")
    seen = set()
    for topic, words, problem in tracked(questions, "problems"):
        if not (isinstance(topic, str) and isinstance(words, str) and isinstance(problem, Problem)):
            raise TypeError(f"The question {words!r} in {topic!r} must pair text with a problem: {_EXAMPLE}.")
        if words in seen:
            raise ValueError(f"Two topics have the question {words!r}. Keep it in one, or reword it.")
        seen.add(words)
        model = model_of(problem)
        if not all(isinstance(g, Symmetry) for g in (kind.example for kind, _ in model.rows)):
            raise ValueError(
                f"The symmetries of {words!r} can't be drawn. Give a problem on a board, without swap_colors."
            )
        if not isinstance(model.size, int) or not model.size:
            raise ValueError(
                f"The question {words!r} has no objects to draw. Give colors as a number, above 0."
            )
        check_limit(len(model.rows), limits.PRACTICE_ROWS, "A table has {} rows", "Use a smaller board.")
    return questions


class _Bank:
    """The questions, as data for practice.js. They refer to shared pictures and messages by number."""

    def __init__(self) -> None:
        self._questions: list[dict[str, Any]] = []
        self._pictures: list[str | None] = []
        self._picture_numbers: dict[Hashable, int] = {}
        self._advice = {name: number for number, name in enumerate(diagnosis.ADVICE)}

    def to_data(self) -> dict[str, Any]:
        advice = list(diagnosis.ADVICE.values())
        return {"questions": self._questions, "pictures": self._pictures, "advice": advice}

    def add(self, topic: int, words: str, problem: Problem) -> None:
        model = model_of(problem)
        mistakes = diagnosis.likely_mistakes(model)
        self._questions.append(
            {
                "id": stamp(words),
                "topic": topic,
                "words": words,
                "picture": self._picture(_showpiece(problem)),
                "rows": self._rows(model),
                "right": to_hex(model.count()),
                "wrong": [[to_hex(mistake.value), self._advice[mistake.name]] for mistake in mistakes],
            }
        )

    def _rows(self, model: Model[Any]) -> list[dict[str, Any]]:
        # A misreading that keeps the group has a table with the same rows, and so explains a wrong entry.
        names = [kind.name for kind, _ in model.rows]
        misread_tables = {
            mistake: misread.rows
            for mistake, misread in diagnosis.misreadings(model).items()
            if [kind.name for kind, _ in misread.rows] == names
        }
        return [
            {
                "name": kind.name,
                "picture": self._picture(kind.example),
                "hint": self._picture(kind.example, cycles=model.on),
                "cycles": model.cycle_type(kind.example),
                "size": to_hex(kind.size),
                "fixed": to_hex(fixed),
                "wrong": [
                    [to_hex(table[row][1]), self._advice[mistake]]
                    for mistake, table in misread_tables.items()
                    if table[row][1] != fixed
                ],
            }
            for row, (kind, fixed) in enumerate(model.rows)
        ]

    def _picture(self, thing: Hashable, cycles: str | None = None) -> int:
        if (thing, cycles) not in self._picture_numbers:
            self._picture_numbers[thing, cycles] = len(self._pictures)
            self._pictures.append(svg(thing, thumbnail=True, cycles=cycles))
        return self._picture_numbers[thing, cycles]


def _some_orbits(problem: Problem) -> list[Hashable]:
    """Up to four objects, no two of them alike."""
    return list(dict.fromkeys(map(problem.canonical, problem.sample(12, seed=0))))[:4]


def _showpiece(problem: Problem) -> Hashable:
    """An object to show with the question: of a few drawn at random, one with the least symmetry."""
    return min(problem.sample(3, seed=0), key=lambda thing: len(problem.stabilizer(thing)))
