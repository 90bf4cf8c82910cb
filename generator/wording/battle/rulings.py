"""The rules at the foot of the run sheet."""

from generator.army.model import Army, Battle
from generator.messages import (
    phrase,
)
from generator.wording.battle.maps import ground_rules
from generator.wording.battle.run_sheet import MOST_BOXES
from generator.wording.house_rules import own_rules, system_title
from generator.wording.locale import Locale
from generator.wording.phrases import Line, labelled
from generator.wording.systems import battle_words

_STRUCTURES = phrase(
    "**Structures** take nothing from an attack whose hits together come under the threshold, nor "
    "from poison or psychic. They fail every save."
)
_SOLOS = phrase(
    "**Solos** are one creature each: their own initiative, one d20 an attack, no morale."
)


def rules(army: Army, battle: Battle, locale: Locale) -> list[Line]:
    """The turn order and the rulings that this battle calls for."""
    by_system = {
        system: [
            *map(locale.run_in, battle_words(system).round_rules(system, army, locale.of(system))),
            *own_rules(system, locale),
        ]
        for system in army.systems
    }
    lines: list[Line] = []
    for system, own in by_system.items():
        alike = [rules for other, rules in by_system.items() if other.kind == system.kind]
        # Where variants share a battle, a rule says whose it is unless they all have it.
        lines += (
            (
                label
                if all((label, text) in rules for rules in alike)
                else locale.word(labelled(system_title(system, locale), label)),
                text,
            )
            for label, text in own
        )
    if any(unit.block.solo for unit in army.units):
        lines.append(locale.run_in(_SOLOS))
    if army.structures:
        lines.append(locale.run_in(_STRUCTURES))
    if battle.rounds > MOST_BOXES:
        lines.append(
            (
                "",
                locale.phrase("After round {last}, start again in the first box.", last=MOST_BOXES),
            )
        )
    return list(dict.fromkeys(lines))


def ground(army: Army, battle: Battle, locale: Locale) -> list[Line]:
    return ground_rules(battle.map.features if battle.map else (), locale.of(*army.systems))
