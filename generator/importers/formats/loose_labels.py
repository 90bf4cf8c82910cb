"""Puts a stat block's own labels in place of a note's looser ones, such as "Combat"."""

import re
from dataclasses import replace
from itertools import takewhile

from generator.importers.formats.labels import section_of
from generator.importers.formats.page import Line
from generator.importers.formats.passage_starts import begins_passage
from generator.importers.formats.score_table import is_table_row
from generator.importers.prose.shorthand import reads_as_attack
from generator.rules.core.abilities import ABILITIES

_COMBAT = re.compile(r"(?:(?:in|during) (?:a |the )?)?(?:combat|battle|fight(?:s|ing)?):?", re.I)
_POWERS = re.compile(r"(?:abilities|passives?|specials?|powers):?", re.I)
_SIX_SCORES = re.compile(
    r"(?:stats|abilities|(?:ability )?scores|attributes):? ((?:\d\d?[ ,/|]+){5}\d\d?)", re.I
)
_LINES_BELOW = 30


def with_usual_labels(lines: list[Line]) -> list[Line]:
    # Where the actions have a heading of their own, "Combat" is over tactics.
    has_actions = any(section_of(line) == "actions" for line in lines)

    def usual(at: int, line: Line) -> Line:
        if scores := _SIX_SCORES.fullmatch(line.text):
            named = zip(ABILITIES, re.findall(r"\d+", scores[1]), strict=True)
            return replace(line, text=" ".join(map(" ".join, named)), bold_lead="")
        if _COMBAT.fullmatch(line.text) and not has_actions and _are_attacks(_under(lines, at)):
            return replace(line, text="Actions")
        if _POWERS.fullmatch(line.text) and _are_traits(_under(lines, at)):
            return replace(line, text="Traits")
        return line

    return [usual(at, line) for at, line in enumerate(lines)]


def _under(lines: list[Line], at: int) -> list[tuple[str, str]]:
    under = takewhile(lambda line: not line.heading, lines[at + 1 : at + _LINES_BELOW])
    return [begins_passage(line) for line in under]


def _are_attacks(passages: list[tuple[str, str]]) -> bool:
    has_figures = any(re.match(r"AC|Armou?r Class", name or text) for name, text in passages)
    return not has_figures and any(name and reads_as_attack(text) for name, text in passages)


def _are_traits(passages: list[tuple[str, str]]) -> bool:
    """The word may as well stand over the six scores, or over attacks."""
    name, text = passages[0] if passages else ("", "")
    is_prose = bool(name) and len(re.findall(r"[^\W\d]{2,}", text)) > 2
    is_score = name[:3].lower() in ABILITIES and is_table_row(f"{name} {text}", False)
    return is_prose and not is_score and not any(reads_as_attack(text) for _, text in passages)
