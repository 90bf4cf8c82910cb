"""The battle's verdict, and recruits. Both are worked out apart, so that no edit waits for them."""

import asyncio
from collections.abc import Callable
from dataclasses import asdict, replace
from functools import partial
from hashlib import sha256
from typing import Any, Self, TypeVar

from pydantic import BaseModel, Field

from generator.army.model import Army
from generator.battle.balance import Balance, balance
from generator.jobs.tools.recruit import recruits_for
from generator.jobs.verdicts import judged
from generator.render.engine.cache import Cache
from generator.rules.fight.tally import Word
from generator.runtime.apart import Apart
from generator.studio.editor.studio import Studio
from generator.studio.views import Json
from generator.studio.worker import Worker
from generator.wording.battle import verdict
from generator.wording.locale import english_for

T = TypeVar("T")


class Levy(BaseModel):
    faction: str
    verdict: Word = "even"
    points: int | None = Field(None, ge=1, le=1_000_000)
    bases: list[str] = Field([], max_length=12)


class Fights:
    """Use it in a `with` block. A new question stops the work on the last of its kind."""

    def __init__(self, studio: Studio, worker: Worker) -> None:
        self._studio, self._worker = studio, worker
        self._latest: dict[str, tuple[object, Apart[Any]]] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        for _, work in self._latest.values():
            work.stop()

    async def verdict(self, hints: bool) -> Json | None:
        """None if the files have errors, or have changed since."""
        if (found := await self._worker.do(self._lined_up)) is None:
            return None
        weighed, key = found
        if weighed.lineup:
            call = partial(judged, weighed.lineup, Cache(), hints)
            if (result := await self._apart(f"verdict {hints}", key, call)) is None:
                return None
            weighed = replace(weighed, verdict=result)
        return await self._worker.do(_worded, weighed)

    async def recruits(self, asked: Levy) -> Json | None:
        wanted, place = asked.points or asked.verdict, self._studio.folder.army
        call = partial(recruits_for, place, asked.faction, wanted, asked.bases)
        return await self._apart("recruits", object(), call)

    def _lined_up(self) -> tuple[Balance, bytes] | None:
        if (army := self._studio.army()) is None:
            return None
        weighed = balance(army, lambda _: None)
        return weighed, sha256(repr(weighed.lineup).encode(errors="backslashreplace")).digest()

    async def _apart(self, kind: str, key: object, call: Callable[[], T]) -> T | None:
        known, work = self._latest.get(kind, (None, None))
        if work is None or known != key:
            if work:
                work.stop()
            work = Apart(call)
            self._latest[kind] = key, work
        return await asyncio.wrap_future(work.result)


def points_of_sides(army: Army) -> list[Json]:
    return [
        {
            "name": one.side.name,
            "points": one.points,
            "color": one.side.forces[0].combatants[0].look.color,
        }
        for one in balance(army, lambda _: None).strengths
    ]


def _worded(weighed: Balance) -> Json:
    locale = english_for(weighed.army.print_settings)
    return asdict(verdict.verdict_words(weighed, locale)) | {
        "chart_title": locale.word(verdict.CHART_TITLE),
        "stages": list(map(asdict, verdict.stages(weighed, locale))),
    }
