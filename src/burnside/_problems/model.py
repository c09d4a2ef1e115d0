"""The inside of a problem: its objects as words, and its symmetries acting on them.

`Problem` is what the reader holds. Everything that works for it is given its `Model` instead.
"""

import random
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Any, Generic, TypeVar

import numpy as np

from burnside._counting.words import BATCH, Motion, Motions, distinct, slices
from burnside._groups.group import Group, Kind
from burnside._groups.permutations import CycleType, cycle_type
from burnside._groups.subgroups import name_of
from burnside._support import limits
from burnside._support.arrays import BoolArray, IntArray, as_bytes
from burnside._support.checks import TooLargeError, check_limit, exact_div, weighted_choice
from burnside._support.display import format_int, tracked

T = TypeVar("T")  # the objects

Count = Any  # an int, or a sympy polynomial if the number of colors is a symbol
Sampler = Callable[[random.Random], IntArray]

_WORDS_AT_ONCE = 4_096
STATES_AT_ONCE = 2_000_000  # in all those words
_SAMPLERS_KEPT = 64


def with_advice(error: TooLargeError, advice: str) -> TooLargeError:
    """A refusal with its first sentence kept, and a way round it that holds for the problem at hand."""
    cause, _, _ = str(error).partition(". ")
    return TooLargeError(f"{cause}. {advice}")


class Model(ABC, Generic[T]):
    """A kind of problem supplies `group`, `arguments` and the four abstract methods.

    With a formula, it also supplies `fixed` and `sampler`. Without one, everything comes from the listing.
    """

    group: Group
    arguments: dict[str, Any]  # as the reader gave them; the constructor takes the same names
    on: str | None = None  # what the sites are, if they are a board's faces, edges or vertices
    has_formula = False
    has_subgroup_formula = False  # whether `fixed` takes several symmetries at once

    # What a kind of problem supplies

    @abstractmethod
    def compile(self, symmetry: Any) -> Motion:
        """The symmetry as `(move, turn)`."""

    @abstractmethod
    def encode(self, thing: Any) -> Sequence[int]:
        """The word for an object, or an error that says why it is not one of this problem's."""

    @abstractmethod
    def decode(self, word: list[int]) -> T:
        """The object that a word stands for."""

    @abstractmethod
    def search(self) -> Iterable[IntArray]:
        """The least word of each orbit, in batches, in a stable order. Refuses too much work when called.

        It may give *keys* instead: any shorter form of the words that `unpack` undoes.
        """

    def fixed(self, symmetries: Sequence[Any]) -> Count:
        """How many objects all these symmetries fix."""
        raise NotImplementedError

    def sampler(self, symmetry: Any) -> Sampler:
        """A function that draws uniformly from the words that a symmetry fixes."""
        raise NotImplementedError

    def unpack(self, keys: IntArray) -> IntArray:
        """The words that some keys stand for. Words stand for themselves."""
        return keys

    def key_bytes(self) -> int:
        return self.no_words.shape[1] * self.no_words.itemsize

    def cycle_type(self, symmetry: Any) -> CycleType:
        """The cycles that Burnside's table shows for a symmetry."""
        move, _ = self.compile(symmetry)
        return cycle_type(move)

    def variant(self, **changes: Any) -> "Model[Any]":
        """The same problem with some arguments changed."""
        return type(self)(**self.arguments | changes)

    def misreadings(self) -> dict[str, Callable[[], "Model[Any]"]]:
        """Wrong versions of the problem that no change of arguments gives, by the name of the mistake."""
        return {}

    # Counting

    @cached_property
    def rows(self) -> list[tuple[Kind, Count]]:
        """Each kind of symmetry, the identity first, and the number of objects that one of its kind fixes."""
        if self.has_formula:
            kinds = self.group.kinds
            return [(kind, self.fixed([kind.example])) for kind in tracked(kinds, "rows")]
        # An orbit has |G| / |H| objects, whose stabilizers are conjugates of H. Each of them is fixed by as
        # many members of a class as H holds.
        listed, group = self.listed_stabilizers, self.group
        totals = np.zeros(len(group.classes), dtype=object)
        for members, orbits in listed:
            held = np.bincount(group.class_of[members], minlength=len(totals)).astype(object)  # (classes,)
            totals += held * orbits * (group.order // int(members.sum()))
        return [(k, exact_div(total, k.size)) for k, total in zip(group.classes, totals, strict=True)]

    @property
    def size(self) -> Count:
        """The number of objects before symmetry."""
        _, fixed_by_identity = self.rows[0]
        return fixed_by_identity

    def count(self) -> Count:
        """The number of orbits, by Burnside's lemma."""
        return exact_div(sum(kind.size * fixed for kind, fixed in self.rows), self.group.order)

    def known_count(self) -> int | None:
        """The count, where a formula gives it. A count that is a polynomial has no objects to list."""
        return self.count() if self.has_formula else None

    def fixed_by_each(self) -> list[Count]:
        """How many objects each element of the group fixes."""
        if self.has_formula:
            by_class = [self.fixed([kind.example]) for kind in self.group.classes]
        else:
            by_class = [fixed for _, fixed in self.rows]
        return [by_class[label] for label in self.group.class_of.tolist()]

    # Words

    @cached_property
    def motions(self) -> Motions:
        """Every symmetry, compiled."""
        elements = self.group.elements
        move, turn = self.compile(elements[0])
        check_limit(
            len(elements) * max(move.size, turn.size),
            limits.MOTION_ENTRIES,
            "Writing out every symmetry takes {} numbers",
            "Use count() or sample().",
        )
        return Motions([self.compile(symmetry) for symmetry in tracked(elements, "symmetries")])

    @property
    def no_words(self) -> IntArray:
        """An empty batch: (0, sites)."""
        return np.zeros((0, self.motions.moves.shape[1]), dtype=self.motions.dtype)

    def in_batches(self, keys: IntArray) -> list[IntArray]:
        """Some keys, in batches whose words are of a modest size."""
        if not len(keys):
            return []
        sites = self.unpack(keys[:1]).shape[1]
        return slices(keys, min(_WORDS_AT_ONCE, STATES_AT_ONCE // max(sites, 1)))

    def words(self, keys: IntArray) -> Iterator[IntArray]:
        """The words for some keys, in batches."""
        return map(self.unpack, self.in_batches(keys))

    def fixed_keys(self, symmetries: Sequence[Any]) -> IntArray:
        """Every word that all these symmetries fix, in order. It may give keys instead."""
        self.check_few_objects()
        motions = Motions([self.compile(symmetry) for symmetry in symmetries])
        found = [self.no_words]
        for batch in tracked(self.words(self.keys), "orbits", len(self.keys), size=len):
            words = np.concatenate([distinct(self.motions.images(word)) for word in batch])
            found.append(words[motions.fixing(words).all(axis=1)])
        return distinct(np.concatenate(found))

    def check_few_objects(self) -> None:
        hint = "Use representatives() or sample()."
        check_limit(self.size, limits.OBJECTS, "This goes through all {} objects", hint)

    # Listing

    def refuse_listing(self, size: int, most: int, what: str) -> None:
        """Refuse to list if some measure of the work is past its limit."""
        if size <= most:
            return
        if self.has_formula:
            raise TooLargeError(
                f"There are {format_int(self.count())} orbits, too many to list: "
                f"{what.format(format_int(size))}, and the limit is {format_int(most)}. {self.way_round}"
            )
        check_limit(size, most, f"There is no formula for this problem, and {what}", self.way_round)

    @property
    def way_round(self) -> str:
        """What to do about a listing that is refused."""
        if self.has_formula:
            return "Use sample(n, seed=0) to see some."
        return "Make it smaller, or drop an option."

    def listing_motions(self) -> Motions:
        """`motions`, with a refusal that speaks of the listing."""
        try:
            return self.motions
        except TooLargeError as error:
            if not self.has_formula:
                raise with_advice(error, f"There is no formula for this problem. {self.way_round}") from None
            refusal = with_advice(error, self.way_round)
            raise TooLargeError(
                f"There are {format_int(self.count())} orbits, but they can't be listed. {refusal}"
            ) from None

    def batches(self) -> Iterator[IntArray]:
        """`search`, with a progress bar."""
        total = self.known_count()
        if total == 0:
            return iter([])
        return tracked(self.search(), "orbits", total, size=len)

    @cached_property
    def keys(self) -> IntArray:
        """The whole of `search`, in one array."""
        total, batches = self.known_count(), self.batches()
        if total is None:
            held, found = 0, []
            for batch in batches:
                held += batch.nbytes
                self.refuse_listing(held, limits.LISTING_BYTES, "the list takes over {} bytes")
                found.append(batch)
            return np.concatenate(found) if found else self.no_words

        keys: IntArray = np.zeros((0, 0), dtype=np.intp)
        if total:
            size = total * self.key_bytes()
            self.refuse_listing(
                size, limits.LISTING_BYTES, "holding them takes {} bytes (stream() holds few)"
            )
        filled = 0
        for batch in batches:
            if not filled:
                keys = np.empty((total, *batch.shape[1:]), dtype=batch.dtype)
            keys[filled : filled + len(batch)] = batch
            filled += len(batch)
        if filled != total:
            raise ArithmeticError(f"The search found {filled:,} orbits, but Burnside's lemma {total:,}.")
        return keys

    # Stabilizers

    def fixing(self, keys: IntArray) -> BoolArray:
        """For each key, a flag for each symmetry that fixes its word: (keys, order)."""
        return self.motions.fixing(self.unpack(keys))

    def stabilizers(self, keys: IntArray) -> tuple[BoolArray, IntArray]:
        """The different stabilizers of a batch of keys, (stabilizers, order), and which one each key has."""
        pieces = slices(keys, 64 * BATCH // self.group.order)
        packed = np.concatenate([np.packbits(self.fixing(piece), axis=1) for piece in pieces])
        _, first, which = np.unique(as_bytes(packed), return_index=True, return_inverse=True)
        return np.unpackbits(packed[first], axis=1, count=self.group.order).astype(bool), which

    @cached_property
    def _stabilizer_names(self) -> dict[bytes, str]:
        return {}

    def stabilizer_name(self, members: BoolArray) -> str:
        key = members.tobytes()
        if key not in self._stabilizer_names:
            self._stabilizer_names[key] = name_of(self.group, members)
        return self._stabilizer_names[key]

    def keys_to_sort(self) -> Iterator[IntArray]:
        """The representatives' keys, in batches, unless they are too many to sort by stabilizer."""
        try:
            self.refuse_listing(self.known_count() or 0, limits.SORTED_ORBITS, "{} are to be sorted")
            keys = self.keys
            if len(keys):
                self.listing_motions()
        except TooLargeError as error:
            if self.has_formula:
                raise TooLargeError(f"Exact symmetry takes a listing here. {error}") from None
            raise
        return tracked(self.in_batches(keys), "orbits", len(keys), size=len)

    @cached_property
    def listed_stabilizers(self) -> list[tuple[BoolArray, int]]:
        """The stabilizers of the representatives, and how many have each."""
        found: Counter[bytes] = Counter()
        for keys in self.keys_to_sort():
            stabilizers, which = self.stabilizers(keys)
            for members, orbits in zip(stabilizers, np.bincount(which).tolist(), strict=True):
                found[members.tobytes()] += orbits
        return [(np.frombuffer(members, dtype=bool), orbits) for members, orbits in found.items()]

    # Sampling

    def random_words(self, n: int, rng: random.Random) -> Iterator[IntArray]:
        """Words from uniformly random orbits: pick a symmetry by how much it fixes, then a word it fixes.

        This is the method of Dixon and Wilf. For its proof, see "Generating orbit representatives",
        http://www.mathe2.uni-bayreuth.de/frib/html2/book/hyl00_72.html.
        """
        sampler = lru_cache(_SAMPLERS_KEPT)(self.sampler)
        weights = [kind.size * fixed for kind, fixed in self.rows]
        for _ in range(n):
            symmetry = self.group.stand_in(weighted_choice(weights, rng), rng)
            yield sampler(symmetry)(rng)


class HasModel(Generic[T]):
    """The base of `Problem`. It lives here so that listings can reach a model without importing `Problem`."""

    def __init__(self, model: Model[T]) -> None:
        self._model = model


def model_of(problem: HasModel[T]) -> Model[T]:
    """The model behind a problem."""
    return problem._model  # noqa: SLF001
