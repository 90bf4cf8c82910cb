"""Finds the army files that some paths stand for, and reads each."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from generator.army.resolving.bases import MONSTER_SUFFIXES
from generator.army.resolving.context import Context, files_like, import_advice
from generator.messages import say
from generator.schema import limits
from generator.schema.files.located import Origin
from generator.schema.files.text import read_text
from generator.schema.files.yaml_source import parse_yaml
from generator.schema.grouping import grouped
from generator.schema.problems import MusterError, Place, Problem, refusal
from generator.schema.specs.army_file import ArmyFile, read_army
from generator.schema.specs.stray_marks import stray_marks

SPREADSHEET_SUFFIXES = (".csv", ".tsv", ".xlsx")
UNREAD_SHEET_SUFFIXES = (".xls", ".ods", ".numbers")
ARMY_SUFFIXES = (".yaml", ".yml", *SPREADSHEET_SUFFIXES)
# Hidden files, and the lock files that Excel keeps beside an open workbook.
_IGNORED_PREFIXES = (".", "~$")


def read_army_files(paths: Iterable[Path], context: Context) -> list[ArmyFile]:
    found: dict[Path, tuple[Path, bool]] = {}
    for path in paths:
        try:
            for file in _files_at(path, context):
                found.setdefault(file.resolve(), (file, file == path))
        except OSError as error:
            message = say("Cannot read it: {reason}.", reason=error.strerror)
            context.problems.append(Problem(message, Place(path)))
    context.folders += {file.parent.resolve() for file, _ in found.values()}
    armies = (_read(file, named, context) for file, named in found.values())
    return [army for army in armies if army]


def _files_at(path: Path, context: Context) -> list[Path]:
    if path.is_dir():
        files = [
            file
            for file in path.iterdir()
            if file.suffix.lower() in (*ARMY_SUFFIXES, *MONSTER_SUFFIXES)
            and not file.name.startswith(_IGNORED_PREFIXES)
            and file.is_file()
        ]
        return sorted(files, key=lambda file: (file.name.casefold(), file.name))
    if path.exists():
        return [path]
    near = files_like(path, say("If its name has a space in it, put it in quotes."))
    message = say("There is no such file or folder.")
    context.problems.append(Problem(message, Place(path), candidates=near))
    return []


def _read(file: Path, named: bool, context: Context) -> ArmyFile | None:
    """A file that was not `named` was only found in a folder."""
    problems: list[Problem] = []
    army = None
    may_be_army = named or file.suffix.lower() in ARMY_SUFFIXES
    if may_be_army:
        try:
            army = read_army(_parse(file, problems), problems)
        except MusterError as error:
            problems += error.problems
    failed = any(problem.severity == "error" for problem in problems)
    if (failed or not may_be_army) and _is_monster(file):
        if named:
            message = say("This is a monster, not an army. {advice}", advice=import_advice(file))
            context.problems.append(Problem(message, Place(file)))
        else:
            context.monsters.append(file)
        return None
    if may_be_army:
        context.files.append(file)
    if army:
        problems += grouped(dict.fromkeys(stray_marks(army.origin)))
    context.problems += problems
    return army


def _parse(file: Path, remarks: list[Problem]) -> Origin:
    if file.suffix.lower() in SPREADSHEET_SUFFIXES:
        # Imported here to keep it out of the start-up of every other army.
        from generator.schema.sheets.spreadsheet import read_spreadsheet

        return read_spreadsheet(file)
    if file.suffix.lower() in UNREAD_SHEET_SUFFIXES:
        raise refusal(say("Save or export this sheet as .xlsx or .csv."), file)
    return parse_yaml(read_text(file, limits.ARMY_FILE_BYTES, remarks), file)


def _is_monster(file: Path) -> bool:
    from generator.importers.recognize import is_monster_file

    if file.suffix.lower() not in SPREADSHEET_SUFFIXES:
        with suppress(MusterError):
            return is_monster_file(read_text(file, limits.ARMY_FILE_BYTES))
    return False
