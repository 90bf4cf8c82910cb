"""Tells which cards differ from the last build into a folder, and whether a reprint still holds."""

from collections.abc import Mapping

from generator.messages import Message, say_count
from generator.output.job import Part, digest
from generator.output.record import Memo

REPRINT = "reprint.pdf"
REPRINT_PART = Part("reprint")

# For each copy, a fingerprint of all that its cards show.
Fingerprints = Mapping[str, str]


class Printings:
    """Reads and updates a folder's memo. There, a digest stands for each name.

    `open_cards` are the folder's too: the names that are no secret, each with its owner's digest.
    """

    def __init__(self, memo: Memo, open_cards: dict[str, str]) -> None:
        self.is_first = "cards" not in memo
        self._memo = memo
        self._open_cards = open_cards
        self._last_reprint = memo.get("reprint", {})

    def gone_from(self, build: Fingerprints) -> list[str | Message]:
        """The last build's cards that this one lacks."""
        gone = self._memo.get("cards", {}).keys() - set(map(digest, build))
        named = [name for name in self._open_cards if digest(name) in gone]
        if unnamed := len(gone) - len(named):
            return [*named, say_count("{count} secret card", "{count} secret cards", count=unnamed)]
        return [*named]

    def name_open_cards(self, owners: Mapping[str, str], whole_deck: bool) -> None:
        """`owners` has, for each card's name, that of the unit or other thing that it is of."""
        if whole_deck:
            self._open_cards.clear()
        self._open_cards.update({name: digest(owner) for name, owner in owners.items()})

    def recounted(self, count: str) -> str | None:
        """Takes note of a set's count, which is empty with no numbers. Returns any other it had."""
        earlier = self._memo.get("set", {}).get("count")
        self._memo["set"] = {"count": count}
        return earlier if count and earlier != count else None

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
