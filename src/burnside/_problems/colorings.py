"""Colorings of a board's faces, edges or vertices, or of the points of a sympy group."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from burnside._counting.proper import ProperColorings
from burnside._counting.sieve import least_by_generators
from burnside._counting.sparse import SparseWords
from burnside._counting.tally import plain_tally
from burnside._counting.words import BATCH, Motion, slices, unrank
from burnside._groups.color_swaps import RenamingGroup
from burnside._groups.permutations import CycleType, count_cycles, cycle_type, orbit_labels, type_of_lengths
from burnside._groups.sympy_groups import SympyGroup
from burnside._places import count_places, warn_of_doubtful_places, warn_of_dropped_values
from burnside._problems.labelings import Labelings, checked_content
from burnside._problems.model import Count, Sampler
from burnside._problems.problem import Problem
from burnside._problems.symmetries import board_group, checked_symmetries, sympy_subgroup
from burnside._support import limits
from burnside._support.arrays import BoolArray, IntArray
from burnside._support.checks import (
    TooLargeError,
    check_bool,
    check_limit,
    check_list,
    exact_div,
    shows_its_call,
)
from burnside.boards import Board
from burnside.boards._board import automorphism_of, map_of
from burnside.boards._group import GroupByKinds
from burnside.tiles import EdgeTile
from burnside.tiles._arrangements import Coloring, unchecked_coloring
from burnside.tiles._tile import checked_colors, color

_LARGE_GROUP = 2_000
_WORDS_PER_SYMMETRY = 60  # following this many words from generator to generator costs as much as a symmetry


class Colorings(Problem[Any]):
    """The ways to give a color to each face, edge or vertex, up to symmetry.

    Each object is a `Coloring`; on the edges of a polygon it is a `tiles.EdgeTile`, and for a sympy group a
    tuple of colors. Where a method takes an object, any sequence of colors will do.

    Parameters
    ----------
    board_or_group : Board or sympy.combinatorics.PermutationGroup
        What is colored. A group's points are colored as they are, without `on`, `mirror` or `proper`.
    colors : int, list or sympy.Symbol
        A number (the colors are then 0, 1, ...), a list of names, or a symbol to get a formula.
    on : {"faces", "edges", "vertices"}, optional
        By default the faces, or a ring's beads. A polygon has only one face, so leaving it out there warns.
    mirror : bool
        Whether reflections count as symmetries.
    content : list or dict, optional
        How often each color occurs.
    all_colors : bool
        Whether each color must occur.
    proper : bool
        Whether neighbors must differ: faces that share an edge, edges that share a vertex, or the two ends
        of an edge. Something that touches itself, as the bead of `ring(1)` does, has no proper coloring.
    swap_colors : bool
        Whether renaming the colors changes nothing. With `content`, only colors that occur equally often
        can trade names.
    symmetries : list of Symmetry, optional
        Counts under the group that these generate, in place of `mirror`. With ``[]`` there is no symmetry.
        For a sympy group, they are some of its permutations.

    Notes
    -----
    There is a formula for every combination but `proper` with `content`, `all_colors` or `swap_colors`.
    Those are counted by listing.

    Examples
    --------
    >>> from burnside import boards
    >>> Colorings(boards.ring(6), 2).count(), Colorings(boards.ring(6), 2, mirror=True).count()
    (14, 13)
    >>> Colorings(boards.cube(), ["red", "blue"], content={"red": 2, "blue": 4}).count()
    2
    >>> board = boards.grid(2, 2)
    >>> half = [g for g in board.symmetries() if g.name == "half turn"]
    >>> Colorings(board, 2, symmetries=half).count()
    10
    >>> from sympy import Symbol
    >>> Colorings(boards.polygon(4), Symbol("k"), on="edges").count()
    k**4/4 + k**2/4 + k/2
    """

    @shows_its_call
    def __init__(
        self,
        board_or_group: Any,
        colors: Any,
        *,
        on: str | None = None,
        mirror: bool = False,
        content: Iterable[int] | Mapping[Any, int] | None = None,
        all_colors: bool = False,
        proper: bool = False,
        swap_colors: bool = False,
        symmetries: Iterable[Any] | None = None,
    ) -> None:
        super().__init__(
            ColoringModel(
                board_or_group, colors, on, mirror, content, all_colors, proper, swap_colors, symmetries
            )
        )
        warn_of_doubtful_places(board_or_group, on)
        if content is not colors:
            advice = "Give the names as a list, and how often each color occurs as content=."
            warn_of_dropped_values(colors, "colors", advice)


class ColoringModel(Labelings[Any]):
    """A site is a place, and its state is the number of its color."""

    def __init__(
        self,
        board_or_group: Any,
        colors: Any,
        on: str | None,
        mirror: bool,
        content: Any,
        all_colors: bool,
        proper: bool,
        swap_colors: bool,
        symmetries: Any,
    ) -> None:
        self.every_sort = check_bool(all_colors, "all_colors")
        self._proper = check_bool(proper, "proper")
        check_bool(swap_colors, "swap_colors")
        self._sites = count_places(board_or_group, on, mirror)
        self.on = on or "faces"
        self._board = board_or_group if isinstance(board_or_group, Board) else None
        if self._board is not None:
            symmetries = checked_symmetries(symmetries, self._board, mirror)
            self.group = board_group(self._board, mirror, symmetries, by_cycles=not proper)
            if isinstance(self.group, GroupByKinds):
                self.group.check_places(self.on)
        elif proper:
            raise ValueError("proper needs a board: a group doesn't say which points touch. Or use where().")
        elif symmetries is None:
            self.group = SympyGroup(board_or_group)
        else:
            self.group, symmetries = sympy_subgroup(board_or_group, symmetries)
        self._construction = self.group.construction if isinstance(self.group, SympyGroup) else None
        self._cycle_types = self.group.cycle_type_of if isinstance(self.group, SympyGroup) else {}

        has_options = content is not None or all_colors or swap_colors
        colors = self._read_colors(colors, has_options)
        self.radix = [self._k] * self._sites
        if content is not None:
            self.content = self._checked_content(content)
        self._tallies: dict[CycleType, int] = {}
        self._swaps = bool(swap_colors and self._k)
        if self._swaps:
            self.group = RenamingGroup(self.group, self._names, self._interchangeable())

        lacks_a_color = all_colors and (self._k > self._sites or 0 in (self.content or ()))
        self._is_empty = self._k == 0 or lacks_a_color
        if proper and has_options and not self._is_empty:
            self.has_formula = self.has_subgroup_formula = False
        self.arguments = {
            "board_or_group": board_or_group,
            "colors": colors,
            "on": on,
            "mirror": mirror,
            "content": self.content,
            "all_colors": all_colors,
            "proper": proper,
            "swap_colors": swap_colors,
            "symmetries": symmetries,
        }

    # Arguments

    def _read_colors(self, colors: Any, has_options: bool) -> Any:
        """Note the colors' names and their number, k. Returns `colors` in a form that can be read again."""
        self._names: Sequence[Hashable] = ()
        self._k: Any = colors
        if getattr(colors, "free_symbols", None):
            if has_options:
                raise ValueError(
                    "With content, all_colors or swap_colors, the count is no polynomial in the number of "
                    "colors. Give colors as a number, or see polya.inventory."
                )
            return colors
        self._names, self._k = checked_colors(colors)
        bits = self._sites * max(self._k - 1, 0).bit_length()
        check_limit(
            bits * 3 // 10,
            limits.COUNT_DIGITS,
            "This count has about {} digits",
            "Use fewer colors, or a symbol.",
        )
        return self._k if isinstance(self._names, range) else list(self._names)

    def _check_few_colors(self) -> None:
        if not isinstance(self._k, int):
            raise ValueError("colors is a symbol, so there is only a formula. Give a number to get objects.")
        check_limit(
            self._k, limits.COLORS, "There are {} colors", "With more, only plain counts and tables work."
        )

    def _checked_content(self, content: Any) -> list[int]:
        self._check_few_colors()
        if isinstance(content, Mapping):
            content = {color(name): count for name, count in content.items()}
        counts = checked_content(content, self._names, "color")
        if sum(counts) != self._sites:
            raise ValueError(
                f"content adds up to {sum(counts)}, but there are {self._sites} places to color. Give the "
                'exact number of every color, or use where() for a condition such as "at least one".'
            )
        return counts

    def _interchangeable(self) -> list[list[int]]:
        """The colors that may trade names: those that occur equally often."""
        self._check_few_colors()
        by_amount: dict[int, list[int]] = {}
        for number, amount in enumerate(self.content or [0] * self._k):
            by_amount.setdefault(amount, []).append(number)
        return list(by_amount.values())

    # Words

    @property
    def is_free(self) -> bool:
        return super().is_free and not self._proper

    @cached_property
    def sorts(self) -> IntArray:  # type: ignore[override]
        self._check_few_colors()
        return np.broadcast_to(np.arange(self._k, dtype=np.intp), (self._sites, self._k))

    def _move(self, symmetry: Any) -> IntArray:
        if self._swaps:
            symmetry = symmetry.symmetry
        if self._board is None:
            return np.array(symmetry.array_form, dtype=np.intp)
        return automorphism_of(symmetry).permutation(self.on)

    def compile(self, symmetry: Any) -> Motion:
        turn = np.array([symmetry.renaming], dtype=np.intp) if self._swaps else self.sorts[:1]
        return self._move(symmetry), turn

    def cycle_type(self, symmetry: Any) -> CycleType:
        key = symmetry.symmetry if self._swaps else symmetry
        if key not in self._cycle_types:
            self._cycle_types[key] = cycle_type(self._move(symmetry))
        return self._cycle_types[key]

    def decode(self, word: list[int]) -> Any:
        colors = tuple(map(self._names.__getitem__, word))
        if self._board is None:
            return colors
        if self.on == "edges" and map_of(self._board).is_polygon:
            return EdgeTile(colors)
        return unchecked_coloring(self._board, colors, self.on)

    def encode(self, thing: Any) -> Sequence[int]:
        if not isinstance(self._k, int):
            self._check_few_colors()
        if isinstance(thing, Coloring) and (thing.board, thing.on) != (self._board, self.on):
            raise ValueError(
                f"{thing!r} colors something else than this problem does. Give its .colors instead."
            )
        given = list(thing) if isinstance(thing, str) else check_list(thing, "A coloring", "[0, 1]")
        colors = [color(name) for name in given]
        if len(colors) != self._sites:
            raise ValueError(f"A coloring here has {self._sites} colors, one a place, not {len(colors)}.")
        for name in colors:
            if name not in self._names:
                raise ValueError(
                    f"{name!r} is not one of this problem's colors. Use {list(self._names[:12])}."
                )
        return self.checked_word([self._names.index(name) for name in colors], thing)

    # Counting

    def fixed(self, symmetries: Sequence[Any]) -> Count:
        if self._is_empty:
            return 0
        if self._proper:
            return self._count_proper(symmetries)
        if self._swaps and self.is_free and len(symmetries) == 1:
            return self._fixed_with_renaming(symmetries[0])
        if self._swaps:
            return super().fixed(symmetries)
        # Each block, which for one symmetry is a cycle, takes one color.
        if len(symmetries) == 1:
            shape = self.cycle_type(symmetries[0])
        else:
            shape = type_of_lengths(np.bincount(self._block_labels(symmetries)))
        if self.is_free:
            return self._k ** count_cycles(shape)
        if shape not in self._tallies:  # many kinds of symmetry share their cycle type
            self._tallies[shape] = plain_tally(shape, self._k, self.content)
        return self._tallies[shape]

    def _block_labels(self, symmetries: Sequence[Any]) -> IntArray:
        return orbit_labels([self._move(symmetry) for symmetry in symmetries])

    def _fixed_with_renaming(self, symmetry: Any) -> int:
        """De Bruijn's theorem: a cycle takes any color that comes back to its own name in one lap."""
        color_cycles = cycle_type(np.array(symmetry.renaming, dtype=np.intp))
        total = 1
        for length, count in self.cycle_type(symmetry):
            returning = sum(size * number for size, number in color_cycles if length % size == 0)
            total *= returning**count
        return total

    @property
    def _is_plain(self) -> bool:
        """Whether a symmetry with c cycles fixes k^c colorings."""
        return self.is_free and not self._swaps

    @property
    def size(self) -> Count:
        return self._k**self._sites if self._is_plain else super().size

    def count(self) -> Count:
        if self._is_plain and self._construction is not None:
            return self._count_by_cycles
        return super().count()

    @cached_property
    def _count_by_cycles(self) -> Count:
        """The same sum, without Burnside's table, which for graphs on 50 vertices has 204,226 rows."""
        assert self._construction is not None
        terms = [size * self._k**cycles for cycles, size in self._construction.cycle_counts().items()]
        if isinstance(self._k, int):
            return exact_div(sum(terms), self.group.order)
        import sympy

        return exact_div(sympy.Add(*terms), self.group.order)

    def known_count(self) -> int | None:
        if not isinstance(self._k, int):
            self._check_few_colors()
        return super().known_count()

    # Proper colorings

    @cached_property
    def _touching(self) -> IntArray:
        """Pairs of neighbors, the earlier site first: (pairs, 2)."""
        assert self._board is not None
        return np.sort(map_of(self._board).touching(self.on).reshape(-1, 2), axis=1)

    def _proper_blocks(self, symmetries: Sequence[Any], colors: Any) -> tuple[ProperColorings, IntArray]:
        """The proper colorings of the blocks, and each site's block."""
        first_sites, block_of = np.unique(self._block_labels(symmetries), return_inverse=True)
        return ProperColorings(len(first_sites), block_of[self._touching], colors), block_of

    def _count_proper(self, symmetries: Sequence[Any]) -> Count:
        if isinstance(self._k, int):
            colorings, _ = self._proper_blocks(symmetries, self._k)
            return colorings.count()
        import sympy

        ring, x = sympy.ring("x", sympy.ZZ)  # much faster than sympy's expressions
        colorings, _ = self._proper_blocks(symmetries, x)
        return ring(colorings.count()).as_expr(self._k)

    def sampler(self, symmetry: Any) -> Sampler:
        if not self._proper:
            return super().sampler(symmetry)
        colorings, block_of = self._proper_blocks([symmetry], self._k)
        return lambda rng: np.array(colorings.draw(rng), dtype=np.intp)[block_of]

    def allowed(self, beginnings: IntArray) -> BoolArray:
        allowed = super().allowed(beginnings)
        if self._proper:
            site = beginnings.shape[1]
            for neighbor in self._touching[self._touching[:, 1] == site, 0].tolist():
                if neighbor == site:
                    allowed[:] = False
                else:
                    allowed[np.arange(len(beginnings)), beginnings[:, neighbor]] = False
        return allowed

    def permitted(self, words: IntArray) -> IntArray:
        if self._proper:
            one, other = self._touching.T
            words = words[(words[:, one] != words[:, other]).all(axis=1)]
        return super().permitted(words)

    # Listing

    @property
    def way_round(self) -> str:
        try:
            _ = self.group.kinds  # which a sample needs
        except TooLargeError:
            if self.has_formula:
                return "Use a smaller group: with this one, only count() works."
        return super().way_round

    def search_size(self) -> int:
        if self.has_formula:
            return super().search_size()
        # Each of the two constraints alone has a formula.
        self.listing_motions()
        identity = self.group.elements[:1]
        return min(self._count_proper(identity), super().fixed(identity))

    @cached_property
    def sparse(self) -> SparseWords | None:
        if self._proper or self._uses_generators:
            return None
        return super().sparse

    @property
    def _uses_generators(self) -> bool:
        """Whether the group is so large, and the words so few, that a listing follows only its generators."""
        if self.group.order <= _LARGE_GROUP or not self.has_formula:
            return False
        return self._k**self._sites <= min(limits.OBJECTS, _WORDS_PER_SYMMETRY * self.group.order)

    def search(self) -> Iterable[IntArray]:
        self._check_few_colors()
        if self._uses_generators:
            ranks = least_by_generators([self.compile(g) for g in self.group.generators], self.radix)
            return (self.permitted(unrank(some, self.radix)) for some in slices(ranks, BATCH))
        return super().search()

    def key_bytes(self) -> int:
        return self._sites * self.no_words.itemsize if self._uses_generators else super().key_bytes()
