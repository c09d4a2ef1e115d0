"""Other tiles, supplies and groups, against counts that are published or found another way."""

import itertools

import numpy as np
import pytest

from burnside import Colorings, Puzzle, Tilings, boards, dissections, tiles
from burnside.tiles._arrangements import matches_of
from puzzle.naive import naive

MINIMATCH = [tiles.edges(w) for w in ["RBWP", "RBPW", "RWBP", "RWPB", "RPBW", "RPWB", "RBRB", "WPWR", "BPBR"]]
WANG = [tiles.edges(colors) for colors in itertools.product(range(2), repeat=4)]
CORNERS = [tiles.corners(colors) for colors in itertools.product(range(2), repeat=4)]


@pytest.mark.parametrize(("pieces", "size"), [(WANG, 203_520), (CORNERS, 32)])
def test_a_complete_set_that_never_turns_fills_a_torus(pieces, size):
    puzzle = Puzzle(boards.torus(4, 4), pieces, turn=False)
    assert (puzzle.size, len(puzzle.symmetries()), puzzle.count()) == (size, 16, size // 16)


def test_macmahons_triangles():
    triangles = Colorings(boards.polygon(3), 4, on="edges").representatives()
    puzzle = Puzzle(boards.triangle_grid(2, outline="hexagon"), triangles, border=0, mirror=True)
    assert (puzzle.size, puzzle.count()) == (11_853_792, 987_816)


def test_chiral_tiles_on_a_one_sided_board_need_no_group():
    def twisted(solution, cells, side):
        """Whether a border, reversed, equals the opposite one."""
        return all(solution[cell][side] == solution[8 - cell][side + 2] for cell in cells)

    squares = list(Puzzle(boards.grid(3, 3), MINIMATCH).solutions())
    mobius = [x for x in squares if twisted(x, [2, 5, 8], 1)]
    klein = [x for x in mobius if all(x[cell][0] == x[cell + 6][2] for cell in range(3))]
    projective = [x for x in mobius if twisted(x, [0, 1, 2], 0)]
    assert len(projective) == 72
    for make, expected in (boards.mobius, mobius), (boards.klein, klein), (boards.projective, projective):
        puzzle = Puzzle(make(3, 3), MINIMATCH)
        assert puzzle.size == Puzzle(make(3, 3), MINIMATCH, symmetries=[]).count() == len(expected)
        assert puzzle.solve(seed=0).tiles in {x.tiles for x in expected}


def test_a_slide_round_a_mobius_strip_needs_tiles_that_flip():
    with pytest.raises(ValueError, match=r"changes how many.*flip=True"):
        Puzzle(boards.mobius(3, 3), MINIMATCH).count()
    assert Puzzle(boards.mobius(3, 3), MINIMATCH, flip=True).count() > 0


@pytest.mark.parametrize(
    "board", [boards.grid(5, 5), boards.torus(3, 4), boards.mobius(3, 4), boards.klein(3, 3)], ids=repr
)
@pytest.mark.parametrize(("pieces", "on"), [(WANG, "edges"), (CORNERS, "vertices")])
def test_an_unlimited_complete_set_colors_the_board(board, pieces, on):
    puzzle = Puzzle(board, pieces, supply="unlimited", mirror=True)
    colorings = Colorings(board, 2, on=on, mirror=True)
    assert (puzzle.size, puzzle.count()) == (colorings.size, colorings.count())


def test_a_transfer_matrix_counts_past_32_bits_and_64():
    assert Puzzle(boards.grid(4, 50), WANG, supply="unlimited", turn=False).size == 2 ** (5 * 50 + 4 * 51)
    half = tiles.edges(["cut", "rim", "rim", "rim"])
    dominoes = Puzzle(boards.grid(12, 12), [half], border="rim", supply="unlimited")
    assert dominoes.size == 53_060_477_521_960_000  # OEIS A004003


def test_paths_without_colors_match_wherever_they_meet():
    truchet, board = tiles.arcs(4, [(0, 1), (2, 3)]), boards.grid(3, 3)
    assert Puzzle(board, [truchet], supply="unlimited").count() == Tilings(board, [truchet]).count()
    bend, straight = tiles.arcs(4, [(0, 1)]), tiles.arcs(4, [(0, 2)])
    loops = Puzzle(boards.grid(4, 4), [bend, straight], supply="unlimited", border="none")
    assert loops.size == 18  # ways to cover the 4 x 4 grid graph with cycles


@pytest.mark.parametrize("flip", [False, True])
@pytest.mark.parametrize(
    "pieces",
    [
        [
            dissections.dissect(cuts).colored(colors)
            for cuts, colors in [([(0, 3)], "RB"), ([(0, 2)], "RB"), ([(0, 2), (2, 5)], "RBR")]
        ],
        [
            dissections.seven_piece(rim, center)
            for rim, center in [("RRBBWW", "R"), ("RRBBWW", "B"), ("RBRWRW", "B")]
        ],
    ],
)
def test_hexagons_match_by_their_rims(pieces, flip):
    board = boards.polyhex([(0, 0), (1, 0), (0, 1)])
    assert set(Puzzle(board, pieces, flip=flip).solutions()) == naive(board, pieces, flip=flip) != set()


def test_a_dissection_without_colors_is_refused():
    with pytest.raises(ValueError, match="no colors"):
        Puzzle(boards.polygon(6), [dissections.dissect([(0, 3)])])


def test_corners_agree_where_cells_share_only_a_corner():
    board = boards.polyomino([(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1), (2, 2)])
    puzzle = Puzzle(board, CORNERS, supply="unlimited")
    assert puzzle.size == 2 ** len(board.vertices) == 2**15
    clash = [tiles.corners([0, 0, 0, 1]), *[tiles.corners([0, 0, 0, 0])] * 6]
    with pytest.raises(ValueError, match="corner 3 of cell 0 is 1, and cell 2 needs 0"):
        puzzle.key(clash)


@pytest.mark.parametrize("name", ["half turn", "left-right mirror", "quarter turn"])
def test_symmetries_generate_the_group(name):
    board = boards.grid(3, 3)
    g = next(g for g in board.symmetries(mirror=True) if g.name == name)
    puzzle = Puzzle(board, MINIMATCH, symmetries=[g])
    group = list(itertools.accumulate([g] * g.order, lambda a, b: a * b))
    assert set(puzzle.symmetries()) == set(group)
    assert puzzle.count() == {"half turn": 6008 // 2, "quarter turn": 1502}.get(name, (6008 + 12) // 2)


def test_hints_shrink_the_group_and_are_kept():
    board, bow_tie = boards.grid(3, 3), tiles.edges("RBRB")
    puzzle = Puzzle(board, MINIMATCH, fixed={4: bow_tie})
    assert [g.name for g in puzzle.symmetries()] == ["identity", "half turn"]
    everything = list(Puzzle(board, MINIMATCH).solutions())
    assert set(puzzle.solutions()) == {x for x in everything if x[4] == bow_tie}
    with pytest.raises(ValueError, match="cell 4 is fixed"):
        puzzle.canonical(next(x for x in everything if x[4] != bow_tie))


def test_a_key_prefers_the_copy_that_lies_as_listed():
    pieces = [tiles.edges("RGBW"), tiles.edges("RWBG"), tiles.edges("WRGB")]
    key = Puzzle(boards.grid(1, 2), pieces, flip=True, supply="spare").key([pieces[1], pieces[0]])
    assert key.to_dict("list") == {"cell": [0, 1], "tile": [1, 0], "flipped": [False] * 2, "turn": [0, 0]}
    with pytest.raises(TypeError, match="solve"):
        Puzzle(boards.grid(1, 3), pieces).key(None)


def test_a_solution_knows_its_pairs_of_colors():
    puzzle = Puzzle(boards.grid(1, 2), [tiles.edges("Aaaa")] * 2, matches={"A": "a"})
    assert matches_of(puzzle.solve()) == matches_of(puzzle.representatives()[0]) == {"A": "a", "a": "A"}


def test_an_unturned_puzzle_with_many_colors_is_solved():
    rng = np.random.default_rng(0)
    level, upright = rng.integers(9, size=(8, 7)), rng.integers(9, size=(7, 8))
    cells = itertools.product(range(7), repeat=2)
    laid = [tiles.edges([level[r, c], upright[r, c + 1], level[r + 1, c], upright[r, c]]) for r, c in cells]
    solution = Puzzle(boards.grid(7, 7), sorted(laid, key=str), turn=False).solve(seed=0)
    assert sorted(solution, key=str) == sorted(laid, key=str)
    assert all(solution[n][1] == solution[n + 1][3] for n in range(49) if n % 7 < 6)
    assert all(solution[n][2] == solution[n + 7][0] for n in range(42))
