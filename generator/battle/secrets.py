"""An army's open and secret halves as they lie on the table, with the false cards dealt."""

from collections.abc import Collection
from dataclasses import replace

from generator.army.combatant import Copy, in_order
from generator.army.model import Army
from generator.army.resolving.halves import Halves, halves
from generator.battle.disguises import decoys


def halves_on_the_table(army: Army, told: Collection[str] = ()) -> Halves:
    """For cards and tokens. Each false card is one more copy of the unit that it mimics.

    An open unit with a secret leader has its true card among the secrets.
    """
    parts = halves(army, told)
    added: dict[bool, dict[str, list[Copy]]] = {False: {}, True: {}}
    unknown = {entry.name for entry in parts.secret.leaders}
    for unit in army.units:
        if unit.block.leader in unknown and not unit.is_hidden:
            added[True][unit.name] = [unit.each[0]]
    for decoy in (each for each in decoys(army) if each.unit.name not in told):
        copies = added[decoy.is_secret].setdefault(decoy.mimicked.name, [])
        copies += decoy.cards

    def with_more(half: Army, more: dict[str, list[Copy]]) -> Army:
        own = {unit.name: unit for unit in half.units}
        units = (own.get(unit.name) or replace(unit, each=()) for unit in army.units)
        # With no disguise, its false copies are not dealt again.
        dealt = (
            replace(u, each=in_order((*u.each, *more.get(u.name, ()))), disguise=None)
            for u in units
        )
        return replace(half, combatants=(*(u for u in dealt if u.each), *half.leaders, *half.siege))

    return Halves(with_more(parts.open, added[False]), with_more(parts.secret, added[True]))
