"""From text to rows of cells."""

import csv
import io
import re
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from burnside._support import limits
from burnside._support.checks import check_limit
from burnside._support.display import tracked

CORRECT = 'Correct the line or, if it is no tile, start it with "# ".'
_INVISIBLE = dict.fromkeys(map(ord, "\0\xad\u200b\u200e\u200f\u2060\ufeff"))
_NOT_TEXT = re.compile(r"[\x01-\x08\x0e-\x1f]|\A(%PDF|\{\\rtf)")
_SKIPPED = re.compile(
    r"""^[ ]*(\#+|//)[ ]+[^,;|\s].*              # a comment on a line of its own
    | [ \t](\#+|//)[ ]+(?=[^\W\d]\S)[^"\n]*$     # a comment of words after a tile
    | \A"?sep=."?[,;\t]*$                        # a spreadsheet's note of the separator
    | ^```\w*$ | ^(?=.*---)(?=.*\|)[-|: ]+$      # Markdown's fences, and the rule of its tables
    | ^[ ]*[\[\]][ ]*$                           # a bracket around the whole list
    | ^[ ]*\d+[.):][ ]+(?=[^\s,;|])              # the number of an item in a list
    """,
    re.MULTILINE | re.VERBOSE,
)
_BRACKETED = re.compile(r"""^ *[\[({]+([\w"' +-][^\[\](){}\n]*)[\])}]+,? *$""", re.MULTILINE)
_QUOTED = re.compile("“.*”|‘.*’|'.*'")
_NUMBERED_HEADING = re.compile(r"(?im)\b(edge|side|colou?r) (\d)(?= .*\1 \d| *$)")  # "edge 1" is one cell


class Row(NamedTuple):
    """The cells of a line. Lines count from 1, and columns from 0."""

    line: int
    cells: tuple[str, ...]

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def width(self) -> int:
        """The number of cells up to the last one that is filled."""
        return max(column for column, cell in enumerate(self.cells) if cell) + 1

    def __str__(self) -> str:
        text = ", ".join(self.filled)
        return f"line {self.line} ({text if len(text) <= 60 else text[:56] + ' ...'})"


def split(text: str, separator: str, *, exact: bool = False) -> Iterator[Row]:
    """The rows of a CSV text, but for blank ones. Unless `exact`, their cells are tidied."""
    file = io.StringIO(text + "\n\n", newline="")
    reader = csv.reader(file, delimiter=separator, skipinitialspace=not exact)
    start = line = 1
    with suppress(csv.Error):  # a cell that is too long for `csv`
        for cells in tracked(reader, "lines", text.count("\n")):
            row = Row(line, tuple(map(sys.intern, cells if exact else _tidy(cells))))  # a color is held once
            if any(row.cells):
                yield row
            start, line = line, reader.line_num + 1
        if not cells:  # the blank line that was added: no quotation has swallowed it
            return
        line = start
    raise ValueError(f"line {line} opens a quotation that is never closed. Remove the quotation mark.")


def _tidy(cells: list[str]) -> list[str]:
    """Cells without stray spaces, and without quotation marks that `csv` doesn't know."""
    cells = [" ".join(cell.split()) for cell in cells]
    if all(map(_QUOTED.fullmatch, filter(None, cells))):
        return [cell[1:-1].strip() for cell in cells]
    return cells


def _separator(text: str, candidates: str) -> str | None:
    """The candidate that splits the most of the first lines, if it splits most of them or the last one."""
    lines = [line for line in text.split("\n", 1000)[:1000] if re.search(r"[^\s,;|]", line)]
    unquoted = [re.sub(r'"[^"]*"', "x", line) for line in lines]
    scores = {}
    for separator in candidates:
        splits = [separator in line.strip(separator + " ") for line in unquoted]
        if splits and (splits[-1] or 2 * sum(splits) >= len(splits)):
            scores[separator] = sum(splits)
    return max(scores, key=scores.__getitem__, default=None)


def rows_of(text: str) -> list[Row]:
    """The rows of a file as people type it, without blank lines and comments."""
    text = unicodedata.normalize("NFC", text.translate(_INVISIBLE).rstrip("\x1a\r\n"))
    text = re.sub("\r*\n|[\r\x85\u2028\u2029]", "\n", text)
    check_limit(text.count("\n"), limits.FILE_TILES, "there are over {} lines", "Split the file.")
    if odd := _NOT_TEXT.search(text):
        line = text.count("\n", 0, odd.start()) + 1
        raise ValueError(f"line {line} holds {odd[0]!r}, so this is not plain text. Save it as CSV or .xlsx.")
    text = _BRACKETED.sub(r"\1", _SKIPPED.sub("", text))
    separator = _separator(text, "\t;,|")
    if separator is None:  # one cell a line, which a spreadsheet may have padded and quoted
        text = "\n".join(line.strip(" \t;,|") for line in text.split("\n"))
        text = re.sub(r'(?m)^"((?:[^"\n]|"")*)"$', lambda cell: cell[1].replace('""', '"'), text)
        separator = _separator(text, ";,")
    if separator is None:
        separator = " "
        text = re.sub(r"[^\S\n]", " ", text)
        text = _NUMBERED_HEADING.sub(r"\1\2", text)
    return list(split(text, separator))
