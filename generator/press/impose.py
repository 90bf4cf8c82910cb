"""Lays cards out for printing: two-sided sheets, fold-overs, fronts alone, or a face a page."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial

from generator.messages import Message, in_a_row, say
from generator.press.document import Artwork, SheetSide, Sides, write_sides
from generator.press.geometry import (
    CLEAR_EDGE,
    Rect,
    between,
    face_artwork,
    overleaf,
    turns_like_a_book,
    whole,
)
from generator.press.grid import Grid, card_grid
from generator.press.marks import crop_marks, fold_marks
from generator.render.pages import Card, Face
from generator.schema.problems import refusal
from generator.schema.sizes import BLEED, INCH, MM, PAPERS, PrintSettings, Size


def impose(cards: Sequence[Card], settings: PrintSettings, title: str) -> bytes:
    if not cards:
        raise refusal(say("There are no cards to print. Add a unit to the army."))
    lay_out = _single_pages if settings.layout == "pages" else _sheets
    sides = list(lay_out(cards, settings))
    _drop_repeated_bookmarks(sides)
    flips: dict[str, Sides] = {"duplex": settings.flip, "pages": "either"}
    return write_sides(sides, title, flips.get(settings.layout))


def backs_first(cards: Sequence[Card], size: Size, title: str) -> bytes:
    """A face a page, with bleed, and each card's back before its front."""
    turned_over = [Card(card.name, card.back, card.front) for card in cards]
    return impose(turned_over, PrintSettings(size, layout="pages", bleed=True), title)


def sheet_grid(settings: PrintSettings) -> Grid:
    """The grid of a layout that prints on paper. Its capacity is the cards on a sheet."""
    grid = card_grid(settings)
    if not grid.capacity:
        raise refusal(_too_large(settings))
    return grid


def _too_large(settings: PrintSettings) -> Message:
    changes = {say("print it without bleed"): replace(settings, bleed=False)}
    for paper in PAPERS:
        changes[say("use --paper {paper}", paper=paper)] = replace(settings, paper=paper)
    changes[say("use --layout duplex")] = replace(settings, layout="duplex")
    remedies = [advice for advice, changed in changes.items() if card_grid(changed).capacity]
    return (
        say(
            "A {width:.3g} x {height:.3g} in card does not fit beside its back on {paper} paper "
            "with 0.25 in clear at the edges. {remedies}, or use --layout pages for a print shop."
        )
        if settings.layout == "fold"
        else say(
            "A {width:.3g} x {height:.3g} in card does not fit on {paper} paper with 0.25 in "
            "clear at the edges. {remedies}, or use --layout pages for a print shop."
        )
    ).filled(
        width=settings.card.width / INCH,
        height=settings.card.height / INCH,
        paper=settings.paper.title(),
        remedies=in_a_row((say("Choose a smaller --card"), *remedies)),
    )


def _single_pages(cards: Sequence[Card], settings: PrintSettings) -> Iterator[SheetSide]:
    bleed = BLEED if settings.bleed else 0
    trim = whole(settings.card).moved(bleed, bleed)
    page = trim.grown(bleed)
    size = Size(page.width, page.height)
    trim_box = trim if bleed else None
    for card in cards:
        front, back = SheetSide(size, trim_box), SheetSide(size, trim_box)
        _place(front, card.front, trim, page)
        _place(back, card.back, trim, page)
        front.bookmarks.append((card.name, page))
        yield from (front, back)


def _sheets(cards: Sequence[Card], settings: PrintSettings) -> Iterator[SheetSide]:
    grid = sheet_grid(settings)
    marks_around = cache(partial(crop_marks, grid))
    for batch in grid.sheets(cards):
        slots = tuple(grid.slot(index) for index in range(len(batch)))
        side = SheetSide(grid.sheet, marks=list(marks_around(slots)))
        for card, slot in zip(batch, slots, strict=True):
            side.bookmarks.append((card.name, slot))
            if settings.layout == "fold":
                _place_fold_over(side, card, slot, grid.bleed)
            else:
                _place(side, card.front, slot, slot.grown(grid.bleed))
        if settings.layout == "fold":
            side.marks += fold_marks(grid, slots)
        yield side
        if settings.layout == "duplex":
            yield _backs(batch, grid, settings)


def _place_fold_over(side: SheetSide, card: Card, slot: Rect, bleed: float) -> None:
    front = replace(slot, width=slot.width / 2)
    back = front.moved(front.width, 0)
    outer = slot.grown(bleed)
    _place(side, card.front, front, between(outer.left, outer.top, front.right, outer.bottom))
    _place(side, card.back, back, between(back.left, outer.top, outer.right, outer.bottom))


def _backs(cards: Sequence[Card], grid: Grid, settings: PrintSettings) -> SheetSide:
    sheet = grid.sheet
    upside_down = not turns_like_a_book(sheet, settings.flip)
    right, down = (distance * MM for distance in settings.back_offset)

    def behind(area: Rect) -> Rect:
        return overleaf(area, sheet, settings.flip).moved(right, down)

    side = SheetSide(sheet)
    for index, card in enumerate(cards):
        shown = _back_extent(grid, index, len(cards))
        _place(side, card.back, behind(grid.slot(index)), behind(shown), upside_down)
    return side


def _back_extent(grid: Grid, index: int, count: int) -> Rect:
    """A back bleeds wherever no card touches it, to hide the printer's drift."""
    slot = grid.slot(index)
    outer = slot.grown(BLEED)
    if grid.bleed:
        return outer
    row, column = divmod(index, grid.columns)
    return between(
        slot.left if column else outer.left,
        slot.top if row else outer.top,
        slot.right if column + 1 < grid.columns and index + 1 < count else outer.right,
        slot.bottom if index + grid.columns < count else outer.bottom,
    ).within(whole(grid.sheet).grown(-CLEAR_EDGE))


def _place(side: SheetSide, face: Face, trim: Rect, clip: Rect, upside_down: bool = False) -> None:
    artwork = Artwork(face, face_artwork(Size(trim.width, trim.height)))
    side.place(artwork, trim.grown(BLEED), clip, upside_down)


def _drop_repeated_bookmarks(sides: Sequence[SheetSide]) -> None:
    """Copies that follow each other share their first's bookmark."""
    previous = None
    for side in sides:
        kept = []
        for name, area in side.bookmarks:
            if name != previous:
                kept.append((name, area))
            previous = name
        side.bookmarks = kept
