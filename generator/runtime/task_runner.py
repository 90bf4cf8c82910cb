"""Gets tasks done: from the cache if it can, and else on every core."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import count
from typing import Self

from generator.render.engine.cache import Cache
from generator.render.engine.tasks import Rendered, Task, perform
from generator.runtime.workers import Workers, usable_cores
from generator.schema.problems import Problem


class TaskRunner:
    """Use it in a `with` block: its workers start with the block, and end with it.

    `warnings` gathers those of every task that it has run.
    """

    def __init__(
        self,
        cache: Cache | None,
        parallel: bool = True,
        on_progress: Callable[[int, int], None] = lambda done, total: None,
    ) -> None:
        self.warnings: list[Problem] = []
        self.on_progress = on_progress
        self.cache = cache
        self._cores = usable_cores() if parallel else 1
        self._workers: Workers | None = None

    def __enter__(self) -> Self:
        if self._cores > 1:
            self._workers = Workers(self._cores)
        return self

    def __exit__(self, *failure: object) -> None:
        if self._workers:
            self._workers.stop()
            self._workers = None

    def run(self, *groups: Sequence[Task]) -> list[list[Rendered]]:
        """Run all the groups at once, and return their results group by group."""
        return list(self.in_turn(*groups))

    def in_turn(self, *groups: Sequence[Task]) -> Iterator[list[Rendered]]:
        """Yields each group's results while the workers go on with the next groups.

        Take them all before running anything else.
        """
        numbers = count()
        numbered = [{next(numbers): task for task in group} for group in groups]
        tasks = {number: task for group in numbered for number, task in group.items()}
        done = {n: hit for n, t in tasks.items() if self.cache and (hit := self.cache.get(t))}
        known = len(done)
        performed = self._perform([{n: g[n] for n in g if n not in done} for g in numbered])
        for group in numbered:
            while not group.keys() <= done.keys():
                number, done[number] = next(performed)
                if self.cache:
                    self.cache.put(tasks[number], done[number])
                    if len(done) == len(tasks):
                        self.cache.trim()
                self.on_progress(len(done) - known, len(tasks) - known)
            self._warn(text for number in group for text in done[number].warnings)
            yield [done[number] for number in group]

    def assemble(self, parts: Sequence[Rendered], how: object, make: Callable[[], bytes]) -> bytes:
        """A PDF put together from these parts. `how` must hold all else that it depends on."""
        if self.cache is None:
            return make()
        recipe = ([part.fingerprint for part in parts], how)
        if (assembled := self.cache.get(recipe)) is None:
            known = len(self.warnings)
            document = make()
            warnings = tuple(problem.message for problem in self.warnings[known:])
            assembled = Rendered(document, None, warnings)
            self.cache.put(recipe, assembled)
            self.cache.trim()
        self._warn(assembled.warnings)
        return assembled.document

    def _warn(self, texts: Iterable[str]) -> None:
        found = (Problem(text, severity="warning") for text in texts)
        self.warnings = list(dict.fromkeys((*self.warnings, *found)))

    def _perform(self, groups: Sequence[Mapping[int, Task]]) -> Iterator[tuple[int, Rendered]]:
        if self._workers:
            return self._workers.perform(groups)
        return ((number, perform(task)) for group in groups for number, task in group.items())
