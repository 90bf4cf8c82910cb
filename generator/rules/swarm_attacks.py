"""A swarm unit's melee attacks, volleys and save actions, at full and half strength."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from generator.rules.abilities import Scores, modifier
from generator.rules.creature import Area, Attack, Creature
from generator.rules.dice import Damage, Dice, half_rounded_up
from generator.rules.loadout import volley_name
from generator.rules.marks import DamageMark, resolve_marks, with_average
from generator.rules.names import plural
from generator.rules.statblock import UnitAttack, Working
from generator.rules.training import ability_used, magic_bonus
from generator.rules.workings import attack_working

VOLLEY_AREA = "{ft 15} cube"
VOLLEY_SAVE = "dex"
_DC_BASE = 8


@dataclass(frozen=True)
class Massed:
    """So many of one creature, with the unit's scores and proficiency bonus."""

    base: Creature
    count: int
    abilities: Scores
    proficiency: int

    @property
    def shooters(self) -> int:
        return round(0.6 * self.count)

    @property
    def dc_rise(self) -> int:
        return self.proficiency - self.base.proficiency

    def attacks(self) -> tuple[UnitAttack, ...]:
        return (
            *(self.melee(attack) for attack in self.base.attacks if attack.is_melee),
            *(self.volley(attack) for attack in self.base.attacks if not attack.is_melee),
            *map(self.save_action, self.base.areas),
        )

    def melee(self, attack: Attack) -> UnitAttack:
        """Dice x n, with the modifier once."""
        bonus, source = self.ability_bonus(attack)
        own_bonus = attack.damage[0].dice.bonus if attack.damage else 0
        damage_bonus = own_bonus if attack.spell else bonus

        def scaled(factor: int) -> tuple[Damage, ...]:
            return tuple(
                replace(part, dice=part.dice.times(factor, part.dice.bonus if i else damage_bonus))
                for i, part in enumerate(attack.damage)
            )

        def rider(dice: Dice, factor: int) -> Dice:
            # Dice with the attack's own modifier are another form of its damage.
            is_alternative = dice.bonus == own_bonus != 0
            return dice.times(factor, damage_bonus if is_alternative else dice.bonus)

        full, half = scaled(self.count), scaled(half_rounded_up(self.count))
        to_hit = self.proficiency + bonus
        added = bool(full) and not full[0].dice.is_flat and damage_bonus != 0
        once = f", + {damage_bonus if attack.spell else source} once" if added else ""
        return UnitAttack(
            name=plural(attack.name),
            base_name=attack.name,
            kind="melee",
            to_hit=to_hit,
            damage=full,
            damage_at_half=half,
            reach=attack.reach,
            on_hit=self._scaled_text(attack.on_hit, self.count, rider),
            recharge=attack.recharge,
            spell=attack.spell,
            workings=(
                attack_working("to_hit", to_hit, f"PB {self.proficiency} + {source}"),
                *_damage_workings(attack.damage, self.count, full, half, once),
            ),
        )

    def volley(self, attack: Attack) -> UnitAttack:
        """A Dex save for all in a cube: a save action with a DC of its own."""
        bonus, source = self.ability_bonus(attack)
        dc = _DC_BASE + self.proficiency + bonus
        shot = Area(attack.name, VOLLEY_SAVE, dc, VOLLEY_AREA, attack.damage, text=attack.on_hit)
        return replace(
            self._area(shot, f"{_DC_BASE} + PB {self.proficiency} + {source}"),
            name=volley_name(attack.name),
            kind="volley",
            range=attack.range,
            recharge=attack.recharge,
            ammunition=attack.ammunition,
            spell=attack.spell,
        )

    def save_action(self, area: Area) -> UnitAttack:
        reason = f"{area.dc} + PB {self.proficiency} - the base's PB {self.base.proficiency}"
        return self._area(replace(area, dc=area.dc + self.dc_rise), reason)

    def ability_bonus(self, attack: Attack) -> tuple[int, str]:
        """The ability modifier and any magic bonus, with where they come from."""
        if attack.spell:
            casting = attack.to_hit - self.base.proficiency
            return casting, f"spellcasting {casting}"
        used = ability = ability_used(self.base, attack)
        if attack.is_melee and used == "dex":
            ability = max("str", "dex", key=self.abilities.__getitem__)
        bonus, magic = modifier(self.abilities[ability]), magic_bonus(self.base, attack, used)
        return bonus + magic, f"{ability.title()} {bonus}" + (f" + magic {magic}" if magic else "")

    def _area(self, area: Area, dc_reason: str) -> UnitAttack:
        """Dice x 0.6 n, with no modifier."""

        def scaled(factor: int) -> tuple[Damage, ...]:
            return tuple(replace(part, dice=area_dice(part.dice, factor)) for part in area.damage)

        full, half = scaled(self.shooters), scaled(half_rounded_up(self.shooters))
        return UnitAttack(
            name=area.name,
            base_name=area.name,
            kind="area",
            dc=area.dc,
            save=area.save,
            area=area.area,
            damage=full,
            damage_at_half=half,
            half_on_success=True,
            on_hit=self._scaled_text(area.text, self.shooters, area_dice),
            recharge=area.recharge,
            workings=(
                attack_working("dc", area.dc, dc_reason),
                *_damage_workings(area.damage, self.shooters, full, half),
            ),
        )

    def _scaled_text(
        self, text: str | None, factor: int, scale: Callable[[Dice, int], Dice]
    ) -> str | None:
        def word(mark: DamageMark) -> str:
            return at_both_strengths(mark.dice, factor, scale)

        return text and resolve_marks(text, word, self.dc_rise)


def area_dice(dice: Dice, factor: int) -> Dice:
    return dice.times(factor, 0)


def at_both_strengths(
    dice: Dice, factor: int, scale: Callable[[Dice, int], Dice], *remarks: str
) -> str:
    weakened = scale(dice, half_rounded_up(factor))
    return with_average(scale(dice, factor), f"{weakened} at half HP", *remarks)


def _damage_workings(
    one: tuple[Damage, ...],
    factor: int,
    full: tuple[Damage, ...],
    half: tuple[Damage, ...],
    once: str = "",
) -> tuple[Working, ...]:
    if not one:
        return ()
    dice = " and ".join(str(part.dice.times(1, 0)) for part in one)
    return (
        attack_working("damage", full, f"{factor} x {dice}{once}"),
        attack_working("damage_at_half", half, f"{half_rounded_up(factor)} x {dice}{once}"),
    )
