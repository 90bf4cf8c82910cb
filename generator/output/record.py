"""A folder's record of the files that Muster wrote there."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

RECORD = ".muster-record"

# Tables of digests that a job keeps for its next run, by name.
Memo = dict[str, dict[str, str]]


@dataclass(frozen=True)
class RecordedFile:
    """`army` stands for the army that it was made from, and `army_state` for how that then was."""

    checksum: str
    job: str
    source: str
    part: str
    state: str
    for_players: bool
    army: str = ""
    army_state: str = ""
    in_view: bool = False

    @property
    def is_seen(self) -> bool:
        """Whether the players may see it."""
        return self.for_players or self.in_view

    @property
    def maker(self) -> str:
        return f"{self.job} {self.source}"


@dataclass
class Record:
    """Only of the files directly in its folder, so that the names of the GM's stay in theirs.

    `shown` has, for each job and source, a digest of every name that it has shown the players.
    `open_cards` has the name of each open card that was built, with the digest of whose card it is.
    """

    files: dict[str, RecordedFile] = field(default_factory=dict)
    memo: Memo = field(default_factory=dict)
    shown: dict[str, list[str]] = field(default_factory=dict)
    open_cards: dict[str, str] = field(default_factory=dict)

    def as_bytes(self) -> bytes:
        return json.dumps(asdict(self), indent=1, sort_keys=True).encode()


def read_record(folder: Path) -> Record | None:
    """None if there is none, or if it is damaged."""
    try:
        data = json.loads((folder / RECORD).read_bytes())
        files = {name: RecordedFile(**entry) for name, entry in data["files"].items()}
        memo = {name: dict(table) for name, table in data["memo"].items()}
        shown = {job: list(map(str, names)) for job, names in data["shown"].items()}
        cards = {name: str(owner) for name, owner in data.get("open_cards", {}).items()}
    except (OSError, ValueError, TypeError, KeyError, AttributeError, RecursionError):
        return None
    within = {name: file for name, file in files.items() if Path(name).name == name}
    return Record(within, memo, shown, cards)
