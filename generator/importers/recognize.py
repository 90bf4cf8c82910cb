"""Tells other tools' monster files by their content, without reading them through."""

import re
from typing import Literal

Family = Literal["json", "foundry yaml", "obsidian", "stat block"]

JSON_FENCE = re.compile(r"\s*+```(?:json)?\n", re.I)
_JSON_START = re.compile(rf'(?:{JSON_FENCE.pattern})?\s*+(?:\{{\s*+["}}]|(?:\[\s*+)++[{{\]])', re.I)
# No army file has these keys, even one written as JSON.
_JSON_KEY = re.compile(
    r'"(?:armor_class|abilityScores|strPoints|_copy|InitiativeModifier|DamageImmunities'
    r'|monster|average|passive|entries)"\s*+:|"type"\s*+:\s*+"npc"|"HP"\s*+:\s*+\{'
)
_FOUNDRY_YAML = re.compile(r"^type: *['\"]?npc\b", re.M)
STATBLOCK_FENCE = re.compile(r"^(?P<margin>[ >]{0,12})(?:```|~~~)[`~]* ?statblock\b.*", re.M | re.I)
_OBSIDIAN_NOTE = re.compile(r"^statblock: *true\b", re.M | re.I)
_ARMY_KEY = re.compile(
    r"^(?:(?:units|creatures|leaders|factions|battle): *+(?:[\[{#&]|$)|format: *+\d"
    r"|[ -]{0,8}\{? ?base: )",
    re.M | re.I,
)
_ZINE_SIGN = re.compile(r"^(?:::[a-z]|armies:)", re.M | re.I)
_FIGURE = r"(?:[\s*_:|]|&nbsp;|<[^<>]{1,20}>){0,12}+\d"
_ARMOR_CLASS = re.compile(rf"(?<![a-z])(?:armou?r class|ac){_FIGURE}", re.I)
_HIT_POINTS = re.compile(rf"(?<![a-z])(?:hit points|hp){_FIGURE}", re.I)
_ABILITIES = re.compile(r"(?<![a-z])str(?:ength)?(?![a-z]).{0,200}?(?<![a-z])dex", re.I | re.S)


def is_monster_file(text: str) -> bool:
    """False for Muster's own army files and zines, and for ordinary prose."""
    family = family_of(text)
    if family == "json":
        return bool(_JSON_KEY.search(text))
    if family == "stat block":
        signs = (_ARMOR_CLASS, _HIT_POINTS, _ABILITIES)
        return all(sign.search(text) for sign in signs) and not _ZINE_SIGN.search(text)
    return family is not None and not _ZINE_SIGN.search(text)


def family_of(text: str) -> Family | None:
    """Which reader to try. An army file has none."""
    if _JSON_START.match(text):
        return "json"
    if STATBLOCK_FENCE.search(text) or _OBSIDIAN_NOTE.search(text):
        return "obsidian"
    if _FOUNDRY_YAML.search(text):
        return "foundry yaml"
    return None if _ARMY_KEY.search(text) else "stat block"
