"""What the headings of a tile file mean."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Literal

Role = Literal["edge", "tile", "copies", "label"]

_CLOCKWISE = ["top right bottom left", "up right down left", "north east south west"]
_CLOCKWISE += ["t r b l", "u r d l", "n e s w"]
_CLOCKWISE += ["oben rechts unten links", "haut droite bas gauche", "arriba derecha abajo izquierda"]
_ROLES: dict[Role, str] = {
    "tile": r"(tile|piece|edge|side|colou?r)s?( (edge|side|colou?r)s)?|word|pattern|code",
    "copies": r"((number|no) of )?(copies|tiles|pieces)|count|quantity|qty|amount|how many|multiplicity",
    "label": r"((tile|piece) )?(name|id|number|no|nr|num|label|#)|index|unnamed 0|description|symmetry"
    r"|orbit size|(note|comment|remark)s?",
}


@lru_cache
def _plain(heading: str) -> str:
    """A heading in lowercase words, without accents, punctuation or a remark in parentheses."""
    text = unicodedata.normalize("NFKD", re.sub(r"\(.*\)", "", heading)).encode("ascii", "ignore").decode()
    return " ".join(re.findall(r"[a-z]+|\d+|#", re.sub("(?<=[a-z])(?=[A-Z])", " ", text).lower()))


def _side(heading: str) -> str:
    """What is left of a heading such as "Top edge": "top"."""
    return re.sub(r"\b(edge|side|colou?r)\b", "", _plain(heading)).strip()


def edge_columns(headings: Sequence[str]) -> list[int]:
    """The columns whose headings name a tile's edges, in clockwise order. Empty if no whole set does."""
    sides = [_side(heading) for heading in headings]
    for names in map(str.split, _CLOCKWISE):
        if all(sides.count(name) == 1 for name in names):
            return [sides.index(name) for name in names]
    for pattern in r"(?:edge|side|colou?r) (\d{1,6}|[a-z])", r"e (\d+)", r"s (\d+)", r"c (\d+)":
        ranked = sorted(
            (int(match[1]) if match[1].isdigit() else ord(match[1]), column)
            for column, heading in enumerate(headings)
            if (match := re.fullmatch(pattern, _plain(heading)))
        )
        if len(ranked) > 1 and all(b - a == 1 for (a, _), (b, _) in pairwise(ranked)):
            return [column for _, column in ranked]
    return []


def role(heading: str) -> Role | None:
    """What one heading says of its column, if anything."""
    for found, pattern in _ROLES.items():
        if re.fullmatch(pattern, _plain(heading)):
            return found
    named = len(_side(heading)) > 1 and _side(heading) in " ".join(_CLOCKWISE).split()
    return "edge" if named or re.fullmatch(r"(edge|side|colou?r) \w+", _plain(heading)) else None
