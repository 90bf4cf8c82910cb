"""The round tracker: events, arrivals, who holds the objective, and initiative."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from generator.army.model import Army, Battle, Unit, letters
from generator.battle.disguises import decoys
from generator.battle.sides import Force, forces
from generator.render.battle.forces import false_name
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
from generator.wording.phrases import letter_span
from generator.wording.systems import battle_words

_ROUNDS_A_CUTOUT = 10
# More boxes across would be too narrow to write in.
_MOST_ROUNDS_ACROSS = 10
# With more sides than this, the holder is written in and not ticked.
_MOST_TICK_BOXES = 4
# About what a page holds.
_MOST_ROWS_TOGETHER = 30


@dataclass(frozen=True)
class Round:
    number: int
    events: tuple[str, ...]
    arrivals: tuple[str, ...]


@dataclass(frozen=True)
class _Actor:
    """A line of the grid. `fixed` fills its boxes, if it never rolls."""

    name: str
    note: str
    initiative: Cell
    first_round: int = 1
    fixed: str = ""


def round_tracker(army: Army, battle: Battle, metric: bool) -> list[Piece]:
    every = forces(army)
    holders = tuple(side.name for side in every) if 1 < len(every) <= _MOST_TICK_BOXES else ()
    rounds = _rounds(army, battle, metric)
    lines = [battle_words(system).HOW_TO_ROLL for system in army.systems]
    if battle.rounds > _MOST_ROUNDS_ACROSS:
        lines.append(("", f"After round {_MOST_ROUNDS_ACROSS}, start again in the first box."))
    return [
        heading("Round tracker", new_page=True),
        *(
            Piece(
                f"Round {start + 1}",
                "battle/rounds.html",
                {"rounds": tuple(rounds[start : start + _ROUNDS_A_CUTOUT]), "holders": holders},
            )
            for start in range(0, len(rounds), _ROUNDS_A_CUTOUT)
        ),
        notes(lines),
        *_initiative(army, battle, every),
    ]


def _rounds(army: Army, battle: Battle, metric: bool) -> list[Round]:
    measure = army.measure(metric)
    disguises = {decoy.unit.name: f", as {false_name(decoy)}" for decoy in decoys(army)}

    def arrival(unit: Unit) -> str:
        leader = f", with {unit.block.leader}" if unit.block.leader else ""
        side = f" ({unit.look.faction.name})" if unit.look.faction else ""
        name = lettered(unit.name, letter_span(unit.letters))
        return name + side + leader + disguises.get(unit.name, "")

    return [
        Round(
            number,
            tuple(map(measure.text, battle.events.get(number, ()))),
            tuple(arrival(u) for u in army.units if u.each[0].is_late and u.arrives == number),
        )
        for number in range(1, battle.rounds + 1)
    ]


def _initiative(army: Army, battle: Battle, every: list[Force]) -> list[Piece]:
    numbers = range(1, min(battle.rounds, _MOST_ROUNDS_ACROSS) + 1)
    columns = (
        Column("Who acts", width=44, kind="left"),
        Column("Initiative", width=10),
        *(Column(f"Round {n}" if len(numbers) < 7 else str(n)) for n in numbers),
    )

    def row(actor: _Actor) -> Row:
        # Where the boxes are used twice over, none can be struck out.
        first = actor.first_round if battle.rounds in numbers else 1
        boxes = (
            Cell(actor.fixed, kind="box") if n >= first else Cell("×", kind="box absent")
            for n in numbers
        )
        return (Cell(actor.name, aside=actor.note, kind="name"), actor.initiative, *boxes)

    pieces, actors = [], 0
    for side in every:
        table = Table("initiative", columns, banner=Banner(side.name, faction_arms(side.faction)))
        rows = [[row(actor)] for actor in _actors(side, army)]
        pieces += table_pieces(table, rows)
        actors += len(rows)
    if actors > _MOST_ROWS_TOGETHER:
        return pieces
    # The sides' rolls are compared every round, so they belong on one page.
    return [*(replace(piece, keep_with_next=True) for piece in pieces[:-1]), *pieces[-1:]]


def _actors(side: Force, army: Army) -> Iterator[_Actor]:
    write_in = Cell(kind="box")
    for entry in side.leaders:
        if any(system.acts_on_orders for system in entry.systems):
            joined = [unit.arrives or 1 for unit in army.units if unit.name in entry.leads]
            note = f"commands {entry.leader.commands}"
            yield _Actor(entry.name, note, write_in, min(joined, default=1))
        elif not entry.leads:
            bonus = entry.leader.initiative
            roll = Cell("own") if bonus is None else Cell(f"{bonus:+}", kind="figure")
            yield _Actor(entry.name, "", roll)
    for unit in side.units:
        for copy in unit.each:
            block = copy.block
            if block.formation.acts_on_orders:
                roll = Cell("leader’s" if block.leader else "on orders")
            else:
                roll = Cell(f"{block.initiative:+}", kind="figure")
            note = f"with {block.leader}" if block.leader else ""
            yield _Actor(lettered(unit.name, copy.letter), note, roll, copy.arrives or 1)
    for weapon in side.siege:
        name = lettered(weapon.name, letter_span(letters(weapon.copies)))
        if (count := weapon.system.siege_initiative) is not None:
            yield _Actor(name, "siege", Cell(f"on {count}"), fixed=str(count))
        else:
            yield _Actor(name, "siege", write_in)
