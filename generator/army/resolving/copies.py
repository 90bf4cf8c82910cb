"""Fields a combatant: the letter, hit points and arrival of each of its copies."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from generator.army.combatant import AnyCombatant, Combatant, Copy, Role, Troops, letters
from generator.army.look import Look
from generator.army.resolving.context import Context
from generator.messages import all_of, say, say_count
from generator.rules.core.names import fold
from generator.rules.core.statblock import StatBlock
from generator.schema.files.located import Origin
from generator.schema.problems import Problem
from generator.schema.specs.army import CombatantSpec

_Role = TypeVar("_Role", bound=Role)


def fielded(
    role: _Role, block: StatBlock, look: Look, spec: CombatantSpec, origin: Origin, context: Context
) -> Combatant[_Role]:
    """A copy with no HP is left out, and the others keep their letters. The first is led."""
    count = getattr(spec, "copies", 1)
    left = hp_left(spec.hp_now, count, block.hp, origin, context)
    rounds = _for_each(spec.arrives or 0, "arrives", count, origin, context)
    unled = role.unled_block if isinstance(role, Troops) else block
    every = zip(letters(count), left, rounds, strict=True)
    listed = [Copy(letter, unled, hp, arrives or None) for letter, hp, arrives in every]
    copies, fallen = [c for c in listed if c.hp_now], tuple(c for c in listed if not c.hp_now)
    each = (*(replace(copy, block=block) for copy in copies[:1]), *copies[1:])
    return Combatant(role, block, each, look, origin, count, secret=spec.secret, fallen=fallen)


def clashing_names(combatants: Sequence[AnyCombatant]) -> list[Problem]:
    """Copy A of "Guard" prints just as a unit called "Guard A" does."""
    names = {fold(each.name): each.name for each in combatants}
    return [
        Problem(
            say(
                "Copy {letter} of {unit} prints under the same name as {other}. "
                "Give one of them another 'name'.",
                unit=unit.name,
                letter=c.letter,
                other=name,
            ),
            unit.place,
            "warning",
        )
        for unit in combatants
        for c in unit.each
        if c.letter and (name := names.get(fold(c.name)))
    ]


def hp_left(
    given: int | tuple[int, ...] | None,
    count: int,
    most: int,
    origin: Origin,
    context: Context,
) -> list[int]:
    """For each copy."""
    _check_slash(given, count, most, origin.at("hp_now"), context)
    each = _for_each(most if given is None else given, "hp_now", count, origin, context)
    for index, hp in enumerate(each):
        if hp > most:
            message = say(
                "'hp_now' is {hp}, above its maximum of {most}. "
                "Lower it, or raise its 'hp' (a unit's is under 'set').",
                hp=hp,
                most=most,
            )
            raise context.refuse(origin.at("hp_now", index), message)
    return each


def losses(name: str, fallen: Iterable[str], origin: Origin) -> Iterator[Problem]:
    """A note of the copies with these letters, which have no HP."""
    if lost := tuple(f"{name} {letter}".strip() for letter in fallen):
        note = say_count(
            "{names} has no HP left, and is left out.",
            "{names} have no HP left, and are left out.",
            names=all_of(lost),
            count=len(lost),
        )
        yield origin.problem(note, "hp_now", severity="note")


def moved_leader(each: AnyCombatant) -> Iterator[Problem]:
    """A note, if the copy that the leader had joined is lost."""
    if each.block.leader and each.each and "A" in (copy.letter for copy in each.fallen):
        note = say(
            "{leader} now leads {copy}, the first that is left.",
            leader=each.block.leader,
            copy=each.each[0].name,
        )
        yield each.origin.problem(note, "hp_now", severity="note")


def _check_slash(
    given: int | tuple[int, ...] | None, count: int, most: int, origin: Origin, context: Context
) -> None:
    """A slash parts a list, but 40/110 is also how people write 40 of 110."""
    if not (isinstance(given, tuple) and given[1:] == (most,) and "/" in str(origin.value)):
        return
    if count != 2:
        message = say(
            "'hp_now' takes only the HP that are left. For {hp} of {most}, write {hp}.",
            hp=given[0],
            most=most,
        )
        raise context.refuse(origin, message)
    if given[0] < most:
        message = say(
            "'hp_now' is read as a list: the first copy has {hp} HP, and the second all {most}. "
            "If you mean that, write [{hp}, {most}]. If each has {hp} of {most}, write {hp}.",
            hp=given[0],
            most=most,
        )
        context.problems.append(origin.problem(message, severity="warning"))


def _for_each(
    given: int | tuple[int, ...], key: str, copies: int, origin: Origin, context: Context
) -> list[int]:
    each = [given] * copies if isinstance(given, int) else list(given)
    if len(each) != copies:
        message = say(
            "'{key}' lists {given}, but it has {copies}. "
            "Give one for each, or one for all with no brackets.",
            key=key,
            given=say_count("{count} number", "{count} numbers", count=len(each)),
            copies=say_count("{count} copy", "{count} copies", count=copies),
        )
        raise context.refuse(origin.at(key), message)
    return each
