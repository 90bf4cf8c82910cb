"""The owner of an output folder, who decides what becomes of each file that a job meets there."""

import os
import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path, PurePosixPath

from generator.messages import say
from generator.output.army_state import ArmyState
from generator.output.fates import Fate, Fates
from generator.output.job import Job, OutputFile, Part, digest
from generator.output.record import RECORD, Memo, Record, RecordedFile, read_record
from generator.output.shell import command_for
from generator.output.transaction import Transaction, checksum, transaction
from generator.schema.problems import Problem, refusal

GM_FOLDER = "gm"


@dataclass(frozen=True)
class Written:
    paths: list[Path]
    remarks: list[Problem]


class OutputFolder:
    """Get one from `output_folder`, and `write` once.

    Changes to its `memo` and its `open_cards` are saved then.
    """

    def __init__(self, change: Transaction, job: Job) -> None:
        self.path = change.folder
        self._change = change
        self._job = job
        self._sources = job.sources_from(self.path)
        self._inputs = set(map(_identity, job.inputs)) - {None}
        self._records = {within: read_record(self.path / within) for within in (".", GM_FOLDER)}
        self._earlier = {
            str(PurePosixPath(within, name)): file
            for within, record in self._records.items()
            for name, file in (record.files if record else {}).items()
            if os.path.lexists(self.path / within / name)
        }
        self._fates = Fates()
        self._cleared: set[str] = set()
        self._spoilers: Collection[str] = ()
        outer = self._records["."] or Record()
        self._shown = outer.shown
        self.memo: Memo = dict(outer.memo)
        self._hidden = job.hidden
        # Whichever job first meets a new secret takes its name out of the record.
        self.open_cards = {n: of for n, of in outer.open_cards.items() if of not in self._hidden}
        self._state = ArmyState(job.army) if job.army else None
        self._armies = replace(job, sources=job.army.sources if job.army else ()).sources_from(
            self.path
        )

    def has(self, name: str) -> bool:
        """Whether an earlier run of this job left that file."""
        file = self._earlier.get(name)
        return file is not None and file.job == self._job.kind and file.source in self._sources

    def holds(self, name: str, data: bytes) -> bool:
        """Whether the last job to write that file wrote the same."""
        return name in self._earlier and self._earlier[name].checksum == sha256(data).hexdigest()

    def write(
        self,
        files: Iterable[OutputFile],
        left_out: Collection[Part] = (),
        unprinted: Collection[str] = (),
        spoilers: Collection[str] = (),
    ) -> Written:
        """`left_out` are the parts, as they are now, that this run was told not to make.

        `unprinted` names earlier files of this job that must be kept aside if they have to go.
        `spoilers` names those that it knows to show what has become secret.
        """
        self._spoilers = spoilers
        made = dict(map(self._add, files))
        current = {digest(part.name): part.state for part in left_out}
        remade = {file.part for file in made.values()}
        kept = {}
        for name, file in self._earlier.items():
            if name in made:
                continue
            if not self.has(name) or self._stays(name, file, current):
                is_current = self.has(name) and current[file.part] == file.state
                kept[name] = self._dated(file) if is_current else file
            elif _identity(self.path / name) not in self._inputs:
                self._clear(name, unprinted, None if file.part in remade else Fate.REMOVED)
        for name, file in made.items():
            if os.path.lexists(self.path / name):
                self._clear(name, unprinted, in_favor_of=file.checksum)
        self._see_to_whole_decks(kept, made)
        lookalikes = self._lookalikes(kept, made)
        self._look_over_others(kept, lookalikes)
        self._shown |= dict.fromkeys({file.maker for file in made.values()}, self._job.shown)
        self._save_records(kept | made)
        self._change.commit()
        for name in lookalikes:
            self._fates.add(Fate.LOOKALIKE, name)
        return Written([self.path / name for name in made], list(self._fates.remarks(self.path)))

    def _add(self, file: OutputFile) -> tuple[str, RecordedFile]:
        name = f"{GM_FOLDER}/{file.name}" if file.secret else file.name
        if _identity(self.path / name) in self._inputs:
            what = say(
                "This file is one of the job's own inputs, and an output would take its "
                "place. Nothing was written. Rename it, or choose another folder with -o."
            )
            raise refusal(what, self.path / name)
        content = self._change.add(name, file.data)
        part, job, source = file.part, self._job.kind, self._sources[0]
        entry = RecordedFile(content, job, source, digest(part.name), part.state, file.for_players)
        return name, self._dated(replace(entry, in_view=file.in_view))

    def _dated(self, file: RecordedFile) -> RecordedFile:
        if self._state is None:
            return file
        return replace(file, army=self._armies[0], army_state=self._state.of(file.for_players))

    def _stays(self, name: str, file: RecordedFile, left_out: dict[str, str]) -> bool:
        if file.part not in left_out:
            return False
        if left_out[file.part] == file.state:
            return True
        if not file.for_players:
            self._fates.add(Fate.OUT_OF_DATE, name)
        return not file.for_players

    def _clear(
        self, name: str, unprinted: Collection[str], fate: Fate | None = None, in_favor_of: str = ""
    ) -> None:
        """Only a file that this job can make again is thrown away, with this `fate`."""
        earlier, content = self._earlier.get(name), checksum(self.path / name)
        self._cleared.add(name)
        if content == in_favor_of:
            reason = None
        elif earlier is None:
            reason = Fate.UNKNOWN
        elif content != earlier.checksum:
            reason = Fate.EDITED
        elif not self.has(name):
            is_meant = self._job.is_sequel and earlier.job == self._job.kind
            reason = Fate.SUCCEEDED if is_meant else Fate.OF_ANOTHER_JOB
        else:
            reason = Fate.UNPRINTED if name in unprinted else None
        if reason:
            place = self._change.set_aside(name)
            self._fates.add(reason, name, place)
            is_own = earlier and self._is_of_this_army(earlier)
            if name in self._spoilers or (earlier and is_own and self._may_spoil(earlier)):
                self._fates.add(Fate.SPOILER_ASIDE, place)
        else:
            self._change.discard(name)
            if fate:
                self._fates.add(fate, name)

    def _see_to_whole_decks(
        self, kept: dict[str, RecordedFile], made: dict[str, RecordedFile]
    ) -> None:
        """A printer's deck has secrets outside the GM's folder, where the rest is to be shared.

        What is left of one that this job writes over goes aside, and out of `kept`. One that is
        still whole stays so, since it may be about to be uploaded.
        """
        files = kept | made
        is_for_players = any(file.for_players for file in made.values())
        is_shared = is_for_players or any(name.startswith(f"{GM_FOLDER}/") for name in files)
        if not (self._hidden and is_shared):
            return
        for name, file in files.items():
            if file.job not in self._job.whole_decks:
                continue
            is_in_the_way = is_for_players and re.fullmatch(self._job.lookalikes, name)
            if is_in_the_way and _identity(self.path / name) not in self._inputs:
                del kept[name]
                self._cleared.add(name)
                self._fates.add(Fate.WHOLE_DECK_ASIDE, name, self._change.set_aside(name))
            elif self._is_of_this_army(file):
                self._fates.add(Fate.WHOLE_DECK, name)

    def _save_records(self, files: dict[str, RecordedFile]) -> None:
        makers = {file.maker for file in files.values() if file.is_seen}
        shown = {maker: names for maker, names in self._shown.items() if maker in makers}
        outer = Record(memo=self.memo, shown=shown, open_cards=self.open_cards)
        records = {".": outer, GM_FOLDER: Record()}
        for name, file in files.items():
            path = PurePosixPath(name)
            records[str(path.parent)].files[path.name] = file
        for within, record in records.items():
            name = str(PurePosixPath(within, RECORD))
            if self._records[within]:
                self._change.discard(name)
            elif os.path.lexists(self.path / name):
                self._change.set_aside(name)
            if record.files:
                self._change.add(name, record.as_bytes())

    def _look_over_others(self, kept: dict[str, RecordedFile], lookalikes: Collection[str]) -> None:
        """The files of other jobs, which only those may replace."""
        for name, file in kept.items():
            if self.has(name):
                continue
            is_own = self._is_of_this_army(file)
            if self._may_spoil(file):
                self._fates.add(Fate.SPOILER if is_own else Fate.SPOILER_FROM_ELSEWHERE, name)
            elif name in lookalikes or not self._differs(file):
                continue
            elif file.army in self._armies:
                # A written zine is made from a file of its own, whose name the record lacks.
                sources = self._job.army.sources if self._job.army else ()
                typed = sources if file.source == file.army else [Path("FILE")]
                self._fates.add(Fate.STALE, name, command_for(file.job, typed, self.path))
            elif file.is_seen and not is_own:
                self._fates.add(Fate.FROM_ELSEWHERE, name)

    def _is_of_this_army(self, file: RecordedFile) -> bool:
        return file.source in self._sources or file.army in self._armies

    def _differs(self, file: RecordedFile) -> bool:
        """Whether the army that it was made from said anything else than this one does."""
        if self._state is None or not file.army:
            return False
        return file.army_state != self._state.of(file.for_players)

    def _may_spoil(self, file: RecordedFile) -> bool:
        return file.is_seen and not self._hidden.isdisjoint(self._shown.get(file.maker, ()))

    def _lookalikes(self, kept: dict[str, RecordedFile], made: Collection[str]) -> list[str]:
        """Whoever uploads the whole folder would pay to have these printed too."""
        paths = (*self.path.glob("*"), *self.path.glob(f"{GM_FOLDER}/*"))
        alike = (path for path in paths if re.fullmatch(self._job.lookalikes, path.name))
        names = (path.relative_to(self.path).as_posix() for path in alike)
        staying = (n for n in names if n not in made and n not in self._cleared)
        return sorted(n for n in staying if not (n in kept and self.has(n)))


@contextmanager
def output_folder(path: Path, job: Job) -> Iterator[OutputFolder]:
    with transaction(path) as change:
        yield OutputFolder(change, job)


def write_output(
    path: Path, job: Job, files: Iterable[OutputFile], left_out: Collection[Part] = ()
) -> Written:
    """`files` are taken one at a time, since a deck's images may not fit in memory."""
    with output_folder(path, job) as folder:
        return folder.write(files, left_out)


def _identity(path: Path) -> tuple[int, int] | None:
    """The same for every name of one file."""
    with suppress(OSError):
        status = path.stat()
        return status.st_dev, status.st_ino
    return None
