"""What a unit can do with its turn, in the terms that the odds need, and what they leave out."""

from dataclasses import dataclass, replace

from generator.messages import (
    Message,
    phrase,
    say,
    translatable,
)
from generator.rules.core.creature import Fact, Shape
from generator.rules.core.dice import Damage, Dice
from generator.rules.core.parts import UnitAttack
from generator.rules.core.statblock import StatBlock
from generator.rules.core.strikes import AttackRoll, ForcedSave, Source, Strike
from generator.rules.core.terms import term

_KINDS = {
    "melee": phrase("melee"),
    "ranged": phrase("ranged"),
    "volley": phrase("volley"),
    "area": phrase("area"),
}
_WARDS = {
    "immunities": phrase("immunity to {what}"),
    "resistances": phrase("resistance to {what}"),
    "vulnerabilities": phrase("vulnerability to {what}"),
}

# Past these, an exact answer takes too long: dice times their sides, and damage, in one action.
_MOST_FACES = 1500
_MOST_DAMAGE = 3000


@dataclass(frozen=True)
class Action:
    """`by_strength` holds its strikes at each of the unit's strengths, from the fullest down.

    A charge, or what must recharge or can run out, is not used `every_round`.
    """

    name: str
    by_strength: tuple[tuple[Strike, ...], ...]
    every_round: bool = True
    is_charge: bool = False


FIREBALL = ForcedSave(
    (Damage(Dice(8, 6), "fire"),), Source(spell=True), "dex", 15, Shape("radius", 20), True
)


def actions(block: StatBlock) -> list[Action]:
    """Those that the exact odds can count."""
    return [action for action in _all_actions(block) if _is_countable(action)]


def left_out(block: StatBlock) -> list[str]:
    """Everything on the unit's card that its odds do not count."""
    counted = Fact.IN_THE_ODDS | Fact.MAGIC_WEAPONS
    features = (*block.features.all(), *block.legendary_actions)
    names: list[Message | str] = [
        *(feature.name for feature in features if not feature.facts & counted),
        *(attack.name for attack in block.attacks if not attack.damage),
        *(say("the effect of {name}", name=a.name) for a in block.attacks if a.damage and a.on_hit),
        *(
            say("{name} (too many dice)", name=a.name)
            for a in _all_actions(block)
            if not _is_countable(a)
        ),
        *unread_wards(block),
    ]
    return list(dict.fromkeys(map(str, names)))


def unread_wards(block: StatBlock) -> list[Message]:
    wards = (ward for ward in block.defenses.wards if not ward.always)
    return [_WARDS[ward.effect].filled(what=term("defense", ward.phrase)) for ward in wards]


def when_charging(name: str) -> str:
    return translatable(phrase("{attack}, charging", attack=name))


def _all_actions(block: StatBlock) -> list[Action]:
    routines = [(attack.name, [attack]) for attack in block.attacks]
    if block.routine:
        every = [attack for attack, times in block.routine for _ in range(times)]
        routines.append((translatable(phrase("Multiattack")), every))
    found: dict[str, Action] = {}
    for name, attacks in routines:
        harmful = [attack for attack in attacks if attack.damage]
        if not harmful:
            continue
        action = _action(name, harmful, block, charging=False)
        # A thrown weapon has two entries, which need two names only if they differ.
        if found.setdefault(name, action) != action:
            other = translatable(say("{name} ({kind})", name=name, kind=_KINDS[harmful[0].kind]))
            found[other] = replace(action, name=other)
        if all(a.kind == "melee" for a in harmful) and block.formation.can_charge(block, harmful):
            charge = _action(when_charging(name), harmful, block, charging=True)
            found.setdefault(charge.name, charge)
    return list(found.values())


def plain_strike(attack: UnitAttack, block: StatBlock) -> Strike:
    """The attack as it is written, before its formation has a say."""
    source = Source(
        weapon=attack.kind != "area" and not attack.spell,
        spell=attack.spell,
        magical=attack.magical
        or any(Fact.MAGIC_WEAPONS in trait.facts for trait in block.features.traits),
        metals=attack.metals,
    )
    return _strike(attack, source)


def _strike(attack: UnitAttack, source: Source) -> Strike:
    if attack.to_hit is not None:
        return AttackRoll(attack.damage, source, attack.to_hit, half_on_miss=attack.half_on_miss)
    save = attack.save or "dex"
    return ForcedSave(attack.damage, source, save, attack.dc, attack.shape, attack.half_on_success)


def _action(name: str, attacks: list[UnitAttack], block: StatBlock, charging: bool) -> Action:
    by_strength = tuple(
        tuple(block.formation.strike(attack, block, band, charging) for attack in attacks)
        for band in block.bands
    )
    limited = any(attack.recharge for attack in attacks)
    return Action(name, by_strength, not charging and not limited, charging)


def _is_countable(action: Action) -> bool:
    def is_small(strikes: tuple[Strike, ...]) -> bool:
        dice = [
            (part.dice, (strike.columns or 1) if isinstance(strike, AttackRoll) else 1)
            for strike in strikes
            for part in strike.damage
        ]
        faces = sum(rolls * each.count * each.sides for each, rolls in dice)
        return faces <= _MOST_FACES and sum(n * each.bonus for each, n in dice) <= _MOST_DAMAGE

    return all(map(is_small, action.by_strength))
