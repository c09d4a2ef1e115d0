"""The questions that sweeps answer: how many solutions, which ones, and one of them soon."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from burnside._puzzle.deadline import Deadline
from burnside._puzzle.keys import WORD_BITS, hashes, order_by_high_bits
from burnside._puzzle.order import is_short
from burnside._puzzle.plan import Plan, Values
from burnside._puzzle.steps import spread
from burnside._puzzle.sweep import MOST_WRITTEN, Layer, Sweep, promote_if_overflow
from burnside._support import limits
from burnside._support.arrays import IntArray
from burnside._support.checks import TooLargeError

TRIAL = 4_000_000  # tries before the pace of a count is trusted
_WIDTHS = [32, 128, 512, 2048, 8192, 32768]  # of the ranked sweeps that are tried in turn
_SPARE_BITS = 1  # a hash table has over 2^1 buckets for each key
_PATIENCE = 2  # a ranked sweep is given up after this many advances for each step of its plan


def count(plan: Plan, deadline: Deadline) -> int:
    """The number of solutions.

    The search meets in the middle: one sweep starts from the empty board and one from the full, and the
    smaller layer moves. If memory runs out before they meet, the gap is crossed depth first.

    For meeting in the middle, see chapter 5 of A. Laaksonen, "Competitive Programmer's Handbook".
    """
    ahead = Sweep(plan, deadline)
    # With tiles to spare, the key of the full board is not known.
    is_one_way = plan.rules.supply == "spare" or plan.is_large
    behind = None if is_one_way else Sweep(plan.backward(deadline), deadline)
    sweeps = [ahead] if behind is None else [ahead, behind]
    while True:
        if any(sweep.is_finished() for sweep in sweeps):
            return 0
        gap = len(plan.steps) - sum(sweep.top.depth for sweep in sweeps)
        smaller = min(sweeps, key=lambda sweep: len(sweep.top))
        if gap == 0 or not smaller.advance_whole():
            break

    start = ahead.top
    rest = replace(
        plan, steps=plan.steps[start.depth : start.depth + gap], starts=start.keys, weights=start.values
    )
    endings = None if behind is None else _Endings(plan.completed_by(behind.top.keys), behind.top.values)
    return _count_across(rest if plan.is_large else rest.fused(deadline), endings, deadline)


def _count_across(plan: Plan, endings: "_Endings | None", deadline: Deadline) -> int:
    """The ways through a plan's steps and then one of the endings, unless the pace is hopeless."""
    sweep = Sweep(plan, deadline)
    total = 0
    while not sweep.is_finished():
        if sweep.advance():
            total += _total(sweep.top.values) if endings is None else endings.count_through(sweep.top)
        if deadline.time_limit is None and not sweep.is_finished():
            allowed = max(TRIAL, (sweep.done + sweep.top.share) * limits.PUZZLE_TRIES)
            if sweep.tries > allowed:
                raise TooLargeError(
                    "At its pace so far, counting this puzzle would take more than the limit of "
                    f"{limits.PUZZLE_TRIES:,} tries. Use solve() or solutions() to see some solutions."
                )
    return total


def _total(ways: Values) -> int:
    return int(promote_if_overflow(ways, len(ways)).sum())


class _Endings:
    """A hash table of the keys from which the rest of the board can be filled, and in how many ways."""

    def __init__(self, keys: IntArray, ways: Values) -> None:
        self._bits = len(ways).bit_length() + _SPARE_BITS
        buckets = self._buckets(keys)
        order = order_by_high_bits(buckets.astype(np.int64) << (WORD_BITS - self._bits))
        self._keys, self._ways = keys.take(order, axis=1), ways.take(order)
        counts = np.bincount(buckets, minlength=1 << self._bits)
        self._is_used = counts > 0
        self._bounds = np.zeros(len(counts) + 1, dtype=np.int32)  # bucket b runs up to where b + 1 starts
        counts.cumsum(out=self._bounds[1:])

    def _buckets(self, keys: IntArray) -> IntArray:
        return (hashes(keys).view(np.uint64) >> (64 - self._bits)).astype(np.intp)

    def count_through(self, layer: Layer) -> int:
        """The number of solutions that pass through a layer."""
        buckets = self._buckets(layer.keys)
        likely = self._is_used.take(buckets).nonzero()[0]
        buckets = buckets.take(likely)
        ends = self._bounds.take(buckets + 1)
        owners, theirs = spread(ends, ends - self._bounds.take(buckets))
        ours = likely.take(owners)
        equal = (layer.keys.take(ours, axis=1) == self._keys.take(theirs, axis=1)).all(axis=0)
        if not equal.any():
            return 0
        onward = self._ways.take(theirs[equal])
        return _total(promote_if_overflow(layer.values.take(ours[equal]), int(onward.max())) * onward)


def every(plan: Plan, deadline: Deadline) -> Iterator[IntArray]:
    """All solutions, in batches of shape (solutions, cells)."""
    sweep = Sweep(plan, deadline, traced=True)
    while not sweep.is_finished():
        if sweep.advance():
            yield from sweep.words()


def few(plan: Plan, deadline: Deadline, most: int, most_tries: int) -> IntArray | None:
    """All solutions, or None if there are more than `most` or they take more than `most_tries` to find."""
    sweep = Sweep(plan, deadline, traced=True)
    found: list[IntArray] = [np.zeros((0, len(plan.rules.board.sides)), dtype=np.intp)]
    solutions = 0
    while not sweep.is_finished():
        if sweep.advance():
            solutions += _total(sweep.top.values)
            if solutions > most:
                return None
            found += sweep.words()
        if sweep.tries > most_tries:
            return None
    return np.concatenate(found)


def soonest(plan: Plan, deadline: Deadline, seed: int, batch: int = MOST_WRITTEN) -> Iterator[IntArray]:
    """All solutions, in batches, the first as soon as possible.

    Unless the whole search is short, its keys are ranked by merit. A ranked sweep that finds nothing in a few
    dives gives way to a wider one. The first that finds something runs on to its end, and so does the widest.
    """
    if is_short(plan.rules, plan.order):
        yield from every(plan, deadline)
        return
    rng = np.random.default_rng(seed)
    widest = _WIDTHS[-1]
    for width in _WIDTHS:
        sweep = Sweep(plan, deadline, traced=True, rng=rng, width=width)
        patience = math.inf if width == widest else _PATIENCE * len(plan.steps)
        while not sweep.is_finished() and patience > 0:
            patience -= 1
            if sweep.advance():
                patience = math.inf
                sweep.width = widest
                yield from sweep.words(batch)
        if sweep.is_finished():
            return
