"""Polynomials in a few colors, each held as one long integer. This is known as Kronecker substitution.

Each coefficient has a run of bits, at a place that its powers decide, so multiplying by a power of a color
is a shift. The first color takes the places that the others leave, so its power is not written down.
"""

from collections.abc import Iterator, Sequence

from burnside._groups.permutations import CycleType

_MOST_BITS = 400_000  # past it, a method that holds only the terms that occur is the faster


class Packing:
    """For polynomials of degree `places` in some `colors`, with no coefficient above `largest`."""

    def __init__(self, colors: int, places: int, largest: int) -> None:
        self._colors, self._places, self._bits = colors, places, largest.bit_length()

    @property
    def fits(self) -> bool:
        return self._colors > 0 and self._bits * (self._places + 1) ** (self._colors - 1) <= _MOST_BITS

    def times(self, packed: int, length: int, count: int) -> int:
        """A polynomial times (r^l + g^l + ...)^count, which colors so many cycles of length l."""
        shifts = [self._bits * length * (self._places + 1) ** color for color in range(self._colors - 1)]
        for _ in range(count):
            packed = sum((packed << shift for shift in shifts), packed)
        return packed

    def _start(self, content: Sequence[int]) -> int:
        """The first bit of the coefficient with these powers."""
        return self._bits * sum(
            power * (self._places + 1) ** color for color, power in enumerate(content[1:])
        )

    def coefficient(self, packed: int, content: Sequence[int]) -> int:
        return (packed >> self._start(content)) & ((1 << self._bits) - 1)

    def one_coefficient(self, shape: CycleType, content: Sequence[int]) -> int:
        """A coefficient of the product over these cycles. The terms that lie beyond it are dropped early."""
        kept = (1 << (self._start(content) + self._bits)) - 1
        packed = 1
        for length, count in shape:
            packed = self.times(packed, length, count) & kept
        return self.coefficient(packed, content)

    def contents(self, first: tuple[int, ...] = ()) -> Iterator[tuple[int, ...]]:
        """The powers of every term, or of those that start with `first`."""
        left = self._places - sum(first)
        if len(first) == self._colors - 1:
            yield *first, left
            return
        for power in range(left + 1):
            yield from self.contents((*first, power))
