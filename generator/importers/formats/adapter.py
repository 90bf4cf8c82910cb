"""How one tool's records are told and read."""

from collections.abc import Callable, Set
from dataclasses import dataclass

from generator.importers import ledger
from generator.importers.source.draft import MonsterDraft
from generator.importers.source.loose import Loose, watched


@dataclass(frozen=True)
class Adapter:
    """`unused` names the fields that repeat others, or that only lay a stat block out."""

    draft: Callable[[Loose], MonsterDraft]
    unused: Set[str]
    is_typed: bool = False  # By hand, so that a bare number is a figure and no tool's code

    def read(self, value: object) -> MonsterDraft:
        record = Loose(watched(value))
        draft = self.draft(record)
        draft.ledger += ledger.of_fields(record, self.unused, self.is_typed)
        return draft
