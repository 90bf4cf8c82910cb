"""Brings the pictures of imported monsters to where the new army file may use them."""

import os
from collections import Counter
from functools import cache
from pathlib import Path

from generator.importers.reader import ImportedCreature
from generator.importers.source.draft import excerpt
from generator.importers.source.folders import Gallery, is_token, vault_of
from generator.importers.source.remarks import about
from generator.messages import Message, say
from generator.schema.problems import Problem, reason_of


def art_entry(path: str, source: str) -> str | dict[str, str]:
    return {"file": path, "focus": "center"} if is_token(source) else path


class Pictures:
    """An army file may only name pictures in or under its own folder. Others are copied there."""

    def __init__(self, folder_of: dict[Path, Path], output: Path | None) -> None:
        self.folder_of = folder_of
        self.output = output
        self.home = Path(os.path.realpath(output.parent if output else "."))
        self.copies: dict[Path, str] = {}
        self._times_named: Counter[str] = Counter()
        self._gallery = cache(Gallery)
        self._vault_of = cache(vault_of)

    def art_of(self, creature: ImportedCreature, notes: list[Problem]) -> str | None:
        """Its picture's path from the army file."""
        # Imported here because only monsters with pictures need an image library.
        from generator.schema.files.images import check_image

        def refuse(what: Message) -> None:
            notes.append(Problem(about(creature.spec.name, what), creature.place, "note"))

        file = creature.place.file
        root = self._vault_of(file) or self.folder_of.get(file)
        picture = self._gallery(root or file.parent, bool(root)).find(creature.picture, file)
        if picture is None:
            # A tool's file names pictures of the tool's own, but a note's are the user's.
            if file.suffix == ".md" and "//" not in creature.picture:
                name = excerpt(Path(creature.picture).name)
                refuse(say("Its picture, {file}, is not found, so it is left out.", file=name))
            return None
        try:
            check_image(picture)
        except ValueError as error:
            refuse(say("Its picture is left out. {reason}", reason=reason_of(error)))
            return None
        if picture.is_relative_to(self.home):
            return picture.relative_to(self.home).as_posix()
        if self.output is None:
            refuse(
                say(
                    "Its picture, {file}, is outside this folder, so it is left out. "
                    "With -o, it is copied.",
                    file=picture.name,
                )
            )
            return None
        if picture not in self.copies:
            self.copies[picture] = f"{self.output.stem}-art/{self._free_name(picture)}"
        return self.copies[picture]

    def _free_name(self, picture: Path) -> str:
        name = picture.name
        while self._times_named[name.casefold()]:
            self._times_named[picture.name.casefold()] += 1
            name = f"{picture.stem}-{self._times_named[picture.name.casefold()]}{picture.suffix}"
        self._times_named[name.casefold()] = 1
        return name
