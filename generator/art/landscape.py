"""The sky and country behind a scene's figures, and what lies in front of them."""

from cmath import rect
from collections.abc import Iterator
from itertools import pairwise
from math import ceil, pi
from random import Random

from generator.art.colours import PAPER, lightness_of, mix, tone
from generator.art.cutouts import cutout
from generator.art.drawing import Layer, Paint, Path, ellipse, joined, placed, polygon
from generator.art.grounds import Country
from generator.art.manners import Manner
from generator.art.pigments import toned

# A piece of scenery is about this tall in its file.
_PROP_HEIGHT = 500
_SKY_BANDS = 9
_PEN = 3.5
_PALE, _DUSK = 0.64, 0.4
_NIGHT = "#2e3560"


class Landscape:
    """Light spreads from `sun`. Scenery is sized by `unit`, about the height of the subject."""

    def __init__(
        self,
        country: Country,
        manner: Manner,
        seed: str,
        size: complex,
        horizon: float,
        sun: complex,
        unit: float,
    ) -> None:
        self._country, self._manner, self._chance = country, manner, Random(seed)
        self._width, self._height = size.real, size.imag
        self._horizon, self._sun, self._unit = horizon, sun, unit
        self._light = light = self._chance.choice(country.lights)
        air = mix(manner.faction, country.hue, country.closeness)
        zenith = light.zenith
        # A pale colour, such as yellow, is mud when dark: by night it is left to the cloth.
        if lightness_of(air) > _PALE:
            if zenith < _DUSK:
                air = mix(_NIGHT, country.hue, country.closeness)
            else:
                zenith = lightness_of(air)
        self._zenith = tone(air, zenith, 0.15)
        self._glare = mix(light.glow, PAPER, 0.55)
        dusk = 0.1 if light.zenith < _DUSK else 0
        self._earth = mix(country.hue, air, 0.2)
        self._far = mix(tone(air, 0.62 - dusk * 1.5, 0.09), light.glow, 0.34)
        self.mist = mix(tone(mix(air, country.hue, 0.4), 0.5 - dusk, 0.09), light.glow, 0.14)
        self._floor = tone(self._earth, country.floor - dusk * 0.6, 0.09)
        self._near = tone(self._earth, country.floor * 0.95 - 0.17, 0.06)

    def behind(self) -> Iterator[Paint | Layer]:
        country, chance, unit = self._country, self._chance, self._unit
        yield from self._engraved_sky() if self._manner.is_engraved else self._sky()
        yield from self._weather()
        skyline = self._ridge(self._horizon, unit * country.relief, country.peaks)
        yield self._manner.land(skyline, self._far, _PEN)
        if country.landmarks:
            spot = complex(self._width * chance.choice((0.13, 0.87)), self._horizon - unit * 0.06)
            yield self._prop(chance.choice(country.landmarks), spot, unit * 0.5, self._far)
        growth = mix(self._far, self.mist, 0.55)
        for x in self._spread(unit * (0.4 if country.landmarks else 0.2)):
            height = unit * chance.uniform(0.16, 0.3 if country.landmarks else 0.5)
            if country.growth:
                spot = complex(x, self._horizon)
                yield self._prop(chance.choice(country.growth), spot, height, growth)
        yield self._manner.land(
            self._ridge(self._horizon + unit * 0.02, unit * 0.04), self._floor, _PEN
        )
        for x in (0.03, 0.97) if country.wings else ():
            spot = complex(self._width * x, self._horizon + unit * 0.08)
            height = unit * chance.uniform(0.68, 0.85)
            yield self._prop(chance.choice(country.wings), spot, height, toned(self.mist, "shade"))
        if country.has_roof:
            *teeth, _, _ = self._ridge(-unit * 0.04, unit * 0.26, is_sharp=True, step=0.16).points
            roof = polygon([*(p.conjugate() for p in teeth), self._width + 50 - 50j, -50 - 50j])
            yield self._manner.land(roof, self._near, _PEN)

    def shadow(self, centre: complex, width: float) -> Paint:
        shade = self._manner.wash(mix(self._floor, self._near, 0.75))
        return Paint(ellipse(centre, width / 2, width / 16), shade)

    def in_front(self) -> Iterator[Layer]:
        for x in self._spread(self._unit * 0.26):
            if abs(x - self._sun.real) > self._width * 0.24:
                name = self._chance.choice(self._country.litter)
                height = self._unit * self._chance.uniform(0.3, 0.46)
                yield self._prop(name, complex(x, self._height), height, self._near)

    def _sky(self) -> Iterator[Paint | Layer]:
        """Rings of light, which beams may cross."""
        light, unit = self._light, self._unit
        corner = complex(max(self._sun.real, self._width - self._sun.real), self._sun.imag)
        reach = abs(corner)
        shares = [(band / (_SKY_BANDS - 1)) ** 1.3 * 0.86 for band in range(_SKY_BANDS)]
        colours = [mix(self._zenith, light.glow, share) for share in shares]
        radii = [
            reach + (unit * 0.48 - reach) * (band / _SKY_BANDS) ** 0.8 for band in range(_SKY_BANDS)
        ]

        def rings(brighter: float) -> Iterator[Paint]:
            yield Paint(self._whole(), mix(colours[0], light.glow, brighter))
            for radius, colour in zip(radii[1:], colours[1:], strict=True):
                yield Paint(ellipse(self._sun, radius, radius), mix(colour, self._glare, brighter))

        yield from rings(0)
        if not light.is_night and self._chance.random() < 0.65:
            yield Layer(tuple(rings(0.17)), window=self._beams(reach * 2))
        radius = unit * self._chance.uniform(0.38, 0.46)
        orb = self._glare if self._country.has_sun else light.glow
        yield Paint(ellipse(self._sun, radius, radius), orb)

    def _engraved_sky(self) -> Iterator[Paint]:
        """Ruled lines by night, and sunbeams by day."""
        manner, radius = self._manner, self._unit * 0.45
        yield Paint(self._whole(), manner.wash(mix(self._zenith, self._light.glow, 0.3)))
        if self._light.zenith < _DUSK:
            rows = range(0, int(self._horizon), 34)
            ends = [complex(x, y) for y in rows for x in (0, self._width)]
        else:
            lengths = (self._width + self._height, radius * 1.35, radius * 1.9, radius * 1.35)
            ends = [
                self._sun + rect(length, ray * pi / 32)
                for ray in range(64)
                for length in (radius * 1.1, lengths[ray % 4])
            ]
        yield Paint(Path("ML" * (len(ends) // 2), tuple(ends)), None, manner.ink, _PEN * 0.7)
        yield manner.land(ellipse(self._sun, radius, radius), self._glare, _PEN)

    def _beams(self, length: float) -> Path:
        count, start = self._chance.choice((10, 14, 18)), self._chance.random()
        source = self._sun if self._country.has_sun else complex(self._sun.real, -self._unit / 2)
        angles = [start + 2 * pi * beam / count for beam in range(count)]
        return joined(
            polygon([source, source + rect(length, a), source + rect(length, a + pi / count)])
            for a in angles
        )

    def _weather(self) -> Iterator[Layer]:
        country, chance, unit = self._country, self._chance, self._unit
        if mote := country.motes or ("star" if self._light.is_night else None):
            for x in self._spread(unit * 0.12):
                spot = complex(x, chance.uniform(0, self._horizon))
                yield self._prop(mote, spot, unit * chance.uniform(0.15, 0.36), self._glare)
        elif country.has_sun:
            for x in self._spread(unit * 0.6):
                spot = complex(x, chance.uniform(0.15, 0.55) * self._horizon)
                name = chance.choice(("cloud", "cloud", "birds"))
                colour = self.mist if name == "birds" else mix(self._zenith, self._glare, 0.6)
                yield self._prop(name, spot, unit * chance.uniform(0.24, 0.4), colour)

    def _ridge(self, foot: float, rise: float, is_sharp: bool = False, step: float = 0.5) -> Path:
        xs = [-50, *self._spread(self._unit * step / (1 + is_sharp)), self._width + 50]
        tops = [
            complex(x, foot - rise * self._chance.uniform(*((0.55, 1) if index % 2 else (0, 0.35))))
            for index, x in enumerate(xs)
        ]
        floor = (complex(xs[-1], self._height + 50), complex(xs[0], self._height + 50))
        if is_sharp:
            return polygon([*tops, *floor])
        curves = [
            point
            for a, b in pairwise(tops)
            for point in (a + (b - a).real / 2, b - (b - a).real / 2, b)
        ]
        return Path("M" + "C" * (len(tops) - 1) + "LLZ", (tops[0], *curves, *floor))

    def _spread(self, gap: float) -> list[float]:
        """Uneven places from side to side."""
        count = min(ceil(self._width / gap), 60)
        return [(at + self._chance.uniform(0.1, 0.9)) * self._width / count for at in range(count)]

    def _prop(self, name: str, foot: complex, height: float, colour: str) -> Layer:
        scale, manner = height / _PROP_HEIGHT, self._manner
        lit = {"glow": self._light.glow, "white": mix(colour, self._glare, 0.6)}
        paints = tuple(
            Paint(piece.path, manner.wash(fill))
            if piece.is_mark
            else manner.land(piece.path, fill, _PEN / scale)
            for piece in cutout(f"scenery/{name}").pieces
            for fill in [toned(lit.get(piece.role, colour), piece.tone)]
        )
        return Layer(paints, placed(foot, scale, self._chance.choice((1, -1))))

    def _whole(self) -> Path:
        return polygon([0, self._width, complex(self._width, self._height), self._height * 1j])
