"""Takes a heading such as "Combat" for "Actions", in a note that has its attacks under it."""

import re
from dataclasses import replace
from itertools import takewhile

from generator.importers.formats.labels import section_of
from generator.importers.formats.page import Line
from generator.importers.formats.passage_starts import begins_passage
from generator.importers.prose.shorthand import reads_as_attack

_COMBAT = re.compile(r"(?:(?:in|during) (?:a |the )?)?(?:combat|battle|fight(?:s|ing)?):?", re.I)
_LINES_BELOW = 30


def with_combat_as_actions(lines: list[Line]) -> list[Line]:
    """Where the actions have a heading of their own, this one is over tactics."""
    if any(section_of(line) == "actions" for line in lines):
        return lines
    return [
        replace(line, text="Actions") if _is_over_attacks(lines, at) else line
        for at, line in enumerate(lines)
    ]


def _is_over_attacks(lines: list[Line], at: int) -> bool:
    if not _COMBAT.fullmatch(lines[at].text):
        return False
    under = takewhile(lambda line: not line.heading, lines[at + 1 : at + _LINES_BELOW])
    passages = [begins_passage(line) for line in under]
    has_figures = any(re.match(r"AC|Armou?r Class", name or text) for name, text in passages)
    return not has_figures and any(name and reads_as_attack(text) for name, text in passages)
