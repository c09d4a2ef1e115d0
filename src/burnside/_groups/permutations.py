"""Permutations as integer arrays: `p[i]` is where `i` goes."""

from collections.abc import Sequence

import numpy as np

from burnside._support.arrays import CACHED_ENTRIES, IntArray

CycleType = tuple[tuple[int, int], ...]  # (length, how many), shortest first


def _least_on_cycle(labels: IntArray, permutation: IntArray) -> IntArray:
    """Spread each cycle's least label round the cycle, doubling the stride at each step."""
    while True:
        lower = np.minimum(labels, labels.take(permutation))
        if np.array_equal(lower, labels):
            return labels
        labels, permutation = lower, permutation.take(permutation)


def orbit_labels(permutations: Sequence[IntArray] | IntArray) -> IntArray:
    """For each point, the least point that the permutations can take it to."""
    labels: IntArray = np.arange(len(permutations[0]), dtype=np.intp)
    while True:
        before = labels
        for permutation in permutations:
            labels = _least_on_cycle(labels, permutation)
        if len(permutations) == 1 or np.array_equal(before, labels):
            return labels
        # What one point has learned, all that had the same label learn too. This saves most of the rounds.
        best = labels.copy()
        np.minimum.at(best, before, labels)
        labels = best.take(best.take(labels))


def cycle_types(permutations: IntArray) -> list[CycleType]:
    """The cycle type of each row."""
    degree = permutations.shape[1]
    at_once = max(CACHED_ENTRIES // max(degree, 1), 1)
    types: list[CycleType] = []
    for start in range(0, len(permutations), at_once):
        # Side by side, some rows are one long permutation. Each cycle's length is noted at its least point.
        rows = permutations[start : start + at_once]
        offsets = degree * np.arange(len(rows), dtype=np.intp)[:, None]
        cycle_of = orbit_labels([(rows + offsets).ravel()])
        lengths = np.bincount(cycle_of, minlength=rows.size).reshape(rows.shape)
        types += map(type_of_lengths, lengths)
    return types


def type_of_lengths(lengths: IntArray) -> CycleType:
    """The cycle type with these lengths, among which a 0 stands for no cycle."""
    how_many = np.bincount(lengths)
    present = how_many[1:].nonzero()[0] + 1
    return tuple(zip(present.tolist(), how_many[present].tolist(), strict=True))


def cycle_type(permutation: IntArray) -> CycleType:
    """The cycle type of one permutation."""
    return cycle_types(permutation[None])[0]


def count_cycles(shape: CycleType) -> int:
    """The number of cycles, of any length."""
    return sum(count for _, count in shape)


def cycles(permutation: Sequence[int]) -> tuple[tuple[int, ...], ...]:
    """The cycles of a permutation, fixed points included, each from its least point."""
    seen = [False] * len(permutation)
    found = []
    for point in range(len(permutation)):
        cycle = []
        while not seen[point]:
            seen[point] = True
            cycle.append(point)
            point = permutation[point]
        if cycle:
            found.append(tuple(cycle))
    return tuple(found)
