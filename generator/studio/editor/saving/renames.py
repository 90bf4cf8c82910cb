"""Makes all that names something follow, when that is renamed or deleted."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from generator.army.edits.document import SECTIONS
from generator.army.edits.references import redirected, with_features
from generator.army.edits.values import value_at
from generator.bestiary.bestiary import BESTIARIES
from generator.messages import Message, all_of, say
from generator.rules.core.names import fold
from generator.studio.editor.forms import forms
from generator.studio.editor.outline import Outline, OutlineEntry
from generator.studio.editor.saving.mentions import note_mentions
from generator.studio.editor.saving.rewrite import Rewrite
from generator.studio.editor.shapes import plain
from generator.studio.views import Json

# Where two kinds of thing have one name, the one further left is meant.
_ON_THE_MAP = ("factions", "siege", "units")
_IN_A_ZINE = ("units", "siege", "leaders", "cards", "factions")


def follow_change(rewrite: Rewrite, entry: OutlineEntry, now: Any) -> None:
    """`now` is the new value of its form."""
    if entry.section == "battle":
        _follow_battle(rewrite, entry, now)
    elif entry.section in SECTIONS:
        name = _tidy(now.get("name"))
        if entry.section == "units":
            name = name or rewrite.outline.usual_name(now, entry.file)
        if name and name != entry.name:
            follow(rewrite, entry.section, entry.file, entry.name, name)
            _follow_units_named_after(rewrite, entry, now)


def follow(rewrite: Rewrite, section: str, file: Path, old: str, new: str | None) -> None:
    """For a `new` of None, takes the name off all that use it, and says so."""
    names = _names(rewrite.outline)
    # Where two entries have one name by mistake, what uses it stays with the other.
    if not old or names[section].count(fold(old)) > 1:
        return
    spared = {name for kind in _ON_THE_MAP for name in names[kind]} - {fold(old)}
    spared.update(name for kind in _before(section, _ON_THE_MAP) for name in names[kind])
    rivals = [kind for kind in _before(section, _IN_A_ZINE) if fold(old) in names[kind]]
    is_used = rewrite.change_armies(lambda data: redirected(data, section, old, new, spared))
    zines = rewrite.change_zines(file, lambda zine: zine.redirected(section, old, new, rivals))
    if new:
        note_mentions(rewrite, file, old, new)
    if new is None and is_used:
        rewrite.notes.append(say("{name} was taken off the entries that named it.", name=old))
    if new is None and zines:
        rewrite.notes.append(say("{name} was taken out of {zines}.", name=old, zines=all_of(zines)))


def users_of(outline: Outline, creature: str, itself: str = "") -> list[str]:
    """The names of the entries that have this as their base or their mount."""
    values = ((e, plain(forms()[e.section], e.value)) for e in outline.entries if e.id != itself)
    return [e.name for e, v in values if v and redirected(v, "creatures", creature, None) != v]


def shadowing(outline: Outline, name: str) -> Message | None:
    """The question to ask, if a creature of this name would change what is already there."""
    is_built_in = any(bestiary.creature(name) for bestiary in BESTIARIES.values())
    if not is_built_in or fold(name) in _names(outline)["creatures"]:
        return None
    if not (users := users_of(outline, name)):
        return None
    return say(
        "{name} is also a built-in creature. Under that name, yours takes its place in {users}.",
        name=name,
        users=all_of(users),
    )


def _follow_units_named_after(rewrite: Rewrite, creature: OutlineEntry, now: Json) -> None:
    for unit in rewrite.outline.of("units") if creature.section == "creatures" else ():
        value = unit.value or {}
        if "name" not in value and fold(str(value.get("base"))) == fold(creature.name):
            name = rewrite.outline.usual_name(value | {"base": now["name"]}, unit.file, [now])
            if name:
                follow(rewrite, "units", unit.file, unit.name, name)


def _follow_battle(rewrite: Rewrite, battle: OutlineEntry, now: Any) -> None:
    for section in ("siege", "structures"):
        for id, row in (value_at(battle.value, [section]) or {}).items():
            old, new = _tidy(row.get("name")), _tidy(value_at(now, [section, id, "name"]))
            if old and old != new:
                follow(rewrite, section, battle.file, old, new)
                if section == "structures" and new:
                    _rename_features(rewrite, old, new)
    if not value_at(now, ["map"]):
        kinds, told = (
            ({"map"}, say("The map was taken out of {zines}."))
            if now
            else ({"map", "battle"}, say("The battle was taken out of {zines}."))
        )
        had_it = not now or value_at(battle.value, ["map"])
        if had_it and (zines := rewrite.change_zines(battle.file, lambda z: z.without(kinds))):
            rewrite.notes.append(told.filled(zines=all_of(zines)))


def _rename_features(rewrite: Rewrite, old: str, new: str) -> None:
    rewrite.change_armies(lambda data: with_features(data, old, "name", new))


def _names(outline: Outline) -> dict[str, list[str]]:
    names = {section: [fold(entry.name) for entry in outline.of(section)] for section in SECTIONS}
    for section in ("siege", "structures"):
        rows = value_at(outline.of("battle")[0].value, [section]) or {}
        names[section] = [fold(str(row.get("name"))) for row in rows.values()]
    return names


def _before(section: str, order: tuple[str, ...]) -> Iterable[str]:
    return order[: order.index(section)] if section in order else ()


def _tidy(name: object) -> str | None:
    return " ".join(str(name or "").split()) or None
