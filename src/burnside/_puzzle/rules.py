"""A puzzle in numbers.

A *state* is one way for a tile to lie, and a *sort* is the set of states of one tile. A *label* is what a
side shows. A *link* joins two sides whose labels must be mates.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import permutations
from typing import Literal, NamedTuple, Self

import numpy as np

from burnside._problems.placements import Placements
from burnside._support.arrays import BoolArray, IntArray
from burnside.boards import Board
from burnside.boards._board import map_of
from burnside.boards._map import CombinatorialMap
from burnside.tiles import CornerTile, Tile
from burnside.tiles._tile import Color

Label = tuple[Color, ...]
Supply = Literal["exact", "spare", "unlimited"]


class Link(NamedTuple):
    """Two sides that must match, seen from the first.

    Where two cells share only a corner, `edge` is None, and corner c of a cell with n sides is "side" n + c.
    """

    cell: int
    side: int
    other: int
    other_side: int
    twisted: bool  # the two sides run the same way, as across the seam of a Möbius band
    edge: int | None


@dataclass(frozen=True, eq=False)
class Rules:
    """Which tiles there are, where each may lie, and what may touch what."""

    board: Board
    tiles: list[Tile]  # as listed
    placements: Placements
    turn: bool
    flip: bool
    supply: Supply
    border: Color | None  # None also if the board has no rim
    matches: Mapping[Color, Color]  # read both ways
    hints: Mapping[int, int]  # the state of each cell that is fixed

    @cached_property
    def map(self) -> CombinatorialMap:
        return map_of(self.board)

    # Tiles

    def with_tiles(self, tiles: list[Tile]) -> Self:
        """The same rules for other tiles, without the hints."""
        placements = Placements(self.board, tiles, False, turn=self.turn, flip=self.flip)
        return replace(self, tiles=tiles, placements=placements, hints={})

    @cached_property
    def content(self) -> IntArray:
        """How many tiles of each sort are listed."""
        sorts = [self.placements.sort_of[tile] for tile in self.tiles]
        return np.bincount(sorts, minlength=len(self.placements.tiles))

    @cached_property
    def stock(self) -> IntArray:
        """How many tiles of each sort are left for the cells without a hint."""
        if self.supply == "unlimited":
            return np.full(len(self.content), len(self.board.sides), dtype=np.intp)
        stock = self.content.copy()
        for cell, state in self.hints.items():
            stock[self.placements.sorts[cell, state]] -= 1
        return stock

    def takes_from_stock(self, cell: int) -> bool:
        return self.supply != "unlimited" and cell not in self.hints

    # Labels

    def mate_of(self, label: Label) -> Label:
        """What must lie against a side that shows `label`. Neighbors read their edge in opposite ways."""
        return tuple(self.matches.get(name, name) for name in reversed(label))

    @cached_property
    def _state_labels(self) -> dict[int, list[list[Label]]]:
        """For each number of sides, the labels of each state: those of its sides, then of any corners."""
        return {
            sides: [_labels_of(tile) for tile in states] for sides, states in self.placements.states.items()
        }

    @cached_property
    def labels(self) -> dict[Label, int]:
        """A number for each label that a tile shows, and for each that it could ask for."""
        shown = [label for states in self._state_labels.values() for state in states for label in state]
        if self.border_label is not None:
            shown.append(self.border_label)
        numbers: dict[Label, int] = {}
        for label in dict.fromkeys(shown):
            mate = self.mate_of(label)
            for one in label, label[::-1], mate, mate[::-1]:
                numbers.setdefault(one, len(numbers))
        return numbers

    @cached_property
    def mates(self) -> IntArray:
        """(2, labels): each label's mate across an ordinary link, and across a twisted one."""
        mates = [self.mate_of(label) for label in self.labels]
        ordinary = [self.labels[mate] for mate in mates]
        twisted = [self.labels[mate[::-1]] for mate in mates]
        return np.array([ordinary, twisted], dtype=np.intp)

    @cached_property
    def shown(self) -> dict[int, IntArray]:
        """For each number of sides, the label on each side in each state: (states, sides and any corners)."""
        return {
            sides: np.array([[self.labels[label] for label in state] for state in states], dtype=np.intp)
            for sides, states in self._state_labels.items()
        }

    def shown_in(self, cell: int) -> IntArray:
        return self.shown[self.board.sides[cell]]

    @cached_property
    def sides_showing(self) -> Counter[Label]:
        """How many sides of the listed tiles show each label."""
        counts: Counter[Label] = Counter()
        for tile, copies in Counter(self.tiles).items():
            for side in range(tile.sides):
                counts[tile.shows(side)] += copies
        return counts

    # The rim

    @cached_property
    def rim(self) -> int:
        """How many sides of the board touch no other."""
        return int(np.count_nonzero(self.map.glue < 0))

    @cached_property
    def border_label(self) -> Label | None:
        """What each side on the rim must show."""
        return None if self.border is None else (self.border,) * len(self.tiles[0].shows(0))

    @cached_property
    def is_rationed(self) -> BoolArray:
        """For each label, whether it is the border's or the mate of that."""
        if self.border_label is None:
            return np.zeros(len(self.labels), dtype=bool)
        rationed = self.border_label, self.mate_of(self.border_label)
        return np.array([label in rationed for label in self.labels])

    @cached_property
    def ration(self) -> int | None:
        """How many inner edges show the border's label, if that is known: half of what the rim leaves."""
        if self.border_label is None or self.supply != "exact":
            return None
        rationed = {self.border_label, self.mate_of(self.border_label)}
        return max(sum(self.sides_showing[label] for label in rationed) - self.rim, 0) // 2

    # Cells

    @cached_property
    def _side_links(self) -> list[list[int]]:
        """For each side of the board: the other cell or -1, its side, twisted or not, and the edge."""
        board = self.map
        other = np.where(board.glue < 0, -1, board.cell[board.glue])
        return np.column_stack([other, board.local[board.glue], board.twisted, board.edge]).tolist()

    @cached_property
    def _corner_links(self) -> dict[int, list[Link]]:
        """Links between all the corners at each vertex that the rim passes more than once.

        At any other vertex the cells are joined side to side, so their corners agree if their sides do.
        """
        links: dict[int, list[Link]] = defaultdict(list)
        if not isinstance(self.tiles[0], CornerTile):
            return links
        board = self.map
        rim = np.flatnonzero(board.glue < 0)
        rim_ends = np.bincount(np.concatenate([board.vertex[rim], board.vertex[board.next[rim]]]))
        for vertex in np.flatnonzero(rim_ends > 2):
            starting = np.flatnonzero(board.vertex == vertex)
            cells = board.cell[starting]
            corners = list(
                zip(cells.tolist(), (board.sizes[cells] + board.local[starting]).tolist(), strict=True)
            )
            for one, other in permutations(corners, 2):
                links[one[0]].append(Link(*one, *other, twisted=False, edge=None))
        return links

    @cached_property
    def neighbors(self) -> list[list[int]]:
        """For each cell, the other cells that it touches, once for each common edge."""
        neighbors: list[list[int]] = [[] for _ in self.board.sides]
        for cell, other in zip(*self.map.touching("faces").T.tolist(), strict=True):
            if cell != other:
                neighbors[cell].append(other)
        return neighbors

    def links(self, cell: int) -> list[Link]:
        """The links from a cell to its neighbors. On a narrow torus, it may be its own neighbor."""
        first = int(self.map.first[cell])
        sides = self._side_links[first : first + self.board.sides[cell]]
        links = [
            Link(cell, side, other, other_side, bool(twisted), edge)
            for side, (other, other_side, twisted, edge) in enumerate(sides)
            if other >= 0
        ]
        return links + self._corner_links.get(cell, [])

    @cached_property
    def allowed(self) -> BoolArray:
        """(cells, states): whether a state can lie in a cell, as far as the rim and the hints decide that."""
        sorts = self.placements.sorts
        allowed = (sorts >= 0) & (self.stock[sorts] > 0)
        if self.border_label is not None:
            self._keep_border(allowed, self.labels[self.border_label])
        board = self.map
        glued_to_itself = board.cell[(board.glue >= 0) & (board.cell[board.glue] == board.cell)]
        for cell in {*glued_to_itself.tolist()}:
            shown = self.shown_in(cell)
            for link in self.links(cell):
                if link.other == cell:
                    asked = self.mates[int(link.twisted), shown[:, link.side]]
                    allowed[cell, : len(shown)] &= shown[:, link.other_side] == asked
        for cell, state in self.hints.items():
            allowed[cell] = False
            allowed[cell, state] = True
        for cell, state in self.hints.items():
            for link in self.links(cell):
                asked = self.mates[int(link.twisted), self.shown_in(cell)[state, link.side]]
                shown = self.shown_in(link.other)
                allowed[link.other, : len(shown)] &= shown[:, link.other_side] == asked
        return allowed

    def _keep_border(self, allowed: BoolArray, border: int) -> None:
        """Allow only the border's label on the rim and, if the rim takes all there is, nowhere else."""
        board = self.map
        for sides, shown in self.shown.items():
            cells = np.flatnonzero(board.sizes == sides)
            for side in range(sides):
                on_rim = board.glue[board.first[cells] + side] < 0
                is_border = shown[:, side] == border
                allowed[cells[on_rim], : len(shown)] &= is_border
                if self.ration == 0:
                    allowed[cells[~on_rim], : len(shown)] &= ~is_border


def _labels_of(tile: Tile) -> list[Label]:
    labels = [tile.shows(side) for side in range(tile.sides)]
    if isinstance(tile, CornerTile):
        labels += [label[:1] for label in labels]
    return labels
