"""Finds installed fonts for the letters that the book's own font lacks. It loads matplotlib."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache

from matplotlib import font_manager

from burnside._support.checks import warn

FAMILY = "DejaVu Sans"  # comes with matplotlib
_UNKNOWN = "\ufffd"


@cache
def _letters(path: str) -> frozenset[int]:
    try:
        return frozenset(font_manager.get_font(path).get_charmap())
    except (OSError, RuntimeError):  # removed since matplotlib listed it
        return frozenset()


@cache
def _installed() -> list[tuple[str, str]]:
    """The family and the file of each font, the book's own first and then the other plain ones."""
    manager = font_manager.fontManager
    # matplotlib lists the fonts once and for all, and so misses any that were installed later.
    for path in set(font_manager.findSystemFonts()) - {font.fname for font in manager.ttflist}:
        with suppress(OSError, RuntimeError):
            manager.addfont(path)
    fonts = [font for font in manager.ttflist if "Last Resort" not in font.name]  # which has only boxes
    fonts.sort(
        key=lambda font: (font.style != "normal", font.weight != 400, "Sans" not in font.name, font.name)
    )
    return [(font.name, font.fname) for font in fonts]


@cache
def _family_of(letter: str) -> str | None:
    own = font_manager.findfont(font_manager.FontProperties(family=FAMILY, style="normal", weight="normal"))
    if ord(letter) in _letters(own) or letter == "\n":  # the title of given axes may have several lines
        return FAMILY
    if not letter.isprintable():
        return None
    return next((family for family, path in _installed() if ord(letter) in _letters(path)), None)


def typeset(text: str) -> tuple[str, list[str]]:
    """The text with a sign for each letter that no font has, and the font families that it needs."""
    families = [_family_of(letter) for letter in text]
    shown = "".join(letter if family else _UNKNOWN for letter, family in zip(text, families, strict=True))
    return shown, [family for family in dict.fromkeys([FAMILY, *families]) if family]


def warn_of_missing_letters(texts: Iterable[str]) -> None:
    """One warning for all the texts that can't be shown in full."""
    lacking = [text for text in dict.fromkeys(texts) if typeset(text)[0] != text]
    if lacking:
        others = f" and {len(lacking) - 1} more" if len(lacking) > 1 else ""
        warn(
            f"No installed font has all the letters of {lacking[0]!r}{others}, so some are drawn as "
            f"{_UNKNOWN}. Install a font for that script, such as one of the free Noto fonts, and "
            "restart Python."
        )
