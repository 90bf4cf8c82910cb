"""Which attacks and features a unit keeps: weapon swaps, `drop` and Multiattack."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

from generator.messages import (
    Message,
    all_of,
    phrase,
    phrase_count,
    say,
    translatable,
)
from generator.rules.core.creature import Attack, Creature, Fact, Feature, Multiattack
from generator.rules.core.faults import Fault
from generator.rules.core.marks import resolve_marks
from generator.rules.core.names import fold, plural
from generator.rules.core.parts import Routine, UnitAttack
from generator.rules.core.terms import many
from generator.rules.core.workings import Ledger
from generator.rules.shared.plan import UnitPlan

MULTIATTACK = "Multiattack"


@dataclass(frozen=True)
class RoutineWords:
    """For a Multiattack that is told by its `attacks`, and for one with a `text` of its own."""

    counted: Message
    as_written: Message


_AS_ONE = RoutineWords(phrase("It makes {attacks}."), say("{text}"))


def volley_name(name: str) -> str:
    return translatable(phrase("Volley of {shots}", shots=many(name)))


def spellings(name: str) -> set[str]:
    """Spear answers to Spears, and "Leadership (1/rest)" to Leadership."""
    bare = re.sub(r" ?\([^()]*\)$", "", name)
    return {fold(spelling) for spelling in (name, plural(name), bare, plural(bare))}


def rearmed(creature: Creature, attacks: tuple[Attack, ...]) -> Creature:
    """New attacks in place of the old. Multiattack keeps its count, with the new weapons."""
    multiattack = creature.multiattack
    if multiattack and multiattack.routine:
        old_melee = {fold(attack.name) for attack in creature.attacks if attack.is_melee}
        routine: Counter[str] = Counter()
        for name, times in multiattack.routine.items():
            kept = [attack for attack in attacks if fold(name) in spellings(attack.name)]
            alike = [attack for attack in attacks if attack.is_melee == (fold(name) in old_melee)]
            for attack in (kept or alike or attacks)[:1]:
                routine[attack.name] += times
        if routine != Counter(multiattack.routine):
            multiattack = Multiattack(routine) if routine else None
    return replace(creature, attacks=attacks, multiattack=multiattack)


def droppable_names(creature: Creature) -> list[str]:
    return [
        *(attack.name for attack in creature.attacks),
        *(area.name for area in creature.areas),
        *(feature.name for feature in (*creature.features.all(), *creature.legendary_actions)),
        *(action.feature.name for action in creature.further_actions),
        *(volley_name(attack.name) for attack in creature.attacks if not attack.is_melee),
        *([MULTIATTACK] if creature.multiattack else []),
    ]


def unknown_drops(drop: Iterable[str], known: list[str], owner: str) -> list[Fault]:
    answered = {spelling for name in known for spelling in spellings(name)}
    return [
        Fault(
            ("drop", index),
            say("{owner} has no '{typed}' to drop.", owner=owner, typed=typed),
            typed,
            tuple(known),
        )
        for index, typed in enumerate(drop)
        if fold(typed) not in answered
    ]


def without(creature: Creature, drop: Iterable[str]) -> Creature:
    dropped = {fold(name) for name in drop}
    if not dropped:
        return creature

    def stays(name: str) -> bool:
        return not spellings(name) & dropped

    return replace(
        creature,
        attacks=tuple(
            attack
            for attack in creature.attacks
            if stays(attack.name) and (attack.is_melee or stays(volley_name(attack.name)))
        ),
        areas=tuple(area for area in creature.areas if stays(area.name)),
        features=creature.features.without(
            {feature.name for feature in creature.features.all() if not stays(feature.name)}
        ),
        further_actions=tuple(a for a in creature.further_actions if stays(a.feature.name)),
        legendary_actions=tuple(a for a in creature.legendary_actions if stays(a.name)),
        multiattack=creature.multiattack if stays(MULTIATTACK) else None,
    )


def multiattack_of(
    plan: UnitPlan, attacks: tuple[UnitAttack, ...], ledger: Ledger, words: RoutineWords = _AS_ONE
) -> tuple[Routine, tuple[Feature, ...]]:
    """The routine, and the action that describes it.

    Both are empty unless it is switched on.
    """
    multiattack = plan.base.multiattack
    if multiattack is None:
        if plan.multiattack:
            ledger.note(
                say(
                    "{base} has no Multiattack, so 'multiattack' changes nothing.",
                    base=plan.base.name,
                )
            )
        return (), ()
    if not (plan.system.multiattack if plan.multiattack is None else plan.multiattack):
        ledger.note(say("Multiattack is left out. Turn on 'multiattack: true' to keep it."))
        return (), ()
    routine = tuple(
        (attack, times)
        for name, times in multiattack.routine.items()
        for attack in [a for a in attacks if fold(name) in spellings(a.base_name)][:1]
    )
    text = multiattack.text if len(routine) == len(multiattack.routine) else None
    if not routine:
        ledger.note(
            say("Its Multiattack counts none of its attacks, so the figures assume one attack.")
        )
    counted = tuple(
        phrase_count(
            "{count} attack with {attack}", "{count} attacks with {attack}", count=n, attack=a.name
        )
        for a, n in routine
    )
    if text:
        worded = words.as_written.filled(text=resolve_marks(text))
    elif routine:
        worded = words.counted.filled(attacks=all_of(counted))
    else:
        return (), ()
    facts = Fact.MULTIATTACK | (Fact.IN_THE_ODDS if routine else Fact.NONE)
    return routine, (Feature(translatable(phrase("Multiattack")), worded, facts),)


def note_legendary_actions(creature: Creature, ledger: Ledger) -> None:
    further = (action.feature for action in creature.further_actions)
    if names := tuple(action.name for action in (*creature.legendary_actions, *further)):
        ledger.note(
            say(
                "A unit has no legendary actions, so these are left out: {names}.",
                names=all_of(names),
            )
        )
