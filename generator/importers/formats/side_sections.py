"""Finds what stands under a heading that is not a stat block's own, such as "Ideas"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import takewhile

from generator.bestiary.bestiary import DEFAULT_BESTIARY
from generator.importers.formats.labels import FIRST_LABEL, heading_of, section_of
from generator.importers.formats.page import Line
from generator.importers.formats.passage_starts import begins_passage, labels_part
from generator.importers.languages.language import Language, english_name
from generator.importers.prose.markup import SPELL_LIST_LABEL
from generator.importers.prose.shorthand import reads_as_attack, reads_as_save
from generator.importers.prose.withdrawn import WITHDRAWN
from generator.importers.source.draft import Section

_OVER_RULES = re.compile(
    r"(?:(?:melee|ranged|special|other|natural|combat|utility|innate) )?"
    r"(?:melee|ranged|abilities|attacks|actions|moves|powers|weapons|spells|spell ?casting)"
    r"|ability scores|stat(?:istic)?s|stat ?block|attributes|defen[cs]es|special|passives?"
    r"|multi-?attack.*|extra attack.*|.*\((?:recharge|\d ?/|costs \d|reaction|bonus action).*",
    re.I,
)
_BOLD = 7  # The level of a bold title, below every heading


@dataclass
class _Outline:
    """What the block has shown of its own layout so far."""

    language: Language
    has_actions: bool = False
    sections: dict[Section, int] = field(default_factory=dict)  # Each with its level
    section_level: int = 0
    name_levels: set[int] = field(default_factory=set)  # Of titles that name a trait or an action

    def follow(self, line: Line, above: Line) -> None:
        if section := section_of(line):
            self.sections[section] = self.section_level = line.heading or _BOLD
        elif not self.has_actions and not _level(line):
            self.has_actions = section_of(above) == "actions" or self.is_attack(line)

    def is_attack(self, line: Line) -> bool:
        return reads_as_attack(begins_passage(line)[1], self.language)

    def owns(self, title: Line, above: Line, below: list[Line]) -> bool:
        name = english_name(title.text.rstrip(":"))
        if WITHDRAWN.search(title.text):
            return False
        if _OVER_RULES.fullmatch(name) or self._names_passage(title, above, below):
            return True
        if not title.heading and _is_known(name):
            return True
        if self.has_actions:
            return False
        # Above the actions, only attacks that have no place among them are set aside.
        under = list(takewhile(lambda line: not (_level(line) or heading_of(line)), below))
        is_rival = any(section_of(line) == "actions" for line in below[len(under) :])
        return not (is_rival and any(map(self.is_attack, under)))

    def _names_passage(self, title: Line, above: Line, below: list[Line]) -> bool:
        if not below or _level(below[0]) or heading_of(below[0]):
            return False
        level, text = _level(title), below[0].text
        if begins_passage(below[0])[0] and not labels_part(text):
            return False
        is_inner = level > self.section_level or level == _BOLD
        has_figures = reads_as_attack(text, self.language) or reads_as_save(text, self.language)
        is_first = bool(section_of(above)) or not self.has_actions
        is_sure = has_figures or labels_part(text) or _is_known(english_name(title.text))
        if is_inner and (is_sure or is_first):
            self.name_levels.add(level)
        return level in self.name_levels or (is_sure and not self.section_level)

    def is_under(self, line: Line, title: Line) -> bool:
        level = _level(title)
        if line.least_depth < title.depth or 0 < line.heading <= level:
            return False
        section = section_of(line)
        if section and section not in self.sections:
            # The books put lair actions under a heading on the lair.
            is_in_line = (line.heading or _BOLD) == self.section_level or level == _BOLD
            return not (is_in_line or section == "lair_actions" or line.depth > title.depth)
        return True


def side_sections(lines: list[Line], language: Language) -> Iterator[list[Line]]:
    """Each with its title first. `lines` run from a block's first figure to the next block."""
    outline = _Outline(language)
    at = 0
    while at < len(lines):
        line, above = lines[at], lines[max(at - 1, 0)]
        end = at + 1
        if _level(line) and not outline.owns(line, above, lines[end : end + 60]):
            while end < len(lines) and outline.is_under(lines[end], line):
                end += 1
            yield lines[at:end]
        else:
            outline.follow(line, above)
        at = end


def _level(line: Line) -> int:
    """Of a title that heads no section of a stat block, or else 0."""
    if heading_of(line):
        return 0
    if line.heading or not line.bold_lead or line.is_item:
        return line.heading
    rest = line.text.removeprefix(line.bold_lead)
    is_alone = re.fullmatch(r"(?: \([^()]*\))?:?", rest) and not line.text.endswith(".")
    if is_alone and (reads_as_attack(inner := rest.strip(" ():")) or reads_as_save(inner)):
        return 0
    is_label = FIRST_LABEL.match(line.text) or SPELL_LIST_LABEL.match(line.text)
    return _BOLD if is_alone and not is_label and not labels_part(line.text) else 0


def _is_known(name: str) -> bool:
    return name in DEFAULT_BESTIARY.data.wordings or bool(DEFAULT_BESTIARY.weapon(name))
