"""The tab of cards, which after a save lays out only those that changed."""

from dataclasses import asdict, dataclass, replace
from functools import cache

from generator.army.combatant import Command
from generator.army.model import Army
from generator.render.cards.deck import CardCopy, Deck, army_copies, wording_for
from generator.render.cards.format import CardFormat
from generator.render.engine.theme import Theme, load_theme, theme_for
from generator.runtime.task_runner import TaskRunner
from generator.schema.problems import Problem
from generator.schema.sizes import THEMES, PrintSettings
from generator.studio.views import PagePicture, View, face_picture
from generator.wording.locale import Explanation, Locale

# Every view words the whole army anew, so a huge one takes larger steps.
_CARDS_WORTH_A_TASK = 200
# Loading a theme reads all its files, and only a user's own can have changed.
_built_in_theme = cache(load_theme)


@dataclass(frozen=True)
class _Numbered(CardCopy):
    """Its cards are named by its number, which unlike a unit's name tells whose they are."""

    number: int = 0

    @property
    def name(self) -> str:
        return str(self.number)


@dataclass(frozen=True)
class _Batch:
    """Copies that were laid out together, each with its fronts and backs in turn."""

    faces: dict[CardCopy, list[PagePicture]]
    warnings: list[Problem]


class CardShelf:
    """Keeps the cards of the last view. Each view adds one batch, so the first show at once."""

    def __init__(self) -> None:
        self._style: object = None
        self._batches: list[_Batch] = []

    def view(self, army: Army, settings: PrintSettings, runner: TaskRunner) -> View:
        load = _built_in_theme if settings.theme in THEMES else load_theme
        theme, one_sided = theme_for(settings, load(settings.theme)), settings.layout == "fronts"
        wording = wording_for(settings, theme)
        copies = army_copies(army, wording, settings.only)
        if self._style != (style := (theme, wording.card, one_sided)):
            self._style, self._batches = style, []
        self._forget_all_but(set(copies))
        faces = {copy: shown for batch in self._batches for copy, shown in batch.faces.items()}
        if missing := [copy for copy in dict.fromkeys(copies) if copy not in faces]:
            self._batches.append(_first_batch(missing, wording.card, theme, one_sided, runner))
            faces |= self._batches[-1].faces

        view = View("cards", warnings=[w for batch in self._batches for w in batch.warnings])
        workings = _workings(army, {copy.design.known_as for copy in copies})
        for copy in copies:
            key = (copy.design.kind, copy.design.known_as)
            found = workings.get((*key, copy.letter)) or workings.get((*key, None), ())
            view.pending += copy not in faces
            view.items.append(
                {
                    "name": copy.name,
                    "pictures": [picture.shown_in(view) for picture in faces.get(copy, [])],
                    "workings": list(map(asdict, found)),
                }
            )
        return view

    def _forget_all_but(self, wanted: set[CardCopy]) -> None:
        """A warning may be about any card of its batch, so such a batch is kept whole or not."""
        batches = (
            _Batch({c: shown for c, shown in batch.faces.items() if c in wanted}, batch.warnings)
            for batch in self._batches
            if not batch.warnings or wanted.issuperset(batch.faces)
        )
        self._batches = [batch for batch in batches if batch.faces]


def _first_batch(
    missing: list[CardCopy], card: CardFormat, theme: Theme, one_sided: bool, runner: TaskRunner
) -> _Batch:
    """It is cut where a build would cut it, so that each finds the other's work in the cache."""
    tasks = Deck(missing, card, theme).tasks[: 1 + len(missing) // _CARDS_WORTH_A_TASK]
    designs = {design for task in tasks for design in task.designs}
    copies = [copy for copy in missing if copy.design in designs]
    numbered = [_Numbered(**vars(copy), number=number) for number, copy in enumerate(copies)]
    deck = Deck(numbered, card, theme)
    [results] = runner.run(deck.tasks)
    faces: dict[CardCopy, list[PagePicture]] = {copy: [] for copy in copies}
    for made in deck.cards(results, one_sided):
        sides = (made.front,) if one_sided else (made.front, made.back)
        faces[copies[int(made.copy)]] += (face_picture(s, card.trim) for s in sides)
    return _Batch(faces, deck.warnings(results) + runner.warnings)


def _workings(
    army: Army, names: set[str]
) -> dict[tuple[str, str, str | None], tuple[Explanation, ...]]:
    """By kind of card, name and letter. A letter of None stands for all the others."""
    found: dict[tuple[str, str, str | None], tuple[Explanation, ...]] = {}
    for each in (each for each in army.combatants if each.name in names):
        kind = "leader" if isinstance(each.role, Command) else each.block.formation.kind
        explained = Locale().of(*each.systems).explanations
        unhurt = replace(each.each[-1], hp_now=each.each[-1].block.hp)
        found[kind, each.name, None] = explained(each.workings(unhurt))
        for copy in (each.each[0], *(copy for copy in each.each if copy.is_hurt)):
            found[kind, each.name, copy.letter] = explained(each.workings(copy))
    return found
