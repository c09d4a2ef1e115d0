"""Counts and samples the colorings of a graph in which neighbors differ."""

import random
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from burnside._counting.transfer import Paths, Transition
from burnside._support.arrays import IntArray


def narrow_order(neighbors: Sequence[set[int]]) -> list[int]:
    """An order of the vertices that keeps neighbors close together.

    It is the reverse of a breadth-first search that takes low degrees first: E. Cuthill and J. McKee,
    "Reducing the bandwidth of sparse symmetric matrices" (1969).
    """
    degree = [len(others) + (vertex in others) for vertex, others in enumerate(neighbors)]  # a loop is two
    order: list[int] = []
    seen: set[int] = set()
    for start in np.argsort(np.array(degree, dtype=np.int32)).tolist():
        if start in seen:
            continue
        seen.add(start)
        queue = [start]
        for vertex in queue:  # which grows as we go
            new = sorted(neighbors[vertex] - seen, key=lambda other: (degree[other], other))
            seen.update(new)
            queue += new
        order += queue
    return order[::-1]


class ProperColorings:
    """The chromatic polynomial of a graph, at a number or a symbol, by the transfer-matrix method.

    The *frontier* is the colored vertices that still have an uncolored neighbor. A state says only which of
    them share a color: it labels their colors 0, 1, ... as they first occur.
    """

    def __init__(self, vertices: int, edges: IntArray, colors: Any) -> None:
        self._colors = colors
        self._neighbors: list[set[int]] = [set() for _ in range(vertices)]
        for one, other in edges.tolist():
            self._neighbors[one].add(other)
            self._neighbors[other].add(one)
        self._order = narrow_order(self._neighbors)
        step_of = np.argsort(self._order).tolist()
        self._needed_until = [max((step_of[v] for v in others), default=0) for others in self._neighbors]
        self._frontiers: list[list[int]] = [[]]  # before each step, as far as the search has come
        self._paths = Paths((), vertices, self._transitions, lambda state: 1)

    def _transitions(self, step: int, state: tuple[int, ...]) -> Iterator[Transition]:
        """A choice is a vertex of the frontier whose color is taken again, or None for a new color."""
        vertex, frontier = self._order[step], self._frontiers[step]
        if len(self._frontiers) == step + 1:
            self._frontiers.append([v for v in [*frontier, vertex] if self._needed_until[v] > step])
        if vertex in self._neighbors[vertex]:
            return
        labels = dict(zip(frontier, state, strict=True))

        def state_after(label: int) -> tuple[int, ...]:
            labels[vertex] = label
            renamed: dict[int, int] = {}
            return tuple(renamed.setdefault(labels[v], len(renamed)) for v in self._frontiers[step + 1])

        taken = {labels[other] for other in self._neighbors[vertex] if other in labels}
        in_use = max(state, default=-1) + 1
        for label in range(in_use):
            if label not in taken:
                yield frontier[state.index(label)], 1, state_after(label)
        if self._colors != in_use:
            yield None, self._colors - in_use, state_after(in_use)

    def count(self) -> Any:
        return self._paths.count()

    def draw(self, rng: random.Random) -> list[int]:
        """A color for each vertex, uniformly."""
        colors = [0] * len(self._order)
        for step, like in enumerate(self._paths.choices(rng)):
            if like is None:
                in_use = {colors[other] for other in self._frontiers[step]}
                color = rng.randrange(self._colors)
                while color in in_use:
                    color = rng.randrange(self._colors)
            else:
                color = colors[like]
            colors[self._order[step]] = color
        return colors
