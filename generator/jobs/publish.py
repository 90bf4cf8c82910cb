"""A zine to its PDFs for the screen, the print shop and the printer at home."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.army.model import Art
from generator.jobs.task_runner import TaskRunner
from generator.messages import say
from generator.press.booklet import mini_zine, saddle_stitch
from generator.render.pictures import PRINT_DPI
from generator.render.theme import load_theme
from generator.schema.problems import MusterError, Place, Problem
from generator.schema.sizes import PAPERS, Paper
from generator.zine.army_book import army_book
from generator.zine.book import Book
from generator.zine.cards import ShownCards
from generator.zine.compose import NO_ARMY, Composer
from generator.zine.editions import for_print, for_screen
from generator.zine.formats import MINI_PAGES, PAGES_A_SHEET, ZineSize, page_format
from generator.zine.model import Zine
from generator.zine.one_ink import in_one_ink
from generator.zine.preflight import Preflight, missing_letters, unsafe_pages
from generator.zine.task import BookTask, LaidOutBook


@dataclass(frozen=True)
class Published:
    """Files by name, not yet written. The warnings do not repeat the zine's own remarks."""

    files: dict[str, bytes]
    warnings: list[Problem]
    preflight: Preflight


def publish(
    zine: Zine,
    runner: TaskRunner,
    theme: str | None = None,
    separate_cover: bool = False,
    size: ZineSize | None = None,
    paper: Paper | None = None,
) -> Published:
    """`theme`, `size` and `paper` override the zine's own."""
    settings, army = zine.settings, zine.army or NO_ARMY
    size = size or settings.size
    paper = paper or settings.paper or _usual_paper(size, army.print_settings.paper)
    page = page_format(size, paper, settings.columns)
    if page.mini and separate_cover:
        raise MusterError(Problem(say("jobs.mini_has_no_cover")))
    style = load_theme(theme or settings.theme)
    parts = army_book(army, page.mini) if zine.parts is None else zine.parts
    cards = ShownCards(army, parts, style)
    faces = runner.run(*cards.tasks)
    length = MINI_PAGES if page.mini else settings.pages
    book = Composer(zine, page, style, cards.markup(faces)).book(parts, length, separate_cover)
    [[rendered]] = runner.run([BookTask(style, book)])
    laid_out: LaidOutBook = rendered.layout
    _check(zine, book, laid_out)

    cut = laid_out["screen_starts"]
    documents = [pdf for pdf in (rendered.document[:cut], rendered.document[cut:]) if pdf]
    if style.art == "line":
        documents = list(map(in_one_ink, documents))
    pages = laid_out["needed"] + laid_out["notes"]
    files = {
        "screen.pdf": for_screen(documents[-1], separate_cover),
        **_printed(documents[0], book, pages, paper),
    }
    coarse = [*_coarse_pictures(zine, book, laid_out), *cards.coarse_pictures(faces)]
    unsafe = unsafe_pages(documents[0], page, separate_cover)
    warnings = _warnings(zine, coarse, unsafe) + runner.warnings
    preflight = Preflight(
        page=page,
        paper=paper,
        pages=pages,
        notes_pages=laid_out["notes"],
        separate_cover=separate_cover,
        coarse_pictures=tuple(dict.fromkeys((art.file.name, dpi) for art, dpi in coarse)),
        unsafe_pages=unsafe,
        missing_letters=missing_letters(warnings),
    )
    return Published(files, warnings, preflight)


def _usual_paper(size: ZineSize, paper_for_cards: Paper) -> Paper:
    if size == "mini":
        return paper_for_cards
    return "a4" if size in ("a5", "a4") else "letter"


def _check(zine: Zine, book: Book, laid_out: LaidOutBook) -> None:
    message = say("jobs.too_large_for_page")
    problems = [Problem(message, Place(zine.path, book.blocks[i].line)) for i in laid_out["lost"]]
    if (over := -laid_out["notes"]) > 0:
        needed = laid_out["needed"]
        if book.page.mini:
            message = say("jobs.over_mini", needed=needed, over=over, limit=MINI_PAGES)
        else:
            enough = needed + -needed % PAGES_A_SHEET
            message = say(
                "jobs.over_pages", needed=needed, over=over, limit=book.length, enough=enough
            )
        problems.append(Problem(message, zine.settings.pages_place or Place(zine.path)))
    if problems:
        raise MusterError(*problems)


def _printed(document: bytes, book: Book, pages: int, paper: Paper) -> dict[str, bytes]:
    title = book.cover.title
    impose = mini_zine if book.page.mini else saddle_stitch
    if not book.separate_cover:
        whole = for_print(document, title, range(pages))
        return {"print.pdf": whole, "booklet.pdf": impose(whole, PAPERS[paper], title)}
    inside, back = range(1, pages + 1), pages + 1
    bound = for_print(document, title, [0, None, *inside, None, back])
    return {
        "print.pdf": for_print(document, title, inside),
        "booklet.pdf": impose(bound, PAPERS[paper], title),
        "cover.pdf": for_print(document, title, [0, back]),
    }


def _coarse_pictures(zine: Zine, book: Book, laid_out: LaidOutBook) -> list[tuple[Art, int]]:
    portraits = {look.art.file: look.art for look in (zine.army or NO_ARMY).looks if look.art}
    arts = {"cover-art": zine.settings.cover}
    arts |= {f"picture-{index}": art for index, art in enumerate(zine.pictures)}
    for index, block in enumerate(book.blocks):
        if block.art and block.art.picture:
            arts[f"art-{index}"] = portraits[block.art.picture.file]
    return [(art, dpi) for name, dpi in laid_out["coarse"].items() if (art := arts[name])]


def _warnings(zine: Zine, coarse: list[tuple[Art, int]], unsafe: Sequence[str]) -> list[Problem]:
    blurred = [
        Problem(
            say("jobs.blurred", name=art.file.name, dpi=dpi, least=PRINT_DPI),
            art.place,
            "warning",
        )
        for art, dpi in coarse
    ]
    return blurred + [
        Problem(say("jobs.unsafe_text", page=page), Place(zine.path), "warning") for page in unsafe
    ]
