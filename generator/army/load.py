"""Makes one army of some files."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from os import PathLike
from pathlib import Path

from generator.army.combatant import Commander, SiegeWeapon, Unit
from generator.army.look import Faction
from generator.army.model import Army
from generator.army.resolving.alliances import beyond_command
from generator.army.resolving.bases import Bases
from generator.army.resolving.battles import after_the_end, checked_disguise, resolve_battle
from generator.army.resolving.context import Context, Register, Unusable
from generator.army.resolving.copies import clashing_names, losses, moved_leader
from generator.army.resolving.derivations import Derivations
from generator.army.resolving.files import read_army_files
from generator.army.resolving.free_cards import resolve_free_cards
from generator.army.resolving.leaders import (
    at_odds_with_units,
    in_command,
    outliving,
    resolve_leader,
)
from generator.army.resolving.lettering import lettered, lettered_units
from generator.army.resolving.looks import checked_picture, resolve_factions
from generator.army.resolving.own_look import resolve_own_look
from generator.army.resolving.rivals import refuse_rivals
from generator.army.resolving.spoilers import spoilers
from generator.army.resolving.spreadsheets import check_leaders, faction_entries
from generator.army.resolving.systems import Systems
from generator.army.resolving.units import resolve_unit
from generator.bestiary.bestiary import bestiary_of
from generator.messages import say
from generator.rules.core.creature import Creature
from generator.rules.core.editions import Edition
from generator.schema import limits
from generator.schema.files.located import Origin, PlacedName
from generator.schema.problems import MusterError, Place, Problem
from generator.schema.sizes import THEMES, PrintSettings, unknown_theme
from generator.schema.specs.army_file import ArmyFile, read_army

EMPTY_ARMY = say("There is no unit or leader here. An army file needs at least 'base: guard'.")

AnyPath = str | PathLike[str]


def load_army(paths: AnyPath | Iterable[AnyPath]) -> Army:
    """Read army files, or folders of them, as one army, and derive its units.

    Raises MusterError with every error found.
    """
    given = [Path(paths)] if isinstance(paths, str | PathLike) else list(map(Path, paths))
    return reload_army(given, Derivations())


def reload_army(paths: Sequence[Path], derivations: Derivations) -> Army:
    context = Context(derivations=derivations)
    files = read_army_files(list(paths), context)
    army = _assemble(files, context, Place(paths[0]) if paths else None)
    return replace(army, sources=tuple(paths))


class Trial:
    """An army's files, read once, to which entries can be added as if written in `file`."""

    def __init__(self, paths: Sequence[Path], file: Path) -> None:
        self._context, self._file = Context(), file
        self._files = read_army_files(list(paths), self._context)
        self.army = self.with_entries({})

    def with_entries(self, sections: Mapping[str, object]) -> Army:
        context = self._fresh()
        added = (
            [read_army(Origin(self._file, dict(sections)), context.problems)] if sections else []
        )
        return _assemble([*self._files, *added], context, Place(self._file))

    def creature(self, name: str, edition: Edition | None) -> Creature:
        context = self._fresh()
        with suppress(Unusable):
            origin = Origin(self._file, name)
            return Bases(self._files, context).find(name, origin, bestiary_of(edition)).creature
        raise MusterError(*(replace(problem, place=None) for problem in context.problems))

    def _fresh(self) -> Context:
        read = self._context
        return replace(read, problems=list(read.problems), files=list(read.files))


def army_of_one(unit: Mapping[str, object], source: Path, folder: Path) -> Army:
    """An army with no file. Errors are said to be in `source`; a monster file lies in `folder`."""
    context = Context(folders=[folder.resolve()])
    file = read_army(Origin(source, dict(unit)), context.problems)
    return _assemble([file], context, Place(source))


def unit_names(file: ArmyFile) -> list[tuple[str, Origin]]:
    """Given or derived. Errors are passed over, since the file may be only part of an army."""
    context = Context(folders=[file.origin.file.parent.resolve()])
    bases = Bases([file], context)
    factions = resolve_factions(file.factions, context)
    systems = Systems(file.systems, context)
    leaders = _leaders([file], systems, bases, factions, context)
    return list(_units([file], systems, bases, leaders, factions, context)[1].items())


def _assemble(files: list[ArmyFile], context: Context, place: Place | None) -> Army:
    refuse_rivals(files, context)
    _check_card_count(files, context)
    factions = resolve_factions(faction_entries(files, context), context)
    bases = Bases(files, context)
    bases.check_own()
    systems = Systems((entry for file in files for entry in file.systems), context)
    for file in files:
        with suppress(Unusable):
            systems.get(file.settings.system, file.origin.at("system"))
    leaders = _leaders(files, systems, bases, factions, context)
    check_leaders(files, leaders, context)
    units, _ = _units(files, systems, bases, leaders, factions, context)
    title = next((file.settings.title for file in files if file.settings.title), None)
    battles = [file.battle for file in files if file.battle]
    battle, siege = None, list[SiegeWeapon]()
    if battles:
        battle, siege = resolve_battle(battles[0], title, units, factions, context)
    troops = [checked_disguise(u, units, context) if u.each else u for u in units.values()]
    troops = lettered_units(troops, battle, context.problems)
    siege = [lettered(weapon, battle, context.problems) for weapon in siege]
    officers = [outliving(entry, troops, battle, context.problems) for entry in leaders.values()]
    for each in (*officers, *troops, *siege):
        context.problems += losses(each.name, (copy.letter for copy in each.fallen), each.origin)
        context.problems += moved_leader(each)
    deployed = [unit for unit in troops if unit.each]
    commanders = in_command((entry for entry in officers if entry.each), deployed)
    army = Army(
        combatants=(*deployed, *commanders, *(weapon for weapon in siege if weapon.each)),
        title=title or (battle.name if battle else None),
        factions=tuple(factions.values()),
        options=tuple(dict.fromkeys(name for file in files for name in file.settings.options)),
        battle=battle,
        house_systems=systems.own,
        print_settings=_print_settings(files, context),
    )
    entries = (entry for file in files for entry in file.cards)
    army = replace(army, cards=resolve_free_cards(entries, army.combatants, factions, context))
    if battle and battles[0].whole:
        context.problems += after_the_end(army.combatants, battle.rounds)
    context.raise_errors()
    if not army.units and not army.leaders:
        raise MusterError(
            *context.problems, *context.notes_on_unused_monsters(), Problem(EMPTY_ARMY, place)
        )
    remarks = [
        *context.problems,
        *at_odds_with_units(army.leaders),
        *clashing_names(army.combatants),
        *beyond_command(army),
        *spoilers(army, files),
        *context.notes_on_unused_monsters(),
        *_notes(army),
    ]
    return replace(army, remarks=tuple(remarks), files=tuple(dict.fromkeys(context.files)))


def _notes(army: Army) -> Iterator[Problem]:
    for each in army.combatants:
        for note in each.block.notes:
            yield Problem(say("{name}: {what}", name=each.name, what=note), each.place, "note")


def _leaders(
    files: list[ArmyFile],
    systems: Systems,
    bases: Bases,
    factions: Register[Faction],
    context: Context,
) -> Register[Commander]:
    leaders: Register[Commander] = Register("leader", context)
    for file in files:
        for entry in file.leaders:
            try:
                system = systems.get(file.settings.system, file.origin.at("system"))
                leader = resolve_leader(entry, file.settings, system, bases, factions, context)
            except Unusable:
                leader = None
            leaders.add(entry.spec.name, entry.origin.at("name"), leader)
    return leaders


def _units(
    files: list[ArmyFile],
    systems: Systems,
    bases: Bases,
    leaders: Register[Commander],
    factions: Register[Faction],
    context: Context,
) -> tuple[Register[Unit], dict[str, Origin]]:
    units: Register[Unit] = Register("unit", context)
    origins: dict[str, Origin] = {}
    for file in files:
        for entry in file.units:
            try:
                holder = entry.origin if entry.spec.system else file.origin
                system = systems.get(entry.spec.system or file.settings.system, holder.at("system"))
                unit = resolve_unit(entry, file.settings, system, bases, leaders, factions, context)
            except Unusable:
                unit = None
            if name := unit.name if unit else entry.spec.name:
                units.add(name, entry.origin.at("name"), unit)
                origins.setdefault(name, entry.origin)
    return units, origins


def _check_card_count(files: list[ArmyFile], context: Context) -> None:
    """Counted before any unit is derived, so that the refusal is quick."""
    cards = 0
    for file in files:
        siege = file.battle.spec.siege if file.battle else []
        cards += len(file.leaders) + sum(weapon.copies for weapon in siege)
        cards += sum(entry.spec.copies for entry in file.units)
        cards += sum(entry.spec.copies for entry in file.cards)
        if cards > limits.CARDS:
            context.refuse(file.origin.at("units"), limits.TOO_MANY_CARDS)
            context.raise_errors()


def _print_settings(files: list[ArmyFile], context: Context) -> PrintSettings:
    file = next((file for file in files if file.settings.print), None)
    if file is None or (spec := file.settings.print) is None:
        return PrintSettings()
    given = {key: value for key, value in spec if value is not None}
    only = tuple(
        PlacedName.of(name, file.origin.at("print", "only", index).place)
        for index, name in enumerate(spec.only or ())
    )
    back = checked_picture(spec.back, file.origin.at("print", "back"), context)
    if spec.look:
        given["look"] = resolve_own_look(spec.look, file.origin.at("print", "look"), context)
    settings = replace(PrintSettings(**given), only=only, back=back)
    if settings.conflict:
        context.refuse(file.origin.at("print", "backs"), settings.conflict)
    if settings.theme.lower() in THEMES:
        return replace(settings, theme=settings.theme.lower())
    origin = file.origin.at("print", "theme")
    folder = origin.file.parent / settings.theme.replace("\\", "/")
    if not context.may_read(folder):
        context.refuse(
            origin, say("This theme is outside the army's folder. Give it with --theme.")
        )
    elif not folder.is_dir():
        context.refuse(origin, unknown_theme(settings.theme))
    return replace(settings, theme=str(folder.absolute()))
