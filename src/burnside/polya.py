"""Pólya's theory: the cycle index, the pattern inventory, and groups for graphs, matrices and functions.

The first three functions take a board, with `on` and `mirror` as for `Colorings`, or a sympy group.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import numpy as np

from burnside._counting.packed import Packing
from burnside._counting.tally import plain_tally
from burnside._groups.constructions import Construction, Product, Subsets
from burnside._groups.generated import generators_of
from burnside._groups.permutations import CycleType
from burnside._groups.sympy_groups import (
    constructed,
    construction_of,
    is_sympy_group,
    to_sympy,
)
from burnside._places import count_places, warn_of_doubtful_places, warn_of_dropped_values
from burnside._support import limits
from burnside._support.checks import check_int, check_limit, check_list, exact_div
from burnside._support.display import tracked
from burnside.boards import Board
from burnside.boards._board import group_of

__all__ = ["coefficient", "cycle_index", "hypercube", "inventory", "on_pairs", "on_subsets", "product"]


class _LeftOut(str):
    """A default that can be told from the same word typed by the reader."""


_FACES = _LeftOut("faces")


def _cycle_types(board_or_group: Any, on: str, mirror: bool) -> tuple[Counter[CycleType], int]:
    """How many symmetries have each cycle type, and the number of places."""
    given_on = None if on is _FACES else on
    places = count_places(board_or_group, given_on, mirror)
    warn_of_doubtful_places(board_or_group, given_on)
    if isinstance(board_or_group, Board):
        return group_of(board_or_group, mirror, by_cycles=True).cycle_types(on), places
    return construction_of(board_or_group).cycle_types(), places


def cycle_index(board_or_group: Any, *, on: str = _FACES, mirror: bool = False) -> Any:
    """The average over the group of a monomial with a factor ``xn`` for each cycle of length n.

    Examples
    --------
    >>> from burnside import boards
    >>> cycle_index(boards.ring(4))
    x1**4/4 + x2**2/4 + x4/2
    """
    from sympy import Add, Mul, Rational, Symbol

    types, _ = _cycle_types(board_or_group, on, mirror)
    order = types.total()
    terms = []
    for shape, size in tracked(types.items(), "terms"):
        factors = [Symbol(f"x{length}") ** count for length, count in shape]
        terms.append(Mul(Rational(size, order), *factors))
    return Add(*terms)


def inventory(board_or_group: Any, colors: Iterable[Any], *, on: str = _FACES, mirror: bool = False) -> Any:
    """The pattern inventory: the coefficient of ``r**2 * b**4`` counts the colorings with 2 of r and 4 of b.

    `colors` lists names, which become sympy symbols, or any weights: ``[1, x]`` counts one color only.

    Examples
    --------
    >>> from burnside import boards
    >>> inventory(boards.ring(4), ["r", "b"])
    b**4 + b**3*r + 2*b**2*r**2 + b*r**3 + r**4
    """
    import sympy

    weights = []
    for weight in check_list(colors, "colors", '["r", "b"]'):
        if not isinstance(weight, str | int | sympy.Expr):
            raise TypeError(f"colors must hold names, integers or sympy expressions, not {weight!r}.")
        weights.append(sympy.Symbol(weight) if isinstance(weight, str) else weight)
    advice = "Give the names or weights as a list. For one content, use polya.coefficient."
    warn_of_dropped_values(colors, "colors", advice)
    types, places = _cycle_types(board_or_group, on, mirror)

    contents = math.comb(places + max(len(weights), 1) - 1, places)
    if contents <= limits.INVENTORY_TERMS:
        coefficients = _by_content(types, places, len(weights))
    else:  # if many contents have one weight, as with 1, z, z², ..., like terms must add up early
        ring, polynomials = sympy.sring(weights)
        _check_like_terms(polynomials, places, contents)
        total = ring(_substituted(types, _times_power_sums(polynomials)))
        coefficients = {powers: ring.domain.to_sympy(number) for powers, number in total.items()}
        weights = list(ring.symbols)

    order, terms = sympy.Integer(types.total()), []
    are_symbols = all(isinstance(weight, int | sympy.Symbol) for weight in weights)
    for powers, number in tracked(coefficients.items(), "terms"):
        factors = [weight**power for weight, power in zip(weights, powers, strict=True) if power]
        term = sympy.Mul(number / order, *factors)
        terms.append(term if are_symbols and isinstance(number, int) else term.expand())
    return sympy.Add(*terms)


def _by_content(types: Counter[CycleType], places: int, colors: int) -> dict[tuple[int, ...], Any]:
    """For each content, the colorings that a symmetry fixes, added up over the group."""
    import sympy

    packing = Packing(colors, places, largest=types.total() * colors**places)
    if packing.fits:
        packed = _substituted(types, packing.times)
        return {content: packing.coefficient(packed, content) for content in packing.contents()}
    ring, _, *symbols = sympy.ring(sympy.symbols(f"x:{colors + 1}"), sympy.ZZ)  # it needs one, even if unused
    total = ring(_substituted(types, _times_power_sums(symbols)))
    return {powers[1:]: int(number) for powers, number in total.items()}


Times = Callable[[Any, int, int], Any]  # multiplies a polynomial by x_length ** count


def _times_power_sums(weights: Sequence[Any]) -> Times:
    return lambda polynomial, length, count: polynomial * sum(weight**length for weight in weights) ** count


def _substituted(types: Mapping[CycleType, int], times: Times) -> Any:
    """Pólya's theorem: the sum over the group, with the sum of the n-th powers of the weights for x_n.

    Terms that start with the same factor are added up before it is multiplied in, as in Horner's rule.
    """
    by_first: defaultdict[tuple[int, int], dict[CycleType, int]] = defaultdict(dict)
    for shape, size in types.items():
        if shape:
            by_first[shape[0]][shape[1:]] = size
    parts = tracked(by_first.items(), "factors")
    return types.get((), 0) + sum(times(_substituted(rests, times), *first) for first, rests in parts)


def _check_like_terms(weights: Sequence[Any], places: int, contents: int) -> None:
    monomials = {monomial for polynomial in weights for monomial in polynomial}
    # In each symbol, a term's degree lies between the least and the greatest that the places can reach.
    terms = math.prod(places * (max(degrees) - min(degrees)) + 1 for degrees in zip(*monomials, strict=True))
    hint = "Use polya.coefficient for the ones you need."
    check_limit(min(terms, contents), limits.INVENTORY_TERMS, "This inventory has up to {} terms", hint)
    steps = places * terms * len(monomials)
    check_limit(steps, limits.INVENTORY_STEPS, "This inventory takes {} steps", hint)


def coefficient(
    board_or_group: Any,
    content: Iterable[int] | Mapping[Any, int],
    *,
    on: str = _FACES,
    mirror: bool = False,
) -> int:
    """One coefficient of the inventory, found without expanding it: the colorings with this content.

    `content` says how often each color occurs, as a list or a dict.

    Examples
    --------
    >>> from burnside import boards
    >>> coefficient(boards.truncated_icosahedron(), [58, 2], on="vertices", mirror=True)
    23
    """
    content = content.values() if isinstance(content, Mapping) else content
    counts = [
        check_int(count, "Each number in content") for count in check_list(content, "content", "[3, 3]")
    ]
    types, places = _cycle_types(board_or_group, on, mirror)
    if sum(counts) != places:
        raise ValueError(f"content adds up to {sum(counts)}, but there are {places} places to color.")
    rows = tracked(types.items(), "cycle types")
    total = sum(size * plain_tally(shape, len(counts), counts) for shape, size in rows)
    return exact_div(total, types.total())


def _checked_group(group: Any, name: str) -> Construction:
    if not is_sympy_group(group):
        raise TypeError(f"{name} must be a sympy PermutationGroup, such as SymmetricGroup(4), not {group!r}.")
    return construction_of(group)


def _check_points(points: int) -> None:
    check_limit(
        points, limits.INDUCED_POINTS, "The induced group would move {} points", "Use a smaller group."
    )


def on_subsets(group: Any, size: int | None = None) -> Any:
    """What a sympy group does to the subsets of its points, as another sympy group.

    Subsets of one `size` are numbered in the order of `itertools.combinations`. Without a size, subset n
    holds the points whose bits are set in n, so that a two-coloring is a Boolean function's truth table.

    Examples
    --------
    >>> from sympy.combinatorics import SymmetricGroup
    >>> from burnside import Colorings
    >>> Colorings(on_subsets(SymmetricGroup(3)), 2).count()
    80
    """
    if size is not None:
        size = check_int(size, "size", 1)
    subsets = Subsets(_checked_group(group, "group"), size)
    if subsets.degree == 0:
        raise ValueError(f"A group on {group.degree} points has no subsets of that size. Use a larger group.")
    _check_points(subsets.degree)
    return constructed(subsets.lift(generators_of(group)), subsets)


def on_pairs(group: Any) -> Any:
    """What a sympy group does to the unordered pairs of its points. Two-coloring the pairs gives a graph.

    Examples
    --------
    >>> from sympy.combinatorics import SymmetricGroup
    >>> from burnside import Colorings
    >>> Colorings(on_pairs(SymmetricGroup(4)), 2).count()
    11
    """
    return on_subsets(group, 2)


def product(rows: Any, columns: Any) -> Any:
    """One sympy group on a matrix's rows and another on its columns, as a sympy group on its cells.

    The cells are numbered row by row. Two-coloring them gives the matrices of zeros and ones, up to these
    changes of rows and of columns.

    Examples
    --------
    >>> from sympy.combinatorics import SymmetricGroup
    >>> from burnside import Colorings
    >>> cells = product(SymmetricGroup(3), SymmetricGroup(4))
    >>> cells.degree, cells.order(), Colorings(cells, 2).count()
    (12, 144, 87)
    """
    cells = Product(_checked_group(rows, "rows"), _checked_group(columns, "columns"))
    _check_points(cells.degree)
    rows_stay = np.arange(rows.degree, dtype=np.intp)[None]
    columns_stay = np.arange(columns.degree, dtype=np.intp)[None]
    generators = [
        cells.lift(generators_of(rows), columns_stay),
        cells.lift(rows_stay, generators_of(columns)),
    ]
    return constructed(np.vstack(generators), cells)


def hypercube(n: int) -> Any:
    """The symmetries of the n-dimensional cube on its corners, as a sympy group.

    They permute and negate the inputs of a Boolean function of n variables.

    Examples
    --------
    >>> from burnside import Colorings
    >>> hypercube(3).order(), Colorings(hypercube(3), 2).count()
    (48, 22)
    """
    from sympy.combinatorics import PermutationGroup, SymmetricGroup

    check_limit(check_int(n, "n", 1), limits.HYPERCUBE_DIMENSIONS, "n is {}", "Use a smaller cube.")
    negate_first = to_sympy(np.arange(2**n, dtype=np.intp)[None] ^ 1)
    return PermutationGroup([*on_subsets(SymmetricGroup(n)).generators, *negate_first])
