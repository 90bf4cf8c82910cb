"""Writes a unit's entry, and adds it to an army file without touching a line that is there."""

import textwrap
from contextlib import suppress
from pathlib import Path

from generator.army.load import army_of_one, unit_names
from generator.messages import say
from generator.output.user_files import holds_yaml, replace_file, write_file
from generator.rules.core.editions import DEFAULT_EDITION, Edition
from generator.rules.core.names import fold
from generator.schema import limits
from generator.schema.files.located import LinedDict
from generator.schema.files.text import decode, read_bytes
from generator.schema.files.yaml_source import parse_yaml
from generator.schema.files.yaml_text import yaml_text
from generator.schema.problems import MusterError, Place, Problem, refusal
from generator.schema.specs.army_file import ArmyFile, read_army

_HINTS = """\
  # copies: 2
  # weapons: [longsword, longbow]
  # mount: warhorse
  # traits: {Shield Wall: +2 AC while it has not moved.}
"""


def unit_entry(
    base: str, system: str | None, name: str | None, edition: Edition | None, files_edition: Edition
) -> str:
    """One item of a `units:` list, indented by two spaces."""
    options = {"name": name, "system": system, "edition": edition}
    given = {key: value for key, value in options.items() if value}
    trial = {"base": base, "edition": files_edition, **given}
    [unit] = army_of_one(trial, Path("muster new"), Path(base).parent).units
    entry = {"name": unit.name, "base": base} | given
    item = yaml_text([entry], width=200)
    return textwrap.indent(f"{item}{_HINTS}  # set: {{hp: {unit.block.hp}}}\n", "  ")


def edition_of(file: Path | None) -> Edition:
    """That which a unit added to this file has, if it names none."""
    if file is None or not holds_yaml(file) or not file.exists():
        return DEFAULT_EDITION
    return _army(read_bytes(file, limits.ARMY_FILE_BYTES), file).settings.edition


def append_unit(file: Path, entry: str) -> None:
    if not holds_yaml(file):
        message = say(
            "An entry is YAML, which a {suffix} file cannot hold. "
            "Give --to a .yaml file, or add the unit by hand.",
            suffix=file.suffix,
        )
        raise refusal(message, file)
    if not file.exists():
        write_file(file, f"units:\n{entry}".encode())
        return
    before = read_bytes(file, limits.ARMY_FILE_BYTES)
    army = _army(before, file)
    [added] = _army(entry.encode(), file).units
    if namesake := _place_of_unit(added.spec.name or "", army):
        message = say("There is already a unit called '{name}'. Give --name.", name=added.spec.name)
        raise MusterError(Problem(message, namesake))
    after = _inserted(before, army, entry)
    specs = []
    with suppress(MusterError):
        specs = [unit.spec for unit in _army(after, file).units]
    # Whatever the file's style and encoding, it must read as before with one unit more.
    if specs != [*(unit.spec for unit in army.units), added.spec]:
        message = say("Cannot add to a file in this style. Leave out --to, and paste the entry in.")
        raise refusal(message, file)
    replace_file(file, after)


def _place_of_unit(name: str, army: ArmyFile) -> Place | None:
    units = unit_names(army)
    return next((origin.place for taken, origin in units if fold(taken) == fold(name)), None)


def _army(data: bytes, file: Path) -> ArmyFile:
    problems: list[Problem] = []
    army = read_army(parse_yaml(decode(data, file), file), problems)
    if problems:
        raise MusterError(*problems)
    return army


def _inserted(data: bytes, army: ArmyFile, entry: str) -> bytes:
    newline = b"\r\n" if b"\r\n" in data else b"\n"
    lines = data.splitlines()
    top = army.origin.value
    sections = top.lines if isinstance(top, LinedDict) else {}
    end = len(lines)
    if "units" in sections:
        end = min((line - 1 for line in sections.values() if line > sections["units"]), default=end)
    elif not army.units:
        entry = f"units:\n{entry}"
    if army.units:
        last = lines[min(army.units[-1].origin.line or 1, len(lines)) - 1]
        entry = textwrap.indent(textwrap.dedent(entry), " " * (len(last) - len(last.lstrip())))
    while end and (not lines[end - 1].strip() or lines[end - 1].startswith(b"#")):
        end -= 1
    return newline.join([*lines[:end], *entry.encode().splitlines(), *lines[end:], b""])
