"""A zine to its PDFs for the screen, the print shop and the printer at home."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from generator.jobs.book.for_shop import ForShop, PressOrder
from generator.jobs.book.typesetting import Typeset, Typesetting
from generator.messages import all_of, say, say_count
from generator.press.report import page_runs
from generator.render.engine.coarse import Coarse, at_their_worst
from generator.render.engine.theme import theme_for
from generator.runtime.task_runner import TaskRunner
from generator.schema.problems import MusterError, Place, Problem, refusal
from generator.schema.sizes import Paper
from generator.zine.composing.army_book import army_book, secret_chapter
from generator.zine.composing.cards import ShownCards
from generator.zine.composing.compose import Composer
from generator.zine.finishing.editions import Editions, Lengths
from generator.zine.finishing.preflight import Preflight, missing_letters
from generator.zine.formats import MINI_PAGES, PAGES_A_SHEET, PageFormat, ZineSize, page_format
from generator.zine.layout.uses import uses
from generator.zine.model import Zine


@dataclass(frozen=True)
class Published:
    """Files by name, not yet written. The warnings do not repeat the zine's own remarks."""

    files: Editions
    warnings: list[Problem]
    preflight: Preflight


def publish(
    zine: Zine,
    runner: TaskRunner,
    theme: str | None = None,
    separate_cover: bool = False,
    size: ZineSize | None = None,
    paper: Paper | None = None,
    press: PressOrder | None = None,
) -> Published:
    """`theme`, `size` and `paper` override the zine's own."""
    settings, army = zine.settings, zine.in_its_language(zine.army)
    size = size or settings.size
    paper = paper or settings.paper or _usual_paper(size, army.print_settings.paper)
    page = page_format(size, paper, settings.columns, settings.brew)
    if page.mini and separate_cover:
        raise refusal(say("A mini-zine is one sheet. Leave out --separate-cover."))
    if page.mini and press:
        what = say(
            "A mini-zine is one sheet, to fold at home. "
            "Leave out --press, or choose another --size."
        )
        raise refusal(what)
    for_shop = ForShop(press) if press else None
    separate_cover |= bool(for_shop and for_shop.wraps_cover)
    style = theme_for(replace(army.print_settings, theme=theme or settings.theme))
    parts = army_book(army, page.mini) if zine.parts is None else zine.parts
    if zine.tells_secrets:
        parts += secret_chapter(zine.in_its_language(zine.whole_army))
    cards = ShownCards(zine, parts, style)
    faces = runner.run(*cards.tasks)

    def set_on(page: PageFormat) -> Typesetting:
        composer = Composer(zine, parts, page, style, cards.shown(faces))
        return Typesetting(*composer.book(separate_cover), style, runner)

    length = MINI_PAGES if page.mini else settings.pages
    setting, remarks = set_on(page), []
    if length and setting.needed > length:
        roomy, setting = _in_whole_sheets(setting.needed), set_on(page.tightened())
        what = say(
            "To fit in {pages} pages, the chapters have no opening pictures and the type is a "
            "little smaller. With 'pages: {roomy}' they would have both.",
            pages=length,
            roomy=roomy,
        )
        remarks = [] if page.mini else [Problem(what, settings.pages_place, "note")]
    if page.mini and zine.parts is None and army.cards:
        what = say("A mini-zine has no room for the free cards. For those, choose another --size.")
        remarks.append(Problem(what, Place(zine.path), "note"))
    if problems := [*setting.lost_text(zine), *_overrun(zine, page, setting.needed, length)]:
        raise MusterError(*problems)
    usual = length or _in_whole_sheets(setting.needed)
    lengths, shop_back = Lengths(usual, usual, 0), None
    if for_shop:
        lengths = for_shop.lengths(setting.book, setting.needed, usual, length)
        of_shop = for_shop.remarks(setting.book, setting.needed, lengths)
        remarks += (Problem(remark, severity="note") for remark in of_shop)
    pages = lengths.printed
    notes = pages - lengths.blanks - setting.needed
    typeset = setting.finished(max(notes, usual - setting.needed))
    if for_shop and (box := for_shop.shop.barcode_box):
        shop_back = setting.back_clear_of(box, typeset.pages[-1])
    notes_on_screen = bool(settings.pages) and not page.mini
    files = Editions(typeset.book, typeset.pages, paper, notes_on_screen, lengths, shop_back)
    reports = for_shop.finish(files, pages, style, runner) if for_shop else {}

    remarks += _secret_pages(zine, typeset)
    on_cards = cards.coarse_pictures(faces, typeset.book.page)
    coarse = at_their_worst([*_coarse_pictures(zine, typeset), *on_cards])
    unsafe = tuple(_page_name(index, typeset) for index in typeset.unsafe)
    # A shop's preflight names the pages with unsafe text itself, and by the shop's own margin.
    warnings = [*remarks, *_warnings(zine, coarse, () if for_shop else unsafe), *runner.warnings]
    warnings += (fault for name, found in reports.items() for fault in found.warnings(Path(name)))
    preflight = Preflight(
        page=page,
        paper=paper,
        pages=pages,
        booklet_pages=usual,
        notes_pages=notes,
        separate_cover=separate_cover,
        coarse_pictures=tuple(dict.fromkeys((use.file.name, use.dpi) for use in coarse)),
        unsafe_pages=unsafe,
        missing_letters=missing_letters(warnings),
        reports=reports,
        spine=for_shop.spine(pages) if for_shop and for_shop.wraps_cover else None,
    )
    return Published(files, warnings, preflight)


def _usual_paper(size: ZineSize, paper_for_cards: Paper) -> Paper:
    if size == "mini":
        return paper_for_cards
    return "a4" if size in ("a5", "a4") else "letter"


def _in_whole_sheets(pages: int) -> int:
    return pages + -pages % PAGES_A_SHEET


def _overrun(zine: Zine, page: PageFormat, needed: int, length: int | None) -> list[Problem]:
    if length is None or needed <= length:
        return []
    if page.mini:
        sentence = say(
            "The zine runs to {needed} pages, {over} over a mini-zine's {limit}. "
            "Shorten it, or choose a larger size."
        )
    else:
        sentence = say(
            "The zine runs to {needed} pages, {over} over 'pages: {limit}'. "
            "Shorten it, or write 'pages: {enough}'."
        )
    enough = _in_whole_sheets(needed)
    what = sentence.filled(needed=needed, over=needed - length, limit=length, enough=enough)
    return [Problem(what, zine.settings.pages_place or Place(zine.path))]


def _coarse_pictures(zine: Zine, typeset: Typeset) -> Iterator[Coarse]:
    """An army's picture is blamed on the directive that shows it, if one was written."""
    for section in (page.placed for page in typeset.pages if page.index == 0):
        for use in uses(typeset.book.cover, section.section):
            if dpi := section.layout["coarse"].get(use.id):
                is_borrowed = use.line and use.place and use.place.file != zine.path
                place = Place(zine.path, use.line) if is_borrowed else use.place
                yield Coarse(use.picture.file, dpi, place, use.role)


def _secret_pages(zine: Zine, typeset: Typeset) -> Iterator[Problem]:
    secret = (page for page in typeset.pages if page.index in page.placed.layout["secret"])
    if folios := [page.placed.first + page.index for page in secret]:
        what = say_count(
            "Keep the page numbered {pages} from the players: it shows a secret.",
            "Keep the pages numbered {pages} from the players: they show secrets.",
            count=len(folios),
            pages=all_of(page_runs(folios)),
        )
        yield Problem(what, Place(zine.path), "note")


def _page_name(index: int, typeset: Typeset) -> str:
    if index in (0, len(typeset.pages) - 1):
        return str(say("the back cover") if index else say("the cover"))
    return str(say("page {number}", number=index + (not typeset.book.separate_cover)))


def _warnings(zine: Zine, coarse: list[Coarse], unsafe: Sequence[str]) -> Iterator[Problem]:
    yield from (use.warning for use in coarse)
    for page in unsafe:
        what = say(
            "Text on {page} lies outside the safe area, and may be cut off. "
            "Shorten it, or move it.",
            page=page,
        )
        yield Problem(what, Place(zine.path), "warning")
