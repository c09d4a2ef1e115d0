"""Path tiles: the ways to pair the ports of a polygon."""

import itertools
import random
from collections.abc import Iterable, Iterator, Sequence
from math import comb, prod
from typing import Any

import numpy as np

from burnside._counting import pairings
from burnside._counting.words import BATCH, Motion, every_word, slices, word_type
from burnside._groups.permutations import cycles
from burnside._places import warn_of_dropped_values
from burnside._problems.model import Model, Sampler, with_advice
from burnside._problems.problem import Problem
from burnside._problems.symmetries import board_group, checked_symmetries
from burnside._support import limits
from burnside._support.arrays import IntArray
from burnside._support.checks import TooLargeError, check_bool, check_int, check_limit, shows_its_call
from burnside._support.display import tracked
from burnside.boards import Board, Symmetry
from burnside.boards._board import checked_board, map_of
from burnside.tiles import PathTile
from burnside.tiles._tile import Color, checked_colors

Path = tuple[int, int, int]  # two ports, and the number of a color


class Matchings(Problem[PathTile]):
    """The ways to join a polygon's ports in pairs, up to symmetry. Each object is a `tiles.PathTile`.

    Parameters
    ----------
    polygon : Board
        From `boards.polygon`.
    ports : int
        The number of ports on each side. With an odd total there is no pairing.
    mirror : bool
        Whether a tile can be flipped over.
    crossings : bool
        Whether paths may cross.
    colors : int or list, optional
        Gives each path one of these colors.
    symmetries : list of Symmetry, optional
        Counts under the group that these generate, in place of `mirror`. With ``[]`` there is no symmetry.

    Examples
    --------
    >>> from burnside import boards
    >>> Matchings(boards.polygon(4), ports=2).count()
    35
    >>> Matchings(boards.polygon(6), ports=1, colors=3).count()
    85
    >>> Matchings(boards.polygon(6), ports=1, crossings=False).representatives()[0]
    tiles.arcs(6, [(0, 1), (2, 3), (4, 5)])
    """

    @shows_its_call
    def __init__(
        self,
        polygon: Board,
        ports: int,
        *,
        mirror: bool = False,
        crossings: bool = True,
        colors: Any = None,
        symmetries: Iterable[Symmetry] | None = None,
    ) -> None:
        super().__init__(MatchingModel(polygon, ports, mirror, crossings, colors, symmetries))
        advice = "Give the names as a list, and use where() to say how many paths have each."
        warn_of_dropped_values(colors, "colors", advice)


class MatchingModel(Model[PathTile]):
    """A site is a port. Its state is `offset * k + color`, where its partner is `offset` ports clockwise."""

    def __init__(
        self, polygon: Board, ports: int, mirror: bool, crossings: bool, colors: Any, symmetries: Any
    ) -> None:
        if not map_of(checked_board(polygon, "polygon")).is_polygon:
            raise ValueError(f"polygon must be one tile, such as boards.polygon(4), not {polygon}.")
        self._sides = polygon.sides[0]
        self._ports = check_int(ports, "ports")  # on each side
        self._total = self._sides * self._ports
        check_limit(self._total, limits.PORTS, "This tile has {} ports", "Use fewer ports or sides.")
        self._crossings = check_bool(crossings, "crossings")
        self._names: Sequence[Color | None] = [None]
        self._k = 1
        if colors is not None:
            self._names, self._k = checked_colors(colors)
            colors = self._k if isinstance(self._names, range) else list(self._names)
        self._is_colored = colors is not None
        check_limit(
            self._total * self._k, limits.PORT_STATES, "Ports times colors come to {}", "Use fewer of either."
        )
        symmetries = checked_symmetries(symmetries, polygon, mirror)
        self.group = board_group(polygon, mirror, symmetries)
        self.has_formula = crossings or self._k <= 1
        self.has_subgroup_formula = crossings
        self.arguments = {
            "polygon": polygon,
            "ports": ports,
            "mirror": mirror,
            "crossings": crossings,
            "colors": colors,
            "symmetries": symmetries,
        }

    # Words

    def _move(self, symmetry: Symmetry) -> IntArray:
        ports = np.arange(self._total, dtype=np.intp)
        if symmetry.mirror:  # side 0 stays in place, with its ports reversed
            ports = self._ports - 1 - ports
        return (ports + symmetry.turn[0] * self._ports) % max(self._total, 1)

    def compile(self, symmetry: Symmetry) -> Motion:
        offsets = np.arange(self._total, dtype=np.intp)
        if symmetry.mirror:  # clockwise becomes counterclockwise
            offsets = -offsets % max(self._total, 1)
        states = offsets[:, None] * self._k + np.arange(self._k, dtype=np.intp)  # (offsets, colors)
        return self._move(symmetry), states.reshape(1, -1)

    def _word(self, paths: Iterable[Path]) -> IntArray:
        word = [0] * self._total
        for a, b, color in paths:
            word[a] = (b - a) % self._total * self._k + color
            word[b] = (a - b) % self._total * self._k + color
        return np.array(word, dtype=np.intp)

    def decode(self, word: list[int]) -> PathTile:
        partners = [port + state // self._k for port, state in enumerate(word)]
        pairs = tuple((port, partner) for port, partner in enumerate(partners) if partner < self._total)
        colors = None
        if self._is_colored and pairs:
            colors = tuple(self._names[word[port] % self._k] for port, _ in pairs)
        return PathTile(self._sides, self._ports, pairs, colors)

    def encode(self, thing: Any) -> Sequence[int]:
        if not isinstance(thing, PathTile):
            raise TypeError(
                f"Give a tile from tiles.arcs({self._sides}, pairs, ports={self._ports}), not {thing!r}."
            )
        if (thing.sides, thing.ports, 2 * len(thing.pairs)) != (self._sides, self._ports, self._total):
            raise ValueError(
                f"A tile here has {self._sides} sides, ports={self._ports} and no stub, unlike {thing!r}."
            )
        if not self._crossings and thing.crossings:
            raise ValueError(f"The paths of {thing!r} cross. Ask a problem with crossings=True.")
        colors = thing.colors or [None] * len(thing.pairs)
        if any(name not in self._names for name in colors):
            raise ValueError(
                f"The paths of {thing!r} don't fit this problem's colors={self.arguments['colors']}."
            )
        paths = [(a, b, self._names.index(name)) for (a, b), name in zip(thing.pairs, colors, strict=True)]
        return self._word(paths).tolist()

    # Counting

    def _ways(self, length: int, count: int) -> list[int]:
        """For cycles of one length: one pairs with itself across its middle, or with another at any port."""
        alone = self._k if length % 2 == 0 else 0
        return pairings.pairings_of_orbits(count, alone, together=self._k * length)

    def fixed(self, symmetries: Sequence[Symmetry]) -> int:
        if self._total == 0:
            return 1  # the blank tile
        if self._total % 2 or self._k == 0:
            return 0
        if len(symmetries) > 1:
            members = self.group.generated_by(map(self.group.number_of, symmetries))
            return pairings.fixed_by_group(self.motions.moves[members], self._k)
        if self._crossings:
            return prod(self._ways(length, count)[-1] for length, count in self.cycle_type(symmetries[0]))
        return self._fixed_without_crossings(symmetries[0])

    def _fixed_without_crossings(self, symmetry: Symmetry) -> int:
        paths = self._total // 2
        shortest, count = self.cycle_type(symmetry)[0]
        if symmetry.mirror and shortest == 1:
            # The two ports on the mirror are joined, and the ports on one side pair up among themselves.
            return pairings.count_pairings(paths - 1, crossings=False)
        if symmetry.mirror:
            # The ports on one side pair up, except for some, under no path, that cross the mirror.
            return comb(paths, paths // 2)
        if shortest == 1:
            return pairings.catalan(paths)
        # In one sector of `count` ports, choose those at which a path starts, going clockwise. If `count` is
        # odd, one port is left over, and only a half turn can join it to its own image.
        if count % 2 == 0 or shortest == 2:
            return comb(count, count // 2)
        return 0

    # Sampling

    def sampler(self, symmetry: Symmetry) -> Sampler:
        by_length: dict[int, list[tuple[int, ...]]] = {}
        for cycle in cycles(self._move(symmetry).tolist()):
            by_length.setdefault(len(cycle), []).append(cycle)
        tables = {length: self._ways(length, len(alike)) for length, alike in by_length.items()}

        def paths(rng: random.Random) -> Iterator[Path]:
            for length, ways in tables.items():
                left = rng.sample(by_length[length], len(by_length[length]))
                while left:
                    is_alone = rng.randrange(ways[len(left)]) < ways[1] * ways[len(left) - 1]
                    first, color = left.pop(), rng.randrange(self._k)
                    if is_alone:
                        second, shift = first, length // 2
                    else:
                        second, shift = left.pop(), rng.randrange(length)
                    for place in range(length):
                        yield first[place], second[(place + shift) % length], color

        return lambda rng: self._word(paths(rng))

    def random_words(self, n: int, rng: random.Random) -> Iterator[IntArray]:
        if self._crossings:
            yield from super().random_words(n, rng)
            return
        try:
            motions = self.motions
        except TooLargeError as error:
            advice = "Without crossings, a sample needs them all. Use fewer sides, or crossings=True."
            raise with_advice(error, advice) from None
        # Each orbit has one representative, so keep a uniform pairing only if it is one.
        drawn = (pairings.random_noncrossing(self._total, rng) for _ in itertools.count())
        words = (self._word((a, b, 0) for a, b in pairs) for pairs in tracked(drawn, "tries"))
        yield from itertools.islice(filter(motions.is_least, words), n)

    # Listing

    @property
    def way_round(self) -> str:
        if self.has_formula and not self._crossings:
            try:
                _ = self.motions  # which a sample needs
            except TooLargeError:
                return "Use fewer sides: without crossings, only count() and table() work for so many."
        return super().way_round

    def search(self) -> Iterable[IntArray]:
        size = pairings.count_pairings(self._total, self._crossings) * self._k ** (self._total // 2)
        most = limits.SEARCHED_PAIRINGS if self.has_formula else limits.SEARCHED_PAIRINGS // 100
        self.refuse_listing(size, most, "the search goes through {} pairings")
        if not size:
            return []
        words = pairings.every_pairing(self._total, self._crossings)
        if self._k != 1:
            words = self._colored(words)
        return map(self.listing_motions().least, words)

    def _colored(self, batches: Iterable[IntArray]) -> Iterator[IntArray]:
        """Each pairing, with its paths colored in every way."""
        ports, paths = np.arange(self._total, dtype=np.intp), self._total // 2
        for batch in batches:
            for offsets in slices(batch.astype(np.intp), BATCH // self._k**paths):  # (pairings, ports)
                first_port = np.minimum(ports, (ports + offsets) % max(self._total, 1))  # of each port's path
                paths_begun = (first_port == ports).cumsum(axis=1)
                path_of = np.take_along_axis(paths_begun - 1, first_port, axis=1)  # (pairings, ports)
                for colors in every_word([self._k] * paths):  # (colorings, paths)
                    port_colors = colors[:, path_of].swapaxes(0, 1)  # (pairings, colorings, ports)
                    words = offsets[:, None] * self._k + port_colors
                    words = words.reshape(len(offsets) * len(colors), self._total)
                    yield words.astype(word_type(self._total * self._k))
