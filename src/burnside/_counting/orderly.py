"""Finds the least words among those that meet a constraint, by building them up a step at a time."""

from collections.abc import Callable, Iterator

import numpy as np

from burnside._counting.words import BATCH, Motions, slices
from burnside._support.arrays import BoolArray, IntArray

_WORTH_PRUNING = 1_000  # fewer beginnings than this cost less to extend than to test


def orderly_words(motions: Motions, allowed: Callable[[IntArray], BoolArray]) -> Iterator[IntArray]:
    """The least words, in order, in batches. `allowed` flags the states that may follow each beginning.

    A beginning that some symmetry already makes smaller is not extended, and no word is ever compared with
    those found before. This is orderly generation: R. C. Read, "Every one a winner", Annals of Discrete
    Mathematics 2 (1978).
    """
    _, sites, states = motions.turns.shape
    stack: list[IntArray] = [np.zeros((1, 0), dtype=motions.dtype)]
    while stack:
        beginnings = stack.pop()
        if beginnings.shape[1] == sites:
            yield beginnings
            continue
        yield np.zeros((0, sites), dtype=motions.dtype)  # a sign of life, for the progress bar
        rows, following = np.nonzero(allowed(beginnings))
        longer = np.column_stack([beginnings[rows], following.astype(motions.dtype)])
        if len(longer) > _WORTH_PRUNING or longer.shape[1] == sites:
            longer = motions.least(longer)
        stack += reversed(slices(longer, 16 * BATCH // max(states, sites)))
