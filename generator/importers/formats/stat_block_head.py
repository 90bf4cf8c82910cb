"""Takes the labelled figures and the table of abilities out of a stat block's lines."""

import re
from dataclasses import dataclass, field
from itertools import zip_longest

from generator.importers.conversion.head_lines import CONDITION
from generator.importers.formats.labels import FIRST_LABEL, LATER_LABEL, heading_of
from generator.importers.formats.nameless import nameless_action
from generator.importers.formats.page import Line
from generator.importers.formats.passage_starts import (
    begins_passage,
    ends_jotting,
    stands_over_figures,
)
from generator.importers.formats.score_table import is_table_row
from generator.importers.formats.wrapping import is_wrapped
from generator.importers.prose.amounts import DAMAGE_TYPE
from generator.importers.prose.shared_traits import shared_wording
from generator.rules.core.abilities import MOVEMENT_MODES

_PASSIVE_SKILLS = re.compile(r"(?:(?:Perception|Stealth):? \d\d? ?){1,2}")
_EXPERIENCE = re.compile(r"\(?(?:[\d,]{1,7} XP|XP:? [\d,]{1,7})\)?")
_TABLE_HEADING = re.compile(r"(?:ability scores|abilities|attributes|stat(?:istic)?s):?", re.I)
_BOOK_AND_PAGE = re.compile(r"[A-Z][^.]{2,60}, pg?\. \d{1,3}")
_TABLE, _UNUSED = "table", "unused"
# These are one figure and perhaps a remark in brackets, so a new line seldom carries them on.
_SHORT_FIELDS = {"ac", "hp", "cr", "proficiency", "initiative", "derived", _TABLE}
# What must follow a label that stands among the traits and actions.
_FIGURE = re.compile(r"[+-]?\d(?!.*[a-z]{3}\.)|.*\b(?:ft|passive)\b[^.]*\.?$|[^.]+$")
_DEFENSES = {"resistances", "immunities", "vulnerabilities", "condition_immunities"}
_DEFENSE = re.compile(rf"{DAMAGE_TYPE}\b|{CONDITION.pattern}|non-?magic|attacks|weapons|from", re.I)
# A line that ends so goes on in the next.
_OPEN_END = re.compile(r"(?:^|[,;(-]|\b(?:and|or|from|with|that|aren't|[Nn]onmagical))\s*$")
# Each may have several lines under the one label.
_LISTS = _DEFENSES | {"senses", "skills", "saves"}
_WHOLE_VALUE = re.compile(rf"(?:\d|\bft\.?|{DAMAGE_TYPE}|(?:{CONDITION.pattern})\w*)$", re.I)
_NEXT_VALUE = dict.fromkeys(_DEFENSES, _DEFENSE) | {
    "speed": re.compile("|".join([*MOVEMENT_MODES, "hover"]), re.I),
    "senses": re.compile(r"passive|perception|\w*(?:vision|sight|sense)", re.I),
    "languages": re.compile(r"telepathy|understands|[A-Z]\S*(?:$|,| \()"),
    **dict.fromkeys(("saves", "skills"), re.compile(r"[a-z ]+[+-] ?\d", re.I)),
}
_NARROWEST_COLUMN = 28
_MOST_WORDS = 14


@dataclass
class Head:
    fields: dict[str, list[str]] = field(default_factory=dict)
    passive_skills: list[str] = field(default_factory=list)
    read: list[str] = field(default_factory=list)  # The lines that gave figures
    unused: list[Line] = field(default_factory=list)  # Labelled, but with no place on a creature
    body: list[Line] = field(default_factory=list)

    def text_of(self, key: str) -> str:
        return " ".join(self.fields.get(key, ())).strip(" ,;")

    @property
    def table(self) -> str:
        return self.text_of(_TABLE)

    @property
    def figures(self) -> dict[str, str]:
        """By the name of a draft's field."""
        return {key: self.text_of(key) for key in self.fields.keys() - {_TABLE, "derived"}}


def read_head(lines: list[Line]) -> Head:
    """Figures are mostly at the top, but any may stand lower down."""
    head = Head()
    key: str | None = _UNUSED  # The field that is being read, or None in the body
    for at, (line, below) in enumerate(zip_longest(lines, lines[1:])):
        label = FIRST_LABEL.match(line.text)
        if "source" not in head.fields and _BOOK_AND_PAGE.fullmatch(line.text) and not label:
            head.fields["source"] = [line.text]
            head.read.append(line.text)
            continue
        if key is None and not _returns_to_head(line, label, lines[at - 1], head):
            head.body.append(line)
            continue
        # A list of saves may wrap before "Con +3".
        is_a_save = key == "saves" and not label and lines[at - 1].text.endswith(",")
        if is_table_row(line.text, is_in_table=key == _TABLE) and not is_a_save:
            key = _TABLE
            head.fields.setdefault(key, []).append(line.text)
        elif _PASSIVE_SKILLS.fullmatch(line.text) and key not in ("senses", "skills"):
            head.passive_skills += re.findall(r"\w+:? \d+", line.text)
        elif _EXPERIENCE.fullmatch(line.text) or _TABLE_HEADING.fullmatch(line.text):
            pass
        elif (
            at and key and (_ends_head(line, label) or _is_bare_name(line, below, label, key, head))
        ):
            key = None
            head.body.append(line)
            continue
        elif label and (label.lastgroup not in head.fields or label.lastgroup in _LISTS):
            key = _add_fields(line, label, key or _UNUSED, head)
        elif key and _carries_on(line, lines[at - 1], key, head):
            key = _add_fields(line, None, key, head)
        else:
            continue
        head.read.append(line.text)
    return head


def gives_figure(text: str) -> bool:
    """Whether it opens with a label, and a colon or a value of that label's kind."""
    if not (label := FIRST_LABEL.match(text)):
        return False
    value, key = text[label.end() :], str(label.lastgroup)
    is_of_kind = key in _LISTS and not text.endswith(".") and _NEXT_VALUE[key].match(value)
    return bool(":" in label[0] or re.match(r"[+-]?\d", value) or is_of_kind)


def _ends_head(line: Line, label: re.Match[str] | None) -> bool:
    """A label such as "Speed" may also begin a trait, "Speed Burst."."""
    if heading_of(line) is not None:
        return True
    name, text = begins_passage(line)
    if label:
        return len(name) > label.end() and text[:1].isupper()
    return bool(line.heading or (name and (text or line.bold_lead)) or nameless_action(line))


def _is_bare_name(
    line: Line, below: Line | None, label: re.Match[str] | None, key: str, head: Head
) -> bool:
    """A trait that is only a name, as in "Pack Tactics."."""
    if shared_wording(line.text):
        return True
    is_title = stands_over_figures(line, below)
    name, text = (line.text, "") if is_title else begins_passage(line)
    # "Fire Breath" begins as a defense does.
    is_defense = _DEFENSE.match(line.text) and not (is_title and " " in line.text)
    is_open = key != _UNUSED and _OPEN_END.search(head.text_of(key) and head.fields[key][-1])
    return bool(name) and not (text or label or is_open or is_defense)


def _returns_to_head(line: Line, label: re.Match[str] | None, before: Line, head: Head) -> bool:
    if not label:
        is_table = not head.table and is_table_row(line.text, is_in_table=False)
        return is_table and (_is_apart(line, before) or bool(before.heading))
    adds_to_list = label.lastgroup in _LISTS and ends_jotting(before)
    if line.heading or (label.lastgroup in head.fields and not adds_to_list):
        return False
    if not (line.text[0].isupper() or ends_jotting(before)):
        return False
    is_short = line.text.count(" ") < _MOST_WORDS
    is_figure = is_short and bool(_FIGURE.match(line.text, label.end()))
    if line.bold_lead:
        return len(line.bold_lead) <= label.end() and (is_figure or not line.text.endswith("."))
    is_apart = _is_apart(line, before) or label.lastgroup == "cr"
    return is_figure and is_apart and "." not in label[0] and not _ends_head(line, label)


def _is_apart(line: Line, before: Line) -> bool:
    return line.is_item or before.text.endswith(".") or ends_jotting(before)


def _carries_on(line: Line, before: Line, key: str, head: Head) -> bool:
    so_far = head.text_of(key) if key != _UNUSED else "".join(u.text for u in head.unused[-1:])
    if (not so_far and key != _UNUSED) or so_far.count("(") > so_far.count(")"):
        return True
    if line.bold_lead or line.is_item or not so_far:
        return False
    if key in _DEFENSES and line.text[0].isupper():
        return bool(_OPEN_END.search(head.fields[key][-1]) or _DEFENSE.match(line.text))
    if key in _NEXT_VALUE:
        if is_wrapped(before.text, line.text) or _NEXT_VALUE[key].match(line.text):
            return True
        # Only a full line wraps.
        is_full = len(before.text) + len(line.text.split()[0]) >= _NARROWEST_COLUMN
        return is_full and not _WHOLE_VALUE.search(so_far[-20:])
    if key in ("ac", "hp", "cr", "initiative") and not is_wrapped(before.text, line.text):
        return False
    return key not in _SHORT_FIELDS or (key != _TABLE and not line.text[0].isupper())


def _add_fields(line: Line, label: re.Match[str] | None, key: str, head: Head) -> str:
    """A line may carry on the last field, and begin several. Gives the field that it ends in."""

    def add(text: str) -> None:
        if key != _UNUSED:
            head.fields[key].append(text)
        elif text.strip():
            head.unused.append(Line(line.number, text.strip()))

    position = 0
    later = LATER_LABEL.finditer(line.text, label.end() if label else 0)
    for found in filter(None, [label, *later]):
        if found.lastgroup in {"derived", *_LISTS} or found.lastgroup not in head.fields:
            add(line.text[position : found.start()])
            key = str(found.lastgroup)
            position = found.start() if key == _UNUSED else found.end()
            if key in _LISTS and head.text_of(key):
                head.fields[key][-1] = head.fields[key][-1].rstrip(" ,;") + ";"
            elif key != _UNUSED:
                head.fields.setdefault(key, [])
    add(line.text[position:])
    return key
