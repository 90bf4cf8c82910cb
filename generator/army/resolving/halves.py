"""What is secret. Whatever the players may get is made from an army that has been through here."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from generator.army.combatant import AnyCombatant, Unit
from generator.army.look import Faction
from generator.army.model import Army, Battle, Host
from generator.army.resolving.leaders import in_command
from generator.army.terrain import BattleMap
from generator.rules.core.statblock import System


@dataclass(frozen=True)
class Halves:
    """`open` is the army as it would be had its secrets never been written. `secret` has those."""

    open: Army
    secret: Army


def halves(army: Army, told: Collection[str] = ()) -> Halves:
    """`told` names secrets that are to count as open."""
    hidden = {each.name for each in army.units if each.is_hidden and each.name not in told}

    def is_hidden(each: AnyCombatant) -> bool:
        """A leader who comes only with hidden units is hidden with them."""
        is_behind = bool(each.leads) and hidden.issuperset(each.leads)
        return (each.is_hidden or is_behind) and each.name not in told

    behind = Host(tuple(filter(is_hidden, army.combatants)))
    seen = Host(tuple(_revealed(each) for each in army.combatants if not is_hidden(each)))
    if behind.combatants:
        unknown = {entry.name for entry in behind.leaders}
        units = [_unled(unit) if unit.block.leader in unknown else unit for unit in seen.units]
        seen = Host((*units, *in_command(seen.leaders, units), *seen.siege))
    battle, structures = (
        _without_zones_of(told, army),
        tuple(each for each in army.structures if each.secret),
    )
    shown = replace(army, combatants=seen.combatants, battle=battle and _open_battle(battle))
    secret_battle = battle and replace(battle, structures=structures)
    secret = replace(army, combatants=behind.combatants, battle=secret_battle)
    kept = tuple(card for card in army.cards if card.secret and card.name not in told)
    shown = replace(shown, cards=tuple(card for card in army.cards if card not in kept))
    secret = replace(secret, cards=kept)
    shown = replace(
        shown, house_systems=tuple(_as_told(s, shown, secret) for s in army.house_systems)
    )
    return Halves(_without_idle_factions(shown, told), secret)


def names_in(army: Army) -> list[str]:
    return [each.name for kind in (army.combatants, army.structures, army.cards) for each in kind]


def factions_in(army: Army) -> set[Faction]:
    """Those that have anything in it."""
    looks = (*army.looks, *(each.look for each in army.structures))
    return {look.faction for look in looks if look.faction}


def without_ranks(system: System, names: Collection[str | None]) -> System:
    """Only house ranks go. The published ones and the default tell of no unit."""
    usual = system.as_published.ranks
    kept = (r for r in system.ranks if r in usual or r.is_usual or r.name not in names)
    return replace(system, ranks=tuple(kept))


def _as_told(system: System, shown: Army, secret: Army) -> System:
    """A rank that only secret units have would tell of them."""

    def ranks_in(half: Army) -> set[str | None]:
        return {unit.block.rank for unit in half.units if unit.block.system.name == system.name}

    return without_ranks(system, ranks_in(secret) - ranks_in(shown))


def _revealed(each: AnyCombatant) -> AnyCombatant:
    return replace(each, secret=False, disguise=None, false_letters=()) if each.is_hidden else each


def _unled(unit: Unit) -> Unit:
    block = unit.role.unled_block
    return replace(unit, block=block, each=tuple(replace(c, block=block) for c in unit.each))


def _without_zones_of(told: Collection[str], army: Army) -> Battle | None:
    """To tell what a secret unit is does not tell where it lies in wait."""
    battle = army.battle
    if not (told and battle and battle.map):
        return battle
    hidden = (each for each in army.combatants if each.is_hidden)
    names = {name for each in hidden for name in (each.name, *(copy.name for copy in each.each))}
    zones = tuple(zone for zone in battle.map.zones if zone.name not in names)
    return replace(battle, map=replace(battle.map, zones=zones))


def _open_battle(battle: Battle) -> Battle:
    structures = tuple(each for each in battle.structures if not each.secret)
    drawn = battle.map and _open_map(battle.map)
    return replace(battle, events={}, structures=structures, map=drawn)


def _open_map(drawn: BattleMap) -> BattleMap:
    features = (feature for feature in drawn.features if not feature.secret)
    return replace(drawn, features=tuple(features), gm_picture=None)


def _without_idle_factions(army: Army, told: Collection[str]) -> Army:
    """The name of a faction with nothing to show would betray that it has something hidden."""
    fielded = factions_in(army)
    return replace(army, factions=tuple(f for f in army.factions if f in fielded or f.name in told))
