"""Small drawings for the page's lists and galleries, each at an address that says what it shows."""

from collections.abc import Mapping
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from urllib.parse import urlencode

from generator.army.load import army_of_one
from generator.army.look import Look
from generator.art.heraldry.glyphs import emblem_svg
from generator.art.paint.arms import Arms
from generator.art.scene import portrait, scene
from generator.bestiary.bestiary import bestiary_of
from generator.bestiary.emblems import find_emblem
from generator.bestiary.figures import bodies, usual_figure
from generator.render.cards.design import arms_of
from generator.rules.core.editions import EDITIONS, Edition
from generator.schema.problems import MusterError

_TILE = 120, 90
_PORTRAIT = 40
_EMBLEM_COLOR = "#fbf4e2"
_PLAIN = Arms("", "#27508a", "crossed-swords")
# Whose portraits the page has been given addresses for.
_SITTERS: dict[str, Arms] = {}


def emblem_address(name: str) -> str:
    return _address("emblem", name=name)


def base_address(name: str, edition: Edition) -> str:
    return _address("base", name=name, edition=edition)


def body_address(name: str) -> str:
    return _address("body", name=name)


def portrait_address(name: str, look: Look) -> str:
    """The figure that its card shows."""
    arms = arms_of(name, look)
    digest = sha256(repr(arms).encode(errors="replace")).hexdigest()[:16]
    _SITTERS[digest] = arms
    return _address("portrait", name=digest)


def drawing(kind: str, query: Mapping[str, str]) -> str | None:
    """None where the address names nothing that can be drawn."""
    name = query.get("name", "")
    if kind == "emblem":
        return emblem_svg(emblem, _EMBLEM_COLOR) if (emblem := find_emblem(name)) else None
    if kind == "base":
        look = look_of_base(query)
        return _tile(arms_of(name, look)) if look else None
    if kind == "body":
        return _tile(replace(_PLAIN, cast=(usual_figure(name),))) if name in bodies() else None
    return portrait(_SITTERS[name], "color", _PORTRAIT).svg if name in _SITTERS else None


def look_of_base(query: Mapping[str, str]) -> Look | None:
    name, year = query.get("name", ""), query.get("edition")
    edition = next((edition for edition in EDITIONS if str(edition) == year), None)
    if edition is None or bestiary_of(edition).creature(name) is None:
        return None
    entry: dict[str, object] = {"base": name, "edition": edition, "solo": True}
    entry |= {key: query.get(key) or None for key in ("ancestry", "weapons")}
    # A unit that is named for shooting is drawn with what it shoots.
    entry["name"] = query.get("title") or None
    try:
        return army_of_one(entry, Path(name), Path()).units[0].look
    except MusterError:
        return None


def _tile(arms: Arms) -> str:
    return scene(arms, "", "color", *_TILE).svg


def _address(kind: str, **query: object) -> str:
    return f"drawings/{kind}.svg?{urlencode(query)}"
