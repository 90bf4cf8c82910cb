"""The rows of a card's table of attacks."""

from generator.army.model import SiegeWeapon
from generator.render.cards.design import (
    AttackRow,
    Figure,
)
from generator.rules.dice import Damage, average_of
from generator.rules.measures import Measure
from generator.rules.statblock import UnitAttack
from generator.wording import phrases

_NO_DAMAGE = Figure("–", "see below")


def swarm_row(attack: UnitAttack, measure: Measure) -> AttackRow:
    failure = "a miss" if attack.kind == "melee" else "a save"

    def cell(damage: tuple[Damage, ...], share: str) -> Figure:
        if not damage:
            return _NO_DAMAGE
        rolled = "" if len(damage) == 1 and damage[0].dice.is_flat else _dice(damage)
        return Figure(str(average_of(damage)), f"{share} on {failure}", rolled)

    return AttackRow(
        attack.name,
        _detail(attack, _place(attack, measure)),
        (cell(attack.damage, "half"), cell(attack.damage_at_half or (), "none")),
        to_hit="" if attack.to_hit is None else f"{attack.to_hit:+}",
        save=f"DC {attack.dc} {attack.save.title()}" if attack.save else "",
    )


def column_rows(attacks: tuple[UnitAttack, ...], measure: Measure) -> list[AttackRow]:
    """A thrown weapon that is the same in the hand and in the air takes one row."""
    alike: dict[tuple[object, ...], list[UnitAttack]] = {}
    for attack in attacks:
        key = (attack.name, attack.to_hit, attack.dc, attack.damage, attack.recharge)
        alike.setdefault(key, []).append(attack)
    rows = []
    for attack, *others in alike.values():
        places = " or ".join(_place(each, measure) for each in (attack, *others))
        if attack.to_hit is not None:
            roll, outcome = Figure(f"{attack.to_hit:+}", ""), ""
        else:
            roll = Figure(f"DC {attack.dc}", f"{(attack.save or '').title()} save")
            outcome = "once a unit"
        damage = Figure(_dice(attack.damage), outcome) if attack.damage else _NO_DAMAGE
        rows.append(AttackRow(attack.name, _detail(attack, places), (roll, damage)))
    return rows


def siege_row(weapon: SiegeWeapon, measure: Measure) -> AttackRow:
    reach = measure.range(weapon.range) if weapon.range else ""
    damage = Figure(_dice(weapon.damage), f"average {average_of(weapon.damage)}")
    detail = ", ".join(filter(None, (reach, _types(weapon.damage))))
    return AttackRow("Attack", detail, (Figure(f"{weapon.to_hit:+}", ""), damage))


def _types(damage: tuple[Damage, ...]) -> str:
    return " + ".join(part.type for part in damage if part.type)


def _dice(damage: tuple[Damage, ...]) -> str:
    """A line may break before a plus, but not after it."""
    return " +\u00a0".join(str(part.dice) for part in damage)


def _detail(attack: UnitAttack, *places: str) -> str:
    limit = phrases.limit_label(attack.recharge) if attack.recharge else ""
    return ", ".join(filter(None, (*places, _types(attack.damage), limit)))


def _place(attack: UnitAttack, measure: Measure) -> str:
    if attack.kind == "melee":
        return f"reach {measure.feet(attack.reach)}" if attack.reach else "its own space"
    if attack.range is None:
        return measure.text(attack.area or "")
    if attack.kind == "ranged":
        return measure.range(attack.range)
    return measure.feet(attack.range.long)
