"""An edge-matching puzzle to play."""

from collections.abc import Callable, Iterable, Mapping

from burnside._puzzle.puzzle import Puzzle
from burnside._support import limits
from burnside._support.checks import check_limit
from burnside._support.display import format_int, tracked
from burnside.boards import Board
from burnside.boards._board import checked_board, map_of
from burnside.drawing._colors import Colors, color_word
from burnside.drawing._inline import svg
from burnside.drawing._options import is_of_squares
from burnside.explorers._explorer import explorer, square_tile
from burnside.explorers._widget import Widget, stamp
from burnside.tiles import EdgeTile, Tile
from burnside.tiles._arrangements import Arrangement
from burnside.tiles._tile import checked_tiles

_LETTERS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_"  # four for each tile


def puzzle(
    board: Board,
    tiles: Iterable[Tile],
    challenges: Mapping[str, Callable[[Arrangement], object]] | None = None,
) -> Widget:
    """An edge-matching puzzle that the reader plays: place and turn the tiles until all touching edges match.

    Every solution goes into the page, for the hints and the challenges. So a board has at most 16 cells, and
    a puzzle at most 50,000 solutions. The browser keeps the reader's board, for as long as the cells and the
    list of tiles stay the same.

    Parameters
    ----------
    board : Board
        A grid or a polyomino.
    tiles : list of EdgeTile
        One square tile for each cell.
    challenges : mapping, optional
        From a description, in plain text, to a function that takes a solved `Arrangement` and says whether it
        meets the challenge. Each is tried on every solution.

    Examples
    --------
    >>> from burnside import boards, tiles
    >>> four = [tiles.edges(word) for word in ("RRBB", "RBRB", "RBBB", "RRRB")]
    >>> puzzle(boards.grid(2, 2), four, {"The top border is red": lambda a: a[0][0] == a[1][0] == "R"})
    <Match the edges: an explorer that works in a notebook or on a web page>
    """
    if not is_of_squares(checked_board(board)) or any(map_of(board).gluing):
        raise ValueError(f"board must be a grid or a polyomino, such as boards.grid(3, 3), not {board}.")
    check_limit(
        len(board.sides),
        limits.EXPLORED_CELLS,
        "This board has {} cells to play",
        "Use Puzzle(...).solve() instead.",
    )
    pieces = [_edge_tile(tile) for tile in checked_tiles(tiles, board)]
    tests = _checked(challenges)
    problem = Puzzle(board, pieces)
    check_limit(
        problem.size,
        limits.EXPLORED_SOLUTIONS,
        "This puzzle has {} solutions to put on a page",
        "Use fewer tiles.",
    )

    ways: dict[Tile, None] = dict.fromkeys(way for tile in pieces for way in tile.rotations())
    letters = dict(zip(ways, _LETTERS, strict=False))
    solutions: dict[str, list[str]] = {}  # by which challenges they meet, a 0 or a 1 for each
    for solution in tracked(problem.solutions(), "solutions", problem.size):
        met = "".join("1" if test(solution) else "0" for test in tests.values())
        solutions.setdefault(met, []).append("".join(map(letters.__getitem__, solution)))

    colors = Colors(name for tile in pieces for name in tile)
    cells = range(len(board.sides))
    corners = [[round(x), round(-y)] for x, y in (board.outline(cell)[0].tolist() for cell in cells)]
    model = {
        "cells": corners,
        "joints": [
            [cell, side, *other] for cell in cells for side in (1, 2) if (other := board.neighbor(cell, side))
        ],
        "tiles": [
            {
                "picture": square_tile(tile, colors),
                "colors": list(map(color_word, tile)),
                "letters": "".join(letters[tile.rotated(steps)] for steps in range(4)),
            }
            for tile in pieces
        ],
        "challenges": list(tests),
        "solutions": {met: "".join(sorted(words)) for met, words in solutions.items()},
    }
    spelled_out = "; ".join(", ".join(map(color_word, tile)) for tile in pieces)
    return explorer(
        "puzzle",
        "Match the edges",
        model,
        svg([*pieces], size=0.6),
        f"The puzzle's square tiles, each with a color on every edge: {spelled_out}.",
        f"Lay these tiles on the board so that all touching edges match. The number of ways is "
        f"{format_int(problem.size)}.",
        key=f"puzzle:{stamp([corners, [list(map(str, tile)) for tile in pieces]])}",
    )


def _edge_tile(tile: Tile) -> EdgeTile:
    if not isinstance(tile, EdgeTile) or tile.sides != 4:
        raise ValueError(
            f'tiles must be squares with colored edges, such as tiles.edges("RBRB"), not {tile!r}.'
        )
    return tile


def _checked(challenges: object) -> Mapping[str, Callable[[Arrangement], object]]:
    if challenges is None:
        return {}
    if not isinstance(challenges, Mapping) or not all(
        isinstance(words, str) and callable(test) for words, test in challenges.items()
    ):
        raise TypeError(f"challenges must be a dict from a description to a function, not {challenges!r}.")
    return challenges
