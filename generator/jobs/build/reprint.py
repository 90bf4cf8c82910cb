"""Tells which cards differ from the last build into a folder, and whether a reprint still holds."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from functools import partial
from itertools import count, takewhile

from generator.messages import Message, say_count
from generator.output.job import Part, digest
from generator.output.record import Memo
from generator.render.cards.deck import Deck

REPRINT = "reprint.pdf"
REPRINT_PART = Part("reprint")


@dataclass(frozen=True)
class PrintedCopy:
    """`key` stands for it in the memo, and `mark` for all that its cards show.

    `index` is its place in the deck. Only an open one has an `owner`: a digest of whose it is.
    """

    index: int
    label: str
    key: str
    mark: str
    owner: str | None


def printed_copies(deck: Deck, fingerprints: Iterable[str]) -> Iterator[PrintedCopy]:
    seen: Counter[str] = Counter()
    for index, (copy, mark) in enumerate(zip(deck.copies, fingerprints, strict=True)):
        label, owner = deck.label(copy), None if copy.secret else digest(copy.design.known_as)
        yield PrintedCopy(index, label, _key(label, seen[label]), mark, owner)
        seen[label] += 1


def names_of(some: Sequence[PrintedCopy], build: Sequence[PrintedCopy]) -> list[str | Message]:
    every, picked = (Counter(copy.label for copy in copies) for copies in (build, some))
    return [_counted(label, number, every[label]) for label, number in picked.items()]


def _key(label: str, earlier: int) -> str:
    """The copies of a free card share a label, so they are told apart by counting."""
    return digest((label, earlier) if earlier else label)


def _counted(label: str, number: int, out_of: int) -> str | Message:
    if out_of == 1:
        return label
    return say_count("{name} ({count} copy)", "{name} ({count} copies)", name=label, count=number)


class Printings:
    """Reads and updates a folder's memo. There, a digest stands for each name.

    `open_cards` are the folder's too: the names that are no secret, each with its owner's digest.
    """

    def __init__(self, memo: Memo, open_cards: dict[str, str]) -> None:
        self.is_first = "cards" not in memo
        self._memo = memo
        self._open_cards = open_cards
        self._last_reprint = memo.get("reprint", {})

    def gone_from(self, build: Sequence[PrintedCopy]) -> list[str | Message]:
        """The last build's cards that this one lacks."""
        earlier = self._memo.get("cards", {})
        gone = earlier.keys() - {copy.key for copy in build}
        named = []
        for name in self._open_cards:
            keys = set(takewhile(earlier.__contains__, map(partial(_key, name), count())))
            if lost := len(keys & gone):
                named.append(_counted(name, lost, len(keys)))
            gone -= keys
        if gone:
            named.append(say_count("{count} secret card", "{count} secret cards", count=len(gone)))
        return named

    def turned_secret(self, build: Sequence[PrintedCopy], whole_deck: bool) -> list[PrintedCopy]:
        """Takes note of which cards are open. Returns those that no longer are."""
        earlier = self._memo.get("open", {})
        turned = [copy for copy in build if not copy.owner and copy.key in earlier]
        built = {copy.key for copy in build}
        kept = {} if whole_deck else {key: "" for key in earlier if key not in built}
        self._memo["open"] = kept | {copy.key: "" for copy in build if copy.owner}
        return turned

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

    def changed_in(self, build: Sequence[PrintedCopy], whole_deck: bool) -> list[PrintedCopy]:
        """Takes note of the build. One of some cards leaves the rest as they were."""
        earlier = self._memo.get("cards", {})
        marks = {copy.key: copy.mark for copy in build}
        self._memo["cards"] = marks if whole_deck else earlier | marks
        return [copy for copy in build if earlier.get(copy.key) != copy.mark]

    def reprinted(self, copies: Sequence[PrintedCopy]) -> None:
        self._memo["reprint"] = {copy.key: copy.mark for copy in copies}
        self._memo["open in reprint"] = {copy.key: copy.owner for copy in copies if copy.owner}

    def is_in_the_last(self, copy: PrintedCopy) -> bool:
        return copy.key in self._last_reprint

    def last_shows(self, owners: Set[str]) -> bool:
        """Whether the last reprint has a card of one of these on an open sheet."""
        return not owners.isdisjoint(self._memo.get("open in reprint", {}).values())

    def still_current(self) -> list[bool]:
        """Whether each card of the last reprint is."""
        cards = self._memo.get("cards", {})
        return [cards.get(key) == mark for key, mark in self._last_reprint.items()]
