"""The match-up tables, the morale odds, and the glossary of traits."""

from collections.abc import Sequence

from generator.army.model import Army, Unit
from generator.battle.matchups import (
    ASSUMPTIONS,
    Attacker,
    Front,
    charge_chances,
    fronts,
    unit_odds,
)
from generator.render.battle.figures import FIREBALL_RULE, NOTHING, percent
from generator.render.battle.tables import (
    Banner,
    Cell,
    Column,
    Row,
    Table,
    faction_arms,
    heading,
    notes,
    table_pieces,
)
from generator.render.sheets.task import Piece
from generator.rules.creature import Fact
from generator.rules.measures import Measure
from generator.rules.names import listed
from generator.rules.odds import exact as odds
from generator.rules.odds.actions import Action
from generator.rules.system import System
from generator.wording import phrases
from generator.wording.systems import battle_words

_DEFENDERS_ACROSS = 7
# Past two tables a side, every pair would grow as the square of the army.
_MOST_DEFENDERS = 2 * _DEFENDERS_ACROSS
_SWIFT_ROUNDS = 2
_MOST_OWNERS_NAMED = 6


def matchup_pieces(army: Army) -> list[Piece]:
    tables = [piece for front in fronts(army) for piece in _front_pieces(front)]
    key = (
        "is the damage to expect in a round. Beneath it are the rounds that the attack takes, on "
        f"average, to force a morale check: underlined if under {_SWIFT_ROUNDS}. "
        + " ".join(battle_words(system).WHEN_WEAKENED for system in army.systems)
    )
    lines = [
        ("The large figure", key),
        ("", f"{ASSUMPTIONS} Other traits, effects on a hit and siege rules are left out."),
    ]
    return [heading("Match-ups", new_page=True), notes(lines), *tables] if tables else []


def morale_pieces(army: Army, metric: bool) -> list[Piece]:
    if not army.units:
        return []
    dcs = sorted({dc for unit in army.units for dc in odds.morale_dcs(unit.block)})
    columns = (
        Column("Unit", width=20, kind="left"),
        Column("Checks after", "damage taken", width=11),
        *(Column(f"DC {dc}", "chance to pass") for dc in dcs),
        Column("Fireball", FIREBALL_RULE, width=15),
        Column("Fireball", "forces a check", width=11),
    )
    rows = [[_morale_row(unit, dcs)] for unit in army.units]
    pieces = [heading("Morale odds"), *table_pieces(Table("morale", columns), rows)]
    if any(unit.block.charge for unit in army.units):
        measure, chances = Measure(True, metric), charge_chances(army)
        gaps = (
            Column("Charge: the gap", width=15, kind="left"),
            *(Column(measure.inches(gap)) for gap in chances),
        )
        row = (Cell("Chance to land", kind="name"), *(Cell(percent(c)) for c in chances.values()))
        pieces += table_pieces(Table("charge", gaps), [[row]])
    return pieces


def glossary_pieces(army: Army, metric: bool) -> list[Piece]:
    """A trait that reads the same for several units is given once."""
    owners: dict[tuple[str, str], list[str]] = {}
    for unit in army.units:
        block, measure = unit.block, unit.block.measure(metric)
        entries = [
            (f"{feature.name}{_kind_label(kind)}", measure.text(feature.text))
            for kind, features in block.features.by_kind().items()
            for feature in features
            if Fact.EVERY_UNIT not in feature.facts
        ]
        entries += [(a.name, measure.text(a.on_hit)) for a in block.attacks if a.on_hit]
        entries += [("Charge", phrases.charge_text(block, measure))] if block.charge else []
        for entry in dict.fromkeys(entries):
            owners.setdefault(entry, []).append(unit.name)
    for weapon in army.siege:
        if weapon.text:
            text = weapon.system.measure(metric).text(weapon.text)
            owners.setdefault((weapon.name, text), [])
    pieces = [
        Piece(name, "battle/term.html", {"name": name, "text": text, "who": _some(who)}, wide=False)
        for (name, text), who in sorted(owners.items())
    ]
    return [heading("Traits in play"), *pieces] if pieces else []


def _kind_label(kind: str) -> str:
    return {"bonus_actions": " (bonus action)", "reactions": " (reaction)"}.get(kind, "")


def _some(names: list[str]) -> str:
    rest = len(names) - _MOST_OWNERS_NAMED
    return listed([*names[:_MOST_OWNERS_NAMED], f"{rest} more"] if rest > 1 else names)


def _front_pieces(front: Front) -> list[Piece]:
    defenders, note = list(front.defenders), ""
    if len(defenders) > _MOST_DEFENDERS:
        note = f"{_DEFENDERS_ACROSS} of {len(defenders)} foes, by AC. “muster odds” has them all."
        defenders = _spread_by_armor(defenders)
    banner = Banner(f"{front.force.name}: attacks", faction_arms(front.force.faction), note)
    middle = len(defenders) if len(defenders) <= _DEFENDERS_ACROSS else (len(defenders) + 1) // 2
    pieces = []
    for across in filter(None, (defenders[:middle], defenders[middle:])):
        columns = (
            Column("Attacker", width=14, kind="left"),
            Column("Attack", width=16, kind="left"),
            *(Column(unit.name, f"AC {unit.block.ac} · {unit.block.hp} HP") for unit in across),
        )
        groups = [_attacker_rows(attacker, across, front.system) for attacker in front.attackers]
        pieces += table_pieces(Table("matchups", columns, banner=banner), groups)
    return pieces


def _spread_by_armor(units: list[Unit]) -> list[Unit]:
    ranked = sorted(units, key=lambda unit: (unit.block.ac, unit.block.hp))
    last = _DEFENDERS_ACROSS - 1
    return [ranked[step * (len(ranked) - 1) // last] for step in range(_DEFENDERS_ACROSS)]


def _attacker_rows(attacker: Attacker, defenders: Sequence[Unit], system: System) -> list[Row]:
    return [
        (
            Cell(kind="name again") if index else Cell(attacker.name, kind="name"),
            Cell(action.name, kind="left"),
            *(_matchup_cell(action, defender, system) for defender in defenders),
        )
        for index, action in enumerate(attacker.actions)
    ]


def _matchup_cell(action: Action, defender: Unit, system: System) -> Cell:
    strengths = action.by_strength[: 1 + battle_words(system).WEAKENED_ON_PAPER]
    full, *half = (f"{float(odds.expected_damage(s, defender.block)):.1f}" for s in strengths)
    rounds = odds.rounds_to_morale(action, defender.block)
    return Cell(
        full,
        f"{rounds:.1f} rounds" if rounds else "",
        "".join(f"/ {damage}" for damage in half),
        "figure swift" if rounds and round(rounds, 1) < _SWIFT_ROUNDS else "figure",
    )


def _morale_row(unit: Unit, dcs: Sequence[int]) -> Row:
    block, chances = unit.block, unit_odds(unit)
    checks = {
        check.dc: Cell(
            percent(check.chance),
            aside=f"{percent(check.unled_chance)} unled" if block.leader else "",
            kind="figure",
        )
        for check in chances.checks
    }
    return (
        Cell(unit.name, kind="name"),
        Cell(str(odds.damage_to_morale(block) or NOTHING)),
        *(checks.get(dc, Cell(NOTHING)) for dc in dcs),
        Cell(f"{float(chances.fireball_damage):.0f}", aside=f"of {block.hp} HP"),
        Cell(percent(chances.fireball_shakes)),
    )
