"""The methods for large problems, each against a slower one or a published value."""

import random
from itertools import product
from math import comb, factorial

import numpy as np
import pytest
import sympy
from sympy.combinatorics import AlternatingGroup, CyclicGroup, DihedralGroup, PermutationGroup, SymmetricGroup

from burnside import Action, Colorings, Matchings, Tilings, TooLargeError, boards, polya, tiles
from burnside._counting import packed, tally
from burnside._counting.sieve import sieve
from burnside._counting.words import Motions, every_word, unrank
from burnside._groups import generated, sympy_groups
from burnside._problems import colorings, labelings
from burnside._problems.model import model_of
from burnside._support import limits
from oracle import agrees_with_brute_force, samples_uniformly

TRUCHET = tiles.arcs(4, [(0, 1), (2, 3)])


def permute(g, word):
    return tuple(color for _, color in sorted(zip(g.array_form, word, strict=True)))


# Matrices and graphs


def test_binary_matrices_are_oeis_a002724():
    published = [2, 7, 36, 317, 5624, 251610, 33642660, 14685630688, 21467043671008, 105735224248507784]
    published += [1764356230257807614296, 100455994644460412263071692]
    groups = [polya.product(SymmetricGroup(n), SymmetricGroup(n)) for n in range(1, 13)]
    assert [Colorings(group, 2).count() for group in groups] == published


@pytest.mark.parametrize(
    ("rows", "columns"),
    [
        (SymmetricGroup(2), SymmetricGroup(3)),
        (CyclicGroup(3), CyclicGroup(2)),
        (CyclicGroup(1), DihedralGroup(4)),
        (polya.on_pairs(SymmetricGroup(3)), SymmetricGroup(2)),
    ],
)
def test_a_product_acts_on_the_cells_row_by_row(rows, columns):
    cells = polya.product(rows, columns)
    places = list(product(range(rows.degree), range(columns.degree)))
    expected = {
        tuple(places.index((g(i), h(j))) for i, j in places) for g in rows.elements for h in columns.elements
    }
    problem = Colorings(cells, 2)
    assert {tuple(g.array_form) for g in cells.elements} == expected
    assert {tuple(g.array_form) for g in problem.symmetries()} == expected
    agrees_with_brute_force(problem, product(range(2), repeat=len(places)), permute)


def test_samples_under_a_product_are_uniform():
    samples_uniformly(Colorings(polya.product(CyclicGroup(2), CyclicGroup(3)), 2))


@pytest.mark.parametrize("n", [2, 3, 7, 12])
def test_a_count_from_cycle_types_is_the_tables_average(n):
    k = sympy.Symbol("k")
    groups = [SymmetricGroup(n), polya.on_pairs(SymmetricGroup(n))]
    for group in [*groups, polya.product(SymmetricGroup(n), DihedralGroup(6))]:
        problem = Colorings(group, k)
        rows = model_of(problem).rows
        assert (
            problem.count()
            == (sum(kind.size * fixed for kind, fixed in rows) / sum(k.size for k, _ in rows)).expand()
        )


def test_almost_no_graph_on_50_vertices_has_a_symmetry():
    graphs = Colorings(polya.on_pairs(SymmetricGroup(50)), 2)
    assert graphs.size == 2 ** comb(50, 2)
    # After the identity, the swaps of two vertices fix the most: each ties 48 pairs to 48 others.
    swaps = comb(50, 2) * graphs.size >> 48
    assert 0 < graphs.count() * factorial(50) - graphs.size - swaps < swaps >> 30
    with pytest.raises(TooLargeError, match=r"only count\(\) works"):
        graphs.representatives()


# Large groups


@pytest.mark.parametrize("make", [CyclicGroup, DihedralGroup])
@pytest.mark.parametrize("n", [4, 5, 6, 12, 14])
def test_the_formula_for_a_cyclic_or_dihedral_group_agrees_with_sympy(make, n, monkeypatch):
    def answers():
        problems = [Colorings(make(n), 2, content=[n - 2, 2]), Colorings(polya.on_pairs(make(n)), 2)]
        return [(model_of(p).rows, p.symmetries(), list(p.sample(20, seed=n))) for p in problems]

    by_formula = answers()
    monkeypatch.setattr(
        sympy_groups, "from_generators", lambda g: generated._AnyGroup(g, generated.generators_of(g))
    )
    assert answers() == by_formula


def test_a_large_dihedral_group_keeps_the_releases_rows_and_samples():
    problem = Colorings(DihedralGroup(1002), 2, content=[1000, 2])
    assert problem.table()["lengths"].tolist()[:4] == [
        "1002 of 1",
        "2 of 1, 500 of 2",
        "1 of 1002",
        "501 of 2",
    ]
    assert [word.index(1) for word in problem.sample(6, seed=0)] == [582, 544, 811, 638, 725, 811]


def test_a_sample_under_a_product_of_cyclic_groups_meets_every_diagonal():
    group, rng = model_of(Colorings(polya.product(CyclicGroup(5), CyclicGroup(5)), 2)).group, random.Random(0)
    met = {group.stand_in(kind, rng) for kind in range(len(group.kinds)) for _ in range(50)}
    assert len({g**power for g in met for power in range(5)}) == 25


@pytest.mark.parametrize("make", [SymmetricGroup, AlternatingGroup])
def test_a_symmetric_or_alternating_group_is_recognized_from_its_generators(make):
    problem = Colorings(PermutationGroup(make(18).generators), 18)
    # Only the colorings with no color twice tell the two groups apart.
    assert problem.count() == comb(35, 18) + (make is AlternatingGroup)


def test_necklaces_and_bracelets_of_5000_beads():
    for group, mirror in (CyclicGroup(5000), False), (DihedralGroup(5000), True):
        assert Colorings(group, 2).count() == Colorings(boards.ring(5000), 2, mirror=mirror).count()


def test_a_symmetric_group_too_large_to_list_still_lists_its_colorings():
    problem = Colorings(SymmetricGroup(9), 2)
    assert problem.representatives() == [(0,) * (9 - ones) + (1,) * ones for ones in range(10)]


@pytest.mark.parametrize(
    "where", [SymmetricGroup(5), AlternatingGroup(5), boards.ring(5)], ids=["S", "A", "ring"]
)
@pytest.mark.parametrize("swap_colors", [False, True])
@pytest.mark.parametrize("options", [{}, {"all_colors": True}, {"content": [1, 3, 1]}], ids=str)
def test_listing_without_the_groups_elements_gives_the_same(where, swap_colors, options, monkeypatch):
    expected = Colorings(where, 3, swap_colors=swap_colors, **options)
    listed = list(expected.representatives())
    monkeypatch.setattr(limits, "GROUP_ELEMENTS", 5)
    monkeypatch.setattr(colorings, "_LARGE_GROUP", 0)
    assert Colorings(where, 3, swap_colors=swap_colors, **options).representatives() == listed


def test_a_large_torus_is_counted_and_sampled():
    rows, columns = 34, 55
    shifts = sum(
        int(sympy.totient(a) * sympy.totient(b)) * 10 ** (rows * columns // int(sympy.ilcm(a, b)))
        for a in sympy.divisors(rows)
        for b in sympy.divisors(columns)
    )
    board = boards.torus(rows, columns)
    plain = [tiles.edges([n] * 4) for n in range(10)]
    assert Tilings(board, plain, turn=False).count() == shifts // (rows * columns)
    assert Tilings(board, plain, mirror=True).count() == Colorings(board, 10, mirror=True).count()
    # Two stones are a distance apart, each way, of at most half the torus.
    assert polya.coefficient(board, [rows * columns - 2, 2], mirror=True) == 18 * 28 - 1
    assert len(Tilings(board, [TRUCHET]).sample(seed=0)[0]) == rows * columns


def test_proper_colorings_of_a_large_torus_are_refused():
    # Two shifts of one order have the same cycles, but only one of them may join neighbors.
    with pytest.raises(TooLargeError, match="board's symmetries"):
        Colorings(boards.torus(1, 2000), 3, proper=True)


def test_an_inventory_is_limited_by_its_own_terms(monkeypatch):
    z, w = sympy.symbols("z w")
    sums = polya.inventory(boards.ring(6), [z**i for i in range(10)])
    assert len(sums.args) == 55
    assert sums.subs(z, 1) == Colorings(boards.ring(6), 10).count()
    for weights in [1, z, z, 2 * z**2, z / 2], [z, w, z, w, z, w, z], [1, 2, 3, 4, 5]:
        expected = polya.inventory(boards.ring(4), weights)
        with monkeypatch.context() as patch:
            patch.setattr(limits, "INVENTORY_TERMS", 30)
            assert polya.inventory(boards.ring(4), weights) == expected


@pytest.mark.parametrize("seed", range(20))
def test_a_packed_polynomial_agrees_with_the_general_methods(seed, monkeypatch):
    rng = random.Random(seed)
    shape = tuple(
        (length, rng.randint(1, 6)) for length in sorted(rng.sample(range(1, 7), rng.randint(1, 3)))
    )
    colors = rng.randint(1, 4)
    content = [0] * colors
    for length, count in shape:
        for _ in range(count):
            content[rng.randrange(colors)] += length
    group = polya.on_pairs(SymmetricGroup(2 + seed % 3))
    ways, inventory = tally.plain_tally(shape, colors, content), polya.inventory(group, list("rgby"[:colors]))
    monkeypatch.setattr(packed, "_MOST_BITS", 0)
    assert ways == tally.plain_tally(shape, colors, content) > 0
    assert inventory == polya.inventory(group, list("rgby"[:colors]))


def test_a_long_glued_board_with_very_many_kinds_is_refused_but_for_its_faces(monkeypatch):
    board = boards.klein(2, 2520)
    monkeypatch.setattr(limits, "KIND_ENTRIES", 1_000_000)
    for ask in (
        lambda: Tilings(board, [TRUCHET]),
        lambda: Colorings(board, 2, on="edges"),
        lambda: polya.cycle_index(board, on="edges"),
    ):
        with pytest.raises(TooLargeError, match="fewer divisors"):
            ask()
    assert Colorings(board, 1).count() == 1
    assert Tilings(boards.klein(2, 2521), [TRUCHET]).count() > 0


# Sparse content


@pytest.mark.parametrize("seed", range(30))
def test_listing_by_marks_agrees_with_listing_site_by_site(seed, monkeypatch):
    rng = random.Random(seed)
    board = rng.choice([boards.grid(4, 4), boards.torus(3, 4), boards.klein(4, 3), boards.prism(12)])
    mirror, cells = rng.random() < 0.5, len(board.sides)
    few = rng.choice([[0, 0], [1, 0], [1, 1], [2, 1], [0, 3]])
    if seed % 2:
        content = rng.sample([cells - sum(few), *few], 3)
        options = {"content": content, "mirror": mirror, "swap_colors": rng.random() < 0.4}
        make = lambda: Colorings(board, 3, **options)  # noqa: E731
    else:
        squares = [tiles.edges("aaaa"), TRUCHET, tiles.edges("bbbb")]
        content = dict(zip(squares, [board.sides.count(4) - sum(few), *few], strict=True))
        content |= {tiles.edges("a" * 12): 2} if 12 in board.sides else {}
        listed = rng.sample(list(content), len(content))
        make = lambda: Tilings(board, listed, content=content, mirror=mirror)  # noqa: E731
    by_marks = make()
    assert model_of(by_marks).sparse
    found = list(by_marks.representatives())
    assert [x for chunk in by_marks.stream(7) for x in chunk] == found

    def answers(problem):
        stabilizers = {members.tobytes(): orbits for members, orbits in model_of(problem).listed_stabilizers}
        fixed = [list(problem.fixed_by(g)) for g in problem.symmetries()[:2]]
        return stabilizers, fixed, list(problem.representatives(symmetry=2))

    expected = answers(by_marks)
    monkeypatch.setattr(labelings.Labelings, "sparse", None)
    assert make().representatives() == found
    assert answers(make()) == expected


def test_objects_that_fill_over_500_megabytes_are_still_listed():
    stones = Colorings(boards.grid(32, 32), 2, content=[1022, 2], mirror=True)
    objects = stones.objects()
    assert len(objects) == comb(1024, 2)
    assert (objects[0].colors[-3:], objects[-1].colors[:3]) == ((0, 1, 1), (1, 1, 0))
    with pytest.raises(ZeroDivisionError):  # the condition is reached, and spares us the wait
        stones.where(lambda coloring: 1 / 0)


def test_a_tile_that_can_lie_two_ways_is_no_blank():
    problem = Tilings(boards.grid(2, 4), [TRUCHET, tiles.edges("aaaa")], content=[7, 1])
    assert len(set(problem.representatives())) == problem.count() == 8 * 2**7 // 2


def test_a_tile_that_a_mirror_makes_into_another_is_no_blank():
    pinwheel = tiles.arcs(12, [(port, port + 1) for port in range(0, 36, 3)], ports=3)
    content = {pinwheel: 1, pinwheel.mirrored(): 1, tiles.edges("aaaa"): 11, tiles.edges("abbb"): 1}
    problem = Tilings(boards.prism(12), content, content=content, mirror=True)
    assert set(problem.representatives()) == {
        problem.canonical(x) for x in Tilings(boards.prism(12), content, content=content).objects()
    }


def test_two_stones():
    assert len(Colorings(boards.grid(19, 19), 2, content=[359, 2], mirror=True).representatives()) == 8316
    necklaces = Colorings(boards.ring(300), 2, content=[298, 2]).representatives()
    assert [299 - x.colors.index(1) for x in necklaces] == list(range(1, 151))


# Numbers past 2^32, where numpy's default integer may have 32 bits


def test_ranks_past_32_bits_are_spelled_out():
    ranks = [2**32 - 1, 2**32, 3**25 - 2]
    words = unrank(np.array(ranks, dtype=np.uint64), [3] * 25)
    assert [int("".join(map(str, word)), 3) for word in words] == ranks
    assert next(every_word([2**16] * 3))[-1].tolist() == [0, 0, 2**16 - 1]


def test_a_listing_is_right_past_32_bits():
    first = next(Colorings(boards.ring(22), 3).stream(50))
    words = (
        word for word in product(range(3), repeat=22) if word == min(word[n:] + word[:n] for n in range(22))
    )
    assert [x.colors for x in first] == [next(words) for _ in range(50)]


def test_the_sieve_gives_ranks_past_32_bits():
    # Each motion swaps two neighbors among the first 16 sites of 34, so those sites never go down.
    swaps = [np.array([*range(n), n + 1, n, *range(n + 2, 34)]) for n in range(15)]
    motions = Motions([(move, np.array([[0, 1]])) for move in [np.arange(34), *swaps]])
    ranks = np.concatenate(list(sieve(motions, [2] * 34)))
    assert len(ranks) == 17 * 2**18
    assert ranks[:: 2**18].tolist() == [(2**ones - 1) << 18 for ones in range(17)]
    assert int(ranks[-1]) == 2**34 - 1


def test_more_states_than_16_bits_hold_need_no_more_than_32_bits():
    problem = Action([0, 1], range(70_000), lambda flip, n: 69_999 - n if flip else n)
    assert (problem.count(), problem.canonical(69_999), problem.representatives()[-1]) == (35_000, 0, 34_999)
    assert Colorings(boards.ring(3), 70_000).canonical([69_999, 5, 66_000]).colors == (5, 66_000, 69_999)


def test_counts_and_samples_pass_32_bits():
    problem = Matchings(boards.polygon(4), 6, mirror=True)
    assert problem.size == factorial(24) // (2**12 * factorial(12)) > 2**32
    assert all(problem.canonical(tile) == tile for tile in problem.sample(3, seed=0))
    assert len(Colorings(SymmetricGroup(5), 2).stabilizer([0, 1, 1, 0, 1])) == 12
