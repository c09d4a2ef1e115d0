"""`draw`, and finding things in what it drew."""

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from burnside._support.checks import check_int, shows_its_call
from burnside.drawing._ink import BEHIND, placed, shape
from burnside.drawing._options import Options
from burnside.drawing._palette import PAPER
from burnside.drawing._paper import INCH, Size
from burnside.drawing._picture import Picture
from burnside.drawing._sheet import Sheet

if TYPE_CHECKING:
    from matplotlib.axes import Axes


class _Drawn(NamedTuple):
    """An item on some axes: the point z of its picture is at scale * z + shift in their data coordinates."""

    picture: Picture
    scale: float
    shift: complex


@shows_its_call
def draw(
    things: object,
    *,
    ax: "Axes | None" = None,
    title: str | None = None,
    labels: object = None,
    columns: int | None = None,
    size: float | None = None,
    faded: object = None,
    colors: object = None,
    legend: bool | None = None,
    marks: object = None,
    numbers: bool | str | None = None,
    cycles: str | None = None,
    highlight: object = None,
    view: object = None,
    ball: bool | None = None,
    repeat: int | tuple[int, int] = 1,
    glue: object = None,
    digits: bool = False,
    matches: object = None,
    net: bool = False,
    rolled: bool = False,
) -> "Axes":
    """Draw a tile, board, symmetry, coloring or arrangement, or a sheet of up to 1,000 of them.

    A center of rotation, or the tip of an axis, is marked by a small polygon with as many sides as its order
    (a lens for a half turn), and a mirror by a dashed line. All text is shown as typed. `marks`, `highlight`,
    `view` and `glue` may each be a function of the item, so as to differ across a sheet. An argument that
    has no effect on any item gets a warning.

    Parameters
    ----------
    things : one thing, a list or listing, or a dict from headings to lists
        In a list, a tuple of colors is a row of beads and None is a gap.
    ax : Axes, optional
        Where to draw. By default a new pyplot figure is made to fit.
    title : str, optional
    labels : list, function or True, optional
        The text under each item. True numbers them from 1.
    columns : int, optional
    size : float, optional
        The longer side of an item, in inches. A sheet shrinks to stay within 7 inches, or within `ax`.
    faded : list or function, optional
        The positions of the items to gray out, or a test for them.
    colors : dict, optional
        A matplotlib color for any color's name, and for a plain ``"tile"`` or ``"path"``. Otherwise a name
        that is a color, or one of the letters R, B, W, P, G, Y, K and O, is drawn as named, the number k is
        the k-th color of `PALETTE`, and any other name gets a free color that follows from its spelling.
        Colors that are close in lightness also get a glyph each. A name from a problem or a tile file is
        drawn alike in every picture of its set. For tiles that you typed, list the whole set here.
    legend : bool, optional
        By default there is one if some name isn't a color or a number.
    marks : bool, {"rotations", "mirrors", "all"}, Symmetry or list of Symmetry, optional
        Mark the item's own symmetries, or the given ones. On a solid True shows one axis of each kind, and
        ``"all"`` every axis. One symmetry given alone also gets an arrow, as does a symmetry marked with
        itself. By default only a symmetry and a bare board that isn't glued are marked.
    numbers : bool or {"faces", "edges", "vertices", "ports", "areas"}, optional
        The parts to number, from 0.
    cycles : {"faces", "edges", "vertices"}, optional
        Give each of a symmetry's cycles a color and a number.
    highlight : list of int, optional
        Cells to outline.
    view : int, Symmetry, "axis", (x, y, z) or (azimuth, elevation), optional
        Look at a solid's cell, down a symmetry's axis, down the item's own highest axis, from a direction, or
        from two angles in degrees.
    ball : bool, optional
        Whether a solid is blown up into a sphere. By default only the truncated icosahedron is.
    repeat : int or (down, across)
        Repeat a board of squares as wallpaper. Beyond a twisted border, the copy is mirrored.
    glue : (left and right, top and bottom) or False, optional
        Arrows that join a grid's borders, each ``"straight"``, ``"twisted"`` or None. A glued board, such as
        a torus, has its own.
    digits : bool
        Write each color's number or name in place of its glyph. A 6 and a 9 are underlined.
    matches : dict, optional
        Pairs of mates, as for `Puzzle`. They share a hue, deep and pale, and a glyph. A puzzle's solution
        knows its own. Names such as 1 and -1, "A" and "a", or "cat head" and "cat tail" pair up unasked.
    net : bool
        Unfold a solid, so that every face shows.
    rolled : bool
        Show one cylinder or Möbius band in three dimensions.

    Returns
    -------
    Axes
        Save it with ``ax.figure.savefig``. The first item lies in its own coordinates, which `locate` gives.

    Examples
    --------
    >>> from burnside import tiles
    >>> ax = draw(tiles.edges("RGBB").rotations(), labels=str)
    >>> [text.get_text() for text in ax.texts]
    ['RGBB', 'BRGB', 'BBRG', 'GBBR']
    """
    import matplotlib.pyplot as plt

    from burnside.drawing._matplotlib import as_placed, check_fonts, paint, set_title

    if ax is not None and not isinstance(ax, plt.Axes):
        raise TypeError(
            f"ax must be one matplotlib Axes, not {type(ax).__name__}. From plt.subplots, pass axes[0]."
        )
    sheet = Sheet(
        things,
        Options(marks, numbers, cycles, highlight, view, ball, repeat, glue, net, rolled),
        box=None if ax is None else _room(ax),
        title=title if ax is None else None,  # given axes have a title of their own
        labels=labels,
        columns=columns,
        size=size,
        faded=faded,
        colors=colors,
        legend=legend,
        matches=matches,
        digits=digits,
    )
    width, height = sheet.size
    page = np.array([-1j * height, 0, width, width - 1j * height])
    ink = [shape(page, BEHIND, PAPER), *sheet.ink()]
    check_fonts(ink, title="" if ax is None or title is None else str(title))
    if ax is None:
        inch = INCH * max(1, width / sheet.widest)  # what still overflows is scaled down, type and all
        figure = plt.figure(figsize=(width / inch, height / inch), facecolor=PAPER, layout=as_placed())
        ax = figure.add_axes((0, 0, 1, 1))
    elif title is not None:
        set_title(ax, str(title))

    # The axes take the coordinates of the first item.
    scale, shift = next(iter(sheet.block.spots.values()), (1.0, 0j))
    low, _, high, _ = (page - shift) / scale
    paint(ax, placed(ink, 1 / scale, -shift / scale), low, high, 1 / scale)
    vars(ax)["_burnside_items"] = {
        index: _Drawn(sheet.pictures[index], spot.scale / scale, (spot.shift - shift) / scale)
        for index, spot in sheet.block.spots.items()
    }
    vars(ax)["_ipython_display_"] = partial(_show_once, ax)
    return ax


def _room(ax: "Axes") -> Size:
    """The width and height that `ax` may fill, in points."""
    box = ax.get_position(original=True).transformed(ax.figure.transSubfigure)
    return Size(box.width * INCH / ax.figure.dpi, box.height * INCH / ax.figure.dpi)


def _show_once(ax: "Axes") -> None:
    """As a cell's result, show the figure, unless pyplot holds it and is about to show it anyway."""
    from IPython.display import display
    from matplotlib.pyplot import fignum_exists

    figure = ax.figure.figure
    manager = figure.canvas.manager
    if manager is None or not fignum_exists(manager.num):
        display(figure)


def locate(ax: "Axes", point: object = None, item: int = 0) -> tuple[float, float]:
    """Where a point of a drawn item lies in the data coordinates of its axes, for annotating it.

    Parameters
    ----------
    ax : Axes
        From `draw`.
    point : (x, y) or (x, y, z), optional
        In the item's own coordinates; by default its center. A tile, polygon or ring has radius 1 about
        (0, 0). A board of squares has x = column and y = -row from its top left corner. On a solid, (x, y, z)
        is a point as in `Board.vertices`, and (x, y) is one on the page, where the solid has radius 1.
        Other flat boards have the coordinates of `Board.outline`.
    item : int
        The item's position on the sheet.

    Examples
    --------
    >>> from burnside import boards
    >>> locate(draw(boards.grid(2, 3)))
    (1.5, -1.0)
    """
    items = getattr(ax, "_burnside_items", None)
    if items is None:
        raise ValueError("Nothing has been drawn on ax. Pass the Axes that draw returned.")
    if check_int(item, "item") not in items:
        raise ValueError(f"There is no item {item}: the sheet has {len(items)}, numbered from 0.")
    picture, scale, shift = items[item]
    at = picture.center
    if point is not None:
        place = np.asarray(point, dtype=float)
        if place.shape != (2,) and (place.shape != (3,) or picture.project is None):
            raise ValueError(f"point must be (x, y), or (x, y, z) on a solid, not {point!r}.")
        at = picture.project(place) if len(place) == 3 else complex(*place)
    at = complex(at * scale + shift)
    return at.real, at.imag
