"""Takes out of a block's lines those that have a label, but nothing of the game, in them."""

import re
from itertools import zip_longest

from generator.bestiary.bestiary import DEFAULT_BESTIARY
from generator.importers.conversion.head_lines import CONDITION
from generator.importers.formats.entry_names import amid_rules
from generator.importers.formats.labels import FIRST_LABEL, heading_of
from generator.importers.formats.page import Line
from generator.importers.formats.passage_starts import labels_part
from generator.importers.formats.wrapping import is_wrapped
from generator.importers.languages.detection import language_of
from generator.importers.languages.language import Language
from generator.importers.prose.amounts import DAMAGE_TYPE
from generator.importers.prose.markup import RULES_TALK
from generator.importers.source.draft import SourceEntry
from generator.rules.core.abilities import ABILITY_NAMES, SKILL_ABILITIES
from generator.rules.core.names import fold

_LABELLED = re.compile(r"(?P<label>[A-Z][a-z'’-]+(?: [A-Za-z'’-]+){0,2}): \S")
_GAME_TERM = re.compile(
    rf"\d|{CONDITION.pattern}|\b(?:{DAMAGE_TYPE}|AC|HP|DC|str|dex|con|int|wis|cha"
    rf"|{'|'.join([*ABILITY_NAMES.values(), *SKILL_ABILITIES])}"
    r"|(?:attack|multiattack|spell|cast|magic|weapon|melee|ranged|crit|check|roll|heal|immun|resist"
    r"|vulnerab|speed|move|fl[yi]|swim|climb|burrow|jump|teleport|breath|dash|disengag|dodg|hid"
    r"|hit|grappl|surpris|initiative|round|terrain|cover|light|dark|invisib|ignor|regain)\w*"
    r"|can(?:not)?|may|must|all(?:y|ies)|enem(?:y|ies)|creatures?|size|type|alignment)\b",
    re.I,
)


def without_lore(lines: list[Line], language: Language) -> tuple[list[Line], list[SourceEntry]]:
    """In a box, or in the run of lines under a section's heading, each is meant as a rule."""
    kept: list[Line] = []
    lore: list[SourceEntry] = []
    has_heading, inner = False, amid_rules(lines)
    for at, (line, below) in enumerate(zip_longest(lines, lines[1:])):
        above = kept[-1] if kept else line
        has_heading |= heading_of(line) is not None
        is_next = at > 0 and above is lines[at - 1] and above.number >= line.number - 1
        is_placed = line.depth or heading_of(above) or (has_heading and is_next)
        is_placed = is_placed or line.number in inner
        is_cut = (is_next and is_wrapped(above.text, line.text)) or _goes_on(line, below)
        if not (is_placed or is_cut) and (label := _label_of_lore(line, language)):
            lore.append(SourceEntry(label, line.number, aside="lore"))
        else:
            kept.append(line)
    return kept, lore


def _goes_on(line: Line, below: Line | None) -> bool:
    return bool(below and below.number <= line.number + 1 and is_wrapped(line.text, below.text))


def _label_of_lore(line: Line, language: Language) -> str:
    text = line.text
    found = _LABELLED.match(text)
    if not found or line.heading or FIRST_LABEL.match(text) or labels_part(text):
        return ""
    if RULES_TALK.search(text) or _GAME_TERM.search(text):
        return ""
    name = fold(found["label"])
    is_known = name in DEFAULT_BESTIARY.data.wordings or DEFAULT_BESTIARY.weapon(name)
    # The glossaries know too few words to say that a foreign line has no game term.
    return "" if is_known or not language_of(text, language).is_english else found["label"]
