"""Refuses files that are each a whole army, before their every name is found to clash."""

from collections.abc import Iterator, Sequence

from generator.army.resolving.context import Context
from generator.messages import say
from generator.rules.core.names import fold
from generator.schema.problems import Problem
from generator.schema.specs.army_file import ArmyFile

# One name in common is more likely a slip than a copied file.
_FEWEST_SHARED = 2


def refuse_rivals(files: Sequence[ArmyFile], context: Context) -> None:
    if found := list(_second_battles(files)) or list(_copied_files(files)):
        context.problems += found
        context.raise_errors()


def _second_battles(files: Sequence[ArmyFile]) -> Iterator[Problem]:
    battles = [file.battle for file in files if file.battle]
    for extra in battles[1:]:
        message = say(
            "There is already a battle, at {place}. Build each on its own.",
            place=battles[0].origin.place,
        )
        yield extra.origin.problem(message)


def _copied_files(files: Sequence[ArmyFile]) -> Iterator[Problem]:
    owners: dict[tuple[str, str], ArmyFile] = {}
    for file in files:
        given = [("unit", entry.spec.name) for entry in file.units]
        given += [("leader", entry.spec.name) for entry in file.leaders]
        names = dict.fromkeys((kind, fold(name)) for kind, name in given if name)
        shared = [owners[name] for name in names if name in owners]
        if len(shared) >= _FEWEST_SHARED and 2 * len(shared) > len(given):
            message = say(
                "This repeats most of the names in {file}, so it looks like another army. "
                "Build each on its own.",
                file=shared[0].origin.file.name,
            )
            yield file.origin.problem(message)
        owners |= {name: file for name in names if name not in owners}
