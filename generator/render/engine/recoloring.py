"""Puts a look's paper, ink and accent in the place of a theme's, and keeps all text readable."""

import re
from dataclasses import replace

from generator.art.paint.colors import Palette, palette
from generator.colors import TEXT_CONTRAST, lightness_of, readable, tone
from generator.render.engine.theme import Theme
from generator.schema.own_look import DARKEST_TINT, darkest_tint

_DECLARATION = re.compile(r"([\w-]+)\s*:[^;{}]*")
# In the address of a drawing, the # is escaped.
_COLOR = re.compile(r"(#|%23)([0-9a-f]{6})\b")
# In lightness: an accent above the first is read on a dark ground, and below the second on paper.
_ON_DARK, _ON_PAPER = 0.72, 0.56
# No faction's dark panel is lighter than this.
_LIGHTEST_PANEL = "#4c4c4c"


class Recoloring:
    def __init__(self, theme: Theme) -> None:
        self._look, self._roles = theme.look, theme.roles
        plain = self._look.paper or next(iter(self._roles.get("paper", ())), "#ffffff")
        self._tint = darkest_tint(plain)

    def css(self, text: str) -> str:
        def recolored(declaration: re.Match[str]) -> str:
            is_line = declaration[1].startswith(("border", "outline")) or "url(" in declaration[0]
            return self._within(declaration[0], is_line)

        look = self._look
        return _DECLARATION.sub(recolored, text) if look.paper or look.ink or look.accent else text

    def svg(self, text: str) -> str:
        return self._within(text, is_line=True)

    def color(self, color: str, is_line: bool = False) -> str:
        """A line may be of the very accent, since nobody has to read it."""
        look, roles = self._look, self._roles
        if look.paper and color in roles["paper"]:
            shading = lightness_of(color) - lightness_of(roles["paper"][0])
            darkest = DARKEST_TINT - 0.1 if is_line else lightness_of(self._tint)
            lightness = min(max(lightness_of(look.paper) + shading, darkest), 1)
            return tone(look.paper, lightness) if shading else look.paper
        if look.ink and color in roles["ink"]:
            return look.ink
        if look.accent and color in roles["accent"]:
            return self._accent(look.accent, lightness_of(color), is_line)
        return color

    def palette(self, color: str) -> Palette:
        """A faction keeps its frame and its shield."""
        own, look = palette(color), self._look
        if not (look.accent or look.paper):
            return own
        return replace(own, accent=readable(look.accent or own.accent, self._tint))

    def _accent(self, accent: str, lightness: float, is_line: bool) -> str:
        if lightness < _ON_PAPER:
            return readable(accent, self._tint)
        if lightness > 0.88:
            return tone(accent, lightness)
        if is_line or lightness < _ON_DARK:
            return accent
        return readable(accent, _LIGHTEST_PANEL, TEXT_CONTRAST)

    def _within(self, text: str, is_line: bool) -> str:
        return _COLOR.sub(lambda found: found[1] + self.color(f"#{found[2]}", is_line)[1:], text)
