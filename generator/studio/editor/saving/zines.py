"""Starts a zine, and saves its settings and its prose."""

from collections.abc import Sequence

from generator.army.edits.values import as_text
from generator.army.resolving.halves import halves
from generator.messages import Message, say
from generator.schema.problems import MusterError, Problem
from generator.studio.editor.form_words import in_form_words
from generator.studio.editor.forms import PROSE, forms
from generator.studio.editor.history import Author, Step
from generator.studio.editor.manuscript import OpenZine
from generator.studio.editor.saving.drafts import Change, Objection, Refused, with_change
from generator.studio.editor.shapes import keys_in_form, written_back
from generator.studio.editor.studio import Studio
from generator.studio.views import Json

ZINE_ID = "zine "
_FIRST_UNITS = 3


class ZineTarget:
    """A draft's target, whose value has the prose beside the settings."""

    def __init__(self, studio: Studio, name: str, tab: str) -> None:
        file = studio.zine_file(name)
        self._studio, self._name, self._tab = studio, name, tab
        self._old = self._new = OpenZine.of(file, studio.folder.text(file))
        self._changes: Sequence[Change] = ()
        self.form: Json = forms()["zine"]
        self.value = self._old.value
        self.notes: list[Message] = []

    def attempt(self, changes: Sequence[Change]) -> None:
        now, new = self.value, self._old
        for change in changes:
            now = with_change(self.form, now, change.keys, change.value) or {}
        was, settings = ({k: v for k, v in one.items() if k != PROSE} for one in (self.value, now))

        def keys_of(problem: Problem) -> list[str]:
            place = problem.place
            is_here = place and place.file == new.settings.file
            return keys_in_form(self.form, now, place.keys) if place and is_here else []

        try:
            if settings != was:
                written = written_back(
                    self.form, new.settings.data, as_text(was), as_text(settings)
                )
                new = new.with_settings(written)
                # Prose is kept even with an error in it, as a text editor would keep it.
                unsaved = {new.settings.file: new.text.encode(errors="replace")}
                self._studio.check(unsaved, self._name, lambda problem: bool(keys_of(problem)))
        except MusterError as error:
            told = ((self._studio.folder.shortened(p.message), keys_of(p)) for p in error.problems)
            raise Refused(
                *(Objection(in_form_words(m), keys or None) for m, keys in told)
            ) from None
        is_rewritten = now.get(PROSE) != self.value.get(PROSE)
        self._new = new.with_prose(str(now.get(PROSE) or "")) if is_rewritten else new
        self._changes = changes

    def commit(self, last: Change) -> None:
        file = self._old.settings.file
        before, after = (one.text.encode(errors="replace") for one in (self._old, self._new))
        label = last.label or str(say("the change to {name}", name=self._name))
        for change in self._changes:
            self._studio.drop_flag("".join(change.keys[:1]), self._name)
        if before != after:
            step = Step(label, {file: before}, {file: after})
            self._studio.save(step, Author(self._tab, last.gesture))


def start_zine(studio: Studio, author: Author) -> Json:
    """Its advice is a comment, and it names no secret, so all that it prints is the army's."""
    folder, army = studio.folder, studio.army()
    file = folder.free_path("zine.md")
    title = (army and army.title) or folder.army.stem
    settings: Json = {"title": title}
    if studio.outline().of("units") or studio.outline().of("leaders"):
        settings["armies"] = [folder.army_name]
    advice = say("Write here, and the pages follow. This note is a comment, which never prints.")
    units = halves(army).open.units[:_FIRST_UNITS] if army else ()
    blocks = [f"# {title}", f"<!-- {advice} -->", *(f"::unit {unit.name}" for unit in units)]
    zine = OpenZine.of(file, "").with_settings(as_text(settings))
    text = zine.with_prose("\n\n".join(blocks) + "\n").text.encode(errors="replace")
    label = say("adding {name}", name=file.name)
    studio.save(Step(str(label), {file: None}, {file: text}), author)
    return {"shown": ZINE_ID + file.name}
