"""Puzzles against published counts, and at their limits."""

import copy
import itertools
import math
import pickle
import random
import sys
import tracemalloc
from collections import Counter

import pytest

from burnside import Colorings, Puzzle, Tilings, TooLargeError, boards, tiles
from burnside._puzzle import cases, keys, search, sweep
from burnside._puzzle.deadline import Deadline
from puzzle.naive import cut_up, ways_to_lie

MINIMATCH = [tiles.edges(w) for w in ["RBWP", "RBPW", "RWBP", "RWPB", "RPBW", "RPWB", "RBRB", "WPWR", "BPBR"]]


def sorts(pieces):
    return Counter(map(ways_to_lie, pieces))


def test_hash_collisions_change_no_answer(monkeypatch):
    expected = Puzzle(boards.grid(2, 3), MINIMATCH[3:]).size
    multipliers = keys._multipliers
    monkeypatch.setattr(keys, "_multipliers", lambda words: 0 * multipliers(words))
    puzzle = Puzzle(boards.grid(2, 3), MINIMATCH[3:])
    assert puzzle.size == len(set(puzzle.solutions())) == expected > 0


@pytest.mark.parametrize("border", [None, 0])
def test_many_colors_take_keys_of_several_words(border):
    board = boards.grid(8, 9)
    pieces = cut_up(board, random.Random(1), 60, border)
    puzzle = Puzzle(board, pieces, border=border)
    solutions = set(puzzle.solutions())
    assert len(cases.whole_plan(puzzle._model.rules, Deadline()).starts) > 2
    assert puzzle.size == len(solutions) > 0
    assert all(is_solution(solution, pieces, border) for solution in solutions)
    assert set(puzzle.objects()) == solutions


def test_a_count_past_32_bits_and_64_is_exact():
    pieces = [tiles.edges("RBBB")] * 30 + [tiles.edges("BBBB")] * 29 + [tiles.edges("GBBB")]
    puzzle = Puzzle(boards.cylinder(1, 60), pieces, matches={"R": "G"})
    on_the_rim = math.factorial(60) // (math.factorial(30) * math.factorial(29)) * 2**31
    facing = 60 * 2 * math.comb(58, 29) * 2**29  # the G touches an R, and every other R is on the rim
    assert puzzle.size == on_the_rim + facing > 2**64
    assert type(puzzle.size) is int


def is_solution(solution, pieces, border):
    board = solution.board
    for cell, tile in enumerate(solution):
        for side, color in enumerate(tile):
            other = board.neighbor(cell, side)
            if (solution[other[0]][other[1]] if other else border) not in (color, None):
                return False
    return sorts(solution) == sorts(pieces)


def squares(colors):
    return Colorings(boards.polygon(4), colors, on="edges").representatives()


@pytest.fixture(scope="module")
def minimatch():
    return Puzzle(boards.grid(3, 3), MINIMATCH, mirror=True)


def test_macmahon_with_keys_past_32_bits():
    puzzle = Puzzle(boards.grid(4, 6), squares(3), border=0, mirror=True)
    assert puzzle.size == 106_624 == 8 * 13_328
    assert puzzle.count() == len(puzzle.representatives()) == 2 * 13_328
    assert is_solution(puzzle.solve(seed=0), squares(3), 0)


def test_macmahon_border_configurations():
    merged = [tiles.edges([min(color, 1) for color in tile]) for tile in squares(3)]
    puzzle = Puzzle(boards.grid(4, 6), merged, border=0, mirror=True)
    assert (puzzle.size, puzzle.count()) == (80, 20)


@pytest.mark.parametrize("shape", [(7, 10), (5, 14)])
def test_the_seventy_fill_a_rectangle(shape):
    puzzle = Puzzle(boards.grid(*shape), squares(4), border=0)
    found = [puzzle.solve(seed=seed) for seed in (0, -1, 0)]
    assert found[0] == found[2] != found[1]
    found = [*found, *itertools.islice(puzzle.solutions(), 20)]
    assert len(set(found)) >= 20
    assert all(is_solution(solution, squares(4), 0) for solution in found)


@pytest.mark.parametrize("shape", [(1, 70), (2, 35)])
def test_no_solution_is_an_ordinary_answer(shape):
    puzzle = Puzzle(boards.grid(*shape), squares(4), border=0)
    with pytest.warns(UserWarning, match="the rim needs .* sides of 0, and the tiles have only 70"):
        assert (puzzle.size, puzzle.count(), puzzle.solve()) == (0, 0, None)
    assert list(puzzle.solutions()) == list(puzzle.representatives()) == list(puzzle.objects()) == []
    assert puzzle.table()["fixed"].tolist() == [0, 0]
    assert len(puzzle.by_stabilizer()) == 0
    assert puzzle.where(lambda solution: True).count() == 0


def test_minimatch(minimatch):
    assert Tilings(boards.grid(3, 3), MINIMATCH, content=[1] * 9).size == 47_563_407_360
    assert (minimatch.size, Puzzle(boards.grid(3, 3), MINIMATCH).count(), minimatch.count()) == (
        6008,
        1502,
        754,
    )
    assert minimatch.by_stabilizer()["orbits"].tolist() == [748, 6]
    assert len(minimatch.representatives(symmetry=2)) == 6


@pytest.mark.parametrize(
    ("board", "size"), [(boards.torus(3, 3), 144), (boards.cylinder(3, 3), 456)], ids=repr
)
def test_minimatch_wraps(board, size):
    assert Puzzle(board, MINIMATCH).size == size


def test_minimatch_encloses_purple(minimatch):
    board = boards.grid(3, 3)
    rim = [(cell, side) for cell in range(9) for side in range(4) if board.neighbor(cell, side) is None]
    enclosed = minimatch.where(lambda solution: all(solution[cell][side] != "P" for cell, side in rim))
    assert (enclosed.size, enclosed.count()) == (720, 90)


def test_inherited_members(minimatch):
    solution = minimatch.solve(seed=3)
    assert minimatch.canonical(solution) == minimatch.canonical(list(solution)) in minimatch.representatives()
    assert len(minimatch.orbit(solution)) * len(minimatch.stabilizer(solution)) == 8
    assert [x for chunk in minimatch.stream(100) for x in chunk] == list(minimatch.representatives())
    assert set(minimatch.sample(5, seed=0)) <= set(minimatch.representatives())
    assert minimatch.diagnose(754)
    assert "reflection" in str(minimatch.diagnose(1502))
    assert repr(minimatch).startswith("Puzzle(boards.grid(3, 3), [")


def test_diagnose_copes_with_tiles_that_have_no_mirror_images():
    puzzle = Puzzle(boards.grid(1, 2), [tiles.edges("RGBW"), tiles.edges("RGBW")])
    assert puzzle.diagnose(puzzle.count())
    assert not puzzle.diagnose(1000)


def test_what_is_no_solution_has_no_orbit(minimatch):
    with pytest.raises(ValueError, match="side 1 of cell 0 is 'B', and cell 1 needs 'W'"):
        minimatch.canonical(MINIMATCH)
    with pytest.raises(ValueError, match="9 times"):
        minimatch.canonical(MINIMATCH[:1] * 9)
    with pytest.raises(ValueError, match="the border needs 'R'"):
        Puzzle(boards.grid(1, 1), MINIMATCH[:1], border="R").orbit(MINIMATCH[:1])


def test_a_hopeless_count_is_refused_in_bounded_memory(monkeypatch):
    monkeypatch.setattr(sweep, "MOST_BYTES", 10_000_000)
    monkeypatch.setattr(search, "TRIAL", 1_000_000)
    monkeypatch.setattr(cases, "_MOST_TRIES", 1000)
    puzzle = Puzzle(boards.grid(7, 10), squares(4), border=0)
    tracemalloc.start()
    try:
        with pytest.raises(TooLargeError, match="solve"):
            puzzle.count()
        assert tracemalloc.get_traced_memory()[1] < 2 * sweep.MOST_BYTES
    finally:
        tracemalloc.stop()


def test_a_board_too_wide_for_a_transfer_matrix_is_refused_after_little_work(monkeypatch):
    monkeypatch.setattr(sweep, "MOST_BYTES", 1_000_000)
    monkeypatch.setattr(search, "TRIAL", 1_000_000)
    advances = []
    monkeypatch.setattr(Deadline, "report", lambda _, *tries_and_share: advances.extend(tries_and_share[:1]))
    with pytest.raises(TooLargeError, match="solve"):
        _ = Puzzle(boards.grid(20, 20), squares(2), supply="unlimited").size
    assert len(advances) < 2000


def test_a_time_limit_raises_and_gives_no_partial_answer():
    puzzle = Puzzle(boards.grid(7, 10), squares(4), border=0)
    for ask in puzzle.count, puzzle.solve, lambda time_limit: list(puzzle.solutions(time_limit=time_limit)):
        with pytest.raises(TimeoutError, match="time_limit"):
            ask(time_limit=1e-6)


@pytest.mark.parametrize("error", [KeyboardInterrupt, TimeoutError])
def test_a_search_that_is_cut_short_leaves_nothing_behind(monkeypatch, error):
    puzzle, interruptions = Puzzle(boards.grid(3, 3), MINIMATCH, mirror=True), 0
    for patience in itertools.count():
        ticks = itertools.count()

        def tick(*_, ticks=ticks, patience=patience):
            if next(ticks) == patience:
                raise error

        monkeypatch.setattr(Deadline, "check", tick)
        try:
            assert (puzzle.size, puzzle.count(), len(puzzle.representatives())) == (6008, 754, 754)
            break
        except error:
            interruptions += 1
    assert interruptions > 5


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"tiles": MINIMATCH[1:]}, ValueError, "tiles is 8 .* is 9"),
        ({"tiles": [*MINIMATCH, tiles.edges("RRR")]}, ValueError, "Tile 9, .* has 3 sides, and no cell"),
        ({"tiles": []}, ValueError, "No tile"),
        ({"tiles": ["RBRB"] * 9}, TypeError, "tiles.edges"),
        ({"tiles": [*MINIMATCH[1:], tiles.corners("RBRB")]}, ValueError, "one kind"),
        ({"tiles": [tiles.arcs(4, [], 2), *[tiles.corners("RBRB")] * 8]}, ValueError, "one kind"),
        ({"tiles": [tiles.corners("RBRB")] * 9, "matches": {"R": "B"}}, ValueError, "all must agree"),
        ({"tiles": MINIMATCH * 2}, ValueError, 'supply="spare"'),
        ({"tiles": MINIMATCH[1:], "supply": "spare"}, ValueError, 'supply="unlimited"'),
        ({"supply": "infinite"}, ValueError, "supply must be"),
        ({"turn": "no"}, TypeError, "turn"),
        ({"flip": 1}, TypeError, "flip"),
        ({"fixed": MINIMATCH[:1]}, TypeError, "fixed must be a dict"),
        ({"fixed": {9: MINIMATCH[0]}}, ValueError, "0 to 8"),
        ({"fixed": {-1: MINIMATCH[0]}}, ValueError, "at least 0"),
        ({"fixed": {(0, 0): MINIMATCH[0]}}, TypeError, "A cell in fixed"),
        ({"fixed": {0: 3}}, TypeError, "a tile"),
        ({"fixed": {0: tiles.edges("RRR")}}, ValueError, "4 sides"),
        ({"fixed": {0: tiles.edges("RRRR")}}, ValueError, "no listed tile"),
        ({"fixed": {0: MINIMATCH[0].rotated()}, "turn": False}, ValueError, "no listed tile"),
        ({"fixed": {0: MINIMATCH[0], 8: MINIMATCH[0]}}, ValueError, "2 times, and the puzzle has 1"),
        ({"symmetries": boards.grid(2, 2).symmetries()}, ValueError, "that board's"),
        ({"symmetries": boards.grid(3, 3).symmetries(), "turn": False}, ValueError, "not among the tiles"),
        ({"board": boards.ring(9)}, ValueError, "ring"),
        ({"border": "red"}, ValueError, "border is 'red'.*'R', 'B', 'W', 'P'"),
        ({"border": 0}, ValueError, "border is 0"),
        ({"border": True}, TypeError, "border must"),
        ({"border": ["R"]}, TypeError, "border must"),
        ({"matches": {"R": "B", "B": "W"}}, ValueError, "'B' with both"),
        ({"matches": ["RB"]}, TypeError, "dict"),
        ({"mirror": "no"}, TypeError, "mirror"),
        ({"mirror": True, "tiles": MINIMATCH[:1] * 9}, ValueError, "mirror image"),
        ({"mirror": True, "tiles": MINIMATCH[:1] + MINIMATCH[:8]}, ValueError, "as often as its mirror"),
        ({"mirror": True, "board": boards.torus(3, 3, shifts_only=True)}, ValueError, "shifts"),
    ],
)
def test_bad_arguments(arguments, error, message):
    with pytest.raises(error, match=message):
        Puzzle(**{"board": boards.grid(3, 3), "tiles": MINIMATCH} | arguments)


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda puzzle: pickle.loads(pickle.dumps(puzzle))])
def test_a_copy_works_before_and_after_a_search(duplicate):
    puzzle = Puzzle(boards.grid(3, 3), MINIMATCH, mirror=True, fixed={4: MINIMATCH[6]})
    before = duplicate(puzzle)
    found = list(puzzle.representatives())
    for other in before, duplicate(puzzle):
        assert list(other.representatives()) == found != []
        assert other.solve(seed=2) == puzzle.solve(seed=2)


def test_every_long_stage_of_a_search_looks_at_the_clock(monkeypatch):
    looks = Counter()
    monkeypatch.setattr(Deadline, "report", lambda *_: looks.update([sys._getframe(1).f_code.co_name]))
    puzzle = Puzzle(boards.grid(10, 10), [tiles.edges("RBRB")] * 100)
    assert puzzle.size == 2
    assert puzzle.solve()
    for stage in "_most_neighbors_first", "dive", "_assign_links", "make_plan", "_steps", "_extend":
        assert looks[stage] >= 100, stage


@pytest.mark.parametrize("time_limit", [0, -1, math.nan, "5", True])
def test_bad_time_limits(minimatch, time_limit):
    for ask in minimatch.count, minimatch.solve, minimatch.solutions:
        with pytest.raises((TypeError, ValueError), match="time_limit"):
            ask(time_limit=time_limit)


def test_a_newcomers_mistakes_name_their_way_out():
    board, square = boards.grid(1, 2), tiles.edges("RBRB")
    with pytest.raises(ValueError, match=r"Tile 1, tiles.edges\('RBR'\), has 3 sides, and no cell"):
        Puzzle(board, [square, tiles.edges("RBR")])
    puzzle = Puzzle(board, [square] * 2)
    with pytest.raises(TypeError, match=r"takes solve\(\*, seed=None, time_limit=None\)"):
        puzzle.solve(timeout=10)
    with pytest.raises(TypeError, match=r"needs a solution.*solve\(...\), with parentheses"):
        puzzle.key(puzzle.solve)
    with pytest.raises(TypeError, match=r"one solution with solve\(\)"):
        list(puzzle)


def test_a_plan_too_large_to_copy_is_swept_one_way(monkeypatch):
    both_ways = Puzzle(boards.grid(3, 3), MINIMATCH).table()["fixed"].tolist()
    monkeypatch.setattr("burnside._puzzle.plan._LARGE_PLAN", 0)
    assert Puzzle(boards.grid(3, 3), MINIMATCH).table()["fixed"].tolist() == both_ways
    half = tiles.edges(["cut", "rim", "rim", "rim"])
    assert Puzzle(boards.grid(4, 4), [half] * 16, border="rim").size == 36  # the ways to lay eight dominoes
