"""Tells which cards differ from the last build into a folder, and whether a reprint still holds."""

from collections import Counter
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from functools import partial
from itertools import count, takewhile

from generator.jobs.build.printed_deck import PrintedDeck
from generator.messages import Message, all_of, say, say_count
from generator.output.job import digest
from generator.output.record import Memo
from generator.render.cards.deck import CardCopy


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


@dataclass(frozen=True)
class Changes:
    """Of `every` copy in a build, those that have `changed`, and what else a GM must see to.

    Those that were `revealed` were secret in the last build, and the `hidden` were open.
    """

    every: list[PrintedCopy]
    changed: list[PrintedCopy]
    news: list[Message]
    revealed: list[PrintedCopy]
    hidden: list[PrintedCopy]


def _printed_copies(printed: PrintedDeck) -> Iterator[PrintedCopy]:
    deck = printed.deck
    fingerprints = deck.fingerprints(printed.faces, printed.is_one_sided)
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

    def take_note(self, printed: PrintedDeck) -> Changes:
        """A build of some cards leaves the rest as they were."""
        every, copies = list(_printed_copies(printed)), printed.deck.copies
        whole_deck, news = not printed.settings.only, []
        if whole_deck and (gone := self._gone_from(every)):
            news.append(say("To put away, as no longer in the deck: {names}", names=all_of(gone)))
        revealed = self._turned_open(every)
        hidden = self._turned_secret(every, whole_deck)
        self._name_open_cards(copies, whole_deck)
        count = next((copy.serial.partition("/")[2] for copy in copies if copy.serial), "")
        if whole_deck and (earlier := self._recounted(count)):
            what = say(
                "The set's count went from {earlier} to {now}, so every card's number is new"
            )
            news.append(what.filled(earlier=earlier, now=count))
        return Changes(every, self._changed_in(every, whole_deck), news, revealed, hidden)

    def reprinted(self, copies: Sequence[PrintedCopy]) -> None:
        self._memo["reprint"] = {copy.key: copy.mark for copy in copies}
        self._memo["open in reprint"] = {copy.key: copy.owner for copy in copies if copy.owner}

    def passed_over(self, copies: Sequence[PrintedCopy]) -> None:
        """Takes note of changes for which no reprint was asked."""
        earlier = self._memo.get("passed over", {})
        self._memo["passed over"] = earlier | {copy.key: "" for copy in copies}

    def take_passed_over(self, changes: Changes) -> list[PrintedCopy]:
        """Those that have not changed again since."""
        keys = self._memo.pop("passed over", {}).keys() - {copy.key for copy in changes.changed}
        return [copy for copy in changes.every if copy.key in keys]

    def is_in_the_last(self, copy: PrintedCopy) -> bool:
        return copy.key in self._last_reprint

    def last_shows(self, owners: Set[str]) -> bool:
        """Whether the last reprint has a card of one of these on an open sheet."""
        return not owners.isdisjoint(self._memo.get("open in reprint", {}).values())

    def still_current(self) -> list[bool]:
        """Whether each card of the last reprint is."""
        cards = self._memo.get("cards", {})
        return [cards.get(key) == mark for key, mark in self._last_reprint.items()]

    def _gone_from(self, build: Sequence[PrintedCopy]) -> list[str | Message]:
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

    def _turned_open(self, build: Sequence[PrintedCopy]) -> list[PrintedCopy]:
        cards = self._memo.get("cards", {})
        secret = cards.keys() - self._memo.get("open", cards)
        return [copy for copy in build if copy.owner and copy.key in secret]

    def _turned_secret(self, build: Sequence[PrintedCopy], whole_deck: bool) -> list[PrintedCopy]:
        """Takes note of which cards are open. Returns those that no longer are."""
        earlier = self._memo.get("open", {})
        turned = [copy for copy in build if not copy.owner and copy.key in earlier]
        built = {copy.key for copy in build}
        kept = {} if whole_deck else {key: "" for key in earlier if key not in built}
        self._memo["open"] = kept | {copy.key: "" for copy in build if copy.owner}
        return turned

    def _name_open_cards(self, copies: Sequence[CardCopy], whole_deck: bool) -> None:
        if whole_deck:
            self._open_cards.clear()
        shown = (copy for copy in copies if not copy.secret)
        self._open_cards.update({copy.name: digest(copy.design.known_as) for copy in shown})

    def _recounted(self, count: str) -> str | None:
        """Takes note of a set's count, which is empty with no numbers. Returns any other it had."""
        earlier = self._memo.get("set", {}).get("count")
        self._memo["set"] = {"count": count}
        return earlier if count and earlier != count else None

    def _changed_in(self, build: Sequence[PrintedCopy], whole_deck: bool) -> list[PrintedCopy]:
        earlier = self._memo.get("cards", {})
        marks = {copy.key: copy.mark for copy in build}
        self._memo["cards"] = marks if whole_deck else earlier | marks
        return [copy for copy in build if earlier.get(copy.key) != copy.mark]
