"""Deals each student a different set of questions, and prints the sheets and their key."""

import math
import random
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from burnside._problems.model import model_of
from burnside._problems.problem import Problem
from burnside._support import limits
from burnside._support.checks import (
    check_bool,
    check_int,
    check_limit,
    check_list,
    describe_argument,
    shows_its_call,
    warn,
)
from burnside._support.display import tracked
from burnside._support.files import replacing, write_csv
from burnside.drawing._ink import Ink
from burnside.drawing._paper import paper_size
from burnside.teaching._pages import Question, pages
from burnside.teaching._solution import Solution, marking_of

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure

Variants = Mapping[str, Problem | Solution]

_EMPTY_CELLS = ("nan", "<NA>", "None")  # as pandas gives them


def _checked_names(students: object) -> list[str]:
    """A name for each sheet. A blank one leaves a line to write on."""
    if isinstance(students, str) and "\n" in students:  # pasted from a spreadsheet
        students = [" ".join(line.split()) for line in students.splitlines() if line.strip()]
    if isinstance(students, str | bytes | PathLike):
        raise TypeError(
            'students must be a number, a list such as ["A", "B"], or names pasted one to a line between '
            f'triple quotes ("""), not {describe_argument(students)}'
        )
    if hasattr(students, "columns"):
        raise TypeError(f"students must be one column of the table, such as table[{students.columns[0]!r}].")
    if not isinstance(students, Iterable):
        students = [""] * min(check_int(students, "students"), limits.STUDENTS + 1)
    given = list(islice(students, limits.STUDENTS + 1))
    check_limit(len(given), limits.STUDENTS, "There are at least {} students", "Split the class.")

    names = ["" if not isinstance(name, str) and str(name) in _EMPTY_CELLS else str(name) for name in given]
    sheets: dict[str, list[int]] = {}
    for sheet, name in enumerate(names, start=1):
        sheets.setdefault(name, []).append(sheet)
    for name, numbers in sheets.items():
        if not name and len(sheets) > 1:
            warn(f"students has no name for sheet {numbers[0]}. Fill in each empty cell, or remove its row.")
        elif name and len(numbers) > 1:
            warn(f"{name!r} is on sheets {numbers[0]} and {numbers[1]}. Add an ID to tell them apart.")
    return names


def _checked_variants(variants: object) -> list[Question]:
    if not isinstance(variants, Mapping) or not all(
        isinstance(value, Problem | Solution) for value in variants.values()
    ):
        raise TypeError(
            "Each item of questions must be a dict from a question's words to its problem or its Solution, "
            f"not {variants!r}."
        )
    if not variants:
        raise ValueError("One of the dicts in questions is empty. Give it a variant, or leave it out.")
    checked = []
    for words, value in variants.items():
        check_limit(len(str(words)), limits.QUESTION_LENGTH, "A question has {} characters", "Shorten it.")
        marking = marking_of(value if isinstance(value, Solution) else Solution(value))
        if marking.problem is not None and marking.has_table:
            rows = len(model_of(marking.problem).rows)
            hint = "Ask about a smaller group."
            check_limit(rows, limits.QUESTION_ROWS, "A question's table has {} rows", hint)
        checked.append((str(words), marking))
    return checked


def _dealt(pools: list[list[Question]], number: int, reshuffle: int | None) -> list[Question]:
    """The number's digits pick the variants. Each adds the first, so that neighbors differ throughout.

    In a small class the later digits are all 0. So with the seed `reshuffle`, each pool is put in an order
    that depends on the digits between the first and its own. Different numbers still get different sheets.
    """
    number, first = divmod(number, len(pools[0]))
    sheet = [pools[0][first]]
    digits: list[int] = []
    for pool in pools[1:]:
        if reshuffle is not None:
            pool = random.Random(f"{reshuffle} {digits}").sample(pool, len(pool))
        number, digit = divmod(number, len(pool))
        sheet.append(pool[(first + digit) % len(pool)])
        digits.append(digit)
    return sheet


class Worksheets:
    """A different worksheet for each student, a key with the solutions, and the same questions for Moodle.

    Parameters
    ----------
    students : int, list of str, or str
        How many there are, or their names: in a list, or pasted one to a line. Adding some at the end changes
        nobody else's sheet.
    questions : list of dict, or dict of dict
        For each question on the sheet, its family of variants: a dict from the words to the problem that
        they describe, or to a `Solution`. A dict of families gives them names, and is shuffled more
        thoroughly, so that two sheets have fewer variants in common.
    seed : int
        The same seed deals the same sheets. No file holds it. For work that is marked, choose 15 digits or
        more at random and keep them secret: the default, a year or a course number can be guessed.
    title : str
    paper : {"A4", "Letter"}

    Examples
    --------
    >>> from burnside import Colorings, boards
    >>> beads = {f"Count the two-color rings of {n} beads.": Colorings(boards.ring(n), 2) for n in (5, 6)}
    >>> sorted(Worksheets(2, [beads]).to_frame()["answer"])
    [8, 14]
    """

    @shows_its_call
    def __init__(
        self,
        students: int | str | Iterable[str],
        questions: Iterable[Variants] | Mapping[str, Variants],
        *,
        seed: int = 0,
        title: str = "Counting up to symmetry",
        paper: str = "A4",
    ) -> None:
        self._title, self._paper, seed = str(title), paper_size(paper), check_int(seed, "seed", None)
        self._names = _checked_names(students)
        if isinstance(questions, Mapping):
            named = list(questions.items())
        else:
            given = check_list(questions, "questions", '[{"How many?": problem}]')
            named = [(f"Question {number}", variants) for number, variants in enumerate(given, start=1)]
        self._families = [(str(name), _checked_variants(variants)) for name, variants in named]

        pools = [variants for _, variants in self._families]
        if not self._names or not pools:
            raise ValueError("There is nothing to print. Give at least one student and one question.")
        if len(self._names) > (sheets := math.prod(map(len, pools))):
            raise ValueError(
                f"These questions make {sheets} different sheets, too few for {len(self._names)} students. "
                "Add variants, or another question."
            )
        rng = random.Random(seed)
        pools = [rng.sample(pool, len(pool)) for pool in pools]
        reshuffle = rng.getrandbits(128) if isinstance(questions, Mapping) else None
        self._sheets = [_dealt(pools, number, reshuffle) for number in range(len(self._names))]

    def __repr__(self) -> str:
        return f"<Worksheets for {len(self._sheets)} students>"

    def _records(self) -> Iterator[dict[str, object]]:
        for sheet, (student, questions) in enumerate(zip(self._names, self._sheets, strict=True), start=1):
            for number, (words, marking) in enumerate(questions, start=1):
                yield {
                    "sheet": sheet,
                    "student": student,
                    "number": number,
                    "family": self._families[number - 1][0],
                    "question": words,
                    "answer": marking.answer,
                    "marks": marking.marks or None,
                }

    def to_frame(self) -> "pd.DataFrame":
        """A row for each question on each sheet: ``sheet``, ``student``, ``question`` and ``answer``."""
        from burnside._support.tables import exact_table

        records = list(self._records())
        columns = ("sheet", "student", "question", "answer")
        return exact_table({column: [record[column] for record in records] for column in columns})

    def to_csv(self, path: str | PathLike[str]) -> None:
        """Write `to_frame` for a gradebook, with each question's ``number``, ``family`` and ``marks``.

        An apostrophe goes before whatever a spreadsheet would run, round or take for a date.
        """
        records = list(self._records())
        write_csv(path, [records[0], *(record.values() for record in records)])

    def to_moodle(self, path: str | PathLike[str]) -> None:
        """Write every variant as Moodle XML, in a category for each family. Moodle then does the dealing.

        A question is numerical, with its picture, and with feedback on each likely wrong answer. An answer
        of more than 12 digits is compared as text, since Moodle's numbers are floats. A proof is an essay
        question. The file follows Moodle's documentation and source, but has not been tried in Moodle.
        """
        from burnside.teaching._moodle import quiz

        with replacing(path) as draft:
            draft.write_bytes(quiz(self._title, self._families))

    def pages(self, sheet: int, *, key: bool = False) -> list["Figure"]:
        """The pages of one sheet or of its key, as matplotlib figures. Sheets count from 1, as printed."""
        from burnside.drawing._matplotlib import check_fonts, figure_of

        if check_int(sheet, "sheet", 1) > len(self._sheets):
            raise ValueError(f"sheet must be at most {len(self._sheets)}, not {sheet}.")
        inks = self._pages(sheet, check_bool(key, "key"))
        check_fonts(*inks)
        return [figure_of(ink, self._paper) for ink in inks]

    def _pages(self, sheet: int, is_key: bool) -> list[Ink]:
        return pages(self._sheets[sheet - 1], self._title, self._names[sheet - 1], sheet, self._paper, is_key)

    def save(self, path: str | PathLike[str], key_path: str | PathLike[str]) -> None:
        """Write the sheets as one PDF, and their key as another. Old files last until both are complete."""
        from burnside.drawing._matplotlib import check_fonts, pdf

        with ExitStack() as stack:
            drafts = [stack.enter_context(replacing(name)) for name in (path, key_path)]
            files = [Path(name).expanduser() for name in (path, key_path)]
            if files[0].resolve() == files[1].resolve() or any(
                file.suffix.lower() != ".pdf" for file in files
            ):
                raise ValueError(
                    f"path and key_path must be two names that end in .pdf, not {path} and {key_path}."
                )
            sheets: list[Ink] = []
            keys: list[Ink] = []
            for sheet in tracked(range(1, len(self._sheets) + 1), "students"):
                sheets += self._pages(sheet, False)
                keys += self._pages(sheet, True)
            check_fonts(*sheets, *keys)
            for draft, inks in zip(drafts, (sheets, keys), strict=True):
                draft.write_bytes(pdf(inks, self._paper))
