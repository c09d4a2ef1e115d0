"""What a picture is made of: shapes and labels. A point is a complex number, with y up."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import accumulate, chain
from typing import NamedTuple, TypedDict, Unpack

import numpy as np
from numpy.typing import ArrayLike

from burnside._support.arrays import ComplexArray, FloatArray

# Layers, from the back. Crossings and the rings of a ball's shading count up from theirs.
BEHIND, GROUND, SEAM, PATH, CROSSING, CUE, SHADE, RIM, PLACE, MARK, TEXT = range(0, 11_000, 1_000)
# Which point of a label is given, as a share of its width.
LEFT, CENTER, RIGHT = 0.0, 0.5, 1.0

_HALF_CAPITAL = 0.36  # half the height of a capital letter, as a share of the size of the type
_LETTER_WIDTHS = {" .,:;'|!iljI": 0.32, "frt()[]-/": 0.41, "mwMW%@&→×=+<>": 0.92}

# A circle of radius 1, as four cubic curves.
_HANDLE = 4 / 3 * np.tan(np.pi / 8)
_CIRCLE = np.append(np.outer([1, 1j, -1, -1j], [1, 1 + _HANDLE * 1j, _HANDLE + 1j]), 1)


class Style(NamedTuple):
    """How to paint. A stroke is `width` units of the picture plus `weight` points wide, and ends square."""

    layer: int
    fill: str | None = None
    stroke: str | None = None
    width: float = 0
    weight: float = 0
    alpha: float = 1
    closed: bool = True
    curved: bool = False  # whether the points are those of cubic Bézier curves

    def but(self, **changes: object) -> "Style":
        """A copy with some fields changed."""
        return self._replace(**changes)  # type: ignore[arg-type]

    def scaled(self, scale: complex) -> "Style":
        return self.but(width=self.width * abs(scale)) if self.width else self


class Pen(TypedDict, total=False):
    """The fields of `Style` that `shape`, `line` and `disc` take as keywords."""

    width: float
    weight: float
    alpha: float
    curved: bool


@dataclass(frozen=True)
class Shape:
    """Lines or outlines that are painted as one. They share an array, so that one step moves them all."""

    points: ComplexArray  # those of the first line, then those of the second, and so on
    lengths: tuple[int, ...]  # how many points each line has
    style: Style

    @classmethod
    def of(cls, lines: Sequence[ComplexArray] | ComplexArray, style: Style) -> "Shape":
        """From a list of lines, or from an array with a line in each row."""
        if isinstance(lines, np.ndarray):
            return cls(lines.ravel(), lines.shape[1:] * len(lines), style)
        return cls(np.concatenate([np.zeros(0, dtype=complex), *lines]), tuple(map(len, lines)), style)

    @property
    def lines(self) -> list[ComplexArray]:
        ends = accumulate(self.lengths)
        return [self.points[end - length : end] for end, length in zip(ends, self.lengths, strict=True)]

    def placed(self, scale: complex, shift: complex = 0) -> "Shape":
        return Shape(self.points * scale + shift, self.lengths, self.style.scaled(scale))

    def mirrored(self) -> "Shape":
        """Flipped left to right. Each line is reversed as well, so that a clockwise outline stays so."""
        return Shape(-self.points[::-1].conj(), self.lengths[::-1], self.style)

    def restyled(self, **changes: object) -> "Shape":
        return Shape(self.points, self.lengths, self.style.but(**changes))


@dataclass(frozen=True)
class Label:
    """One line of plain text, `size` units high. It stays upright wherever it is placed."""

    text: str
    at: complex
    size: float
    color: str
    align: float = CENTER
    bold: bool = False

    def placed(self, scale: complex, shift: complex = 0) -> "Label":
        return Label(
            self.text, self.at * scale + shift, self.size * abs(scale), self.color, self.align, self.bold
        )

    def mirrored(self) -> "Label":
        return replace(self, at=-self.at.conjugate())

    @property
    def baseline(self) -> complex:
        return self.at - 1j * _HALF_CAPITAL * self.size


Ink = list[Shape | Label]


def shape(
    points: ArrayLike, layer: int, fill: str | None = None, stroke: str | None = None, **pen: Unpack[Pen]
) -> Shape:
    """A closed outline."""
    corners = np.asarray(points, dtype=complex)
    return Shape(corners, corners.shape, Style(layer, fill, stroke, **pen))


def line(points: ArrayLike, layer: int, stroke: str, **pen: Unpack[Pen]) -> Shape:
    """An open line."""
    return shape(points, layer, None, stroke, **pen).restyled(closed=False)


def disc(
    center: complex,
    radius: float,
    layer: int,
    fill: str | None = None,
    stroke: str | None = None,
    **pen: Unpack[Pen],
) -> Shape:
    return shape(center + radius * _CIRCLE, layer, fill, stroke, **pen).restyled(curved=True)


def flat(points: FloatArray) -> ComplexArray:
    """Rows that start (x, y), as complex numbers."""
    return points[..., 0] + 1j * points[..., 1]


def placed(ink: Ink, scale: complex, shift: complex = 0) -> Ink:
    """The ink with each point z taken to scale * z + shift."""
    return [part.placed(scale, shift) for part in ink]


def copied(ink: Ink, scales: ArrayLike, shifts: ArrayLike) -> Ink:
    """A copy of the ink for each shift, as from `placed`. The scales may turn it, but are of one size."""
    shift = np.asarray(shifts, dtype=complex).reshape(-1, 1)  # (copies, 1)
    scale = np.zeros_like(shift) + np.reshape(scales, (-1, 1))
    copies: Ink = []
    for part in shapes_in(ink):
        points = scale * part.points + shift  # (copies, points)
        copies.append(Shape(points.ravel(), part.lengths * len(shift), part.style.scaled(scale[0, 0])))
    for label in labels_in(ink):
        copies += map(label.placed, scale.flat, shift.flat)
    return copies


def mirrored(ink: Ink) -> Ink:
    return [part.mirrored() for part in ink]


def shapes_in(ink: Iterable[Shape | Label]) -> list[Shape]:
    return [part for part in ink if isinstance(part, Shape)]


def labels_in(ink: Iterable[Shape | Label]) -> list[Label]:
    return [part for part in ink if isinstance(part, Label)]


def _joined(shapes: list[Shape], style: Style) -> Shape:
    if len(shapes) == 1:
        return Shape(shapes[0].points, shapes[0].lengths, style)
    lengths = tuple(chain.from_iterable(part.lengths for part in shapes))
    return Shape(np.concatenate([part.points for part in shapes]), lengths, style)


def merged(ink: Ink) -> Ink:
    """The ink from back to front, with the shapes of one style joined, so that no hairline parts them."""
    alike: dict[Style, list[Shape]] = {}
    for part in shapes_in(ink):
        style = part.style
        if style.width:
            style = style.but(width=round(style.width, 6))
        if part.lengths:
            alike.setdefault(style, []).append(part)
    styles = sorted(alike, key=lambda style: style.layer)
    return [*(_joined(alike[style], style) for style in styles), *labels_in(ink)]


@cache
def _letter_width(letter: str) -> float:
    for letters, width in _LETTER_WIDTHS.items():
        if letter in letters:
            return width
    if unicodedata.category(letter) == "Mn":  # an accent or a vowel sign, which sits on another letter
        return 0
    if unicodedata.east_asian_width(letter) in ("W", "F"):
        return 1
    return 0.72 if letter.isupper() else 0.63


@lru_cache(maxsize=4096)
def text_width(text: str) -> float:
    """A generous guess at a line's width, in heights. Measuring it would load matplotlib."""
    return sum(map(_letter_width, text))


def bounds(ink: Ink) -> tuple[complex, complex]:
    """The lower left and upper right corners of the ink, without a ball's shading."""
    points: list[ComplexArray] = []
    for part in shapes_in(ink):
        if SHADE <= part.style.layer < RIM:
            continue
        # A curve passes through every third point.
        points += [line[::3] for line in part.lines] if part.style.curved else [part.points]
    for label in labels_in(ink):
        diagonal = label.size * (text_width(label.text) + 1j)
        points.append(label.at + np.array([-0.5, 0.5]) * diagonal)
    return box_around(np.concatenate(points))


def box_around(points: ComplexArray) -> tuple[complex, complex]:
    """The lower left and upper right corners of the smallest upright rectangle that holds the points."""
    return complex(points.real.min(), points.imag.min()), complex(points.real.max(), points.imag.max())
