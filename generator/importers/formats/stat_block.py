"""Stat blocks as pasted text or Markdown, in the 2014 and 2024 layouts and their cousins."""

import re
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from generator.importers.draft import Data, Draft
from generator.importers.figures import SIZE_WORD
from generator.importers.formats.page import Line, lines_of
from generator.importers.formats.score_table import is_table_row, read_score_table
from generator.importers.formats.stat_block_body import ends_head, read_body
from generator.rules.abilities import SKILL_ABILITIES, modifier

_LABELS = {
    "ac": r"Armou?r Class|AC",
    "hp": r"Hit Points|HP",
    "speed": r"Speed",
    "saves": r"Saving Throws|Saves",
    "skills": r"Skills?",
    "condition_immunities": r"Condition Immunit(?:ies|y)",
    "vulnerabilities": r"(?:Damage )?Vulnerab(?:ilities|ility|le)",
    "resistances": r"(?:Damage )?Resistan(?:ces?|t)",
    "immunities": r"(?:Damage )?Immun(?:ities|ity|e)",
    "senses": r"Senses",
    "languages": r"Languages?",
    "cr": r"Challenge(?: Rating)?|CR",
    "proficiency": r"Proficiency(?: Bonus)?",
    "source": r"Source",
    "unused": r"Initiative|Gear|Habitat|Treasure|Environment|Maneuver DC|XP(?=:)",
}
_ANY_LABEL = "|".join(f"(?P<{key}>{label})" for key, label in _LABELS.items())
# A label may have lost the space after it, but only at the start of a line.
_FIRST_LABEL = re.compile(rf"(?:{_ANY_LABEL})(?:(?<=[a-z]{{3}}s)|(?![a-z]))[:;. ]*", re.I)
_LATER_LABEL = re.compile(rf"(?<=[ ,;])(?<! in )(?<! to )(?:{_ANY_LABEL})(?![a-z])[:. ]*")
_ARMOR_LINE = re.compile(r"armou?r class(?![a-z]| (?:of|is|by|and)\b)|ac[:. ]*(?:\d|$)", re.I)
_HIT_POINTS = re.compile(r"(?:^|(?-i:(?=H)))(?:hit points|hp)(?![a-z])", re.I)
_KIND_LINE = re.compile(rf"(?:legendary |elite )?(?:swarm of )?{SIZE_WORD}\b", re.I)
_RATING_BY_NAME = re.compile(
    r"(?:^| )\(?(?:CR|Challenge):? (\d[\d/]{0,3})\)?(?: \(.{1,20}\))?$", re.I
)
_XP_BY_KIND = re.compile(r"(?:^| )\(?[\d,]{1,7} XP\)?$")
_PASSIVE_SKILLS = re.compile(r"(?:(?:Perception|Stealth):? \d\d? ?){1,2}")
_LINES_ABOVE = 4
_LINES_TO_HIT_POINTS = 6
_LONGEST_TITLE = 200
_LONGEST_BLOCK = 2000


def drafts(text: str, file: Path) -> list[Draft]:
    lines = lines_of(text, file)
    anchors = [index for index in range(len(lines)) if _is_anchor(lines, index)]
    starts = [_start(lines, at, floor + 1) for floor, at in pairwise([-1, *anchors])]
    ends = [*starts[1:], len(lines)]
    return [
        _draft(
            lines[start:at], _within_box(lines[at:end], min(lines[start].depth, lines[at].depth))
        )
        for start, at, end in zip(starts, anchors, ends, strict=False)
    ]


def _is_anchor(lines: list[Line], index: int) -> bool:
    """A block is known by its line of Armor Class, with Hit Points close by."""
    if not _ARMOR_LINE.match(lines[index].text):
        return False
    near = lines[index : index + _LINES_TO_HIT_POINTS]
    is_labelled = any(_FIRST_LABEL.match(line.text) for line in near[1:])
    is_under_kind = index > 0 and bool(_KIND_LINE.match(lines[index - 1].text))
    has_hit_points = any(_HIT_POINTS.search(line.text[:_LONGEST_TITLE]) for line in near)
    return is_under_kind or (has_hit_points and is_labelled)


def _start(lines: list[Line], anchor: int, floor: int) -> int:
    """Where the name is: above the line of size and type, or else a heading or the line above."""
    above = range(anchor - 1, max(floor, anchor - _LINES_ABOVE) - 1, -1)
    kind = next((at for at in above if _KIND_LINE.match(lines[at].text) and at > floor), anchor)
    headings = (at for at in above[:2] if lines[at].is_heading and kind == anchor)
    start = next(headings, max(floor, kind - 1))
    is_rating_alone = _RATING_BY_NAME.match(lines[start].text)
    return max(floor, start - 1) if is_rating_alone else start


def _within_box(lines: list[Line], depth: int) -> list[Line]:
    return lines[: next((at for at, line in enumerate(lines) if line.depth < depth), len(lines))]


def _draft(title: list[Line], lines: list[Line]) -> Draft:
    draft = _titled([line.text[:_LONGEST_TITLE] for line in title])
    draft.line = (title or lines)[0].number
    if len(lines) > _LONGEST_BLOCK:
        lines = lines[:_LONGEST_BLOCK]
        draft.notes.append(f"Only its first {_LONGEST_BLOCK:,} lines are read.")
    fields: dict[str, list[str]] = {}
    table: list[str] = []
    passive: list[str] = []
    key, head_length = "unused", 0
    for line in lines:
        label = _FIRST_LABEL.match(line.text)
        if is_table_row(line.text, is_in_table=key == "table"):
            key = "table"
            table.append(line.text)
        elif _PASSIVE_SKILLS.fullmatch(line.text) and key not in ("senses", "skills"):
            passive += re.findall(r"\w+:? \d+", line.text)
        elif head_length and ends_head(line, label.end() if label else 0):
            break
        else:
            key = _add_fields(line.text, label, key, fields)
        head_length += 1
    texts = {key: " ".join(parts).strip(" ,;") for key, parts in fields.items()}
    given: Data = {key: text for key, text in texts.items() if key not in ("unused", "table")}
    draft = replace(draft, **given)
    _add_scores(draft, " ".join(table), passive)
    draft.passages = read_body(lines[head_length:], draft.notes)
    return draft


def _titled(texts: list[str]) -> Draft:
    """Black Flag and Level Up print the challenge rating beside the name."""
    rating = next(filter(None, map(_RATING_BY_NAME.search, texts)), None)
    bare = (_XP_BY_KIND.sub("", _RATING_BY_NAME.sub("", text)) for text in texts)
    name, *rest = [*filter(None, bare)] or [""]
    if not rest and _KIND_LINE.match(name) and "," in name:
        name, rest = "", [name]
    return Draft(name, type=" ".join(rest), cr=rating[1] if rating else "")


def _add_fields(
    text: str, label: re.Match[str] | None, key: str, fields: dict[str, list[str]]
) -> str:
    """A line may carry on the last field, and begin several. Gives the field that it ends in."""
    position = 0
    for found in filter(None, [label, *_LATER_LABEL.finditer(text, label.end() if label else 0)]):
        if found.lastgroup == "unused" or found.lastgroup not in fields:
            fields.setdefault(key, []).append(text[position : found.start()])
            key, position = str(found.lastgroup), found.end()
            fields.setdefault(key, [])
    fields.setdefault(key, []).append(text[position:])
    return key


def _add_scores(draft: Draft, text: str, passive: list[str]) -> None:
    table = read_score_table(text)
    if table is None:
        if text:
            draft.fault = "Its table of abilities is garbled. Give six scores, Str to Cha."
        return
    draft.scores = table.scores
    draft.notes += table.notes
    draft.saves += "".join(f", {ability} {bonus}" for ability, bonus in table.saves.items())
    # Black Flag gives every monster a passive Perception and Stealth.
    for skill, figure in (entry.lower().replace(":", "").split() for entry in passive):
        if int(figure) - 10 > modifier(table.scores[SKILL_ABILITIES[skill]] or 10):
            draft.skills += f", {skill} {int(figure) - 10}"
