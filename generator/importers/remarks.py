"""Notes and warnings on a creature."""

from dataclasses import dataclass

from generator.messages import Message, say
from generator.schema.grouping import kind_of
from generator.schema.problems import Place, Problem


@dataclass(frozen=True)
class Remark:
    what: Message
    line: int | None = None


def about(name: str, what: Message) -> Message:
    return say("importing.about", name=name, what=what)


def problem_of(what: Message, place: Place) -> Problem:
    """The file that a sentence is kept in says how much it weighs."""
    is_warning = kind_of(what).startswith("import_warnings.")
    return Problem(what, place, "warning" if is_warning else "note")
