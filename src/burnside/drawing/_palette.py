"""The book's colors, and the style of its charts."""

from functools import lru_cache

INK = "#22262e"
PAPER = "#fffdf8"
MUTED = "#6b6f78"
WHITE = "#ffffff"
# Hues that color-blind readers confuse differ in lightness or in how blue they are.
PALETTE = {
    "blue": "#1c63a8",
    "orange": "#f2a530",
    "green": "#1d9a78",
    "red": "#d5452b",
    "sky": "#8ccbf0",
    "purple": "#62266e",
    "yellow": "#f6e05a",
    "pink": "#d983bd",
    "brown": "#63401f",
    "gray": "#bdbdb8",
}


def _rgb(color: str) -> list[int]:
    return list(bytes.fromhex(color[1:]))


@lru_cache(maxsize=4096)
def mix(color: str, other: str, share: float) -> str:
    """`color` with a share of `other` stirred in."""
    parts = (round(a + share * (b - a)) for a, b in zip(_rgb(color), _rgb(other), strict=True))
    return "#" + bytes(parts).hex()


@lru_cache(maxsize=4096)
def lightness(color: str) -> float:
    """CIE lightness, nearly: 0 for black and 100 for white."""
    red, green, blue = ((part / 255) ** 2.2 for part in _rgb(color))
    return max(0, 116 * (0.2126 * red + 0.7152 * green + 0.0722 * blue) ** (1 / 3) - 16)


def contrast(color: str) -> str:
    """The color of text that reads on `color`."""
    return INK if lightness(color) > 58 else PAPER


def fade(color: str) -> str:
    """A gray that is pale for a fill, and dark enough for an outline to be followed."""
    return mix(PAPER, MUTED, 0.04 + 0.75 * (1 - lightness(color) / 100) ** 2)


def use_style() -> None:
    """Give matplotlib's charts the book's look: its palette, paper, type and line weights.

    Examples
    --------
    >>> import matplotlib as mpl
    >>> with mpl.rc_context():
    ...     use_style()
    ...     mpl.rcParams["figure.facecolor"] == PAPER
    True
    """
    import matplotlib as mpl
    from matplotlib.rcsetup import cycler

    mpl.rc("figure", figsize=(6.4, 3.6), facecolor=PAPER)
    mpl.rc("figure.constrained_layout", use=True)
    mpl.rc("savefig", facecolor="auto")
    mpl.rc("font", size=11)
    mpl.rc("text", color=INK)
    mpl.rc("axes", facecolor=PAPER, edgecolor=MUTED, labelcolor=INK, titlesize=12, axisbelow=True)
    mpl.rc("axes", prop_cycle=cycler(color=list(PALETTE.values())))
    mpl.rc("axes.spines", top=False, right=False)
    for ticks in ("xtick", "ytick"):
        mpl.rc(ticks, color=MUTED, labelcolor=INK, labelsize=10)
    mpl.rc("grid", color=mix(PAPER, MUTED, 0.2), linewidth=0.6)
    mpl.rc("lines", linewidth=2, markersize=5)
    mpl.rc("legend", frameon=False, fontsize=10)
    mpl.rc("svg", hashsalt="burnside")
