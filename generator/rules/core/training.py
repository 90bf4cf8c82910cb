"""Reads a creature's training out of its bonuses, to apply it to other scores."""

from collections.abc import Mapping
from dataclasses import replace

from generator.rules.core.abilities import SKILL_ABILITIES, Scores, modifier, modifiers
from generator.rules.core.creature import Attack, Creature, Spellcasting

_MENTAL = ("int", "wis", "cha")
_PHYSICAL = ("bludgeoning", "piercing", "slashing", None)


def ability_of(save_or_skill: str) -> str:
    return SKILL_ABILITIES.get(save_or_skill, save_or_skill)


def proficient_bonus(name: str, abilities: Scores, proficiency: int, times: int = 1) -> int:
    return modifier(abilities[ability_of(name)]) + times * proficiency


def filled_in(
    bonuses: Mapping[str, int | None], abilities: Scores, proficiency: int
) -> dict[str, int]:
    """A save or skill that is named with no bonus is a proficiency."""
    return {
        name: proficient_bonus(name, abilities, proficiency) if bonus is None else bonus
        for name, bonus in bonuses.items()
    }


def times_proficient(creature: Creature, name: str, bonus: int) -> int:
    """0, 1, or 2 for expertise."""
    training = bonus - modifier(creature.abilities[ability_of(name)])
    return 2 if training >= 2 * creature.proficiency else int(training > 0)


def ability_used(creature: Creature, attack: Attack) -> str:
    """The ability that the creature made an attack with, unless the attack is a spell."""
    if attack.ability or attack.ammunition:
        return attack.ability or "dex"
    bonuses, shown = modifiers(creature.abilities), _modifiers_shown(creature, attack)
    str_fits, dex_fits = bonuses["str"] in shown, bonuses["dex"] in shown
    if not attack.srd_weapon:
        mental = [name for name in _MENTAL if bonuses[name] > 0 and set(shown) == {bonuses[name]}]
        if mental and not (str_fits or dex_fits or _is_physical(attack)):
            return mental[0]
        if not attack.is_melee and not attack.thrown:
            return "str" if str_fits and not dex_fits else "dex"
    # A +1 rapier fits neither score. Taken for Str, all its Dex would pass for magic.
    magic_finesse = (
        attack.finesse and bonuses["dex"] > bonuses["str"] and magic_bonus(creature, attack, "dex")
    )
    return "dex" if (dex_fits and bonuses["dex"] != bonuses["str"]) or magic_finesse else "str"


def magic_bonus(creature: Creature, attack: Attack, ability: str) -> int:
    """What is left over in both the to-hit and the damage, if it is the same and positive."""
    shown = _modifiers_shown(creature, attack)
    if len(shown) == 2 and shown[0] == shown[1]:
        return max(0, shown[0] - modifier(creature.abilities[ability]))
    return 0


def retrained(creature: Creature, abilities: Scores, proficiency: int) -> Creature:
    """The same creature with other scores: its attacks, saves and skills move along.

    A bonus that an assumed score does not account for already holds the true one, so it stays.
    """
    after, known = modifiers(abilities), _as_known(creature, abilities, proficiency)

    def moved_bonus(name: str, bonus: int) -> int:
        is_plain = bonus == proficient_bonus(name, creature.abilities, creature.proficiency)
        before, ability = creature if is_plain else known, ability_of(name)
        rise = (proficiency - before.proficiency) * times_proficient(before, name, bonus)
        return bonus + after[ability] - modifier(before.abilities[ability]) + rise

    def moved_attack(attack: Attack) -> Attack:
        before = creature if _accounts_for(creature, attack) else known
        ability = ability_used(before, attack)
        change = 0 if attack.spell else after[ability] - modifier(before.abilities[ability])
        if ability in _MENTAL and not attack.spell:
            # The new scores might make Str or Dex fit by chance.
            attack = replace(attack, ability=ability)
        main = tuple(
            replace(part, dice=part.dice.times(1, part.dice.bonus + change))
            for part in attack.damage[:1]
        )
        to_hit = attack.to_hit + change + proficiency - before.proficiency
        return replace(attack, to_hit=to_hit, damage=main + attack.damage[1:])

    return replace(
        creature,
        abilities=abilities,
        proficiency=proficiency,
        assumed=known.assumed,
        initiative=None
        if (own := creature.initiative) is None
        else own + after["dex"] - modifier(known.abilities["dex"]),
        saves={name: moved_bonus(name, bonus) for name, bonus in creature.saves.items()},
        skills={name: moved_bonus(name, bonus) for name, bonus in creature.skills.items()},
        attacks=tuple(map(moved_attack, creature.attacks)),
        spellcasting=_casting_explained(creature, known),
    )


def _as_known(creature: Creature, abilities: Scores, proficiency: int) -> Creature:
    """With the new figures in place of those that were only assumed."""
    old = {**creature.abilities, "proficiency": creature.proficiency}
    new = {**abilities, "proficiency": proficiency}
    figures = old | {name: new[name] for name in creature.assumed}
    assumed = tuple(name for name in creature.assumed if new[name] == old[name])
    bonus = figures.pop("proficiency")
    return replace(creature, abilities=figures, proficiency=bonus, assumed=assumed)


def _accounts_for(creature: Creature, attack: Attack) -> bool:
    used = _MENTAL if attack.spell else (ability_used(creature, attack),)
    return any(
        attack.to_hit == proficient_bonus(ability, creature.abilities, creature.proficiency)
        for ability in used
    )


def _casting_explained(creature: Creature, known: Creature) -> Spellcasting | None:
    if (casting := creature.spellcasting) is None:
        return None
    true, assumed = (
        proficient_bonus(casting.ability, each.abilities, each.proficiency)
        for each in (known, creature)
    )
    return replace(
        casting,
        dc_bonus=casting.dc_bonus and casting.dc_bonus - (true - assumed),
        to_hit_bonus=casting.to_hit_bonus and casting.to_hit_bonus - (true - assumed),
    )


def _is_physical(attack: Attack) -> bool:
    """A gaff or a claw, whose bonus fits a mental score only by chance."""
    return any(part.type in _PHYSICAL for part in attack.damage[:1])


def _modifiers_shown(creature: Creature, attack: Attack) -> list[int]:
    """The ability modifier that the to-hit implies, then the one that the damage does."""
    rolled = [part.dice.bonus for part in attack.damage[:1] if not part.dice.is_flat]
    return [attack.to_hit - creature.proficiency, *rolled]
