"""Small drawings for the page's lists and galleries, each at an address that says what it shows."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from urllib.parse import urlencode

from generator.army.load import army_of_one
from generator.army.model import Look
from generator.art import Arms, emblem_svg, portrait, scene
from generator.bestiary.creatures import find_creature
from generator.bestiary.emblems import find_emblem
from generator.bestiary.figures import Figure, bodies, usual_figure
from generator.rules.editions import EDITIONS, Edition

_TILE = 120, 90
_PORTRAIT = 40
_EMBLEM_COLOR = "#fbf4e2"
_PLAIN = Arms("", "#27508a", "crossed-swords")


def emblem_address(name: str) -> str:
    return _address("emblem", name=name)


def base_address(name: str, edition: Edition) -> str:
    return _address("base", name=name, edition=edition)


def body_address(name: str) -> str:
    return _address("body", name=name)


def portrait_address(look: Look) -> str:
    figure = look.figure
    return _address("portrait", name=figure.body, calling=figure.calling or "", color=look.color)


def drawing(kind: str, query: Mapping[str, str]) -> str | None:
    """None where the address names nothing that can be drawn."""
    name = query.get("name", "")
    if kind == "emblem":
        return emblem_svg(emblem, _EMBLEM_COLOR) if (emblem := find_emblem(name)) else None
    if kind == "base":
        return _base(name, query.get("edition"))
    if name not in bodies():
        return None
    if kind == "body":
        return _tile(usual_figure(name), _PLAIN)
    color, calling = query.get("color", ""), query.get("calling")
    if not re.fullmatch("#[0-9a-f]{6}", color):
        return None
    figure = replace(usual_figure(name), calling=calling if calling in bodies() else None)
    return portrait(replace(_PLAIN, color=color, cast=(figure,)), "colour", _PORTRAIT).svg


def _base(name: str, year: str | None) -> str | None:
    edition = next((edition for edition in EDITIONS if str(edition) == year), None)
    if edition is None or find_creature(name, edition) is None:
        return None
    entry: dict[str, object] = {"base": name, "edition": edition, "solo": True}
    look = army_of_one(entry, Path(name), Path()).units[0].look
    return _tile(look.figure, Arms(name, look.color, look.emblem))


def _tile(figure: Figure, arms: Arms) -> str:
    return scene(replace(arms, cast=(figure,)), "", "colour", *_TILE).svg


def _address(kind: str, **query: object) -> str:
    return f"drawings/{kind}.svg?{urlencode(query)}"
