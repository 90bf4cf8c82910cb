"""The studio without its server, driven as the page drives it."""

from generator.studio.editor.edits import Edit, edit_army
from generator.studio.editor.folder import Folder
from generator.studio.editor.overview import overview
from generator.studio.editor.studio import Studio
from generator.studio.editor.zines import edit_zine


class Desk:
    def __init__(self, folder):
        self.studio = Studio(Folder(folder), {})

    def entries(self, section):
        return [e for e in overview(self.studio)["entries"] if e["section"] == section]

    def entry(self, section, name=None):
        return next(e for e in self.entries(section) if name in (None, e["name"]))

    def add(self, **sections):
        return edit_army(self.studio, Edit(action="add", value=sections))

    def act(self, entry, action, value=None, keys=()):
        address = {key: entry[key] for key in ("section", "file", "number")}
        edit = Edit(
            action=action, revision=entry["revision"] or "", keys=keys, value=value, **address
        )
        return (edit_zine if entry["section"] == "zine" else edit_army)(self.studio, edit)

    def set(self, section, name, keys, value):
        return self.act(self.entry(section, name), "set", value, keys.split("."))
