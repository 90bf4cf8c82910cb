"""A battle to its two files: the GM's kit, and the players' handouts."""

from collections.abc import Collection
from dataclasses import replace
from hashlib import sha256

from generator.army.model import Army
from generator.battle.players import PlayersView, players_view
from generator.jobs.sheets import bind_sheets
from generator.jobs.verdicts import weighed
from generator.messages import say
from generator.render.battle.kit import battle_tasks, briefing_tasks
from generator.render.cards.deck import Deck, army_copies, wording_for
from generator.render.cards.extras import extra_copies, rules_card
from generator.render.engine.theme import Theme
from generator.render.sheets.task import SheetFormat
from generator.runtime.task_runner import TaskRunner
from generator.schema.problems import Problem
from generator.schema.sizes import PAPERS, PrintSettings
from generator.wording.locale import locale_for

_NO_PLAYERS = say(
    "The battle names no 'players', so handouts.pdf has the briefing and the turn order, but no "
    "unit's card. To add their cards, list the players' factions: 'players: [City Watch]'."
)


def battle_files(
    army: Army,
    settings: PrintSettings,
    theme: Theme,
    runner: TaskRunner,
    wanted: Collection[str] = ("battle", "handouts"),
) -> dict[str, bytes]:
    """battle.pdf and handouts.pdf, if `wanted`, or nothing for an army with no battle."""
    battle = army.battle
    if battle is None:
        return {}
    files, locale = {}, locale_for(settings)
    if "battle" in wanted:
        sheet = SheetFormat(PAPERS[settings.paper])
        tasks = battle_tasks(weighed(army, runner.cache), battle, sheet, theme, locale)
        [cutouts] = runner.run(tasks)
        heading = locale.phrase("GM’s battle kit")
        files["battle.pdf"] = bind_sheets(tasks, cutouts, battle.name, heading, runner)
    if "handouts" in wanted:
        if not battle.players:
            runner.warnings.append(Problem(_NO_PLAYERS, severity="note"))
        files["handouts.pdf"] = _handouts(players_view(army), settings, theme, runner)
    return files


def _handouts(
    view: PlayersView, settings: PrintSettings, theme: Theme, runner: TaskRunner
) -> bytes:
    """No page of the GM's is used again, since the pages of a PDF share fonts and pictures."""
    wording, locale = wording_for(settings, theme), locale_for(settings)
    turn_order = [rules_card(system, theme, locale) for system in view.systems]
    # A card's number in the whole deck would tell how many cards the players have not seen.
    own = [replace(copy, serial="") for copy in army_copies(view.own, wording)]
    deck = Deck([*own, *extra_copies(turn_order, view.own, wording)], wording.card, theme)
    tasks = briefing_tasks(view, SheetFormat(PAPERS[settings.paper]), theme, locale)
    faces, cutouts = runner.run(deck.tasks, tasks)
    briefing = bind_sheets(tasks, cutouts, view.name, locale.phrase("Briefing"), runner)

    def make() -> bytes:
        # Imported here so that a build from the cache needs no PDF library.
        from generator.press.impose import impose

        cards = impose(
            deck.cards(faces, settings.layout == "fronts"), settings, locale.word(view.name)
        )
        return _joined(briefing, cards, settings, locale.phrase("{name}: Handouts", name=view.name))

    return runner.assemble(faces, (sha256(briefing).hexdigest(), deck.copies, settings), make)


def _joined(briefing: bytes, cards: bytes, settings: PrintSettings, title: str) -> bytes:
    """Where a card's back follows its front, the cards start on a sheet of their own."""
    from generator.press.document import open_pdf, save_pdf

    with open_pdf(briefing) as pdf, open_pdf(cards) as sheets:
        if settings.layout in ("duplex", "pages") and len(pdf.pages) % 2:
            paper = PAPERS[settings.paper]
            pdf.add_blank_page(page_size=(paper.width, paper.height))
        pdf.pages.extend(sheets.pages)
        return save_pdf(pdf, title, settings.flip if settings.layout == "duplex" else None)
