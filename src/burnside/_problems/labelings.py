"""What colorings and tilings share: each site takes one of its states, perhaps under a tally."""

import math
import random
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from burnside._counting.blocks import Blocks
from burnside._counting.orderly import orderly_words
from burnside._counting.sieve import sieve, sieve_width
from burnside._counting.sparse import SparseWords, fixing_marks
from burnside._counting.words import Motions, every_word, in_chunks, tally, unrank, word_type
from burnside._problems.model import STATES_AT_ONCE, Count, Model, Sampler, T
from burnside._support import limits
from burnside._support.arrays import BoolArray, IntArray
from burnside._support.checks import check_int, check_limit, check_list
from burnside._support.display import tracked

_SITES_PER_MARK = 4  # with at least this many, listing by marks beats listing site by site


def checked_content(content: Any, names: Sequence[Any], what: str) -> list[int]:
    """How often each of `names` occurs, from a list in their order or a mapping."""
    if isinstance(content, Mapping):
        for name in content:
            if name not in names:
                raise ValueError(
                    f"content names {name!r}, which is not among the {what}s. Add it, or respell it."
                )
        content = [content.get(name, 0) for name in names]
    counts = [
        check_int(count, "Each number in content") for count in check_list(content, "content", "[3, 3]")
    ]
    if len(counts) != len(names):
        raise ValueError(f"content needs a number for each of the {len(names)} {what}s, not {len(counts)}.")
    return counts


class Labelings(Model[T]):
    """Each state is of a *sort*: a color, or a tile however it lies."""

    has_formula = True
    has_subgroup_formula = True
    on: str = "faces"
    radix: list[int]  # for each site, its number of states
    sorts: IntArray  # (sites, states): each state's sort, or -1 past the site's last state
    content: list[int] | None = None  # how often each sort occurs
    every_sort = False  # whether each must occur

    @property
    def is_free(self) -> bool:
        """Whether every word is allowed."""
        return self.content is None and not self.every_sort

    @property
    def no_words(self) -> IntArray:
        return np.zeros((0, len(self.radix)), dtype=word_type(max(self.radix)))

    # By formula

    def blocks(self, symmetries: Sequence[Any]) -> Blocks:
        check_limit(
            self.sorts.size,
            limits.PLACE_STATES,
            "Places times colors or tiles come to {}",
            "Use fewer of either.",
        )
        return Blocks([self.compile(symmetry) for symmetry in symmetries], self.sorts)

    def fixed(self, symmetries: Sequence[Any]) -> Count:
        blocks = self.blocks(symmetries)
        if self.is_free:
            return math.prod(ways**count for ways, count in Counter(blocks.ways).items())
        constraint = blocks.tally(self.content)
        return constraint.count() if constraint else 0

    def sampler(self, symmetry: Any) -> Sampler:
        blocks = self.blocks([symmetry])
        constraint = None if self.is_free else blocks.tally(self.content)
        if constraint is None:
            return lambda rng: blocks.random_word(blocks.unchanged, rng)
        draw_resources = constraint.sampler()

        def draw(rng: random.Random) -> IntArray:
            resources = np.array(draw_resources(rng), dtype=np.intp)  # (blocks,)
            return blocks.random_word(blocks.resource == resources[:, None], rng)

        return draw

    def fixed_keys(self, symmetries: Sequence[Any]) -> IntArray:
        if not self.size:
            return self.no_words
        blocks = self.blocks(symmetries)
        tries = math.prod(blocks.ways)
        if tries > self.size:  # a tight constraint: it is quicker to go through all the objects
            if not self.sparse:
                return super().fixed_keys(symmetries)
            self.check_few_objects()
            images = self.sparse.images(Motions([self.compile(symmetry) for symmetry in symmetries]))
            every = tracked(self.sparse.words(), "objects", self.size, size=len)
            return np.concatenate([keys[fixing_marks(keys, images).all(axis=1)] for keys in every])
        check_limit(
            tries, limits.OBJECTS, "This goes through {} objects", "Use table() to count them, or sample()."
        )
        choices = in_chunks(every_word(blocks.ways), max(STATES_AT_ONCE // len(self.radix), 1))
        batches = (
            self.permitted(blocks.words(some)) for some in tracked(choices, "objects", tries, size=len)
        )
        return np.concatenate([self.no_words, *batches])

    # Constraints

    def _used(self, words: IntArray) -> IntArray:
        """For each word or beginning of one, how often each sort occurs: (words, sorts)."""
        sorts = self.sorts[np.arange(words.shape[1]), words]
        return tally(sorts, len(self.content or self.sorts[0]))

    def allowed(self, beginnings: IntArray) -> BoolArray:
        """For each beginning of a word, flags for the states that may come next: (beginnings, states)."""
        site = beginnings.shape[1]
        sorts = self.sorts[site]  # (states,)
        allowed = np.tile(sorts >= 0, (len(beginnings), 1))
        if self.content is not None:
            in_stock = self._used(beginnings) < self.content  # (beginnings, sorts)
            allowed &= in_stock[:, sorts]
        elif self.every_sort:
            missing = self._used(beginnings) == 0  # (beginnings, sorts); here a sort is a state
            still_missing = missing.sum(axis=1, keepdims=True) - missing
            allowed &= still_missing < len(self.radix) - site
        return allowed

    def permitted(self, words: IntArray) -> IntArray:
        """The words that meet the constraints."""
        if self.content is not None:
            words = words[(self._used(words) == self.content).all(axis=1)]
        if self.every_sort:
            words = words[self._used(words).all(axis=1)]
        return words

    def checked_word(self, word: list[int], thing: Any) -> list[int]:
        """The word for `thing`, if it meets the constraints."""
        if not len(self.permitted(np.array([word], dtype=np.intp))):
            options = [name for name in ("content", "all_colors", "proper") if self.arguments.get(name)]
            raise ValueError(
                f"{thing!r} doesn't meet this problem's {' and '.join(options)}. Ask one without."
            )
        return word

    # Listing

    @cached_property
    def _uses_sieve(self) -> bool:
        if not self.is_free or self.size > limits.SIEVED_OBJECTS:
            return False
        return sieve_width(self.radix) * self.group.order <= limits.SIEVE_ENTRIES

    @cached_property
    def sparse(self) -> SparseWords | None:
        """The words as rows of marks, if the content leaves most sites blank."""
        if self.content is None or self.sorts.size > limits.PLACE_STATES:
            return None
        sparse = SparseWords(self.sorts, self.content)
        if sparse.length * _SITES_PER_MARK <= len(self.radix) and sparse.suits(self.listing_motions()):
            return sparse
        return None

    @cached_property
    def _mark_images(self) -> IntArray:
        assert self.sparse is not None
        return self.sparse.images(self.motions)

    def search_size(self) -> int:
        """At least as many words as the search will meet."""
        return int(self.size)

    def search(self) -> Iterable[IntArray]:
        if self._uses_sieve:
            return sieve(self.listing_motions(), self.radix)
        most = limits.SEARCHED_OBJECTS if self.has_formula else limits.SEARCHED_OBJECTS // 10
        self.refuse_listing(self.search_size(), most, "the search goes through up to {} objects")
        if self.sparse:
            return self.sparse.least_words(self._mark_images, self.count())
        if self.content is not None:
            # When one sort fills nearly every site, words part early, and each has many beginnings to write.
            sites = len(self.radix)
            steps = self.search_size() * sites * sites // (sites - max(self.content) + 1)
            self.refuse_listing(steps, limits.SEARCH_STEPS, "the search takes about {} steps")
        return orderly_words(self.listing_motions(), self.allowed)

    def key_bytes(self) -> int:
        if self._uses_sieve:
            return word_type(self.size + 1).itemsize
        if self.sparse:
            return self.sparse.length * self.sparse.dtype.itemsize
        return super().key_bytes()

    def unpack(self, keys: IntArray) -> IntArray:
        """A key is a rank from the sieve, a row of marks, or a whole word."""
        if keys.ndim == 1:
            return unrank(keys, self.radix)
        if keys.shape[1] < len(self.radix) and self.sparse:
            return self.sparse.in_full(keys, self.no_words.dtype)
        return keys

    def fixing(self, keys: IntArray) -> BoolArray:
        if keys.ndim == 2 and keys.shape[1] < len(self.radix):
            return fixing_marks(keys, self._mark_images)
        return super().fixing(keys)
