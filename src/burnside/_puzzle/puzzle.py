"""Matching puzzles: a tile in each cell, such that sides that touch match."""

import random
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Mapping
from itertools import product
from typing import TYPE_CHECKING

from burnside._problems.problem import Problem
from burnside._puzzle.deadline import Deadline
from burnside._puzzle.model import PuzzleModel
from burnside._puzzle.rules import Supply
from burnside._support.checks import check_int, describe_argument, shows_its_call
from burnside._support.display import printable
from burnside.boards import Board, Symmetry
from burnside.tiles import Tile
from burnside.tiles._arrangements import Arrangement
from burnside.tiles._tile import Color

if TYPE_CHECKING:
    import pandas as pd


class Puzzle(Problem[Arrangement]):
    """The ways to lay a tile in each cell of a board so that sides that touch match, up to symmetry.

    By default every tile is used once, and may be turned but not flipped over. Identical tiles are
    interchangeable. Each object is an `Arrangement`; where a method takes one, a list of tiles will do.

    Counting is a search. A long one shows its progress and can be interrupted, and one that would take more
    than a week or two raises `TooLargeError` within seconds. `solve` and `solutions` work on puzzles that are
    far too large to count. If counting sides or corners already proves that there is no solution, a warning
    gives the reason (see `obstacle`).

    Parameters
    ----------
    board : Board
        Any board but a ring: flat, glued or solid.
    tiles : list of Tile
        Tiles with colored edges, colored corners or paths, colored dissections, or tiles of seven pieces. Two
        sides match if they show the same colors at the same points (see `Tile.shows`). Corners agree at every
        vertex. List a tile as often as it occurs.
    border : color, optional
        The color all along the board's rim. By default the rim is free. For paths, ``"none"`` lets no path
        leave the board.
    mirror : bool
        Whether reflections count as symmetries. Each tile must then occur as often as its mirror image,
        unless tiles `flip`. On a one-sided board reflections always count.
    matches : dict, optional
        Pairs of colors that match each other instead of themselves, such as ``{"head": "tail"}``. One
        direction is enough. Any other color matches itself.
    turn : bool
        If False, each tile lies only as listed, as Wang tiles do. The symmetries are then by default those
        that turn no tile.
    flip : bool
        Whether a tile may lie face down, showing its mirror image.
    fixed : dict, optional
        Hints: from a cell's number to one of the listed tiles, lying as it must. Only the symmetries that
        keep the hints count.
    supply : {"exact", "spare", "unlimited"}
        Whether each listed tile is used once, at most once, or any number of times. An unlimited supply is
        counted by transfer matrix: the work grows exponentially with the board's width, but not its length.
    symmetries : list of Symmetry, optional
        Count up to the group that these generate, in place of `mirror`. ``[]`` is no symmetry at all.

    Examples
    --------
    >>> from burnside import Colorings, boards, tiles
    >>> squares = Colorings(boards.polygon(4), 3, on="edges").representatives()
    >>> puzzle = Puzzle(boards.grid(4, 6), squares, border=0, mirror=True)
    >>> puzzle.size, puzzle.count()
    (106624, 26656)
    >>> cats = [tiles.edges(["head", "sky", "sky", "sky"]), tiles.edges(["tail", "sky", "sky", "sky"])]
    >>> Puzzle(boards.grid(1, 2), cats, border="sky", matches={"head": "tail"}).count()
    1

    Each way to cover a chessboard with dominoes matches up 64 halves:

    >>> half = tiles.edges(["cut", "rim", "rim", "rim"])
    >>> Puzzle(boards.grid(8, 8), [half], border="rim", supply="unlimited").size
    12988816
    """

    _model: PuzzleModel

    @shows_its_call
    def __init__(
        self,
        board: Board,
        tiles: Iterable[Tile],
        *,
        border: Color | None = None,
        mirror: bool = False,
        matches: Mapping[Color, Color] | None = None,
        turn: bool = True,
        flip: bool = False,
        fixed: Mapping[int, Tile] | None = None,
        supply: Supply = "exact",
        symmetries: Iterable[Symmetry] | None = None,
    ) -> None:
        model = PuzzleModel(
            board,
            tiles,
            border=border,
            mirror=mirror,
            matches=matches,
            turn=turn,
            flip=flip,
            fixed=fixed,
            supply=supply,
            symmetries=symmetries,
        )
        super().__init__(model)

    @property
    def size(self) -> int:
        """The number of solutions before symmetry."""
        return printable(self._model.size)

    @shows_its_call
    def count(self, *, time_limit: float | None = None) -> int:
        """The number of solutions up to symmetry.

        If that takes more than `time_limit` seconds, it raises `TimeoutError`: there is never a partial
        count. Once it has succeeded, `size` and `table` take no further search.
        """
        self._model.tabulate(Deadline(time_limit))
        return super().count()

    @shows_its_call
    def solve(self, *, seed: int | None = None, time_limit: float | None = None) -> Arrangement | None:
        """One solution, or None if there is none.

        The same `seed` gives the same solution. Some solutions are likelier than others; `sample` draws
        evenly. If `time_limit` seconds settle nothing, it raises `TimeoutError`, so None is always a proof.

        Examples
        --------
        >>> from burnside import boards, tiles
        >>> pair = [tiles.edges("RBBB"), tiles.edges("RBBB")]
        >>> print(Puzzle(boards.grid(1, 2), pair, border="B").solve(seed=0))
        BRBB | BBBR
        >>> print(Puzzle(boards.grid(1, 2), [tiles.edges("RRRR"), tiles.edges("BBBB")]).solve())
        None
        """
        rng = random.Random(None if seed is None else check_int(seed, "seed", None))
        return self._model.solve(rng, Deadline(time_limit))

    @shows_its_call
    def solutions(self, *, time_limit: float | None = None) -> Iterator[Arrangement]:
        """Every solution before symmetry, each found only when it is asked for.

        If more are asked for after `time_limit` seconds, it raises `TimeoutError`: an iteration that ends
        has given them all.

        Examples
        --------
        >>> from burnside import boards, tiles
        >>> puzzle = Puzzle(boards.grid(1, 2), [tiles.edges("RBBB"), tiles.edges("RGGG")])
        >>> sorted(map(str, puzzle.solutions()))
        ['BRBB | GGGR', 'GRGG | BBBR']
        """
        return self._model.solutions(Deadline(time_limit))

    def obstacle(self) -> str | None:
        """Why there is no solution, if counting sides or corners proves it without a search. Else None.

        None doesn't promise a solution. A search on a puzzle with an obstacle gives this text as a warning,
        unless it has been asked for here.

        Examples
        --------
        >>> from burnside import boards, tiles
        >>> Puzzle(boards.grid(1, 2), [tiles.edges("RBBB")] * 2, border="R").obstacle()
        "This puzzle has no solution: the rim needs 6 sides of 'R', and the tiles have only 2."
        """
        self._model.obstacle_is_told = True
        return self._model.obstacle

    def key(self, solution: Arrangement | Iterable[Tile]) -> "pd.DataFrame":
        """How to lay out a solution, with a row for each cell.

        The columns are the ``cell``, the place of its ``tile`` in the puzzle's list (from 0), whether that is
        first ``flipped`` left to right, and by how many sides it must then ``turn`` clockwise.

        Examples
        --------
        >>> from burnside import boards, tiles
        >>> puzzle = Puzzle(boards.grid(1, 2), [tiles.edges("RBBB"), tiles.edges("RGGG")])
        >>> puzzle.key([tiles.edges("GRGG"), tiles.edges("BBBR")])
          cell tile flipped turn
        0    0    1   False    1
        1    1    0   False    3
        """
        from burnside._support.tables import exact_table

        if callable(solution):
            raise TypeError(f"key needs a solution, not {describe_argument(solution)}")
        if solution is None:
            raise TypeError("key needs a solution, not None. If solve() gave None, the puzzle has none.")
        laid = self._model.decode(self._model.encode(solution))
        numbers, flips, turns = zip(*_key_rows(self._model, laid), strict=True)
        return exact_table({"cell": range(len(laid)), "tile": numbers, "flipped": flips, "turn": turns})


def _key_rows(model: PuzzleModel, solution: Arrangement) -> list[tuple[int, bool, int]]:
    """For each cell a listed tile, its flip and its turn. Tiles that need the least handling go first."""
    rules = model.rules
    unused: dict[Tile, deque[int]] = defaultdict(deque)  # the places in the list of each tile's copies
    for number, tile in enumerate(model.listed):
        unused[tile].append(number)
    flips = [False, True] if rules.flip else [False]
    turns = range(max(rules.board.sides) if rules.turn else 1)
    rows = {}
    for flipped, steps, (cell, tile) in product(flips, turns, enumerate(solution)):
        if cell in rows:
            continue
        unturned = tile.rotated(-steps)
        copies = unused[unturned.mirrored() if flipped else unturned]
        if copies:
            number = copies[0] if rules.supply == "unlimited" else copies.popleft()
            rows[cell] = number, flipped, steps
    return [rows[cell] for cell in range(len(solution))]
