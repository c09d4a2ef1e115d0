"""Files of tiles at their true size: sheets to cut out, and single images. Lengths are in points."""

import math
import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from burnside._support import limits
from burnside._support.checks import check_int, check_limit, describe_argument, shows_its_call, warn
from burnside._support.display import tracked
from burnside._support.files import replacing
from burnside.boards._board import map_of
from burnside.drawing._colors import Colors
from burnside.drawing._cutouts import Printable, checked_backs, checked_items, checked_mm, cutouts
from burnside.drawing._items import board_of, captions, colors_for
from burnside.drawing._pages import Face, Layers, Pages, Part, flattened_layers
from burnside.drawing._paper import INCH, MM, Size, paper_size
from burnside.drawing._svg import document

_DPI = 300


class _Job(NamedTuple):
    """The arguments that both functions take, once they are checked."""

    items: list[Printable]
    backs: list[Printable]  # empty unless they were listed
    is_two_sided: bool
    side: float
    bleed: float
    colors: Colors

    def parts(self, room: Size, labels: Sequence[str]) -> Iterator[Part]:
        """Each piece to cut out, with its back if it has one."""
        boards = {board_of(item) for item in [*self.items, *self.backs]}
        shapes = {board: cutouts(board, self.side, self.bleed, room) for board in tracked(boards, "shapes")}
        digits = len(str(len(self.items)))
        for index, item in enumerate(self.items):
            pieces = shapes[board_of(item)]
            for number, front in enumerate(pieces, start=1):
                name = f"{index + 1:0{digits}}"
                if len(pieces) > 1:
                    name += f"-{number}"
                faces = [Face(front, item)]
                if self.backs:
                    back = self.backs[index]
                    faces.append(Face(shapes[board_of(back)][0], back))
                    _check_back(*faces)
                elif self.is_two_sided:
                    faces.append(Face(front.turned_over, item))
                yield Part(name, faces, " ".join(labels[index].split()))


def _check_back(front: Face, back: Face) -> None:
    if back.cutout.is_net or not front.cutout.turned_over.has_shape_of(back.cutout):
        raise ValueError(
            f"The back {repr(back.item)[:80]} doesn't have the shape of {repr(front.item)[:80]}, turned over "
            "from left to right. Give each tile a back of its own shape."
        )


def _checked_job(
    tiles: object,
    side_mm: object,
    bleed_mm: object,
    backs: object,
    colors: object,
    matches: object,
    digits: object,
) -> _Job:
    side, bleed = checked_mm(side_mm, "side_mm", 1, 40), checked_mm(bleed_mm, "bleed_mm", 0, 3)
    if bleed > side / 2:
        raise ValueError(f"bleed_mm must be at most half of side_mm, which is {side_mm}, not {bleed_mm}.")
    items = checked_items(tiles)
    if bleed and all(map_of(board_of(item)).is_solid for item in items):
        warn("bleed_mm has no effect on a net, whose tabs lie where the bleed would. Leave it out.")
    if bleed:
        sides = max(sum(board_of(item).sides) for item in items)
        what = "The cells of one piece have {} sides in all"
        check_limit(sides, limits.BLEED_SIDES, what, "Leave out bleed_mm, or print it in parts.")
    listed = checked_backs(items, backs)
    inks = colors_for([*items, *listed], colors, matches, digits, on_paper=True)
    return _Job(items, listed, backs is not None, side, bleed, inks)


def _write(paths: list[Path], contents: Iterable[bytes]) -> list[Path]:
    """Old files are replaced only once every new one has been written."""
    with ExitStack() as drafts:
        for path, content in zip(tracked(paths, "files"), contents, strict=True):
            drafts.enter_context(replacing(path)).write_bytes(content)
    return paths


@shows_its_call
def print_and_play(
    tiles: object,
    path: str | os.PathLike[str],
    *,
    side_mm: float = 40,
    paper: str = "A4",
    labels: object = None,
    colors: object = None,
    digits: bool = False,
    matches: object = None,
    backs: object = None,
    bleed_mm: float = 0,
    credit: str | None = None,
) -> list[Path]:
    """Write tiles at their true size, with cut marks, on as many pages as they need.

    Print at 100%, not "fit to page": a ruler on each page lets you check. Each page has a key to its colors.
    A file that is already there is replaced only once every page has been drawn. `colors`, `digits` and
    `matches` are as for `draw`.

    A flat board, with whatever lies on it, is one piece: a domino or a pentomino, say. A solid is a net with
    tabs, to fold along the dashed lines. A net that is too large for a page comes in several pieces, and
    then each numbered tab goes under the side with the same number.

    Parameters
    ----------
    tiles : list or listing
        Up to 1,000 tiles, boards, colorings or arrangements. List one twice to print it twice. Colors on
        edges or vertices are painted inside the cells.
    path : str or Path
        A name that ends in ``.pdf`` or ``.svg``. Several pages of ``name.svg`` become ``name-1.svg``,
        ``name-2.svg`` and so on. For a cutter, an SVG has the layers ``art``, ``fold``, ``cut`` and
        ``notes``, with a group for each tile.
    side_mm : float
        The length of a tile's or a cell's side, in millimeters. On a solid, that of its longest edge.
    paper : {"A4", "Letter"}
    labels : list, function or True, optional
        The text under each tile, outside the cut.
    backs : "mirror" or list, optional
        Follow each page with one of backs: each tile's mirror image, or the tile listed for it, as seen once
        the tile is turned over from left to right. Print on both sides, flipping on the long edge.
    bleed_mm : float
        How far the design runs on past the cut. Print shops usually ask for 3.
    credit : str, optional
        Words for the foot of every page.

    Returns
    -------
    list of Path
        The files written.

    Examples
    --------
    >>> import tempfile
    >>> from burnside import tiles
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     [file.name for file in print_and_play([tiles.edges("RGBB")] * 30, f"{folder}/set.svg")]
    ['set-1.svg', 'set-2.svg']
    """
    if not isinstance(path, str | os.PathLike):
        raise TypeError(f'path must be a file\'s name such as "tiles.pdf", not {describe_argument(path)}')
    target = Path(path).expanduser()
    if target.suffix.lower() not in (".pdf", ".svg"):
        raise ValueError(f"path must end in .pdf or .svg, not {target.name!r}. For images, use save_tiles.")
    if credit is not None and not isinstance(credit, str):
        raise TypeError(f'credit must be text, such as "Designed by ...", not {credit!r}.')
    size = paper_size(paper)
    job = _checked_job(tiles, side_mm, bleed_mm, backs, colors, matches, digits)
    texts = captions(job.items, labels)

    layout = Pages(size, job.colors, credit or "", has_labels=any(texts))
    parts = list(job.parts(layout.room, texts))
    _check_fit(parts, layout.room, job.side)
    pages = layout.filled_with(parts)

    if target.suffix.lower() == ".pdf":
        from burnside.drawing._matplotlib import check_fonts, pdf

        inks = [flattened_layers(page) for page in pages]
        check_fonts(*inks)
        return _write([target], [pdf(inks, size)])
    names = [target.with_stem(f"{target.stem}-{number + 1}") for number in range(len(pages))]
    return _write(names if len(pages) > 1 else [target], (document(page, size) for page in pages))


def _check_fit(parts: Sequence[Part], room: Size, side: float) -> None:
    shares = []  # of its size, that each piece which is too large may have
    for part in parts:
        for length, bare, most in zip(part.cutout.size, part.cutout.bare_size, room, strict=True):
            if length > most + 1e-6:
                shares.append((most - (length - bare)) / bare)
    if shares:
        raise ValueError(
            f"A tile with side_mm={side / MM:g} doesn't fit on the page. "
            f"Use side_mm={math.floor(side / MM * min(shares) + 1e-6)} or less."
        )


@shows_its_call
def save_tiles(
    tiles: object,
    folder: str | os.PathLike[str],
    *,
    format: str = "png",
    side_mm: float = 40,
    dpi: int = _DPI,
    colors: object = None,
    digits: bool = False,
    matches: object = None,
    backs: object = None,
    bleed_mm: float = 0,
) -> list[Path]:
    """Write each tile as an image of its own, for a print shop or a virtual table.

    The files are ``tile-1.png``, ``tile-2.png`` and so on, with as many digits as the last needs, and a back
    is ``tile-1-back.png``. An image is just as large as its tile and bleed, and transparent around them.
    The arguments that are not listed here are as for `print_and_play`.

    Parameters
    ----------
    folder : str or Path
        It is made if it isn't there. Files of the same names are replaced, and others are left alone.
    format : {"png", "svg"}
        An SVG has the same layers as one from `print_and_play`.
    dpi : int
        Pixels to the inch, in a PNG.

    Returns
    -------
    list of Path
        The files written, with each back after its front.

    Examples
    --------
    >>> import tempfile
    >>> from burnside import tiles
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     [file.name for file in save_tiles([tiles.edges("RGBB")], folder, backs="mirror")]
    ['tile-1.png', 'tile-1-back.png']
    """
    if not isinstance(folder, str | os.PathLike):
        raise TypeError(f'folder must be a folder\'s name such as "tiles", not {describe_argument(folder)}')
    target = Path(folder).expanduser()
    if target.exists() and not target.is_dir():
        raise ValueError(f"folder must name a folder, but {str(folder)!r} is a file. Choose another name.")
    if not isinstance(format, str) or format.lower() not in ("png", "svg"):
        raise ValueError(f'format must be "png" or "svg", not {format!r}.')
    format, dpi = format.lower(), check_int(dpi, "dpi", 1)
    if format == "svg" and dpi != _DPI:
        warn("dpi has no effect on an SVG, which has no pixels. Leave it out.")
    job = _checked_job(tiles, side_mm, bleed_mm, backs, colors, matches, digits)
    parts = list(job.parts(Size(math.inf, math.inf), [""] * len(job.items)))
    if format == "png":
        pixels = max(math.prod(part.cutout.size) for part in parts) * (dpi / INCH) ** 2
        check_limit(
            round(pixels), limits.IMAGE_PIXELS, "An image would have {} pixels", "Lower dpi or side_mm."
        )

    images: dict[Path, tuple[Layers, Size]] = {}
    for part in tracked(parts, "tiles"):
        for face, ending in zip(part.faces, ("", "-back"), strict=False):
            layers = face.layers(part.name, job.colors, 0j, has_cut=format == "svg" or not face.cutout.bleed)
            images[target / f"tile-{part.name}{ending}.{format}"] = layers, face.cutout.size
    if format == "svg":
        contents = (document(layers, size) for layers, size in images.values())
    else:
        from burnside.drawing._matplotlib import check_fonts, png

        check_fonts(*(flattened_layers(layers) for layers, _ in images.values()))
        contents = (png(flattened_layers(layers), size, dpi) for layers, size in images.values())
    target.mkdir(parents=True, exist_ok=True)
    return _write(list(images), contents)
