"""Counts and samples the ways to fill blocks of sites so that each color or tile is used often enough.

A symmetry ties sites together into blocks, and each block must be filled as a whole, from one *resource*:
a color or a tile, or several that the symmetry interchanges.
"""

import math
import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import product

from burnside._counting.packed import Packing
from burnside._counting.transfer import Paths, Transition
from burnside._groups.permutations import CycleType, count_cycles
from burnside._support.display import tracked

Block = tuple[int, tuple[int, ...]]  # its length, and the ways to fill it from one resource of each family
Resource = tuple[int, int]  # its family, which says how it fills blocks, and how many more sites it needs


class Tally:
    """Fills each block from one resource. Each resource meets its need `exact`ly, or else is used at all.

    A state is the resources in sorted order. Equal ones are interchangeable, which keeps the states few.
    """

    def __init__(self, blocks: Sequence[Block], resources: Sequence[Resource], exact: bool) -> None:
        self._blocks, self._resources, self._exact = blocks, resources, exact
        self._copies = Counter(blocks)
        # With exact needs, the commonest blocks come last, and a multinomial coefficient fills them at once.
        self._last = self._copies.most_common(1)[0][0] if exact else None
        self._early = [number for number, block in enumerate(blocks) if block != self._last]
        self._early.sort(key=lambda number: -blocks[number][0])

    def _transitions(self, step: int, state: tuple[Resource, ...]) -> Iterator[Transition]:
        length, ways = self._blocks[self._early[step]]
        for place, resource in enumerate(state):
            family, need = resource
            is_repeat = place > 0 and state[place - 1] == resource
            if is_repeat or (self._exact and need < length) or not ways[family]:
                continue
            after = sorted([*state[:place], (family, max(need - length, 0)), *state[place + 1 :]])
            yield resource, ways[family] * state.count(resource), tuple(after)

    def _finish(self, state: tuple[Resource, ...]) -> int:
        if self._last is None:
            return int(not any(need for _, need in state))
        length, ways = self._last
        total, filled = 1, 0
        for family, need in state:
            blocks, spare = divmod(need, length)
            if spare:
                return 0
            filled += blocks
            total *= math.comb(filled, blocks) * ways[family] ** blocks
        return total

    def _paths(self) -> Paths:
        return Paths(tuple(sorted(self._resources)), len(self._early), self._transitions, self._finish)

    def count(self) -> int:
        if self._exact:
            return self._paths().count()
        if len(self._blocks) < len(self._resources):
            return 0
        # Inclusion and exclusion: allow only k of a family's n resources, with the sign of (-1)^(n - k).
        sizes = Counter(family for family, _ in self._resources)
        total = 0
        choices = [range(n + 1) for n in sizes.values()]
        for allowed in tracked(product(*choices), "terms", math.prod(map(len, choices))):
            term = 1
            for n, k in zip(sizes.values(), allowed, strict=True):
                term *= (-1) ** (n - k) * math.comb(n, k)
            for (_, ways), copies in self._copies.items():
                term *= sum(ways[family] * k for family, k in zip(sizes, allowed, strict=True)) ** copies
            total += term
        return total

    def sampler(self) -> Callable[[random.Random], list[int]]:
        """A function that picks a resource for each block, in proportion to the ways to fill it from that."""
        paths = self._paths()

        def draw(rng: random.Random) -> list[int]:
            left = list(self._resources)
            chosen = [-1] * len(self._blocks)
            for block, wanted in zip(self._early, paths.choices(rng), strict=True):
                number = rng.choice([n for n, resource in enumerate(left) if resource == wanted])
                chosen[block] = number
                (family, need), (length, _) = wanted, self._blocks[block]
                left[number] = family, max(need - length, 0)
            # The last blocks share out what is left, in any order.
            length = self._last[0] if self._last else 1
            rest = [number for number, (_, need) in enumerate(left) for _ in range(need // length)]
            rng.shuffle(rest)
            return [number if number >= 0 else rest.pop() for number in chosen]

        return draw


def plain_tally(shape: CycleType, colors: int, content: Sequence[int] | None) -> int:
    """The ways to give each cycle one color, with this content or else with every color used."""
    if content is None:
        return Tally([(1, (1,))] * count_cycles(shape), [(0, 1)] * colors, exact=False).count()
    used = sorted(filter(None, content), reverse=True)
    packing = Packing(len(used), sum(used), largest=len(used) ** count_cycles(shape))
    if len(shape) > 1 and packing.fits:  # with cycles of one length, `Tally` has a closed formula
        return packing.one_coefficient(shape, used)
    blocks = [(length, (1,)) for length, count in shape for _ in range(count)]
    return Tally(blocks, [(0, need) for need in content], exact=True).count()
