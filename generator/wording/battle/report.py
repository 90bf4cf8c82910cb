"""The tables of `muster odds`, for the terminal."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from generator.army.model import Army
from generator.battle.matchups import (
    Attacker,
    Front,
    UnitOdds,
    charge_chances,
    fronts,
    siege_left_out,
    unit_odds,
)
from generator.rules.odds.exact import expected_damage, rounds_to_morale
from generator.wording.battle.cells import NOTHING
from generator.wording.battle.odds import ASSUMPTIONS, FIREBALL_RULE, MATCHUPS
from generator.wording.locale import Locale, english_for
from generator.wording.phrases import percent
from generator.wording.systems import battle_words

NO_UNITS = "There are no units here to compare."
_SPREAD = "In so large an army, each unit is set against a few enemies, spread by AC."
_KEY = (
    "Expected damage in a round, at each of the attacker's strengths. Rounds is how long that "
    f"attack alone takes, on average, to force a morale check. {ASSUMPTIONS}"
)


@dataclass(frozen=True)
class ReportSection:
    """The first row is the headings. The first few columns are `words`, and the rest figures."""

    title: str
    rows: Sequence[Sequence[str]] = ()
    words: int = 1
    text: str = ""
    items: Sequence[str] = ()
    is_part: bool = False


def sections(army: Army) -> Iterator[ReportSection]:
    odds = [unit_odds(unit) for unit in army.units]
    every = fronts(army)
    is_spread = any(len(front.defenders) < front.all_defenders for front in every)
    yield ReportSection(str(MATCHUPS), text=f"{_KEY} {_SPREAD}" if is_spread else _KEY)
    yield from (_matchups(each, front) for front in every for each in front.attackers)
    if any(unit.block.has_morale for unit in army.units):
        yield _morale(army, odds)
    if chances := charge_chances(army):
        locale = replace(english_for(army.print_settings), on_table=True)
        gaps = ([locale.inches(gap), percent(chance, Locale())] for gap, chance in chances.items())
        yield ReportSection("Charge: the chance to land", [["Gap", "Chance"], *gaps])
    yield _fireball(army, odds)
    yield _left_out(army, odds)


def _matchups(attacker: Attacker, front: Front) -> ReportSection:
    strengths = ("Full", *battle_words(front.system).weakened(front.system))[attacker.weakened :]
    rows = [["Against", "Attack", *strengths[: len(attacker.actions[0].by_strength)], "Rounds"]]
    for defender in front.defenders:
        block, hp = defender.block, defender.each[0].hp_now
        for index, action in enumerate(attacker.actions):
            damage = (expected_damage(strikes, block, hp) for strikes in action.by_strength)
            rounds = rounds_to_morale(action, block, hp)
            rows.append(
                [
                    "" if index else f"{defender.name} (AC {block.ac})",
                    action.name,
                    *(f"{float(amount):.2f}" for amount in damage),
                    f"{rounds:.1f}" if rounds else NOTHING,
                ]
            )
    side = f" ({front.force.name})" if front.force.faction else ""
    return ReportSection(attacker.name + side, rows, words=2, is_part=True)


def _morale(army: Army, odds: Sequence[UnitOdds]) -> ReportSection:
    dcs = sorted({check.dc for each in odds for check in each.checks})
    rows = [["Unit", "Bonus", *(f"DC {dc}" for dc in dcs)]]
    for unit, each in zip(army.units, odds, strict=True):
        if not unit.block.has_morale:
            continue
        morale, leader = unit.block.morale, unit.block.leader
        lines = [(unit.name, morale.unled_bonus, {c.dc: c.unled_chance for c in each.checks})]
        if leader:
            lines.append((f"  with {leader}", morale.bonus, {c.dc: c.chance for c in each.checks}))
        rows += (
            [
                name,
                f"{bonus:+}",
                *(percent(by_dc[dc], Locale()) if dc in by_dc else NOTHING for dc in dcs),
            ]
            for name, bonus, by_dc in lines
        )
    return ReportSection("Morale: the chance to pass", rows)


def _fireball(army: Army, odds: Sequence[UnitOdds]) -> ReportSection:
    rows = [
        [
            unit.name,
            str(unit.each[0].hp_now),
            f"{float(each.fireball_damage):.2f}",
            percent(each.fireball_shakes, Locale()),
        ]
        for unit, each in zip(army.units, odds, strict=True)
    ]
    headings = ["Unit", "HP", "Damage", "Forces a check or kills"]
    return ReportSection(f"Fireball: {FIREBALL_RULE}", [headings, *rows])


def _left_out(army: Army, odds: Sequence[UnitOdds]) -> ReportSection:
    of_units = ((u.name, "; ".join(o.left_out)) for u, o in zip(army.units, odds, strict=True))
    items = [f"{name}: {what}." for name, what in (*of_units, *siege_left_out(army)) if what]
    return ReportSection("Left out of the match-ups", items=items or ["No trait."])
