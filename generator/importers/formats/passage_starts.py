"""Tells whether a line begins a trait or an action, and where its name ends."""

import re
from dataclasses import replace

from generator.importers.conversion.head_lines import CONDITION
from generator.importers.formats.labels import heading_of
from generator.importers.formats.nameless import nameless_action
from generator.importers.formats.page import Line
from generator.importers.formats.wrapping import ends_open, is_wrapped
from generator.importers.languages.detection import language_of
from generator.importers.languages.language import ENGLISH, Language, english_name
from generator.importers.languages.secrets import lore_kind
from generator.importers.prose.markup import RULES_TALK, SPELL_LIST_LABEL
from generator.importers.prose.shared_traits import shared_wording
from generator.importers.prose.shorthand import reads_as_attack, reads_as_save
from generator.importers.prose.uses import opens_with_use, with_uses_in_name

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
BARE_NAME = re.compile(r"[A-Z][a-z'-]+(?: (?:of|the|[A-Z][a-z'-]+)){0,3}(?: \([^()]{1,20}\))?")
_ENTRY = re.compile(
    r"(?P<name>[A-Z][\w'’-]*(?: [^\W\d][\w'’-]*){0,3}?)(?: \([^()]{1,30}\))?(?P<stop>[.:]) \S"
)
# The 2024 layout gives these a capital in the middle of a sentence.
GAME_TERM = re.compile(rf"{CONDITION.pattern}|(?:dis)?advantage|hit points?|speed\.", re.I)
_NAME_BY_USE = re.compile(
    r"(?P<name>[A-Z][\w'-]+(?: [^\W\d][\w'-]*){0,3}?),? "
    r"(?P<rest>(?i:[(\[]|recharge|bonus action|reaction|\d/day).*)"
)
LIMITED_USE = re.compile(r"\((?:Recharge|\d/Day|Costs \d)", re.I)
BARE_ROUTINE = re.compile(r"(?:extra attack|multiattack)(?: \(?[x×]?\d\)?)?")
_ROLLED_ITEM = re.compile(r"\d\d?(?: ?- ?\d\d?)?[.:]")
_LORE_GOES_ON = re.compile(r"(?:is|are|was|were|have) ")
_LONGEST_NAME = 8
_LONGEST_FOREIGN_NAME = 5


def begins_passage(line: Line) -> tuple[str, str]:
    """The name and the text, for a line with nothing known of what is around it."""
    return name_and_text(line, language_of(line.text), is_marked_up=False, after_stop=True)


def ends_jotting(line: Line) -> bool:
    """Whether it is a whole trait or action, though it may have no full stop."""
    name, text = begins_passage(line)
    if not name:
        is_whole = nameless_action(line) and not ends_open(line.text)
        return bool(is_whole or BARE_NAME.fullmatch(line.text))
    return is_jotting(line, name, text) and not ends_open(line.text)


def stands_over_figures(line: Line, below: Line | None, language: Language = ENGLISH) -> bool:
    """Whether it is only a name, with an action's figures on the next line."""
    is_name = BARE_NAME.fullmatch(line.text.removesuffix("."))
    return bool(below and is_name and nameless_action(below, language))


def is_jotting(line: Line, name: str, text: str) -> bool:
    """The books follow a name with a full stop and a sentence, which may wrap anywhere."""
    is_sentence = text[:1].isupper() and line.text.startswith(f"{name.rstrip('.')}.")
    return bool(name) and not (is_sentence or line.heading)


def opens_entry(line: Line, above: Line, language: Language, is_in_prose: bool) -> bool:
    """A name shows this by itself, however other lines are dressed."""
    found = _ENTRY.match(line.text)
    if not found or is_part(line, language) or _is_label(found["name"], language):
        return False
    is_set_off = line.number > above.number + 1 or heading_of(above)
    if ends_open(above.text) and not is_set_off:
        return False
    if found["stop"] == ":" or line.bold_lead:
        return not _OPENS_SENTENCE.match(line.text)
    # "Prone. The target" may end a wrapped sentence, or head one part of a long passage.
    if is_in_prose:
        return False
    is_named = above.bold_lead or _ENTRY.match(above.text) or shared_wording(above.text)
    is_whole = is_set_off or is_named or above.text.endswith(".")
    return bool(is_whole) and not (_OPENS_SENTENCE.match(line.text) or GAME_TERM.match(line.text))


def is_bold_rule(line: Line) -> bool:
    """Where rules have bold names, a plain one needs a sure sign. Bold lore shows no such thing."""
    lead = line.bold_lead
    if not lead[:1].isupper() or heading_of(line) or lore_kind(lead):
        return False
    return line.text.startswith(f"{lead.rstrip('.')}.") or bool(RULES_TALK.search(line.text))


def labels_part(text: str) -> bool:
    """Whether it opens with a label such as "Hit:", which belongs to the passage above."""
    return bool(_PART_LABEL.match(text)) or _is_label(text.partition(":")[0] + ":", ENGLISH)


def is_part(line: Line, language: Language) -> bool:
    return not line.heading and bool(_PART_LABEL.match(language.gloss(line.text[:40]).english))


def with_whole_names(lines: list[Line]) -> list[Line]:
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


def name_and_text(
    line: Line, language: Language, is_marked_up: bool, after_stop: bool
) -> tuple[str, str]:
    """The name is empty if the line begins no passage."""
    text, lead = line.text, line.bold_lead
    if lead[:1].islower() or _ROLLED_ITEM.match(lead) or _LORE_GOES_ON.match(text, len(lead) + 1):
        lead = ""
    if attack := _NAME_BY_ATTACK.match(text):
        return attack["name"], text[attack.end() :]
    if BARE_ROUTINE.fullmatch(english_name(text[:40])):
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
    is_set_off = ":" in jotted[0] or bool(BARE_NAME.fullmatch(name))
    return reads_as_attack(rest, language) or (is_set_off and reads_as_save(rest, language))


def _is_label(words: str, language: Language) -> bool:
    """Of a part of a passage, such as "Hit:"."""
    english = language.gloss(words).english.rstrip(" :.") + ":" * words.endswith(":")
    return bool(_INNER_LABEL.fullmatch(english) or SPELL_LIST_LABEL.match(words))


def _reads_as_name(named: re.Match[str], rest: str, after_stop: bool, language: Language) -> bool:
    words = named["name"].partition("(")[0].split()
    is_jotted = after_stop and named["stop"] == ":" and _ENTRY.match(named.string)
    has_use = LIMITED_USE.search(named["name"]) or opens_with_use(rest)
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
            and (bool(LIMITED_USE.search(named["name"])) or words[0] == "Multiattack")
        )
    if is_title:
        return is_stock_name or "," not in named["name"].partition("(")[0] or bool(rest)
    return len(words) <= 3 and bool(rest) and not _OPENS_SENTENCE.match(named["name"])
