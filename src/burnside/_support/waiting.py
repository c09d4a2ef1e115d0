"""Progress for loops that usually take no time, and so can't afford to set up a bar in advance."""

import time
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from burnside._support.display import progress

T = TypeVar("T")

QUIET_SECONDS = 0.1  # work that ends sooner doesn't even load the progress bar


def watched(
    items: Iterable[T], total: int | None, unit: str, size: Callable[[T], int] = lambda _: 1
) -> Iterator[T]:
    """The items, with a progress bar if they take long. Each counts for its `size`: `len`, for batches."""
    start, done = time.monotonic(), 0
    rest = iter(items)
    for item in rest:
        yield item
        done += size(item)
        if time.monotonic() - start > QUIET_SECONDS:
            break
    else:
        return
    with progress(total, unit) as bar:
        bar.update(done)
        for item in rest:
            yield item
            bar.update(size(item))
