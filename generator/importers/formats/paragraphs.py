"""Gathers the lines of the lower part of a stat block into paragraphs, named or not."""

import re
from dataclasses import dataclass, field
from itertools import zip_longest

from generator.importers.formats.labels import badge_of, heading_of, section_of
from generator.importers.formats.nameless import Standing, nameless_action, standing
from generator.importers.formats.page import Line
from generator.importers.formats.passage_starts import (
    BARE_NAME,
    BARE_ROUTINE,
    GAME_TERM,
    LIMITED_USE,
    begins_passage,
    ends_jotting,
    is_bold_rule,
    is_jotting,
    is_part,
    name_and_text,
    opens_entry,
    stands_over_figures,
    with_whole_names,
)
from generator.importers.formats.wrapping import ends_open, is_wrapped
from generator.importers.languages.language import Language, english_name
from generator.importers.languages.secrets import lore_kind
from generator.importers.prose.legendary import is_jotted_count
from generator.importers.prose.markup import RULES_TALK, SPELL_LIST_LABEL, is_blank
from generator.importers.prose.shared_traits import shared_wording
from generator.importers.prose.shorthand import reads_as_attack
from generator.importers.source.draft import SOLO_SECTIONS, Section, excerpt
from generator.messages import Message, say

# No sentence opens so, whatever type the other names are in.
_NAMES_ITS_USE = re.compile(
    r"[^.:()]{1,40}\((?:reaction|bonus action|recharge[^()]*|\d/day)\)[.:]", re.I
)
_TOLD_ROUTINE = re.compile(
    r"(?:(?:it|he|she|they) )?(?:can )?(?:(?:makes? |has |gets )?(?:two|three|four|five|[2-5])"
    r" (?:[a-z]+ ){0,3}attacks|attacks? (?:twice|thrice|(?:three|four|[2-5]) times))"
    r"(?: ?(?:[:,(/]|(?:per|a|each|every|with)\b)[^.+]{0,80})?\.?",
    re.I,
)
# A few words with no label, no bonus and no dice.
_SHORT_ENTRY = re.compile(r"(?!.*\d[dwW]\d)[^\W\d][\w'’-]*(?: \w[\w'’-]*){0,5}")
_ASIDE = re.compile(
    r"\b(?:(?:role-?)?playing|tactics|lore|background|history|personality|appearance|variants?"
    r"|notes?|treasure|loot|habitat|about|running)\b",
    re.I,
)
_OWN_FIGURE = re.compile(r"\b(?:AC|HP):? \d|\d to hit\b.*\dd\d")
_JOINED = say(
    "'{text}' has no name, so it is taken as part of this. If it is not, begin it with a name."
)
_NAMED_BY_KIND = say(
    "'{text}' has no name, so it is given this one. If it is part of the line above, join the two."
)
_FULL_LINE = 50


@dataclass
class Paragraph:
    line: Line
    language: Language
    name: str = ""
    badge: Section | None = None
    is_stray: bool = False  # Under a jotting, but no part of it
    texts: list[str] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)

    @property
    def text(self) -> str:
        return " ".join(self.texts).strip()

    @property
    def english(self) -> str:
        return self.language.gloss(self.text).english

    @property
    def is_attack(self) -> bool:
        return reads_as_attack(self.text, self.language)

    @property
    def is_surely_rules(self) -> bool:
        has_figures = LIMITED_USE.search(self.name) or "DC " in self.english or self.is_attack
        return heading_of(self.line) is not None or bool(self.name and has_figures)

    @property
    def is_aside(self) -> bool:
        """Under a heading that names no trait or action."""
        if not self.line.heading or self.is_attack or english_name(self.name) == "multiattack":
            return False
        return (
            bool(_ASIDE.search(self.name))
            or lore_kind(self.name) == "jotting"
            or self.is_list_of_changes
            or not RULES_TALK.search(self.english)
        )

    @property
    def is_footer(self) -> bool:
        """Below a rule across the page, and not set as an action is."""
        line = self.line
        is_named = self.name and (line.bold_lead or line.heading or self.text[:1].isupper())
        return line.is_ruled_off and not (line.depth or is_named or "DC " in self.english)

    @property
    def is_list_of_changes(self) -> bool:
        """Jotted lines with another AC, HP or attack, which joined would be no one sentence."""
        below = [line.text for line in self.lines[1:]]
        if len(below) < 2 or any(text.endswith(".") for text in below):
            return False
        return any(_OWN_FIGURE.search(text) for text in below)


def paragraphs_of(lines: list[Line], language: Language) -> list[Paragraph]:
    has_bold_names = any(map(is_bold_rule, lines))
    paragraphs: list[Paragraph] = []
    after_stop, in_spell_list = True, False
    section: Section | None = None
    has_routine = any(BARE_ROUTINE.match(english_name(line.text[:20])) for line in lines)
    wholes = with_whole_names(lines)
    for whole, below in zip_longest(wholes, wholes[1:]):
        if heading_of(whole) is not None:
            paragraphs.append(Paragraph(whole, language, lines=[whole]))
            after_stop, section = True, section_of(whole)
            continue
        if section in SOLO_SECTIONS and is_jotted_count(whole.text) and after_stop:
            paragraphs.append(Paragraph(whole, language, texts=[whole.text], lines=[whole]))
            continue
        badge, line = badge_of(whole, language)
        after_stop |= line.is_ruled_off and line.text[0].isupper()
        after_stop |= line.is_item and bool(paragraphs) and not paragraphs[-1].name
        last = paragraphs[-1] if paragraphs and not heading_of(paragraphs[-1].line) else None
        is_in_prose = _is_in_wrapped_text(last, line, below)
        above = paragraphs[-1].lines[-1] if paragraphs else Line(0, ".")
        is_entry = not in_spell_list and opens_entry(line, above, language, is_in_prose)
        after_stop |= is_entry
        is_sure = is_entry or line.is_item or _NAMES_ITS_USE.match(line.text)
        is_marked_up = has_bold_names and not is_sure
        after_jotting = bool(last and not in_spell_list and _ends_before(last, line))
        # A line that could not be read does not take the next with it.
        after_stop |= bool(last and not last.name and section and _follows_unread(last, line))
        is_fresh = (after_stop or after_jotting or line.is_item) and not in_spell_list
        if after_stop and stands_over_figures(line, below, language):
            name, text = line.text.removesuffix("."), ""
        elif is_fresh and section == "actions" and not has_routine and _tells_routine(line, last):
            name, text, has_routine = "Multiattack", line.text, True
        elif is_fresh and _is_short_entry(line, below, last, section):
            name, text = line.text[0].upper() + line.text[1:], ""
        elif line.heading or (after_jotting and BARE_NAME.fullmatch(line.text)):
            name, text = line.text, ""
        else:
            name, text = name_and_text(line, language, is_marked_up, after_stop or after_jotting)
        is_apart = is_entry and not is_in_prose
        is_inner = last and not is_apart and _labels_a_sentence(last, line, name, text)
        if is_inner or (last and _is_option(last, line)):
            name, text = "", line.text
        stands = Standing.JOINED if name else _standing(line, last, language)
        if stands is Standing.APART:
            paragraphs.append(_named_by_kind(line, whole, badge, language))
            after_stop, in_spell_list = line.text.endswith("."), False
            continue
        if last and stands is Standing.UNSURE:
            last.notes.append(_JOINED.filled(text=excerpt(line.text)))
            last.texts.append(line.text)
            last.lines.append(whole)
            after_stop = line.text.endswith(".")
            continue
        awaits_text = bool(last and last.name and last.texts == [""])
        # Under a name that stands alone, each part of an action may have a line and a label.
        if last and last.name and not last.texts[0] and is_part(line, language):
            last.texts.append(line.text + "." * (not line.text.endswith((".", ":"))))
            last.lines.append(line)
            after_stop = True
            continue
        is_stray = bool(last and after_jotting and not name and _is_stray(line, last))
        is_next = after_stop and not awaits_text and not line.text[0].islower()
        if name or not last or is_next or is_stray:
            paragraphs.append(Paragraph(line, language, name, badge, is_stray))
            in_spell_list = False
        in_spell_list |= bool(SPELL_LIST_LABEL.match(line.text))
        paragraphs[-1].texts.append(text)
        paragraphs[-1].lines.append(whole)
        after_stop = line.text.endswith((".", "!", '."', ".)"))
        if after_stop and paragraphs[-1].is_stray:
            # A full stop shows that it was the rest of a wrapped sentence.
            rest = paragraphs.pop()
            paragraphs[-1].texts += rest.texts
            paragraphs[-1].lines += rest.lines
        after_stop |= in_spell_list and not line.text.endswith(",")
    return paragraphs


def _follows_unread(last: Paragraph, line: Line) -> bool:
    is_whole = not is_wrapped(last.lines[-1].text, line.text) and begins_passage(line)[0]
    return bool(is_whole) and ends_jotting(line)


def _tells_routine(line: Line, last: Paragraph | None) -> bool:
    """Such as "Two claw attacks per turn.", unless it is the text of a name above it."""
    return bool(_TOLD_ROUTINE.fullmatch(line.text)) and not (last and not last.text)


def _is_short_entry(
    line: Line, below: Line | None, last: Paragraph | None, section: Section | None
) -> bool:
    """A trait or an action that is all name, such as "Pack Tactics"."""
    text = line.text
    if line.heading or is_blank(text):
        return False
    if shared_wording(text) and not text.endswith((".", ":")):
        return True
    if not _SHORT_ENTRY.fullmatch(text):
        return False
    if BARE_ROUTINE.fullmatch(line.bold_lead.lower()):
        return False  # The rest is its text
    if line.had_secret:
        return False  # What is left may name the secret
    is_new = below and (below.is_item or heading_of(below) or shared_wording(below.text))
    if below and not (is_new or begins_passage(below)[0]):
        return False  # It may be wrapped
    is_listed = last and section == "traits" and line.is_item and last.line.is_item
    is_placed = last is None or (is_listed and text[0].isupper())
    return bool(is_placed) and section not in (None, *SOLO_SECTIONS)


def _standing(line: Line, last: Paragraph | None, language: Language) -> Standing:
    """Of a line with no name. What is not a line of figures is left to the other signs."""
    if last is None or last.is_stray:
        return Standing.APART if nameless_action(line, language) else Standing.JOINED
    above = last.lines[-1]
    is_next_item = line.is_item and last.line.is_item and not above.text.endswith(":")
    is_own = nameless_action(line, language) or is_part(line, language)
    if is_next_item and not is_own and last.is_attack:
        return Standing.UNSURE
    is_jotted = is_jotting(last.line, last.name, last.texts[0])
    # The books' sentences wrap anywhere, and a further one ends in a full stop.
    is_added = above.text.endswith(".") and not line.text.endswith(".")
    if not last.name or not (is_jotted or is_added) or is_part(above, language):
        return Standing.JOINED
    return standing(line, above, last.name, last.text, language)


def _named_by_kind(line: Line, whole: Line, badge: Section | None, language: Language) -> Paragraph:
    kind = nameless_action(line, language)
    assert kind
    note = _NAMED_BY_KIND.filled(text=excerpt(line.text))
    return Paragraph(line, language, kind.value, badge, False, [line.text], [whole], [note])


def _ends_before(last: Paragraph, line: Line) -> bool:
    """Whether it is a jotting, which its line's end closes as a full stop would."""
    above = last.lines[-1].text
    if _TOLD_ROUTINE.fullmatch(line.text) and not ends_open(above):
        return True
    if above.endswith(".") or is_wrapped(above, line.text) or GAME_TERM.match(line.text):
        return False
    is_whole = above.endswith((" damage", " save")) and line.text[0].isupper()
    return is_whole or last.is_stray or is_jotting(last.line, last.name, last.texts[0])


def _labels_a_sentence(last: Paragraph, line: Line, name: str, text: str) -> bool:
    """Such as "Inside: blinded", where a wrapped passage happens to break before it."""
    if len(last.text) < _FULL_LINE or is_jotting(last.line, last.name, last.texts[0]):
        return False
    is_plain = not (line.bold_lead or line.is_item or LIMITED_USE.search(name))
    is_label = is_plain and text[:1].islower() and line.text.startswith(f"{name}:")
    return is_label and not reads_as_attack(text, last.language)


def _is_in_wrapped_text(last: Paragraph | None, line: Line, below: Line | None) -> bool:
    if not last or line.number > last.lines[-1].number + 1:
        return False
    is_next = below and below.number == line.number + 1
    return len(last.lines) > 1 or bool(below and is_next and below.text[0].islower())


def _is_option(last: Paragraph, line: Line) -> bool:
    """An item of the list that a feature announces. One with dice may be an action of its own."""
    is_announced = last.name and last.texts[0].endswith(":") and not last.line.is_item
    return bool(is_announced and line.is_item) and not re.search(r"\d[dwW]\d", line.text)


def _is_stray(line: Line, last: Paragraph) -> bool:
    text = last.texts[0]
    is_terse = bool(text) and not text[0].isupper() and len(last.lines) == 1
    is_counted = not text and last.name[-1:].isdigit()  # As in "Multiattack x2"
    if line.text.endswith(".") or line.is_item or last.is_stray or is_part(line, last.language):
        return False
    return (is_terse or is_counted) and not nameless_action(line, last.language)
