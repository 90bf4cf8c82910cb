"""The main job: an army to its cards and reference sheets."""

from dataclasses import dataclass, field

from generator.army.licenses import unknown_licenses
from generator.army.model import Army
from generator.jobs.build.printed_deck import PrintedDeck
from generator.jobs.sheets import bind_sheets
from generator.messages import (
    Message,
    all_of,
    phrase,
    say_count,
)
from generator.render.cards.designer import title_of
from generator.render.cards.extras import Extras, whole_deck
from generator.render.engine.theme import theme_for
from generator.render.sheets.reference import reference_tasks
from generator.render.sheets.task import SheetFormat
from generator.runtime.task_runner import TaskRunner
from generator.schema.problems import MusterError, Problem
from generator.schema.sizes import PAPERS, PARTS, PrintSettings
from generator.wording.locale import locale_for

REFERENCE_HEADING = phrase("GM reference")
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
    deck: PrintedDeck | None = None
    met_in_folder: list[Problem] = field(default_factory=list)


_PLAIN = Order()


def build(army: Army, settings: PrintSettings, runner: TaskRunner, order: Order = _PLAIN) -> Built:
    if not army.battle and (lacking := [part for part in order.make if part in _OF_A_BATTLE]):
        raise MusterError(
            Problem(
                say_count(
                    "There is no battle to make {names} of. Add a 'battle:' section, or leave it "
                    "out of --make.",
                    "There is no battle to make {names} of. Add a 'battle:' section, or leave "
                    "them out of --make.",
                    names=all_of(lacking),
                    count=len(lacking),
                )
            )
        )
    parts = order.make or PARTS
    title, theme = title_of(army, settings), theme_for(settings)
    deck = None
    if "cards" in parts or order.html:
        deck = whole_deck(army, settings, theme, Extras(order.rules_card, order.credits_card))
    sheets = []
    if "reference" in parts:
        sheets = reference_tasks(
            army, SheetFormat(PAPERS[settings.paper]), theme, locale_for(settings)
        )
    # The cards are put on their sheets while the reference is still being laid out.
    results = runner.in_turn(deck.tasks if deck else [], sheets)
    faces = next(results)

    # Credits are asked for by those who mean to publish.
    built = Built(warnings=unknown_licenses(army) if order.credits_card else [])
    if deck and "cards" in parts:
        built.deck = PrintedDeck(deck, faces, settings, title)
        built.files["cards.pdf"] = built.deck.pdf(runner)
        built.summary += built.deck.summary()
    if sheets:
        pdf = bind_sheets(sheets, next(results), title, REFERENCE_HEADING, runner)
        built.files["reference.pdf"] = pdf
    if army.battle and (wanted := [part for part in parts if part in _OF_A_BATTLE]):
        # Imported here because the odds need a library that is slow to load.
        from generator.jobs.build.battle import battle_files

        built.files |= battle_files(army, settings, theme, runner, wanted)
    if deck and order.html:
        # Imported here because nothing else needs Jinja when every page is in the cache.
        from generator.render.cards.html import deck_html

        built.files["cards.html"] = deck_html(deck, faces, title).encode()
    built.warnings += (deck.warnings(faces) if deck else []) + runner.warnings
    return built
