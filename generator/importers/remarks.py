"""Notes and warnings on a creature, and how many of one kind are told as one."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace

from generator.messages import Message, say
from generator.schema.problems import Place, Problem, Severity

# Up to so many of a kind are each told. A warning is worth more lines than a note.
_TOLD_SINGLY: dict[Severity, int] = {"note": 3, "warning": 10}
_NAMES_IN_A_GROUP = 5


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


def grouped(problems: Iterable[Problem]) -> list[Problem]:
    """Of many notes of a kind, the first, which then counts the rest. Errors are all kept."""
    kinds: dict[object, list[Problem]] = defaultdict(list)
    for number, problem in enumerate(problems):
        can_group = isinstance(problem.what, Message) and problem.severity in _TOLD_SINGLY
        kinds[kind_of(problem.what) if can_group else number].append(problem)
    return [problem for kind in kinds.values() for problem in _told(kind)]


def some_of(names: Iterable[str], most: int) -> tuple[str | Message, ...]:
    """The first names, and then "12 others"."""
    unique = list(dict.fromkeys(names))
    if len(unique) <= most + 1:
        return tuple(unique)
    return (*unique[:most], say("importing.others", count=len(unique) - most))


def _told(kind: list[Problem]) -> list[Problem]:
    first, *rest = kind
    if len(kind) <= _TOLD_SINGLY.get(first.severity, 1):
        return kind
    names = [name for problem in rest if (name := _subject(problem.what))]
    if set(names) <= {_subject(first.what)}:
        return [
            replace(first, what=say("importing.group_of_one", first=first.what, count=len(rest)))
        ]
    some = some_of(names, _NAMES_IN_A_GROUP)
    return [
        replace(first, what=say("importing.group", first=first.what, count=len(rest), names=some))
    ]


def kind_of(what: object) -> str:
    """The key of the sentence itself, under the names that it is about."""
    if not isinstance(what, Message):
        return ""
    return kind_of(dict(what.values)["what"]) if what.key == "importing.about" else what.key


def _subject(what: object) -> str:
    is_about = isinstance(what, Message) and what.key == "importing.about"
    return str(dict(what.values)["name"]) if is_about and isinstance(what, Message) else ""
