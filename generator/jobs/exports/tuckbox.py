"""A box for a deck, to cut out, fold and glue."""

from generator.jobs.exports.share import Made, Share
from generator.messages import Message, all_of, say, say_count
from generator.output.job import OutputFile
from generator.press.document import Artwork, SheetSide, write_sides
from generator.press.geometry import CLEAR_EDGE, turned, whole
from generator.press.report import measures
from generator.press.tuckbox import Net, net_for
from generator.render.box import BoxTask, contents_of, on_the_box
from generator.render.cards.deck import Deck
from generator.render.engine.coarse import Coarse
from generator.render.engine.pictures import PRINT_DPI, prepare
from generator.render.pages import PageRef
from generator.schema.problems import MusterError, Problem
from generator.schema.sizes import BLEED, MM, PAPERS, Paper, Size
from generator.wording.locale import locale_for

_NAME = "tuckbox.pdf"
# Of a card from a print shop.
USUAL_THICKNESS = 0.32 * MM

_TALLEST_STACK = 100 * MM


def make(share: Share) -> Made:
    army, settings, deck, runner = share.army, share.settings, share.deck, share.runner
    [faces] = runner.run(deck.tasks)
    cards, thickness = len(deck.cards(faces)), share.order.thickness
    stack = cards * (USUAL_THICKNESS if thickness is None else thickness)
    if stack > _TALLEST_STACK:
        sizes = {"stack": measures(stack), "most": measures(_TALLEST_STACK)}
        raise MusterError(
            Problem(
                say(
                    "{count:,} cards make a pile of {stack}, and a box holds {most}. "
                    "Choose fewer with --only.",
                    count=cards,
                    **sizes,
                )
            )
        )
    net = net_for(settings.card, stack)
    sheet, warnings = _sheet_for(net, settings.paper), []
    if sheet is None:
        margins = 2 * (CLEAR_EDGE + BLEED)
        sheet = Size(net.size.width + margins, net.size.height + margins)
        size = measures(sheet.width, sheet.height)
        what = say(
            "The box does not fit on {paper} paper, so its page is {size}. "
            "Print it at full size on a larger sheet.",
            paper=settings.paper.title(),
            size=size,
        )
        warnings.append(Problem(what, severity="warning"))
    contents = contents_of(army, settings, deck)
    if picture := contents.picture:
        dpi = round(prepare(picture).dpi_covering(settings.card) or PRINT_DPI)
        if dpi < PRINT_DPI:
            warnings.append(Coarse(picture.file, dpi).warning)
    [[drawn]] = runner.run([BoxTask(deck.theme, sheet, vars(net), contents)])
    side = SheetSide(sheet)
    side.place(Artwork((PageRef(drawn.document, 0),), whole(sheet)), whole(sheet))
    document = write_sides(
        [side], locale_for(settings).phrase("{title}: Tuck box", title=contents.title)
    )
    front, lid = net.panels["front"], net.panels["lid"]
    size, path = measures(front.width, front.height, lid.height), share.folder / _NAME
    summary = say_count(
        "Wrote a box for {count:,} card to {path}: {size}",
        "Wrote a box for {count:,} cards to {path}: {size}",
        count=cards,
        path=path,
        size=size,
    )
    if uncounted := _uncounted(deck, cards):
        summary = say(
            "{summary}\nThe box says “{cards}”, and has room for {others} besides",
            summary=summary,
            cards=say_count("{count:,} card", "{count:,} cards", count=contents.cards),
            others=all_of(uncounted),
        )
    return Made([OutputFile(_NAME, document, in_view=True)], lambda _: summary, warnings)


def _uncounted(deck: Deck, cards: int) -> list[Message]:
    """What the box holds, of so many cards in all, beyond the number that is printed on it."""
    pictured = sum(bool(copy.design.sign) for copy in deck.copies)
    secret, plain = pictured - len(on_the_box(deck)), len(deck.copies) - pictured
    kinds = (
        (secret, say_count("{count:,} secret card", "{count:,} secret cards")),
        (plain, say_count("{count} card of rules or credits", "{count} cards of rules or credits")),
        (
            cards - len(deck.copies),
            say_count(
                "{count:,} card of text that runs on", "{count:,} cards of text that runs on"
            ),
        ),
    )
    return [words.filled(count=count) for count, words in kinds if count]


def _sheet_for(net: Net, paper: Paper) -> Size | None:
    for sheet in (PAPERS[paper], turned(PAPERS[paper])):
        if min(sheet.width - net.size.width, sheet.height - net.size.height) >= 2 * CLEAR_EDGE:
            return sheet
    return None
