"""What the explorers share: the book's drawing as SVG, and a frame with a still figure."""

import html
from base64 import b64encode
from typing import Any

from burnside._support.display import escape
from burnside.drawing._colors import Colors
from burnside.drawing._curves import outline
from burnside.drawing._design import design, path_share
from burnside.drawing._ink import RIM, Ink, merged, placed, shape
from burnside.drawing._palette import INK, PALETTE, PAPER
from burnside.drawing._svg import element
from burnside.explorers._widget import Widget, compact, widget
from burnside.tiles import Tile

RADIUS = 50  # in SVG units, of what the drawing gives radius 1. The scripts' view boxes rely on it.


def markup(ink: Ink, scale: float = RADIUS) -> str:
    """Ink as SVG elements."""
    return "".join(map(element, merged(placed(ink, scale)))).replace('"', "'")


def square_tile(tile: Tile, colors: Colors) -> str:
    """A square tile as `draw` shows it, with its sides `RADIUS` from its center."""
    ink = design(tile, colors, ground=colors.tile, share=path_share([tile], False))
    return markup([*ink, shape(outline(4), RIM, None, INK, weight=0.8)], RADIUS * 2**0.5)


def explorer(
    name: str,
    title: str,
    model: dict[str, Any],
    still: str | None,
    alt: str,
    caption: str,
    *,
    key: str | None = None,
    scripts: tuple[str, ...] = (),
) -> Widget:
    """The explorer that `name`.js and `name`.css make of `model`, with the help of any other `scripts`.

    `still` is an SVG to show where scripts don't run. The browser keeps the reader's work under `key`, which
    must never change once it is released.
    """
    data = {"model": compact(model | {"title": title, "palette": {"ink": INK, "paper": PAPER, **PALETTE}})}
    if key is not None:
        data["key"] = key
    picture = b64encode((still or "").encode()).decode()
    return widget(
        f"<{title}: an explorer that works in a notebook or on a web page>",
        f"burnside-explorer bx-{name}",
        data,
        f'<div class="bx-still"><img src="data:image/svg+xml;base64,{picture}" alt="{html.escape(alt)}">'
        f"<p>{escape(caption)} On the web page, this figure is an explorer to play with.</p></div>",
        ["explorer.css", f"{name}.css", "storage.js", "explorer.js", *scripts, f"{name}.js"],
    )
