"""The transfer-matrix method: go through some steps in turn, and remember as little of the past as you can.

What is remembered is a *state*. Counting the paths through the states, from the last step back to the
first, gives the number of ways from each state to the end, and so also a way to draw a path at random.
"""

import random
from collections import deque
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any

from burnside._support import limits
from burnside._support.checks import check_limit, weighted_choice
from burnside._support.display import tracked

State = tuple[Any, ...]
Transition = tuple[Any, Any, State]  # a choice, the number of ways to make it, and the state that follows
_HINT = "Use a smaller board or fewer colors."


class Paths:
    """The weighted paths of a given number of steps from one state.

    `transitions(step, state)` gives what can happen next, and `finish(state)` the ways to end there.
    """

    def __init__(
        self,
        start: State,
        steps: int,
        transitions: Callable[[int, Any], Iterator[Transition]],
        finish: Callable[[Any], Any],
    ) -> None:
        self._start = start
        self._layers: list[dict[State, list[Transition]]] = []  # for each step
        work = 0
        states = {start}
        for step in range(steps):
            layer = {}
            for state in states:
                layer[state] = list(transitions(step, state))
                work += (len(layer[state]) + 1) * (1 + len(state) // 8)
                check_limit(work, limits.TRANSFER_STEPS, "This constraint takes over {} steps", _HINT)
            self._layers.append(layer)
            states = {after for options in layer.values() for _, _, after in options}

        self._ends = {state: finish(state) for state in tracked(states, "states")}

    def _backward(self) -> Iterator[dict[State, Any]]:
        """The ways from each state to the end: after the last step, and then before each step in turn."""
        onward = self._ends
        yield onward
        for layer in tracked(reversed(self._layers), "steps", len(self._layers)):
            onward = {
                state: sum(ways * onward[after] for _, ways, after in options)
                for state, options in layer.items()
            }
            yield onward

    def count(self) -> Any:
        [at_start] = deque(self._backward(), maxlen=1)  # the numbers may be long, so only the latest are kept
        return at_start[self._start]

    @cached_property
    def _onward(self) -> list[dict[State, Any]]:
        """For each step, the ways from each state after it."""
        _, *after_each_step = reversed(list(self._backward()))
        return after_each_step

    def choices(self, rng: random.Random) -> Iterator[Any]:
        """The choices along a random path."""
        state = self._start
        for layer, onward in zip(self._layers, self._onward, strict=True):
            options = layer[state]
            weights = [ways * onward[after] for _, ways, after in options]
            choice, _, state = options[weighted_choice(weights, rng)]
            yield choice
