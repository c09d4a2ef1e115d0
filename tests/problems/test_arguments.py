"""No argument is ignored, a refusal's advice is true, and a problem can be copied."""

import copy
import pickle
import subprocess
import sys
import warnings

import pytest
from sympy.combinatorics import CyclicGroup, SymmetricGroup

from burnside import Action, Colorings, Matchings, Tilings, TooLargeError, boards, dissections, polya, tiles

TRUCHET = tiles.arcs(4, [(0, 1), (2, 3)])
SQUARE = boards.polygon(4)


@pytest.mark.parametrize(
    ("ask", "words"),
    [
        (lambda: Colorings(boards.ring(4), {"R": 2, "B": 2}), "values are ignored.*content="),
        (lambda: Tilings(boards.grid(2, 2), {TRUCHET: 4}), "values are ignored.*content="),
        (lambda: Matchings(SQUARE, 1, colors={"R": 1, "B": 1}), "values are ignored"),
        (lambda: polya.inventory(boards.ring(4), {"r": 2, "b": 2}), "values are ignored.*content"),
        (lambda: Colorings(SQUARE, 2), "one face"),
        (lambda: polya.cycle_index(SQUARE), "one face"),
        (lambda: polya.inventory(SQUARE, ["r", "b"]), "one face"),
        (lambda: polya.coefficient(SQUARE, [1, 0]), "one face"),
        (lambda: Colorings(CyclicGroup(4), 2, on="faces"), "on has no effect"),
        (lambda: polya.cycle_index(CyclicGroup(4), on="faces"), "on has no effect"),
        (lambda: Tilings(boards.grid(2, 2), [TRUCHET, tiles.edges("abc")]), "fits no cell"),
    ],
)
def test_what_is_ignored_gets_one_warning_at_the_readers_line(ask, words):
    with pytest.warns(UserWarning, match=words) as caught:
        made = ask()
        if hasattr(made, "diagnose"):
            made.diagnose(1000)
    assert [(w.filename, w.lineno) for w in caught] == [(__file__, ask.__code__.co_firstlineno)]


def test_what_is_meant_gets_no_warning():
    beads = {"R": 2, "B": 2}
    with warnings.catch_warnings(action="error"):
        assert Colorings(boards.ring(4), beads, content=beads).count() == 2
        assert str(polya.cycle_index(SQUARE, on="faces")) == "x1"


@pytest.mark.parametrize(
    "ask",
    [
        lambda: Matchings(boards.polygon(2000), 1, crossings=False).sample(1),
        lambda: Matchings(boards.polygon(2000), 1, crossings=False).representatives(),
        lambda: Colorings(boards.ring(4), 9, proper=True, swap_colors=True).count(),
        lambda: Action(SymmetricGroup(30), [0], lambda g, x: x),
    ],
)
def test_a_refusal_does_not_advise_a_sample_that_would_be_refused_too(ask):
    with pytest.raises(TooLargeError, match="the limit is") as caught:
        ask()
    assert "sample(" not in str(caught.value)


@pytest.mark.parametrize(
    "clone", [copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))], ids=["copy", "pickle"]
)
@pytest.mark.parametrize("used", [False, True])
@pytest.mark.parametrize(
    "make",
    [
        lambda: Colorings(SymmetricGroup(4), 2),
        lambda: Colorings(SymmetricGroup(4), 2, symmetries=CyclicGroup(4).generators),
        lambda: Colorings(polya.on_pairs(SymmetricGroup(4)), 2, swap_colors=True),
        lambda: Colorings(polya.product(SymmetricGroup(2), CyclicGroup(3)), 2),
        lambda: Colorings(boards.ring(8), 2, content=[6, 2]).where(any),
        lambda: Colorings(boards.cube(), 3, proper=True),
        lambda: Tilings(boards.grid(2, 2), [TRUCHET], symmetries=boards.grid(2, 2).symmetries()[2:3]),
        lambda: Matchings(SQUARE, 2),
        lambda: Action(SQUARE.symmetries(), Matchings(SQUARE, 2).objects()),
        lambda: Action([1000, 1001], range(4), lambda g, n: n ^ g % 2),
        lambda: dissections.dissect([(0, 3)]).colorings(3),
    ],
)
def test_a_copy_of_a_problem_works(make, used, clone):
    def answers(problem):
        last = problem.representatives()[-1]
        images = [problem.apply(g, last) for g in problem.symmetries()]
        return problem.count(), list(problem.sample(2, seed=0)), images, str(problem.diagnose(1000))

    problem = make()
    if used:
        answers(problem)
    assert answers(clone(problem)) == answers(make())


@pytest.mark.skipif(sys.platform == "emscripten", reason="There are no processes in a browser.")
def test_the_counting_core_loads_no_heavy_package():
    code = """
import sys
from burnside import Colorings, Matchings, Tilings, boards, polya, tiles
for problem in (
    Colorings(boards.cube(), 3, proper=True),
    Colorings(boards.ring(5), 3, swap_colors=True),
    Matchings(boards.polygon(4), 2),
    Tilings(boards.torus(2, 2), [tiles.edges("abab")]),
):
    problem.count(), problem.representatives(symmetry=1), problem.sample(), problem.diagnose(0)
polya.coefficient(boards.ring(6), [3, 3])
assert not {"matplotlib", "pandas", "scipy", "sympy"} & set(sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (
            lambda: Colorings(boards.ring(4), 2, flip=True),
            r"'flip'.*takes Colorings\(board_or.*give mirror=True",
        ),
        (lambda: Colorings(boards.cube(), 2, "edges"), r"\*, on=None, .*after the \* by name"),
        (lambda: Matchings(boards.polygon(4), 2, colours=2), r"'colours'.*colors=None, symmetries=None\)\.$"),
        (lambda: Colorings(6, 2), r"boards.polygon\(6\)"),
        (lambda: boards.polygon("hexagon"), "number of sides"),
    ],
)
def test_a_call_that_does_not_fit_is_shown_one_that_does(call, message):
    with pytest.raises(TypeError, match=message):
        call()
