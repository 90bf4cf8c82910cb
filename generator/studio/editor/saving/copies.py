"""When the number of copies changes, what is said of each copy follows."""

import re
from collections.abc import Iterator
from typing import Any

from generator.army.combatant import letters
from generator.army.edits.references import redirected
from generator.army.edits.values import value_at
from generator.army.model import Army
from generator.messages import all_of, say
from generator.rules.core.names import fold
from generator.studio.editor.outline import OutlineEntry
from generator.studio.editor.saving.drafts import Change
from generator.studio.editor.saving.rewrite import Rewrite

_DROPPED = {
    "arrives": say("Dropped with {name}: its arrival in round {value}."),
    "hp_now": say("Dropped with {name}: its {value} HP left."),
}
_ADDED = {
    "arrives": say("New copies arrive with the last, in round {value}."),
    "hp_now": say("New copies have all their {value} HP."),
}


def one_for_each(typed: object) -> list[str]:
    """The parts of an `arrives` or an `hp_now`. A lone one is for every copy."""
    if isinstance(typed, str) and re.search(r"[;/]|, ", typed):
        typed = [part for part in re.split(r"[;/,]", typed.strip("[] ")) if part.strip()]
    return [str(part).strip() for part in (typed if typed and isinstance(typed, list) else [typed])]


def fitted_lists(
    rewrite: Rewrite, entry: OutlineEntry, now: Any, army: Army | None
) -> Iterator[Change]:
    """Those with a number for each of the old copies. A new copy is fresh, and comes last."""
    for _, keys, count, wanted in _recounted(entry, now):
        name = _name(entry, keys)
        for key in _DROPPED:
            typed = value_at(now, [*keys, key])
            each = one_for_each(typed)
            if len(each) != count or (count == 1 and not isinstance(typed, list)):
                continue
            if wanted < count:
                rewrite.notes += (
                    _DROPPED[key].filled(name=f"{name} {letter}", value=value)
                    for letter, value in zip(letters(count)[wanted:], each[wanted:], strict=True)
                )
                yield Change(keys=[*keys, key], value=each[:wanted] if wanted > 1 else each[0])
            elif more := each[-1] if key == "arrives" else _full_hp(army, name):
                rewrite.notes.append(_ADDED[key].filled(value=more))
                yield Change(keys=[*keys, key], value=each + [more] * (wanted - count))


def _full_hp(army: Army | None, name: str) -> str | None:
    if army is None:
        return None
    full = {fold(one.name): one.block.hp for one in (*army.units, *army.siege)}
    full |= {fold(one.name): one.hp for one in army.structures}
    return str(full[fold(name)]) if fold(name) in full else None


def _name(entry: OutlineEntry, keys: list[str]) -> str:
    return str(value_at(entry.value, [*keys, "name"]) or entry.name)


def follow_copies(rewrite: Rewrite, entry: OutlineEntry, now: Any) -> None:
    """A copy that is left alone has no letter, and keeps its place under the plain name."""
    battle = rewrite.outline.of("battle")[0]
    placed = set(map(fold, value_at(battle.value, ["map", "deploy"]) or ()))
    taken = {fold(other.name) for other in rewrite.outline.entries}
    for section, keys, count, left in _recounted(entry, now):
        if left > count:
            continue
        name = _name(entry, keys)
        copies = [f"{name} {letter}" for letter in letters(count)]
        moves: dict[str, str | None] = dict.fromkeys(copies[left:])
        if left == 1:
            moves[copies[0]] = None if fold(name) in placed else name
        moves = {old: new for old, new in moves.items() if fold(old) not in taken}
        _move(rewrite, section, moves)
        if gone := [old for old, new in moves.items() if not new and fold(old) in placed]:
            rewrite.notes.append(say("Taken off the map: {names}.", names=all_of(gone)))


def _move(rewrite: Rewrite, section: str, moves: dict[str, str | None]) -> None:
    def moved(data: Any) -> Any:
        # Most copies are named nowhere, and there may be hundreds.
        text = fold(str(data))
        for old, new in moves.items():
            data = redirected(data, section, old, new) if fold(old) in text else data
        return data

    rewrite.change_armies(moved)


def _recounted(entry: OutlineEntry, now: Any) -> Iterator[tuple[str, list[str], int, int]]:
    """The section and the keys of each thing whose copies changed, and its old and new count."""
    places: list[tuple[str, list[str]]] = [(entry.section, [])]
    if entry.section == "battle":
        kinds = ("siege", "structures")
        places = [(kind, [kind, id]) for kind in kinds for id in value_at(now, [kind]) or ()]
    for section, keys in places:
        count, left = (_copies(value_at(one, [*keys, "copies"])) for one in (entry.value, now))
        if count and left and left != count:
            yield section, keys, count, left


def _copies(typed: object) -> int:
    """0 for what is no number of copies."""
    text = "1" if typed is None else str(typed).strip()
    return int(text) if text.isdecimal() and len(text) < 5 else 0
