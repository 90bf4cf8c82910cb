"""Pictures of a deck for a campaign page: a fan of cards, and the deck with its box."""

from collections.abc import Iterator, Sequence

from PIL import Image

from generator.jobs.exports.share import Made, Share
from generator.jobs.exports.tuckbox import USUAL_THICKNESS
from generator.messages import all_of, say
from generator.output.job import OutputFile
from generator.press import mockups
from generator.press.images import face_image, opened, pixels, png
from generator.press.tuckbox import net_for
from generator.render.box import BoxTask, contents_of
from generator.render.cards.deck import CardCopy
from generator.render.engine.pictures import PRINT_DPI
from generator.render.pages import Face, PageRef
from generator.schema.grouping import some_of
from generator.schema.problems import Problem, refusal
from generator.schema.sizes import Size

_IN_A_FAN = 5
_NAMES_IN_A_NOTE = 5


def make(share: Share) -> Made:
    summary = say("Wrote {files} pictures to {folder}").filled(folder=share.folder)
    if share.half == "secret":
        return Made((), lambda _: summary, list(_left_out(share)))
    deck = share.deck
    if not (shown := _shown(deck.copies, bool(share.settings.only))):
        raise refusal(say("Every card here is secret, and mock-ups leave secrets out."))
    [faces] = share.runner.run(deck.tasks)
    cards, size = deck.cards(faces), share.settings.card
    by_name = {card.copy: card for card in reversed(cards)}

    def image(face: Face) -> Image.Image:
        return face_image(face, size, pixels(size, PRINT_DPI))

    fronts = [image(by_name[copy.name].front) for copy in shown]
    front, side = _box(share)
    pictures = {
        "fan.png": mockups.fan(fronts),
        "deck-and-box.png": mockups.with_box(front, side, fronts),
    }
    files = [OutputFile(name, png(picture, PRINT_DPI)) for name, picture in pictures.items()]
    return Made(files, lambda count: summary.filled(files=count), deck.warnings(faces))


def _shown(copies: Sequence[CardCopy], were_chosen: bool) -> list[CardCopy]:
    """Cards from all through the deck. The last lies on top, so it is one who stands alone."""
    pictured = {copy.design.name: copy for copy in reversed(copies) if copy.design.sign}
    each = list(reversed(pictured.values()))
    each = [copy for copy in each if copy.design.vitals or were_chosen] or each
    alone = (c for kind in ("solo", "leader") for c in each if c.design.kind == kind)
    top = [*alone, *each][:1]
    rest = [copy for copy in each if copy not in top]
    count = min(len(rest), _IN_A_FAN - 1)
    return [*(rest[index * len(rest) // count] for index in range(count)), *top]


def _box(share: Share) -> Iterator[Image.Image]:
    """Its front and its side. It is that of the whole deck, whichever cards are shown."""
    settings, count = share.settings, len(share.full_deck.copies)
    net = net_for(settings.card, count * USUAL_THICKNESS)
    contents = contents_of(share.army, settings, share.full_deck)
    task = BoxTask(share.theme, net.size, vars(net), contents, is_folded=True)
    [[drawn]] = share.runner.run([task])
    for panel in (net.panels["front"], net.panels["left"]):
        with opened(PageRef(drawn.document, 0)) as page:
            picture = page.picture(panel, pixels(Size(panel.width, panel.height), PRINT_DPI))
        yield picture


def _left_out(share: Share) -> Iterator[Problem]:
    """An open unit is not, though it has a card among the secrets too: a led one or a false one."""
    shown = {unit.name for unit in share.open_army.units}
    designs = (each for each in share.deck.designs if each.sign and each.known_as not in shown)
    if names := [design.name for design in designs]:
        what = say("Left out of the mock-ups, as secret: {names}.")
        yield Problem(what.filled(names=all_of(some_of(names, _NAMES_IN_A_NOTE))), severity="note")
