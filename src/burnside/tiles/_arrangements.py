"""A board with something on it: a color on each place, or a tile in each cell."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import overload

from burnside._support.display import Pictured
from burnside.boards import Board, Symmetry
from burnside.boards._board import checked_board, map_of, moved
from burnside.tiles._edges import ColorSequence, corners, edges
from burnside.tiles._tile import Color, Tile, carried, checked_tiles, color, listed_in_order


def _same_board(symmetry: Symmetry, board: Board) -> None:
    if symmetry.board != board:
        raise ValueError(f"This lies on {board}, so it takes that board's symmetries, not {symmetry!r}.")


@dataclass(frozen=True, init=False, repr=False)
class Coloring(Pictured, ColorSequence):
    """A color on each face, edge or vertex of a board. It can be indexed and iterated like `colors`.

    Parameters
    ----------
    board : Board
    colors : str or list
        In the order of `board.faces`, `board.edges` or `board.vertices`. A word has a letter for each.
    on : {"faces", "edges", "vertices"}

    Examples
    --------
    >>> from burnside import boards
    >>> necklace = Coloring(boards.ring(4), "RRGB")
    >>> str(boards.ring(4).symmetries()[1](necklace))
    'BRRG'
    """

    board: Board
    colors: tuple[Color, ...]
    on: str

    def __init__(self, board: Board, colors: str | Iterable[Color], *, on: str = "faces") -> None:
        places = len(map_of(checked_board(board)).owners(on))
        names = list(colors) if isinstance(colors, str) else listed_in_order(colors, "colors", "[0, 1, 1]")
        found = tuple(map(color, names))
        if len(found) != places:
            raise ValueError(f"{board} needs {places} colors, one for each of its {on}, not {len(found)}.")
        vars(self).update(board=board, colors=found, on=on)

    def as_tile(self) -> Tile:
        """A coloring of a polygon's edges or vertices, as a tile. `Puzzle` and `Tilings` take either.

        Examples
        --------
        >>> from burnside import boards
        >>> Coloring(boards.polygon(3), "RGB", on="vertices").as_tile()
        tiles.corners('RGB')
        """
        if not is_tile(self):
            raise TypeError(f"{self!r} is no tile. A tile colors the edges or the vertices of a polygon.")
        return edges(self.colors) if self.on == "edges" else corners(self.colors)

    def __repr__(self) -> str:
        option = "" if self.on == "faces" else f", on={self.on!r}"
        return f"Coloring({self.board}, {list(self.colors)}{option})"


@dataclass(frozen=True, init=False, repr=False)
class Arrangement(Pictured, Sequence[Tile]):
    """A tile in each cell of a board. It can be indexed and iterated like `tiles`.

    Parameters
    ----------
    board : Board
    tiles : list of Tile
        In the order of the cells. Side 0 of each tile lies on side 0 of its cell.

    Examples
    --------
    >>> from burnside import boards, tiles
    >>> pair = Arrangement(boards.grid(1, 2), [tiles.edges("RBBB"), tiles.edges("GGGB")])
    >>> half_turn = pair.board.symmetries()[1]
    >>> str(half_turn(pair))
    'GBGG | BBRB'
    """

    board: Board
    tiles: tuple[Tile, ...]

    def __init__(self, board: Board, tiles: Iterable[Tile]) -> None:
        found = tuple(checked_tiles(tiles, checked_board(board)))
        if isinstance(tiles, Mapping | set | frozenset):
            listed_in_order(tiles, "tiles", "[tile, other]")  # which warns
        if len(found) != len(board.sides):
            raise ValueError(f"{board} needs {len(board.sides)} tiles, one for each cell, not {len(found)}.")
        for cell, (tile, sides) in enumerate(zip(found, board.sides, strict=True)):
            if tile.sides != sides:
                raise ValueError(
                    f"Cell {cell} has {sides} sides, but its tile {tile.sides}. Follow board.sides."
                )
        vars(self).update(board=board, tiles=found)

    def __len__(self) -> int:
        return len(self.tiles)

    @overload
    def __getitem__(self, cell: int) -> Tile: ...
    @overload
    def __getitem__(self, cell: slice) -> tuple[Tile, ...]: ...
    def __getitem__(self, cell: int | slice) -> Tile | tuple[Tile, ...]:
        return self.tiles[cell]

    def __str__(self) -> str:
        return " | ".join(map(str, self.tiles))

    def __repr__(self) -> str:
        return f"Arrangement({self.board}, {list(self.tiles)})"


def matches_of(arrangement: Arrangement) -> Mapping[Color, Color]:
    """For a puzzle's solution, the colors that match each other, which are drawn as pairs. Else empty."""
    return vars(arrangement).get("_matches") or {}


def is_tile(coloring: Coloring) -> bool:
    """Whether it colors the edges or the vertices of one polygon."""
    fewest = 2 if coloring.on == "edges" else 3
    return coloring.on != "faces" and map_of(coloring.board).is_polygon and len(coloring) >= fewest


@moved.register
def _moved_coloring(coloring: Coloring, symmetry: Symmetry) -> Coloring:
    _same_board(symmetry, coloring.board)
    sources = symmetry.inverse().permutation(coloring.on)
    return unchecked_coloring(coloring.board, tuple(coloring[place] for place in sources), coloring.on)


@moved.register
def _moved_arrangement(arrangement: Arrangement, symmetry: Symmetry) -> Arrangement:
    _same_board(symmetry, arrangement.board)
    tiles = tuple(carried(arrangement[cell], symmetry, cell) for cell in symmetry.inverse().move)
    return unchecked_arrangement(arrangement.board, tiles, matches_of(arrangement))


def unchecked_coloring(board: Board, colors: tuple[Color, ...], on: str) -> Coloring:
    """A coloring from parts that are known to be right. A listing makes millions, so it skips the checks."""
    coloring = object.__new__(Coloring)
    vars(coloring).update(board=board, colors=colors, on=on)
    return coloring


def unchecked_arrangement(
    board: Board, tiles: tuple[Tile, ...], matches: Mapping[Color, Color] | None = None
) -> Arrangement:
    """An arrangement from parts that are known to be right."""
    arrangement = object.__new__(Arrangement)
    vars(arrangement).update(board=board, tiles=tiles, _matches=matches)
    return arrangement
