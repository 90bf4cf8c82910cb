"""Tells other tools' monster files by their content, without reading them through."""

import re
from typing import Literal

from generator.importers.languages.detection import languages_labelled

Family = Literal["json", "foundry yaml", "obsidian", "xml", "stat block"]

JSON_FENCE = re.compile(r"\s*+```(?:json)?\n", re.I)
_COMMENTS = r"(?:\s|//[^\n]*+|/\*(?:[^*]|\*(?!/))*+\*/)*+"
_JSON_START = re.compile(
    rf'(?:{JSON_FENCE.pattern})?{_COMMENTS}(?:\{{{_COMMENTS}["}}]|(?:\[{_COMMENTS})++[{{\]])', re.I
)
# No army file has these keys, even one written as JSON.
_JSON_KEY = re.compile(
    r'"(?:armor_class|abilityScores|strPoints|_copy|InitiativeModifier|DamageImmunities'
    r'|monster|average|passive|entries)"\s*+:|"type"\s*+:\s*+"npc"|"HP"\s*+:\s*+\{|"dndstats ?\|'
)
_XML_START = re.compile(
    r"(?:\s|<\?xml[^<>]*+>|<!--(?:[^-]|-(?!->))*+-->)*+<(?:!DOCTYPE\s+)?(?:compendium|monsters?|campaign)\b"
)
_NPC = re.compile(r"^type: *['\"]?npc\b", re.M)
_ACTOR_DATA = re.compile(r"^(?:system|data):$", re.M)
STATBLOCK_FENCE = re.compile(r"^(?P<margin>[ >]{0,12})(?:```|~~~)[`~]* ?statblock\b.*", re.M | re.I)
_OBSIDIAN_NOTE = re.compile(r"""^"?statblock"?: *["']?true\b""", re.M | re.I)
FRONT_MATTER = re.compile(r"---\n(.*?)\n---", re.S)
# A player character's note has an AC and HP too, for the initiative tracker.
_PROPERTIES = [
    re.compile(rf"^{key}", re.M | re.I)
    for key in (r"ac: *\W{0,2}\d", r"hp: *\W{0,2}\d", r"(?:cr|size): *\W?\w")
]
_ARMY_KEY = re.compile(
    r"^(?:(?:units|creatures|leaders|factions|battle): *+(?:[\[{#&]|$)|format: *+\d"
    r"|[ -]{0,8}\{? ?base: )",
    re.M | re.I,
)
_OUTER_LINE = re.compile(r"^[^\s#].{0,40}", re.M)
_YAML_LINE = re.compile(r"[\w ]{1,30}:(?: |$)|-(?: [^*_]|--$|$)|[\[\]}]|\{(?!\{)")
_ZINE_SIGN = re.compile(r"^(?:::[a-z]|armies:)", re.M | re.I)
_FIGURE = r"(?:[\s*_:|.`~=]|&nbsp;|dice|<[^<>]{1,20}>){0,12}+\d"
_ARMOR_CLASS = re.compile(rf"(?<![a-z])(?:armou?r\sclass|ac){_FIGURE}", re.I)
_HIT_POINTS = re.compile(rf"(?<![a-z])(?:hit\spoints|hp){_FIGURE}", re.I)
_ABILITIES = re.compile(r"(?<![a-z])str(?:ength)?(?![a-z]).{0,200}?(?<![a-z])dex", re.I | re.S)
_ROW_OF_SCORES = re.compile(r"\bINT\b.{0,200}?\b(?:CHA|CAR)\b", re.I | re.S)


def is_monster_file(text: str) -> bool:
    """False for Muster's own army files and zines, and for ordinary prose."""
    family = family_of(text)
    if family == "json":
        return bool(_JSON_KEY.search(text))
    if family == "stat block":
        return (_has_stat_block(text) or has_monster_properties(text)) and not _is_zine(text)
    return family is not None and not _is_zine(text)


def family_of(text: str) -> Family | None:
    """Which reader to try. An army file has none."""
    if _JSON_START.match(text):
        return "json"
    if _XML_START.match(text):
        return "xml"
    if STATBLOCK_FENCE.search(text) or _OBSIDIAN_NOTE.search(text):
        return "obsidian"
    # A note's front matter may also say "type: npc".
    if _NPC.search(text) and (_ACTOR_DATA.search(text) or not text.startswith("---")):
        return "foundry yaml"
    return None if _is_army(text) else "stat block"


def has_monster_properties(text: str) -> bool:
    """Whether a note's properties give an AC and HP, with a CR or a size."""
    front = FRONT_MATTER.match(text)
    return front is not None and all(key.search(front[1]) for key in _PROPERTIES)


def _has_stat_block(text: str) -> bool:
    if _ABILITIES.search(text) and _ARMOR_CLASS.search(text) and _HIT_POINTS.search(text):
        return True
    return bool(_ROW_OF_SCORES.search(text) and languages_labelled(text))


def _is_zine(text: str) -> bool:
    return bool(_ZINE_SIGN.search(text))


def _is_army(text: str) -> bool:
    """Prose may have a line such as "Base: an old mill", but then most of it is no YAML."""
    if not _ARMY_KEY.search(text):
        return False
    outer = _OUTER_LINE.findall(text)
    return 3 * sum(bool(_YAML_LINE.match(line)) for line in outer) >= 2 * len(outer)
