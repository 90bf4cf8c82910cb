"""Tells which cards are new or differ since the last build into a folder."""

import json
from collections.abc import Mapping
from pathlib import Path

RECORD = ".last-build.json"
REPRINT = "reprint.pdf"

# Each copy's name, and a fingerprint of all that its cards show.
Fingerprints = Mapping[str, str]


def last_build(folder: Path) -> Fingerprints | None:
    """None if there was none, or if its record is damaged."""
    try:
        record = json.loads((folder / RECORD).read_bytes())
    except (OSError, ValueError, RecursionError):
        return None
    return record if isinstance(record, dict) else None


def changed(now: Fingerprints, earlier: Fingerprints | None) -> list[str]:
    return [name for name, mark in now.items() if earlier is None or earlier.get(name) != mark]


def record(now: Fingerprints, earlier: Fingerprints | None, whole_deck: bool) -> bytes:
    """A build of some cards leaves the record of the others as it was."""
    return json.dumps({**({} if whole_deck else earlier or {}), **now}, indent=0).encode()
