"""A column unit and its leader on a card."""

from generator.messages import (
    Message,
    phrase,
    phrase_as,
)
from generator.rules.core.creature import Fact, Feature
from generator.rules.core.parts import Band, UnitAttack
from generator.rules.core.statblock import StatBlock, System
from generator.rules.shared.leaders import Leader
from generator.wording.cards import attacks, stats
from generator.wording.cards.parts import AttackRow, Paragraph, Stat
from generator.wording.locale import Locale

SAVES_LEAD = True
LEADERS_SAVES = ("wis", "cha")
COMMON_IMMUNITIES: tuple[str, ...] = ()
SPEED = phrase_as("in a badge", "Move")
SHOWS_INITIATIVE = HAS_LADDER = False
PERCEPTION_FOR_ALL = 0


def headings(block: StatBlock, locale: Locale) -> tuple[tuple[str, ...], tuple[Stat, ...]]:
    return attacks.headed(locale, phrase("One d20 a column"), attacks.TO_HIT, phrase("Each hit"))


def rows(block: StatBlock, locale: Locale) -> list[AttackRow]:
    def damage(attack: UnitAttack) -> Stat:
        label = locale.phrase("once a unit") if attack.to_hit is None else ""
        return Stat(attacks.dice(attack.damage, locale), label)

    return attacks.rolled_rows(block.attacks, block.system, locale, damage)


def about_attacks(block: StatBlock, locale: Locale) -> list[Paragraph]:
    if not any(map(_adds_damage_once, block.features.all())):
        return []
    rule = phrase("**Once-a-turn damage** joins the one damage roll, so it counts for each hit.")
    label, text = locale.run_in(rule)
    return [Paragraph(label, text, for_attacks=True)]


def band_labels(band: Band, block: StatBlock) -> tuple[Message, Message | str]:
    if band.morale_dc:
        return phrase("morale {dc}", dc=band.morale_dc), phrase("DC {dc}", dc=band.morale_dc)
    return phrase("steady"), ""


def leader_vitals(leader: Leader, system: System, locale: Locale) -> list[Stat]:
    saves = (stats.save(name, leader.saves[name], locale) for name in LEADERS_SAVES)
    return [stats.proficiency(leader.proficiency, locale), *saves]


def _adds_damage_once(feature: Feature) -> bool:
    return Fact.JOINS_AN_ATTACK in feature.facts and "once a turn" in str(feature.text).lower()
