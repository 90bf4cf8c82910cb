"""One change to the army's files, made in memory so that it can be checked before it is saved."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, count
from pathlib import Path
from typing import Any

from generator.army.edits.document import SECTIONS, Document
from generator.army.edits.values import KeyPath, as_text, value_at, with_value
from generator.messages import Message
from generator.rules.core.names import fold
from generator.schema.problems import Problem
from generator.schema.specs.fields import as_list
from generator.studio.editor.folder import Folder, refusal
from generator.studio.editor.forms import forms
from generator.studio.editor.history import Step
from generator.studio.editor.identities import new_id
from generator.studio.editor.manuscript import OpenZine
from generator.studio.editor.outline import Outline, OutlineEntry
from generator.studio.editor.shapes import plain, written_back
from generator.studio.views import Json


class Rewrite:
    """`trees` say which entry is which afterwards. `shown` is the one that the page should open."""

    def __init__(self, folder: Folder, outline: Outline) -> None:
        self.outline = outline
        self.trees = {file: dict(outline.trees[file]) for file in outline.documents}
        self.shown: str | None = None
        self.notes: list[Message] = []
        self._folder = folder
        self._documents = dict(outline.documents)
        self._zines: dict[Path, tuple[str, str]] = {}
        self._names = {name: {fold(e.name) for e in outline.of(name)} for name in SECTIONS}

    def step(self, label: object) -> Step:
        old = {file: document.text for file, document in self.outline.documents.items()}
        texts = {file: (old.get(file), new.text) for file, new in self._documents.items()}
        pairs = {f: pair for f, pair in (texts | self._zines).items() if (pair[0] or "") != pair[1]}
        before, after = ({f: _bytes(pair[side]) for f, pair in pairs.items()} for side in (0, 1))
        return Step(str(label), before, after)

    def path_of(self, entry: OutlineEntry) -> KeyPath:
        if entry.section not in SECTIONS:
            return entry.path or ()
        paths = [
            p for section, p in self._document(entry.file).entries() if section == entry.section
        ]
        return paths[self._number_of(entry)]

    def value_of(self, entry: OutlineEntry) -> Any:
        """What its form now holds, without the names that followed. None if it was deleted."""
        value = self.trees.get(entry.file, {}).get(entry.section)
        return (value or {}).get(entry.id) if entry.section in SECTIONS else value

    def written(self, entry: OutlineEntry) -> Any:
        return value_at(self._document(entry.file).data, self.path_of(entry))

    def armies(self) -> list[Any]:
        return [document.data for document in self._documents.values()]

    def zines(self, source: Path) -> Iterator[tuple[Path, OpenZine]]:
        """Those that draw on this army file, as they now stand."""
        for file in self._folder.zines():
            if file not in self._zines:
                text = (self._folder.read(file) or b"").decode(errors="surrogateescape")
                self._zines[file] = text, text
            if (zine := OpenZine.of(file, self._zines[file][1])).draws_on(source):
                yield file, zine

    def holders_of(self, problems: Sequence[Problem]) -> list[OutlineEntry]:
        """The old entries in which these problems of the rewritten files lie."""
        places = [problem.place for problem in problems if problem.place]
        ids = []
        for file, document in self._documents.items():
            rows = {section: iter(self.trees[file].get(section, ())) for section in SECTIONS}
            for section, path in document.entries():
                id = next(rows[section], "")
                if any((p.file, p.keys[: len(path)]) == (file, tuple(path)) for p in places):
                    ids.append(id)
        return list(filter(None, map(self.outline.find, ids)))

    def set(self, entry: OutlineEntry, was: Any, now: Any) -> None:
        """From one value of its form to another."""
        document = self._document(entry.file)
        if entry.section not in SECTIONS and isinstance(document.data, list):
            document = document.with_sections()
        path = self.path_of(entry)
        written = value_at(document.data, path)
        # The settings share their mapping with all the rest of the file, so that never goes.
        now = now or ({} if entry.section == "settings" else None)
        changed = written_back(forms()[entry.section], written, as_text(was), as_text(now))
        self._documents[entry.file] = document.holding(with_value(document.data, path, changed))
        tree = self.trees.setdefault(entry.file, {})
        if entry.section in SECTIONS:
            tree[entry.section] = tree[entry.section] | {entry.id: now}
        else:
            tree[entry.section] = now

    def add(self, section: str, values: list[Json], after: OutlineEntry | None = None) -> None:
        """After an entry, or else after the last of the section that can be edited."""
        if reason := self.outline.why_no_home():
            raise refusal(reason)
        file = after.file if after else self.file_for(section)
        rows = self._rows(file, section)
        at = self._number_of(after) + 1 if after else len(rows)
        rows[at:at] = [(new_id(), v, as_text(plain(forms()[section], v))) for v in values]
        self._put_rows(file, section, rows)
        self.shown = rows[at][0]

    def file_for(self, section: str) -> Path:
        """Not one that an import wrote, since the next import would take the entry away."""
        own = self._documents.keys() - self.outline.imported
        files = [entry.file for entry in self.outline.of(section) if entry.file in own]
        return files[-1] if files else self.outline.home

    def move(self, entry: OutlineEntry, places: int) -> None:
        rows, number = self._rows(entry.file, entry.section), self._number_of(entry)
        rows.insert(max(number + places, 0), rows.pop(number))
        self._put_rows(entry.file, entry.section, rows)

    def delete(self, entry: OutlineEntry) -> None:
        rows = self._rows(entry.file, entry.section)
        del rows[self._number_of(entry)]
        self._put_rows(entry.file, entry.section, rows)

    def free_name(self, section: str, name: str) -> str:
        """Claims the name, or else the same with the next number after it."""
        stem, _, last = name.rpartition(" ")
        numbered = (f"{stem if stem and last.isdecimal() else name} {n}" for n in count(2))
        free = next(n for n in chain([name], numbered) if fold(n) not in self._names[section])
        self._names[section].add(fold(free))
        return free

    def change_armies(self, change: Callable[[Any], Any]) -> bool:
        """Gives each file's data to `change`. Returns whether any is the different for it."""
        before = dict(self._documents)
        for file, document in before.items():
            self._documents[file] = document.holding(change(document.data))
        return before != self._documents

    def change_zines(self, source: Path, change: Callable[[OpenZine], OpenZine]) -> list[str]:
        """Returns the names of those that changed."""
        names = []
        for file, zine in self.zines(source):
            first, text = self._zines[file]
            if (changed := change(zine).text) != text:
                self._zines[file] = first, changed
                names.append(file.name)
        return names

    def _document(self, file: Path) -> Document:
        return self._documents.get(file) or Document(file, "")

    def _number_of(self, entry: OutlineEntry) -> int:
        return list(self.trees[entry.file][entry.section]).index(entry.id)

    def _rows(self, file: Path, section: str) -> list[tuple[str, Json, Any]]:
        """Each entry's id, its form's value, and what is written."""
        self._documents[file] = document = self._document(file).with_sections()
        written = filter(None, as_list(value_at(document.data, [section])))
        shown = self.trees.setdefault(file, {}).get(section, {}).items()
        return [(id, value, item) for (id, value), item in zip(shown, written, strict=True)]

    def _put_rows(self, file: Path, section: str, rows: list[tuple[str, Json, Any]]) -> None:
        document, items = self._documents[file], [item for _, _, item in rows]
        self._documents[file] = document.holding(
            with_value(document.data, [section], items or None)
        )
        self.trees[file][section] = {id: value for id, value, _ in rows}


def _bytes(text: str | None) -> bytes | None:
    return None if text is None else text.encode(errors="surrogateescape")
