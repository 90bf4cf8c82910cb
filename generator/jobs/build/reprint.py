"""Decides what becomes of reprint.pdf: made anew, kept, set aside or removed."""

from generator.jobs.build.files import Built
from generator.jobs.build.printed_deck import PrintedDeck
from generator.jobs.build.printings import Changes, Printings, names_of
from generator.messages import all_of, in_a_row, say
from generator.output.folder import OutputFolder
from generator.runtime.task_runner import TaskRunner
from generator.schema.problems import Place, Problem

REPRINT = "reprint.pdf"
_NO_RECORD = say("This folder has no record of an earlier build, so reprint.pdf has every card.")
_PASSED_OVER = say(
    "Changed in an earlier build without --changed, so in no reprint: {names}. "
    "If you have yet to print them, name them with --only"
)


class Reprint:
    """The folder's last one `spoils` if it has a card on an open sheet that is now `hidden`."""

    def __init__(self, folder: OutputFolder, hidden: set[str]) -> None:
        self._folder = folder
        self._printings = Printings(folder.memo, folder.open_cards)
        self._is_taken_over = False
        self.spoils = folder.has(REPRINT) and self._printings.last_shows(hidden)

    @property
    def still_holds(self) -> bool:
        return all(self._printings.still_current()) and not self.spoils

    @property
    def may_be_unprinted(self) -> bool:
        """Whether the last one has a card that is still current, and in no new one."""
        return any(self._printings.still_current()) and not self._is_taken_over

    def follow(self, built: Built, runner: TaskRunner, wanted: bool) -> None:
        """Takes note of the build. If a reprint is `wanted`, adds it to what was built."""
        if built.deck is None:
            return
        changes = self._printings.take_note(built.deck)
        if changes.hidden:
            names = all_of(names_of(changes.hidden, changes.every))
            what = say("To take from the open cards, as now secret: {names}")
            built.summary.append(what.filled(names=names))
        if changes.revealed:
            names = all_of(names_of(changes.revealed, changes.every))
            what = say("Secret in the last build, and now open to the players: {names}.")
            built.warnings.append(
                Problem(what.filled(names=names), Place(self._folder.path), "note")
            )
        if wanted:
            built.summary += changes.news
            self._add(built, built.deck, changes, runner)
            if self._printings.is_first:
                built.warnings.append(Problem(_NO_RECORD, Place(self._folder.path), "note"))
            if missed := self._printings.take_passed_over(changes):
                names = all_of(names_of(missed, changes.every))
                built.summary.append(_PASSED_OVER.filled(names=names))
        elif not self._printings.is_first:
            self._printings.passed_over(changes.changed)

    def _add(self, built: Built, deck: PrintedDeck, changes: Changes, runner: TaskRunner) -> None:
        copies = changes.changed
        if self.spoils and not deck.settings.only:
            # It may not be printed yet, so the new one takes over its cards.
            self._is_taken_over, new = True, set(copies)
            copies = [c for c in changes.every if c in new or self._printings.is_in_the_last(c)]
            built.summary.append(
                say("A card in reprint.pdf has become secret, so its cards are laid out anew")
            )
        if not copies:
            built.summary.append(
                say("No card has changed since the last build, and reprint.pdf is still current")
                if self._folder.has(REPRINT) and self.still_holds
                else say("No card has changed since the last build, so there is no reprint.pdf")
            )
            return
        self._printings.reprinted(copies)
        indexes = {copy.index for copy in copies}
        built.files[REPRINT] = deck.pdf(runner, indexes)
        names = in_a_row(names_of(copies, changes.every))
        built.summary.append(say("To reprint: {names}", names=names))
        built.summary += deck.where_the_secrets_are(REPRINT, indexes)
