"""A unit's copies: the letter, leader and hit points of each."""

from collections.abc import Iterable
from dataclasses import replace

from generator.army.context import Context
from generator.army.model import Copy, Unit, letters
from generator.messages import say
from generator.rules.names import fold
from generator.rules.statblock import StatBlock
from generator.schema.army import UnitSpec
from generator.schema.located import Origin
from generator.schema.problems import Problem


def copies_of(
    spec: UnitSpec, origin: Origin, led: StatBlock, unled: StatBlock, context: Context
) -> tuple[Copy, ...]:
    """One with no HP is left out, and the others keep their letters. The first is `led`."""
    every = zip(letters(spec.copies), _hp_now(spec, origin, led.hp, context), strict=True)
    copies = [Copy(letter, unled, hp, spec.arrives) for letter, hp in every]
    if lost := tuple(f"{led.name} {copy.letter}".strip() for copy in copies if not copy.hp_now):
        note = say("units.destroyed", names=lost, count=len(lost))
        context.problems.append(origin.problem(note, "hp_now", severity="note"))
    fielded = [copy for copy in copies if copy.hp_now]
    return (*(replace(copy, block=led) for copy in fielded[:1]), *fielded[1:])


def clashing_names(units: Iterable[Unit], others: Iterable[str]) -> list[Problem]:
    """Copy A of "Guard" prints just as a unit called "Guard A" does."""
    units = list(units)
    names = {fold(name): name for name in (*(unit.name for unit in units), *others)}
    return [
        Problem(
            say("units.clash", unit=unit.name, letter=c.letter, other=name), unit.place, "warning"
        )
        for unit in units
        for c in unit.each
        if c.letter and (name := names.get(fold(c.name)))
    ]


def _hp_now(spec: UnitSpec, origin: Origin, most: int, context: Context) -> list[int]:
    given = most if spec.hp_now is None else spec.hp_now
    each = [given] * spec.copies if isinstance(given, int) else list(given)
    if len(each) != spec.copies:
        message = say("units.one_for_each", key="hp_now", given=len(each), copies=spec.copies)
        raise context.refuse(origin.at("hp_now"), message)
    for index, hp in enumerate(each):
        if hp > most:
            message = say("units.above_maximum", hp=hp, most=most)
            raise context.refuse(origin.at("hp_now", index), message)
    return each
