"""A deck for DriveThruCards, as one PDF/X file."""

from generator.jobs.exports.faults import is_blurred
from generator.jobs.exports.share import Made, Share
from generator.messages import say_count
from generator.output.job import OutputFile
from generator.press.inks import load_inks
from generator.press.pdfx.convert import as_pdfx
from generator.press.pdfx.stamps import pages_and_stamps
from generator.press.pdfx.standards import X1A_2003
from generator.press.preflight import preflight
from generator.press.shops import DRIVETHRU_CARDS

_NAME = "deck.pdf"


def make(share: Share) -> Made:
    inks, path = load_inks(share.order.profile), share.folder / _NAME
    [faces] = share.runner.run(share.deck.tasks)
    cards = share.deck.cards(faces)
    pages, stamps = pages_and_stamps(cards, share.settings.card, share.title)
    document = as_pdfx(pages, inks, share.runner.on_progress, X1A_2003, share.runner.cache, stamps)
    report = preflight(document, DRIVETHRU_CARDS)
    return Made(
        [OutputFile(_NAME, document)],
        lambda _: say_count(
            "Wrote {count:,} card to {path}: {report}",
            "Wrote {count:,} cards to {path}: {report}",
            count=len(cards),
            path=path,
            report=report.summary,
        ),
        [*share.deck.warnings(faces), *report.warnings(path)],
        is_faulty=bool(report.faults) or is_blurred(share.deck, faces),
    )
