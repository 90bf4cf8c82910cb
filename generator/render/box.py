"""The printing on a deck's box."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from generator.army.model import Army
from generator.art.paint.arms import Arms
from generator.bestiary.figures import GREAT_STATURE, Figure
from generator.messages import say
from generator.render.cards.deck import CardCopy, Deck
from generator.render.cards.design import Design
from generator.render.cards.designer import title_of
from generator.render.cards.letter_widths import line_count, text_width, title_widening, title_width
from generator.render.engine.crests import faction_arms
from generator.render.engine.pictures import Picture, picture_of
from generator.render.engine.theme import Theme
from generator.schema.problems import refusal
from generator.schema.sizes import BLEED, PrintSettings, Size
from generator.wording.locale import locale_for

if TYPE_CHECKING:
    from generator.render.engine.printer import Document, Page, Printer

_TITLE_LEADING = 1.1
_MOST_TROOPS, _SHIELDS_IN_A_ROW = 3, 3
# Shares of the usual size of type, to be tried in turn.
_BLURB_SIZES = (1, 0.9, 0.8, 0.7, 0.6, 0.5)


@dataclass(frozen=True)
class Contents:
    """`sides` are names, each with its arms and any crest. A `picture` is the whole front.

    Only a front that `is_lettered` has the title. Where `blurb` is None, Muster's own may stand.
    """

    title: str
    cards: int
    arms: Arms
    troop: str
    sides: tuple[tuple[str, Arms, Picture | None], ...]
    more_sides: int
    picture: Picture | None
    copyright: str | None
    blurb: str | None
    is_lettered: bool


@dataclass(frozen=True)
class BoxTask:
    """`net` holds its size, panels, outline and folds. One that `is_folded` shows no lines."""

    theme: Theme
    sheet: Size
    net: Mapping[str, object]
    contents: Contents
    is_folded: bool = False

    def lay_out(self, printer: "Printer") -> tuple[bytes, None]:
        for share in _BLURB_SIZES:
            document = self._document(printer, share)
            if not self.contents.blurb or self._holds_blurb(document.pages[0]):
                return printer.pdf(document), None
        raise refusal(say("The 'blurb' under 'print' is too long for this box. Shorten it."))

    def _holds_blurb(self, page: "Page") -> bool:
        from generator.render.engine.printer import anchor_box

        room, text = anchor_box(page, "blurb-room"), anchor_box(page, "blurb")
        if room is None or text is None:
            what = say("This theme's box has no place for a 'blurb'. Copy box/tuckbox.html again.")
            raise refusal(what, self.theme.folders[0])
        return text[3] <= room[3]

    def _document(self, printer: "Printer", blurb_share: float) -> "Document":
        variables = {
            "sheet": self.sheet,
            "box": self.contents,
            "is_folded": self.is_folded,
            **self.net,
        }
        html = printer.templates.fill(
            "box/tuckbox.html",
            **variables,
            blurb_share=blurb_share,
            url_of=printer.assets.allow,
            fitted=partial(_fitted, title_widening(self.theme.look)),
        )
        return printer.lay_out(html, printer.templates.styles("box", **variables))


def _fitted(
    wider: float, text: str, width: float, height: float, largest: float, title: bool = True
) -> float:
    """The largest size of type at which it fits the room with no word broken."""
    measure, width = (title_width, width / wider) if title else (text_width, width)
    widening = measure(text) / (text_width(text) or 1)
    size = min(largest, width / max([1, *map(measure, text.split())]))
    while line_count(text, width / size / widening) * size * _TITLE_LEADING > height:
        size *= 0.95
    return round(size, 1)


def on_the_box(deck: Deck) -> list[CardCopy]:
    """Those that it shows and counts, as a numbered set does: none of rules or credits.

    The box lies on the table, so it tells of no secret unless it holds nothing else.
    """
    pictured = [copy for copy in deck.copies if copy.design.sign]
    return [copy for copy in pictured if not copy.secret] or pictured


def contents_of(army: Army, settings: PrintSettings, deck: Deck) -> Contents:
    designs = [copy.design for copy in on_the_box(deck)]
    factions = {design.faction: design for design in designs if design.faction}
    arms = {f.name: faction_arms(f) for f in army.factions if f.name in factions}
    sides = [(name, arms[name], design.crest) for name, design in factions.items()]
    named = {design.name: design for design in designs}
    sides = sides or [(name, design.shield or design.arms, None) for name, design in named.items()]
    front = Size(settings.card.width + 2 * BLEED, settings.card.height + 2 * BLEED)
    grey = deck.theme.is_one_ink
    # A blurb takes the place of the second row.
    shields = _SHIELDS_IN_A_ROW * (1 if settings.blurb else 2)
    return Contents(
        title=settings.set_name or title_of(army, settings),
        cards=len(designs),
        arms=replace(sides[0][1], cast=_cast(designs)),
        troop=designs[0].troop,
        sides=tuple(sides[:shields]),
        more_sides=len(sides[shields:]),
        picture=picture_of(settings.back, front, grey) if settings.back else None,
        copyright=settings.copyright,
        blurb=settings.blurb and locale_for(settings).text(settings.blurb),
        is_lettered=settings.box_title or not settings.back,
    )


def _cast(designs: Sequence[Design]) -> tuple[Figure, ...]:
    """A leader of the first side with some of its troops, under the greatest creature of any."""
    own = [f for d in designs if d.faction == designs[0].faction for f in d.arms.cast]
    own.sort(key=lambda figure: (figure.company != "leader", figure.rank == "levy"))
    troops = [figure for figure in own[1:] if figure.company == "ranks" and figure.stature <= 1]
    every = (figure for design in designs for figure in design.arms.cast)
    great = sorted(
        (f for f in every if f.stature > GREAT_STATURE), key=lambda figure: -figure.stature
    )
    return tuple(dict.fromkeys((*own[:1], *(troops or own[1:])[:_MOST_TROOPS], *great[:1])))
