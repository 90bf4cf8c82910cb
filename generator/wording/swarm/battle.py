"""A swarm battle in the battle kit and the odds."""

from collections.abc import Sequence

from generator.army.model import Army
from generator.messages import (
    Message,
    any_of,
    phrase,
    phrase_as,
    say,
)
from generator.rules.core.statblock import System
from generator.rules.swarm.features import times_over
from generator.rules.swarm.settings import SwarmSettings, settings_of
from generator.wording.locale import Locale
from generator.wording.markers import ACTED, COMMANDED, DETACHED, FLEEING, MORALE_DUE

WEAKENED_ON_PAPER = 1
WHEN_WEAKENED = phrase("After the stroke comes the damage at half HP.")
TOKEN_ADVICE = ""

_OPTIONS = {
    "flanking": phrase(
        "**Flanking.** A unit has advantage in melee against creatures in its space."
    ),
    "map_edge": phrase("**Map edge.** A unit that flees off the map is destroyed."),
}


def weakened(system: System) -> list[str]:
    return ["Half HP"]


def markers(systems: Sequence[System]) -> dict[Message, Message]:
    dcs = sorted({settings_of(system).morale_dc for system in systems})
    has_orders = any(system.acts_on_orders for system in systems)
    return {
        MORALE_DUE: phrase_as("on a marker", "Wis save, DC {dc}", dc=any_of(dcs)),
        FLEEING: phrase_as("on a marker", "until rallied"),
        COMMANDED if has_orders else ACTED: phrase_as("on a marker", "for this round"),
        DETACHED: phrase_as("on a marker", "leader has left it"),
    }


def round_rules(system: System, army: Army, locale: Locale) -> list[Message]:
    settings = settings_of(system)
    near = locale.feet(settings.command_range)
    siege = (
        phrase(
            "**Siege weapons** need no orders or morale, and fail every save. They roll "
            "initiative, unless their rule says when."
        )
        if settings.orders
        else phrase(
            "**Siege weapons** have no morale, and fail every save. They roll initiative, unless "
            "their rule says when."
        )
    )
    morale = phrase(
        "**Morale** is d20 + the bonus, DC {dc}, at once: when surprised, first at half HP, "
        "unable to harm the foe, or when the last leader within {near} falls. A failure breaks "
        "the unit. Rally (an action) repeats the check with that bonus too.",
        dc=settings.morale_dc,
        near=near,
    )
    return [
        *(_turns_on_orders(near) if settings.orders else _own_turns()),
        _attacks(settings, locale),
        morale,
        *([siege] if army.siege else []),
        *(_OPTIONS[name] for name in army.options if name in _OPTIONS),
    ]


def _turns_on_orders(near: str) -> list[Message]:
    return [
        phrase(
            "**A round:** events and arrivals; each leader’s turn, by initiative rolled once; "
            "then broken units Dash for the nearest way out."
        ),
        phrase(
            "**A leader’s turn.** Ordering moves is free. Command (an action) has so many units "
            "within {near} each Attack, Dash, Disengage, Dodge or Help. Tick a unit when it has "
            "its orders: one leader’s a round. With none it Dodges.",
            near=near,
        ),
        phrase(
            "**Joined** (“with”), a leader has no move or action, so cannot Command. That unit "
            "acts on its turn, and the leader may step out."
        ),
    ]


def _own_turns() -> list[Message]:
    return [
        phrase(
            "**A round:** events and arrivals; each unit’s and leader’s turn, by initiative "
            "rolled once; then broken units Dash for the nearest way out."
        ),
        phrase("**Joined** (“with”), a leader has no move or action until it steps out."),
    ]


def _attacks(settings: SwarmSettings, locale: Locale) -> Message:
    if not settings.miss_damage:
        half = phrase("a save takes half")
    elif settings.volley:
        half = phrase("a melee miss or a save takes half")
    else:
        half = phrase("a miss or a save takes half")
    if settings.area_multiplier != 1:
        times = times_over(settings.area_multiplier)
        half = phrase(
            "{takes_half}, and an area that covers the unit deals it {times}",
            takes_half=half,
            times=times,
        )
    attack = phrase(
        "**Attack.** One d20 for the unit. Above half HP, use the first dice: {takes_half}. At "
        "half or fewer, use the second, and none of that.",
        takes_half=half,
    )
    volley = phrase(
        "A volley strikes all in a {size} cube, and covers a Huge unit.", size=locale.feet(15)
    )
    return say("{attack} {volley}", attack=attack, volley=volley) if settings.volley else attack
