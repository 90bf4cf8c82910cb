"""Lists what the files hold, entry by entry, for the page's forms."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from generator.army.edits.document import SECTIONS, Document
from generator.army.edits.values import KeyPath
from generator.army.look import Faction
from generator.army.model import Army, FreeCard
from generator.army.resolving.bases import MONSTER_SUFFIXES
from generator.importers.army_text import is_imported
from generator.messages import Message, say
from generator.rules.core.names import fold
from generator.schema.problems import MusterError, Problem
from generator.studio.editor.folder import Folder
from generator.studio.editor.forms import forms
from generator.studio.editor.identities import SINGLES, Identities, by_name, labelled
from generator.studio.editor.imports import creature_in
from generator.studio.editor.shapes import shaped
from generator.studio.editor.unit_names import usual_name
from generator.studio.views import Json

_NO_ARMY = say("This holds only text, where an army has keys with values, such as 'base: guard'.")


@dataclass
class OutlineEntry:
    """`path` leads to it in its file. `fixed` says why it is read-only.

    `resolved` is the unit, leader, card or faction that it came to, if it takes the field and the
    army has no error.
    """

    id: str
    section: str
    file: Path
    path: KeyPath | None = None
    name: str = ""
    value: Any = None
    fixed: Message | str | None = None
    resolved: Any = None
    problems: list[Problem] = field(default_factory=list)


class Outline:
    """`home` is the file that takes what belongs to no other. It may not be there yet.

    `broken` has the files that cannot be read now. They are shown as they last were.
    `intended` has the trees that an edit has just saved, and `last` the outline before this one.
    """

    def __init__(
        self,
        folder: Folder,
        identities: Identities,
        army: Army | None,
        problems: Sequence[Problem],
        last: "Outline | None" = None,
        intended: Mapping[Path, Json] | None = None,
    ) -> None:
        self.documents: dict[Path, Document] = {}
        self.trees: dict[Path, Json] = {}
        self.broken: dict[Path, Message] = {}
        self.entries: list[OutlineEntry] = []
        self._folder = folder
        self._unreadable: dict[Path, str] = {}
        for file in folder.army_files():
            # Another tool's monster may be YAML too.
            if (army is None or file in army.files) and (document := self._read(file, identities)):
                name = folder.name_of(file)
                self.trees[file] = identities.tree(name, document, (intended or {}).get(file))
                self.entries += self._entries(document)
        self.imported = {f for f, one in self.documents.items() if is_imported(one.text, one.data)}
        self.home = self._home()
        self.entries += map(self._single, SINGLES)
        if army:
            self._resolve(army)
            self.entries += _monsters(folder, army, self.documents)
        self._name_the_rest(last)
        for problem in problems:
            if entry := self.holder_of(problem):
                entry.problems.append(problem)

    def of(self, section: str) -> list[OutlineEntry]:
        return [entry for entry in self.entries if entry.section == section]

    def find(self, id: str) -> OutlineEntry | None:
        return next((entry for entry in self.entries if entry.id == id), None)

    def holder_of(self, problem: Problem) -> OutlineEntry | None:
        """The innermost entry that a problem's keys lead into."""
        place = problem.place
        if not (place and place.line) or place.file in self.broken:
            return None
        paths = {place.keys[:length] for length in range(len(place.keys) + 1)}
        holders = [e for e in self.entries if e.path in paths and e.file == place.file]
        # A file that is one unit has its settings among that unit's keys.
        is_setting = bool(place.keys) and place.keys[0] in forms()["settings"]["fields"]
        return max(
            holders,
            key=lambda entry: (len(entry.path or ()), (entry.section == "settings") == is_setting),
            default=None,
        )

    def why_no_home(self) -> Message | None:
        if self.broken:
            return next(iter(self.broken.values()))
        if self.documents or self._folder.army == self._folder.root:
            return None
        return say("The file that was opened cannot be edited here. Open its folder instead.")

    def usual_name(
        self, unit: Json, file: Path, creatures: Sequence[Json] = (), systems: Sequence[Json] = ()
    ) -> str | None:
        """What a unit with no name is called. What is given comes before the files' own."""
        settings: Json = next((e.value for e in self.of("settings") if e.file == file), {})
        own = [entry.value for entry in self.of("creatures") if entry.path is not None]
        rules = [*(entry.value for entry in self.of("systems")), *systems]
        return usual_name(unit, settings, [*own, *creatures], rules, file)

    def _home(self) -> Path:
        """An import's file only if it is the army itself, or no other file would be read."""
        own = [file for file in self.trees if file not in self.imported]
        own += (entry.file for entry in self.of("units"))
        own += self.trees if self._folder.army != self._folder.root else ()
        return own[0] if own else self._folder.free_path("army.yaml")

    def _read(self, file: Path, identities: Identities) -> Document | None:
        try:
            document = self._folder.document(file)
        except MusterError as error:
            self._unreadable[file] = error.problems[0].message
            return None
        try:
            fault = None if isinstance(document.data, dict | list | None) else Problem(_NO_ARMY)
        except MusterError as error:
            fault = error.problems[0]
        if fault is None:
            self.documents[file] = document
            return document
        self.broken[file] = say(
            "{name} cannot be read at line {line}. {reason} Mend it in a text editor.",
            name=file.name,
            line=(fault.place and fault.place.line) or 1,
            reason=fault.message,
        )
        return identities.last_readable(self._folder.name_of(file), document)

    def _entries(self, document: Document) -> Iterator[OutlineEntry]:
        file = document.file
        settings = shaped(forms()["settings"], document.data)
        settings = labelled(forms()["settings"], settings, by_name)
        value = settings if isinstance(settings, dict) else {}
        id = f"settings {self._folder.name_of(file)}"
        yield OutlineEntry(id, "settings", file, (), file.name, value, self.broken.get(file))
        rows = {section: iter(self.trees[file].get(section, {}).items()) for section in SECTIONS}
        for section, path in document.entries():
            id, value = next(rows[section])
            fixed = self.broken.get(file) or document.why_fixed(path)
            yield OutlineEntry(id, section, file, path, str(value.get("name") or ""), value, fixed)

    def _single(self, section: str) -> OutlineEntry:
        for file, tree in self.trees.items():
            if section in tree:
                fixed = self.broken.get(file) or self.documents[file].why_fixed([section])
                return OutlineEntry(section, section, file, (section,), "", tree[section], fixed)
        return OutlineEntry(section, section, self.home, (section,), fixed=self.why_no_home())

    def _resolve(self, army: Army) -> None:
        for section, things in (("units", army.units), ("leaders", army.leaders)):
            by_place = {(entry.file, entry.path): entry for entry in self.of(section)}
            for thing in things:
                file = thing.place.file
                entry = by_place.get((file, thing.place.keys))
                entry = entry or self._fixed(section, file, thing.name)
                entry.name, entry.resolved = thing.name, thing
        elsewhere = next((file for file in army.files if file not in self.documents), self.home)
        named: dict[str, Sequence[Faction | FreeCard]] = {
            "factions": army.factions,
            "cards": army.cards,
        }
        for section, others in named.items():
            by_name = {fold(entry.name): entry for entry in self.of(section)}
            for one in others:
                entry = by_name.get(fold(one.name)) or self._fixed(section, elsewhere, one.name)
                entry.name, entry.resolved = one.name, one

    def _name_the_rest(self, last: "Outline | None") -> None:
        """A unit with no name and no card: it has no HP left, or the army has an error."""
        known = {entry.id: entry for entry in last.of("units")} if last else {}
        for entry in self.of("units"):
            if not entry.name:
                old = known.get(entry.id)
                is_same = old and old.value == entry.value
                name = old.name if old and is_same else self.usual_name(entry.value, entry.file)
                entry.name = name or str(entry.value.get("base") or "")

    def _fixed(self, section: str, file: Path, name: str) -> OutlineEntry:
        reason = self._unreadable.get(file) or say(
            "It comes from the spreadsheet {name}. Change it there, and the card will follow.",
            name=file.name,
        )
        self.entries.append(OutlineEntry(f"{section} {name}", section, file, fixed=reason))
        return self.entries[-1]


def _monsters(
    folder: Folder, army: Army, documents: Mapping[Path, Document]
) -> Iterator[OutlineEntry]:
    """Other tools' files that are somebody's base. Each goes by the name that `base` takes."""
    for file in dict.fromkeys(army.files):
        if file.suffix.lower() in MONSTER_SUFFIXES and file not in documents:
            name = folder.name_of(file)
            if value := creature_in(name, folder.read(file) or b""):
                reason = say(
                    "It comes from {name}, another tool's file, which Muster only reads. "
                    "Change it in that tool, or import the file for a copy that you can edit here.",
                    name=name,
                )
                yield OutlineEntry(f"file {name}", "creatures", file, None, name, value, reason)
