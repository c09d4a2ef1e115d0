"""A puzzle as a series of steps, each of which fills a cell.

A key (see `keys`) starts with every stock full and no link open. Laying a tile adds a constant to the key: it
takes the tile from its stock, clears the fields of the links that it closes, and writes into those of the
links that it opens.

A tile with no copy is a *single*. Its stock is one bit, which is looked at before the step. Any larger stock
has a *guard* bit above it, which is borrowed exactly when a step takes more than there is.

To find the solutions that a symmetry fixes, each step fills a whole cycle of cells: the tile in the first
cell decides all the others.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from burnside._counting.words import word_type
from burnside._groups.permutations import cycles
from burnside._puzzle.deadline import Deadline
from burnside._puzzle.keys import Field, Layout
from burnside._puzzle.rules import Link, Rules
from burnside._puzzle.steps import Options, Step
from burnside._support import limits
from burnside._support.arrays import BoolArray, FloatArray, IntArray
from burnside._support.checks import check_limit
from burnside.boards import Symmetry

# Numbers of ways, in 64 bits while they fit and then as Python's integers; or, in a ranked sweep, merits.
Values = NDArray[np.int64 | np.object_ | np.float64]

_LARGE_PLAN = 4_000_000  # options times the words of a key
_STEP_ENTRIES = 200  # take as much room as a step with no options


class Cases(NamedTuple):
    """Separate parts of a search. A case prescribes for each cell the class of the state that lies in it."""

    classes: IntArray  # (cells, states)
    patterns: IntArray  # (cases, cells)
    weights: IntArray  # (cases,): how many times each counts


@dataclass(frozen=True)
class Plan:
    """All that a sweep needs to know."""

    rules: Rules
    steps: list[Step]
    starts: IntArray  # (words, cases): the keys before the first step
    weights: Values  # (cases,): how many times each counts
    guards: IntArray  # (words, 1): the guard bits
    full: IntArray  # (words, 1): a key with every stock full, and nothing else
    stock_bits: IntArray  # (words, 1): the bits of all the stocks and their guards

    @property
    def order(self) -> list[int]:
        return [cell for step in self.steps for cell in step.options.cells]

    @property
    def is_large(self) -> bool:
        """Whether there is no room for a second plan like this one."""
        return sum(step.options.spent.size + _STEP_ENTRIES for step in self.steps) > _LARGE_PLAN

    def backward(self, deadline: Deadline) -> Self:
        """The plan that fills the cells in the opposite order."""
        steps = _steps([step.options.backward() for step in reversed(self.steps)], deadline)
        return replace(self, steps=steps, starts=self.full, weights=np.ones(1, dtype=np.int64))

    def fused(self, deadline: Deadline) -> Self:
        """The plan with fewer, larger steps, which spares a long search the layers between them."""
        if self.guards.any() or self.rules.supply == "unlimited":  # those layers are where keys merge
            return self
        options = [step.options for step in self.steps[:1]]
        for step in self.steps[1:]:
            deadline.report()
            both = options[-1].then(step.options)
            if both is None:
                options.append(step.options)
            else:
                options[-1] = both
        return replace(self, steps=_steps(options, deadline))

    def completed_by(self, keys: IntArray) -> IntArray:
        """The keys of ours that keys of the backward plan complete: they have left just what those used."""
        stocks = keys & self.stock_bits
        used = self.full - stocks
        return keys - stocks + self.guards + used

    @cached_property
    def merits(self) -> list[FloatArray]:
        """For each step, how good each option is to take: the fewer places a tile has, the better."""
        sort_of = self.rules.placements.sorts
        sorts = [sort_of[step.options.cells[0], step.options.states[:, 0]] for step in self.steps]
        places = np.bincount(np.concatenate(sorts))
        merit = -np.log(np.maximum(places, 1))
        return [merit[some] for some in sorts]

    def words(self, chosen: list[IntArray]) -> IntArray:
        """The solutions, (solutions, cells), that take these options at each step."""
        cells, states = self.rules.allowed.shape
        words = np.empty((len(chosen[0]), cells), dtype=word_type(states))
        for step, options in zip(self.steps, chosen, strict=True):
            words[:, step.options.cells] = step.options.states[options]
        return words


def make_plan(
    rules: Rules,
    order: list[int],
    deadline: Deadline,
    *,
    symmetry: Symmetry | None = None,
    cases: Cases | None = None,
) -> Plan:
    """The steps to the solutions that `symmetry` fixes and that fall under `cases`."""
    planner = _Planner(rules, order, deadline, symmetry, cases)
    options = []
    for number in range(len(planner.units)):
        deadline.report()
        options.append(planner.options(number))

    starts = planner.full
    weights: Values = np.ones(1, dtype=np.int64)
    if cases is not None:
        options, routes = _routed(options, cases, planner.route)
        starts, weights = starts.repeat(len(routes), axis=1), cases.weights.astype(np.int64)
        planner.route.add(starts, routes)
    if not all(options):  # nothing fits some cell
        starts, weights = starts[:, :0], weights[:0]

    steps = _steps(options, deadline)
    return Plan(rules, steps, starts, weights, planner.guards, planner.full, planner.stock_bits)


def _steps(options: list[Options], deadline: Deadline) -> list[Step]:
    """A step for each set of options. The list is emptied on the way, so that none is held twice."""
    steps = []
    while options:
        deadline.report()
        steps.append(Step(options.pop()))
    return steps[::-1]


class _Planner:
    """Lays out the key, and works out the options of each step.

    Attributes
    ----------
    units : list of list of int
        The cells that each step fills.
    route : Field
        Which cases a partial solution may still belong to.
    guards, full, stock_bits : IntArray
        As in `Plan`. After the stocks of tiles may come one more: what is left of `Rules.ration`.
    """

    def __init__(
        self,
        rules: Rules,
        order: list[int],
        deadline: Deadline,
        symmetry: Symmetry | None,
        cases: Cases | None,
    ) -> None:
        self._rules = rules
        self._turn: IntArray | None = (
            None  # (cells, states): the state in which a tile arrives in the next cell
        )
        self._times: dict[int, int] | None = (
            None  # how many edges the first of each cycle of edges stands for
        )
        self.units = [[cell] for cell in order]
        if symmetry is not None:
            rank = np.argsort(order)
            self.units = sorted(map(list, symmetry.cycles()), key=lambda cells: rank[cells].min())
            self._turn = rules.placements.compile(symmetry)[1]
            self._times = {edges[0]: len(edges) for edges in cycles(symmetry.permutation("edges"))}

        amounts = rules.stock.tolist() if rules.supply != "unlimited" else []
        guarded = [amount > 1 for amount in amounts]
        self._ration = rules.ration if cases is None else None  # cases already place the border's color
        if self._ration:
            amounts.append(self._ration)
            guarded.append(True)

        layout = Layout()
        sizes = [1 << (amount.bit_length() + guard) for amount, guard in zip(amounts, guarded, strict=True)]
        stocks = [layout.new_field(size) for size in sizes]
        self.route = layout.new_field(1 if cases is None else max(len(cases.patterns), 1))
        self._assign_links(layout, deadline)
        check_limit(
            layout.words * (sum(rules.placements.radix) + len(stocks)),
            limits.PLAN_ENTRIES,
            "Planning the search for this puzzle takes {} numbers",
            "Use a smaller board, or fewer different tiles.",
        )
        self._one = np.zeros((layout.words, len(stocks)), dtype=np.int64)  # one item of each stock, as a key
        for stock, field in enumerate(stocks):
            self._one[field.word, stock] = 1 << field.shift
        self._single_bits = self._packed([int(size == 2) for size in sizes])
        self.guards = self._packed([size // 2 * guard for size, guard in zip(sizes, guarded, strict=True)])
        self.full = self.guards + self._packed(amounts)
        self.stock_bits = self._packed([size - 1 for size in sizes])

    def _packed(self, amounts: list[int]) -> IntArray:
        """The key, (words, 1), with these amounts in the stocks."""
        return self._one @ np.array(amounts, dtype=np.int64)[:, None]

    def _stands_for(self, link: Link) -> int:
        """How many links this one answers for. Under a symmetry, if one of a cycle matches then all do."""
        if self._times is None or link.edge is None:
            return 1
        return self._times.get(link.edge, 0)

    def _assign_links(self, layout: Layout, deadline: Deadline) -> None:
        """Give each link a field from the step that opens it to the step that closes it."""
        step_of = {cell: number for number, cells in enumerate(self.units) for cell in cells}
        self._opens: list[list[tuple[Link, Field]]] = [[] for _ in self.units]
        self._closes: list[list[tuple[Link, Field]]] = [[] for _ in self.units]
        self._within: list[list[Link]] = [[] for _ in self.units]  # both ends are filled by this step
        free: list[Field] = []
        for number, cells in enumerate(self.units):
            deadline.report()
            free += [field for _, field in self._closes[number]]
            links = [link for cell in cells for link in self._rules.links(cell) if self._stands_for(link)]
            for link in links:
                later = step_of[link.other]
                if later > number:
                    field = free.pop() if free else layout.new_field(len(self._rules.labels))
                    self._opens[number].append((link, field))
                    self._closes[later].append((link, field))
                elif later == number and (link.cell, link.side) <= (link.other, link.other_side):
                    self._within[number].append(link)

    def _carried(self, cells: list[int]) -> IntArray:
        """The states, (options, cells), that the symmetry carries round these cells and back unchanged."""
        allowed = self._rules.allowed
        first = allowed[cells[0]].nonzero()[0]
        if self._turn is None:
            return first[:, None]
        lap = [first]
        for cell in cells:
            lap.append(self._turn[cell, lap[-1]])
        return np.column_stack(lap[:-1])[lap[-1] == first]

    def options(self, number: int) -> Options:
        """The ways to take one step."""
        rules, cells = self._rules, self.units[number]
        states = self._carried(cells)
        shown = {cell: rules.shown_in(cell)[some] for cell, some in zip(cells, states.T, strict=True)}

        def asked(link: Link) -> IntArray:
            """The label that each option asks of the link's other end."""
            return rules.mates[int(link.twisted), shown[link.cell][:, link.side]]

        possible = np.ones(len(states), dtype=bool)
        for link in self._within[number]:
            possible &= asked(link) == shown[link.other][:, link.other_side]

        spent = np.zeros((len(self._one), len(states)), dtype=np.int64)
        if rules.takes_from_stock(cells[0]):
            sorts = rules.placements.sorts[cells[0]][states]  # (options, cells)
            spent += self._one[:, sorts].sum(axis=2)
            if len(cells) > 1:  # taking too many at once would borrow from beyond a stock's own bits
                possible &= _in_stock(sorts, rules.stock)
        singles = spent & self._single_bits
        if self._ration:
            used = np.zeros(len(states), dtype=np.int64)
            for link in [*self._within[number], *(link for link, _ in self._opens[number])]:
                if link.edge is not None:
                    used += self._stands_for(link) * rules.is_rationed[asked(link)]
            possible &= used <= self._ration
            spent += self._one[:, -1:] * used

        needs = {field: shown[link.other][:, link.other_side] for link, field in self._closes[number]}
        leaves = {field: asked(link) for link, field in self._opens[number]}
        return Options(cells, states, spent, singles, needs, leaves).select(possible.nonzero()[0])


def _in_stock(sorts: IntArray, stock: IntArray) -> BoolArray:
    """For each row of sorts, whether the stocks hold that many of each."""
    return np.array([(np.bincount(row)[row] <= stock[row]).all() for row in sorts], dtype=bool)


def _routed(options: list[Options], cases: Cases, field: Field) -> tuple[list[Options], IntArray]:
    """The options narrowed to what the cases prescribe, and the route on which each case starts.

    Cases that agree on all the cells still to come share a route, and so share their work. Routes are
    therefore numbered from the last step to the first.
    """
    routed = []
    routes = np.zeros(len(cases.patterns), dtype=np.intp)
    for some in reversed(options):
        cell = some.cells[0]
        class_of = cases.classes[cell]
        # A route before this step is a pair: the route after it, and the class that it wants here.
        pairs, routes = np.unique(routes * len(class_of) + cases.patterns[:, cell], return_inverse=True)
        onward, wanted = np.divmod(pairs, len(class_of))
        route, option = np.nonzero(wanted[:, None] == class_of[some.states[:, 0]])
        some = some.select(option)
        routed.append(
            replace(some, needs={field: route} | some.needs, leaves={field: onward[route]} | some.leaves)
        )
    return routed[::-1], routes
