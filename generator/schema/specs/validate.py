"""Checks located data against a spec, and words every error with its line."""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar, get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from generator.messages import Message, all_of, say
from generator.rules.core.abilities import ABILITIES
from generator.rules.core.names import fold
from generator.schema.files.located import Key, LinedDict, Origin
from generator.schema.files.yaml_advice import comment_advice
from generator.schema.problems import Candidates, MusterError, Problem, reason_of
from generator.schema.specs.fields import Spec, field_name

S = TypeVar("S", bound=Spec)

_WRONG_SHAPE = say("This must be keys with values, as 'key: value', with a space after the colon.")


@dataclass(frozen=True)
class Entry(Generic[S]):
    """An entry that is not `whole` has lost its faulty keys, so that the rest can be checked."""

    spec: S
    origin: Origin
    whole: bool = True


def validate(model: type[S], origin: Origin) -> S:
    problems: list[Problem] = []
    entry = salvage(model, origin, problems)
    if problems or entry is None:
        raise MusterError(*problems)
    return entry.spec


def salvage(model: type[S], origin: Origin, problems: list[Problem]) -> Entry[S] | None:
    """Add the errors to `problems`, and return as much as is valid."""
    lost = _lost_to_comments(origin)
    problems += lost
    try:
        return Entry(model.model_validate(origin.value), origin, whole=not lost)
    except ValidationError as failure:
        errors = failure.errors(include_url=False)
    lost_places = {problem.place for problem in lost}
    worded = (_problem(model, origin, error) for error in errors)
    problems += (problem for problem in worded if problem.place not in lost_places)
    if not isinstance(origin.value, dict):
        return None
    faulty = {error["loc"][0] for error in errors if error["loc"]}
    rest = {key: value for key, value in origin.value.items() if field_name(key) not in faulty}
    try:
        return Entry(model.model_validate(rest), origin, whole=False)
    except ValidationError:
        return None


def _lost_to_comments(origin: Origin) -> list[Problem]:
    tables = ((origin, ("color", "name")), (origin.at("print", "look"), ("paper", "ink", "accent")))
    return [
        table.problem(comment_advice(comment), key)
        for table, keys in tables
        if isinstance(table.value, LinedDict)
        for key, comment in table.value.comments.items()
        if field_name(key) in keys
    ]


def _problem(model: type[Spec], origin: Origin, error: ErrorDetails) -> Problem:
    keys = tuple(key for key in error["loc"] if key != "[key]")
    label = next((key for key in reversed(keys) if isinstance(key, str)), None)
    message: Message | str
    if error["type"] == "extra_forbidden":
        message = _unknown_key(_spec_at(model, keys[:-1]), origin.at(*keys), str(label))
    elif error["type"] == "missing":
        message = say("'{key}' is missing. Add it to this entry.", key=label)
    else:
        reason = (
            reason_of(error["ctx"]["error"]) if error["type"] == "value_error" else _WRONG_SHAPE
        )
        message = say("{key}: {reason}", key=label, reason=reason) if label else reason
    return origin.problem(message, *keys)


def _unknown_key(model: type[Spec], origin: Origin, key: str) -> Message:
    known = tuple(model.model_fields)
    advice: Message | Candidates
    if key in _spec_at(model, ("set",)).model_fields and "set" in known:
        advice = say("To change a unit's own figure, write set: {{{key}: ...}}.", key=key)
    elif key in ABILITIES and "abilities" in known:
        advice = say("Scores go together, as abilities: {{{key}: ...}}.", key=key)
    elif origin.value is None and " " in fold(key):
        advice = say("Inside {{ }}, text with a comma must be put in quotes.")
    elif origin.value is None and key[:1].isdigit():
        advice = say(
            "Inside {{ }}, a comma ends a value. Write 0.5 for 0,5, and [3, 4] for a list."
        )
    elif ":" in key:
        advice = say("A colon needs a space after it.")
    else:
        advice = Candidates(
            key, known, say("The keys here are {keys}.", keys=all_of(sorted(known)))
        )
    return say("Unknown key '{key}'. {advice}", key=key, advice=advice)


def _spec_at(model: type[Spec], keys: tuple[Key, ...]) -> type[Spec]:
    """The spec that these keys lead to. Indexes and users' own names lead nowhere new."""
    for key in keys:
        if isinstance(key, str) and key in model.model_fields:
            model = _spec_within(model.model_fields[key].annotation) or model
    return model


def _spec_within(annotation: Any) -> type[Spec] | None:
    if isinstance(annotation, type) and not get_args(annotation) and issubclass(annotation, Spec):
        return annotation
    return next(filter(None, map(_spec_within, get_args(annotation))), None)
