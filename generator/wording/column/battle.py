"""A column battle in the battle kit and the odds."""

from collections.abc import Sequence

from generator.army.model import Army
from generator.messages import (
    Message,
    phrase,
    phrase_as,
)
from generator.rules.column.settings import settings_of
from generator.rules.core.statblock import System
from generator.wording.column.prose import terms
from generator.wording.locale import Locale
from generator.wording.markers import ACTED, DETACHED, FLEEING, MORALE_DUE

WEAKENED_ON_PAPER = 0
WHEN_WEAKENED = phrase("Each column lost takes its share off the damage of attack rolls.")
TOKEN_ADVICE = phrase(
    "Cut a unit’s columns apart, and take one away as each falls. ► is the front."
)


def weakened(system: System) -> list[str]:
    return [f"-{lost} col" for lost in range(1, settings_of(system).columns)]


def markers(systems: Sequence[System]) -> dict[Message, Message]:
    return {
        MORALE_DUE: phrase_as("on a marker", "at the end of its turn"),
        FLEEING: phrase_as("on a marker", "remove the unit"),
        ACTED: phrase_as("on a marker", "has had its turn"),
        DETACHED: phrase_as("on a marker", "leader has left it"),
    }


def round_rules(system: System, army: Army, locale: Locale) -> list[Message]:
    settings, words = settings_of(system), terms(system, locale)
    morale = phrase(
        "**Morale.** d20 + the bonus, at its box’s DC. A failure removes the unit; its leader "
        "fights on."
    )
    charge = _charge(settings.charge.damage_bonus).filled(roll=words["charge_roll"])
    siege = phrase(
        "**Siege weapons** attack once, fail every save, do not move, and have no morale."
    )
    return [
        phrase(
            "**A round:** events and arrivals, then all roll initiative: d20 + the bonus, or a "
            "player’s own for their unit. Players win ties."
        ),
        _turn(bool(settings.morale_dcs)),
        phrase(
            "**Attack.** One d20 a column ◆, if any can reach. Roll damage once, with any trait’s "
            "dice (even “once a turn”), times the hits. Then add one roll of the dice for each "
            "natural 20."
        ),
        _saves(settings.on_save == "half"),
        *([morale] if settings.morale_dcs else []),
        phrase(
            "**Healing** brings columns back. A destroyed unit returns at {fraction} of its HP.",
            fraction=words["a_part"],
        ),
        *([charge] if any(u.block.charge and u.block.system == system for u in army.units) else []),
        *([siege] if army.siege else []),
        phrase(
            "**All else is as in 5e:** melee reaches {inch}, a Dash doubles the move, half cover "
            "is +2 to AC and Dex saves, and a shot at long range or with a foe in reach has "
            "disadvantage. A unit has one reaction, keeps together, and can file through gaps "
            "and friends.",
            inch=locale.inches(1),
        ),
    ]


def _turn(has_morale: bool) -> Message:
    if has_morale:
        return phrase(
            "**A turn:** move; the unit acts; its leader acts; then morale, if it has lost a "
            "column since its last turn. A leader in a unit can be targeted, and saves alone."
        )
    return phrase(
        "**A turn:** move; the unit acts; its leader acts. A leader in a unit can be targeted, "
        "and saves alone."
    )


def _saves(halves: bool) -> Message:
    if halves:
        return phrase(
            "**Saves.** One a column in the area, friend or foe. Each failure takes the damage, a "
            "success half, if the effect allows. A hit’s effect (prone) is one save for the whole "
            "unit."
        )
    return phrase(
        "**Saves.** One a column in the area, friend or foe. Each failure takes the damage, a "
        "success none: only a lone creature takes half. A hit’s effect (prone) is one save for "
        "the whole unit."
    )


def _charge(bonus: int) -> Message:
    if bonus:
        return phrase(
            "**Charge.** After its move, cavalry may roll {roll}. If that reaches the enemy, it "
            "goes in with {bonus:+} damage a hit. If not, it stays, and does not attack.",
            bonus=bonus,
        )
    return phrase(
        "**Charge.** After its move, cavalry may roll {roll}. If that reaches the enemy, it goes "
        "in. If not, it stays, and does not attack."
    )
