"""How numbers, text, pictures and progress reach the reader."""

import html
import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sized
from decimal import Decimal
from typing import TYPE_CHECKING, TypeVar, cast

if TYPE_CHECKING:
    from tqdm import tqdm

T = TypeVar("T")

_LONGEST = 60  # digits shown in a message or a table before a number is abridged
_PATIENCE = 1  # seconds of work before a progress bar appears


class _LongInt(int):
    """An int that still prints when it has more digits than Python is willing to convert."""

    def __repr__(self) -> str:
        return str(Decimal(self))

    def __format__(self, spec: str) -> str:
        if spec.endswith(("b", "o", "x", "X")):
            return int.__format__(self, spec)
        return format(Decimal(self), spec.removesuffix("d"))


def printable(value: T) -> T:
    """`value` itself, unless it is an int near Python's limit of 4,300 printed digits or past it."""
    if isinstance(value, int) and value.bit_length() > 14_000:
        return cast(T, _LongInt(value))
    return value


def format_int(value: int) -> str:
    """An integer with thousands separators. A very long one shows its ends and its length."""
    text = format(Decimal(int(value)), ",")
    digits = len(text) - text.count(",") - text.count("-")
    if digits <= _LONGEST:
        return text
    groups = text.split(",")
    return ",".join([*groups[:4], "…", *groups[-3:]]) + f" ({digits:,} digits)"


def escape(text: object) -> str:
    """Text for an HTML element's body. MathJax ignores a delimiter that has an element to itself."""
    return re.sub(r"[$\\]", r"<span>\g<0></span>", html.escape(str(text)))


def progress(total: int | None, unit: str) -> "tqdm":
    """A progress bar, for work that has already run for a while. `TQDM_DISABLE=1` hides it."""
    from tqdm import tqdm

    if sys.platform == "emscripten":  # a browser has no threads, and tqdm would warn about its monitor
        tqdm.monitor_interval = 0
    is_large = total is None or total >= 10_000  # and so is written as 1.23M
    return tqdm(total=total, unit=f" {unit}", unit_scale=is_large, leave=False)


def tracked(
    items: Iterable[T], unit: str, total: int | None = None, size: Callable[[T], int] = lambda _: 1
) -> Iterator[T]:
    """The items of a loop that is usually quick, and so makes its progress bar only if it turns out slow.

    Each item counts for its `size`: `len`, for batches. The `total` of a plain collection is its length.
    """
    if total is None and isinstance(items, Sized):
        total = len(items)
    deadline, done, rest = time.monotonic() + _PATIENCE, 0, iter(items)
    for item in rest:
        yield item
        done += size(item)
        if done != total and time.monotonic() > deadline:
            break
    else:
        return
    with progress(total, unit) as bar:
        bar.update(done)
        for item in rest:
            yield item
            bar.update(size(item))


_renderer: Callable[..., str | None] | None = None


def set_renderer(renderer: Callable[..., str | None]) -> None:
    """Say what draws a value as SVG. `drawing` calls this, so that no layer above it has to import it."""
    global _renderer
    _renderer = renderer


def picture(value: object, **options: object) -> str | None:
    """A value as SVG, or None if it has no picture."""
    if _renderer is None:
        return None
    return _renderer(value, **options)


class Pictured:
    """A value that shows as a picture in a notebook."""

    __slots__ = ()

    def _repr_svg_(self) -> str | None:
        return picture(self)
