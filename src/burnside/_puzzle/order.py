"""The order in which to fill the cells, which decides how many partial solutions there are on the way."""

import heapq
import math
from collections import Counter
from operator import itemgetter

import numpy as np

from burnside._puzzle.deadline import Deadline
from burnside._puzzle.rules import Link, Rules
from burnside._support import limits
from burnside._support.arrays import FloatArray, IntArray

_DIGITS = 6  # coordinates that agree to this many are level
_ESTIMATED_CELLS = range(13, 401)  # on fewer cells any order will do, and on more estimates are slow
_FEW_KEYS = 3_000_000


def scan(rules: Rules, deadline: Deadline) -> list[int]:
    """The cells row by row, along whichever axis leaves the fewest links open on the way."""
    centers = rules.map.centers.round(_DIGITS).T  # (axes, cells)
    scans = [np.lexsort(np.roll(centers, -axis, axis=0)) for axis in range(len(centers))]
    orders = [_most_neighbors_first(rules, cells, deadline) for cells in scans]
    _, order = min(orders, key=itemgetter(0))
    return order


def _outward(rules: Rules, start: int, deadline: Deadline) -> list[int]:
    """The cells in a growing disk round `start`, which closes more links early on than rows do."""
    centers = rules.map.centers
    distances = np.linalg.norm(centers - centers[start], axis=1).round(_DIGITS)
    _, order = _most_neighbors_first(rules, distances.argsort(kind="stable"), deadline)
    return order


def _most_neighbors_first(rules: Rules, preferred: IntArray, deadline: Deadline) -> tuple[int, list[int]]:
    """The cost and order of always filling the cell with most filled neighbors. `preferred` breaks ties."""
    cells = preferred.tolist()
    rank = preferred.argsort().tolist()
    touching = dict.fromkeys(cells, 0)  # for each empty cell, its filled neighbors
    waiting = [(0, 0)]  # a heap of (-touching, rank)
    order = []
    open_links = cost = 0
    while waiting:
        deadline.report()
        cell = cells[heapq.heappop(waiting)[1]]
        if cell not in touching:
            continue
        order.append(cell)
        neighbors = rules.neighbors[cell]
        open_links += len(neighbors) - 2 * touching.pop(cell)
        cost += open_links**2
        for other in neighbors:
            if other in touching:
                touching[other] += 1
                heapq.heappush(waiting, (-touching[other], rank[other]))
    return cost, order


def cheapest(rules: Rules, deadline: Deadline) -> list[int]:
    """Of the order of `scan`, and those outward from its start or from a hint, the one with fewest keys."""
    rows = scan(rules, deadline)
    if rules.supply == "unlimited" or len(rows) not in _ESTIMATED_CELLS:
        return rows
    starts = dict.fromkeys([rows[0], *list(rules.hints)[:1]])
    orders = [rows, *(_outward(rules, start, deadline) for start in starts)]
    estimate = _Estimate(rules)
    best = min(orders, key=estimate.log_keys)
    # If no order can be searched to its end, the total says nothing of how soon a solution turns up.
    return best if estimate.log_keys(best) < math.log(limits.PUZZLE_TRIES) else rows


def log_keys(rules: Rules, order: list[int]) -> float:
    """The logarithm of the keys that a whole search is expected to meet. Infinite if there is no estimate."""
    if rules.supply == "unlimited" or len(order) >= _ESTIMATED_CELLS.stop:
        return math.inf
    return _Estimate(rules).log_keys(order)


def is_short(rules: Rules, order: list[int]) -> bool:
    """Whether the whole search in this order is expected to take only a moment."""
    return log_keys(rules, order) < math.log(_FEW_KEYS)


class _Estimate:
    """How many keys a search is expected to meet, if links match independently of each other."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        cells = range(len(rules.board.sides))
        frequencies = [self._frequencies(cell) for cell in cells]

        def log_chance(link: Link) -> float:
            ours = frequencies[link.cell][link.side]
            theirs = frequencies[link.other][link.other_side, rules.mates[int(link.twisted)]]
            return math.log(max(ours @ theirs, np.finfo(float).tiny))

        self._links = [[(link.other, log_chance(link)) for link in rules.links(cell)] for cell in cells]

        # Cells draw on one pool of tiles if they have as many sides, and as many of those show the border.
        board = rules.map
        bordered = np.bincount(board.cell[board.glue < 0], minlength=len(cells)) * (rules.border is not None)
        self._pools = [
            (board.sizes[cell], bordered[cell], cell if cell in rules.hints else None) for cell in cells
        ]
        tiles_per_cell = len(rules.tiles) / len(cells)
        self._pool_size = {pool: count * tiles_per_cell for pool, count in Counter(self._pools).items()}

    def _frequencies(self, cell: int) -> FloatArray:
        """(sides, labels): the share of a cell's allowed states that show each label on each side."""
        shown = self._rules.shown_in(cell)[self._rules.allowed[cell].nonzero()[0]]
        counts = [np.bincount(labels, minlength=len(self._rules.labels)) for labels in shown.T]
        return np.array(counts) / max(len(shown), 1)

    def log_keys(self, order: list[int]) -> float:
        """The logarithm of the keys in all the layers. The numbers below are logarithms too."""
        states = np.log(np.maximum(self._rules.allowed.sum(axis=1), 1))  # (cells,)
        most_sets = np.log1p(self._rules.stock).sum()
        solutions = 0.0  # partial ones
        sets = 0.0  # of tiles that they can have used
        frontiers = 0.0  # ways to label their open links
        used: Counter[object] = Counter()
        filled = set()
        layers = []
        for cell in order:
            pool = self._pools[cell]
            unused = self._pool_size[pool] - used[pool]
            used[pool] += 1
            closed = sum(chance for other, chance in self._links[cell] if other in filled)
            opened = sum(chance for other, chance in self._links[cell] if other not in filled)
            filled.add(cell)

            solutions += states[cell] + math.log(unused / self._pool_size[pool]) + closed
            sets += math.log(unused / used[pool])
            frontiers += closed - opened
            layers.append(min(solutions, min(sets, most_sets) + frontiers))  # equal keys are merged
        return float(np.logaddexp.reduce(layers))
