"""The sentences of an attack that every formation shares."""

from dataclasses import dataclass

from generator.messages import (
    Message,
    in_a_row,
    phrase,
    say,
)
from generator.rules.core.abilities import ABILITY_NAMES
from generator.rules.core.parts import UnitAttack
from generator.rules.core.terms import term
from generator.wording.locale import Locale
from generator.wording.phrases import damage_phrase, labelled
from generator.wording.translator import capitalized

Sentences = list[Message | str]

_ROLLS = {
    (True, False): phrase("Melee Weapon Attack: {bonus:+} to hit"),
    (True, True): phrase("Melee Spell Attack: {bonus:+} to hit"),
    (False, False): phrase("Ranged Weapon Attack: {bonus:+} to hit"),
    (False, True): phrase("Ranged Spell Attack: {bonus:+} to hit"),
}
HIT = phrase("Hit: {damage}.")


@dataclass(frozen=True)
class Halving:
    """What a system says of damage that a save halves.

    `caveat` goes with a creature's own text, which knows nothing of the system.
    """

    brief: Message
    in_full: Message
    caveat: Message | None = None


HALF_FOR_ALL = Halving(phrase("half on a save"), phrase("Failure: {damage}, or half on a success."))


def plain_sentences(
    attack: UnitAttack, locale: Locale, halved: Message = HALF_FOR_ALL.in_full
) -> Sentences:
    """As one creature makes it. `halved` tells the damage of one that a save halves."""
    if attack.to_hit is None:
        return _save_sentences(attack, locale, halved)
    return [roll_sentence(attack, reach_or_range(attack, locale)), with_damage(HIT, attack)]


def roll_sentence(attack: UnitAttack, *details: Message) -> Message:
    roll = _ROLLS[attack.kind == "melee", attack.spell].filled(bonus=attack.to_hit)
    return say("{parts}.", parts=in_a_row((roll, *details)))


def with_damage(sentence: Message, attack: UnitAttack) -> Message | str:
    return sentence.filled(damage=damage_phrase(attack.damage)) if attack.damage else ""


def reach_or_range(attack: UnitAttack, locale: Locale) -> Message:
    if attack.range:
        return phrase("range {distance}", distance=locale.range(attack.range))
    return phrase("reach {distance}", distance=locale.feet(attack.reach or 0))


def _save_sentences(attack: UnitAttack, locale: Locale, halved: Message) -> Sentences:
    if attack.dc is None:
        return [
            _where(
                attack,
                phrase("{damage}, with no roll.", damage=damage_phrase(attack.damage)),
                locale,
            )
        ]
    save = phrase("DC {dc} {ability} save.")
    if attack.ammunition and attack.range and attack.range.normal < attack.range.long:
        near = locale.feet(attack.range.normal)
        save = phrase("DC {dc} {ability} save, with advantage beyond {near}.", near=near)
    save = save.filled(dc=attack.dc, ability=term("ability", ABILITY_NAMES[attack.save or "dex"]))
    failure = (
        halved if attack.half_on_success else phrase("Failure: {damage}, or none on a success.")
    )
    return [_where(attack, save, locale), with_damage(failure, attack)]


def _where(attack: UnitAttack, what: Message, locale: Locale) -> Message:
    where = attack.area or ""
    if attack.range:
        where = (
            phrase("{area} on a point that it sees within {distance}")
            if attack.shape
            else phrase("{area} that it sees within {distance}")
        ).filled(area=where, distance=locale.feet(attack.range.long))
    return labelled(capitalized(locale.word(where)), what) if where else what
