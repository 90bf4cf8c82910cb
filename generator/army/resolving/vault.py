"""Finds what a monster's note refers to, as Obsidian would, but only in the army's folders."""

import os
from contextlib import suppress
from functools import cache
from pathlib import Path

from generator.army.look import Art
from generator.army.resolving.context import Context
from generator.importers.reader import ImportedCreature
from generator.importers.source.folders import Gallery, is_token, notes_by_name, vault_of
from generator.importers.source.remarks import about
from generator.messages import Message, say
from generator.rules.core.names import fold
from generator.schema.files.file_names import as_it_looks, named_file
from generator.schema.problems import Problem, reason_of
from generator.schema.specs.looks import ArtSpec


class Vaults:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._gallery = cache(Gallery)
        self._notes = cache(notes_by_name)

    def note_named(self, name: str, near: Path) -> Path | None:
        """The one beside `near`, or else the first in its vault."""
        with suppress(OSError, ValueError):
            beside = named_file(near.parent, f"{name}.md")
            if beside.parent == near.parent and self._is_readable(beside):
                return self._used(beside)
            others = self._notes(self._root(near)).get(fold(as_it_looks(name)), [])
            return next(map(self._used, filter(self._is_readable, others)), None)
        return None

    def art_of(self, creature: ImportedCreature) -> Art | None:
        """One that cannot be used never stops a build, as the army file did not ask for it."""
        if not creature.picture or "//" in creature.picture or creature.picture.startswith("data:"):
            return None
        # Imported here because only monsters with pictures need an image library.
        from generator.schema.files.images import check_image

        file = creature.place.file
        picture = self._gallery(self._root(file), True).find(creature.picture, file)
        if picture is None:
            what = say(
                "Its picture, {file}, is not found inside the army's folder, so it is left out.",
                file=Path(creature.picture).name,
            )
            self._tell(creature, what)
            return None
        try:
            self._context.problems += check_image(self._used(picture), creature.place)
        except ValueError as error:
            self._tell(creature, say("Its picture is left out. {reason}", reason=reason_of(error)))
            return None
        focus = (50, 50) if is_token(creature.picture) else ArtSpec.model_fields["focus"].default
        return Art(picture, creature.place, focus)

    def _root(self, note: Path) -> Path:
        """Its vault, or as much of it as may be read."""
        if (vault := vault_of(note)) and self._context.may_read(vault):
            return vault
        real = Path(os.path.realpath(note))
        around = (folder for folder in self._context.folders if real.is_relative_to(folder))
        return min(around, key=lambda folder: len(folder.parts))

    def _is_readable(self, file: Path) -> bool:
        return self._context.may_read(file) and file.is_file()

    def _used(self, file: Path) -> Path:
        self._context.files.append(file)
        return file

    def _tell(self, creature: ImportedCreature, what: Message) -> None:
        note = Problem(about(creature.spec.name, what), creature.place, "note")
        if note not in self._context.problems:
            self._context.problems.append(note)
