"""Which ink and which glyph each of a picture's colors gets.

Both follow from the color's name and from the set that it belongs to, and not from what else is drawn. A name
remembers its set if it came from a problem or a tile file.
"""

import colorsys
import zlib
from collections.abc import Container, Iterable, Iterator, Mapping
from itertools import chain, combinations, count

import numpy as np

from burnside._support.arrays import ComplexArray
from burnside._support.checks import warn
from burnside.drawing._ink import CUE, Ink, Label, Shape, disc, shape, text_width
from burnside.drawing._palette import INK, PALETTE, WHITE, contrast, lightness, mix
from burnside.drawing._polygons import TINY, regular
from burnside.tiles._tile import Color, SetColor, color

_INKS = list(PALETTE.values())
_BRIGHT = 8  # the first inks of the palette, which a name takes before brown and gray
_NAMED = PALETTE | {"grey": PALETTE["gray"], "white": WHITE, "black": "#30343c"}
_LETTERS = dict(zip("RBWPGYKO", "red blue white purple green yellow black orange".split(), strict=True))  # noqa: SIM905
# The inks that a game's players expect. They are only a preference, so such names still get a key.
_LANDSCAPE = {
    "blue": ("sea", "ocean", "water", "river", "lake"),
    "green": ("land", "field", "grass", "meadow", "forest"),
    "brown": ("hill", "mountain", "wood"),
    "yellow": ("sand", "desert", "beach"),
    "gray": ("road", "stone", "rock"),
    "red": ("city", "town", "fire"),
}
_EXPECTED = {word: PALETTE[ink] for ink, words in _LANDSCAPE.items() for word in words}
_PLAIN = {"tile": "#f5e7c8", "path": "#1d4f86"}
_CLEAR = 22  # a difference in CIE lightness that needs no glyph to help it
_UNDERLINE = "\u0332"  # goes under the letter before it


def _cross(arm: float) -> ComplexArray:
    return np.outer([1, 1j, -1, -1j], [1 - arm * 1j, 1 + arm * 1j, arm + arm * 1j]).ravel()


def _hollow(glyph: Shape) -> Shape:
    return Shape.of([glyph.points, 0.55 * glyph.points[::-1]], glyph.style)


# Each glyph is its own mirror image in the x axis, which is laid pointing away from a tile's center.
_GLYPHS = {
    PALETTE["blue"]: disc(0, 0.61, CUE),
    PALETTE["orange"]: shape(regular(4) * 0.9, CUE),
    PALETTE["green"]: shape(_cross(0.27), CUE),
    PALETTE["red"]: _hollow(disc(0, 0.94, CUE)),
    PALETTE["sky"]: shape(regular(3), CUE),
    PALETTE["purple"]: shape(regular(12) * np.tile([1.1, 0.5], 6), CUE),
    PALETTE["yellow"]: _hollow(shape(regular(4) * (0.75 + 0.75j), CUE)),
    PALETTE["pink"]: shape([0.8 + 0.7j, -0.8 - 0.7j, -0.8 + 0.7j, 0.8 - 0.7j], CUE),
    PALETTE["brown"]: shape([0.3 + 1j, -0.3 + 1j, -0.3 - 1j, 0.3 - 1j], CUE),
    PALETTE["gray"]: _hollow(shape(1.2 * regular(3), CUE)),
}


def _numbered(number: int) -> str:
    if 0 <= number < len(_INKS):
        return _INKS[number]
    hue = number * 618_034 % 1_000_000 / 1_000_000  # golden steps keep neighbors far apart
    parts = colorsys.hls_to_rgb(hue, (0.78, 0.36, 0.62)[number % 3], 0.5)
    return "#" + bytes(round(255 * part) for part in parts).hex()


def color_word(name: Color) -> str:
    """A color's name in words: "red" for "R"."""
    return _LETTERS.get(str(name), str(name))


def _as_named(name: object) -> str | None:
    """The ink that a name spells out, as "red", "R" and "#d5452b" do."""
    if not isinstance(name, str):
        return None
    word = color_word(name).lower().replace(" ", "")
    if word in _NAMED or len(word) < 3:
        return _NAMED.get(word)
    from matplotlib.colors import CSS4_COLORS, is_color_like, to_hex

    if word in CSS4_COLORS or (word[0] == "#" and is_color_like(word)):
        return to_hex(word)
    return None


def _preferred(name: Color, taken: Container[str]) -> str | None:
    """The first free ink of the palette, starting from one that depends only on the name."""
    start = zlib.crc32(str(name).encode(errors="replace")) % _BRIGHT
    inks = _INKS[start:_BRIGHT] + _INKS[:start] + _INKS[_BRIGHT:]
    if str(name).lower() in _EXPECTED:
        inks.insert(0, _EXPECTED[str(name).lower()])
    return next((ink for ink in inks if ink not in taken), None)


def _counterpart(ink: str) -> str:
    """The same hue, pale if this is deep and deep if it is pale."""
    return mix(ink, WHITE, 0.7) if lightness(ink) < 75 else mix(ink, INK, 0.5)


def _in_order(names: Iterable[Color]) -> list[Color]:
    """Numbers by size, and then words."""
    return sorted(set(names), key=lambda name: (0, name) if isinstance(name, int) else (1, str(name)))


def _checked_inks(colors: object) -> dict[Color, str]:
    if colors is None:
        return {}
    if not isinstance(colors, Mapping):
        raise TypeError(f'colors must be a dict such as {{"road": "gray"}}, not {colors!r}.')
    from matplotlib.colors import is_color_like, to_hex

    inks = {}
    for name, value in colors.items():
        named = _as_named(value)
        if not named and not is_color_like(value):
            raise ValueError(
                f'colors gives {name!r} the color {value!r}. Use one such as "red" or "#d5452b".'
            )
        inks[color(name)] = named or to_hex(value)
    return inks


def checked_matches(matches: object) -> dict[Color, Color]:
    if matches is None:
        return {}
    if not isinstance(matches, Mapping):
        raise TypeError(f'matches must be a dict such as {{"lock": "key"}}, not {matches!r}.')
    return {color(name): color(mate) for name, mate in matches.items()}


def _mates_by_name(names: Iterable[Color]) -> Iterator[tuple[Color, Color]]:
    """The mate that each name suggests: -1 for 1, "a" for "A", "cat tail" for "cat head"."""
    for name in names:
        if isinstance(name, int) and name > 0:
            yield name, -name
        elif isinstance(name, str):
            yield name, name.replace("head", "tail").replace("Head", "Tail")
            yield name, name.lower()


def _pairs(names: list[Color], matches: Mapping[Color, Color]) -> dict[Color, Color]:
    """For each color that takes after its mate, that mate. Where names suggest who leads, they decide."""
    suggested = list(_mates_by_name(names))
    if matches:
        given = {*matches.items(), *((mate, name) for name, mate in matches.items())}
        suggested = [pair for pair in suggested if pair in given] + list(matches.items())
    leader_of, single = {}, set(names)
    for leader, follower in suggested:
        if leader != follower and leader in single and follower in single:
            leader_of[follower] = leader
            single -= {leader, follower}
    return leader_of


def _as_digits(name: Color) -> str:
    """A color as text, underlined if it would read as another number upside down."""
    text = " ".join(str(name).split())
    turned = text[::-1].translate(str.maketrans("69", "96"))
    if set(text) <= set("0689") and turned != text and not turned.startswith("0"):
        return "".join(digit + _UNDERLINE for digit in text)
    return text


class Colors:
    """An ink for each color, and a second cue wherever lightness alone doesn't tell the inks apart.

    `names` are the colors that are drawn, and `chosen` is the reader's `colors` argument. On paper, where
    batches are mixed later, every color has its cue.
    """

    def __init__(
        self,
        names: Iterable[Color],
        chosen: object = None,
        *,
        matches: Mapping[Color, Color] | None = None,
        digits: bool = False,
        on_paper: bool = False,
    ) -> None:
        names = list(names)
        self.names, self._digits = _in_order(names), digits
        self._given = _checked_inks(chosen)
        self.tile, self.path = (self._given.get(part, plain) for part, plain in _PLAIN.items())

        palettes = {id(name.palette): name.palette for name in names if isinstance(name, SetColor)}
        self._known = set(names).union(*palettes.values())
        whole_set = _in_order(self._known | (self._given.keys() - _PLAIN.keys()))
        self._leader_of = _pairs(whole_set, matches or {})
        self._fills = self._choose_fills(whole_set)

        # A number shows that the smaller ones are in its set too.
        largest = max((name for name in whole_set if isinstance(name, int)), default=0)
        inks = {*self._fills.values(), *(_INKS[:largest] if largest > 1 and not self._given else [])}
        needs_cues = on_paper or bool(self._leader_of) or not _differ_in_lightness(inks)
        self._cues = self._choose_cues() if needs_cues else {}

    def _choose_fills(self, names: list[Color]) -> dict[Color, str]:
        """The reader's inks come first, then those that names spell out, then numbers, then the rest."""
        fills = {name: self._given[name] for name in names if name in self._given}
        taken = set(fills.values())
        own: dict[Color, str | None] = {name: _as_named(name) for name in names if isinstance(name, str)}
        own |= {
            name: _numbered(name) for name in names if isinstance(name, int) and name not in self._leader_of
        }
        for name, ink in own.items():
            if ink and name not in fills and ink not in taken:
                fills[name] = ink
                taken.add(ink)
        # Whether every ink that is drawn says what it stands for, so that no key is needed.
        self.evident = all(name in fills and (isinstance(name, int) or own[name]) for name in self.names)

        # The golden steps give a few thousand different inks. Past those, cues tell the colors apart.
        unused = (ink for ink in map(_numbered, range(len(_INKS), 5000)) if ink not in taken)
        spare = chain(unused, map(_numbered, count()))
        for name in sorted(names, key=lambda name: str(name).lower() not in _EXPECTED):
            if name not in fills and name not in self._leader_of:
                fills[name] = _preferred(name, taken) or next(spare)
                taken.add(fills[name])
        for follower, leader in self._leader_of.items():
            fills.setdefault(follower, _counterpart(fills[leader]))
        return fills

    def _choose_cues(self) -> dict[Color, Shape | str]:
        """An ink of the palette has its own glyph. Others take those left over, and then letters."""
        cue_of_ink: dict[str, Shape | str] = dict(_GLYPHS)
        used = set(self._fills.values())
        letters = (chr(ord("A") + k % 26) + str(k // 26 or "") for k in count())
        for name, ink in self._fills.items():
            if ink in cue_of_ink or ink in (_NAMED["white"], _NAMED["black"]) or self._shares_cue(name):
                continue
            if isinstance(name, int) and name >= len(_INKS):
                cue_of_ink[ink] = _as_digits(name)
            elif free := _preferred(name, used):
                cue_of_ink[ink] = _GLYPHS[free]
                used.add(free)
            else:
                cue_of_ink[ink] = _as_digits(name) if isinstance(name, int) else next(letters)
        cues = {}
        for name in self._fills:
            ink = self._fills[self._leader_of[name] if self._shares_cue(name) else name]
            if ink in cue_of_ink:
                cues[name] = cue_of_ink[ink]
        return cues

    def _shares_cue(self, name: Color) -> bool:
        """Whether a color carries its mate's glyph, which it can if their inks are easy to tell apart."""
        if name not in self._leader_of:
            return False
        ink, leader = self._fills[name], self._fills[self._leader_of[name]]
        return ink == _counterpart(leader) or abs(lightness(ink) - lightness(leader)) >= _CLEAR

    def warn_of_strangers(self, matches: Mapping[Color, Color]) -> None:
        """Warn of names in the arguments that the set lacks, unless they seem to be the rest of the set."""
        arguments = {"colors": self._given.keys() - _PLAIN.keys(), "matches": {*matches, *matches.values()}}
        for argument, listed in arguments.items():
            strangers = _in_order(listed - self._known)
            covers_all = self.names and listed >= set(self.names)
            if strangers and not covers_all:
                here = f"Use {self.names[:12]}." if self.names else 'It has only a plain "tile" or "path".'
                warn(
                    f"{argument} names {strangers[0]!r}, but there is no such color in what is drawn. {here}"
                )

    @property
    def key(self) -> list[Color]:
        """The colors that are drawn, in the order of a key: each pair of mates together."""
        place = {name: k for k, name in enumerate(self.names)}

        def position(name: Color) -> tuple[int, bool]:
            return place.get(self._leader_of.get(name, name), place[name]), name in self._leader_of

        return sorted(self.names, key=position)

    def fill(self, name: Color | None) -> str:
        """The ink to paint. What has no color is the bare tile."""
        return self.tile if name is None else self._fills[name]

    def cue(self, name: Color | None, at: complex, radius: float, layer: int, outward: complex = 0) -> Ink:
        """The color's glyph or digits, if it has any here."""
        cue = _as_digits(name) if self._digits and name is not None else self._cues.get(name)
        if cue is None:
            return []
        fill = self.fill(name)
        if isinstance(cue, str):
            return [Label(cue, at, radius * min(3, 3 / max(1, text_width(cue))), contrast(fill))]
        heading = outward / abs(outward) if abs(outward) > TINY else 1j
        if self._shares_cue(name):
            tone = self._fills[self._leader_of[name]]
        else:
            tone = mix(fill, contrast(fill), 0.36 if contrast(fill) == INK else 0.55)
        return [cue.placed(radius * heading, at).restyled(layer=layer, fill=tone)]


def _differ_in_lightness(inks: set[str]) -> bool:
    if len(inks) > 100 // _CLEAR + 1:
        return False
    return all(abs(a - b) >= _CLEAR for a, b in combinations(map(lightness, inks), 2))
