"""A name helps to choose a figure, a color and an emblem. A rename writes down those it had."""

from collections.abc import Iterator
from typing import Any

from generator.army.edits.values import value_at
from generator.army.model import Army
from generator.bestiary.figures import Figure
from generator.rules.core.names import fold
from generator.schema.attire import HAIRSTYLES
from generator.studio.editor.outline import Outline, OutlineEntry
from generator.studio.editor.saving.drafts import Change

_HAIR_WORDS = {style: word for word, style in reversed(HAIRSTYLES.items())}

# The keys of a field in the entry's form, and the value that keeps it as it was.
_Kept = Iterator[tuple[list[str], Any]]


def is_rename(change: Change) -> bool:
    return change.keys == ["name"] or change.keys[::2] == ["siege", "name"]


def keeping_look(
    outline: Outline, entry: OutlineEntry, value: Any, before: Army, after: Army
) -> list[Change]:
    """The armies differ only in names. What the form's new `value` chooses itself is left."""
    kept = _differences(outline, entry, before, after)
    return [Change(keys=keys, value=old) for keys, old in kept if value_at(value, keys) is None]


def _differences(outline: Outline, entry: OutlineEntry, before: Army, after: Army) -> _Kept:
    if entry.section == "factions":
        for was, now in zip(before.factions, after.factions, strict=False):
            for key in ("color", "emblem") if was.name == entry.name else ():
                if getattr(was, key) != getattr(now, key):
                    yield [key], getattr(was, key)
        return
    pairs = zip(before.combatants, after.combatants, strict=False)
    figures = {fold(was.name): (was.look.figure, now.look.figure) for was, now in pairs}
    for keys, name, key in _drawn_as(outline, entry):
        if fold(name) in figures:
            found = _figure_differences(*figures[fold(name)], is_mount=key == "mount")
            yield from (([*keys, "figure", part], old) for part, old in found.items())


def _drawn_as(outline: Outline, entry: OutlineEntry) -> list[tuple[list[str], str, str]]:
    """The keys of each thing in the entry that has a figure, whose card shows it, and as what."""
    if entry.section == "battle":
        rows = value_at(entry.value, ["siege"]) or {}
        return [(["siege", id], str(row.get("name")), "base") for id, row in rows.items()]
    if entry.section != "creatures":
        return [([], entry.name, "base")] if entry.section in ("units", "leaders") else []
    users = [
        user
        for user in (*outline.of("units"), *outline.of("leaders"))
        if user.resolved and not value_at(user.value, ["figure"])
    ]
    uses = (
        (user.name, key)
        for key in ("base", "mount")
        for user in users
        if fold(str(value_at(user.value, [key]))) == fold(entry.name)
    )
    return [([], *use)] if (use := next(uses, None)) else []


def _figure_differences(was: Figure, now: Figure, is_mount: bool) -> dict[str, str]:
    def parts(figure: Figure) -> dict[str, str | None]:
        if is_mount:
            return {"body": figure.mount}
        hair = _HAIR_WORDS[figure.hair] if figure.hair else None
        weapon = figure.weapon or ("none" if figure.body == now.body else None)
        return {"body": figure.body, "weapon": weapon, "dress": figure.dress, "hair": hair}

    return {key: old for key, old in parts(was).items() if old and old != parts(now)[key]}
