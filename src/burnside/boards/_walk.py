"""Finds a board's symmetries by walking it.

A flag is half of a side. Saying where one flag goes says where its cell goes, how far the cell turns and
whether it is mirrored; the gluing then carries the answer to every other cell. So each flag is a candidate
image of flag 0, all candidates are walked at once, and those that come out consistent are the symmetries.
"""

from typing import NamedTuple

import numpy as np

from burnside._support import limits
from burnside._support.arrays import CACHED_ENTRIES, BoolArray, FloatArray, IntArray
from burnside._support.checks import check_limit
from burnside.boards._map import CombinatorialMap, indices

_STEPS_PER_WAVE = 1_000  # what a wave costs, however few cells it reaches
_EXACT = 1e-9  # a difference this small comes from floating point alone


class Images(NamedTuple):
    """Where some symmetries take each cell, a column for each symmetry."""

    anchors: IntArray  # (cells, symmetries) the side that each cell's side 0 goes to
    sense: IntArray  # (cells, symmetries) -1 where a cell is mirrored, or 1. One row if all cells agree.

    def sense_at(self, cells: IntArray) -> IntArray:
        return self.sense if len(self.sense) == 1 else self.sense[cells]

    def select(self, columns: IntArray | BoolArray) -> "Images":
        return Images(self.anchors[:, columns], self.sense[:, columns])


def side_images(board: CombinatorialMap, images: Images, sides: IntArray) -> IntArray:
    """(sides, symmetries) Where `sides` go."""
    cells = board.cell[sides]
    return board.onward(images.anchors[cells], board.local[sides, None] * images.sense_at(cells))


def place_images(board: CombinatorialMap, images: Images, on: str) -> IntArray:
    """(symmetries, places) Where the faces, edges or vertices go."""
    places = board.places(on)
    if on == "faces":
        return places[images.anchors].T
    owners = board.owners(on)
    sides = side_images(board, images, owners)
    if on == "vertices":  # a mirror swaps the two ends of a side
        sides = np.where(images.sense_at(board.cell[owners]) > 0, sides, board.next[sides])
    return places[sides].T


class FlagProducts:
    """Multiplies symmetries by their column numbers. Each is known by where it takes flag 0."""

    def __init__(self, board: CombinatorialMap, images: Images) -> None:
        self._board, self._images = board, images
        count = images.anchors.shape[1]
        self._column_of_flag = np.full(2 * len(board.glue), count, dtype=np.intp)
        self._column_of_flag[2 * images.anchors[0] + (images.sense[0] < 0)] = np.arange(count)

    def column(self, side: IntArray | int, mirrored: BoolArray | bool) -> IntArray:
        """The column that takes flag 0 to this flag, or the number of columns if none does."""
        return self._column_of_flag[2 * side + mirrored]

    def __call__(self, second: IntArray, first: IntArray) -> IntArray:
        board, (anchors, senses) = self._board, self._images
        side = anchors[0, first]
        cell = board.cell[side]
        sense = senses[0, second] if len(senses) == 1 else senses[cell, second]
        image = board.onward(anchors[cell, second], sense * board.local[side])
        return self.column(image, sense != senses[0, first])


def _keeps_its_center(board: CombinatorialMap) -> bool:
    """Whether a flag's distance from the board's center can rule it out as an image of flag 0."""
    if board.is_solid or board.gluing == ("twisted", "twisted"):
        return True
    if board.is_round or any(board.gluing) or board.points.shape[1] > 2 or board.on_seam.any():
        return False
    lengths = abs(board.plane_points - board.plane_points[board.next])
    radii = abs(board.plane_points - board.frames[0][board.cell])
    return bool(np.ptp(lengths) < _EXACT and np.ptp(radii) < _EXACT)  # the cells are regular and alike


def _candidates(board: CombinatorialMap, mirror: bool) -> tuple[IntArray, IntArray]:
    """The side and sense of each flag that looks like flag 0 from close by."""
    alike = board.sizes[board.cell] == board.sizes[0]
    alike &= (board.glue < 0) == (board.glue[0] < 0)
    if board.shifts_only:
        alike &= board.local == 0
    if _keeps_its_center(board):
        middles = (board.points + board.points[board.next]) / 2
        radii = np.linalg.norm(middles - board.points.mean(axis=0), axis=1)
        slack = 4 * board.tolerance * radii.max() if board.is_solid else 1e-5
        alike &= abs(radii - radii[0]) <= slack
    sides = np.flatnonzero(alike)
    sides = sides[np.argsort(board.local[sides], kind="stable")]
    senses = np.repeat(indices([1, -1] if mirror else [1]), len(sides))
    return np.resize(sides, len(senses)), senses


def _sense_beyond(board: CombinatorialMap, images: Images, sides: IntArray, landed: IntArray) -> IntArray:
    """The sense of the cells beyond `sides`. It changes where a side or its image is twisted, not both."""
    sense = images.sense[board.cell[sides]]
    return np.where(board.twisted[sides, None] == board.twisted[landed], sense, -sense)


def _walk(board: CombinatorialMap, mirror: bool) -> Images:
    """Carry every candidate to every cell."""
    start, sense = _candidates(board, mirror)
    hint = "Use a smaller board."
    what = "Writing out this board's symmetries takes {} steps"
    steps = len(sense) * len(board.glue)
    check_limit(steps, limits.WALK_STEPS, what, hint)
    check_limit(steps + _STEPS_PER_WAVE * len(board.waves), limits.WALK_STEPS, what, hint)

    cells = len(board.sizes)
    anchors = np.zeros((cells, len(sense)), dtype=np.intp)
    anchors[0] = start
    images = Images(anchors, np.tile(sense, (cells if board.is_one_sided else 1, 1)))
    for crossed in board.waves:
        entered = board.glue[crossed]
        reached = board.cell[entered]
        landed = side_images(board, images, crossed)
        if board.is_one_sided:
            images.sense[reached] = _sense_beyond(board, images, crossed, landed)
        back_to_side_0 = -board.local[entered, None] * images.sense_at(reached)
        anchors[reached] = board.onward(board.glue.take(landed), back_to_side_0)
    return images


def _keeps_the_gluing(board: CombinatorialMap, images: Images) -> BoolArray:
    """(symmetries,) Whether cells go to cells of their size, and sides that touch go to sides that touch."""
    keep = (board.sizes[board.cell].take(images.anchors) == board.sizes[:, None]).all(axis=0)
    one_side_per_edge = np.flatnonzero(board.glue < np.arange(len(board.glue)))
    pieces = 1 + len(one_side_per_edge) * len(keep) // CACHED_ENTRIES
    for sides in np.array_split(one_side_per_edge, pieces):
        others = board.glue[sides]
        landed, landed_others = side_images(board, images, sides), side_images(board, images, others)
        landed_others[others < 0] = -1
        keep &= (board.glue.take(landed) == landed_others).all(axis=0)
        if board.is_one_sided:
            agrees = _sense_beyond(board, images, sides, landed) == images.sense[board.cell[others]]
            keep &= agrees[others >= 0].all(axis=0)
    return keep


def fit(board: CombinatorialMap, images: Images) -> tuple[FloatArray, FloatArray]:
    """The rigid motion nearest to each symmetry of a solid, and by what part of the radius it misses.

    This is the orthogonal Procrustes problem, which a singular value decomposition solves (P. H. Schönemann,
    Psychometrika 31, 1966, as scipy.linalg.orthogonal_procrustes cites it).
    """
    points = board.vertex_points - board.vertex_points.mean(axis=0)  # (vertices, 3)
    targets = points[place_images(board, images, "vertices")]  # (symmetries, vertices, 3)
    left, _, right = np.linalg.svd(targets.transpose(0, 2, 1) @ points)
    matrices = left @ right  # (symmetries, 3, 3)
    misses = points @ matrices.transpose(0, 2, 1) - targets
    worst = np.einsum("svx,svx->sv", misses, misses).max(axis=1)
    return matrices, np.sqrt(worst / (points**2).sum(axis=1).max())


def _largest_group(board: CombinatorialMap, images: Images) -> int:
    """The largest k for which the first k columns are closed under products."""
    columns = np.arange(images.anchors.shape[1], dtype=np.intp)
    products = FlagProducts(board, images)(columns[:, None], columns)
    # Entry (k, k) of `latest` is the last column that is a product of two of the columns 0 to k.
    latest = np.maximum.accumulate(np.maximum.accumulate(products, axis=0), axis=1)
    return int(np.flatnonzero(latest.diagonal() == columns)[-1]) + 1


def rigid_symmetries(board: CombinatorialMap) -> tuple[Images, bool]:
    """A solid's symmetries, and whether they are all the motions that fit within its tolerance.

    A brick is glued like a cube, but has fewer symmetries. With rounded coordinates, two motions may fit
    while their product just fails to. Then the worst fits are dropped until what is left is a group.
    """
    images = _walk(board, mirror=True)
    images = images.select(_keeps_the_gluing(board, images))
    matrices, errors = fit(board, images)
    errors[0] = 0  # the identity
    best_first = np.argsort(errors, kind="stable")
    kept = fitting = best_first[errors[best_first] <= board.tolerance]
    if errors[fitting].max() > board.tolerance / 1000:  # or else a product is sure to fit too
        kept = fitting[: _largest_group(board, images.select(fitting))]
    traces = np.trace(matrices[kept], axis1=1, axis2=2).round(3)
    by_angle = np.lexsort([kept, -traces, -images.sense[0, kept]])
    return images.select(kept[by_angle]), len(kept) == len(fitting)


def find_symmetries(board: CombinatorialMap, mirror: bool) -> Images:
    """Every symmetry, the identity first. Without `mirror`, only those that mirror no cell."""
    if board.is_solid:
        images, _ = rigid_symmetries(board)
        return images if mirror else images.select(images.sense[0] > 0)
    images = _walk(board, mirror)
    return images.select(_keeps_the_gluing(board, images))
