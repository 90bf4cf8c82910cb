"""Finds where an old name still stands in the user's own words, which a rename does not touch."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from generator.army.edits.prose import is_prose
from generator.messages import Message, all_of, say
from generator.rules.core.names import fold
from generator.schema.specs.fields import field_name
from generator.studio.editor.saving.rewrite import Rewrite


def note_mentions(rewrite: Rewrite, file: Path, old: str, new: str) -> None:
    """As a part of another name, such as the new one, it is no mention."""
    if fold(old) == fold(new):
        return
    names = {new, *(entry.name for entry in rewrite.outline.entries)}
    longer = [name for name in names if fold(name) != fold(old) and _words(old).search(name)]

    def is_in(text: str) -> bool:
        for name in longer:
            text = _words(name).sub("", text)
        return bool(_words(old).search(text))

    texts = [pair for data in rewrite.armies() for pair in _texts(data, (), "")]
    texts += ((path.name, zine.text) for path, zine in rewrite.zines(file))
    if places := {str(place): place for place, text in texts if is_in(text)}:
        note = say("The old name, {name}, is still in {places}.")
        rewrite.notes.append(note.filled(name=old, places=all_of(places.values())))


def _words(name: str) -> re.Pattern[str]:
    return re.compile(r"(?i)(?<!\w)" + r"\s+".join(map(re.escape, name.split())) + r"(?!\w)")


def _texts(data: Any, keys: tuple[str, ...], owner: str) -> Iterator[tuple[Message | str, str]]:
    """Each running text, after the words for where it is."""
    if isinstance(data, dict):
        named = {field_name(key): value for key, value in data.items()}
        owner = owner if is_prose(keys) else str(named.get("name") or named.get("base") or owner)
        for key, value in named.items():
            yield from _texts(value, (*keys, key), owner)
    elif isinstance(data, list):
        for item in data:
            yield from _texts(item, keys, owner)
    elif isinstance(data, str) and (place := _place(keys, owner)):
        yield place, data


def _place(keys: tuple[str, ...], owner: str) -> Message | None:
    match keys:
        case ("title",):
            return say("the title")
        case ("battle", "name"):
            return say("the battle's name")
        case ("battle", "objective"):
            return say("the objective")
        case ("battle", "events", round):
            return say("the events of round {round}", round=re.sub(r"\D", "", round))
        case ("print", "blurb"):
            return say("the box's text")
        case ("print", *_) if is_prose(keys):
            return say("the print settings")
        case ("battle", "map", *_) if is_prose(keys):
            return say("the map's key")
    return say("the text of {name}", name=owner) if is_prose(keys) else None
