"""Tells a student which of the usual mistakes leads to a wrong answer, without giving the right one."""

import math
import reprlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import partial
from numbers import Rational, Real
from typing import Any, NamedTuple

from burnside._groups.group import Kind
from burnside._problems.model import Model
from burnside._support.arithmetic import Reading, readings
from burnside._support.display import escape, format_int
from burnside.boards import Board, Symmetry

Rows = Sequence[tuple[Kind, int]]  # Burnside's table: each kind of symmetry, and what one of them fixes

# No message holds a digit, so none can give the answer away. These need no word of Burnside's table.
GENERAL_ADVICE = {
    "no symmetry": (
        "You used no symmetry: this counts an object again for each way that it can lie. Which of them are "
        "the same?"
    ),
    "divided by order": (
        "You divided by the group's order. That works only if no object is symmetric: a symmetric one has a "
        "smaller orbit, and rounding does not make up for it."
    ),
    "reflections included": (
        "You included the reflections, but here a mirror image may be a different object. Use only the "
        "rotations."
    ),
    "reflections left out": (
        "You left out the reflections, but here an object and its mirror image are the same."
    ),
    "colored the faces": "You colored the faces. Read again what is to be colored.",
    "colored the edges": "You colored the edges, but the question colors the vertices.",
    "colored the vertices": "You colored the vertices, but the question colors the edges.",
    "any content": "You allowed any number of each, but the question says how many of each there are.",
    "colors left unused": "You let a color go unused, but here every color must appear.",
    "neighbors alike": "You let neighbors have the same color, but here they must differ.",
    "no condition": "You also counted the objects that fail the question's condition.",
}
# These are mistakes in making or using the table.
TABLE_ADVICE = {
    "identity left out": (
        "You left out the identity. Doing nothing is a symmetry too, and it fixes every object."
    ),
    "sum not divided": (
        "You added up the fixed counts but did not divide the sum. The lemma asks for their average over the "
        "group."
    ),
    "kinds counted once": (
        "You counted each kind of symmetry once. Multiply each row by how many symmetries of that kind there "
        "are."
    ),
    "rotations alike": (
        "You treated all rotations alike. Turns by different angles, or about different axes, make different "
        "cycles and can fix different numbers of objects."
    ),
    "mirrors alike": (
        "You treated all mirrors alike. There are two kinds of mirror line here, and they fix different "
        "numbers of objects."
    ),
    "rotations alike and mirrors alike": (
        "You treated all rotations alike, and all mirrors alike. Each angle of turn and each kind of mirror "
        "line needs a row of its own."
    ),
    "colors swapped": "You let the colors be swapped, but here renaming them gives a different object.",
    "colors not swapped": (
        "You kept the colors apart, but here swapping them changes nothing. Let each symmetry also rename "
        "them."
    ),
    "plain colors": (
        "You treated turning tiles as plain colors. A symmetry also turns each tile that it moves: follow "
        "one around its cycle, and see whether it comes back lying the same way."
    ),
}
ADVICE = GENERAL_ADVICE | TABLE_ADVICE

RIGHT = "That is right."
NO_FIT = (
    "That is not right, and none of the usual mistakes gives it. Check each row of your table: how many "
    "symmetries of that kind there are, and what one of them fixes."
)
NOT_WHOLE = "A count of orbits is always a whole number."
SEVERAL = "That is not right. Any of these mistakes would give your number:"
ONE = "That is not right. This mistake would give your number:"
ROW_ADVICE = (
    "Draw that symmetry's cycles, and ask what can go on each and come back unchanged after going once round "
    "it."
)

# With more rows than this, nobody takes the rotations to be all alike.
_MOST_ROWS_CONFUSED = 20

# For each switch of a problem, the mistake of reading it the other way when it is off, and when it is on.
_SWITCHES = {
    "mirror": ("reflections included", "reflections left out"),
    "swap_colors": ("colors swapped", "colors not swapped"),
}


class Mistake(NamedTuple):
    """A usual mistake, and the wrong answer that it leads to."""

    name: str  # a key of `ADVICE`
    value: Fraction

    @property
    def message(self) -> str:
        return ADVICE[self.name]


@dataclass(frozen=True, repr=False)
class Diagnosis:
    """The verdict of `Problem.diagnose`. `str` gives its words, and it is true if the answer is right.

    Attributes
    ----------
    correct : bool
    mistakes : tuple of str
        A short name for each usual mistake that gives this answer.
    wrong_rows : tuple of str
        For a column of fixed counts, the symmetries whose count is wrong.

    Examples
    --------
    >>> from burnside import Matchings, boards
    >>> tsuro = Matchings(boards.polygon(4), ports=2)
    >>> tsuro.diagnose("105/4").mistakes
    ('divided by order',)
    >>> tsuro.diagnose([105, 5, 24]).wrong_rows
    ('half turn',)
    >>> print(tsuro.diagnose(35))
    That is right.
    """

    correct: bool
    _words: str
    mistakes: tuple[str, ...] = ()
    wrong_rows: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return self.correct

    def __repr__(self) -> str:
        return self._words

    def _repr_html_(self) -> str:
        lines = "".join(f"<p>{escape(line)}</p>" for line in self._words.splitlines())
        return f'<div class="burnside-diagnosis">{lines}</div>'


def likely_mistakes(model: Model[Any]) -> list[Mistake]:
    """A problem's likely wrong answers, each with its message. Several mistakes may share a value."""
    right = _exact_count(model)
    found = [*_averaging_mistakes(model.rows), *_merged_rows(model.rows)]
    found += [Mistake(name, Fraction(misread.count())) for name, misread in misreadings(model).items()]
    return [mistake for mistake in dict.fromkeys(found) if mistake.value != right]


def _exact_count(model: Model[Any]) -> int:
    if not isinstance(model.size, int):
        raise ValueError("An answer needs a number of colors, not a symbol. Try your formula at one value.")
    return int(model.count())


def misreadings(model: Model[Any]) -> dict[str, Model[Any]]:
    """The problems that a student may solve in place of this one, by the name of the mistake.

    One that makes no sense here, or is too large to count, is left out.
    """
    changes = _misread_arguments(model.arguments)
    makers = {name: partial(model.variant, **change) for name, change in changes.items()}
    found = {}
    for name, make in (makers | model.misreadings()).items():
        with suppress(ValueError):
            misread = make()
            misread.count()
            found[name] = misread
    return found


def _misread_arguments(arguments: Mapping[str, Any]) -> dict[str, dict[str, Any]]:
    """For each usual way to misread a problem that was made from these arguments, the ones that change."""
    changes: dict[str, dict[str, Any]] = {}
    for switch, (when_off, when_on) in _SWITCHES.items():
        if switch in arguments:
            changes[when_on if arguments[switch] else when_off] = {switch: not arguments[switch]}
    if arguments.get("content") is not None:
        changes["any content"] = {"content": None}
    if arguments.get("all_colors"):
        changes["colors left unused"] = {"all_colors": False}
    if arguments.get("proper"):
        changes["neighbors alike"] = {"proper": False}
    board, on = arguments.get("board_or_group"), arguments.get("on")
    if isinstance(board, Board) and len(board.sides) > 1 and on in ("edges", "vertices"):
        for other in ("faces", "vertices" if on == "edges" else "edges"):
            changes[f"colored the {other}"] = {"on": other}
    return changes


def _order(rows: Rows) -> int:
    return sum(kind.size for kind, _ in rows)


def _total(rows: Rows) -> int:
    return sum(kind.size * fixed for kind, fixed in rows)


def _averaging_mistakes(rows: Rows) -> Iterator[Mistake]:
    """What comes of a right table that is averaged wrongly, or not used at all."""
    objects, order, total = rows[0][1], _order(rows), _total(rows)
    if order == 1:
        return
    yield Mistake("no symmetry", Fraction(objects))
    quotient = Fraction(objects, order)
    for rounded in (quotient, math.floor(quotient), math.ceil(quotient)):
        yield Mistake("divided by order", Fraction(rounded))
    if total == objects:
        return  # only the identity fixes anything, so the table adds nothing to get wrong
    yield Mistake("sum not divided", Fraction(total))
    for divisor in (order, order - 1):
        yield Mistake("identity left out", Fraction(total - objects, divisor))
    for divisor in (order, len(rows)):
        yield Mistake("kinds counted once", Fraction(sum(fixed for _, fixed in rows), divisor))


def _merged_rows(rows: Rows) -> Iterator[Mistake]:
    """What comes of letting one row stand for every rotation of a board, or for every mirror."""
    if not isinstance(rows[0][0].example, Symmetry) or len(rows) > _MOST_ROWS_CONFUSED:
        return
    rotations = [(kind, fixed) for kind, fixed in rows[1:] if not kind.example.mirror]
    mirrors = [(kind, fixed) for kind, fixed in rows[1:] if kind.example.mirror]
    # The smallest turn is the one that a student works out and then copies. Of two mirrors, it may be either.
    smallest_turn = sorted(rotations, key=lambda row: row[0].example.order)[-1:]
    rotation_errors = _errors_if_copied(smallest_turn, rotations)
    mirror_errors = _errors_if_copied(mirrors, mirrors) if len(mirrors) == 2 else []
    errors = {
        "rotations alike": rotation_errors,
        "mirrors alike": mirror_errors,
        "rotations alike and mirrors alike": [a + b for a in rotation_errors for b in mirror_errors],
    }
    for name in errors:
        for error in errors[name]:
            yield Mistake(name, Fraction(_total(rows) + error, _order(rows)))


def _errors_if_copied(sources: Rows, rows: Rows) -> list[int]:
    """For each source, by how much the total changes if its fixed count is copied into all of `rows`."""
    errors = (fixed * _order(rows) - _total(rows) for _, fixed in sources)
    return [error for error in errors if error]


def diagnose(model: Model[Any], answer: Any) -> Diagnosis:
    """The verdict on a count, or on a column of fixed counts."""
    right = _exact_count(model)
    if isinstance(answer, Iterable) and not isinstance(answer, str | bytes):
        return _diagnose_column(model, answer)

    candidates = _read(answer)
    for reading in candidates:
        if reading.value == right:
            return Diagnosis(True, "\n".join([RIGHT, *_echo(reading)]))

    reading, names = _best_fit(candidates, likely_mistakes(model))
    lines = [NO_FIT]
    if names:
        lines = [SEVERAL if len(names) > 1 else ONE, *(ADVICE[name] for name in names)]
    if reading.value.denominator > 1:
        lines.append(NOT_WHOLE)
    if not names and len(candidates) > 1:
        reading = reading._replace(is_plain=False)
    return Diagnosis(False, "\n".join(lines + _echo(reading)), names)


def _read(answer: Any) -> list[Reading]:
    """What a number or a text may mean."""
    if isinstance(answer, bool) or not isinstance(answer, str | Real | Decimal):
        raise TypeError(
            f'answer must be a number such as 57 or "105/4", or a list of fixed counts, not {answer!r}.'
        )
    if isinstance(answer, Rational):
        return [Reading(Fraction(int(answer.numerator), int(answer.denominator)), Fraction(0), True)]
    try:
        if isinstance(answer, str):
            return readings(answer)
        return readings(format(Decimal(str(answer)), "f"))[:1]  # a float's point is a decimal point
    except ValueError as error:
        raise ValueError(f"Can't read the answer {reprlib.repr(answer)}. {error}") from None


def _best_fit(candidates: list[Reading], known: list[Mistake]) -> tuple[Reading, tuple[str, ...]]:
    """A reading, and the mistakes that give it: exactly if any do, and otherwise after rounding."""
    for is_exact in (True, False):
        for reading in candidates:
            tolerance = 0 if is_exact else reading.rounding
            names = [mistake.name for mistake in known if abs(mistake.value - reading.value) <= tolerance]
            if names:
                return reading, tuple(dict.fromkeys(names))
    return candidates[0], ()


def _echo(reading: Reading) -> list[str]:
    """A line that shows how an answer was read, unless that is plain."""
    if reading.is_plain:
        return []
    text = format_int(reading.value.numerator)
    if reading.value.denominator > 1:
        text += f"/{format_int(reading.value.denominator)}"
    return [f"Your answer was read as {text}."]


def _diagnose_column(model: Model[Any], answer: Iterable[Any]) -> Diagnosis:
    """The verdict on fixed counts: one for each kind of symmetry, one for each symmetry, or some by name."""
    group = model.group
    truth = [(kind.name, fixed) for kind, fixed in model.rows]
    if isinstance(answer, Mapping):
        by_name = dict(truth)
        strays = [name for name in answer if name not in by_name]
        if strays:
            raise ValueError(f"The table has no row {strays[0]!r}. Its rows are {list(by_name)}.")
        verdict = _compare([(name, by_name[name]) for name in answer], answer.values())
        if verdict and len(answer) < len(truth):
            return Diagnosis(
                False, "These rows are right, but the table has more. Which symmetries are missing?"
            )
        return verdict

    column = list(answer)
    if len(column) == group.order != len(truth):
        names = (group.classes[kind].name for kind in group.class_of)
        truth = list(zip(names, model.fixed_by_each(), strict=True))
    if len(column) != len(truth):
        raise ValueError(
            f"answer has {len(column)} fixed counts. Give one for each symmetry, or one for each kind, "
            f"in this order: {', '.join(name for name, _ in truth)}."
        )
    return _compare(truth, column)


def _compare(truth: Sequence[tuple[str, int]], column: Iterable[Any]) -> Diagnosis:
    wrong = {}
    for row, ((name, fixed), given) in enumerate(zip(truth, column, strict=True), start=1):
        if all(reading.value != fixed for reading in _read(given)):
            wrong[row] = name
    if not wrong:
        return Diagnosis(True, "Every row is right. Now take the average over the whole group.")
    lines = [f"Row {row} ({name}) is wrong." for row, name in wrong.items()]
    return Diagnosis(False, "\n".join([*lines, ROW_ADVICE]), wrong_rows=tuple(wrong.values()))
