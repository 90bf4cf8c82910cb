"""Keeps the names that entries use of one another right, as an entry is renamed or deleted."""

import re
from collections.abc import Collection
from typing import Any

from generator.army.edits.values import value_at, with_value
from generator.rules.core.creature import FURTHER_KINDS
from generator.rules.core.names import fold
from generator.schema.specs.battle import as_alliances
from generator.schema.specs.fields import field_name

# The keys whose values name an entry of each section.
_KEYS = {
    "units": {"disguise", "only"},
    "leaders": {"leader", "only"},
    "cards": {"only"},
    "systems": {"system"},
    "siege": {"only"},
    "structures": {"only"},
    "factions": {"faction", "players", "alliances"},
    "creatures": {"base", "mount"},
}
# Under these, the keys are the user's own names, or name something else.
_NOT_REFERENCES = {
    "traits", "actions", "bonus_actions", "reactions", "legendary_actions", "figure", "set",
    *FURTHER_KINDS,
    "credits", "rules", "ranks",
}  # fmt: skip
# These may name a copy, as Guards B.
_PROSE = ("events", "objective")
_DEPLOYED = ("units", "siege", "factions")
_WITH_COPIES = ("units", "cards", "siege", "structures")
_COMMA_LISTS = {"players", "alliances"}
_ONE_COPY = re.compile(r"(.+)( [A-Z]{1,3})")


def redirected(
    data: Any, section: str, old: str, new: str | None, spared: Collection[str] = ()
) -> Any:
    """The data with every use of a name changed to `new`, or for None, taken out.

    `spared` are folded names that a place on the map would mean before it meant this one.
    """

    def within(value: Any, key: str) -> Any:
        """`key` is the one that makes this value a reference, if any does."""
        changed: Any = value
        if isinstance(value, dict) and key == "deploy":
            renamed = ((deployed(name), zone) for name, zone in value.items())
            changed = {name: zone for name, zone in renamed if name}
        elif isinstance(value, dict):
            pairs = ((k, v, within(v, inner_key(k, key, value))) for k, v in value.items())
            changed = {k: after for k, before, after in pairs if after is not None or not before}
            # With no mask to wear, it must not fall to the players as what it is.
            if value_at(value, ["disguise"]) and not value_at(changed, ["disguise"]):
                changed = with_value(changed, ["secret"], "true")
        elif isinstance(value, list):
            items = ((item, within(item, key)) for item in value)
            changed = [after for before, after in items if after is not None or not before]
        elif isinstance(value, str) and key in _KEYS[section]:
            return named(value, key)
        elif isinstance(value, str) and key in _PROSE and new and section in _WITH_COPIES:
            return re.sub(rf"(?<!\w)(?i:{re.escape(old)})(?= [A-Z]\b)", lambda _: new, value)
        return value if changed == value else changed or None

    def inner_key(typed: str, outer: str, entry: dict[str, Any]) -> str:
        key = field_name(typed)
        # A creature that takes a built-in one's name may extend that one.
        is_own_base = outer == "creatures" and fold(str(entry.get("name"))) == fold(old)
        if outer in _NOT_REFERENCES or is_own_base:
            return "set"
        return outer if outer in (*_KEYS[section], *_PROSE) and key != "name" else key

    def named(typed: str, key: str) -> Any:
        if fold(typed) == fold(old):
            return new
        if key == "only":
            return placed(typed)
        names = [name.strip() for name in re.split("[,;]", typed)] if key in _COMMA_LISTS else []
        if fold(old) not in map(fold, names):
            return typed
        left = within(names, key)
        return ", ".join(left) if left and not re.search("[,;]", new or "") else left

    def deployed(typed: str) -> str | None:
        return placed(typed) if section in _DEPLOYED and fold(typed) not in spared else typed

    def placed(typed: str) -> str | None:
        """For a name that may also be that of one copy, such as Guards B."""
        copy = _ONE_COPY.fullmatch(typed) if section in _WITH_COPIES else None
        if copy and fold(copy[1]) == fold(old):
            return new and new + copy[2]
        return new if fold(typed) == fold(old) else typed

    if section == "creatures":
        data = _with_bases_spelt_out(data, old)
    changed = within(data, "")
    return _without_lone_allies(changed) if section == "factions" and new is None else changed


def with_features(data: Any, name: str, key: str, value: str, number: int | None = None) -> Any:
    """The data with a key set on the map's features of this name, or on the `number`th alone."""
    path = ("battle", "map", "features")
    written = value_at(data, path)
    listed = isinstance(written, list)
    places = [(*path, n) for n in range(len(written))] if listed else [path] * bool(written)
    for place in places if number is None else places[number : number + 1]:
        if fold(str(value_at(data, (*place, "name")) or "")) == fold(name):
            data = with_value(data, (*place, key), value)
    return data


def _without_lone_allies(data: Any) -> Any:
    def is_alliance(written: Any) -> bool:
        members = value_at(written, ["factions"]) if isinstance(written, dict) else written
        return len(re.split("[,;]", members) if isinstance(members, str) else members or ()) > 1

    path = ("battle", "alliances")
    written = value_at(data, path)
    left: Any
    if len(as_alliances(written)) == 1 and not is_alliance(as_alliances(written)[0]):
        left = None
    elif len(as_alliances(written)) < 2:
        return data
    elif isinstance(written, dict):
        left = {name: members for name, members in written.items() if is_alliance(members)}
    else:
        left = list(filter(is_alliance, written))
    return with_value(data, path, left or None)


def _with_bases_spelt_out(data: Any, name: str) -> Any:
    """A unit that is only a word names its base with no key."""
    if isinstance(data, dict):
        return {
            key: _with_bases_spelt_out(value, name) if field_name(key) == "units" else value
            for key, value in data.items()
        }
    if isinstance(data, list):
        return [_with_bases_spelt_out(u, name) if isinstance(u, str) else u for u in data]
    return {"base": data} if isinstance(data, str) and fold(data) == fold(name) else data
