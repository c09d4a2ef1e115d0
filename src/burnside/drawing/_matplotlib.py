"""Puts ink on matplotlib's axes, and through them into PDF and PNG. Imported only when it is needed."""

import io
from collections.abc import Sequence
from typing import Literal

import matplotlib as mpl
import numpy as np
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.collections import PathCollection
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.layout_engine import PlaceHolderLayoutEngine
from matplotlib.path import Path
from matplotlib.text import Text
from matplotlib.textpath import TextPath
from matplotlib.transforms import Bbox, BboxTransform

from burnside._support.arrays import FloatArray
from burnside._support.display import tracked
from burnside.drawing._fonts import typeset, warn_of_missing_letters
from burnside.drawing._ink import (
    CENTER,
    LEFT,
    RIGHT,
    TEXT,
    Ink,
    Label,
    Shape,
    Style,
    flat,
    labels_in,
    shapes_in,
)
from burnside.drawing._paper import INCH, Size

_MOST_TEXTS = 5_000  # past this, labels that repeat become outlines, since each Text takes a millisecond
_ALIGNMENTS: dict[float, Literal["left", "center", "right"]] = {
    LEFT: "left",
    CENTER: "center",
    RIGHT: "right",
}


def _points_per_unit(ax: Axes) -> float:
    return abs(ax.transData.get_affine().get_matrix()[0, 0]) * INCH / ax.figure.dpi


class _Shapes(PathCollection):
    """Shapes whose strokes are measured in data units, so that they keep their proportions at any size."""

    widths: FloatArray

    def draw(self, renderer: RendererBase) -> None:
        assert isinstance(self.axes, Axes)
        self.set_linewidth((self.widths * _points_per_unit(self.axes)).tolist())
        super().draw(renderer)


class _Text(Text):
    """Text whose height is measured in data units."""

    height: float

    def draw(self, renderer: RendererBase) -> None:
        assert isinstance(self.axes, Axes)
        self.set_fontsize(max(1, self.height * _points_per_unit(self.axes)))
        super().draw(renderer)


def _path(shape: Shape) -> Path:
    """A closed line gets one more vertex, whose place matplotlib ignores."""
    ends = np.cumsum(np.add(shape.lengths, shape.style.closed))
    codes = np.full(ends[-1], Path.CURVE4 if shape.style.curved else Path.LINETO)
    codes[0] = codes[ends[:-1]] = Path.MOVETO
    if shape.style.closed:
        codes[ends - 1] = Path.CLOSEPOLY
    points = shape.points[(codes != Path.CLOSEPOLY).cumsum() - 1]
    return Path(points.view(float).reshape(-1, 2), codes)


def _typeset(label: Label) -> tuple[str, FontProperties]:
    shown, families = typeset(label.text)
    is_bold = label.bold and len(families) == 1  # another font may have no bold
    return shown, FontProperties(family=families, weight="bold" if is_bold else "normal")


def _text(label: Label, point: float) -> _Text:
    shown, font = _typeset(label)
    font.set_size(label.size / point)
    text = _Text(
        label.baseline.real,
        label.baseline.imag,
        shown,
        color=label.color,
        fontproperties=font,
        horizontalalignment=_ALIGNMENTS[label.align],
        verticalalignment="baseline",
        parse_math=False,
        usetex=False,
        clip_on=False,
        in_layout=False,
        zorder=0.6,
    )
    text.height = label.size
    return text


def _outlines(labels: list[Label]) -> Path:
    """Labels that differ only in their places, as one shape."""
    text, font = _typeset(labels[0])
    # A backslash keeps a dollar sign from starting a formula.
    letters = TextPath((0, 0), text.replace("$", r"\$"), 1, font, usetex=False)
    vertices = labels[0].size * flat(np.asarray(letters.vertices))
    vertices -= labels[0].align * vertices.real.max(initial=0)
    points = np.array([label.baseline for label in labels])[:, None] + vertices
    return Path(points.view(float).reshape(-1, 2), np.tile(np.asarray(letters.codes), len(labels)))


def paint(ax: Axes, ink: Ink, low: complex, high: complex, point: float) -> None:
    """Fill `ax` with the ink between two corners. A point of line weight is `point` data units."""
    shapes = shapes_in(ink)
    paths, styles = [_path(shape) for shape in shapes], [shape.style for shape in shapes]
    labels = labels_in(ink)
    if len(labels) > _MOST_TEXTS:
        alike: dict[tuple[object, ...], list[Label]] = {}
        for label in labels:
            look = label.text, f"{label.size:.4g}", label.color, label.align, label.bold
            alike.setdefault(look, []).append(label)
        repeated = [some for some in alike.values() if len(some) > 1 and some[0].text.strip()]
        paths += map(_outlines, tracked(repeated, "labels"))
        styles += [Style(TEXT, some[0].color) for some in repeated]
        labels = [some[0] for some in alike.values() if len(some) == 1]
    collection = _Shapes(
        paths,
        facecolors=[to_rgba(style.fill or "none", style.alpha) for style in styles],
        edgecolors=[to_rgba(style.stroke or "none", style.alpha) for style in styles],
        capstyle="butt",
        joinstyle="round",
        zorder=0.5,
    )
    collection.widths = np.array([style.width + style.weight * point for style in styles])
    collection.set(snap=False, clip_on=False, in_layout=False)
    ax.add_collection(collection, autolim=False)
    for label in tracked(labels, "labels"):
        ax.add_artist(_text(label, point))
    ax.set(xlim=(low.real, high.real), ylim=(low.imag, high.imag), aspect="equal")
    ax.set_axis_off()


def set_title(ax: Axes, title: str) -> None:
    """The axes' own title, as typed, in the reader's font unless it needs another."""
    shown, families = typeset(title)
    text = ax.set_title(shown, parse_math=False, usetex=False)
    text.set_fontfamily([*text.get_fontfamily(), *families[1:]])


def check_fonts(*inks: Ink, title: str = "") -> None:
    """Warn once if any of the text has letters that no font has."""
    warn_of_missing_letters([*(label.text for ink in inks for label in labels_in(ink)), *title.split()])


def as_placed() -> PlaceHolderLayoutEngine:
    """A layout that moves nothing. With `layout="none"`, saving a figure would bring back the style's own."""
    return PlaceHolderLayoutEngine(adjust_compatible=True, colorbar_gridspec=True)


def figure_of(ink: Ink, size: Size) -> Figure:
    """A page at its true size. The ink is in points, and hangs down and right from (0, 0)."""
    figure = Figure(figsize=(size.width / INCH, size.height / INCH), facecolor="white", layout=as_placed())
    paint(figure.add_axes((0, 0, 1, 1)), ink, -1j * size.height, size.width, 1)
    return figure


class _Page(Figure):
    """A page that is only saved. It hands its ink straight to the renderer, since axes and artists would take
    several times as long. The ink is as for `figure_of`."""

    def __init__(self, ink: Ink, size: Size) -> None:
        super().__init__(figsize=(size.width / INCH, size.height / INCH))
        self.set_layout_engine("none")
        self.ink = ink
        self.to_pixels = BboxTransform(Bbox.from_bounds(0, -size.height, *size), self.bbox)

    def draw(self, renderer: RendererBase) -> None:
        transform = self.to_pixels.frozen()
        for shape in shapes_in(self.ink):
            style, pen = shape.style, renderer.new_gc()
            pen.set_foreground(to_rgba(style.stroke or "none", style.alpha), isRGBA=True)
            pen.set_linewidth(style.width + style.weight if style.stroke else 0)
            pen.set_snap(False)
            fill = to_rgba(style.fill, style.alpha) if style.fill else None
            renderer.draw_path(pen, _path(shape), transform, fill)
            pen.restore()
        for label in labels_in(self.ink):
            (text, font), pen = _typeset(label), renderer.new_gc()
            font.set_size(label.size)
            x, y = transform.transform((label.baseline.real, label.baseline.imag))
            if label.align != LEFT:
                x -= label.align * renderer.get_text_width_height_descent(text, font, False)[0]
            pen.set_foreground(label.color)
            renderer.draw_text(pen, x, self.bbox.height - y if renderer.flipy() else y, text, font, 0)
            pen.restore()


def pdf(pages: Sequence[Ink], size: Size) -> bytes:
    """A PDF file of the pages. A reader's own settings might crop them, and then a printer would rescale."""
    # Type 42 keeps text easy to search, but is only for TrueType fonts, and another font may be of any kind.
    needs_other_fonts = any(len(typeset(label.text)[1]) > 1 for ink in pages for label in labels_in(ink))
    font_type = 3 if needs_other_fonts else 42
    file = io.BytesIO()
    with (
        mpl.rc_context({"savefig.bbox": "standard", "pdf.fonttype": font_type}),
        PdfPages(file, metadata={"CreationDate": None}) as document,
    ):
        for ink in tracked(pages, "pages"):
            document.savefig(_Page(ink, size))
    return file.getvalue()


def png(ink: Ink, size: Size, dpi: int) -> bytes:
    """A PNG file of one page, transparent where there is no ink."""
    figure = _Page(ink, size)
    # matplotlib drops a part of a pixel, so round to whole ones here, and stretch the ink by that hair.
    width, height = ((max(1, round(points / INCH * dpi)) + 1e-6) / dpi for points in size)
    figure.set_size_inches(width, height)
    file = io.BytesIO()
    with mpl.rc_context({"savefig.bbox": "standard"}):
        figure.savefig(file, format="png", dpi=dpi)
    return file.getvalue()
