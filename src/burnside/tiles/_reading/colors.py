"""From cells to colors."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from burnside._support.files import from_cell
from burnside.tiles._reading.rows import Row
from burnside.tiles._tile import Color, color

LEFT_BY_SPREADSHEET = re.compile(
    r"(?i)#(name\?|ref!|value!|div/0!|num!|null!)|#?n/a|nan|inf|total|[\d.]+e\+\d+"
)
_DASHED = re.compile(r"\w([-/])\w(\1\w)+|\w\w+([-/])\w\w+(\3\w\w+)+")  # R-B-R-B or red/blue/red
_STRAY = re.compile(
    r"""[,;:|"“”] | \w[.?]$ | \d\.\d | \w=\w | ^\w[ ]and[ ]    # punctuation
    | ^[^(\[{]*[)\]}] | [(\[{][^)\]}]*$                     # half a pair of brackets
    | \s[\#x×]\S*$ | ^[-*•][ ]                              # a remark, a number of copies, a bullet
    | [a-z][¡-¿ƒ†‡ˆ‰‹›˜‚„À-ÖØ-ÞŠŒŽŸ] | [¡-¿][a-z] | [À-ÿ]{3}  # letters of another code page
    """,
    re.VERBOSE,
)


def names_in(row: Row, columns: Sequence[int]) -> list[str]:
    """A row's colors as they are written: one in each of the columns, or all in the only column."""
    if len(columns) > 1:
        return [row.at(column) for column in columns]
    cell = from_cell(row.at(columns[0]))
    if re.search("[,;|]", cell.strip(",;| ")):
        return [name.strip() for name in re.split("[,;|]", cell)]
    if _DASHED.fullmatch(cell):
        return re.split("[-/]", cell)
    if " " in cell:
        return cell.split()
    return re.findall("[^,;|]\ufe0f?", cell)  # letters, each with the mark that makes it an emoji


def typed_color(name: str) -> Color:
    """The color that someone means by a cell. `+1`, `01` and `1.0` are the number 1."""
    number = re.fullmatch(r"([-+]?\d{1,18})(\.0+)?", name.replace("−", "-"))
    return int(number[1]) if number else color(from_cell(name))


def simplest_spelling(name: str) -> str:
    """A name without what typing adds by accident: capitals, wide letters and a final period."""
    return re.sub(r"(?<=\w\w)\.$", "", unicodedata.normalize("NFKC", name)).casefold()


def typed_colors(tiles: dict[Row, list[str]], keep_case: bool | None, doubts: list[str]) -> dict[str, Color]:
    """The color for each spelling. Of several spellings, the simplest or else the most frequent stands."""
    first_row = {name: row for row, names in reversed(tiles.items()) for name in names}
    spellings: dict[str, list[str]] = {}
    for name, _ in Counter(name for names in tiles.values() for name in names).most_common():
        spellings.setdefault(name if keep_case else simplest_spelling(name), []).append(name)
    colors: dict[str, Color] = {}
    merged = []
    advice = "Give keep_case=True if they differ (a head and its tail), or keep_case=False if not."
    for simplest, names in spellings.items():
        if len(names) > 1 and keep_case is None:
            merged.append(" and ".join(f"line {first_row[name].line} has {name!r}" for name in names[:2]))
            if len(simplest) == 1 and names[0].swapcase() in names[1:]:
                raise ValueError(f"{merged[-1]}. {advice}")
        preferred = simplest.upper() if len(simplest) == 1 else simplest
        colors |= dict.fromkeys(names, typed_color(preferred if preferred in names else names[0]))
    if merged:
        doubts.append(f"{'; '.join(merged)}. Such spellings are read as one color. {advice}")
    return colors


def _is_mark(name: str) -> bool:
    return len(name) == 1 and unicodedata.category(name).startswith(("P", "Sm"))


def check_colors(
    tiles: dict[Row, list[str]], meant: dict[str, Color], declared: list[Color] | None, doubts: list[str]
) -> None:
    """Refuse a color that is not among those declared. If none are, report one that looks like a mistake."""
    first_row = {meant[name]: row for row, names in reversed(tiles.items()) for name in names}
    # Marks that fill one side of every tile are likely to be separators, as in R.G.B or +A-B+C.
    sides = [{str(meant[name]) for name in set(side)} for side in zip(*tiles.values(), strict=True)]
    marked = [side for side in sides if all(_is_mark(name) for name in side)]
    marks = set().union(*marked) if len(marked) < len(sides) and len(tiles) * len(marked) > 1 else set()
    words = [name for name in first_row if isinstance(name, str)]
    advice = "Correct it, or list the colors that you mean with colors=[...]."
    for name, row in sorted(first_row.items(), key=lambda item: item[1].line):
        if declared is not None and name not in declared:
            raise ValueError(f"{row} holds {name!r}, which is not in colors={declared}. {advice}")
        mistyped = words == [name] and len(first_row) > 2 and re.search(r"\d", str(name))  # (1) among numbers
        stray = _STRAY.search(str(name)) or name in marks
        if declared is None and (stray or mistyped):
            if not str(name).isascii():
                advice += ' If the file is not UTF-8, name its encoding, as in encoding="cp1250".'
            doubts.append(f"{row} gives the color {name!r}, which may have stray punctuation. {advice}")
            return
