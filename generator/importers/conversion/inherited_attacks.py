"""Keeps a copied attack with its ability, where the copy's scores would suggest another."""

from generator.importers.source.draft import Data
from generator.rules.core.abilities import ABILITIES, Scores, modifier
from generator.rules.core.creature import Attack, Creature, Range
from generator.rules.core.dice import Damage, parse_dice
from generator.rules.core.training import ability_used


def with_its_ability(attack: Data, written_for: Scores, scores: Scores) -> Data:
    if not written_for or "damage" not in attack or attack.keys() & {"spell", "ability"}:
        return attack
    dice, _, kind = attack["damage"].partition(" ")
    damage = Damage(parse_dice(dice), kind or None)
    is_ranged = "range" in attack
    # Judged by its damage alone, since the two monsters may differ in proficiency too.
    judged = Attack(
        "",
        Creature.proficiency + damage.dice.bonus,
        (damage,),
        range=Range(0, 0) if is_ranged else None,
        srd_weapon=False,
        thrown=is_ranged and "reach" in attack,
    )
    was, now = (
        ability_used(Creature("", "", 10, 1, {**dict.fromkeys(ABILITIES, 10), **each}), judged)
        for each in (written_for, scores)
    )
    is_sure = not damage.dice.is_flat and modifier(written_for.get(was, 10)) == damage.dice.bonus
    # In melee a unit takes the better of Str and Dex, and a bow takes Dex whatever fits.
    is_settled = (
        {was, now} == {"str", "dex"} and not judged.thrown and (was == "str" or not is_ranged)
    )
    return attack | {"ability": was} if is_sure and was != now and not is_settled else attack
