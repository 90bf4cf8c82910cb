"""The labels and headings of a stat block."""

import re
from dataclasses import replace

from generator.importers.conversion.kind_line import CREATURE_TYPE, SIZE_PHRASE, SIZE_WORD
from generator.importers.formats.page import Line
from generator.importers.languages.language import Language
from generator.importers.source.draft import Section

# Each is named for the field of a draft that it fills.
_LABELS = {
    "ac": r"Armou?r Class|AC",
    "hp": r"Hit Points|HP",
    "speed": r"Speed",
    "initiative": r"Initiative(?: Bonus)?",
    "saves": r"Saving Throws?|Saves",
    "skills": r"Skills?",
    "condition_immunities": r"Condition Immunit(?:ies|y)",
    "vulnerabilities": r"(?:Damage )?Vulnerab(?:ilities|ility|le)",
    "resistances": r"(?:Damage )?Resistan(?:ces?|t)",
    "immunities": r"(?:Damage )?Immun(?:ities|ity|e)",
    "senses": r"Senses?",
    "languages": r"Languages?",
    "cr": r"Challenge(?: Rating)?|CR",
    "proficiency": r"Proficiency(?: Bonus)?",
    "source": r"Source",
    "derived": r"Maneuver DC|XP(?=:)",
    "unused": r"Gear|Habitat|Treasure|Environment",
}
_ANY_LABEL = "|".join(f"(?P<{key}>{label})" for key, label in _LABELS.items())
# A label may have lost the space after it, but only at the start of a line.
FIRST_LABEL = re.compile(rf"(?:{_ANY_LABEL})(?:(?<=[a-z]{{3}}s)|(?![a-z]))[:;. ]*", re.I)
LATER_LABEL = re.compile(rf"(?<=[ ,;])(?<! in )(?<! to )(?:{_ANY_LABEL})(?![a-z])[:. ]*")
# "Medium armor" heads an item, which has an Armor Class too.
_SIZE_FIRST = rf"(?:legendary |elite )?(?:swarm of )?{SIZE_PHRASE}(?! armou?r\b)"
_TYPE_FIRST = rf"{CREATURE_TYPE}(?:(?: \([^()]*\))?, | \(){SIZE_WORD}\b"
KIND_LINE = re.compile(rf"{_SIZE_FIRST}|{_TYPE_FIRST}", re.I)
SURE_KIND_LINE = re.compile(rf"{_SIZE_FIRST}(?:.*,| {CREATURE_TYPE}\b)|{_TYPE_FIRST}", re.I)

_SECTIONS: dict[str, Section | None] = {
    "trait": "traits",
    "special trait": "traits",
    "special abilitie": "traits",
    "feature": "traits",
    "action": "actions",
    "attack": "actions",
    "bonus action": "bonus_actions",
    "reaction": "reactions",
    "legendary action": "legendary_actions",
    "mythic action": "mythic_actions",
    "epic action": "epic_actions",
    "villain action": "legendary_actions",
    "lair action": "lair_actions",
    "regional effect": None,
    "description": None,
    "combat": None,
}
_REMARK = re.compile(r" \(.*| for .*")
_BADGE = re.compile(
    r"(?!Attack)(?P<badge>\w+(?: \w+)?): (?P<name>[A-ZÀ-Ü](?:[^\s.:(]*+ ?){1,7}(?:\([^()]*\))?\.)"
)
_USES = re.compile(r"(?<=ctions) \(\d[^()]{0,20}\)$", re.I)


def heading_of(line: Line) -> str | None:
    """The name of the section that this line is the heading of."""
    text = (_REMARK if line.heading else _USES).sub("", line.text[:80])
    key = text.lower().rstrip(":").removesuffix("s")
    is_title = line.heading or line.bold_lead or line.text[0].isupper()
    return key if key in _SECTIONS and is_title else None


def badge_of(line: Line, language: Language) -> tuple[Section | None, Line]:
    """The section that a line names for itself, as in "Reaction: Parry.", and the rest of it."""
    if not (found := _BADGE.match(line.text)):
        return None, line
    section = section_of(Line(0, language.english("headings", found["badge"])))
    rest = replace(line, text=line.text[found.start("name") :], bold_lead=found["name"])
    return (section, rest) if section else (None, line)


def section_of(line: Line) -> Section | None:
    return _SECTIONS.get(heading_of(line) or "")
