"""Tells a GM's jotting, such as "Loot: 2d6 sp", from a trait or an action that is typed alike."""

import re

from generator.importers.languages.detection import language_of
from generator.importers.languages.secrets import lore_kind
from generator.importers.prose.markup import RULES_TALK, plain
from generator.importers.prose.shorthand import reads_as_attack, reads_as_save

_LONGEST = 400
# Two colons make it a field of Dataview.
_LABELLED = re.compile(
    r"(?:\d{1,3}[.)] )?[\W_]*+(?P<label>[^\W\d][\w '’-]{1,30}?)[*_ ]{0,4}"
    r"(?::(?!:)|(?<= )[-–—] )(?P<text>.*)"
)
# Dice of coins are none.
_DICE = re.compile(
    r"\d[dw]\d++(?![ x×*\d+]*(?:[csgep]p|p[oac]|[gsk]m|gold|silver|copper|coins)\b)", re.I
)
_FIGURE = re.compile(
    rf"\b(?:DC|SG|DD|CD) ?\d|(?<![\w)])[+-]\d|\d ?(?:f(?:ee|oo)?t|m)\b|{_DICE.pattern}", re.I
)
# Nor do dice of time deal damage, or those that count creatures.
_NOT_DAMAGE = re.compile(
    r"\d[dw]\d++[ \d+]*(?:of [\w'’ ]{1,30})?(?:round|turn|minute|hour|day)s\b"
    r"|\b(?:(?:pack|group|band|herd|flock|swarm|school|shoal|pod|pride|gang|mob|patrol|squad|troop"
    r"|nest|brood|clutch|litter|tribe|clan|crew|horde|warband)s? of|(?:number|no\.) appearing:?"
    r"|(?:accompanied|escorted|guarded|attended|served) by) (?:up to |about )?\d+[dw]\d+"
    r"|\d[dw]\d++[ \d+]*(?:of them|others|creatures|individuals|adults|young|members)\b",
    re.I,
)
_EFFECT = re.compile(r"\b(?:damage|sav(?:e|ing)|target)\b", re.I)


def has_figure(text: str) -> bool:
    """Such as only rules have: a DC, a bonus, a distance or dice."""
    return bool(_FIGURE.search(text[:_LONGEST]))


def has_dice(text: str) -> bool:
    """Such as may be damage."""
    return bool(_DICE.search(_NOT_DAMAGE.sub("", text)))


def jotted_label(line: str) -> tuple[str, str] | None:
    """The label and the rest of a line that is a jotting as a whole."""
    found = _LABELLED.match(plain(line[:_LONGEST]) if "<" in line else line[:_LONGEST])
    if not found or not (kind := lore_kind(found["label"])):
        return None
    text = found["text"].strip("*_ ")
    is_rules = _is_action(text) or (kind == "story" and has_figure(text))
    return None if is_rules else (found["label"], text)


def is_lore(name: str, text: str) -> bool:
    """Of what is set as a trait is, with no colon to show that it was jotted."""
    kind = lore_kind(name)
    if kind == "jotting":
        is_effect = has_figure(text) and _EFFECT.search(text)
        return not (is_effect or _is_action(plain(text[:_LONGEST])))
    return kind is not None and not RULES_TALK.search(text)


def _is_action(text: str) -> bool:
    language = language_of(text)
    return reads_as_attack(text, language) or reads_as_save(text, language)
