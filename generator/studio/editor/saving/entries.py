"""Changes the army's entries: saves a draft of one, and adds, copies, moves and deletes them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from generator.army.edits.document import SECTIONS
from generator.army.edits.values import as_text, value_at
from generator.messages import Message, all_of, say
from generator.rules.core.names import fold
from generator.schema.problems import MusterError, Problem
from generator.studio.editor.folder import refusal
from generator.studio.editor.form_words import in_form_words
from generator.studio.editor.forms import forms
from generator.studio.editor.history import Author
from generator.studio.editor.outline import OutlineEntry
from generator.studio.editor.saving.copies import fitted_lists, follow_copies
from generator.studio.editor.saving.drafts import Change, Objection, Refused, lacks, with_change
from generator.studio.editor.saving.looks import is_rename, keeping_look
from generator.studio.editor.saving.ranks import follow_ranks
from generator.studio.editor.saving.renames import follow, follow_change, shadowing, users_of
from generator.studio.editor.saving.rewrite import Rewrite
from generator.studio.editor.saving.secrets import keep_hidden, on_its_own
from generator.studio.editor.shapes import keys_in_form
from generator.studio.editor.studio import GONE, Studio
from generator.studio.session import Reading
from generator.studio.subjects import ArmySubject
from generator.studio.views import Json

_REPLACE = say("Use mine for them too")
_COME_EARLY = say("Bring it forward")
_LOOK_KEPT = say("It keeps the look that its old name gave it. Reset that for the new name's.")
# Each may name those before it.
_ORDER_OF_ADDING = (
    "systems",
    "factions",
    "creatures",
    *(s for s in SECTIONS if s != "units"),
    "units",
)


class ArmyTarget:
    """A draft's target. `notes` are for the user, once it is saved."""

    def __init__(self, studio: Studio, entry: OutlineEntry, tab: str) -> None:
        self.form: Json = forms()[entry.section]
        self.value = entry.value
        self.notes: list[Message] = []
        self._studio, self._entry, self._tab = studio, entry, tab
        self._passed: tuple[Rewrite, Reading, Sequence[Change]] | None = None

    def attempt(self, changes: Sequence[Change]) -> None:
        studio, entry, now = self._studio, self._entry, self.value
        if entry.fixed:
            raise Refused(Objection(entry.fixed))
        rewrite = Rewrite(studio.folder, studio.outline())
        self._ask_before_shadowing(changes)

        def keys_of(problem: Problem) -> list[str] | None:
            path, place = tuple(rewrite.path_of(entry)), problem.place
            if not (
                place and place.line and (place.file, place.keys[: len(path)]) == (entry.file, path)
            ):
                return None
            return keys_in_form(self.form, now, place.keys[len(path) :])

        def is_own(problem: Problem) -> bool:
            keys = keys_of(problem) or []
            return any(keys[: len(change.keys)] == change.keys for change in changes)

        try:
            now = self._with(now, changes)
            if not now and entry.section in SECTIONS:
                raise Refused(Objection("", [SECTIONS[entry.section]]))
            if kept := self._keeping_look(changes, now):
                rewrite.notes.append(_LOOK_KEPT)
            now = self._with(now, [*kept, *fitted_lists(rewrite, entry, now, studio.army())])
            follow_ranks(rewrite, entry, now, changes)
            self._put(rewrite, now)
            if (early := keep_hidden(rewrite)) and not any(c.is_confirmed for c in changes):
                raise Refused(Objection(early[0], ["leader"], _COME_EARLY))
            self._passed = rewrite, studio.check(rewrite.step("").after, is_own=is_own), changes
        except MusterError as error:
            found = (self._objection(problem, keys_of(problem)) for problem in error.problems)
            raise Refused(*found) from None

    def commit(self, last: Change) -> None:
        assert self._passed
        rewrite, reading, changes = self._passed
        step = rewrite.step(last.label or say("the change to {name}", name=self._entry.name))
        for change in changes if self._entry.section == "print" else ():
            self._studio.drop_flag("".join(change.keys[:1]))
        if step.after:
            self._studio.save(step, Author(self._tab, last.gesture), reading, rewrite.trees)
        self.notes = [*rewrite.notes, *self._note_on_zines()]

    def _with(self, value: Any, changes: Sequence[Change]) -> Any:
        for change in changes:
            value = with_change(self.form, value, change.keys, change.value)
        return value

    def _put(self, rewrite: Rewrite, now: Any) -> None:
        rewrite.set(self._entry, self.value, now)
        follow_copies(rewrite, self._entry, now)
        follow_change(rewrite, self._entry, now)

    def _keeping_look(self, changes: Sequence[Change], now: Any) -> list[Change]:
        """The new names are tried alone, since any other change may well be meant to show."""
        studio = self._studio
        renames = [
            change
            for change in changes
            if is_rename(change) and value_at(self.value, change.keys[:-1])
        ]
        if not renames or (before := studio.army()) is None:
            return []
        trial = Rewrite(studio.folder, studio.outline())
        try:
            self._put(trial, self._with(self.value, renames) or now)
            after = studio.check(trial.step("").after).subject
        except MusterError:
            return []
        assert isinstance(after, ArmySubject)
        return keeping_look(studio.outline(), self._entry, now, before, after.army)

    def _note_on_zines(self) -> Iterator[Message]:
        """What has just lost its last HP may yet be healed, so its directives are left."""
        studio, was = self._studio, self._entry
        now = studio.outline().find(was.id)
        if was.resolved and now and not now.resolved and was.section in ("units", "leaders"):
            trial = Rewrite(studio.folder, studio.outline())
            if zines := trial.change_zines(
                now.file, lambda z: z.redirected(now.section, now.name, None)
            ):
                told = say(
                    "{name} has no HP left, so {zines} cannot print until it is taken out there."
                )
                yield told.filled(name=now.name, zines=all_of(zines))

    def _ask_before_shadowing(self, changes: Sequence[Change]) -> None:
        for change in changes if self._entry.section == "creatures" else ():
            is_renamed = change.keys == ["name"] and not change.is_confirmed
            if is_renamed and (question := shadowing(self._studio.outline(), str(change.value))):
                raise Refused(Objection(question, change.keys, _REPLACE))

    def _objection(self, problem: Problem, keys: list[str] | None) -> Objection:
        holder = self._studio.outline().holder_of(problem) if keys is None else None
        return Objection(
            in_form_words(self._studio.folder.shortened(str(_told_of(holder, problem)))), keys
        )


def _told_of(holder: OutlineEntry | None, problem: Problem) -> Message | str:
    """With the name of the entry that it is about, for someone who is looking at another."""
    if holder and holder.section in SECTIONS and holder.name not in problem.message:
        return say("{name}: {problem}", name=holder.name, problem=problem.message)
    return problem.message


def add(
    studio: Studio, author: Author, sections: Mapping[str, list[Json]], answer: str = ""
) -> Json:
    """A name that is taken gets a number, and the new entries that use it follow.

    `answer` is `replace` or `apart`, to the question of a creature that has a built-in's name.
    """
    rewrite = Rewrite(studio.folder, outline := studio.outline())
    names = [str(creature.get("name")) for creature in sections.get("creatures", ())]
    asked = {name: question for name in names if (question := shadowing(outline, name))}
    if asked and not answer:
        answers = {"apart": say("Leave them as they are"), "replace": _REPLACE}
        return {"question": " ".join(map(str, asked.values())), "answers": answers}
    for name in asked if answer == "apart" else ():
        rewrite.free_name("creatures", name)
    added: list[str] = []
    renamed: dict[str, str] = {}
    creatures: list[Json] = []
    for section in dict.fromkeys(_ORDER_OF_ADDING):
        values = creatures if section == "creatures" else []
        for value in sections.get(section, ()):
            _check_whole(section, value)
            if section != "creatures" and (base := renamed.get(fold(str(value.get("base"))))):
                value = value | {"base": base}
            given = value.get("name") or outline.usual_name(
                value, rewrite.file_for(section), creatures
            )
            usual = str(given or value.get("base"))
            added.append(free := rewrite.free_name(section, usual))
            values.append(value if free == usual else {"name": free} | value | {"name": free})
            if section == "creatures" and free != usual:
                renamed[fold(usual)] = free
                note = say("There is already a creature called {taken}, so this one is {name}.")
                rewrite.notes.append(note.filled(taken=usual, name=free))
        if values:
            rewrite.add(section, values)
    return _saved(studio, author, rewrite, say("adding {name}", name="".join(added[-1:])))


def _check_whole(section: str, value: Json) -> None:
    for lack in lacks(forms()[section], value, []):
        *outer, key = lack.keys or [""]
        within = outer[0] if outer else section
        raise refusal(
            lack.message
            or say(
                "One of its '{rows}' has no '{key}'. Give it one, or take it out.",
                rows=within,
                key=key,
            )
        )


def duplicate(studio: Studio, author: Author, id: str) -> Json:
    entry, rewrite = _listed(studio, id)
    name = rewrite.free_name(entry.section, entry.name)
    value = entry.value | on_its_own(rewrite.outline, entry)
    rewrite.add(entry.section, [{"name": name} | value | {"name": name}], entry)
    return _saved(studio, author, rewrite, say("the copy of {name}", name=entry.name))


def move(studio: Studio, author: Author, id: str, places: int) -> Json:
    entry, rewrite = _listed(studio, id)
    rewrite.move(entry, places)
    return _saved(studio, author, rewrite, say("moving {name}", name=entry.name))


def delete(studio: Studio, author: Author, id: str, was: Any) -> Json:
    """`was` is its value as the user saw it."""
    entry, rewrite = _listed(studio, id)
    if as_text(was) != as_text(entry.value):
        raise refusal(
            say("{name} was changed somewhere else just now, so it was kept.", name=entry.name)
        )
    if entry.section == "creatures" and (users := users_of(rewrite.outline, entry.name, id)):
        raise refusal(
            say(
                "{name} is the base or the mount of {users}. Change or delete that first.",
                name=entry.name,
                users=all_of(users),
            )
        )
    rewrite.delete(entry)
    rewrite.notes.append(say("Deleted {name}.", name=entry.name))
    if entry.section != "creatures":
        follow(rewrite, entry.section, entry.file, entry.name, None)
    return _saved(studio, author, rewrite, say("deleting {name}", name=entry.name))


def _listed(studio: Studio, id: str) -> tuple[OutlineEntry, Rewrite]:
    entry = studio.entry(id)
    if entry.fixed or entry.section not in SECTIONS:
        raise MusterError(Problem(entry.fixed or GONE))
    return entry, Rewrite(studio.folder, studio.outline())


def _saved(studio: Studio, author: Author, rewrite: Rewrite, label: Message) -> Json:
    early = keep_hidden(rewrite)
    if (step := rewrite.step(label)).after:
        try:
            reading = studio.check(step.after)
        except MusterError as error:
            first, holders = error.problems[0], rewrite.holders_of(error.problems)
            told = in_form_words(studio.folder.shortened(first.message))
            if names := [holder.name for holder in holders if holder.name not in told]:
                told = str(
                    say("That would break {names}. {reason}", names=all_of(names), reason=told)
                )
            raise MusterError(Problem(told)) from None
        studio.save(step, author, reading, rewrite.trees)
    return {"shown": rewrite.shown, "notes": [*rewrite.notes, *early]}
