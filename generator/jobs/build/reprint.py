"""Tells which cards differ from the last build into a folder, and whether a reprint still holds."""

from collections.abc import Iterable, Mapping
from string import ascii_uppercase

from generator.messages import Message, say_count
from generator.output.job import Part, digest
from generator.output.record import Memo

REPRINT = "reprint.pdf"
REPRINT_PART = Part("reprint")

# For each copy, a fingerprint of all that its cards show.
Fingerprints = Mapping[str, str]


class Printings:
    """Reads and updates a folder's memo. There, a digest stands for each name."""

    def __init__(self, memo: Memo) -> None:
        self.is_first = "cards" not in memo
        self._memo = memo
        self._last_reprint = memo.get("reprint", {})

    def gone_from(self, build: Fingerprints, units: Iterable[str]) -> list[str | Message]:
        """The last build's cards that this one lacks. Only copies of the `units` can be named."""
        gone = self._memo.get("cards", {}).keys() - set(map(digest, build))
        letters = ("", *ascii_uppercase)
        guesses = (f"{unit} {letter}".strip() for unit in units for letter in letters if gone)
        named = [name for name in guesses if digest(name) in gone]
        if unnamed := len(gone) - len(named):
            return [*named, say_count("{count} card", "{count} cards", count=unnamed)]
        return [*named]

    def changed_in(self, build: Fingerprints, whole_deck: bool) -> list[str]:
        """Takes note of the build. One of some cards leaves the rest as they were."""
        earlier = self._memo.get("cards", {})
        marks = {digest(name): mark for name, mark in build.items()}
        self._memo["cards"] = marks if whole_deck else earlier | marks
        return [name for name, mark in build.items() if earlier.get(digest(name)) != mark]

    def reprinted(self, names: list[str]) -> None:
        self._memo["reprint"] = {key: self._memo["cards"][key] for key in map(digest, names)}

    def still_current(self) -> list[bool]:
        """Whether each card of the last reprint is."""
        cards = self._memo.get("cards", {})
        return [cards.get(key) == mark for key, mark in self._last_reprint.items()]
