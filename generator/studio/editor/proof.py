"""The cards of the one entry that is open, with how their numbers came about."""

from collections.abc import Sequence
from dataclasses import replace

from generator.rules.core.names import fold
from generator.runtime.task_runner import TaskRunner
from generator.schema.problems import Problem
from generator.studio.cards import CardShelf
from generator.studio.editor.form_words import in_form_words
from generator.studio.editor.hotspots import with_hotspots
from generator.studio.editor.outline import OutlineEntry
from generator.studio.editor.overrules import overruling
from generator.studio.editor.printed import Printed, printed_numbers
from generator.studio.editor.studio import Studio
from generator.studio.session import described
from generator.studio.subjects import Choices
from generator.studio.views import Json, View
from generator.wording.locale import locale_for

_WITH_CARDS = ("units", "leaders")


class Proof:
    def __init__(self, studio: Studio) -> None:
        self._studio = studio
        self._shelf = CardShelf()

    def of(self, id: str) -> Json:
        """`items` is None while the files have errors, and the page keeps the last good card."""
        studio = self._studio
        army, entry = studio.army(), studio.entry(id)
        if army is None:
            return {"items": None, "problems": []}
        if (name := _card_for(entry, studio)) is None:
            return {"items": [], "problems": []}

        has_numbers = entry.section in _WITH_CARDS
        printed: dict[str, Printed] = {}

        def make(chosen: Choices, runner: TaskRunner) -> View:
            settings = replace(
                replace(army.print_settings, **chosen), only=(name,), layout="duplex"
            )
            if has_numbers:
                printed.update(printed_numbers(entry.resolved, locale_for(settings)))
            return self._shelf.view(army, settings, runner)

        view, errors = studio.session().view("proof", make)
        if errors:
            return {"items": None, "problems": _told(errors)}
        card = view.items[0]
        workings = card["workings"] if has_numbers else []
        keyed = [working | overruling(entry, working["key"]) for working in workings]
        faces = [view.pictures[picture["src"]] for picture in card["pictures"]]
        items = [card | {"workings": with_hotspots(keyed, printed, faces)}]
        return {"items": items, "problems": _told(view.warnings)}


def _told(problems: Sequence[Problem]) -> list[Json]:
    return [one | {"message": in_form_words(one["message"])} for one in described(problems)]


def _card_for(entry: OutlineEntry, studio: Studio) -> str | None:
    """What has no card of its own, such as a faction, shows one that it has a part in."""
    if entry.section in (*_WITH_CARDS, "cards"):
        return entry.name if entry.resolved else None
    keys = {"factions": ("faction",), "creatures": ("base", "mount")}.get(entry.section)
    outline = studio.outline()
    if entry.section == "systems":
        units = (unit.resolved for unit in outline.of("units") if unit.resolved)
        return next((u.name for u in units if fold(u.block.system.name) == fold(entry.name)), None)
    for user in (*outline.of("units"), *outline.of("leaders")):
        named = [fold(str((user.value or {}).get(key))) for key in keys or ()]
        if user.resolved and (keys is None or fold(entry.name) in named):
            return user.name
    return None
