"""When there are fewer copies of something, what was said of the others goes with them."""

from collections.abc import Iterator
from typing import Any

from generator.army.combatant import letters
from generator.army.edits.references import redirected
from generator.army.edits.values import value_at
from generator.messages import all_of, say
from generator.rules.core.names import fold
from generator.studio.editor.outline import OutlineEntry
from generator.studio.editor.saving.drafts import Change
from generator.studio.editor.saving.rewrite import Rewrite

_ONE_FOR_EACH = ("arrives", "hp_now")


def shortened_lists(entry: OutlineEntry, now: Any) -> Iterator[Change]:
    """Those with a number for each of the old copies."""
    for _, keys, count, left in _thinned(entry, now):
        for path in ([*keys, key] for key in _ONE_FOR_EACH):
            each = value_at(now, path)
            if isinstance(each, list) and len(each) == count:
                yield Change(keys=path, value=each[:left] if left > 1 else each[0])


def follow_copies(rewrite: Rewrite, entry: OutlineEntry, now: Any) -> None:
    """A copy that is left alone has no letter, and keeps its place under the plain name."""
    battle = rewrite.outline.of("battle")[0]
    placed = set(map(fold, value_at(battle.value, ["map", "deploy"]) or ()))
    taken = {fold(other.name) for other in rewrite.outline.entries}
    for section, keys, count, left in _thinned(entry, now):
        name = str(value_at(entry.value, [*keys, "name"]) or entry.name)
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


def _thinned(entry: OutlineEntry, now: Any) -> Iterator[tuple[str, list[str], int, int]]:
    """The section and the keys of each thing that has fewer copies, and its old and new count."""
    places: list[tuple[str, list[str]]] = [(entry.section, [])]
    if entry.section == "battle":
        kinds = ("siege", "structures")
        places = [(kind, [kind, id]) for kind in kinds for id in value_at(now, [kind]) or ()]
    for section, keys in places:
        count, left = (_copies(value_at(one, [*keys, "copies"])) for one in (entry.value, now))
        if 0 < left < count:
            yield section, keys, count, left


def _copies(typed: object) -> int:
    """0 for what is no number of copies."""
    text = "1" if typed is None else str(typed).strip()
    return int(text) if text.isdecimal() and len(text) < 5 else 0
