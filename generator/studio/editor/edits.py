"""Carries out what the page asks for, as one step that can be undone."""

from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from generator.army.edits.document import SECTIONS
from generator.army.load import army_of_one
from generator.messages import Message, say
from generator.rules.names import fold
from generator.schema.problems import MusterError, Problem
from generator.studio.editor.draft import Draft
from generator.studio.editor.folder import refusal
from generator.studio.editor.history import Contents, Step
from generator.studio.editor.outline import Entry
from generator.studio.editor.studio import Studio
from generator.studio.views import Json


class Edit(BaseModel):
    """The entry is the `number`th of its section in its file, and `keys` lead to a value in it.

    `revision` is that of the file as the page last saw it.
    """

    model_config = ConfigDict(extra="forbid", defer_build=True)

    action: Literal["set", "add", "duplicate", "move", "delete"]
    section: str = ""
    file: str = ""
    number: int = 0
    revision: str = ""
    keys: list[int | str] = []
    value: Any = None


def edit_army(studio: Studio, edit: Edit, new_files: Contents | None = None) -> Json:
    """Returns the entry to show next, and what to tell the user, if there is either."""
    draft = Draft(studio.folder, studio.outline())
    if edit.action == "add":
        label = _add(studio, draft, edit.value)
    else:
        label = _change(draft, _editable(studio, edit), edit)
    before: dict[Path, bytes | None] = dict.fromkeys(new_files or {})
    after = dict(new_files or {})
    for file, (old, new) in draft.texts().items():
        before[file] = None if old is None else old.encode(errors="surrogateescape")
        after[file] = new.encode(errors="surrogateescape")
    if after:
        field = edit.action == "set" and (edit.section, edit.file, edit.number, edit.keys)
        studio.save(Step(label, before, after, field))
    if edit.section == "print" and edit.keys:
        # What is chosen in the page takes over from a flag of the command.
        studio.session().switches.chosen.pop(str(edit.keys[0]), None)
    section, file, number = draft.shown or ("", Path(), 0)
    shown = {"section": section, "file": studio.folder.name_of(file), "number": number}
    return {"shown": draft.shown and shown, "note": draft.note}


def check_revision(edit: Edit, revision: str | None) -> None:
    if edit.revision != revision:
        raise refusal(say("studio.changed_meanwhile", name=edit.file))


def _editable(studio: Studio, edit: Edit) -> Entry:
    entry = studio.entry(edit.section, edit.file, edit.number)
    if entry.fixed:
        raise MusterError(Problem(entry.fixed))
    check_revision(edit, studio.outline().revisions().get(entry.file))
    return entry


def _change(draft: Draft, entry: Entry, edit: Edit) -> Message:
    if edit.action == "set":
        draft.set(entry, edit.keys, edit.value)
    elif entry.section not in SECTIONS:
        raise refusal(say("studio.gone"))
    elif edit.action == "move":
        draft.move(entry, int(edit.value))
    elif edit.action == "duplicate":
        draft.duplicate(entry)
    else:
        draft.delete(entry)
    return say(f"studio.step_{edit.action}", name=entry.name or entry.file.name)


def _add(studio: Studio, draft: Draft, sections: dict[str, list[Json]]) -> Message:
    """A name that is taken gets a number, and the new entries that use it follow."""
    added: list[str] = []
    renamed: dict[str, str] = {}
    new_creatures: list[Json] = []
    for section in ("factions", "creatures", "leaders", "units"):
        values = new_creatures if section == "creatures" else []
        for value in sections.get(section, ()):
            if section != "creatures" and (base := renamed.get(fold(str(value.get("base"))))):
                value = value | {"base": base}
            usual = str(value.get("name") or _usual_name(studio, value, new_creatures))
            added.append(free := draft.free_name(section, usual))
            values.append(value if free == usual else {"name": free} | value | {"name": free})
            if section == "creatures" and free != usual:
                renamed[fold(usual)] = free
                draft.note = say("studio.name_taken", taken=usual, name=free)
        if values:
            draft.add(section, values)
    return say("studio.step_add", name=added[-1] if added else "")


def _usual_name(studio: Studio, unit: Json, new_creatures: list[Json]) -> str:
    outline = studio.outline()
    files = [entry.file for entry in outline.of("units") if not entry.fixed] or [outline.home]
    settings: Json = next((e.value for e in outline.of("settings") if e.file == files[-1]), {})
    own = [*(entry.value for entry in outline.of("creatures")), *new_creatures]
    creatures = [c for c in own if c and fold(str(c.get("name"))) == fold(str(unit.get("base")))]
    try:
        trial = settings | {"creatures": creatures, "units": [unit | {"faction": None}]}
        return army_of_one(trial, files[-1], studio.folder.root).units[0].name
    except MusterError:
        return str(unit.get("base"))
