"""Plans the GM's battle sheets and the players' briefing."""

from collections.abc import Sequence

from generator.army.model import Army, Battle
from generator.battle.players import PlayersView, Sighting
from generator.battle.sides import forces
from generator.render.battle.forces import objective_piece, order_of_battle, side_pieces
from generator.render.battle.odds_pages import glossary_pieces, matchup_pieces, morale_pieces
from generator.render.battle.tables import (
    Banner,
    Cell,
    Column,
    Table,
    faction_arms,
    heading,
    notes,
    table_pieces,
)
from generator.render.battle.tokens import token_pieces
from generator.render.battle.tracker import round_tracker
from generator.render.credits import credit_lines
from generator.render.rules_text import rules_variables
from generator.render.sheets.task import Piece, SheetFormat, SheetTask
from generator.render.tasks import chunks
from generator.render.theme import Theme
from generator.rules.systems import shared_measure

_AREAS = ("sheets", "battle")
_PIECES_A_TASK = 30
# In every briefing alike, so that it hints at nothing.
_FOG_OF_WAR = (
    "This is what you know as the battle opens. Other sides may field several units of a kind: "
    "count them on the table. The GM has cards for any who join you."
)


def battle_tasks(
    army: Army, battle: Battle, sheet: SheetFormat, theme: Theme, metric: bool
) -> list[SheetTask]:
    sections = (
        [*order_of_battle(army, battle, metric), *round_tracker(army, battle, metric)],
        [
            *matchup_pieces(army),
            *morale_pieces(army, metric),
            *glossary_pieces(army, metric),
            _credits(army, theme),
        ],
        token_pieces(army, metric),
    )
    return [task for pieces in sections for task in _tasks(pieces, sheet, theme)]


def briefing_tasks(
    view: PlayersView, sheet: SheetFormat, theme: Theme, metric: bool
) -> list[SheetTask]:
    scene = {"arms": faction_arms(next(iter(view.own.factions), None)), "troop": "foot"}
    pieces = [
        heading(view.name),
        Piece("Scene", "battle/scene.html", scene),
        objective_piece(view.objective, view.rounds, shared_measure(view.systems, metric)),
        *(piece for side in forces(view.own) for piece in side_pieces(side, {}, metric)),
        *(piece for sighting in view.others for piece in _sighting_pieces(sighting)),
        notes([("", _FOG_OF_WAR)], lead_in=False),
        _credits(view.own, theme),
        *(
            Piece(
                system.name,
                "sheets/rules.html",
                rules_variables(system, view.own.options, metric),
                new_page=True,
            )
            for system in view.systems
        ),
    ]
    return _tasks(pieces, sheet, theme)


def _sighting_pieces(sighting: Sighting) -> list[Piece]:
    name = sighting.faction.name if sighting.faction else "No faction"
    columns = (Column("In sight", width=37, kind="left"), Column("What each is like", kind="left"))
    table = Table("sightings", columns, banner=Banner(name, faction_arms(sighting.faction)))
    rows = [[(Cell(who, kind="name"), Cell(what, kind="left"))] for who, what in sighting.units]
    return table_pieces(table, rows)


def _credits(army: Army, theme: Theme) -> Piece:
    return Piece("Credits", "sheets/credits.html", {"lines": credit_lines(army, theme)})


def _tasks(pieces: Sequence[Piece], sheet: SheetFormat, theme: Theme) -> list[SheetTask]:
    groups = chunks(pieces, lambda piece: piece.name, _PIECES_A_TASK)
    return [SheetTask(theme, sheet, group, _AREAS) for group in groups]
