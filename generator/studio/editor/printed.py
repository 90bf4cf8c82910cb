"""How a card words each of its numbers, whose explanations the studio gives in English."""

from dataclasses import dataclass

from generator.army.combatant import AnyCombatant
from generator.rules.core.terms import short_ability
from generator.rules.core.workings import Working
from generator.wording.locale import Locale

# These lead the card in large type. Any other number stands beside its name.
_HEADLINES = ("hp", "ac", "speed", "move", "morale", "unled_morale")


@dataclass(frozen=True)
class Printed:
    """`name` stands to the left of the `value`. A headline has none."""

    name: str
    value: str
    is_of_attack: bool


def printed_numbers(combatant: AnyCombatant, locale: Locale) -> dict[str, Printed]:
    """By the English name of each figure."""
    english, locale = Locale().of(*combatant.systems), locale.of(*combatant.systems)
    attacks = {str(one.name): locale.word(one.name) for one in combatant.block.attacks}
    values = {one.key: locale.word(one.value) for one in combatant.workings()}
    return {
        english.word(one.figure): Printed(
            _name(one, attacks, locale), locale.word(one.value), one.key.startswith("attacks.")
        )
        for one in combatant.workings()
        # The card has the morale that its leader gives it.
        if one.key != "unled_morale" or values[one.key] == values.get("morale")
    }


def _name(working: Working, attacks: dict[str, str], locale: Locale) -> str:
    group, _, rest = working.key.partition(".")
    if group == "attacks":
        name = rest.rpartition(".")[0]
        return attacks.get(name, name)
    if group in ("saves", "abilities"):
        return locale.word(short_ability(rest))
    if group == "skills":
        return locale.term("skill", rest)
    return "" if group in _HEADLINES else locale.word(working.figure)
