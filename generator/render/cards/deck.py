"""Plans an army's deck as tasks, and puts the cards together from what they return."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from hashlib import sha256
from itertools import groupby

from generator.army.combatant import AnyCombatant, Copy
from generator.army.look import Look
from generator.army.model import Army
from generator.art.scenery.setting import variants_in_a_row
from generator.battle.secrets import halves_on_the_table
from generator.messages import say
from generator.render.cards.design import Back, Design
from generator.render.cards.designer import Designer
from generator.render.cards.format import CardFormat
from generator.render.cards.laid_out import LaidOutCopy, Layer, Side
from generator.render.cards.letter_widths import title_widening
from generator.render.cards.task import CardsTask, LaidOutCard, Stamp
from generator.render.engine.coarse import Coarse, at_their_worst
from generator.render.engine.marks import mark_pictures
from generator.render.engine.tasks import Rendered, chunks
from generator.render.engine.theme import Theme
from generator.render.pages import Card, Face, PageRef
from generator.render.picking import picked
from generator.rules.core.statblock import System
from generator.schema import limits
from generator.schema.grouping import grouped
from generator.schema.problems import MusterError, Place, Problem
from generator.schema.sizes import PrintSettings
from generator.wording.cards.words import card_words
from generator.wording.locale import locale_for

# Each PDF embeds its fonts anew, so smaller chunks make a larger file; larger make edits slower.
_DESIGNS_A_TASK = 9
_COMMON_A_TASK = 52


@dataclass(frozen=True)
class CardCopy:
    """One unit's card, or cards if its text runs on. `art_place` is where its art is named."""

    design: Design
    letter: str = ""
    art_place: Place | None = None
    serial: str = ""
    secret: bool = False

    @property
    def stamps(self) -> list[Stamp]:
        marks = {"letter": self.letter, "number": self.serial}
        return [Stamp(kind, text) for kind, text in marks.items() if text]

    @property
    def later_stamps(self) -> list[Stamp]:
        """For every face but the front."""
        return [replace(stamp, by_the_name=stamp.kind == "letter") for stamp in self.stamps]

    @property
    def name(self) -> str:
        return f"{self.design.known_as} {self.letter}".strip()

    @property
    def title(self) -> str:
        """Its name as it is printed."""
        return f"{self.design.name} {self.letter}".strip()


def wording_for(settings: PrintSettings, theme: Theme) -> Designer:
    if settings.conflict:
        raise MusterError(Problem(settings.conflict))
    widening = title_widening(theme.look)
    card = CardFormat(settings.card, settings.style, settings.backs == "text", widening)
    return Designer(settings, card, grey=theme.is_one_ink)


def army_copies(army: Army, designer: Designer, only: Sequence[str] = ()) -> list[CardCopy]:
    """The open cards, and then the secret ones, whose numbers run on past the set's last."""
    designer, both = replace(designer, title=army.title), halves_on_the_table(army)
    shown = list(_planned(both.open, designer, both.open.systems, secret=False))
    every = enumerate(
        [*shown, *_planned(both.secret, designer, army.systems, secret=True)], start=1
    )
    wanted = picked(list(every), only, lambda numbered: numbered[1].names)
    return [
        plan.copy(f"{number}/{len(shown)}" if designer.is_for_sale else "")
        for number, plan in wanted
    ]


@dataclass(frozen=True)
class _Plan:
    """A copy whose card is designed only if it is wanted."""

    name: str
    letter: str
    look: Look
    secret: bool
    design: Callable[[], Design]

    @property
    def names(self) -> tuple[str, str]:
        return self.name, f"{self.name} {self.letter}".strip()

    def copy(self, serial: str) -> CardCopy:
        art = self.look.art
        return CardCopy(self.design(), self.letter, art.place if art else None, serial, self.secret)


def _planned(
    army: Army, designer: Designer, systems: Sequence[System], secret: bool
) -> Iterator[_Plan]:
    """Distances on free cards are in the measure of these `systems`."""
    locale = locale_for(designer.settings)

    def design(combatant: AnyCombatant, copy: Copy, variant: int) -> Design:
        made = designer.design(card_words(combatant, copy, locale), combatant.look, variant)
        # With no faction, its back would bear its name. A led unit's open twin has that back too.
        is_unknown = secret and (combatant.is_hidden or combatant.leads)
        if is_unknown and combatant.look.faction is None:
            return replace(made, back=designer.backs.of_the_deck)
        return made

    variants = variants_in_a_row([look.figure for look in army.looks])
    for each, variant in zip(army.combatants, variants, strict=False):
        for _, group in groupby(each.each, lambda copy: (copy.block, copy.hp_now)):
            alike = list(group)
            once = cache(partial(design, each, alike[0], variant))
            yield from (_Plan(each.name, copy.letter, each.look, secret, once) for copy in alike)
    for card, variant in zip(army.cards, variants[len(army.combatants) :], strict=True):
        once = cache(partial(designer.free_card, card, locale.of(*systems), variant))
        yield from [_Plan(card.name, "", card.look, secret, once)] * card.copies


class Deck:
    """Each design is laid out once, however many copies it has. Stamps are printed over it."""

    def __init__(self, copies: Sequence[CardCopy], card: CardFormat, theme: Theme) -> None:
        self.copies = copies
        self.card = card
        self.theme = theme
        self._open_names = {copy.name for copy in copies if not copy.secret}
        self.designs = list(dict.fromkeys(copy.design for copy in copies))
        backs = (design.back for design in self.designs if design.back.is_common)
        stamps = (stamp for copy in copies for stamp in (*copy.stamps, *copy.later_stamps))
        common: list[Back | Stamp] = [*dict.fromkeys(backs), *dict.fromkeys(stamps)]
        self.tasks = [
            *(
                CardsTask(theme, card, designs=chunk)
                for chunk in chunks(self.designs, lambda design: design.name, _DESIGNS_A_TASK)
            ),
            *(
                CardsTask(theme, card, common=tuple(common[start : start + _COMMON_A_TASK]))
                for start in range(0, len(common), _COMMON_A_TASK)
            ),
        ]

    def label(self, copy: CardCopy) -> str:
        """A unit with a secret leader has an open card and a secret one, of one name."""
        is_twin = copy.secret and copy.name in self._open_names
        return str(say("{name} (secret)", name=copy.name)) if is_twin else copy.name

    def cards(
        self,
        results: Sequence[Rendered],
        one_sided: bool = False,
        only: Collection[int] | None = None,
    ) -> list[Card]:
        """Text runs on to the back, if it may and unless `one_sided`, and then to further cards.

        `only` has indexes of the copies.
        """
        text_on_backs = self.card.text_on_backs and not one_sided
        every = zip(self.copies, self._laid_out(results), strict=True)
        cards = [
            Card(
                f"{copy.title} ({number + 1})" if number else copy.title,
                _pages(front),
                _pages(back),
                copy.name,
                copy.secret,
            )
            for index, (copy, laid_out) in enumerate(every)
            if only is None or index in only
            for number, (front, back) in enumerate(laid_out.cards(text_on_backs))
        ]
        if len(cards) > limits.CARDS:
            raise MusterError(Problem(limits.TOO_MANY_CARDS))
        return cards

    def faces_html(self, results: Sequence[Rendered]) -> list[str]:
        """The markup of every face, fronts and backs in turn."""
        cards = (c for copy in self._laid_out(results) for c in copy.cards(self.card.text_on_backs))
        return [_html(side) for card in cards for side in card]

    def fingerprints(self, results: Sequence[Rendered], one_sided: bool) -> Iterator[str]:
        """For each copy, a text that changes whenever what is printed on it does."""
        for copy in self._laid_out(results):
            sides = copy.faces if one_sided else (*copy.faces, copy.back * self._has_back(copy))
            printed = [self.theme.digest, self.card.trim, *map(_html, sides)]
            yield sha256(repr(printed).encode()).hexdigest()[:24]

    def coarse_pictures(self, results: Sequence[Rendered], backs: bool = True) -> list[Coarse]:
        marks = mark_pictures(self.theme)
        copies = (copy if backs else replace(copy, back=()) for copy in self._laid_out(results))
        return at_their_worst(use for copy in copies for use in copy.coarse_pictures(marks))

    def warnings(self, results: Sequence[Rendered]) -> list[Problem]:
        found = [use.warning for use in self.coarse_pictures(results)]
        for copy in self._laid_out(results):
            found += copy.remarks(self.card.text_on_backs)
        return grouped(dict.fromkeys(found))

    def _has_back(self, copy: LaidOutCopy) -> bool:
        return not self.card.text_on_backs or len(copy.faces) % 2 == 1

    def _laid_out(self, results: Sequence[Rendered]) -> Iterator[LaidOutCopy]:
        designs: dict[Design, tuple[bytes, LaidOutCard]] = {}
        common: dict[Back | Stamp, Layer] = {}
        for task, result in zip(self.tasks, results, strict=True):
            for design, card in zip(task.designs, result.layout["cards"], strict=True):
                designs[design] = result.document, card
            for part, face in zip(task.common, result.layout["common"], strict=True):
                common[part] = result.document, face
        for copy in self.copies:
            pdf, card = designs[copy.design]
            faces = [
                ((pdf, face), *map(common.__getitem__, copy.later_stamps if n else copy.stamps))
                for n, face in enumerate(card["faces"])
            ]
            back = (pdf, card["back"]) if card["back"] else common.get(copy.design.back)
            yield LaidOutCopy(copy.design, copy.art_place, faces, (back,) if back else ())


def _pages(side: Side) -> Face:
    return tuple(PageRef(pdf, face["page"]) for pdf, face in side)


def _html(side: Side) -> str:
    return "".join(face["html"] for _, face in side)
