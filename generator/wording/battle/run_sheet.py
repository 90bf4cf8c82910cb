"""The run sheet: for everything on the field, all that the GM needs in a round."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace

from generator.army.combatant import AnyCombatant, Commander, SiegeWeapon, Unit, alphabetical
from generator.army.look import Look
from generator.army.model import Army, Structure
from generator.battle.deployment import waves
from generator.battle.disguises import Decoy
from generator.battle.sides import Force
from generator.messages import (
    phrase,
    phrase_as,
)
from generator.rules.core.abilities import ABILITIES
from generator.rules.core.statblock import StatBlock, System
from generator.rules.shared.leaders import FEAT_NAMES
from generator.wording import phrases
from generator.wording.battle.cells import NOTHING
from generator.wording.battle.forces import STRUCTURE, false_name, leader_with, unled
from generator.wording.battle.strikes import Strike, commas, main_strikes, strike_of
from generator.wording.locale import Locale
from generator.wording.phrases import Line

HEADING = phrase("Run sheet")
MOST_BOXES = 6
# So that the copies of one unit can run on over a page.
_COPIES_A_GROUP = 6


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
class RunSheetEntry:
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
    saves: tuple[str, ...] = ()


def entries(
    force: Force, army: Army, disguises: dict[str, Decoy], locale: Locale
) -> Iterator[RunSheetEntry]:
    unseen = {entry.name for entry in army.leaders if entry.secret}
    whole = (
        *(_leader(e, locale) for e in force.leaders if _takes_own_turn(e)),
        *(_unit(unit, disguises.get(unit.name), unseen, locale) for unit in force.units),
        *(_leader(e, locale) for e in force.leaders if _is_run_with_a_unit(e)),
        *(_siege(weapon, locale) for weapon in force.siege),
        *(_structure(structure, locale.of(*army.systems)) for structure in force.structures),
    )
    for entry in whole:
        for start in range(0, len(entry.copies), _COPIES_A_GROUP):
            yield replace(entry, copies=entry.copies[start : start + _COPIES_A_GROUP])


def _takes_own_turn(entry: Commander) -> bool:
    return not entry.leads or any(system.joins_in for system in entry.systems)


def _is_run_with_a_unit(entry: Commander) -> bool:
    """One with no figures is a player's, and is only named beside its unit."""
    leader = entry.role.leader
    return not _takes_own_turn(entry) and bool(leader.hp or leader.ac or leader.alone.attacks)


def _unit(unit: Unit, decoy: Decoy | None, unseen: set[str], locale: Locale) -> RunSheetEntry:
    """`unseen` names the secret leaders."""
    block, locale = unit.block, locale.of(unit.block.system)
    move, unled_move = (phrases.movement(each, locale) for each in (block, unit.role.unled_block))
    led = (
        phrase("{letter} with {leader}", letter=unit.letters[0])
        if unit.copies > 1
        else phrase("with {leader}")
    )
    is_unseen = block.leader in unseen and not unit.secret
    leader = f"{block.leader} ({locale.phrase('secret')})" if is_unseen else block.leader
    notes = (
        locale.phrase("Solo") if block.solo else "",
        locale.word(led.filled(leader=leader)) if block.leader else "",
        unled(unled_move, locale) if unled_move != move else "",
    )
    strikes, more = main_strikes(block, locale)
    return RunSheetEntry(
        unit.name,
        unit.look,
        _copies(unit, lambda block: _unit_turn(block, locale), locale),
        str(block.ac),
        move,
        strikes,
        commas(notes),
        commas((_alert(unit, locale), _disguise(decoy, locale) if decoy else "")),
        more,
        _saves(block.saves),
    )


def _disguise(decoy: Decoy, locale: Locale) -> str:
    """With the HP on its false cards, from which the players count."""
    shown = [str(card.hp_now) for card in alphabetical(decoy.cards)]
    hp = locale.phrase("{hp} HP", hp=", ".join(shown if len(set(shown)) > 1 else shown[:1]))
    card = f"{false_name(decoy)} ({hp})"
    return locale.phrase_as("in disguise", "as {unit}", unit=card)


def _saves(known: Mapping[str, int]) -> tuple[str, ...]:
    return tuple(f"{known[name]:+}" if name in known else NOTHING for name in ABILITIES)


def _copies(
    combatant: AnyCombatant, turn: Callable[[StatBlock], Turn], locale: Locale
) -> tuple[CopyLine, ...]:
    return tuple(
        CopyLine(
            c.letter,
            turn(c.block),
            _morale(c.block, locale),
            _track(c.block, c.hp_now, locale),
            c.first_round,
        )
        for c in combatant.by_letter
    )


def _alert(combatant: AnyCombatant, locale: Locale) -> str:
    arrivals = (
        _arrival(number, "" if len(wave) == combatant.copies else phrases.letter_span(wave), locale)
        for number, wave in waves(combatant).items()
    )
    return commas((*arrivals, locale.phrase("secret") if combatant.secret else ""))


def _arrival(number: int, who: str, locale: Locale) -> str:
    when = locale.phrase("from round {number}", number=number).replace(" ", "\u00a0")
    return f"{who} {when}".strip()


def _unit_turn(block: StatBlock, locale: Locale) -> Turn:
    if block.formation.acts_on_orders:
        return Turn(each_round=True)
    return _rolled(block.initiative, block.system, locale)


def _rolled(bonus: int | None, system: System, locale: Locale) -> Turn:
    own = locale.phrase_as("a player's own initiative bonus", "own")
    return Turn(own if bonus is None else f"{bonus:+}", system.rolls_each_round)


def _morale(block: StatBlock, locale: Locale) -> Line:
    if not block.has_morale:
        return NOTHING, ""
    led, alone = block.morale.bonus, block.morale.unled_bonus
    if alone != led:
        return f"{led:+}", unled(f"{alone:+}", locale)
    return f"{led:+}", "" if block.leader else locale.word(block.rank_title)


def _track(block: StatBlock, hp: int, locale: Locale) -> tuple[Stretch, ...]:
    return tuple(
        Stretch(
            phrases.hp_range(band),
            phrases.dc(dc, locale) if (dc := band.check_from(hp)) else "",
            band.standing or 0,
            lost=hp < band.hp_from,
            now=str(hp) if band.hp_from <= hp <= band.hp_to and hp < block.hp else "",
        )
        for band in block.bands
    )


def _leader(entry: Commander, locale: Locale) -> RunSheetEntry:
    leader, system = entry.role.leader, entry.systems[0]
    locale = locale.of(*entry.systems)
    turn = (
        _rolled(leader.initiative, system, locale)
        if _takes_own_turn(entry)
        else Turn(fixed=locale.phrase("with its unit"))
    )
    track = (
        _track(entry.block, entry.each[0].hp_now, locale)
        if leader.hp
        else (Stretch(locale.phrase_as("the HP are on a character sheet", "own sheet")),)
    )
    strikes, more = main_strikes(leader.alone, locale)
    if system.joins_in:
        orders = phrase("Commands {count}, Rally", count=leader.commands)
        rally = Strike(
            locale.word(orders if system.acts_on_orders else phrase("Rally")),
            f"{leader.rally_bonus:+}",
        )
        strikes = (rally, *strikes)
        more = commas((*(locale.word(FEAT_NAMES[feat]) for feat in leader.feats), more))
    return RunSheetEntry(
        leader.name,
        entry.look,
        (CopyLine("", turn, (NOTHING, ""), track),),
        str(leader.ac or NOTHING),
        locale.speed(leader.speed) if leader.speed else NOTHING,
        strikes,
        locale.word(leader_with(entry.leads)),
        _alert(entry, locale),
        more,
        _saves({**leader.other_saves, **leader.saves}),
    )


def _siege(weapon: SiegeWeapon, locale: Locale) -> RunSheetEntry:
    locale, count = locale.of(weapon.block.system), weapon.block.system.siege_initiative
    turn = (
        _rolled(0, weapon.block.system, locale)
        if count is None
        else Turn(fixed=locale.phrase_as("it acts on this initiative", "on {count}", count=count))
    )
    return RunSheetEntry(
        weapon.name,
        weapon.look,
        _copies(weapon, lambda _: turn, locale),
        str(weapon.block.ac),
        strikes=(strike_of([weapon.block.attacks[0]], locale),),
        note=locale.word(phrases.SIEGE_WEAPON),
        alert=_alert(weapon, locale),
        more=locale.text(weapon.role.text or ""),
    )


def _structure(structure: Structure, locale: Locale) -> RunSheetEntry:
    copies = tuple(
        CopyLine(
            letter,
            Turn(fixed=NOTHING),
            (NOTHING, ""),
            (Stretch(f"{structure.hp}–1", now=str(hp) if hp < structure.hp else ""),),
        )
        for letter, hp in structure.standing
    )
    threshold = structure.threshold or phrase_as("no damage threshold", "none")
    return RunSheetEntry(
        structure.name,
        None,
        copies,
        str(structure.ac),
        strikes=(Strike(locale.phrase("Damage threshold"), locale.word(threshold)),),
        note=locale.word(STRUCTURE),
        alert=locale.phrase("secret") if structure.secret else "",
        more=locale.text(structure.text or ""),
    )
