"""A swarm unit's melee attacks, volleys and save actions, at full and half strength."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from generator.messages import (
    Listing,
    Message,
    all_of,
    phrase,
    say,
)
from generator.rules.core.abilities import HIGHEST_SCORE, Scores, modifier
from generator.rules.core.creature import Area, Attack, Creature, Shape
from generator.rules.core.dice import Damage, Dice, half_rounded_up
from generator.rules.core.effects import Effect
from generator.rules.core.marks import DamageMark, resolve_marks, with_average
from generator.rules.core.parts import UnitAttack
from generator.rules.core.spell import Extent, Spell
from generator.rules.core.terms import many
from generator.rules.core.training import ability_used, magic_bonus
from generator.rules.core.workings import Working, attack_working
from generator.rules.shared.casting import Caster, each_battle, extent_text
from generator.rules.shared.loadout import volley_name
from generator.rules.swarm.settings import SwarmSettings

VOLLEY = Shape("cube", 15)
VOLLEY_SAVE = "dex"
_DC_BASE = 8

Scaling = Callable[[Dice, int], Dice]


@dataclass(frozen=True)
class Members:
    """So many of one creature, with the unit's scores and proficiency bonus.

    A unit of 1 HP has no half strength, and so never `weakens`.
    """

    settings: SwarmSettings
    base: Creature
    count: int
    abilities: Scores
    proficiency: int
    weakens: bool = True

    @property
    def shooters(self) -> int:
        return self.settings.shooters(self.count)

    @property
    def dc_rise(self) -> int:
        return self.proficiency - self.base.proficiency

    def attacks(self) -> tuple[UnitAttack, ...]:
        return (
            *(self.rolled(attack) for attack in self.base.attacks if attack.is_melee),
            *(self.ranged(attack) for attack in self.base.attacks if not attack.is_melee),
            *map(self.save_action, self.base.areas),
        )

    def ranged(self, attack: Attack) -> UnitAttack:
        return self.volley(attack) if self.settings.volley else self.rolled(attack)

    def rolled(self, attack: Attack) -> UnitAttack:
        """Dice x n, with the modifier once, or for each."""
        bonus, source = self.ability_bonus(attack)
        own_bonus = attack.damage[0].dice.bonus if attack.damage else 0
        damage_bonus = own_bonus if attack.spell else bonus

        def scaled(factor: int) -> tuple[Damage, ...]:
            return tuple(
                replace(part, dice=self.rolled_dice(part.dice, factor, None if i else damage_bonus))
                for i, part in enumerate(attack.damage)
            )

        def rider(dice: Dice, factor: int) -> Dice:
            # Dice with the attack's own modifier are another form of its damage.
            is_alternative = dice.bonus == own_bonus != 0
            return self.rolled_dice(dice, factor, damage_bonus if is_alternative else None)

        full, half = scaled(self.count), scaled(half_rounded_up(self.count))
        to_hit = self.proficiency + bonus
        added = bool(full) and not full[0].dice.is_flat and damage_bonus != 0
        sentence = (
            say(", + {bonus} once")
            if self.settings.modifier == "once"
            else say(", + {bonus} for each")
        )
        once = sentence.filled(bonus=damage_bonus if attack.spell else source) if added else ""
        reason = say("PB {pb} + {source}", pb=self.proficiency, source=source)
        return UnitAttack(
            name=many(attack.name),
            base_name=attack.name,
            kind="melee" if attack.is_melee else "ranged",
            to_hit=to_hit,
            damage=full,
            damage_at_half=half,
            half_on_miss=self.settings.miss_damage,
            reach=attack.reach,
            range=attack.range,
            ammunition=attack.ammunition,
            on_hit=self._scaled_text(attack.on_hit, self.count, rider),
            recharge=attack.recharge,
            uses=attack.uses,
            spell=attack.spell,
            metals=attack.metals,
            effects=self.scaled_effects(attack.effects, self.count, rider),
            needs_opening=attack.needs_opening,
            repeats=attack.repeats,
            workings=(
                attack_working("to_hit", to_hit, reason),
                *_damage_workings(attack.damage, self.count, full, half, once),
            ),
        )

    def rolled_dice(self, dice: Dice, factor: int, bonus: int | None = None) -> Dice:
        """`bonus` takes the place of the dice's own."""
        each = dice.bonus if bonus is None else bonus
        return dice.times(factor, each * factor if self.settings.modifier == "each" else each)

    def volley(self, attack: Attack) -> UnitAttack:
        """A Dex save for all in a cube: a save action with a DC of its own."""
        bonus, source = self.ability_bonus(attack)
        shot = Area(
            attack.name,
            VOLLEY_SAVE,
            _DC_BASE + self.proficiency + bonus,
            extent_text(Extent("cube", VOLLEY.feet)),
            attack.damage,
            recharge=attack.recharge,
            text=attack.on_hit_with_no_roll,
            shape=VOLLEY,
            uses=attack.uses,
            effects=tuple(effect for effect in attack.effects if effect.trigger == "hit"),
            needs_opening=attack.needs_opening,
        )
        return replace(
            self._area(
                shot,
                say(
                    "{base} + PB {pb} + {source}", base=_DC_BASE, pb=self.proficiency, source=source
                ),
            ),
            name=volley_name(attack.name),
            kind="volley",
            range=attack.range,
            ammunition=attack.ammunition,
            spell=attack.spell,
            metals=attack.metals,
            repeats=attack.repeats,
        )

    def save_action(self, area: Area) -> UnitAttack:
        reason = say(
            "{dc} + PB {pb} - the base's PB {own}",
            dc=area.dc,
            pb=self.proficiency,
            own=self.base.proficiency,
        )
        return self._area(replace(area, dc=area.dc + self.dc_rise), reason)

    def spell(self, spell: Spell) -> UnitAttack:
        """All cast a cantrip together. A spell of a level stays that of one caster."""
        caster = Caster.of(replace(self.base, abilities=self.abilities))
        if not spell.is_cantrip:
            return each_battle(caster.cast(spell), spell, max(1, self.count // 2))
        attack = caster.attack(spell)
        if attack.is_melee or not (self.settings.volley or spell.save):
            return replace(self.rolled(attack), says_when=True)
        volley = replace(self.volley(attack), save=spell.save or VOLLEY_SAVE, says_when=True)
        if self.settings.volley:
            return volley
        return replace(volley, name=spell.name, kind="area", area=phrase("one target"), shape=None)

    def ability_bonus(self, attack: Attack) -> tuple[int, Message]:
        """The ability modifier and any magic bonus, with where they come from."""
        if attack.spell and not attack.ability:
            casting = attack.to_hit - self.base.proficiency
            return casting, say("spellcasting {bonus}", bonus=casting)
        ability = ability_used(self.base, attack)
        if attack.is_melee and ability == "dex" and not attack.ability:
            ability = max("str", "dex", key=self.abilities.__getitem__)
        bonus = modifier(self.abilities[ability])
        magic = self.magic(attack)
        sentence = say("{ability} {bonus} + magic {magic}") if magic else say("{ability} {bonus}")
        return bonus + magic, sentence.filled(ability=ability.title(), bonus=bonus, magic=magic)

    def magic(self, attack: Attack) -> int:
        """A score that the unit sets, where its base gave none, explains what was left over."""
        used = ability_used(self.base, attack)
        derived = self.base.abilities[used] + self.settings.strength_bonus * (used == "str")
        is_set = used in self.base.assumed and self.abilities[used] != min(HIGHEST_SCORE, derived)
        return 0 if attack.spell or is_set else magic_bonus(self.base, attack, used)

    def at_each_strength(
        self, dice: Dice, factor: int, scale: Scaling, *remarks: Message
    ) -> Listing:
        weakened = phrase("{dice} at half HP", dice=scale(dice, half_rounded_up(factor)))
        return with_average(scale(dice, factor), *([weakened] if self.weakens else []), *remarks)

    def scaled_effects(
        self, effects: tuple[Effect, ...], factor: int, scale: Scaling
    ) -> tuple[Effect, ...]:
        def times(effect: Effect, by: int) -> tuple[Damage, ...]:
            return tuple(replace(part, dice=scale(part.dice, by)) for part in effect.damage)

        return tuple(
            replace(
                effect,
                damage=times(effect, factor),
                damage_at_half=times(effect, half_rounded_up(factor)),
                dc=effect.dc and effect.dc + self.dc_rise,
            )
            for effect in effects
        )

    def _area(self, area: Area, dc_reason: Message) -> UnitAttack:
        """Dice x the shooters, with no modifier."""

        def scaled(factor: int) -> tuple[Damage, ...]:
            return tuple(replace(part, dice=area_dice(part.dice, factor)) for part in area.damage)

        full, half = scaled(self.shooters), scaled(half_rounded_up(self.shooters))
        if full and not area.half_on_success:
            dc_reason = say(
                "{reason}. As for a volley, a success takes half, though one creature's deals none",
                reason=dc_reason,
            )
        return UnitAttack(
            name=area.name,
            base_name=area.name,
            kind="area",
            dc=area.dc,
            save=area.save,
            area=area.area,
            shape=area.shape,
            damage=full,
            damage_at_half=half,
            half_on_success=True,
            on_hit=self._scaled_text(area.text, self.shooters, area_dice),
            recharge=area.recharge,
            uses=area.uses,
            effects=self.scaled_effects(area.effects, self.shooters, area_dice),
            needs_opening=area.needs_opening,
            within=area.within,
            workings=(
                attack_working("dc", area.dc, dc_reason),
                *_damage_workings(area.damage, self.shooters, full, half),
            ),
        )

    def _scaled_text(self, text: str | None, factor: int, scale: Scaling) -> str | None:
        def word(mark: DamageMark) -> Listing:
            return self.at_each_strength(mark.dice, factor, scale)

        return text and resolve_marks(text, word, self.dc_rise)


def area_dice(dice: Dice, factor: int) -> Dice:
    return dice.times(factor, 0)


def at_one_strength(attack: UnitAttack) -> UnitAttack:
    workings = tuple(working for working in attack.workings if working.key != "damage_at_half")
    return replace(attack, damage_at_half=None, workings=workings)


def _damage_workings(
    one: tuple[Damage, ...],
    factor: int,
    full: tuple[Damage, ...],
    half: tuple[Damage, ...],
    once: Message | str = "",
) -> tuple[Working, ...]:
    def reason(times: int) -> Message:
        dice = tuple(part.dice.times(1, 0) for part in one)
        return say("{times} x {dice}{once}", times=times, dice=all_of(dice), once=once)

    if not one:
        return ()
    return (
        attack_working("damage", full, reason(factor)),
        attack_working("damage_at_half", half, reason(half_rounded_up(factor))),
    )
