"""What cells look like. Colors recur and are written alike, while names and headings stand out."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, pairwise
from typing import TypeVar

from burnside.tiles._reading.colors import simplest_spelling, typed_color

T = TypeVar("T")
_INK = re.compile(
    r"(?i)(light|dark)? ?(red|green|blue|yellow|orange|purple|violet|pink|brown|black|white|gr[ae]y"
    r"|cyan|magenta|gold|silver|teal|navy|lime)|#[0-9a-f]{6}"
)


def usual(values: Iterable[T]) -> T:
    """The most frequent value, and of those the last."""
    return Counter(reversed(list(values))).most_common(1)[0][0]


def folded(cells: Iterable[str]) -> set[str]:
    """The different cells, whatever their case."""
    return {simplest_spelling(cell) for cell in set(cells) if cell}


def kind(cell: str) -> str:
    """One of "number", "letter", "ink" (a word such as "red", which is surely a color) and "word"."""
    if cell and isinstance(typed_color(cell), int):
        return "number"
    if len(cell) == 1:
        return "letter"
    return "ink" if _INK.fullmatch(cell) else "word"


def kinds(cells: Iterable[str]) -> set[str]:
    return set(map(kind, folded(cells)))


def styles(cells: Iterable[str]) -> set[tuple[object, ...]]:
    """Finer than `kinds`: these also tell CAT, cat, Cat, cat1 and cat tail apart."""
    some = set(cells) - {""}
    return {(kind(cell), cell.isupper(), cell.islower(), cell[-1].isdigit(), " " in cell) for cell in some}


def is_running(cells: Sequence[str]) -> bool:
    """Whether two or more cells go 1, 2, 3 or A, B, C."""
    ranks = [ord(cell) if kind(cell) == "letter" else typed_color(cell) for cell in cells if cell]
    return len(ranks) > 1 and all(isinstance(a, int) and b == a + 1 for a, b in pairwise(ranks))


def own_colors(lines: Sequence[Sequence[str]]) -> list[int]:
    """For each of some rows or columns, the number of its colors that no other has."""
    uses = Counter(name for line in lines for name in folded(line))
    return [sum(uses[name] == 1 and kind(name) != "ink" for name in folded(line)) for line in lines]


def stands_out(cells: Sequence[str], others: Sequence[Sequence[str]]) -> bool:
    """Whether a row or a column is too unlike the `others` to be taken for colors without a word."""
    own, *theirs = own_colors([cells, *others])
    if not styles(cells) <= styles(chain(*others)):
        return 2 * own >= len(set(cells))
    return own > max(theirs) + 1 and (own == len(cells) or is_running(cells))
