"""The job of `muster import`: monster files in, the text of one army file out."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from generator.importers.army_text import ArmyEntry, army_text
from generator.importers.reader import (
    Import,
    ImportedCreature,
    NoMonsterError,
    creatures_of,
    drafts_of_file,
    drafts_of_text,
)
from generator.importers.source.draft import Data, MonsterDraft
from generator.importers.source.folders import MONSTER_SUFFIXES, files_under
from generator.importers.source.remarks import about, doubt, problem_of
from generator.importers.unique import UniqueNames
from generator.jobs.imports.losses import losses
from generator.jobs.imports.names import names_of
from generator.jobs.imports.pictures import Pictures, art_entry
from generator.jobs.imports.units import unit_of, usual_edition
from generator.messages import all_of, say, say_count
from generator.output.transaction import transaction
from generator.output.user_files import check_writable, replace_file
from generator.rules.core.editions import Edition
from generator.schema import limits
from generator.schema.files.text import read_bytes
from generator.schema.grouping import grouped, some_of
from generator.schema.problems import MusterError, Place, Problem

_TOO_LONG = say(
    "The result is over the limit of {limit} MB for an army file. "
    "Import fewer monsters at a time, or delete those that you do not need.",
    limit=limits.ARMY_FILE_BYTES // limits.MEGABYTE,
)
Stream = Callable[[Path, list[Problem]], str]
_FEW_CREATURES = 3
_FEW_FILES = 5
_NAMES_IN_A_SUMMARY = 40


@dataclass(frozen=True)
class ImportedArmy:
    content: bytes
    creatures: tuple[Data, ...]  # As `content` has them
    problems: tuple[Problem, ...]
    inputs: tuple[Path, ...] = ()  # The files that held a monster, or may have
    pictures: Mapping[Path, str] = field(default_factory=dict)  # To copy, and to which path

    @property
    def count(self) -> int:
        return len(self.creatures)


@dataclass
class _Sources:
    drafts: dict[Path, list[MonsterDraft]] = field(default_factory=dict)
    folder_of: dict[Path, Path] = field(default_factory=dict)
    errors: list[Problem] = field(default_factory=list)
    remarks: list[Problem] = field(default_factory=list)
    passed_over: list[str] = field(default_factory=list)

    def add_text(self, file: Path, read: Callable[[Path], str]) -> None:
        try:
            self.drafts[file] = drafts_of_text(read(file), file)
        except MusterError as error:
            self.errors += error.problems

    def add_file(self, file: Path) -> None:
        remarks: list[Problem] = []
        try:
            self.drafts[file] = drafts_of_file(file, remarks)
            self.remarks += remarks
        except MusterError as error:
            if isinstance(error, NoMonsterError) and file in self.folder_of:
                self.passed_over.append(file.relative_to(self.folder_of[file]).as_posix())
            else:
                self.errors += error.problems

    def add_folder(self, folder: Path) -> None:
        def unreadable(error: OSError) -> None:
            what = say("Cannot read this folder: {reason}.", reason=error.strerror)
            self.errors.append(Problem(what, Place(Path(error.filename))))

        before = len(self.drafts) + len(self.errors)
        for file in files_under(folder, unreadable):
            if file.name == "CURRENT" and file.with_name("LOG").exists():
                self.errors.append(
                    Problem(
                        say(
                            "This is a packed Foundry compendium. Export its actors as JSON, or "
                            "unpack it with Foundry's own command-line tool."
                        ),
                        Place(file.parent),
                    )
                )
            elif file.suffix.lower() in MONSTER_SUFFIXES:
                self.folder_of[file] = folder
                self.add_file(file)
        if before == len(self.drafts) + len(self.errors):
            self.errors.append(
                Problem(say("No file in this folder holds a monster."), Place(folder))
            )


def import_paths(
    paths: Iterable[Path],
    output: Path | None,
    streams: Mapping[Path, Stream],
    with_units: bool = True,
) -> ImportedArmy:
    """`streams` stand in for some paths. Raises MusterError only if no creature can be read."""
    sources = _Sources()
    for path in dict.fromkeys(paths):
        if path in streams:
            sources.add_text(path, lambda file: streams[file](file, sources.remarks))
        elif os.path.isdir(path):  # noqa: PTH112
            sources.add_folder(path)
        else:
            sources.add_file(path)
    return _army(sources, Pictures(sources.folder_of, output), with_units)


def write_army(army: ImportedArmy, output: Path, overwrite: bool) -> list[Problem]:
    """What it overwrites is kept aside. A picture that is there already is left as it is."""
    if is_there := os.path.isfile(output):  # noqa: PTH113 (Path.is_file raises on too long a name)
        check_writable(output)
    lost = losses(output, army.creatures) if is_there else []
    kept = []
    with transaction(output.parent) as change:
        for file, name in army.pictures.items():
            if not _holds(output.parent / name, data := read_bytes(file, limits.IMPORT_BYTES)):
                change.add(name, data)
                if os.path.lexists(output.parent / name):
                    if not overwrite:
                        raise MusterError(
                            Problem(
                                say(
                                    "This file exists, and was left as it is. "
                                    "Move it, or choose another name."
                                ),
                                Place(output.parent / name),
                            )
                        )
                    kept.append(change.set_aside(name))
        if not is_there:
            change.add(output.name, army.content)
        elif not _holds(output, army.content):
            # A copy, since the file itself keeps its mode and its links.
            kept.append(change.copy_aside(output.name))
        change.commit()
    if is_there:
        replace_file(output, army.content)
    what = say(
        "What --force replaced is kept as {places}.", places=all_of(some_of(kept, _FEW_CREATURES))
    )
    return [*lost, Problem(what, Place(output.parent), "note")] if kept else []


def _holds(file: Path, data: bytes) -> bool:
    return file.is_file() and read_bytes(file, limits.IMPORT_BYTES) == data


def _army(sources: _Sources, pictures: Pictures | None, with_units: bool) -> ImportedArmy:
    found = creatures_of(sources.drafts)
    errors = [*sources.errors, *found.failures]
    if not found.creatures:
        raise MusterError(*found.remarks, *errors)
    edition = usual_edition(found.creatures)
    listings = list(_listings(found.creatures, edition, pictures))
    listings = listings if with_units else [*map(_without_unit, listings)]
    notes = [*(note for listing in listings for note in listing.notes), *found.remarks]
    notes += sources.remarks
    # What is left out comes first, since the army file cannot show it.
    first = {id(note) for creature in found.creatures for note in creature.left_out}
    told = grouped(sorted(notes, key=lambda note: id(note) not in first))
    are_grouped = len(told) < len(notes)
    content = army_text(listings, edition, with_notes=are_grouped).encode()
    problems = [*sorted(told, key=lambda note: note.severity == "warning"), *errors]
    if len(content) > limits.ARMY_FILE_BYTES:
        problems.append(Problem(_TOO_LONG, severity="warning"))
    if len(listings) > _FEW_CREATURES or sources.folder_of or are_grouped:
        problems.append(_summary(listings, found, sources, are_grouped))
    inputs = (*sources.drafts, *(error.place.file for error in sources.errors if error.place))
    copies = pictures.copies if pictures else {}
    creatures = tuple(listing.creature for listing in listings)
    return ImportedArmy(content, creatures, tuple(problems), inputs, copies)


def _listings(
    creatures: Sequence[ImportedCreature], edition: Edition, pictures: Pictures | None
) -> Iterator[ArmyEntry]:
    unit_names = UniqueNames()
    for creature, (name, remarks) in zip(creatures, names_of(creatures), strict=True):
        spec, notes = creature.spec, list(creature.notes)
        if spec.base and creature.edition != edition:
            remarks.append(
                doubt(
                    "It extends the built-in {base} of another edition than this file's, "
                    "{edition}. Import it on its own.",
                    base=spec.base,
                    edition=edition,
                )
            )
        notes += (problem_of(about(spec.name, what), creature.place) for what in remarks)
        art = pictures.art_of(creature, notes) if pictures and creature.picture else None
        unit = unit_of(creature, name, edition, unit_names)
        unit |= {"art": art_entry(art, creature.picture)} if art else {}
        yield ArmyEntry(creature.data | {"name": name}, unit, tuple(notes))


def _without_unit(listing: ArmyEntry) -> ArmyEntry:
    """Its picture moves to the creature, so that the user's own units have it."""
    art = {key: value for key, value in listing.unit.items() if key == "art"}
    return ArmyEntry(listing.creature | art, {}, listing.notes)


def _summary(listings: list[ArmyEntry], found: Import, sources: _Sources, in_file: bool) -> Problem:
    doubtful = [
        listing.creature["name"]
        for listing in listings
        if any(note.severity == "warning" for note in listing.notes)
    ]
    too_large = [listing.creature["name"] for listing in listings if "system" in listing.unit]
    unread = len(sources.errors) + len(found.failures)
    to_look_at = some_of(doubtful, _NAMES_IN_A_SUMMARY)
    sentences = {
        say_count(
            "Imported {count:,} creature.", "Imported {count:,} creatures.", count=len(listings)
        ): True,
        say(
            "{count:,} to look at: {names}.", count=len(doubtful), names=all_of(to_look_at)
        ): doubtful,
        say("None has a warning."): not doubtful,
        say_count(
            "{count:,} cannot be a swarm unit, and has 'system: column': {names}.",
            "{count:,} cannot be a swarm unit, and have 'system: column': {names}.",
            count=len(too_large),
            names=all_of(some_of(too_large, 3)),
        ): too_large,
        say_count(
            "{count:,} could not be read: see the error above.",
            "{count:,} could not be read: see the errors above.",
            count=unread,
        ): unread,
        say_count(
            "{count:,} file with no monster was passed over: {names}.",
            "{count:,} files with no monster were passed over: {names}.",
            count=len(sources.passed_over),
            names=all_of(some_of(sources.passed_over, _FEW_FILES)),
        ): sources.passed_over,
        say("The army file has every note, above its creature."): in_file,
    }
    return Problem(" ".join(str(what) for what, holds in sentences.items() if holds), None, "note")
