"""The text beneath a card's attacks."""

import re
from collections.abc import Container, Iterator
from dataclasses import replace

from generator.bestiary.phrasing import LIST_LABEL, SPELL_LIST
from generator.messages import (
    Message,
    clauses,
    phrase,
    phrase_as,
)
from generator.rules.core.abilities import ABILITIES
from generator.rules.core.creature import Fact, Feature
from generator.rules.core.statblock import StatBlock, System
from generator.rules.shared.leaders import Leader
from generator.wording import phrases
from generator.wording.cards.formations import card_of
from generator.wording.cards.parts import (
    FACTS,
    HEADING,
    LEGENDARY,
    LEVEL,
    Paragraph,
    ticks,
)
from generator.wording.locale import Locale
from generator.wording.systems import system_prose
from generator.wording.translator import capitalized

_ACTION_KINDS = {
    "actions": phrase("action"),
    "bonus_actions": phrase("bonus action"),
    "reactions": phrase("reaction"),
}
_SLOTS = re.compile(r"\b(\d)(?:/day:| slots?\)|\))")
_HALF_ON_A_SUCCESS = re.compile(
    r"\bhalf (?:as much |the |that )?(?:damage )?(?:on a (?:success|save)|if it succeeds)"
    r"|\b(?:success:|save for) half\b",
    re.IGNORECASE,
)
_SAVES = phrase_as("on a card", "Saves")
_FIRST = (Fact.MULTIATTACK, Fact.JOINS_AN_ATTACK)


def what_it_can_do(block: StatBlock, locale: Locale) -> list[Paragraph]:
    """What an attack needs comes first, so that it stays on the front."""
    features = [(kind, f) for kind, group in block.features.by_kind().items() for f in group]

    def worded(fact: Fact) -> Iterator[Paragraph]:
        for kind, feature in features:
            if next((f for f in _FIRST if f in feature.facts), Fact.NONE) == fact:
                yield from _feature(feature, kind, locale)

    effects = dict.fromkeys(
        Paragraph(f"{locale.word(attack.name)}.", locale.text(phrases.effect(attack)))
        for attack in block.attacks
        if attack.on_hit
    )
    charge = Paragraph(f"{locale.word(phrases.CHARGE)}.", phrases.charge_text(block, locale))
    first = (
        *worded(Fact.MULTIATTACK),
        *effects,
        *([charge] if block.charge else []),
        *worded(Fact.JOINS_AN_ATTACK),
        *_legendary(block, locale),
    )
    for_attacks = (replace(paragraph, for_attacks=True) for paragraph in first)
    return [*for_attacks, *worded(Fact.NONE), *_further(block, locale)]


def about_saves(block: StatBlock, system: System, locale: Locale) -> list[Paragraph]:
    """Where its own text promises half damage, which the system does not give."""
    features = block.every_feature
    texts = (*(attack.on_hit for attack in block.attacks), *(each.text for each in features))
    caveat = system_prose(system).halving(system).caveat
    if caveat and any(_HALF_ON_A_SUCCESS.search(str(text)) for text in texts):
        return [Paragraph(*locale.run_in(caveat), for_attacks=True)]
    return []


def led_by(block: StatBlock, locale: Locale) -> list[Paragraph]:
    if not block.leader:
        return []
    led, unled = block.morale.bonus, block.morale.unled_bonus
    if not block.has_morale:
        sentence = phrase("**Led by** {leader}.")
    elif led == unled:
        sentence = phrase("**Led by** {leader}: morale {led:+} with or without.")
    else:
        sentence = phrase("**Led by** {leader}: morale {led:+}, or {unled:+} without.")
    return [Paragraph(*locale.run_in(sentence.filled(leader=block.leader, led=led, unled=unled)))]


def own_figures(leader: Leader, in_badges: Container[str], locale: Locale) -> list[Paragraph]:
    """A leader with a level and no base is a player's character."""
    known = (name for name in ABILITIES if name in leader.known_saves and name not in in_badges)
    saves = {name: leader.alone.saves[name] for name in known}
    sheet = phrase("**Character sheet.** Use it for all that is not on this card.")
    return [
        *([Paragraph(*locale.run_in(sheet))] if leader.level and not leader.base else []),
        *_facts({_SAVES: phrases.saves(saves, locale)}, locale),
    ]


def defenses(block: StatBlock, locale: Locale) -> list[Paragraph]:
    own, common = block.defenses, card_of(block.formation).COMMON_IMMUNITIES
    conditions = tuple(name for name in own.condition_immunities if name not in common)
    immunities = (phrases.defenses(some, locale) for some in (own.immunities, conditions) if some)
    armor = locale.text(block.armor or "")
    lines = {
        # Only where it holds another figure, such as "11 while prone".
        phrase("AC"): f"{block.ac} ({armor})" if re.search(r"\d", armor) else "",
        phrase("Vulnerable"): phrases.defenses(own.vulnerabilities, locale),
        phrase("Resists"): phrases.defenses(own.resistances, locale),
        phrase("Immune"): locale.word(clauses(immunities)),
    }
    return _facts(lines, locale)


def training(block: StatBlock, locale: Locale) -> list[Paragraph]:
    """Saves, skills and senses. Perception is left out where it is that of any such unit."""
    own = card_of(block.formation)
    routine = block.modifiers["wis"] + own.PERCEPTION_FOR_ALL * (block.proficiency or 0)
    skills = {name: n for name, n in block.skills.items() if (name, n) != ("perception", routine)}
    saves = "" if own.SAVES_LEAD else phrases.saves(block.trained_saves, locale)
    lines = {_SAVES: saves, phrase_as("on a card", "Skills"): phrases.skills(skills, locale)}
    return [*_facts(lines, locale), *senses(block, locale)]


def senses(block: StatBlock, locale: Locale) -> list[Paragraph]:
    return [
        Paragraph(locale.term("sense", name.capitalize()), f"{locale.feet(feet)}.", FACTS)
        for name, feet in block.senses.items()
    ]


def _facts(lines: dict[Message, str], locale: Locale) -> list[Paragraph]:
    return [
        Paragraph(locale.word(label), f"{text}.", FACTS) for label, text in lines.items() if text
    ]


def _legendary(block: StatBlock, locale: Locale) -> list[Paragraph]:
    if not block.legendary_actions:
        return []
    heading = locale.phrase("Legendary actions, {uses} a round", uses=block.legendary_uses)
    return [
        Paragraph(heading, "", HEADING, ticks=ticks(block.legendary_uses)),
        *(
            replace(paragraph, kind=LEGENDARY)
            for action in block.legendary_actions
            for paragraph in _feature(action, "", locale)
        ),
    ]


def _further(block: StatBlock, locale: Locale) -> list[Paragraph]:
    paragraphs = []
    for heading, actions in phrases.further_actions(block, locale).items():
        paragraphs.append(Paragraph(capitalized(locale.in_small_letters(heading)), "", HEADING))
        paragraphs += (
            replace(paragraph, kind=LEGENDARY)
            for action in actions
            for paragraph in _feature(action, "", locale)
        )
    return paragraphs


def _feature(feature: Feature, kind: str, locale: Locale) -> list[Paragraph]:
    if Fact.EVERY_UNIT in feature.facts:
        return []
    text, levels = locale.text(feature.text), list[str]()
    slots = _slots_by_label(feature, locale) if Fact.SPELLCASTING in feature.facts else {}
    if slots:
        text, *levels = re.split(rf"\s*({'|'.join(map(re.escape, slots))}) ?", text)
    return [
        Paragraph(_label(feature, kind, locale), text, ticks=ticks(feature.uses)),
        *(
            Paragraph(label, spells, LEVEL, ticks=slots[label])
            for label, spells in zip(levels[::2], levels[1::2], strict=True)
        ),
    ]


def _slots_by_label(feature: Feature, locale: Locale) -> dict[str, int]:
    """For each level of a spell list, as it is typed and as it is translated."""
    found = {}
    for label in LIST_LABEL.findall(str(feature.text)):
        slots = _SLOTS.search(label)
        for spelling in (label, locale.look_up(SPELL_LIST, label)):
            found[spelling] = ticks(int(slots[1]) if slots else None)
    return found


def _label(feature: Feature, kind: str, locale: Locale) -> str:
    cost = None if Fact.MULTIATTACK in feature.facts else _ACTION_KINDS.get(kind)
    return f"{phrases.with_kind(feature.name, cost, locale)}."
