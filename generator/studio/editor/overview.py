"""All that the page is told of the folder, anew after each change."""

from pathlib import Path

from generator.army.combatant import AnyCombatant, Troops
from generator.army.look import Look
from generator.army.model import Army
from generator.battle.lineup import counted_points
from generator.rules.core.names import fold
from generator.schema import limits
from generator.schema.languages import ENGLISH
from generator.schema.problems import MusterError, Problem
from generator.schema.sizes import DEFAULT_THEME
from generator.studio.editor.catalogue import figures_of_base
from generator.studio.editor.drawings import emblem_address, portrait_address
from generator.studio.editor.fights import points_of_sides
from generator.studio.editor.form_words import in_form_words
from generator.studio.editor.forms import forms
from generator.studio.editor.manuscript import OpenZine
from generator.studio.editor.outline import OutlineEntry
from generator.studio.editor.saving.zines import ZINE_ID
from generator.studio.editor.shapes import keys_in_form
from generator.studio.editor.studio import Studio
from generator.studio.session import described, worst_first
from generator.studio.views import Json
from generator.zine.reading.settings import usual_size

# Each holds its unit, so that no other can come to have those ids.
_KNOWN_POINTS: dict[object, tuple[AnyCombatant, int]] = {}


def overview(studio: Studio, tab: str = "") -> Json:
    """`state` is another only when a file is, which is when a refused draft is worth a new try."""
    version = studio.changes.version
    folder, outline, army = studio.folder, studio.outline(), studio.army()
    entries = [_entry(entry, studio) for entry in outline.entries]
    _lend_icons(entries)
    problems = studio.problems()
    return {
        "version": version,
        "state": folder.stamp(folder.files()),
        "folder": {
            "name": folder.army.name,
            "army": folder.army_name,
            "number": folder.number,
            "path": str(folder.root),
        },
        "files": [file.name for file in folder.files()],
        "balance": {"sides": points_of_sides(army)} if army and army.battle else None,
        "title": army and army.title,
        "entries": entries + [_zine(studio, file) for file in folder.zines()],
        "first_zine": folder.first_zine,
        "for_books": _for_books(studio),
        "problems": [
            _problem(one, outline.holder_of(one), studio) for one in worst_first(problems)
        ],
        "flags": list(studio.session().switches.chosen),
        **studio.history.labels(tab),
    }


def _entry(entry: OutlineEntry, studio: Studio) -> Json:
    army = studio.army()
    fights = entry.section in ("units", "leaders")
    return {
        "id": entry.id,
        "section": entry.section,
        "file": studio.folder.name_of(entry.file),
        "name": entry.name,
        "value": entry.value,
        "fixed": entry.fixed,
        "is_destroyed": bool(army and fights and not entry.resolved),
        "problems": [_problem(one, entry, studio) for one in worst_first(entry.problems)],
        **(_derived(entry) if entry.resolved else {}),
        **({"usual": _inherited(entry, studio)} if entry.section == "creatures" else {}),
        **({"siege": _siege(entry, army)} if army and entry.section == "battle" else {}),
    }


def _zine(studio: Studio, file: Path) -> Json:
    name = file.name
    entry: Json = {"id": ZINE_ID + name, "section": "zine", "file": name, "name": name}
    entry |= {"problems": [], "usual": _for_books(studio)}
    try:
        zine = OpenZine.of(file, studio.folder.text(file))
    except MusterError as error:
        return entry | {"value": {}, "fixed": error.problems[0].message}
    return entry | {"value": zine.value, "lines_above": zine.lines_above_prose}


def _for_books(studio: Studio) -> Json:
    """What a zine or an army book takes from the army's print settings."""
    army, flags = studio.army(), studio.session().switches.chosen
    theme = flags.get("theme") or (army.print_settings.theme if army else DEFAULT_THEME)
    return {
        "theme": Path(theme).name,
        "size": usual_size(army),
        "paper": flags.get("paper"),
        "language": army.print_settings.language if army else ENGLISH,
    }


def _problem(problem: Problem, entry: OutlineEntry | None, studio: Studio) -> Json:
    """One that a form can mend is told by its entry and its field, and any other by its line."""
    told = {key: studio.folder.shortened(text) for key, text in described([problem])[0].items()}
    if not (entry and problem.place) or entry.fixed:
        return told | {"entry": entry and entry.id}
    keys = problem.place.keys[len(entry.path or ()) :]
    return told | {
        "entry": entry.id,
        "keys": keys_in_form(forms()[entry.section], entry.value, keys),
        "message": in_form_words(told["message"]),
    }


def _derived(entry: OutlineEntry) -> Json:
    thing = entry.resolved
    if entry.section == "factions":
        return {"color": thing.color, "emblem": thing.emblem, "icon": emblem_address(thing.emblem)}
    if entry.section == "cards":
        icon = {"icon": emblem_address(thing.kind_emblem)}
        return _look(thing.look) | icon | {"copies": thing.copies, "kind": thing.kind}
    if entry.section == "leaders":
        return _fighter(thing) | {"leads": thing.leads, "hp": thing.role.leader.hp}
    block = thing.block
    return _fighter(thing) | {
        "base": block.base,
        "usual": {
            "name": block.name,
            "count": block.count,
            "system": block.system.name,
            "edition": thing.edition,
        },
        "attacks": [attack.name for attack in block.attacks],
        "droppable": [one.name for one in (*block.attacks, *block.features.all())],
    }


def _look(look: Look) -> Json:
    return {
        "color": look.color,
        "emblem": look.emblem,
        "faction": look.faction and look.faction.name,
        "body": look.figure.body,
        "focus": look.art and look.art.focus,
    }


def _points(thing: AnyCombatant) -> int:
    """An edit leaves the other units' stat blocks the very same objects, and so their points."""
    if not isinstance(thing.role, Troops):
        return sum(counted_points(thing, copy) for copy in thing.each)
    key = (id(thing.block), id(thing.role.unled_block), tuple(c.hp_now for c in thing.each))
    if key not in _KNOWN_POINTS:
        if len(_KNOWN_POINTS) > 2 * limits.CARDS:
            _KNOWN_POINTS.clear()
        _KNOWN_POINTS[key] = thing, sum(counted_points(thing, copy) for copy in thing.each)
    return _KNOWN_POINTS[key][1]


def _fighter(thing: AnyCombatant) -> Json:
    return _look(thing.look) | {
        "name": thing.name,
        "icon": portrait_address(thing.name, thing.look),
        "copies": thing.copies,
        "copy_names": [copy.name for copy in thing.each],
        "hp": thing.block.hp,
        "is_hidden": thing.is_hidden,
        "points": _points(thing),
    }


def _inherited(creature: OutlineEntry, studio: Studio) -> Json:
    """What it takes from a built-in base, for the fields that it leaves empty."""
    if not (name := str(creature.value.get("base") or "")):
        return {}
    outline = studio.outline()
    settings: Json = next((e.value for e in outline.of("settings") if e.file == creature.file), {})
    is_own = any(e is not creature and fold(e.name) == fold(name) for e in outline.of("creatures"))
    return {} if is_own else figures_of_base(name, settings.get("edition"))


def _lend_icons(entries: list[Json]) -> None:
    """A creature is drawn as the first unit that is made of it."""
    users = (entry for entry in reversed(entries) if "icon" in entry and entry["value"])
    by_base = {fold(str(user["value"].get("base"))): user for user in users}
    for entry in entries:
        if entry["section"] == "creatures" and (user := by_base.get(fold(entry["name"]))):
            entry |= {key: user[key] for key in ("icon", "color", "body", "emblem")}


def _siege(battle: OutlineEntry, army: Army) -> Json:
    """What is derived of each siege weapon, by the id of its row."""
    weapons = {fold(weapon.name): weapon for weapon in army.siege}
    rows = (battle.value or {}).get("siege", {})
    named = ((id, weapons.get(fold(str(row.get("name"))))) for id, row in rows.items())
    return {id: _fighter(weapon) for id, weapon in named if weapon}
