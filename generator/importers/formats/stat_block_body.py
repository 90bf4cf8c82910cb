"""Cuts the lower part of a stat block into its traits and actions."""

import re
from dataclasses import dataclass, field, replace
from itertools import zip_longest

from generator.importers.conversion.head_lines import CONDITION
from generator.importers.formats.labels import badge_of, heading_of, section_of
from generator.importers.formats.nameless import Standing, nameless_action, standing
from generator.importers.formats.page import Line
from generator.importers.formats.wrapping import ends_open, is_wrapped
from generator.importers.languages.detection import language_of
from generator.importers.languages.language import ENGLISH, Language, english_name
from generator.importers.languages.secrets import lore_kind
from generator.importers.prose.legendary import is_introduction
from generator.importers.prose.markup import RULES_TALK, SPELL_LIST_LABEL, is_blank
from generator.importers.prose.shared_traits import shared_wording
from generator.importers.prose.shorthand import reads_as_attack, reads_as_save
from generator.importers.prose.uses import opens_with_use, with_uses_in_name
from generator.importers.source.draft import SOLO_SECTIONS, FeatureText, Section, excerpt
from generator.messages import Message, say

_NAMED = re.compile(
    r"(?P<name>[^\W\d][^.:!?()]{0,70}?(?: ?\([^()]{1,90}\)){0,2})(?P<stop>[.:!]) ?(?=\S|$)"
)
_SMALL_WORDS = frozenset(
    re.findall(r"\w+", "a an and as at by for from in into of on or the to with without vs upon")
)
_OPENS_SENTENCE = re.compile(r"(?:The|A|An|It|Its|If|On|Each|This|That|They|He|She|While|When)\b")
_INNER_LABEL = re.compile(
    r"(?:hit|miss|hit or miss|(?:\w+ )?failures?(?: [\w ]+)?|success|trigger|response"
    r"|\w+ saving throw|(?:melee|ranged) .*attack(?: roll)?|legendary action uses.*"
    r"|(?:melee|ranged|to hit|damage|attack bonus))[:.]?",
    re.I,
)
_PART_LABEL = re.compile(
    r"(?:attack(?: bonus| roll| type)?|to hit|reach|range|targets?|area|damage(?: type)?|effects?"
    r"|(?:on (?:a )?)?(?:hit|miss|fail\w*(?: save)?|success\w*(?: save)?)|sav(?:e|ing throw)"
    r"|(?:save )?dc|duration|trigger) ?:",
    re.I,
)
_CUT_NAME = re.compile(r"[^.:()]{1,70}\((?:Recharge|Costs|\d/)[^()]{0,70}")
_CUT_LABEL = re.compile(r"(?:Melee|Ranged|Weapon|Spell|Attack| or)\n(?:\w+ ){0,3}(?:Attack|Roll):")
_NAME_BY_ATTACK = re.compile(
    r"(?!Melee|Ranged)(?P<name>[A-Z][^.:]{0,50}?)[ –—-]+"
    r"(?=(?:Melee or Ranged|Melee|Ranged) (?:Weapon |Spell )?Attack(?: Roll)?:)"
)
# As in "Bite +4 (1d6+2 piercing)".
_NAME_BY_FIGURE = re.compile(
    r"(?P<name>[^\W\d]{2,}(?:[ '-][^\W\d]+){0,2}?(?: \([^()+]{1,20}\))??)(?: ?[,:–—-])? "
    r"(?=\(?(?:\+\d.*\d[dwW]\d|\d+[dwW]\d|(?:\d+[ '-]|DC ?\d|\w{3} save).*\dd\d))"
)
_BARE_NAME = re.compile(r"[A-Z][a-z'-]+(?: (?:of|the|[A-Z][a-z'-]+)){0,3}(?: \([^()]{1,20}\))?")
_NAME_BY_USE = re.compile(
    r"(?P<name>[A-Z][\w'-]+(?: [^\W\d][\w'-]*){0,3}?),? "
    r"(?P<rest>(?i:[(\[]|recharge|bonus action|reaction|\d/day).*)"
)
# The 2024 layout gives these a capital in the middle of a sentence.
_GAME_TERM = re.compile(rf"{CONDITION.pattern}|(?:dis)?advantage|hit points?|speed\.", re.I)
_USES = re.compile(r"\((?:Recharge|\d/Day|Costs \d)", re.I)
# No sentence opens so, whatever type the other names are in.
_NAMES_ITS_USE = re.compile(
    r"[^.:()]{1,40}\((?:reaction|bonus action|recharge[^()]*|\d/day)\)[.:]", re.I
)
_BARE_ROUTINE = re.compile(r"(?:extra attack|multiattack)(?: \(?[x×]?\d\)?)?")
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
_ROLLED_ITEM = re.compile(r"\d\d?(?: ?- ?\d\d?)?[.:]")
_LORE_GOES_ON = re.compile(r"(?:is|are|was|were|have) ")
_JOINED = say(
    "'{text}' has no name, so it is taken as part of this. If it is not, begin it with a name."
)
_NAMED_BY_KIND = say(
    "'{text}' has no name, so it is given this one. If it is part of the line above, join the two."
)
_FULL_LINE = 50
_LONGEST_NAME = 8
_LONGEST_FOREIGN_NAME = 5


@dataclass
class _Paragraph:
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
        has_figures = _USES.search(self.name) or "DC " in self.english or self.is_attack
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


def begins_passage(line: Line) -> tuple[str, str]:
    """The name and the text, for a line with nothing known of what is around it."""
    return _name_and_text(line, language_of(line.text), is_marked_up=False, after_stop=True)


def ends_jotting(line: Line) -> bool:
    """Whether it is a whole trait or action, though it may have no full stop."""
    name, text = begins_passage(line)
    if not name:
        is_whole = nameless_action(line) and not ends_open(line.text)
        return bool(is_whole or _BARE_NAME.fullmatch(line.text))
    return _is_jotting(line, name, text) and not ends_open(line.text)


def stands_over_figures(line: Line, below: Line | None, language: Language = ENGLISH) -> bool:
    """Whether it is only a name, with an action's figures on the next line."""
    is_name = _BARE_NAME.fullmatch(line.text.removesuffix("."))
    return bool(below and is_name and nameless_action(below, language))


def _is_jotting(line: Line, name: str, text: str) -> bool:
    """The books follow a name with a full stop and a sentence, which may wrap anywhere."""
    is_sentence = text[:1].isupper() and line.text.startswith(f"{name.rstrip('.')}.")
    return bool(name) and not (is_sentence or line.heading)


def read_body(
    lines: list[Line], first_section: Section = "traits", language: Language = ENGLISH
) -> tuple[list[FeatureText], list[Line]]:
    """The passages, and the lines that only introduce them. The ledger finds what is neither.

    `language` is that of its labels, for lines that are too short to tell.
    """
    lines = [line if heading_of(line) else line.as_typed for line in lines]
    paragraphs = _paragraphs(lines, language_of(" ".join(line.text for line in lines), language))
    # Lore can only begin after the last heading, attack or save, and never inside a box.
    last_sure = max((at for at, p in enumerate(paragraphs) if p.is_surely_rules), default=-1)
    found: list[tuple[Section, _Paragraph]] = []
    stock: list[Line] = []
    section: Section | None = first_section
    is_under_name = False
    for at, paragraph in enumerate(paragraphs):
        if heading_of(paragraph.line) is not None:
            section, is_under_name = section_of(paragraph.line), False
            stock += [paragraph.line] if section else []
            if section and is_introduction(paragraph.line.text):
                found.append((section, replace(paragraph, texts=[paragraph.line.text])))
        elif (
            at > last_sure >= 0
            and section not in ("traits", *SOLO_SECTIONS)
            and paragraph.is_footer
        ):
            break
        elif paragraph.is_aside:
            section, is_under_name = None if "variant" in paragraph.name.lower() else section, False
        elif not section or paragraph.is_stray:
            continue
        elif paragraph.name:
            found.append((paragraph.badge or section, paragraph))
            stock += paragraph.lines[:1] if paragraph.badge else []
            is_under_name = True
        elif section in SOLO_SECTIONS and (not is_under_name or paragraph.line.is_item):
            # An introduction, or one of a list of lair actions, which have no names.
            found.append((section, paragraph))
            is_under_name = section != "legendary_actions" and paragraph.line.is_item
        elif not is_under_name:
            continue
        elif at < last_sure or paragraph.line.depth or RULES_TALK.search(paragraph.english):
            found[-1][1].texts.extend(paragraph.texts)
        else:
            break
    items = {line.text for line in lines if line.is_item}

    def listed(texts: list[str]) -> str:
        return "\n".join(
            f"• {text}" if at and text in items else text for at, text in enumerate(texts)
        )

    return [
        FeatureText(kind, p.name, listed(p.texts), p.line.number, notes=tuple(p.notes))
        for kind, p in found
    ], stock


def _paragraphs(lines: list[Line], language: Language) -> list[_Paragraph]:
    has_bold_names = any(map(_is_bold_rule, lines))
    paragraphs: list[_Paragraph] = []
    after_stop, in_spell_list = True, False
    section: Section | None = None
    has_routine = any(_BARE_ROUTINE.match(english_name(line.text[:20])) for line in lines)
    wholes = _with_whole_names(lines)
    for whole, below in zip_longest(wholes, wholes[1:]):
        if heading_of(whole) is not None:
            paragraphs.append(_Paragraph(whole, language))
            after_stop, section = True, section_of(whole)
            continue
        badge, line = badge_of(whole, language)
        after_stop |= line.is_ruled_off and line.text[0].isupper()
        after_stop |= line.is_item and bool(paragraphs) and not paragraphs[-1].name
        is_marked_up = has_bold_names and not (line.is_item or _NAMES_ITS_USE.match(line.text))
        last = paragraphs[-1] if paragraphs and not heading_of(paragraphs[-1].line) else None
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
        elif line.heading or (after_jotting and _BARE_NAME.fullmatch(line.text)):
            name, text = line.text, ""
        else:
            name, text = _name_and_text(line, language, is_marked_up, after_stop or after_jotting)
        if last and (_labels_a_sentence(last, line, name, text) or _is_option(last, line)):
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
        if last and last.name and not last.texts[0] and _is_part(line, language):
            last.texts.append(line.text + "." * (not line.text.endswith((".", ":"))))
            last.lines.append(line)
            after_stop = True
            continue
        is_stray = bool(last and after_jotting and not name and _is_stray(line, last))
        is_next = after_stop and not awaits_text and not line.text[0].islower()
        if name or not last or is_next or is_stray:
            paragraphs.append(_Paragraph(line, language, name, badge, is_stray))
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


def _follows_unread(last: _Paragraph, line: Line) -> bool:
    is_whole = not is_wrapped(last.lines[-1].text, line.text) and begins_passage(line)[0]
    return bool(is_whole) and ends_jotting(line)


def _tells_routine(line: Line, last: _Paragraph | None) -> bool:
    """Such as "Two claw attacks per turn.", unless it is the text of a name above it."""
    return bool(_TOLD_ROUTINE.fullmatch(line.text)) and not (last and not last.text)


def _is_short_entry(
    line: Line, below: Line | None, last: _Paragraph | None, section: Section | None
) -> bool:
    """A trait or an action that is all name, such as "Pack Tactics"."""
    text = line.text
    if line.heading or not _SHORT_ENTRY.fullmatch(text) or is_blank(text):
        return False
    if shared_wording(text):
        return True
    if _BARE_ROUTINE.fullmatch(line.bold_lead.lower()):
        return False  # The rest is its text
    if line.had_secret:
        return False  # What is left may name the secret
    is_new = below and (below.is_item or heading_of(below) or shared_wording(below.text))
    if below and not (is_new or begins_passage(below)[0]):
        return False  # It may be wrapped
    is_listed = last and section == "traits" and line.is_item and last.line.is_item
    is_placed = last is None or (is_listed and text[0].isupper())
    return bool(is_placed) and section not in (None, *SOLO_SECTIONS)


def _is_bold_rule(line: Line) -> bool:
    """Where the rules have bold names, a plain line begins none. Bold lore shows no such thing."""
    lead = line.bold_lead
    if not lead[:1].isupper() or heading_of(line) or lore_kind(lead):
        return False
    return line.text.startswith(f"{lead.rstrip('.')}.") or bool(RULES_TALK.search(line.text))


def labels_part(text: str) -> bool:
    """Whether it opens with a label such as "Hit:", which belongs to the passage above."""
    return bool(_PART_LABEL.match(text)) or _is_label(text.partition(":")[0] + ":", ENGLISH)


def _standing(line: Line, last: _Paragraph | None, language: Language) -> Standing:
    """Of a line with no name. What is not a line of figures is left to the other signs."""
    if last is None or last.is_stray:
        return Standing.APART if nameless_action(line, language) else Standing.JOINED
    above = last.lines[-1]
    is_next_item = line.is_item and last.line.is_item and not above.text.endswith(":")
    is_own = nameless_action(line, language) or _is_part(line, language)
    if is_next_item and not is_own and last.is_attack:
        return Standing.UNSURE
    is_jotted = _is_jotting(last.line, last.name, last.texts[0])
    # The books' sentences wrap anywhere, and a further one ends in a full stop.
    is_added = above.text.endswith(".") and not line.text.endswith(".")
    if not last.name or not (is_jotted or is_added) or _is_part(above, language):
        return Standing.JOINED
    return standing(line, above, last.name, last.text, language)


def _named_by_kind(
    line: Line, whole: Line, badge: Section | None, language: Language
) -> _Paragraph:
    kind = nameless_action(line, language)
    assert kind
    note = _NAMED_BY_KIND.filled(text=excerpt(line.text))
    return _Paragraph(line, language, kind.value, badge, False, [line.text], [whole], [note])


def _ends_before(last: _Paragraph, line: Line) -> bool:
    """Whether it is a jotting, which its line's end closes as a full stop would."""
    above = last.lines[-1].text
    if _TOLD_ROUTINE.fullmatch(line.text) and not ends_open(above):
        return True
    if above.endswith(".") or is_wrapped(above, line.text) or _GAME_TERM.match(line.text):
        return False
    is_whole = above.endswith((" damage", " save")) and line.text[0].isupper()
    return is_whole or last.is_stray or _is_jotting(last.line, last.name, last.texts[0])


def _labels_a_sentence(last: _Paragraph, line: Line, name: str, text: str) -> bool:
    """Such as "Inside: blinded", where a wrapped passage happens to break before it."""
    if len(last.text) < _FULL_LINE or _is_jotting(last.line, last.name, last.texts[0]):
        return False
    is_plain = not (line.bold_lead or line.is_item or _USES.search(name))
    is_label = is_plain and text[:1].islower() and line.text.startswith(f"{name}:")
    return is_label and not reads_as_attack(text, last.language)


def _is_option(last: _Paragraph, line: Line) -> bool:
    """An item of the list that a feature announces. One with dice may be an action of its own."""
    is_announced = last.name and last.texts[0].endswith(":") and not last.line.is_item
    return bool(is_announced and line.is_item) and not re.search(r"\d[dwW]\d", line.text)


def _is_stray(line: Line, last: _Paragraph) -> bool:
    text = last.texts[0]
    is_terse = bool(text) and not text[0].isupper() and len(last.lines) == 1
    is_counted = not text and last.name[-1:].isdigit()  # As in "Multiattack x2"
    if line.text.endswith(".") or line.is_item or last.is_stray or _is_part(line, last.language):
        return False
    return (is_terse or is_counted) and not nameless_action(line, last.language)


def _is_part(line: Line, language: Language) -> bool:
    return not line.heading and bool(_PART_LABEL.match(language.gloss(line.text[:40]).english))


def _with_whole_names(lines: list[Line]) -> list[Line]:
    """Joins a line that is cut in a name's brackets, in an attack's label, or between the two."""
    joined: list[Line] = []
    for line in lines:
        last = joined[-1] if joined and not joined[-1].heading else None
        if last and (_is_cut(last.text, line.text) or _names_attack_below(last, line)):
            joined[-1] = replace(last, text=f"{last.text} {line.text}")
        else:
            joined.append(line)
    return joined


def _is_cut(text: str, below: str) -> bool:
    return bool(_CUT_NAME.fullmatch(text) or _CUT_LABEL.search(f"{text[-10:]}\n{below[:30]}"))


def _names_attack_below(line: Line, below: Line) -> bool:
    attack = _NAME_BY_ATTACK.match(f"{line.text} {below.text}")
    return attack is not None and attack["name"] == line.text and heading_of(line) is None


def _name_and_text(
    line: Line, language: Language, is_marked_up: bool, after_stop: bool
) -> tuple[str, str]:
    """The name is empty if the line begins no passage."""
    text, lead = line.text, line.bold_lead
    if lead[:1].islower() or _ROLLED_ITEM.match(lead) or _LORE_GOES_ON.match(text, len(lead) + 1):
        lead = ""
    if attack := _NAME_BY_ATTACK.match(text):
        return attack["name"], text[attack.end() :]
    if _BARE_ROUTINE.fullmatch(english_name(text[:40])):
        return text, ""
    if (after_stop or line.is_item) and (used := _name_before_use(text)):
        return used
    jotted = _NAME_BY_FIGURE.match(text[:200]) if after_stop or line.is_item else None
    is_named = jotted and not lead and not _is_label(jotted["name"], language)
    if jotted and is_named and _is_jotted_action(jotted, language):
        return jotted["name"], text[jotted.end() :]
    named = _NAMED.match(text)
    if named and not _is_label(named["name"], language) and not SPELL_LIST_LABEL.match(text):
        name, rest = named["name"].rstrip(), text[named.end() :]
        is_apart = after_stop or line.is_item or (named["stop"] == ":" and bool(rest))
        if reads_as_attack(rest, language) and name[0].isupper():
            return name, rest
        if lead and name.startswith(lead.rstrip(".:")) and name[len(lead) :].strip()[:1] in "(":
            return name, rest
        if not is_marked_up and not lead and _reads_as_name(named, rest, is_apart, language):
            return name, rest
    if lead and text.startswith(lead) and not _is_label(lead, language):
        return lead, text[len(lead) :].strip()
    return "", text


def _name_before_use(text: str) -> tuple[str, str] | None:
    """As in "Spit, recharge 6, 15 ft cone", where only the use shows where the name ends."""
    found = _NAME_BY_USE.match(text)
    if not found or not opens_with_use(found["rest"]):
        return None
    name, rest = with_uses_in_name(found["name"], found["rest"])
    return (name, rest) if reads_as_attack(rest) or reads_as_save(rest) else None


def _is_jotted_action(jotted: re.Match[str], language: Language) -> bool:
    name, rest = jotted["name"], jotted.string[jotted.end() :]
    if name[0].islower() and (is_wrapped(name, name) or rest.endswith(".")):
        return False
    is_set_off = ":" in jotted[0] or bool(_BARE_NAME.fullmatch(name))
    return reads_as_attack(rest, language) or (is_set_off and reads_as_save(rest, language))


def _is_label(words: str, language: Language) -> bool:
    """Of a part of a passage, such as "Hit:"."""
    english = language.gloss(words).english.rstrip(" :.") + ":" * words.endswith(":")
    return bool(_INNER_LABEL.fullmatch(english) or SPELL_LIST_LABEL.match(words))


def _reads_as_name(named: re.Match[str], rest: str, after_stop: bool, language: Language) -> bool:
    words = named["name"].partition("(")[0].split()
    is_jotted = after_stop and named["stop"] == ":" and _BARE_NAME.fullmatch(named["name"])
    has_use = _USES.search(named["name"]) or opens_with_use(rest)
    goes_on = rest[:1].islower() and not (has_use or is_jotted)
    if not words[0][0].isupper() or len(words) > _LONGEST_NAME or goes_on:
        return False
    if language is not ENGLISH:
        # Their names are not in title case.
        is_sentence = _OPENS_SENTENCE.match(language.gloss(named["name"]).english)
        is_short = len(words) <= _LONGEST_FOREIGN_NAME and "," not in " ".join(words)
        return after_stop and is_short and not is_sentence and (bool(rest) or len(words) <= 3)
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
