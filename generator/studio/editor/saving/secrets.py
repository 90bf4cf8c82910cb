"""What is secret or late through something else stays so, whatever an edit does to that.

It goes by what is written, since an army that has an error can be edited too.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from generator.army.edits.references import with_features
from generator.army.edits.values import value_at
from generator.messages import Message, say
from generator.rules.core.names import fold
from generator.schema.specs import values
from generator.schema.specs.battle import BattleSpec
from generator.studio.editor.folder import refusal
from generator.studio.editor.outline import Outline, OutlineEntry
from generator.studio.editor.saving.copies import one_for_each
from generator.studio.editor.saving.rewrite import Rewrite
from generator.studio.views import Json

_STAYS_SECRET = say("{name} stays secret.")


@dataclass(frozen=True)
class _Standing:
    """How a unit or a leader enters the battle."""

    is_hidden: bool
    round: int
    faction: str | None


def keep_hidden(rewrite: Rewrite) -> list[Message]:
    """The last step of every edit. Returns word of each leader who cannot be kept late."""
    _keep_features(rewrite)
    for unit in rewrite.outline.of("units"):
        # One that loses its mask is made secret as the name is taken off it.
        has_mask = value_at(rewrite.value_of(unit), ["disguise"]) and not unit.value.get("secret")
        if has_mask and not value_at(rewrite.written(unit), ["disguise"]):
            rewrite.notes.append(_STAYS_SECRET.filled(name=unit.name))
    return [word for one in rewrite.outline.of("leaders") for word in _keep_leader(rewrite, one)]


def on_its_own(outline: Outline, entry: OutlineEntry) -> Json:
    """The keys that a copy of this entry needs, as no unit has the copy for its leader."""
    if entry.section != "leaders":
        return {}
    was = _of_leader(outline, _as_written(entry), _led(entry, _units(outline)))
    return _lost(was, _of_one(entry.value))


def _keep_leader(rewrite: Rewrite, leader: OutlineEntry) -> Iterator[Message]:
    outline, own = rewrite.outline, _as_written(leader)
    if (value := rewrite.value_of(leader) if leader.value else own) is None:
        return
    before = _units(outline)
    # Those that are read-only cannot have changed, and may be in no tree.
    after = {unit.id: before[unit.id] for unit in outline.of("units") if unit.fixed}
    after |= {id: v for tree in rewrite.trees.values() for id, v in tree.get("units", {}).items()}
    led, leads = _led(leader, before), _led(leader, after)
    was, now = _of_leader(outline, own, led), _of_leader(outline, value, leads)
    pairs = [(own, value), *((led[id], leads[id]) for id in led.keys() & leads.keys())]
    kept = _lost(was, now)
    if any(_of_one(old).is_hidden and not _of_one(new).is_hidden for old, new in pairs):
        kept.pop("secret", None)
    if leads or value != own:
        kept.pop("faction", None)
    if any(old.get("arrives") != new.get("arrives") for old, new in pairs):
        kept.pop("arrives", None)
    if any(map(_is_left, leads.values())) and kept.pop("arrives", None) and leads.keys() - led:
        word = say("{name} arrives in round {late}, but with this unit comes in round {round}.")
        yield word.filled(name=leader.name, late=was.round, round=now.round)
    if kept:
        _write(rewrite, leader, value, kept)


def _write(rewrite: Rewrite, leader: OutlineEntry, value: Json, kept: Json) -> None:
    if leader.fixed and kept.keys() - {"faction"}:
        told = say(
            "That would give {name} away. First give that leader its own 'secret' or 'arrives', "
            "in {file}."
        )
        raise refusal(told.filled(name=leader.name, file=leader.file.name))
    if leader.fixed:
        rewrite.notes.append(say("{name} now has no faction.", name=leader.name))
        return
    rewrite.set(leader, value, value | kept)
    notes = {
        "secret": _STAYS_SECRET.filled(name=leader.name),
        "arrives": say(
            "{name} still arrives in round {round}.", name=leader.name, round=kept.get("arrives", 1)
        ),
        "faction": say(
            "{name} stays with {faction}.", name=leader.name, faction=kept.get("faction", "")
        ),
    }
    rewrite.notes += (notes[key] for key in kept)


def _lost(was: _Standing, now: _Standing) -> Json:
    lost = {
        "secret": was.is_hidden and not now.is_hidden,
        "arrives": was.round > now.round and str(was.round),
        "faction": not now.faction and was.faction,
    }
    return {key: value for key, value in lost.items() if value}


def _units(outline: Outline) -> dict[str, Json]:
    return {unit.id: _as_written(unit) for unit in outline.of("units")}


def _led(leader: OutlineEntry, units: dict[str, Json]) -> dict[str, Json]:
    named = ((id, unit) for id, unit in units.items() if unit.get("leader"))
    return {id: unit for id, unit in named if fold(str(unit["leader"])) == fold(leader.name)}


def _as_written(entry: OutlineEntry) -> Json:
    """A spreadsheet's row has no form, and is known only by what it came to."""
    if entry.value or not (thing := entry.resolved):
        return entry.value or {}
    thing = getattr(thing.role, "as_written", None) or thing
    return {
        "secret": thing.is_hidden,
        "arrives": thing.each[0].first_round,
        "faction": thing.look.faction and thing.look.faction.name,
        "leader": thing.block.leader or "",
    }


def _of_leader(outline: Outline, value: Json, led: dict[str, Json]) -> _Standing:
    own, left = _of_one(value), list(filter(_is_left, led.values()))
    if not (units := list(map(_of_one, left or led.values()))):
        return own
    first = min(unit.round for unit in units)
    if not left and (battle := outline.of("battle")[0].value):
        first = min(first, _round(battle.get("rounds", BattleSpec.model_fields["rounds"].default)))
    return _Standing(
        own.is_hidden or all(unit.is_hidden for unit in units),
        first if left or "arrives" not in value else own.round,
        own.faction or units[0].faction,
    )


def _of_one(value: Json) -> _Standing:
    """The round is that of the first copy that is left, which is the one that is led."""
    rounds, left = one_for_each(value.get("arrives")), one_for_each(value.get("hp_now"))
    first = next((number for number, hp in enumerate(left) if hp != "0"), 0)
    is_hidden = bool(value.get("secret") or value.get("disguise"))
    return _Standing(is_hidden, _round(rounds[min(first, len(rounds) - 1)]), value.get("faction"))


def _is_left(value: Json) -> bool:
    return any(hp != "0" for hp in one_for_each(value.get("hp_now")))


def _round(typed: object) -> int:
    with suppress(ValueError):
        return values.round_number(typed)
    return 1


def _keep_features(rewrite: Rewrite) -> None:
    """A secret structure hides the feature of its name, until it is itself made open."""
    battle = rewrite.outline.of("battle")[0]
    was, now = battle.value, rewrite.value_of(battle)
    rows = _rows(now, "structures")
    hiding = {
        _name(row)
        for id, row in _rows(was, "structures").items()
        if row.get("secret") and rows.get(id, row).get("secret")
    }
    still = {_name(row) for row in rows.values() if row.get("secret")}
    for number, (id, row) in enumerate(_rows(now, "map", "features").items()):
        old = _rows(was, "map", "features").get(id)
        if old and _name(old) in hiding and not (old.get("secret") or row.get("secret")):
            # Its name may have followed the structure's, which the form's value does not show.
            written = value_at(rewrite.written(battle), ["map", "features"])
            name = value_at(written[number] if isinstance(written, list) else written, ["name"])
            if fold(str(name or "")) not in still:
                _hide(rewrite, str(name or ""), number)


def _hide(rewrite: Rewrite, name: str, number: int) -> None:
    if rewrite.change_armies(lambda data: with_features(data, name, "secret", "true", number)):
        rewrite.notes.append(say("Its feature on the map stays secret."))


def _rows(battle: Any, *keys: str) -> dict[str, Json]:
    return value_at(battle, keys) or {}


def _name(row: Json) -> str:
    return fold(str(row.get("name") or ""))
