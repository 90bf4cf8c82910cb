"""What is on the cards, and would matter, that the fights do not count."""

from collections.abc import Iterator

from generator.army.combatant import AnyCombatant, Command, Engine
from generator.army.model import Army
from generator.army.resolving.effects import matters_in_a_fight
from generator.messages import (
    Message,
    phrase,
    translatable,
)
from generator.rules.core.creature import Fact, Feature
from generator.rules.core.statblock import StatBlock
from generator.rules.odds.actions import unread_wards
from generator.rules.odds.options import is_usable, legendary_options

_COUNTED = (
    Fact.IN_THE_ODDS | Fact.MAGIC_WEAPONS | Fact.UNDEAD_FORTITUDE | Fact.PACK_TACTICS
    | Fact.RECKLESS | Fact.BLOOD_FRENZY | Fact.AGGRESSIVE | Fact.MAGIC_RESISTANCE
    | Fact.LEGENDARY_RESISTANCE | Fact.RIDES_DOWN
)  # fmt: skip


def left_out(army: Army) -> dict[str, list[str]]:
    """For each thing, the names of those who have it."""
    owners: dict[str, list[str]] = {}
    for each in army.combatants:
        for name in dict.fromkeys(map(translatable, _uncounted(each))):
            owners.setdefault(name, []).append(each.name)
    for system in army.systems:
        owners |= {name: [system.name] for name, _ in system.rules}
    return owners


def _uncounted(each: AnyCombatant) -> Iterator[Message | str]:
    block = each.role.leader.fighting if isinstance(each.role, Command) else each.block
    for feature in block.features.all():
        if feature.spells or Fact.SPELLCASTING in feature.facts:
            if _has_other_spells(feature, block):
                yield phrase("other spells")
        elif not _is_counted(feature) and matters_in_a_fight(str(feature.text)):
            yield feature.name
    for attack in block.attacks:
        if not is_usable(attack):
            yield attack.name
        elif attack.on_hit and not attack.effects and matters_in_a_fight(attack.on_hit):
            yield phrase("the effect of {name}", name=attack.name)
    fought = {option.name.lower() for option in legendary_options(block)}
    for action in block.legendary_actions:
        is_fought = action.effects or fought & set(map(str.lower, action.invokes))
        if not (is_fought or "cantrip" in action.invokes) and matters_in_a_fight(str(action.text)):
            yield action.name
    yield from (action.feature.name for action in block.further_actions)
    yield from unread_wards(block)
    if isinstance(each.role, Engine) and each.role.text:
        yield phrase("its special rule")


def _is_counted(feature: Feature) -> bool:
    return bool(feature.facts & _COUNTED or feature.regeneration or feature.effects)


def _has_other_spells(feature: Feature, block: StatBlock) -> bool:
    armed = {attack.base_name.lower() for attack in block.attacks}
    return not feature.spells or any(spell.name.lower() not in armed for spell in feature.spells)
