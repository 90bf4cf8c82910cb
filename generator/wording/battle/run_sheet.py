"""The run sheet: for everything on the field, all that the GM needs in a round."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from generator.army.model import (
    Army,
    ArmyLeader,
    Battle,
    Look,
    SiegeWeapon,
    Structure,
    Unit,
    letters,
)
from generator.battle.deployment import waves
from generator.battle.disguises import Decoy
from generator.battle.sides import Force, leader_arrives
from generator.messages import listed
from generator.rules.creature import Fact
from generator.rules.dice import Damage, average_of
from generator.rules.measures import Measure
from generator.rules.statblock import StatBlock, UnitAttack
from generator.rules.system import System
from generator.wording import phrases
from generator.wording.battle.cells import NOTHING
from generator.wording.battle.forces import STRUCTURE, false_name
from generator.wording.battle.maps import ground_rules
from generator.wording.cards import attacks
from generator.wording.phrases import Line
from generator.wording.systems import battle_words

HEADING = "Run sheet"
MOST_BOXES = 6
_MOST_ATTACKS = 3
_MOST_TRAITS = 4
# So that the copies of one unit can run on over a page.
_COPIES_A_GROUP = 6
_STRUCTURES = (
    "Structures",
    "take nothing from an attack whose hits together come under the threshold, nor from poison or "
    "psychic. They fail every save.",
)
_SOLOS = ("Solos", "are one creature each: their own initiative, one d20 an attack, no morale.")


@dataclass(frozen=True)
class Stretch:
    """A box of hit points. `now` is what a hurt copy starts with."""

    hp: str
    check: str = ""
    pips: int = 0
    lost: bool = False
    now: str = ""


@dataclass(frozen=True)
class Turn:
    """It has a box for each round, or else one for the battle, which `fixed` may fill."""

    bonus: str = ""
    each_round: bool = False
    fixed: str = ""


@dataclass(frozen=True)
class CopyLine:
    letter: str
    turn: Turn
    morale: Line
    track: tuple[Stretch, ...]
    first_round: int = 1


@dataclass(frozen=True)
class Strike:
    name: str
    roll: str = ""
    damage: str = ""
    where: str = ""


@dataclass(frozen=True)
class Entry:
    """`alert` is what the players do not know. `more` names what to look up on its card."""

    name: str
    look: Look | None
    copies: tuple[CopyLine, ...]
    ac: str = NOTHING
    move: str = NOTHING
    strikes: tuple[Strike, ...] = ()
    note: str = ""
    alert: str = ""
    more: str = ""


def entries(force: Force, army: Army, disguises: dict[str, Decoy], metric: bool) -> Iterator[Entry]:
    whole = (
        *(_leader(e, army, metric) for e in force.leaders if _takes_own_turn(e)),
        *(_unit(unit, disguises.get(unit.name), metric) for unit in force.units),
        *(_leader(e, army, metric) for e in force.leaders if _is_run_with_a_unit(e)),
        *(_siege(weapon, metric) for weapon in force.siege),
        *(_structure(structure, army.measure(metric)) for structure in force.structures),
    )
    for entry in whole:
        for start in range(0, len(entry.copies), _COPIES_A_GROUP):
            yield replace(entry, copies=entry.copies[start : start + _COPIES_A_GROUP])


def rules(army: Army, battle: Battle, metric: bool) -> list[Line]:
    """The turn order and the rulings that this battle calls for."""
    lines = [
        line
        for system in army.systems
        for line in battle_words(system).round_rules(army, system.measure(metric))
    ]
    if any(unit.block.solo for unit in army.units):
        lines.append(_SOLOS)
    if army.structures:
        lines.append(_STRUCTURES)
    if battle.rounds > MOST_BOXES:
        lines.append(("", f"After round {MOST_BOXES}, start again in the first box."))
    return list(dict.fromkeys(lines))


def ground(army: Army, battle: Battle, metric: bool) -> list[Line]:
    return ground_rules(battle.map.features if battle.map else (), army.measure(metric))


def _takes_own_turn(entry: ArmyLeader) -> bool:
    return not entry.leads or any(system.acts_on_orders for system in entry.systems)


def _is_run_with_a_unit(entry: ArmyLeader) -> bool:
    """One with no figures is a player's, and is only named beside its unit."""
    leader = entry.leader
    return not _takes_own_turn(entry) and bool(leader.hp or leader.ac or leader.alone.attacks)


def _unit(unit: Unit, decoy: Decoy | None, metric: bool) -> Entry:
    block, measure = unit.block, unit.block.measure(metric)
    first = f"{unit.letters[0]} " if unit.copies > 1 else ""
    move, unled_move = (phrases.movement(each, measure) for each in (block, unit.unled_block))
    notes = (
        "Solo" if block.solo else "",
        f"{first}with {block.leader}" if block.leader else "",
        f"{unled_move} unled" if unled_move != move else "",
    )
    alerts = (
        *(
            _arrival(number, "" if len(wave) == unit.copies else phrases.letter_span(wave))
            for number, wave in waves(unit).items()
        ),
        "secret" if unit.secret else "",
        f"as {false_name(decoy)}" if decoy else "",
    )
    copies = tuple(
        CopyLine(
            copy.letter,
            _unit_turn(copy.block),
            _morale(copy.block),
            _track(copy.block, copy.hp_now),
            copy.first_round,
        )
        for copy in unit.each
    )
    strikes, more = _strikes(block, measure)
    return Entry(
        unit.name,
        unit.look,
        copies,
        str(block.ac),
        move,
        strikes,
        _commas(notes),
        _commas(alerts),
        more,
    )


def _arrival(number: int, who: str = "") -> str:
    return f"{who} from\u00a0round\u00a0{number}".strip() if number > 1 else ""


def _unit_turn(block: StatBlock) -> Turn:
    if block.formation.acts_on_orders:
        return Turn(each_round=True)
    return _rolled(block.initiative, block.system)


def _rolled(bonus: int | None, system: System) -> Turn:
    return Turn("own" if bonus is None else f"{bonus:+}", battle_words(system).ROLLS_EACH_ROUND)


def _morale(block: StatBlock) -> Line:
    if not block.has_morale:
        return NOTHING, ""
    led, unled = block.morale.bonus, block.morale.unled_bonus
    return f"{led:+}", f"{unled:+} unled" if unled != led else ""


def _track(block: StatBlock, hp: int) -> tuple[Stretch, ...]:
    """No check is due for what it had already lost."""
    return tuple(
        Stretch(
            phrases.hp_range(band),
            f"DC {band.morale_dc}" if band.morale_dc and hp > band.hp_to else "",
            band.standing or 0,
            lost=hp < band.hp_from,
            now=str(hp) if band.hp_from <= hp <= band.hp_to and hp < block.hp else "",
        )
        for band in block.bands
    )


def _leader(entry: ArmyLeader, army: Army, metric: bool) -> Entry:
    leader, system = entry.leader, entry.systems[0]
    measure = entry.measure(metric)
    turn = (
        _rolled(leader.initiative, system)
        if _takes_own_turn(entry)
        else Turn(fixed="with its unit")
    )
    track = (Stretch(f"{leader.hp}–1" if leader.hp else "own sheet"),)
    strikes, more = _strikes(leader.alone, measure)
    if system.acts_on_orders:
        strikes = (
            Strike(f"Commands {leader.commands}, Rally", f"{leader.rally_bonus:+}"),
            *strikes,
        )
        more = _commas((*leader.feats, more))
    return Entry(
        leader.name,
        entry.look,
        (CopyLine("", turn, (NOTHING, ""), track),),
        str(leader.ac or NOTHING),
        measure.speed(leader.speed) if leader.speed else NOTHING,
        strikes,
        f"Leader, with {listed(entry.leads)}" if entry.leads else "Leader",
        _arrival(leader_arrives(entry, army)),
        more,
    )


def _siege(weapon: SiegeWeapon, metric: bool) -> Entry:
    measure, count = weapon.system.measure(metric), weapon.system.siege_initiative
    turn = _rolled(0, weapon.system) if count is None else Turn(fixed=f"on {count}")
    track = (Stretch(f"{weapon.hp}–1"),)
    return Entry(
        weapon.name,
        weapon.look,
        tuple(CopyLine(letter, turn, (NOTHING, ""), track) for letter in letters(weapon.copies)),
        str(weapon.ac),
        strikes=(replace(_strike([weapon.attack], measure), name="Shot"),),
        note=phrases.SIEGE_WEAPON,
        more=measure.text(weapon.text or ""),
    )


def _structure(structure: Structure, measure: Measure) -> Entry:
    copies = tuple(
        CopyLine(
            letter,
            Turn(fixed=NOTHING),
            (NOTHING, ""),
            (Stretch(f"{structure.hp}–1", now=str(hp) if hp < structure.hp else ""),),
        )
        for letter, hp in structure.standing
    )
    return Entry(
        structure.name,
        None,
        copies,
        str(structure.ac),
        strikes=(Strike("Damage threshold", str(structure.threshold or "none")),),
        note=STRUCTURE,
        alert="secret" if structure.secret else "",
        more=measure.text(structure.text or ""),
    )


def _strikes(block: StatBlock, measure: Measure) -> tuple[tuple[Strike, ...], str]:
    """Its hardest attacks, and the names of all else that its card has."""
    alike: dict[tuple[object, ...], list[UnitAttack]] = {}
    for attack in block.attacks:
        alike.setdefault((attack.name, attack.to_hit, attack.dc, attack.damage), []).append(attack)
    every = list(alike.values())
    in_routine = {attack.name for attack, _ in block.routine}
    ranked = sorted(every, key=lambda a: (a[0].name not in in_routine, -average_of(a[0].damage)))
    main = ranked[: max(_MOST_ATTACKS, len(in_routine) + 1)]
    strikes = [_strike(uses, measure) for uses in every if uses in main]
    if block.routine:
        routine = (f"{a.name} ×{times}" if times > 1 else a.name for a, times in block.routine)
        strikes.append(Strike("Multiattack:", where=", ".join(routine)))
    names = [
        *(["Charge"] if block.charge else []),
        *(["Legendary actions"] if block.legendary_actions else []),
        *(uses[0].name for uses in every if uses not in main),
        *(
            feature.name
            for feature in block.features.all()
            if Fact.EVERY_UNIT not in feature.facts
            and not (block.routine and feature.name == "Multiattack")
        ),
    ]
    names = list(dict.fromkeys(names))
    if len(names) > _MOST_TRAITS + 1:
        names[_MOST_TRAITS:] = [f"{len(names) - _MOST_TRAITS} more"]
    return tuple(strikes), _commas(names)


def _strike(uses: Sequence[UnitAttack], measure: Measure) -> Strike:
    """A thrown weapon has two uses."""
    attack = uses[0]
    roll = f"{attack.to_hit:+}" if attack.to_hit is not None else ""
    if attack.dc and attack.save:
        roll = f"DC\u00a0{attack.dc}\u00a0{attack.save.title()}"
    places = [_place(use, measure) for use in uses]
    where = (
        " or ".join(places) if all(places) else f"or {places[-1]}" if places[-1] else places[0],
        phrases.limit_label(attack.recharge) if attack.recharge else "",
        "see card" if attack.on_hit else "",
    )
    damage = " / ".join(map(_dice, filter(None, (attack.damage, attack.damage_at_half))))
    return Strike(attack.name, roll, damage, _commas(where))


def _place(attack: UnitAttack, measure: Measure) -> str:
    if attack.range and attack.kind != "melee" and (attack.ammunition or attack.kind == "area"):
        area = measure.text(attack.area or "") if attack.kind == "area" else ""
        return _commas((measure.range(attack.range), area))
    return attacks.unusual_place(attack, measure)


def _dice(damage: tuple[Damage, ...]) -> str:
    return " + ".join(str(part.dice) for part in damage)


def _commas(parts: Sequence[str]) -> str:
    return ", ".join(filter(None, parts))
