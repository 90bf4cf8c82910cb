"""The main job: an army to its cards and reference sheets."""

from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from generator.army.licenses import unknown_licenses
from generator.army.model import Army
from generator.jobs import reprint
from generator.jobs.leftovers import left_by_builds
from generator.jobs.output import remove_file, write_files
from generator.jobs.sheets import bind_sheets
from generator.jobs.task_runner import TaskRunner
from generator.messages import Message, say
from generator.press.grid import card_grid
from generator.render.cards.deck import Deck
from generator.render.cards.designer import UNTITLED as UNTITLED
from generator.render.cards.extras import whole_deck
from generator.render.sheets.reference import reference_tasks
from generator.render.sheets.task import SheetFormat
from generator.render.tasks import Rendered
from generator.render.theme import load_theme
from generator.schema.problems import MusterError, Place, Problem
from generator.schema.sizes import PAPERS, PARTS, PrintSettings

REFERENCE_HEADING = str(say("jobs.reference_heading"))
_OF_A_BATTLE = ("battle", "handouts")


@dataclass(frozen=True)
class Order:
    """`make` names some of PARTS. Left empty, it stands for all that the army has."""

    make: tuple[str, ...] = ()
    html: bool = False
    rules_card: bool = False
    credits_card: bool = False
    changed: bool = False


@dataclass
class Built:
    """Files by name, not yet written. `summary` is what to say once they are."""

    files: dict[str, bytes] = field(default_factory=dict)
    warnings: list[Problem] = field(default_factory=list)
    summary: list[Message] = field(default_factory=list)
    fingerprints: reprint.Fingerprints | None = None


_PLAIN = Order()


def build(
    army: Army,
    settings: PrintSettings,
    runner: TaskRunner,
    order: Order = _PLAIN,
    earlier: reprint.Fingerprints | None = None,
) -> Built:
    if not army.battle and (lacking := [part for part in order.make if part in _OF_A_BATTLE]):
        raise MusterError(Problem(say("cards.no_battle", names=lacking, count=len(lacking))))
    parts = order.make or PARTS
    title, theme = army.title or UNTITLED, load_theme(settings.theme)
    deck = None
    if "cards" in parts or order.html:
        deck = whole_deck(army, settings, theme, order.rules_card, order.credits_card)
    sheets = []
    if "reference" in parts:
        sheets = reference_tasks(army, SheetFormat(PAPERS[settings.paper]), theme, settings.metric)
    faces, cutouts = runner.run(deck.tasks if deck else [], sheets)

    # Credits are asked for by those who mean to publish.
    built = Built(warnings=unknown_licenses(army) if order.credits_card else [])
    if deck and "cards" in parts:
        built.files["cards.pdf"] = cards_pdf(deck, faces, settings, title, runner)
        built.summary.append(_count(len(deck.cards(faces, settings.layout == "fronts")), settings))
        built.fingerprints = deck.fingerprints(faces, settings.layout == "fronts")
        if order.changed:
            names = reprint.changed(built.fingerprints, earlier)
            if names:
                pdf = cards_pdf(deck, faces, settings, title, runner, set(names))
                built.files[reprint.REPRINT] = pdf
            built.summary.append(
                say("cards.to_reprint", names=names) if names else say("cards.none_changed")
            )
    if sheets:
        pdf = bind_sheets(sheets, cutouts, title, REFERENCE_HEADING, runner)
        built.files["reference.pdf"] = pdf
    if army.battle and (wanted := [part for part in parts if part in _OF_A_BATTLE]):
        # Imported here because the odds need a library that is slow to load.
        from generator.jobs.battle import battle_files

        built.files |= battle_files(army, settings, theme, runner, wanted)
    if deck and order.html:
        # Imported here because nothing else needs Jinja when every page is in the cache.
        from generator.render.cards.html import deck_html

        built.files["cards.html"] = deck_html(deck, faces, title).encode()
    built.warnings += (deck.warnings(faces) if deck else []) + runner.warnings
    return built


def build_into(
    folder: Path, army: Army, settings: PrintSettings, runner: TaskRunner, order: Order = _PLAIN
) -> Built:
    """Writes the files, and with them the record that the next `changed` build needs."""
    earlier = reprint.last_build(folder)
    built = build(army, settings, runner, order, earlier)
    files = dict(built.files)
    if built.fingerprints is not None:
        files[reprint.RECORD] = reprint.record(built.fingerprints, earlier, not settings.only)
    if order.changed and reprint.REPRINT not in files:
        remove_file(folder / reprint.REPRINT)
    write_files(folder, files.items())
    if order.changed and earlier is None:
        built.warnings.append(Problem(say("cards.no_earlier_build"), Place(folder), "note"))
    built.warnings += left_by_builds(folder, army, built.files)
    return built


def cards_pdf(
    deck: Deck,
    faces: list[Rendered],
    settings: PrintSettings,
    title: str,
    runner: TaskRunner,
    only: Collection[str] | None = None,
) -> bytes:
    def make() -> bytes:
        # Imported here so that a build from the cache needs no PDF library.
        from generator.press.impose import impose

        return impose(deck.cards(faces, settings.layout == "fronts", only), settings, title)

    designs = {design: number for number, design in enumerate(deck.designs)}
    copies = [copy for copy in deck.copies if only is None or copy.name in only]
    order = [(designs[copy.design], copy.name, copy.serial) for copy in copies]
    return runner.assemble(faces, (order, settings, title), make)


def _count(cards: int, settings: PrintSettings) -> Message:
    if settings.layout == "pages":
        return say("cards.pages", cards=cards, pages=2 * cards)
    sheets = -(-cards // card_grid(settings).capacity)
    return say("cards.sheets", cards=cards, sheets=sheets, paper=settings.paper.title())
