"""Plans the GM's battle sheets and the players' briefing."""

from collections.abc import Sequence
from dataclasses import replace

from generator.army.model import Army, Battle
from generator.battle.balance import Balance
from generator.battle.deployment import posts
from generator.battle.players import PlayersView
from generator.render.battle.forces import force_pieces, objective_piece, order_of_battle
from generator.render.battle.maps import map_pieces
from generator.render.battle.odds_pages import glossary_pieces, matchup_pieces, morale_pieces
from generator.render.battle.run_sheet import run_sheet_task
from generator.render.battle.tables import AREAS, faction_arms, heading, notes, table_pieces
from generator.render.battle.tokens import token_pieces
from generator.render.engine.tasks import chunks
from generator.render.engine.theme import Theme
from generator.render.matter.credits import Besides, credit_lines
from generator.render.matter.rules_text import rules_variables
from generator.render.sheets.task import Piece, SheetFormat, SheetTask
from generator.rules.core.statblock import System
from generator.wording.battle import maps
from generator.wording.battle.forces import FOG_OF_WAR, sighting_grid
from generator.wording.locale import Locale

_PIECES_A_TASK = 30
_MOST_IN_A_SCENE = 4


def battle_tasks(
    weighed: Balance, battle: Battle, sheet: SheetFormat, theme: Theme, locale: Locale
) -> list[SheetTask]:
    army, field = weighed.army, []
    if battle.map:
        locale = locale.of(*army.systems)
        field = map_pieces(
            locale.word(maps.GM_HEADING), battle.map, list(posts(army)), sheet, theme, locale
        )
    sections = (
        [*order_of_battle(army, battle, weighed, locale), *field],
        [
            *matchup_pieces(army, locale),
            *morale_pieces(army, locale),
            *glossary_pieces(army, locale),
            _credits(army, theme),
        ],
        token_pieces(army, locale),
    )
    return [
        run_sheet_task(army, battle, weighed, sheet, theme, locale),
        *(task for pieces in sections for task in _tasks(pieces, sheet, theme)),
    ]


def briefing_tasks(
    view: PlayersView, sheet: SheetFormat, theme: Theme, locale: Locale
) -> list[SheetTask]:
    locale = locale.of(*view.systems)
    cast = tuple(unit.look.figure for unit in view.own.units[:_MOST_IN_A_SCENE])
    arms = replace(faction_arms(next(iter(view.own.factions), None)), cast=cast)
    pieces = [
        heading(locale.word(view.name)),
        Piece("scene", "battle/scene.html", {"arms": arms, "troop": "foot", "width": sheet.width}),
        objective_piece(view.objective, view.rounds, locale),
        *force_pieces(view.own, locale),
        *(
            piece
            for sighting in view.others
            for piece in table_pieces(
                "sightings", sighting_grid(sighting, locale), sighting.faction
            )
        ),
        notes([("", locale.word(FOG_OF_WAR))], lead_in=False),
        _credits(view.own, theme, view.systems),
        *(
            map_pieces(locale.word(maps.HEADING), view.map, view.posts, sheet, theme, locale)
            if view.map
            else ()
        ),
        *(
            Piece(
                system.name,
                "sheets/rules.html",
                rules_variables(view.as_told(system), view.own.options, locale),
                new_page=True,
            )
            for system in view.systems
        ),
    ]
    return _tasks(pieces, sheet, theme)


def _credits(army: Army, theme: Theme, systems: tuple[System, ...] = ()) -> Piece:
    lines = credit_lines(army, theme, Besides(systems=systems))
    return Piece("credits", "sheets/credits.html", {"lines": lines}, small_print=True)


def _tasks(pieces: Sequence[Piece], sheet: SheetFormat, theme: Theme) -> list[SheetTask]:
    groups = chunks(pieces, lambda piece: piece.name, _PIECES_A_TASK)
    return [SheetTask(theme, sheet, group, AREAS) for group in groups]
