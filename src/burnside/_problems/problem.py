"""The questions that every problem answers. Its model does the work."""

import inspect
import random
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, NoReturn

import numpy as np

from burnside._counting.words import distinct, in_chunks, word_type
from burnside._groups.permutations import count_cycles
from burnside._problems import diagnosis
from burnside._problems.census import Census
from burnside._problems.listing import Listing
from burnside._problems.model import HasModel, T, model_of
from burnside._problems.where import Where
from burnside._support import limits
from burnside._support.arrays import IntArray
from burnside._support.checks import TooLargeError, check_bool, check_int, check_limit
from burnside._support.display import printable, tracked

if TYPE_CHECKING:
    import pandas as pd

_LONGEST_ARGUMENT = 80  # characters in a problem's repr


class Problem(HasModel[T]):
    """Objects to be counted up to symmetry. Every problem answers the same questions.

    `Colorings`, `Matchings`, `Tilings`, `Puzzle` and `Action` make problems. Objects that a symmetry takes
    to each other form an *orbit*, and count as one.

    Examples
    --------
    >>> from burnside import Colorings, boards
    >>> necklaces = Colorings(boards.ring(4), ["R", "B"])
    >>> necklaces.size, necklaces.count()
    (16, 6)
    >>> [str(necklace) for necklace in necklaces.representatives()]
    ['RRRR', 'RRRB', 'RRBB', 'RBRB', 'RBBB', 'BBBB']
    >>> necklaces.canonical("BRRB") == necklaces.canonical("RBBR")
    True
    >>> necklaces.by_stabilizer()
           symmetry order orbit size orbits
    0          none     1          4      3
    1     half turn     2          2      1
    2  quarter turn     4          1      2
    """

    def __repr__(self) -> str:
        (_, first), (_, second), *options = self._model.arguments.items()
        defaults = inspect.unwrap(type(self).__init__).__kwdefaults__ or {}
        parts = [repr(first), repr(second)]
        parts += [f"{name}={value!r}" for name, value in options if value != defaults.get(name)]
        return f"{type(self).__name__}({', '.join(map(_abridged, parts))})"

    def _not_a_list(self, *_: Any) -> NoReturn:
        more = " Or get one solution with solve()." if hasattr(self, "solve") else ""
        raise TypeError(f"A problem is not a list. Use its count(), or list it with representatives().{more}")

    __len__ = __getitem__ = _not_a_list

    def __bool__(self) -> bool:
        return True

    # Counting

    @property
    def size(self) -> Any:
        """The number of objects before symmetry, an int."""
        return printable(self._model.size)

    def count(self) -> Any:
        """The number of orbits: an exact int, or a sympy polynomial if the number of colors is a symbol."""
        return self._model.count()

    def table(self, *, pictures: bool = False) -> "pd.DataFrame":
        """Burnside's table, with a row for each kind of symmetry.

        The columns are ``symmetry`` (its name), ``how many`` there are of that kind, the number of ``cycles``
        that one makes of the places and their ``lengths``, and the objects ``fixed`` by one. `pictures` adds
        a column ``picture``, with one symmetry of each kind, which a notebook draws with its cycles.
        """
        from burnside._support.tables import exact_table

        rows = self._model.rows
        kinds = [kind for kind, _ in rows]
        shapes = [self._model.cycle_type(kind.example) for kind in kinds]
        columns: dict[str, list[Any]] = {}
        if check_bool(pictures, "pictures"):  # with swap_colors, the symmetry without its renaming
            columns["picture"] = [getattr(kind.example, "symmetry", kind.example) for kind in kinds]
        columns["symmetry"] = [kind.name for kind in kinds]
        columns["how many"] = [kind.size for kind in kinds]
        columns["cycles"] = [count_cycles(shape) for shape in shapes]
        columns["lengths"] = [", ".join(f"{count} of {length}" for length, count in s) for s in shapes]
        columns["fixed"] = [fixed for _, fixed in rows]
        table = exact_table(columns)
        table.attrs["cycles"] = self._model.on
        return table

    def diagnose(self, answer: Any) -> diagnosis.Diagnosis:
        """Whether an answer is right and, if not, which of the usual mistakes lead to it.

        `answer` is a number, or text such as ``"58,130,055"``, ``"105/4"`` or ``"(3^4 + 9)/6"``. It may also
        be a column of fixed counts: a list in the order of `table` or of `symmetries`, or a mapping from the
        table's names.
        """
        return diagnosis.diagnose(self._model, answer)

    # One object

    def symmetries(self) -> Sequence[Any]:
        """Every symmetry of the problem, the identity first.

        With ``swap_colors``, each is a pair ``(symmetry, renaming)``: color number i becomes ``renaming[i]``.
        """
        return self._model.group.elements

    def _images(self, thing: Any) -> IntArray:
        """What each symmetry makes of an object, as words."""
        word = np.array(self._model.encode(thing), dtype=np.intp)
        return self._model.motions.images(word)

    def apply(self, symmetry: Any, thing: Any) -> T:
        """What one of `symmetries` makes of an object."""
        image = self._images(thing)[self._model.group.number_of(symmetry)]
        return self._model.decode(image.tolist())

    def orbit(self, thing: Any) -> Listing[T]:
        """The different objects that the symmetries make of this one, its representative first."""
        return Listing(self, distinct(self._images(thing)))

    def canonical(self, thing: Any) -> T:
        """The representative of an object's orbit. Two objects are the same exactly if these are equal."""
        return self.orbit(thing)[0]

    def stabilizer(self, thing: Any) -> tuple[Any, ...]:
        """The symmetries that leave an object unchanged."""
        images = self._images(thing)
        unchanged = (images == images[0]).all(axis=1)
        return tuple(self.symmetries()[number] for number in np.flatnonzero(unchanged).tolist())

    # Listing

    def representatives(self, *, symmetry: int | str | None = None) -> Listing[T]:
        """One object from each orbit, in a stable order.

        `symmetry` keeps only some rows of `by_stabilizer`: give an order, or a name. The most symmetric
        objects can often be listed when the whole set is far too large.
        """
        if symmetry is None:
            return Listing(self, self._model.keys)
        return Listing(self, self._census.select(symmetry))

    def stream(self, chunk: int = 100_000) -> Iterator[Listing[T]]:
        """The representatives in order, `chunk` at a time, without ever holding them all."""
        size = check_int(chunk, "chunk", 1)
        return (Listing(self, keys) for keys in in_chunks(self._model.batches(), size))

    def fixed_by(self, symmetry: Any) -> Listing[T]:
        """Every object that one of `symmetries` leaves unchanged."""
        model = self._model
        model.known_count()
        element = model.group.elements[model.group.number_of(symmetry)]
        return Listing(self, model.fixed_keys([element]))

    def objects(self) -> Listing[T]:
        """Every object, before symmetry: `size` of them."""
        return self.fixed_by(self.symmetries()[0])

    def sample(self, n: int = 1, *, seed: int | None = None) -> Listing[T]:
        """Draw `n` objects independently, with every orbit equally likely, however many orbits there are.

        Each is its orbit's representative, unless the group is too large to go through.
        """
        model = self._model
        check_limit(check_int(n, "n"), limits.SAMPLES, "n is {}", "Call sample again with other seeds.")
        rng = random.Random(None if seed is None else check_int(seed, "seed", None))
        if n == 0:
            return Listing(self, np.zeros((0, 0), dtype=np.intp))
        if (model.known_count() or model.count()) == 0:
            raise ValueError("There is nothing to sample: this problem has no objects. Loosen a condition.")
        if not model.has_formula:
            return Listing(self, model.keys[[rng.randrange(len(model.keys)) for _ in range(n)]])

        identity, _ = model.rows[0]
        move, turn = model.compile(identity.example)
        check_limit(
            n * len(move), limits.SAMPLED_PLACES, "This sample would fill {} places", "Draw fewer at a time."
        )
        try:
            motions = model.motions
        except TooLargeError:
            motions = None
        words = np.empty((n, len(move)), dtype=word_type(turn.shape[1]))
        for number, word in enumerate(tracked(model.random_words(n, rng), "objects", n)):
            words[number] = word if motions is None else motions.representative(word)
        return Listing(self, words)

    def where(self, condition: Callable[[T], bool]) -> "Problem[T]":
        """The problem with only the objects that pass a test.

        The test must give one answer for all the objects of an orbit. Every object is tried, and a test that
        doesn't is an error with a counterexample.
        """
        return _Restricted(self, condition)

    # Exact symmetry

    @cached_property
    def _census(self) -> Census:
        return Census(self._model)

    def by_stabilizer(self) -> "pd.DataFrame":
        """The orbits by their exact symmetry, least symmetric first.

        The columns are ``symmetry`` (what leaves such an object unchanged, in words), its ``order`` (how
        many symmetries do), the ``orbit size``, and the number of ``orbits``.
        """
        from burnside._support.tables import exact_table

        totals = self._census.totals()
        return exact_table(
            {
                "symmetry": [name for _, name in totals],
                "order": [order for order, _ in totals],
                "orbit size": [self._model.group.order // order for order, _ in totals],
                "orbits": list(totals.values()),
            }
        )


class _Restricted(Problem[T]):
    """What `where` gives."""

    def __init__(self, whole: Problem[T], condition: Callable[[T], bool]) -> None:
        super().__init__(Where(model_of(whole), condition))
        self._description = f"{whole!r}.where({getattr(condition, '__name__', '...')})"

    def __repr__(self) -> str:
        return self._description


def _abridged(text: str) -> str:
    return text if len(text) < _LONGEST_ARGUMENT else text[: _LONGEST_ARGUMENT - 4] + " ..."
