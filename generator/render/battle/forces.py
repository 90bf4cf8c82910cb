"""The objective, the order of battle, and what the GM must keep from the players."""

from generator.army.model import Army, ArmyLeader, Battle, SiegeWeapon, Unit, letters
from generator.battle.disguises import Decoy, decoys
from generator.battle.sides import Force, forces
from generator.render.battle.figures import NOTHING, counted
from generator.render.battle.tables import (
    Banner,
    Cell,
    Column,
    Row,
    Table,
    faction_arms,
    heading,
    lettered,
    notes,
    table_pieces,
)
from generator.render.sheets.task import Piece
from generator.rules.measures import Measure
from generator.rules.names import listed
from generator.wording import phrases
from generator.wording.phrases import letter_span

_COLUMNS = (
    Column("Unit", width=37, kind="left"),
    Column("AC", width=6),
    Column("HP", width=8),
    Column("Move", width=11),
    Column("Morale", width=8),
    Column("Notes", kind="left"),
)


def objective_piece(objective: str | None, rounds: int, measure: Measure) -> Piece:
    variables = {"objective": measure.text(objective or ""), "rounds": rounds}
    return Piece("Objective", "battle/objective.html", variables)


def order_of_battle(army: Army, battle: Battle, metric: bool) -> list[Piece]:
    disguises = {decoy.unit.name: decoy for decoy in decoys(army)}
    return [
        heading(battle.name),
        objective_piece(battle.objective, battle.rounds, army.measure(metric)),
        *(piece for side in forces(army) for piece in side_pieces(side, disguises, metric)),
        notes(_preparations(army, battle), "plain", lead_in=False),
    ]


def side_pieces(side: Force, disguises: dict[str, Decoy], metric: bool) -> list[Piece]:
    rows = [
        *(_unit_row(unit, disguises.get(unit.name), metric) for unit in side.units),
        *(_siege_row(weapon, metric) for weapon in side.siege),
        *(_leader_row(entry) for entry in side.leaders if not entry.leads),
    ]
    name = f"{side.name} (players)" if side.is_players else side.name
    banner = Banner(name, faction_arms(side.faction), _totals(side))
    return table_pieces(Table("forces", _COLUMNS, banner=banner), [[row] for row in rows])


def false_name(decoy: Decoy) -> str:
    return lettered(decoy.mimicked.name, letter_span(decoy.letters))


def _totals(side: Force) -> str:
    if not side.units:
        return ""
    units = sum(unit.copies for unit in side.units)
    creatures = sum(unit.copies * unit.block.count for unit in side.units)
    hp = sum(unit.copies * unit.block.hp for unit in side.units)
    xp = sum(unit.copies * (unit.block.xp or 0) for unit in side.units)
    totals = [counted(units, "unit"), counted(creatures, "creature"), f"{hp:,} HP"]
    return " · ".join([*totals, *([f"{xp:,} XP"] if xp else [])])


def _unit_row(unit: Unit, decoy: Decoy | None, metric: bool) -> Row:
    block, morale = unit.block, unit.block.morale
    hidden = [
        *([f"Arrives in round {unit.arrives}."] if unit.each[0].is_late else []),
        *(["Secret."] if unit.secret else []),
        *([f"Passes for {false_name(decoy)}."] if decoy else []),
    ]
    led = (
        f"{unit.letters[0] + ' is led' if unit.copies > 1 else 'Led'} by {block.leader}."
        if block.leader
        else ""
    )
    move, unled_move = (
        phrases.movement(each, block.measure(metric)) for each in (block, unit.unled_block)
    )
    return (
        Cell(unit.name, block.type_line, letter_span(unit.letters), "name"),
        Cell(str(block.ac), kind="figure"),
        Cell(str(block.hp), "each" if unit.copies > 1 else "", kind="figure"),
        Cell(move, f"{unled_move} unled" if unled_move != move else ""),
        Cell(
            f"{morale.bonus:+}" if block.has_morale else NOTHING,
            f"{morale.unled_bonus:+} unled" if block.leader and block.has_morale else "",
            kind="figure",
        ),
        Cell(" ".join(hidden), led, kind="left alert") if hidden else Cell(led, kind="left"),
    )


def _siege_row(weapon: SiegeWeapon, metric: bool) -> Row:
    measure = weapon.system.measure(metric)
    reach = f"Range {measure.range(weapon.attack.range)}." if weapon.attack.range else ""
    damage = " + ".join(map(str, weapon.attack.damage))
    return (
        Cell(weapon.name, "Siege weapon", letter_span(letters(weapon.copies)), "name"),
        Cell(str(weapon.ac), kind="figure"),
        Cell(str(weapon.hp), "each" if weapon.copies > 1 else "", kind="figure"),
        Cell(NOTHING),
        Cell(NOTHING),
        Cell(f"{weapon.attack.to_hit or 0:+} to hit, {damage}.", reach, kind="left"),
    )


def _leader_row(entry: ArmyLeader) -> Row:
    leader = entry.leader
    return (
        Cell(leader.name, phrases.leader_title(entry), kind="name"),
        *(Cell(str(value or NOTHING), kind="figure") for value in (leader.ac, leader.hp)),
        Cell(NOTHING),
        Cell(f"{leader.morale_bonus(entry.systems[0]):+}", kind="figure"),
        Cell("Starts with no unit.", kind="left"),
    )


def _preparations(army: Army, battle: Battle) -> list[tuple[str, str]]:
    if battle.players:
        handouts = (
            "Give the players handouts.pdf: the briefing, and the cards of their open forces."
        )
    else:
        handouts = "No faction is named as the players’, so deal out their cards from cards.pdf."
    lines = [("Before play.", f"{handouts} Keep this file and reference.pdf to yourself.")]
    held = [unit.name for unit in army.units if unit.each[0].is_late or unit.secret]
    held += [entry.name for entry in army.leaders if entry.leads and set(entry.leads) <= set(held)]
    if held:
        lines.append(("Hold back", f"the tokens and cards of {listed(held)}."))
    for decoy in decoys(army):
        text = (
            f"Show a token and card of {false_name(decoy)}, but count damage on the true card. "
            "Swap them when the unit attacks or is found out."
        )
        if decoy.unit.look.faction in battle.players:
            text += " If the ruse is the players’ own, give them both cards from cards.pdf."
        lines.append((f"{decoy.unit.name}.", text))
    return lines
