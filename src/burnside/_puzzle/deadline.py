"""The time limit and the progress bar of a search."""

import time
from numbers import Real
from typing import TYPE_CHECKING, Self

from burnside._support.display import progress

if TYPE_CHECKING:
    from tqdm import tqdm

_QUIET_SECONDS = 1  # a search that ends sooner doesn't even load the progress bar


class Deadline:
    """Keeps the time limit and shows progress, over all the work that answers one question."""

    def __init__(self, time_limit: float | None = None) -> None:
        if time_limit is not None:
            if isinstance(time_limit, bool) or not isinstance(time_limit, Real):
                raise TypeError(f"time_limit must be a number of seconds or None, not {time_limit!r}.")
            if not time_limit > 0:
                raise ValueError(f"time_limit must be more than 0 seconds, not {time_limit}.")
        self.time_limit = time_limit
        self._start = time.monotonic()
        self._bar: tqdm | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar is not None:
            self._bar.close()

    def check(self) -> None:
        """Raise `TimeoutError` if the time is up."""
        if self.time_limit is not None and time.monotonic() - self._start > self.time_limit:
            raise TimeoutError(
                f"The search reached time_limit={self.time_limit} seconds before it had an answer. Allow "
                "more time, or make the puzzle smaller."
            )

    def report(self, tries: int = 1, done: float = 0) -> None:
        """Check the time, and show some more tries and the share of the search that is done."""
        self.check()
        if self._bar is None and time.monotonic() - self._start > _QUIET_SECONDS:
            self._bar = progress(None, "tries")
        if self._bar is not None:
            if done:
                self._bar.set_postfix_str(f"about {done:.0%} searched", refresh=False)
            self._bar.update(tries)
