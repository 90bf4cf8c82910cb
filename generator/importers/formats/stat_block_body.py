"""Cuts the lower part of a stat block into its traits and actions."""

import re
from dataclasses import dataclass, field, replace

from generator.importers.draft import Passage, Section, excerpt
from generator.importers.formats.page import Line
from generator.importers.prose.attacks import opens_attack
from generator.importers.prose.markup import SPELL_LIST_LABEL

_SECTIONS: dict[str, Section | None] = {
    "trait": "traits",
    "special trait": "traits",
    "feature": "traits",
    "action": "actions",
    "attack": "actions",
    "bonus action": "bonus_actions",
    "reaction": "reactions",
    "legendary action": "legendary_actions",
    "mythic action": "legendary_actions",
    "villain action": "legendary_actions",
    "lair action": None,
    "regional effect": None,
    "description": None,
    "combat": None,
}
_NAMED = re.compile(
    r"(?P<name>[^\W\d][^.:!?()]{0,70}?(?: ?\([^()]{1,90}\)){0,2})(?P<stop>[.:!]) ?(?=\S|$)"
)
_SMALL_WORDS = frozenset(
    re.findall(r"\w+", "a an and as at by for from in into of on or the to with without vs upon")
)
_OPENS_SENTENCE = re.compile(r"(?:The|A|An|It|Its|If|On|Each|This|That|They|He|She|While|When)\b")
_INNER_LABEL = re.compile(
    r"(?:hit|miss|hit or miss|(?:\w+ )?failures?(?: [\w ]+)?|success|trigger|response"
    r"|\w+ saving throw|(?:melee|ranged) .*attack(?: roll)?|legendary action uses.*)[:.]?",
    re.I,
)
_RULES_TALK = re.compile(
    r"\d|\b(?:targets?|sav(?:e|es|ing)|damage|hit points?|turns?|(?:dis)?advantage|attack rolls?"
    r"|(?:the|a|that|this) (?:creature|effect|spell|grapple|curse)|actions?|reactions?|rest)\b"
    r"|\b(?:charmed|frightened|grappled|poisoned|prone|restrained|at a time)\b"
    rf"|^(?:If|On|While|When|Until|Once)\b|^(?:{SPELL_LIST_LABEL.pattern})",
    re.I,
)
_CUT_NAME = re.compile(r"[^.:()]{1,70}\((?:Recharge|Costs|\d/)[^()]{0,70}")
_NAME_BY_ATTACK = re.compile(
    r"(?!Melee|Ranged)(?P<name>[A-Z][^.:]{0,50}?)[ –—-]+"
    r"(?=(?:Melee or Ranged|Melee|Ranged) (?:Weapon |Spell )?Attack(?: Roll)?:)"
)
_USES = re.compile(r"\((?:Recharge|\d/Day|Costs \d)")
_LONGEST_NAME = 8


@dataclass
class _Paragraph:
    line: Line
    name: str = ""
    lines: list[str] = field(default_factory=list)

    @property
    def is_surely_rules(self) -> bool:
        text = " ".join(self.lines)
        has_figures = _USES.search(self.name) or "DC " in text or opens_attack(text)
        return _heading(self.line) is not None or bool(self.name and has_figures)


def ends_head(line: Line, label_length: int) -> bool:
    """`label_length` is that of a label such as "Speed", which may also begin "Speed Burst."."""
    if _heading(line) is not None:
        return True
    name, text = _name_and_text(line, is_marked_up=False, after_stop=True)
    if label_length:
        return len(name) > label_length and text[:1].isupper()
    return bool(line.is_heading or (name and (text or line.bold_lead)))


def read_body(lines: list[Line], notes: list[str]) -> list[Passage]:
    paragraphs = _paragraphs(lines)
    # Lore can only begin after the last heading, attack or save, and never inside a box.
    last_sure = max(
        (at for at, paragraph in enumerate(paragraphs) if paragraph.is_surely_rules),
        default=-1,
    )
    found: list[tuple[Section, _Paragraph]] = []
    section: Section | None = "traits"
    is_under_name = False
    for at, paragraph in enumerate(paragraphs):
        text = " ".join(paragraph.lines)
        if (heading := _heading(paragraph.line)) is not None:
            section, is_under_name = _SECTIONS[heading], False
            notes += [] if section else [f"'{paragraph.line.text}' is left out."]
        elif section and paragraph.name:
            found.append((section, paragraph))
            is_under_name = True
        elif is_under_name and (at < last_sure or paragraph.line.depth or _RULES_TALK.search(text)):
            found[-1][1].lines.extend(paragraph.lines)
        elif section and (is_under_name or section != "legendary_actions"):
            notes.append(f"'{excerpt(text, 40)}' is taken for lore, and left out.")
            if is_under_name:
                break
    return [Passage(kind, p.name, "\n".join(p.lines), p.line.number) for kind, p in found]


def _heading(line: Line) -> str | None:
    key = line.text[:30].lower().rstrip(":").removesuffix("s")
    return key if key in _SECTIONS and line.text[0].isupper() else None


def _paragraphs(lines: list[Line]) -> list[_Paragraph]:
    """Any other heading than a section's names an action, or else ends the block."""
    is_marked_up = any(line.bold_lead and _heading(line) is None for line in lines)
    paragraphs: list[_Paragraph] = []
    after_stop = True
    lines = _with_whole_names(lines)
    last_attack = max((at for at, line in enumerate(lines) if opens_attack(line.text)), default=-1)
    for at, line in enumerate(lines):
        if _heading(line) is not None:
            paragraphs.append(_Paragraph(line))
            after_stop = True
            continue
        if line.is_heading and at > last_attack:
            break
        name, text = (
            (line.text, "") if line.is_heading else _name_and_text(line, is_marked_up, after_stop)
        )
        is_row = bool(SPELL_LIST_LABEL.match(line.text))
        awaits_text = bool(paragraphs and paragraphs[-1].name and paragraphs[-1].lines == [""])
        if (
            name
            or not paragraphs
            or (after_stop and not awaits_text and not line.text[0].islower())
        ):
            paragraphs.append(_Paragraph(line, name))
            in_spell_list = False
        in_spell_list = is_row or (bool(paragraphs[-1].lines) and in_spell_list)
        paragraphs[-1].lines.append(text)
        after_stop = line.text.endswith((".", "!", '."', ".)"))
        after_stop |= in_spell_list and not line.text.endswith(",")
    return paragraphs


def _with_whole_names(lines: list[Line]) -> list[Line]:
    """Joins a name that is wrapped in its brackets, or stands alone above its attack."""
    joined: list[Line] = []
    for line in lines:
        last = joined[-1] if joined and not joined[-1].is_heading else None
        if last and (_CUT_NAME.fullmatch(last.text) or _names_attack_below(last, line)):
            joined[-1] = replace(last, text=f"{last.text} {line.text}")
        else:
            joined.append(line)
    return joined


def _names_attack_below(line: Line, below: Line) -> bool:
    attack = _NAME_BY_ATTACK.match(f"{line.text} {below.text}")
    return attack is not None and attack["name"] == line.text and _heading(line) is None


def _name_and_text(line: Line, is_marked_up: bool, after_stop: bool) -> tuple[str, str]:
    """The name is empty if the line begins no passage."""
    text, lead = line.text, line.bold_lead
    if attack := _NAME_BY_ATTACK.match(text):
        return attack["name"], text[attack.end() :]
    named = _NAMED.match(text)
    if named and not _INNER_LABEL.fullmatch(named["name"]) and not SPELL_LIST_LABEL.match(text):
        name, rest = named["name"], text[named.end() :]
        if opens_attack(rest) and name[0].isupper():
            return name, rest
        if lead and name.startswith(lead.rstrip(".:")) and name[len(lead) :].strip()[:1] in "(":
            return name, rest
        if not is_marked_up and not lead and _reads_as_name(named, rest, after_stop):
            return name, rest
    is_label = _INNER_LABEL.fullmatch(lead) or SPELL_LIST_LABEL.match(lead)
    if lead and text.startswith(lead) and not is_label:
        return lead, text[len(lead) :].strip()
    return "", text


def _reads_as_name(named: re.Match[str], rest: str, after_stop: bool) -> bool:
    words = named["name"].partition("(")[0].split()
    if not words[0][0].isupper() or len(words) > _LONGEST_NAME or rest[:1].islower():
        return False
    is_title = all(not word[0].islower() or word in _SMALL_WORDS for word in words)
    is_stock_name = words[-1].lower() in ("multiattack", "spellcasting") and len(words) <= 2
    if not after_stop:
        # After a line with no full stop, "Prone. The target" is likely the end of a sentence.
        return (
            is_title
            and bool(rest)
            and (bool(_USES.search(named["name"])) or words[0] == "Multiattack")
        )
    if is_title:
        return is_stock_name or "," not in named["name"].partition("(")[0] or bool(rest)
    return len(words) <= 3 and bool(rest) and not _OPENS_SENTENCE.match(named["name"])
