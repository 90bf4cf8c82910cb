"""Gives the jotted lines of a stat block, such as "spd 40" or "med beast", their full labels."""

import re
from collections.abc import Iterator
from dataclasses import replace

from generator.importers.conversion.head_lines import CONDITION
from generator.importers.conversion.kind_line import CREATURE_TYPE
from generator.importers.formats.labels import FIRST_LABEL, SURE_KIND_LINE
from generator.importers.formats.page import Line
from generator.importers.prose.amounts import DAMAGE_TYPE
from generator.rules.core.abilities import SKILL_ABILITIES

_LONGEST = 200
_SIZES = {"sm": "Small", "sml": "Small", "med": "Medium", "lg": "Large", "lrg": "Large"}
_SIZES |= {"lge": "Large", "garg": "Gargantuan"}
_SHORT_SIZE = re.compile(rf"({'|'.join(_SIZES)})\.?(?=$|,? {CREATURE_TYPE}\b)", re.I | re.ASCII)
_DEFENSE = rf"(?:{DAMAGE_TYPE}\b|{CONDITION.pattern}|non-?magic)"
_IMMUNE = r"imm(?:une|unity|unities)?"
_SENSE = r"(?:darkvision|blindsight|tremorsense|truesight|passive perception|pp):? \d"
# A short label counts only before a value of its kind, since most are also plain words.
_SHORT_LABELS = [
    (label, re.compile(rf"(?:{short})(?:[:. ]+|(?=\d))(?={value})", re.I))
    for label, short, value in (
        ("AC", "ac", r"\d"),
        ("HP", "hp", r"\d"),
        ("CR", "cr", r"\d"),
        ("Speed", "speed|spd|mv|move(?:ment)?", r"\d|(?:fly|swim) \d"),
        ("Initiative", "init(?:iative)?", r"[+-]\d"),
        ("Saves", "saves?|svs?", r"(?:str|dex|con|int|wis|cha)[a-z]* [+-]\d"),
        ("Condition Immunities", rf"cond(?:ition)?\.? {_IMMUNE}", _DEFENSE),
        ("Immunities", rf"{_IMMUNE}(?: to)?", _DEFENSE),
        ("Resistances", r"res(?:ists?|istant|istances?)?(?: to)?", _DEFENSE),
        ("Vulnerabilities", r"(?:vuln?s?|vulnerable|weak(?:ness)?)(?: to)?", _DEFENSE),
        ("Languages", "langs?", "[a-z]"),
        ("Senses darkvision", "dv", r"\d"),
    )
]
# These need no label, as each value names its kind.
_UNLABELLED = [
    ("Senses", re.compile(rf"(?={_SENSE})", re.I)),
    ("Skills", re.compile(rf"(?=(?:{'|'.join(SKILL_ABILITIES)}) [+-]\d\d?(?:[,;.]|$))", re.I)),
]
_CLAUSE = re.compile(r"(?:(?<=[,;.] )|(?<=[\d)] ))(?=[a-z])(?![^()]*\))", re.I)
_NAME = re.compile(r"(?!AC\b)[A-Z][\w'-]+(?: [A-Z][\w'-]+){0,3}(?: \([^()]*\))? ?[:,;–—-]? ")
_FIGURES = re.compile(r"(?<=[ ,;])(?=(?:AC|HP):? ?\d)", re.I)


def spelt_out(lines: list[Line]) -> list[Line]:
    """Each line that is changed remembers what was typed, in case it turns out to be prose."""
    numbers = {line.number for line in lines}
    parts = (part for line in lines for part in _parted(line, line.number - 1 not in numbers))
    return [*map(_spelt_out, parts)]


def _parted(line: Line, opens_paragraph: bool) -> Iterator[Line]:
    """A block is known by a line that begins with its AC, which may be jotted further along."""
    parts = _FIGURES.split(line.text) if len(line.text) < _LONGEST else []
    is_head = len(parts) > 1 and not (line.typed or line.heading or line.text.endswith("."))
    starts = {part[:2].lower() for part in parts}
    first = _with_full_size(parts[0]) if is_head else ""
    is_named = opens_paragraph and not line.is_item and _NAME.fullmatch(first)
    is_head = bool(is_named or SURE_KIND_LINE.match(first) or first[:2].lower() == "hp")
    if is_head and {"ac", "hp"} <= starts:
        yield from (replace(line, text=part.strip(" ,;:-–—"), bold_lead="") for part in parts)
    else:
        yield line


def _spelt_out(line: Line) -> Line:
    if line.typed or line.heading or len(line.text) > _LONGEST:
        return line
    text = _with_full_labels(_with_full_size(line.text))
    return line if text == line.text else replace(line, text=text, bold_lead="", typed=line)


def _with_full_size(text: str) -> str:
    short = _SHORT_SIZE.match(text)
    return _SIZES[short[1].lower()] + text[short.end() :] if short else text


def _with_full_labels(text: str) -> str:
    if not FIRST_LABEL.match(_labelled(text, "")):
        return text
    done = ""
    for clause in _CLAUSE.split(text):
        done += _labelled(clause, done)
    return done


def _labelled(clause: str, before: str) -> str:
    unlabelled = (entry for entry in _UNLABELLED if entry[0][:-1].lower() not in before.lower())
    for label, short in [*_SHORT_LABELS, *unlabelled]:
        if found := short.match(clause):
            is_cased = clause[0].isupper() and found[0].isupper() == label.isupper()
            is_full = FIRST_LABEL.fullmatch(found[0]) and is_cased
            return clause if is_full else f"{label} {clause[found.end() :]}"
    return clause
