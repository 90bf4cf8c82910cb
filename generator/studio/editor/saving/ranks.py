"""Makes the units of a house rank follow, when that is renamed."""

from collections.abc import Iterator, Sequence
from typing import Any

from generator.army.edits.values import value_at
from generator.messages import say
from generator.rules.core.names import fold
from generator.rules.core.ranks import RANKS
from generator.studio.editor.folder import refusal
from generator.studio.editor.outline import Outline, OutlineEntry
from generator.studio.editor.saving.drafts import Change
from generator.studio.editor.saving.renames import follow
from generator.studio.editor.saving.rewrite import Rewrite


def follow_ranks(
    rewrite: Rewrite, system: OutlineEntry, now: Any, changes: Sequence[Change]
) -> None:
    """A rename changes the whole table. Removing one rank and adding another changes two rows."""
    if system.section != "systems" or all(change.keys != ["ranks"] for change in changes):
        return
    was, ranks = (value_at(value, ["ranks"]) or {} for value in (system.value, now))
    gone, come = [n for n in was if n not in ranks], [n for n in ranks if n not in was]
    if len(gone) != len(come):
        return
    for name in come:
        if fold(name) in RANKS or [*map(fold, ranks)].count(fold(name)) > 1:
            raise refusal(say("There is already one called {name}.", name=name))
    renamed = {fold(old): new for old, new in zip(gone, come, strict=True)}
    outline = rewrite.outline
    for unit in _units_under(system, outline):
        if not (rank := renamed.get(fold(str(unit.value.get("rank", ""))))):
            continue
        value = unit.value | {"rank": rank}
        rewrite.set(unit, unit.value, value)
        if not unit.value.get("name"):
            _follow_usual_name(rewrite, unit, value, now | {"name": system.name})


def _units_under(system: OutlineEntry, outline: Outline) -> Iterator[OutlineEntry]:
    """By what is written, since a unit with no HP left is not resolved."""
    usual = {entry.file: value_at(entry.value, ["system"]) for entry in outline.of("settings")}
    for unit in outline.of("units"):
        if unit.value and not unit.fixed:
            its_own = unit.value.get("system") or usual.get(unit.file)
            if fold(str(its_own or "")) == fold(system.name):
                yield unit


def _follow_usual_name(rewrite: Rewrite, unit: OutlineEntry, value: Any, system: Any) -> None:
    name = rewrite.outline.usual_name(value, unit.file, systems=[system])
    if name and name != unit.name:
        follow(rewrite, "units", unit.file, unit.name, name)
