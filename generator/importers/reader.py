"""The way in: text or a file in any known format, to creatures with their notes."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from ftfy.fixes import fix_c1_controls

from generator.importers.conversion.assemble import ImportedCreature, assemble
from generator.importers.conversion.inheritance import Family
from generator.importers.formats import fight_club, note, sheet
from generator.importers.formats.templates import is_template
from generator.importers.formats.web_page import is_web_page, simple_markup
from generator.importers.languages.detection import (
    languages_read,
    refusal,
    unread_language_labelled,
)
from generator.importers.prose.markup import plain
from generator.importers.recognize import family_of
from generator.importers.records import drafts_in
from generator.importers.source.draft import MonsterDraft, UnreadableError, excerpt
from generator.importers.source.folders import distance_from_original
from generator.importers.source.json_text import parse_json
from generator.importers.source.xml_text import parse_xml
from generator.messages import say
from generator.rules.core.names import fold
from generator.schema import limits
from generator.schema.files.cells import read_workbook, separated_table
from generator.schema.files.text import read_text
from generator.schema.files.yaml_source import parse_yaml
from generator.schema.grouping import grouped
from generator.schema.problems import MusterError, Place, Problem

__all__ = ["Import", "ImportedCreature", "read_monster_file", "read_monsters"]


class NoMonsterError(MusterError):
    """The file is sound, but it is something else."""


@dataclass(frozen=True)
class Import:
    creatures: tuple[ImportedCreature, ...]
    failures: tuple[Problem, ...]
    remarks: tuple[Problem, ...] = ()  # On the file, and on no one creature

    @property
    def problems(self) -> list[Problem]:
        """All there is to say, with many notes of a kind told as one."""
        notes = (note for creature in self.creatures for note in creature.notes)
        return grouped([*notes, *self.remarks, *self.failures])


def read_monsters(
    text: str, file: Path, note_named: Callable[[str], Path | None] = lambda _: None
) -> Import:
    """Raises MusterError if the text is in no known format.

    `note_named` finds the file of a monster that is copied, but is not in the text.
    """
    drafts = drafts_of_text(text, file)
    return creatures_of({file: drafts}, _copied_by(drafts, note_named))


def _copied_by(
    drafts: list[MonsterDraft], note_named: Callable[[str], Path | None]
) -> list[MonsterDraft]:
    known = list(drafts)
    sought = {fold(draft.name) for draft in drafts}
    # The list grows, since what is copied may copy another.
    for draft in known:
        for name in filter(None, [draft.base, *draft.mixins]):
            if fold(name) not in sought and (file := note_named(name)):
                # A note of lore may share its name with a built-in creature.
                with suppress(NoMonsterError):
                    known += drafts_of_file(file, [])
            sought.add(fold(name))
    return known[len(drafts) :]


def read_monster_file(file: Path) -> Import:
    """The same for a file, which may also be a workbook."""
    remarks: list[Problem] = []
    found = creatures_of({file: drafts_of_file(file, remarks)})
    return replace(found, remarks=(*remarks, *found.remarks))


def creatures_of(
    drafts: dict[Path, list[MonsterDraft]], others: Iterable[MonsterDraft] = ()
) -> Import:
    """A monster may copy one from any of the files, or one of the `others`."""
    placed = [(draft, file) for file, of_file in drafts.items() for draft in of_file]
    # Of namesakes, the last is the one that is copied.
    placed.sort(key=lambda each: distance_from_original(each[0].name, each[1]), reverse=True)
    family = Family([*others, *(draft for draft, _ in placed)])
    creatures, failures, passed_over = [], [], []
    for file, of_file in drafts.items():
        for number, draft in enumerate(of_file, 1):
            place, name = Place(file, draft.line), excerpt(plain(draft.name))
            if draft.is_template:
                what = say(
                    "This is taken for a template, and passed over. If it is a monster, give it "
                    "a name of its own, and move it out of any folder of templates."
                )
                passed_over.append(Problem(what, Place(file), "note"))
                continue
            if draft.is_variant:
                passed_over.append(
                    Problem(
                        say(
                            "'{name}' changes another creature's figures and is no whole stat "
                            "block, so it is passed over.",
                            name=name,
                        ),
                        place,
                        "note",
                    )
                )
                continue
            try:
                creatures.append(assemble(family.completed(draft), file))
            except UnreadableError as error:
                who = name or say("monster {number}", number=number)
                what = say("Cannot import {name}. {reason}", name=who, reason=error.args[0])
                failures.append(Problem(what, place))
    return Import(tuple(creatures), tuple(failures), tuple(passed_over))


def drafts_of_file(file: Path, remarks: list[Problem]) -> list[MonsterDraft]:
    if file.suffix.lower() in (".xls", ".ods", ".numbers"):
        raise MusterError(Problem(say("Save or export this sheet as .xlsx or .csv."), Place(file)))
    if file.suffix.lower() != ".xlsx":
        return drafts_of_text(read_text(file, limits.IMPORT_BYTES, remarks), file)
    return _some((d for table in read_workbook(file) for d in sheet.drafts(table, file)), file)


def drafts_of_text(text: str, file: Path) -> list[MonsterDraft]:
    # A dash of Windows that has been through Latin-1 is a control character.
    text = fix_c1_controls(text)
    if is_web_page(text, file):
        return _stat_blocks(simple_markup(text, file), file)
    match family_of(text):
        case "xml":
            return _some(fight_club.drafts(parse_xml(text, file)), file)
        case "json":
            return _some(drafts_in(parse_json(text, file)), file)
        case "foundry yaml":
            return _some(drafts_in(parse_yaml(text, file).value), file)
        case "obsidian":
            return _with_template_known(_some(note.fenced_drafts(text, file), file), text, file)
        case "stat block" if sheet.has_header(text):
            return _some(sheet.drafts(separated_table(text, file, sheet.header_score), file), file)
        case "stat block":
            return _with_template_known(_stat_blocks(text, file), text, file)
    raise NoMonsterError(
        Problem(
            say("This is an army file, which needs no import. Give it to 'muster build'."),
            Place(file),
        )
    )


def _with_template_known(found: list[MonsterDraft], text: str, file: Path) -> list[MonsterDraft]:
    if len(found) == 1 and file.suffix.lower() == ".md":
        found[0].is_template = is_template(found[0], text, file)
    return found


def _stat_blocks(text: str, file: Path) -> list[MonsterDraft]:
    found = note.drafts(text, file)
    if not found and (language := unread_language_labelled(text)):
        raise MusterError(Problem(refusal(language), Place(file)))
    return _some(found, file)


def _some(drafts: Iterable[MonsterDraft], file: Path) -> list[MonsterDraft]:
    if found := list(drafts):
        return found
    what = say(
        "No monster was found. Muster reads stat blocks as text, Markdown or HTML, each with its "
        "Armor Class and Hit Points, spreadsheets with columns for Name, AC and HP, and the files "
        "of 5etools, Obsidian Fantasy Statblocks, Open5e, 5e-bits, Improved Initiative, "
        "CritterDB, Tetra-cube, rpg-cards, Fight Club 5 and Foundry. {known}",
        known=languages_read(),
    )
    raise NoMonsterError(Problem(what, Place(file)))
