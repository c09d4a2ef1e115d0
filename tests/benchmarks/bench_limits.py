"""The limits at their edges: each job must be answered, refused or show progress in about two seconds.

Each job has a process to itself. Those that show progress are stopped there, unless `--in-full` is given.
Any other arguments pick the jobs that contain them.
"""

import contextlib
import multiprocessing
import os
import random
import resource
import sys
import tempfile
import time
import warnings
from importlib import import_module

import numpy as np
import sympy
from sympy import combinatorics

import burnside
from burnside import TooLargeError, boards, explorers, polya, teaching, tiles

MOST_SECONDS = 3  # about two, with room for a slower machine
MOST_MEGABYTES = 1000

ANSWERED = """
Colorings(grid(316, 316), 64, mirror=True).table()
Colorings(hex_grid(183), 2, mirror=True).count()
Colorings(polyhex(np.ndindex(316, 316)), 2).count()
Colorings(polyhedron(spiral(1000)), 2).count()
Colorings(ring(83160), 2, mirror=True).table()
Colorings(torus(2, 45360), 2, mirror=True).count()
Tilings(torus(28, 28), [SMITH], mirror=True).count()
Tilings(torus(316, 316), [SMITH], mirror=True).count()
Tilings(klein(2, 7560), [SMITH]).count()
Colorings(ring(1000), 2).by_stabilizer()
Colorings(SymmetricGroup(8), 2).by_stabilizer()
Colorings(SymmetricGroup(20), 2).representatives()
Colorings(SymmetricGroup(32), 3, content=[10, 11, 11]).count()
Colorings(on_pairs(SymmetricGroup(30)), 2, content=[217, 218]).count()
Colorings(on_pairs(SymmetricGroup(32)), 2).table()
Colorings(on_pairs(SymmetricGroup(55)), 2).count()
Colorings(product(SymmetricGroup(20), SymmetricGroup(20)), 2).count()
Colorings(PermutationGroup(SymmetricGroup(60).generators), 2).count()
Colorings(DihedralGroup(5000), 2).sample(5)
Colorings(ring(6), 26, swap_colors=True).count()
Colorings(hypercube(7), 2).count()
Colorings(ring(20), 100_000).sample()
Colorings(grid(7, 7), k, proper=True).count()
Matchings(polygon(4), 2500, colors=100).count()
Action(range(1000), range(5000), lambda g, x: (x + 5 * g) % 5000).count()
inventory(SymmetricGroup(32), ["r", "g", "b"])
Colorings(SymmetricGroup(32), 8, content=[4] * 8).count()
inventory(ring(4999), ["r", "b"])
dissections.dissect([(0, 3)]).colorings(223).count()
Colorings(grid(49, 49), 2, content=[2399, 2]).objects()
Colorings(grid(40, 40), 2, content=[1598, 2]).representatives(symmetry=1)
Colorings(torus(20, 20), 2, content=[397, 3], mirror=True).representatives()
draw([SQUARE] * 1000, labels=True)
draw(Arrangement(grid(200, 200), SQUARE.rotations() * 10_000))
draw(Arrangement(mobius(4, 25), [SQUARE] * 100), rolled=True)
draw(Matchings(polygon(4), 50).sample(seed=0))
drawing.print_and_play([Arrangement(grid(10, 25), [SQUARE] * 250)], "a.pdf", side_mm=7, bleed_mm=2)
drawing.save_tiles([SQUARE], "images", dpi=3170)
teaching.Worksheets(1, [{"word " * 200: Colorings(ring(6), 2)}]).pages(1)
explorers.burnside_table(4)
explorers.puzzle(grid(3, 3), map(tiles.edges, "RBWP RBPW RWBP RWPB RPBW RPWB BRBR WPWR BPBR".split()))
Colorings(ring(4), 2).diagnose("9^990")
Colorings(ring(4), 2).diagnose("1+" * 99 + "1")
"""

REFUSED = """
grid(317, 317)
polyhedron(spiral(1001))
Colorings(grid(1, 100_000), 2)
Colorings(torus(29, 29), 2, mirror=True).symmetries()
Tilings(klein(2, 45360), [SMITH])
Colorings(ring(1001), 2).by_stabilizer()
Colorings(torus(8, 8), 2, mirror=True).by_stabilizer()
Colorings(SymmetricGroup(9), 2).symmetries()
Colorings(SymmetricGroup(33), 2).table()
Colorings(on_pairs(SymmetricGroup(56)), 2).count()
Colorings(on_subsets(SymmetricGroup(32), 3), 2).count()
on_subsets(SymmetricGroup(13))
hypercube(8)
Colorings(grid(316, 316), 65)
Colorings(ring(2), 100_001).sample()
Colorings(ring(21), 100_000).sample()
Matchings(polygon(4), 2501)
Matchings(polygon(4), 2500, colors=101)
Colorings(torus(20, 20), 4, proper=True).count()
Action(range(2), range(2_500_001), pow)
inventory(ring(5000), ["r", "b"])
inventory(ring(440), [k**i for i in range(10)])
dissections.dissect([(0, 3)]).colorings(225)
Colorings(ring(32), 2, content=[16, 16]).representatives()
Colorings(ring(39), 2).stream()
Colorings(grid(4, 10), 2).stream()
Colorings(ring(39), 2, content=[28, 11]).stream()
Colorings(DihedralGroup(3163), 2).orbit([0] * 3163)
Matchings(polygon(4), 9, crossings=False).by_stabilizer()
Matchings(polygon(4), 6).stream()
Colorings(ring(22), 2).objects()
Colorings(grid(36, 36), 2, content=[1294, 2]).where(bool)
Colorings(ring(4), 2).sample(1_000_001)
Colorings(grid(316, 316), 2).sample(501)
Colorings(ring(25), 2).representatives().to_frame()
Puzzle(grid(16, 16), random_squares(256, 8)).count()
Puzzle(grid(26, 26), random_squares(676, 12)).count()
Puzzle(grid(40, 40), random_squares(1600, 8))
Puzzle(grid(40, 40), random_squares(16, 2), supply="unlimited").count()
draw([SQUARE] * 1001)
draw(grid(200, 201))
draw(mobius(1, 101), rolled=True)
draw(Matchings(polygon(4), 51).sample(seed=0))
drawing.print_and_play([SQUARE] * 201, "a.pdf", side_mm=180)
drawing.print_and_play([grid(16, 16)], "a.pdf", side_mm=7, bleed_mm=2)
drawing.save_tiles([SQUARE], "images", dpi=3180)
teaching.Worksheets(1001, [])
teaching.Worksheets(1, [{"?": Colorings(ring(120), 2)}])
teaching.Worksheets(1, [{"x" * 1001: Colorings(ring(6), 2)}])
explorers.puzzle(grid(1, 17), [SQUARE] * 17)
explorers.puzzle(grid(4, 4), [tiles.edges("RRRB"), tiles.edges("RRBB")] * 8)
explorers.practice({"rings": ring_questions(501)})
explorers.practice({"rings": {"?": Colorings(ring(360), 2)}})
"""

# The work is in step with a long answer, or with a long search.
IN_PROGRESS = """
Colorings(ring(50), 2).sample(1_000_000)
Colorings(grid(316, 316), 2).sample(500)
Matchings(polygon(1000), 10, crossings=False).sample(seed=0)
Colorings(DihedralGroup(3162), 2).sample()
Puzzle(grid(24, 24), random_squares(576, 12)).count()
sum(map(len, Colorings(grid(3, 13), 2).stream()))
Colorings(on_pairs(SymmetricGroup(8)), 2).by_stabilizer()
Colorings(ring(31), 2).representatives()
Matchings(polygon(6), 3).representatives()
Colorings(ring(21), 2).where(bool)
Colorings(ring(24), 2).representatives().to_frame()
Colorings(ring(3000), k, proper=True).count()
Colorings(ring(10_000), 10_000, all_colors=True).count()
Colorings(grid(316, 316), 2, content=[49928, 49928], mirror=True).count()
inventory(on_pairs(SymmetricGroup(30)), [1, k])
cycle_index(on_pairs(SymmetricGroup(32)))
Action(range(2), range(2_500_000), lambda g, x: x ^ g).count()
Puzzle(grid(316, 316), [tiles.edges("RBRB")] * 316**2).solve()
Puzzle(grid(316, 316), [tiles.edges("RBRB")] * 316**2).count()
dissections.dissect([]).colorings(50_000, mirror=True)
draw(Matchings(polygon(4), 3).sample(1000, seed=0))
draw(grid(200, 200), numbers=True)
drawing.print_and_play([SQUARE] * 200, "a.pdf", side_mm=180)
drawing.save_tiles([SQUARE] * 1000, "images")
teaching.Worksheets(1000, [ring_questions(10)] * 3).save("a.pdf", "b.pdf")
explorers.practice({"rings": ring_questions(500)})
"""


def spiral(n):
    """Points spread evenly over a sphere."""
    height, angle = np.linspace(-1, 1, n + 2)[1:-1], np.arange(n) * np.pi * (3 - 5**0.5)
    radius = np.sqrt(1 - height**2)
    return np.column_stack([radius * np.cos(angle), radius * np.sin(angle), height])


def random_squares(n, colors):
    rng = random.Random(0)
    return [tiles.edges(rng.choices(range(colors), k=4)) for _ in range(n)]


def ring_questions(n):
    return {f"{i}": burnside.Colorings(boards.ring(4 + i % 9), 2 + i % 7) for i in range(n)}


NAMES = vars(combinatorics) | vars(burnside) | vars(boards) | vars(polya) | globals()
NAMES |= {"k": sympy.Symbol("k"), "SQUARE": tiles.edges("RGBB"), "SMITH": tiles.arcs(4, [(0, 1), (2, 3)])}
NAMES |= {"explorers": explorers, "teaching": teaching}


class ProgressShown(BaseException):
    """Stops a job at its first progress bar."""


class Terminal:
    """Stands in for the error stream, on which progress bars are drawn."""

    def __init__(self, stops):
        self.stops, self.first_bar = stops, None

    def write(self, text):
        if text.strip() and self.first_bar is None:
            self.first_bar = time.process_time()
            if self.stops:
                raise ProgressShown

    def flush(self):
        pass


def run(job, expected, in_full):
    """Print a job's outcome, processor time and peak memory. Returns whether they are as they should be."""
    warnings.simplefilter("ignore")
    sys.stderr = terminal = Terminal(stops=expected == "progress" and not in_full)
    start, outcome = time.process_time(), "answer"
    try:
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            eval(job, NAMES)
    except TooLargeError:
        outcome = "refusal"
    except ProgressShown:
        pass
    seconds = total = time.process_time() - start
    if expected == "progress" and outcome == "answer":
        outcome, seconds = "progress", (terminal.first_bar or start + total) - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    is_met = outcome == expected and seconds <= MOST_SECONDS and peak <= MOST_MEGABYTES
    in_all = f" ({total:.1f} s in all)" if in_full and outcome == "progress" else ""
    print(
        f"{'' if is_met else 'MISSED':6} {outcome:8} {seconds:4.1f} s {peak:4.0f} MB  {job}{in_all}",
        flush=True,
    )
    return is_met


if __name__ == "__main__":
    os.environ.pop("TQDM_DISABLE", None)
    os.environ["MPLBACKEND"] = "agg"
    for library in "matplotlib.pyplot", "pandas", "scipy.spatial", "tqdm":  # their loading is not timed
        import_module(library)
    picks = [word for word in sys.argv[1:] if word != "--in-full"] or [""]
    jobs = [
        (job, expected, "--in-full" in sys.argv)
        for expected, table in {"answer": ANSWERED, "refusal": REFUSED, "progress": IN_PROGRESS}.items()
        for job in table.strip().splitlines()
        if any(pick in job for pick in picks)
    ]
    with multiprocessing.get_context("fork").Pool(1, maxtasksperchild=1) as pool:
        sys.exit(0 if all(pool.starmap(run, jobs, chunksize=1)) else "Some limits were missed.")
