"""`Board` and `Symmetry`, as the reader sees them, and the functions that give the arrays behind them."""

from collections.abc import Sequence
from dataclasses import FrozenInstanceError, dataclass, replace
from fractions import Fraction
from functools import cached_property, partial, singledispatch
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from burnside._groups.permutations import cycles
from burnside._support import limits
from burnside._support.arrays import FloatArray
from burnside._support.checks import TooLargeError, check_bool, check_int, describe_argument
from burnside._support.display import Pictured
from burnside.boards._geometry import angle_of, matrix_of
from burnside.boards._group import BoardGroup, GroupByKinds, WalkedGroup
from burnside.boards._kinds import has_formula
from burnside.boards._map import GLUINGS, TOLERANCE, CombinatorialMap, indices
from burnside.boards._names import name_of
from burnside.boards._symmetry import Automorphism


class Board(Pictured):
    """Cells joined side to side. The functions of `burnside.boards` make them.

    Cells are numbered from 0. The sides of a cell are numbered clockwise from 0, as seen from outside a
    solid. On a flat board side 0 is the top, or the bottom of a triangle that points up.

    Attributes
    ----------
    shape : str
        ``"solid"``, or the name of the function that made a flat board, such as ``"ring"`` or ``"torus"``.

    Examples
    --------
    >>> from burnside import boards
    >>> cube = boards.cube()
    >>> len(cube.faces), len(cube.edges), len(cube.vertices), len(cube.symmetries())
    (6, 12, 8, 24)
    >>> boards.grid(2, 2).neighbor(0, 1)
    (1, 3)
    """

    shape: str
    _call: str  # the call that makes the board
    _map: CombinatorialMap
    _groups: dict[bool, BoardGroup]  # without and with mirrors, once they are asked for

    def __init__(
        self,
        shape: str,
        call: str,
        sizes: ArrayLike,
        glue: ArrayLike,
        vertex: ArrayLike,
        points: ArrayLike,
        shifts_only: bool = False,
        *,
        _tolerance: float = TOLERANCE,
    ) -> None:
        sizes, points = indices(sizes), np.asarray(points, dtype=np.float64)
        is_rectangle = (sizes == 4).all() and np.array_equal(points[:2], [(0, 0), (1, 0)])
        arrays = CombinatorialMap(
            sizes=sizes,
            glue=indices(glue),
            vertex=np.unique(np.asarray(vertex), return_inverse=True)[1].ravel(),
            points=points,
            gluing=GLUINGS[shape] if shape in GLUINGS and is_rectangle else (None, None),
            is_solid=shape == "solid",
            has_beads=shape == "ring",
            shifts_only=shifts_only,
            tolerance=_tolerance,
        )
        vars(self).update(shape=shape, _call=call, _map=arrays, _groups={})

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("A board can't be changed. Make another with burnside.boards.")

    def __getstate__(self) -> dict[str, object]:
        """A copy finds its symmetries anew: they point back to the board, and take much room."""
        return {"shape": self.shape, "_call": self._call, "_map": self._map, "_groups": {}}

    def __repr__(self) -> str:
        return f"boards.{self._call}"

    @cached_property
    def _key(self) -> tuple[object, ...]:
        arrays = self._map
        points = arrays.points + 0.0  # makes -0.0 into 0.0
        return self.shape, arrays.shifts_only, arrays.tolerance, arrays.glue.tobytes(), points.tobytes()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

    @cached_property
    def sides(self) -> tuple[int, ...]:
        """The number of sides of each cell."""
        return tuple(self._map.sizes.tolist())

    @cached_property
    def faces(self) -> tuple[tuple[int, ...], ...]:
        """Each cell as its vertices, clockwise. Side s runs from vertex s to the next."""
        return tuple(tuple(face.tolist()) for face in np.split(self._map.vertex, self._map.first[1:]))

    @cached_property
    def edges(self) -> tuple[tuple[int, int], ...]:
        """Each edge as its two vertices. Two sides that touch are one edge."""
        return tuple((start, end) for start, end in self._map.edge_ends.tolist())

    @cached_property
    def vertices(self) -> tuple[tuple[float, ...], ...]:
        """The coordinates of each vertex."""
        return tuple(map(tuple, self._map.vertex_points.tolist()))

    def outline(self, cell: int) -> FloatArray:
        """The coordinates of a cell's corners, a row each. A glued board, such as a torus, lies unrolled."""
        start = self._side(cell, 0)
        return self._map.points[start : start + self.sides[cell]].copy()

    def neighbor(self, cell: int, side: int) -> tuple[int, int] | None:
        """The cell and side that touch this side, or None on the border."""
        other = int(self._map.glue[self._side(cell, side)])
        return None if other < 0 else (int(self._map.cell[other]), int(self._map.local[other]))

    def symmetries(self, *, mirror: bool = False) -> "Sequence[Symmetry]":
        """The board's rotations and shifts, the identity first. `mirror=True` adds the reflections.

        On a one-sided board a shift can already mirror a tile, so both settings give every symmetry.
        """
        return group_of(self, mirror).elements

    def _side(self, cell: int, side: int) -> int:
        if check_int(cell, "cell") >= len(self.sides):
            raise ValueError(f"cell must be below {len(self.sides)} on {self}, not {cell}.")
        if check_int(side, "side") >= self.sides[cell]:
            raise ValueError(f"side must be below {self.sides[cell]} for cell {cell}, not {side}.")
        return int(self._map.first[cell]) + side


@dataclass(frozen=True, repr=False)
class _Fields:
    """What `dataclasses.fields`, `asdict` and `replace` see of a `Symmetry`, which fills them when asked."""

    board: Board
    move: tuple[int, ...]
    turn: tuple[int, ...]
    mirror: bool


class Symmetry(_Fields, Pictured):
    """One way to put a board back in its place. `Board.symmetries` lists them.

    A symmetry does two things: it moves each cell, and it turns the tile in it. Call it on a tile, a
    coloring or an arrangement to see the result. ``g * h`` does ``g`` first and then ``h``, as in sympy.

    Attributes
    ----------
    board : Board

    Examples
    --------
    >>> from burnside import boards, tiles
    >>> quarter = boards.polygon(4).symmetries()[1]
    >>> quarter.name, quarter.order, quarter.cycles("edges")
    ('quarter turn', 4, ((0, 1, 2, 3),))
    >>> quarter(tiles.edges("RGGB"))
    tiles.edges('BRGG')
    >>> (quarter * quarter).name
    'half turn'
    """

    _arrays: Automorphism

    def __init__(self, board: Board, move: Sequence[int], turn: Sequence[int], mirror: bool) -> None:
        arrays, turns = map_of(board), indices(turn)
        # A tile that crosses a twist is mirrored top to bottom, which changes its turn as well as its flip.
        crossed = arrays.is_one_sided & (turns != turns[0])
        automorphism = Automorphism(arrays, indices(move), turns, crossed ^ bool(mirror))
        vars(self).update(board=board, _arrays=automorphism)

    def __setattr__(self, name: str, value: object) -> None:
        raise FrozenInstanceError("A symmetry can't be changed. Pick another from board.symmetries().")

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Symmetry) or self._arrays.flag != other._arrays.flag:
            return False
        return self.board == other.board and (self.move, self.turn) == (other.move, other.turn)

    def __hash__(self) -> int:
        return hash(self._arrays.flag)

    def __repr__(self) -> str:
        return f"<{self.name} of {self.board}>"

    def __str__(self) -> str:
        return self.name

    @cached_property
    def move(self) -> tuple[int, ...]:
        """The cell that each cell goes to."""
        return tuple(self._arrays.move.tolist())

    @cached_property
    def turn(self) -> tuple[int, ...]:
        """For each cell, how many sides its tile turns clockwise on the way."""
        return tuple(self._arrays.turn.tolist())

    @cached_property
    def flip(self) -> tuple[bool, ...]:
        """For each cell, whether its tile is mirrored before it turns. Only a one-sided board mixes them."""
        return tuple(self._arrays.flip.tolist())

    @property
    def mirror(self) -> bool:
        """Whether the tiles are mirrored. On a one-sided board this speaks of cell 0, and `flip` of all."""
        return self._arrays.mirror

    @cached_property
    def name(self) -> str:
        """What kind of symmetry this is, in words."""
        return name_of(self._arrays)

    @property
    def order(self) -> int:
        """How many times it must be done to bring everything back."""
        return self._arrays.order

    @cached_property
    def angle(self) -> Fraction:
        """The fraction of a full turn, clockwise on a flat board, and at most a half on a solid.

        With `mirror`, this is the turn that follows a left-right mirror on a flat board, or a mirror across
        the axis on a solid.
        """
        return angle_of(self._arrays)

    @property
    def matrix(self) -> FloatArray:
        """The rotation or reflection about the center, without any shift, acting on column vectors."""
        return matrix_of(self._arrays)

    def permutation(self, on: str = "faces") -> tuple[int, ...]:
        """Where each of the ``"faces"``, ``"edges"`` or ``"vertices"`` goes."""
        return tuple(self._arrays.permutation(on).tolist())

    def cycles(self, on: str = "faces") -> tuple[tuple[int, ...], ...]:
        """The cycles of `permutation`, those of length 1 included."""
        return cycles(self.permutation(on))

    def inverse(self) -> "Symmetry":
        """The symmetry that undoes this one."""
        return _publish(self.board, self._arrays.inverse())

    def __mul__(self, then: "Symmetry") -> "Symmetry":
        if not isinstance(then, Symmetry):
            return NotImplemented
        if then.board != self.board:
            raise ValueError(
                f"Only symmetries of one board combine, not those of {self.board} and {then.board}."
            )
        return _publish(self.board, self._arrays.then(then._arrays))

    def __call__(self, thing: Any) -> Any:
        return moved(thing, self)


@singledispatch
def moved(thing: Any, symmetry: Symmetry) -> Any:
    """What a symmetry makes of a thing. Each class that can be moved registers its own way."""
    raise TypeError(f"A symmetry moves a tile, a Coloring or an Arrangement, not {thing!r}.")


def _publish(board: Board, arrays: Automorphism) -> Symmetry:
    symmetry = object.__new__(Symmetry)
    vars(symmetry).update(board=board, _arrays=arrays)
    return symmetry


def map_of(board: Board) -> CombinatorialMap:
    """The arrays behind a board."""
    return board._map  # noqa: SLF001


def automorphism_of(symmetry: Symmetry) -> Automorphism:
    """The arrays behind a symmetry."""
    return symmetry._arrays  # noqa: SLF001


def group_of(board: Board, mirror: bool, *, by_cycles: bool = False) -> BoardGroup:
    """The group of a board. That of a one-sided board always has its mirrors.

    Give `by_cycles=True` if what a symmetry fixes depends only on its cycles and on how tiles turn along
    them, and not on which cells touch. A glued board too large to walk then gets its group from a formula.
    """
    arrays, groups = map_of(board), board._groups  # noqa: SLF001
    mirror = check_bool(mirror, "mirror") or arrays.is_one_sided
    if mirror and arrays.shifts_only:
        raise ValueError(f"{board} has shifts only. Drop shifts_only=True, or drop mirror=True.")
    if mirror in groups:
        return groups[mirror]
    group = _group(board, arrays, mirror, by_cycles)
    if arrays.is_round or isinstance(group, WalkedGroup):  # these serve every problem
        groups[mirror] = group
    return group


def shifts_of(board: Board, *, by_cycles: bool = False) -> BoardGroup:
    """The group of a cylinder's or a torus's shifts alone. `by_cycles` is as for `group_of`."""
    return _group(board, replace(map_of(board), shifts_only=True), False, by_cycles)


def _group(board: Board, arrays: CombinatorialMap, mirror: bool, by_cycles: bool) -> BoardGroup:
    publish = partial(_publish, board)
    if arrays.is_round and arrays.spokes > limits.WALKED_RING:
        why = (
            f"This goes through the symmetries of {board} one by one, and the limit is "
            f"{limits.WALKED_RING:,} beads or sides. Use a smaller board."
        )
        return GroupByKinds(arrays, publish, mirror, why)
    try:
        return WalkedGroup(arrays, publish, mirror)
    except TooLargeError as error:
        if by_cycles and has_formula(arrays):
            return GroupByKinds(arrays, publish, mirror, str(error))
        raise


def checked_board(value: object, name: str = "board") -> Board:
    """`value`, if it is a board."""
    if not isinstance(value, Board):
        raise TypeError(
            f"{name} must be a board such as boards.polygon(4) or boards.grid(3, 3), "
            f"not {describe_argument(value)}"
        )
    return value
