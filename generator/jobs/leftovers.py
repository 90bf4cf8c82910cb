"""Warns of an earlier run's files that this one does not replace, and that could pass for new."""

from collections.abc import Collection
from pathlib import Path

from generator.army.model import Army
from generator.messages import say
from generator.schema.problems import Place, Problem


def left_by_builds(folder: Path, army: Army, made: Collection[str]) -> list[Problem]:
    battle = () if army.battle else ("battle.pdf", "handouts.pdf")
    return _left_over(folder, (*battle, "cards.html", "reprint.pdf"), made)


def left_by_zines(folder: Path, made: Collection[str]) -> list[Problem]:
    return _left_over(folder, ("cover.pdf",), made)


def _left_over(folder: Path, names: tuple[str, ...], made: Collection[str]) -> list[Problem]:
    old = tuple(name for name in names if name not in made and (folder / name).is_file())
    message = say("jobs.left_over", names=old, count=len(old))
    return [Problem(message, Place(folder), "warning")] if old else []
