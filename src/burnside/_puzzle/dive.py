"""Plain backtracking, which solves an easy puzzle in less time than it takes to plan a sweep."""

import random

from burnside._puzzle.deadline import Deadline
from burnside._puzzle.rules import Rules

_SPARE_TRIES = 10_000  # beyond trying every state once in every cell


def dive(rules: Rules, order: list[int], rng: random.Random, deadline: Deadline) -> list[int] | None:
    """The state of each cell in a solution, if a short search finds one. None proves nothing."""
    sides_of = rules.board.sides
    shown = {sides: labels.tolist() for sides, labels in rules.shown.items()}
    mates = rules.mates.tolist()
    stock = rules.stock.tolist()
    laid: dict[int, int] = {}  # the state of each cell that is filled

    def candidates(cell: int) -> list[int]:
        """The states that match the cell's filled neighbors, shuffled."""
        states = rules.allowed[cell].nonzero()[0].tolist()
        ours = shown[sides_of[cell]]
        for link in rules.links(cell):
            if link.other in laid:
                theirs = shown[sides_of[link.other]][laid[link.other]]
                wanted = mates[link.twisted][theirs[link.other_side]]
                states = [state for state in states if ours[state][link.side] == wanted]
        rng.shuffle(states)
        return states

    def restock(cell: int, state: int, change: int) -> bool:
        """Take the tile from its stock (-1) or put it back (+1). False if there is none to take."""
        if rules.takes_from_stock(cell):
            sort = rules.placements.sorts[cell, state]
            if stock[sort] + change < 0:
                return False
            stock[sort] += change
        return True

    tries_left = _SPARE_TRIES + rules.allowed.size
    untried = [candidates(order[0])]  # for each filled cell and the next one, the states still to try
    while untried and tries_left > 0:
        deadline.report()
        cell = order[len(untried) - 1]
        if cell in laid:
            restock(cell, laid.pop(cell), +1)
        if not untried[-1]:
            untried.pop()
            continue
        state = untried[-1].pop()
        if restock(cell, state, -1):
            laid[cell] = state
            if len(laid) == len(order):
                return [laid[cell] for cell in range(len(order))]
            untried.append(candidates(order[len(laid)]))
            tries_left -= rules.allowed.shape[1]
    return None
