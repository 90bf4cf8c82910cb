"""The main job: an army to its cards and reference sheets."""

from dataclasses import dataclass

from generator.army.model import Army
from generator.jobs.sheets import bind_sheets
from generator.jobs.task_runner import TaskRunner
from generator.messages import say
from generator.render.cards.deck import Deck, army_copies, only_named, wording_for
from generator.render.sheets.reference import reference_tasks
from generator.render.sheets.task import SheetFormat
from generator.render.tasks import Rendered
from generator.render.theme import load_theme
from generator.schema.problems import Problem
from generator.schema.sizes import PAPERS, PrintSettings

UNTITLED = "Muster"
REFERENCE_HEADING = str(say("jobs.reference_heading"))


@dataclass(frozen=True)
class Built:
    """Files by name, not yet written."""

    files: dict[str, bytes]
    warnings: list[Problem]


def build(army: Army, settings: PrintSettings, runner: TaskRunner, html: bool = False) -> Built:
    title, theme = army.title or UNTITLED, load_theme(settings.theme)
    wording = wording_for(settings, theme)
    deck = Deck(only_named(army_copies(army, wording), settings.only), wording.card, theme)
    sheets = reference_tasks(army, SheetFormat(PAPERS[settings.paper]), theme, settings.metric)
    faces, cutouts = runner.run(deck.tasks, sheets)
    files = {
        "cards.pdf": cards_pdf(deck, faces, settings, title, runner),
        "reference.pdf": bind_sheets(sheets, cutouts, title, REFERENCE_HEADING, runner),
    }
    if army.battle:
        # Imported here because the odds need a library that is slow to load.
        from generator.jobs.battle import battle_files

        files |= battle_files(army, settings, theme, runner)
    if html:
        # Imported here because nothing else needs Jinja when every page is in the cache.
        from generator.render.cards.html import deck_html

        files["cards.html"] = deck_html(deck, faces, title).encode()
    return Built(files, deck.warnings(faces) + runner.warnings)


def cards_pdf(
    deck: Deck, faces: list[Rendered], settings: PrintSettings, title: str, runner: TaskRunner
) -> bytes:
    def make() -> bytes:
        # Imported here so that a build from the cache needs no PDF library.
        from generator.press.impose import impose

        return impose(deck.cards(faces, one_sided=settings.layout == "fronts"), settings, title)

    designs = {design: number for number, design in enumerate(deck.designs)}
    order = [(designs[copy.design], copy.name) for copy in deck.copies]
    return runner.assemble(faces, (order, settings, title), make)
