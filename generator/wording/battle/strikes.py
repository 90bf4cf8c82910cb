"""Attacks on the run sheet, a short line each."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.messages import (
    phrase,
)
from generator.rules.core.creature import Fact
from generator.rules.core.dice import average_of
from generator.rules.core.parts import UnitAttack
from generator.rules.core.statblock import StatBlock
from generator.wording import phrases
from generator.wording.cards import attacks
from generator.wording.locale import Locale

_MOST_ATTACKS = 3
_MOST_TRAITS = 4


@dataclass(frozen=True)
class Strike:
    name: str
    roll: str = ""
    damage: str = ""
    where: str = ""


def main_strikes(block: StatBlock, locale: Locale) -> tuple[tuple[Strike, ...], str]:
    """Its hardest attacks, and the names of all else that its card has."""
    alike: dict[tuple[object, ...], list[UnitAttack]] = {}
    for attack in block.attacks:
        alike.setdefault((attack.name, attack.to_hit, attack.dc, attack.damage), []).append(attack)
    every = list(alike.values())
    in_routine = {attack.name for attack, _ in block.routine}
    ranked = sorted(every, key=lambda a: (a[0].name not in in_routine, -average_of(a[0].damage)))
    main = ranked[: max(_MOST_ATTACKS, len(in_routine) + 1)]
    strikes = [strike_of(uses, locale) for uses in every if uses in main]
    if block.routine:
        routine = commas([locale.word(a.name) + f" ×{n}" * (n > 1) for a, n in block.routine])
        # A Multiattack often allows fewer throws than blows.
        if any(uses[1:] and uses[0].name in in_routine for uses in every):
            routine = locale.phrase("{attacks}; to throw, see card", attacks=routine)
        strikes.append(Strike(locale.phrase("Multiattack:"), where=routine))
    others = [
        *([phrases.CHARGE] if block.charge else []),
        *([phrase("Legendary actions")] if block.legendary_actions else []),
        *(uses[0].name for uses in every if uses not in main),
        *(
            feature.name
            for feature in block.features.all()
            if Fact.EVERY_UNIT not in feature.facts
            and not (block.routine and feature.name == "Multiattack")
        ),
    ]
    names = list(dict.fromkeys(map(locale.word, others)))
    if len(names) > _MOST_TRAITS + 1:
        names[_MOST_TRAITS:] = [locale.phrase("{count:,} more", count=len(names) - _MOST_TRAITS)]
    return tuple(strikes), commas(names)


def strike_of(uses: Sequence[UnitAttack], locale: Locale) -> Strike:
    """A thrown weapon has two uses."""
    attack = uses[0]
    roll = f"{attack.to_hit:+}" if attack.to_hit is not None else ""
    if attack.dc and attack.save:
        roll = phrases.dc_and_save(attack, locale).replace(" ", "\u00a0")
    places = [_place(use, locale) for use in uses]
    # The usual reach has no words, which leaves "or 20/60 ft".
    either = locale.word(attacks.OR).join(places).strip() if places[-1] else places[0]
    where = (
        either,
        phrases.limit_label(attack.recharge, locale) if attack.recharge else "",
        locale.phrase("see card") if attack.on_hit else "",
    )
    strengths = filter(None, (attack.damage, attack.damage_at_half))
    damage = " / ".join(phrases.dice_of(each, locale) for each in strengths)
    return Strike(locale.word(attack.name), roll, damage, commas(where))


def _place(attack: UnitAttack, locale: Locale) -> str:
    if attack.range and attack.kind != "melee" and (attack.ammunition or attack.kind == "area"):
        area = locale.text(attack.area or "") if attack.kind == "area" else ""
        return commas((locale.range(attack.range), area))
    return attacks.unusual_place(attack, locale)


def commas(parts: Sequence[str]) -> str:
    return ", ".join(filter(None, parts))
