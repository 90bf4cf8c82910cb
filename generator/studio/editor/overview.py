"""All that the page is told of the folder, anew after each change."""

from generator.studio.editor.drawings import emblem_address, portrait_address
from generator.studio.editor.outline import Entry
from generator.studio.editor.studio import Studio
from generator.studio.editor.zines import describe_zine
from generator.studio.session import described
from generator.studio.views import Json


def overview(studio: Studio) -> Json:
    version = studio.changes.version
    folder, outline, army = studio.folder, studio.outline(), studio.army()
    revisions = outline.revisions()
    entries = [
        _entry(entry, studio) | {"revision": revisions.get(entry.file)} for entry in outline.entries
    ]
    return {
        "version": version,
        "folder": {"name": folder.army.name, "number": folder.number, "path": str(folder.root)},
        "title": army and army.title,
        "entries": entries + [describe_zine(studio, file.name) for file in folder.zines()],
        "first_zine": folder.first_zine,
        "problems": _shortened(described(studio.problems()), studio),
        "flags": list(studio.session().switches.chosen),
        **studio.history.labels(),
    }


def _entry(entry: Entry, studio: Studio) -> Json:
    return {
        "section": entry.section,
        "file": studio.folder.name_of(entry.file),
        "number": entry.number,
        "name": entry.name,
        "value": entry.value,
        "fixed": entry.fixed,
        "problems": _shortened(described(entry.problems), studio),
        **(_derived(entry) if entry.resolved else {}),
    }


def _derived(entry: Entry) -> Json:
    thing = entry.resolved
    if entry.section == "factions":
        return {"color": thing.color, "emblem": thing.emblem, "icon": emblem_address(thing.emblem)}
    look = thing.look
    found = {
        "color": look.color,
        "emblem": look.emblem,
        "faction": look.faction and look.faction.name,
        "icon": portrait_address(look),
        "body": look.figure.body,
        "focus": look.art and look.art.focus,
    }
    if entry.section == "leaders":
        return found | {"points": thing.leader.points.value}
    block = thing.block
    return found | {
        "base": block.base,
        "copies": thing.copies,
        "hp": block.hp,
        "points": sum(copy.points.value for copy in thing.each),
        "usual": {"name": block.name, "count": block.count, "system": block.system.name},
        "droppable": [one.name for one in (*block.attacks, *block.features.all())],
    }


def _shortened(problems: list[Json], studio: Studio) -> list[Json]:
    return [{key: studio.folder.shortened(text) for key, text in p.items()} for p in problems]
