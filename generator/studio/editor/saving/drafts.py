"""Saves as much of a form's draft as is valid, and says what holds up the rest."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from pydantic import BaseModel, ConfigDict

from generator.army.edits.merging import Collision, merged_text
from generator.army.edits.prose import is_prose
from generator.army.edits.values import as_text, value_at
from generator.messages import Message, say
from generator.rules.core.names import fold
from generator.schema.specs.fields import as_list
from generator.studio.editor.shapes import inner
from generator.studio.views import Json

# Leaving out each change in turn takes a reading of the army for each.
_MOST_TRIED_APART = 12


class Change(BaseModel):
    """`keys` lead through the form's value. `was` is the version there that it was made on.

    A new row starts as a change to {}. One that `is_confirmed` has had its question answered.
    One that `is_contested` has been asked about, and only the answer or agreement settles it.
    """

    model_config = ConfigDict(extra="forbid", defer_build=True)

    keys: list[str]
    value: Any = None
    was: Any = None
    gesture: str = ""
    label: str = ""
    is_confirmed: bool = False
    is_contested: bool = False


@dataclass(frozen=True)
class Objection:
    """`keys` are those of the field at fault, if it is in this form. `answer` makes it a question.

    One with no message is of a field that is still needed.
    """

    message: Message | str
    keys: list[str] | None = None
    answer: Message | None = None


class Refused(Exception):
    def __init__(self, *objections: Objection) -> None:
        super().__init__(*objections)
        self.objections = objections


class Target(Protocol):
    """What a draft is of. `value` is what the file now holds, as the form shows it."""

    form: Json
    value: Any

    def attempt(self, changes: Sequence[Change]) -> None:
        """Raises Refused."""

    def commit(self, last: Change) -> None:
        """Saves the last attempt that was not refused."""


# Changes of which one lies within another, such as a new row and its fields, by their numbers.
_Bundle = dict[int, Change]


def save_draft(target: Target, changes: Sequence[Change]) -> list[Json | None]:
    """For each change, None if it was saved, or else why not."""
    outcomes: dict[int, Json] = {}
    waiting: list[_Bundle] = []
    for bundle in _bundles(changes):
        if contested := _merge_with_file(target, bundle):
            outcomes |= {number: contested.get(number, {}) for number in bundle}
        else:
            waiting.append(bundle)
    saved, refused = _most_that_pass(target, waiting)
    for bundle, objections in refused:
        outcomes |= {number: {} for number in bundle}
        placed = (_placed(one, bundle) for one in objections)
        outcomes[max(bundle)] = {"objections": list({str(one): one for one in placed}.values())}
    if in_order := _in_order(saved):
        target.commit(in_order[-1])
    return [outcomes.get(number) for number in range(len(changes))]


def with_change(field: Json, value: Any, keys: Sequence[str], new: Any) -> Any:
    """What is left empty goes, but for a row, which goes only when it is itself removed."""
    if not keys:
        return new
    key, *rest = keys
    parts = dict(value) if isinstance(value, dict) else {}
    parts[key] = with_change(inner(field, key), parts.get(key), rest, new)
    is_row = field["kind"] == "rows"
    if parts[key] is None and is_row and rest:
        parts[key] = {}
    elif parts[key] is None or (parts[key] in ({}, [], "") and not is_row):
        del parts[key]
    return parts or None


def _bundles(changes: Sequence[Change]) -> list[_Bundle]:
    bundles: dict[tuple[str, ...], _Bundle] = {}
    for number, change in enumerate(changes):
        outermost = min((c.keys for c in changes if _is_within(change.keys, c.keys)), key=len)
        bundles.setdefault(tuple(outermost), {})[number] = change
    return sorted(bundles.values(), key=max)


def _is_within(keys: Sequence[str], outer: Sequence[str]) -> bool:
    return list(keys[: len(outer)]) == list(outer)


def _top(bundle: _Bundle) -> list[str]:
    return min((change.keys for change in bundle.values()), key=len)


def _in_order(bundles: Sequence[_Bundle]) -> list[Change]:
    return [change for _, change in sorted(pair for one in bundles for pair in one.items())]


def _merge_with_file(target: Target, bundle: _Bundle) -> dict[int, Json]:
    """Returns the changes that collide with another's, and merges into the rest what does not."""
    contested: dict[int, Json] = {}
    for number, change in bundle.items():
        stored = value_at(target.value, change.keys)
        theirs, was, mine = (as_text(one) or None for one in (stored, change.was, change.value))
        if _has_lost_its_row(target, _top(bundle)):
            contested |= {} if mine is None else {number: {"is_gone": True}}
        elif change.is_contested and theirs != mine:
            contested[number] = {"is_contested": True, "theirs": stored}
        elif theirs not in (was, mine) and not (was is None and change.value == {}):
            try:
                bundle[number] = change.model_copy(update={"value": _merged(change, stored)})
            except Collision:
                contested[number] = {"is_contested": True, "theirs": stored}
    return contested


def _merged(change: Change, stored: Any) -> str | list[str] | None:
    """A list, as of a round's events, is the lines of one text."""
    versions = (change.was, change.value, stored)
    if not (is_prose(change.keys) and all(isinstance(one, str | list | None) for one in versions)):
        raise Collision
    text = merged_text(*("\n".join(map(str, as_list(one or []))) for one in versions))
    is_list = "\n" in text and any(isinstance(one, list) for one in versions)
    return text.split("\n") if is_list else text or None


def _has_lost_its_row(target: Target, keys: Sequence[str]) -> bool:
    field, value = target.form, target.value
    for key in keys[:-1]:
        value = value_at(value, [key])
        if field["kind"] == "rows" and value is None:
            return True
        field = inner(field, key)
    return False


def _most_that_pass(
    target: Target, bundles: list[_Bundle]
) -> tuple[list[_Bundle], list[tuple[_Bundle, Sequence[Objection]]]]:
    """All are tried together first, so that fields which need each other are saved together."""

    def objections_to(some: list[_Bundle]) -> Sequence[Objection]:
        value = target.value
        for change in (changes := _in_order(some)):
            value = with_change(target.form, value, change.keys, change.value)
        lacking = [o for o in lacks(target.form, value, []) if any(_concerns(o, b) for b in some)]
        try:
            if changes and not lacking:
                target.attempt(changes)
        except Refused as refusal:
            return refusal.objections
        return lacking

    passing = list(bundles)
    while objections := objections_to(passing):
        if len(bundles) == 1:
            return [], [(bundles[0], objections)]
        blamed = [one for one in passing if any(_concerns(o, one) for o in objections)]
        suspects = (blamed or passing)[::-1]
        spoiler = next(
            (
                one
                for one in suspects[:_MOST_TRIED_APART]
                if not objections_to([other for other in passing if other is not one])
            ),
            suspects[0],
        )
        passing = [one for one in passing if one is not spoiler]
    refused = []
    for bundle in [one for one in bundles if one not in passing]:
        if objections := objections_to([*passing, bundle]):
            refused.append((bundle, objections))
        else:
            passing.append(bundle)
    # Alone, one may be refused for the old value of another. What holds for both is the truth.
    truer: dict[int, Sequence[Objection]] = {}
    for bundle, objections in refused:
        needed = [b for b, _ in refused if any(_concerns(o, b) for o in objections)]
        group = [one for one, _ in refused if one is bundle or one in needed]
        if len(group) < 2 or any(one in passing for one in group):
            continue
        if joint := objections_to([*passing, *group]):
            truer |= {max(one): [o for o in joint if _concerns(o, one)] or joint for one in group}
        else:
            passing += group
    return passing, [(b, truer.get(max(b), own)) for b, own in refused if b not in passing]


def _concerns(objection: Objection, bundle: _Bundle) -> bool:
    keys, top = objection.keys, _top(bundle)
    return keys is not None and (_is_within(keys, top) or (bool(keys) and _is_within(top, keys)))


def lacks(field: Json, value: Any, keys: list[str]) -> Iterator[Objection]:
    """What a file could not even hold, or what would only be told in a file's words."""
    if not isinstance(value, dict) or field["kind"] not in ("group", "rows"):
        return
    yield from (Objection("", [*keys, k]) for k in field.get("required", ()) if k not in value)
    names: set[str] = set()
    for key, part in value.items():
        yield from lacks(inner(field, key), part, [*keys, key])
        if field.get("is_table") and (name := as_text(part.get("name"))):
            if fold(name) in names:
                taken = say("There is already one called {name}.", name=name)
                yield Objection(taken, [*keys])
            names.add(fold(name))


def _placed(objection: Objection, bundle: _Bundle) -> Json:
    """It stands at the field at fault if that was changed, and else at the last that was."""
    keys, last = objection.keys, bundle[max(bundle)].keys
    is_own = keys is not None and _is_within(keys, _top(bundle))
    return {
        "keys": keys if is_own else last,
        "message": objection.message,
        "answer": objection.answer,
    }
