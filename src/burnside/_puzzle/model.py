"""A puzzle as a problem: its solutions are words, and each row of Burnside's table is a search."""

import random
import warnings
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import cast

import numpy as np

from burnside._counting.words import Motion, Motions, distinct
from burnside._groups.group import Group, Kind
from burnside._problems.model import Model
from burnside._problems.placements import Placements
from burnside._problems.symmetries import checked_symmetries
from burnside._puzzle import arguments, cases, obstacles, search
from burnside._puzzle.deadline import Deadline
from burnside._puzzle.dive import dive
from burnside._puzzle.order import scan
from burnside._puzzle.plan import Plan, make_plan
from burnside._puzzle.rules import Rules
from burnside._puzzle.symmetry import puzzle_group
from burnside._support import limits
from burnside._support.arrays import IntArray
from burnside._support.checks import check_bool, check_limit, warn
from burnside.boards import Symmetry
from burnside.boards._board import checked_board, map_of
from burnside.tiles import CornerTile
from burnside.tiles._arrangements import Arrangement, unchecked_arrangement

_MOST_SORTED = 50_000_000  # bytes of representatives that are put in dictionary order
_FIRST_FOUND = 16  # `solve` picks among this many solutions


class PuzzleModel(Model[Arrangement]):
    """The inside of `Puzzle`, which documents the arguments. They are checked here."""

    def __init__(
        self,
        board: object,
        tiles: object,
        *,
        border: object,
        mirror: bool,
        matches: object,
        turn: bool,
        flip: bool,
        fixed: object,
        supply: object,
        symmetries: object,
    ) -> None:
        board = checked_board(board)
        mirror, turn, flip = check_bool(mirror, "mirror"), check_bool(turn, "turn"), check_bool(flip, "flip")
        supply = arguments.checked_supply(supply)
        symmetries = checked_symmetries(symmetries, board, mirror)
        self.listed = arguments.checked_pieces(tiles, board, supply)
        shapes = set(board.sides)
        pieces = [tile for tile in self.listed if tile.sides in shapes]
        colors = arguments.colors_shown(pieces)

        # On a one-sided board even the plain group mirrors tiles, but `size` and `solve` do without it.
        mirrors = mirror and not map_of(board).is_one_sided
        placements = Placements(board, pieces, mirrors, turn=turn, flip=flip)
        self.rules = Rules(
            board=board,
            tiles=pieces,
            placements=placements,
            turn=turn,
            flip=flip,
            supply=supply,
            border=arguments.checked_border(border, colors, board),
            matches=arguments.checked_matches(matches, colors, isinstance(pieces[0], CornerTile)),
            hints=arguments.checked_hints(fixed, board, placements),
        )
        arguments.check_enough_for_hints(self.rules)
        hints = {
            cell: placements.states[board.sides[cell]][state] for cell, state in self.rules.hints.items()
        }
        self.arguments = {
            "board": board,
            "tiles": self.listed,
            "border": self.rules.border,
            "mirror": mirror,
            "matches": dict(matches) if isinstance(matches, Mapping) else None,
            "turn": turn,
            "flip": flip,
            "fixed": hints or None,
            "supply": supply,
            "symmetries": symmetries,
        }
        if mirrors and supply != "unlimited":
            placements.counted(pieces, [1] * len(pieces), mirror=True)
        if mirrors or symmetries is not None:
            _ = self.group  # a group that was asked for and can't be had is refused at once
        self._counts: dict[Symmetry | None, int] = {}  # of finished searches only
        self.obstacle_is_told = False

    @cached_property
    def group(self) -> Group:  # type: ignore[override]
        return puzzle_group(self.rules, self.arguments["mirror"], self.arguments["symmetries"])

    # No solution

    @cached_property
    def obstacle(self) -> str | None:
        """Why there can be no solution, and what may help."""
        reason = obstacles.obstacle(self.rules)
        if reason is None:
            return None
        message = f"This puzzle has no solution: {reason}."
        orders = obstacles.better_orders(self.rules)
        if orders:
            choices = " or ".join(f"columns={order}" for order in orders)
            message += (
                " A tile's colors go clockwise from the top. If yours came from a file in another order, try "
                f"tiles.read with {choices}, which removes this obstacle."
            )
        return message

    def _is_ruled_out(self) -> bool:
        """Whether there is an obstacle. The first question that meets one warns of it."""
        if self.obstacle is not None and not self.obstacle_is_told:
            warn(self.obstacle)
            self.obstacle_is_told = True
        return self.obstacle is not None

    # Searching. The symmetry None stands for the identity, which needs no group.

    def _plan(self, deadline: Deadline, symmetry: Symmetry | None = None) -> Plan:
        if symmetry is None:
            return cases.whole_plan(self.rules, deadline)
        return make_plan(self.rules, scan(self.rules, deadline), deadline, symmetry=symmetry)

    def _count_fixed(self, deadline: Deadline, symmetry: Symmetry | None = None) -> int:
        if self._is_ruled_out():
            return 0
        if symmetry not in self._counts:
            if symmetry is None:
                self._counts[symmetry] = cases.count_all(self.rules, deadline)
            else:
                self._counts[symmetry] = search.count(self._plan(deadline, symmetry), deadline)
        return self._counts[symmetry]

    def tabulate(self, deadline: Deadline) -> list[tuple[Kind, int]]:
        """`rows`, within a time limit."""
        with deadline:
            identity, *others = self.group.classes
            size = self._count_fixed(deadline)
            if size == 0:
                return [(kind, 0) for kind in self.group.classes]
            return [(identity, size)] + [(kind, self._count_fixed(deadline, kind.example)) for kind in others]

    def solve(self, rng: random.Random, deadline: Deadline) -> Arrangement | None:
        with deadline:
            if self._is_ruled_out():
                return None
            word = dive(self.rules, scan(self.rules, deadline), rng, deadline)
            if word is not None:
                return self.decode(word)
            for words in search.soonest(self._plan(deadline), deadline, rng.getrandbits(64), _FIRST_FOUND):
                return self.decode(rng.choice(words.tolist()))
        return None

    def solutions(self, deadline: Deadline) -> Iterator[Arrangement]:
        with deadline:
            if self._is_ruled_out():
                return
            for words in search.soonest(self._plan(deadline), deadline, seed=0):
                for word in words.tolist():
                    deadline.check()
                    yield self.decode(word)

    # What a model supplies

    @cached_property
    def rows(self) -> list[tuple[Kind, int]]:
        return self.tabulate(Deadline())

    @property
    def size(self) -> int:
        with Deadline() as deadline:
            return self._count_fixed(deadline)

    def variant(self, **changes: object) -> "PuzzleModel":
        """The puzzle with other arguments. It is not the reader's own, so it gives no warnings."""
        with warnings.catch_warnings(action="ignore"):
            model = cast(PuzzleModel, super().variant(**changes))
        model.obstacle_is_told = True
        return model

    def known_count(self) -> int:
        return self.count()

    @property
    def way_round(self) -> str:
        return "Use solve(seed=...) or solutions() to see some."

    def search(self) -> Iterator[IntArray]:
        return self._least_solutions(self.listing_motions())

    def _least_solutions(self, motions: Motions) -> Iterator[IntArray]:
        with Deadline() as deadline:
            batches = map(motions.least, search.every(self._plan(deadline), deadline))
            if self.count() * self.key_bytes() > _MOST_SORTED:
                yield from batches
            else:
                yield distinct(np.concatenate([self.no_words, *batches]))

    def fixed_keys(self, symmetries: Sequence[Symmetry]) -> IntArray:
        [given] = symmetries
        symmetry = None if given == self.group.elements[0] else given
        with Deadline() as deadline:
            size = self._count_fixed(deadline, symmetry)
            check_limit(
                size, limits.OBJECTS, "This holds all {} solutions", "Use solutions() or representatives()."
            )
            if size == 0:
                return self.no_words
            return distinct(np.concatenate(list(search.every(self._plan(deadline, symmetry), deadline))))

    def compile(self, symmetry: Symmetry) -> Motion:
        return self.rules.placements.compile(symmetry)

    def decode(self, word: list[int]) -> Arrangement:
        rules = self.rules
        return unchecked_arrangement(rules.board, rules.placements.decode(word).tiles, rules.matches)

    def encode(self, thing: object) -> list[int]:
        word = self.rules.placements.encode(thing)
        fault = obstacles.fault(self.rules, word)
        if fault is not None:
            raise ValueError(f"This is no solution: {fault}.")
        return word
