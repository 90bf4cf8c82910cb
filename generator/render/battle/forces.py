"""The verdict, the objective and the order of battle."""

from generator.army.model import Army, Battle
from generator.battle.balance import Balance
from generator.battle.disguises import decoys
from generator.battle.sides import forces
from generator.render.battle.tables import faction_arms, heading, notes, table_pieces
from generator.render.sheets.task import Piece
from generator.wording.battle import forces as words
from generator.wording.battle import verdict
from generator.wording.locale import Locale


def objective_piece(objective: str | None, rounds: int, locale: Locale) -> Piece:
    variables = {"objective": locale.text(objective or ""), "rounds": rounds}
    return Piece("objective", "battle/objective.html", variables)


def verdict_piece(balance: Balance, locale: Locale) -> Piece:
    stages = verdict.stages(balance, locale)
    variables = {
        "words": verdict.verdict_words(balance, locale),
        "sides": tuple(
            (each.side.name, each.points, faction_arms(each.side.forces[0].faction))
            for each in balance.strengths
        ),
        "title": locale.word(verdict.CHART_TITLE),
        "stages": tuple(stages),
        "most": max((n for stage in stages for n in (*stage.points, *stage.highs)), default=0) or 1,
    }
    return Piece("verdict", "field/verdict.html", variables)


def order_of_battle(army: Army, battle: Battle, balance: Balance, locale: Locale) -> list[Piece]:
    return [
        heading(locale.word(battle.name), new_page=True),
        verdict_piece(balance, locale),
        objective_piece(battle.objective, battle.rounds, locale.of(*army.systems)),
        *force_pieces(army, locale),
        notes(words.preparations(army, battle, locale), "plain", lead_in=False),
    ]


def force_pieces(army: Army, locale: Locale) -> list[Piece]:
    disguises = {decoy.unit.name: decoy for decoy in decoys(army)}
    return [
        piece
        for force in forces(army)
        for piece in table_pieces(
            "forces", words.force_grid(force, disguises, locale), force.faction
        )
    ]
