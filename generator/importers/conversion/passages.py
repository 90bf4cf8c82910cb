"""Tidies a source's traits and actions, so that each is one name with one plain text."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from generator.importers.languages.detection import language_of
from generator.importers.languages.language import Language, english_name
from generator.importers.prose.attacks import opens_attack
from generator.importers.prose.legendary import has_number, is_introduction, legendary_uses
from generator.importers.prose.markup import SPELL_LIST_LABEL, plain, running_text
from generator.importers.prose.shorthand import reads_as_attack, reads_as_save
from generator.importers.prose.uses import with_uses_in_name
from generator.importers.source.draft import (
    SOLO_SECTIONS,
    FeatureText,
    MonsterDraft,
    Section,
    excerpt,
)
from generator.importers.source.remarks import Remark, doubt
from generator.rules.core.creature import Creature

SPELLCASTING = re.compile(r"(innate )?spell ?casting\b(?: ?\((.*)\))?$", re.I)
_LONGEST_NAME = 8
_LONGEST_OPENING = 400
_BREATH_WEAPONS = re.compile(r"breath weapons\b", re.I)
_BREATH = re.compile(r"(?<=[.:] )([A-Z]\w{1,20} Breath)[.:] ")
_ABOUT_THE_LIST = re.compile(r"(?:legendary|lair|mythic|epic) action|in lair", re.I)
_COUNT_LABEL = re.compile(r"(?:uses|(?:legendary )?actions|per round)\b", re.I)
_NO_COUNT = re.compile(r"\bonly one\b|\(costs [^()]*\)", re.I)
_FIGURES = re.compile(r"\bDC\b|\dd\d|\d[ -](?:f(?:ee|oo)?t|m)\b|\battack\b")
_KIND_IN_NAME = re.compile(r" \(((?:Melee|Ranged)(?: or Ranged)?(?: Weapon| Spell)? Attack)\)$")
_COUNT = re.compile(r"\(?(?:[x×] ?([1-9])|([1-9]) ?[x×])\)?[,:.]? ", re.I)
_NAME_IN_TEXT = re.compile(r"(?P<name>(?:[^\s.:,]+ ){0,3}[^\s.:,]+(?: \([^()]*\))?)(?:[.:] |\.?$)")
# A trait that only adds to other attacks, as in "+2 to hit", is none itself.
_WHOLE_ATTACK = re.compile(r"\dd\d|\d (?:\w+ )?damage|\bhit ?:|^[a-z ]{0,30}attack", re.I)
# As in "Parry (reaction)", or "Bonus action: hides".
_OWN_SECTION = re.compile(
    r"(?:^|(?<=\()|[,;] )(?P<kind>reaction|bonus(?: action)?|legendary action(?=[,;)]))"
    r"(?:$|(?=\))|[,;] )",
    re.I,
)
_SECTION_OF: dict[str, Section] = {
    "reaction": "reactions",
    "bonus": "bonus_actions",
    "legendary": "legendary_actions",
}
_AIMED = re.compile(r"\b(?:cone|line|recharge)\b", re.I)
_SPREAD = re.compile(r"\b(?:radius|sphere|cube|cylinder|emanation|burst|within)\b|\d ?/ ?day", re.I)
_SAVE_AND_DICE = re.compile(r"(?=.*\bsav(?:e|ing)\b).*\dd\d", re.I)
# What sets a trait off, where an action is chosen.
_TRIGGER = re.compile(
    r"\b(?:aura|death|dies|dying|killed|slain|destroyed|0 (?:hp|hit points)|touch\w*|hits|enters?"
    r"|when(?:ever)?|while|(?:start|end|begin)\w* (?:of )?(?:[\w']+ ){0,4}turns?"
    r"|(?:each|every|per) (?:round|turn)|reaction|bonus action)\b|^if\b",
    re.I,
)


def tidied(passages: list[FeatureText], language: Language) -> list[FeatureText]:
    trimmed = (_past_introduction(p, language) if _introduces(p, language) else p for p in passages)
    kept = [passage for passage in trimmed if passage.name or passage.text]
    named = _named(_joined(kept, language), language)
    has_heading = any(passage.section == "actions" for passage in kept)
    named = (
        replace(p, section="actions") if _is_area(p, has_heading, language) else p for p in named
    )
    return [part for passage in named for part in _separate_breaths(passage)]


def uses_of(draft: MonsterDraft, language: Language) -> int | None:
    """How many legendary actions it takes in a round, where the source says."""
    introductions = (_opening(p, language) for p in draft.passages if _introduces(p, language))
    texts = (language.gloss(plain(draft.legendary_uses[:_LONGEST_OPENING])).english, *introductions)
    return next(filter(None, map(legendary_uses, texts)), None)


def unread_uses(draft: MonsterDraft, language: Language) -> list[Remark]:
    """For a creature whose count is not known: a number above its first legendary action."""
    first = next((p for p in draft.passages if p.section == "legendary_actions"), None)
    if not first:
        return []
    opening = _opening(first, language)
    is_preface = not (first.name and first.text) or _COUNT_LABEL.match(opening)
    if not (is_preface and has_number(_NO_COUNT.sub("", opening))):
        return []
    what = doubt(
        "'{text}' is not understood as a count, so it has {count} legendary actions a round. "
        "To change that, write '2 per round'.",
        text=excerpt(plain(f"{first.name} {first.text}").strip()),
        count=Creature.legendary_uses,
    )
    return [Remark(what, first.line)]


def _opening(passage: FeatureText, language: Language) -> str:
    return language.gloss(plain(f"{passage.name} {passage.text[:_LONGEST_OPENING]}")).english


def _introduces(passage: FeatureText, language: Language) -> bool:
    if passage.section not in SOLO_SECTIONS:
        return False
    name = language.gloss(plain(passage.name)).english
    is_unnamed = not name or re.search(r"(?:legendary|lair|mythic|epic) action", name, re.I)
    return bool(is_unnamed) and is_introduction(_opening(passage, language))


def _past_introduction(passage: FeatureText, language: Language) -> FeatureText:
    """A paste may have run the first action on from it."""
    parts = re.split(r"(?<=[.:]) ", plain(passage.text))
    english = [language.gloss(part).english for part in parts]
    is_stock = [is_introduction(part) or bool(_ABOUT_THE_LIST.search(part)) for part in english]
    rest = " ".join(part for part, stock in zip(parts, is_stock, strict=True) if not stock)
    return replace(
        passage, name="", text=rest if _FIGURES.search(language.gloss(rest).english) else ""
    )


def _joined(passages: list[FeatureText], language: Language) -> Iterator[FeatureText]:
    """Plain text, with the rows of a spell list or a list of breaths put back together."""
    groups: list[tuple[FeatureText, list[str]]] = []
    for passage in passages:
        name, text = plain(passage.name).strip(" .,:"), passage.text
        if groups and _is_part_of(groups[-1][0].name, name, language):
            groups[-1][1].append(f"{name}: {text}")
        elif groups and not name and not any(groups[-1][1]):
            # A name and its text have been made two entries.
            groups[-1][1].append(text)
        elif groups and not plain(text) and len(name.split()) > _LONGEST_NAME:
            # A source has taken a further paragraph for a name.
            groups[-1][1].append(f"{name}.")
        elif name or plain(text):
            name += ")" if name.rfind("(") > name.rfind(")") else ""
            groups.append((replace(passage, name=name), [text]))
    for passage, texts in groups:
        yield replace(passage, text=running_text("\n".join(texts)).lstrip(".: "))


def _named(passages: Iterator[FeatureText], language: Language) -> Iterator[FeatureText]:
    unnamed: Counter[Section] = Counter()
    is_past_attack = False
    for passage in passages:
        section, name, text = passage.section, passage.name, passage.text
        if not name and (leading := _NAME_IN_TEXT.match(text)) and not opens_attack(text):
            name, text = leading["name"], text[leading.end() :]
        elif not name and section in SOLO_SECTIONS:
            unnamed[section] += 1
            name = f"Option {unnamed[section]}"
        # Some sources cut the name off too late: "Bite. Melee Weapon Attack" and "+4 to hit".
        head, _, label = name.partition(". ")
        if label and opens_attack(f"{label}: {text}"):
            name, text = head, f"{label}: {text}"
        if (count := _COUNT.match(text)) and reads_as_attack(text[count.end() :], language):
            name, text = f"{name} x{count[1] or count[2]}", text[count.end() :]
        if not SPELLCASTING.match(name):
            name, text = with_uses_in_name(name, text)
        if kind := _KIND_IN_NAME.search(name):
            name, text = name[: kind.start()], f"{kind[1]}: {text.removeprefix('Attack: ')}"
        if section in ("traits", "actions") and text and (own := _OWN_SECTION.search(name)):
            section = _SECTION_OF[own["kind"].lower().split()[0]]
            name = _OWN_SECTION.sub("", name).removesuffix(" ()") or name
        # With no heading, the actions begin at the first attack.
        is_breath = is_past_attack and "(recharge" in name.lower()
        if section == "traits" and (is_breath or _is_attack(text, language_of(text, language))):
            section, is_past_attack = "actions", True
        yield replace(passage, section=section, name=name, text=text)


def _is_attack(text: str, language: Language) -> bool:
    opening = language.gloss(language.with_english_figures(text[:_LONGEST_OPENING])).english
    return bool(_WHOLE_ATTACK.search(opening)) and reads_as_attack(text, language)


def is_unprompted_save(passage: FeatureText, language: Language) -> bool:
    """A jotted save with nothing to set it off, which may be meant as an action."""
    return reads_as_save(passage.text, language) and not _has_trigger(passage, language)


def _is_area(passage: FeatureText, has_heading: bool, language: Language) -> bool:
    """Among the traits, though it is an action."""
    if passage.section != "traits":
        return False
    opening = _opening(passage, language)
    if is_unprompted_save(passage, language):
        return bool(_AIMED.search(opening) or _SPREAD.search(opening))
    is_aimed = not has_heading and _AIMED.search(opening) and _SAVE_AND_DICE.match(opening)
    return bool(is_aimed) and not _has_trigger(passage, language)


def _has_trigger(passage: FeatureText, language: Language) -> bool:
    """A later sentence may time an effect of the save."""
    text = language.gloss(passage.text[:_LONGEST_OPENING]).english
    first = re.split(r"(?<!ft)\. |; ", text)[0]
    name = english_name(passage.name)
    if _AIMED.search(f"{passage.name} {first}"):
        name = re.sub(r"death(?! (?:burst|throes))", "", name)  # A Death Ray is an action
    first = re.sub(r"\buntil\b.*", "", first)
    return bool(_TRIGGER.search(name) or _TRIGGER.search(first))


def _is_part_of(whole: str, name: str, language: Language) -> bool:
    if _BREATH_WEAPONS.match(whole):
        return name.endswith(" Breath")
    is_level = not language.is_english and re.match(r"[^(]*\d", name)
    is_row = is_level or SPELL_LIST_LABEL.match(language.gloss(name).english)
    return bool(is_row and SPELLCASTING.match(english_name(whole)))


def _separate_breaths(passage: FeatureText) -> list[FeatureText]:
    """A dragon's "Breath Weapons" holds two actions with one recharge."""
    _, *parts = _BREATH.split(passage.text)
    if not _BREATH_WEAPONS.match(passage.name) or len(parts) < 4:
        return [passage]
    _, bracket, usage = passage.name.partition(" (")
    shared = " Its breaths share one recharge." if usage else ""
    return [
        replace(passage, name=name + bracket + usage, text=text.strip() + shared)
        for name, text in zip(parts[::2], parts[1::2], strict=True)
    ]
