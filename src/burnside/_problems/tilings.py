"""Tilings: a tile in each cell, which turns when the board does."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np

from burnside._counting.words import Motion
from burnside._places import warn_of_dropped_values
from burnside._problems.labelings import Labelings, checked_content
from burnside._problems.model import Model
from burnside._problems.placements import Placements
from burnside._problems.problem import Problem
from burnside._problems.symmetries import board_group, checked_symmetries
from burnside._support.checks import check_bool, shows_its_call, warn
from burnside.boards import Board, Symmetry
from burnside.boards._board import checked_board, map_of
from burnside.boards._group import GroupByKinds
from burnside.tiles import Tile
from burnside.tiles._arrangements import Arrangement
from burnside.tiles._tile import checked_tiles


class Tilings(Problem[Arrangement]):
    """The ways to lay a tile in each cell of a board, up to symmetry.

    Each cell takes any listed tile with as many sides, in any rotation, and neighbors need not match. Each
    object is an `Arrangement`; where a method takes one, a list of tiles will do.

    Parameters
    ----------
    board : Board
    tiles : list of Tile
        A tile that is listed twice, in any rotation, is one tile.
    mirror : bool
        Whether reflections count as symmetries. Each tile's mirror image must then be listed too.
    content : list or dict, optional
        How many of each tile to use.
    turn : bool
        With False, each tile lies only as listed, and its rotations are other tiles. The group is then the
        symmetries that turn no tile, such as a torus's shifts, unless `symmetries` says otherwise.
    symmetries : list of Symmetry, optional
        Counts under the group that these generate, in place of `mirror`. With ``[]`` there is no symmetry.
        They must make listed tiles into listed tiles, and keep the `content`.

    Notes
    -----
    On a one-sided board a slide can mirror a tile, so each tile needs its mirror image whatever `mirror`
    says. `content` then works only for tiles that are their own mirror images.

    Examples
    --------
    >>> from burnside import boards, tiles
    >>> smith = tiles.arcs(4, [(0, 1), (2, 3)])
    >>> Tilings(boards.grid(3, 3), [smith], mirror=True).count()
    84
    >>> Tilings(boards.grid(2, 2), [smith, tiles.arcs(4, [(0, 2), (1, 3)])], content=[3, 1]).count()
    8
    >>> Tilings(boards.torus(2, 2), [smith, smith.rotated()], turn=False).count()
    7
    """

    @shows_its_call
    def __init__(
        self,
        board: Board,
        tiles: Iterable[Tile],
        *,
        mirror: bool = False,
        content: Iterable[int] | Mapping[Tile, int] | None = None,
        turn: bool = True,
        symmetries: Iterable[Symmetry] | None = None,
    ) -> None:
        model = TilingModel(board, tiles, mirror, content, turn, symmetries)
        super().__init__(model)
        if content is not tiles:
            warn_of_dropped_values(tiles, "tiles", "Give them as a list, and how many of each as content=.")
        shapes = set(board.sides)
        unused = [tile for tile in model.arguments["tiles"] if tile.sides not in shapes]
        if unused:
            warn(
                f"{unused[0]!r} has {unused[0].sides} sides, and fits no cell of {board}, so it is never "
                "used. Leave out the tiles that don't fit."
            )


class TilingModel(Labelings[Arrangement]):
    """A site is a cell, and its state is a tile that lies one way."""

    def __init__(
        self, board: Board, tiles: Any, mirror: bool, content: Any, turn: bool, symmetries: Any
    ) -> None:
        tiles = checked_tiles(tiles, checked_board(board))
        symmetries = checked_symmetries(symmetries, board, mirror)
        self.group = board_group(board, mirror, symmetries, check_bool(turn, "turn"), by_cycles=True)
        one_sided = map_of(board).is_one_sided
        mirrors_all = mirror and not one_sided  # then a reflection mirrors every tile at once
        self._placements = Placements(board, tiles, mirrors_all, turn=turn)
        self.radix, self.sorts = self._placements.radix, self._placements.sorts
        if isinstance(self.group, GroupByKinds):
            self.group.check_places(self.on, tile_states=max(self.radix))
        if content is not None:
            if isinstance(content, Mapping):
                tiles = list(dict.fromkeys(tiles))
            content = checked_content(content, tiles, "tile")
            _check_supply(board, tiles, content)
            self.content = self._placements.counted(tiles, content, mirrors_all)
        if symmetries is not None:
            self._placements.check_symmetries(symmetries, self.content)
        elif one_sided:
            self._placements.check_symmetries([kind.example for kind in self.group.kinds], self.content)
        self.arguments = {
            "board": board,
            "tiles": tiles,
            "mirror": mirror,
            "content": content,
            "turn": turn,
            "symmetries": symmetries,
        }

    def compile(self, symmetry: Symmetry) -> Motion:
        return self._placements.compile(symmetry)

    def decode(self, word: list[int]) -> Arrangement:
        return self._placements.decode(word)

    def encode(self, thing: Any) -> Sequence[int]:
        return self.checked_word(self._placements.encode(thing), thing)

    def misreadings(self) -> dict[str, Callable[[], Model[Any]]]:
        return {"plain colors": partial(_Unturned, **self.arguments)} if self.is_free else {}


def _check_supply(board: Board, tiles: Sequence[Tile], content: Sequence[int]) -> None:
    supply: Counter[int] = Counter()
    for tile, count in zip(tiles, content, strict=True):
        supply[tile.sides] += count
    cells = Counter(board.sides)
    for sides, count in supply.items():
        if count != cells[sides]:
            raise ValueError(
                f"content has {count} tiles with {sides} sides, but must have {cells[sides]}, one for each "
                f"such cell of {board}."
            )


class _Unturned(TilingModel):
    """The mistake of moving tiles without turning them."""

    def compile(self, symmetry: Symmetry) -> Motion:
        move, _ = super().compile(symmetry)
        return move, np.arange(self.sorts.shape[1], dtype=np.intp)[None]
