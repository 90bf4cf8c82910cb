"""The odds as text for the terminal."""

import textwrap
from collections.abc import Sequence

from rich.cells import cell_len

from generator.army.model import Army
from generator.battle.matchups import (
    ASSUMPTIONS,
    Attacker,
    Front,
    UnitOdds,
    charge_chances,
    fronts,
    siege_left_out,
    unit_odds,
)
from generator.cli.reporting import styled
from generator.render.battle.figures import FIREBALL_RULE, NOTHING, percent
from generator.rules.measures import Measure
from generator.rules.odds.exact import expected_damage, rounds_to_morale
from generator.wording.systems import battle_words

_WIDTH = 80
_KEY = (
    "Expected damage in a round, at each of the attacker's strengths. Rounds is how long that "
    f"attack alone takes, on average, to force a morale check. {ASSUMPTIONS}"
)


def odds_text(army: Army) -> str:
    if not army.units:
        return "There are no units here to compare."
    odds = [unit_odds(unit) for unit in army.units]
    sections = [
        f"{_title('Match-ups')}\n{textwrap.fill(_KEY, _WIDTH)}",
        *(_matchups(attacker, front) for front in fronts(army) for attacker in front.attackers),
        _morale(army, odds),
        _charge(army),
        _fireball(army, odds),
        _left_out(army, odds),
    ]
    return "\n\n".join(filter(None, sections))


def _matchups(attacker: Attacker, front: Front) -> str:
    strengths = len(attacker.actions[0].by_strength)
    weakened = battle_words(front.system).WEAKENED
    rows = [["Against", "Attack", "Full", *weakened[: strengths - 1], "Rounds"]]
    for defender in front.defenders:
        for index, action in enumerate(attacker.actions):
            damage = (expected_damage(strikes, defender.block) for strikes in action.by_strength)
            rounds = rounds_to_morale(action, defender.block)
            rows.append(
                [
                    "" if index else f"{defender.name} (AC {defender.block.ac})",
                    action.name,
                    *(f"{float(amount):.2f}" for amount in damage),
                    f"{rounds:.1f}" if rounds else NOTHING,
                ]
            )
    side = f" ({front.force.name})" if front.force.faction else ""
    return f"{styled(attacker.name + side, 'yellow', bold=True)}\n{_table(rows, words=2)}"


def _morale(army: Army, odds: Sequence[UnitOdds]) -> str:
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
            [name, f"{bonus:+}", *(percent(by_dc[dc]) if dc in by_dc else NOTHING for dc in dcs)]
            for name, bonus, by_dc in lines
        )
    return f"{_title('Morale: the chance to pass')}\n{_table(rows)}"


def _charge(army: Army) -> str:
    if not any(unit.block.charge for unit in army.units):
        return ""
    measure, chances = Measure(True, army.print_settings.metric), charge_chances(army)
    rows = [["Gap", "Chance"], *([measure.inches(gap), percent(c)] for gap, c in chances.items())]
    return f"{_title('Charge: the chance to land')}\n{_table(rows)}"


def _fireball(army: Army, odds: Sequence[UnitOdds]) -> str:
    rows = [["Unit", "HP", "Damage", "Forces a check"]] + [
        [u.name, str(u.block.hp), f"{float(o.fireball_damage):.2f}", percent(o.fireball_shakes)]
        for u, o in zip(army.units, odds, strict=True)
    ]
    return f"{_title(f'Fireball: {FIREBALL_RULE}')}\n{_table(rows)}"


def _left_out(army: Army, odds: Sequence[UnitOdds]) -> str:
    of_units = ((u.name, "; ".join(o.left_out)) for u, o in zip(army.units, odds, strict=True))
    lines = [
        textwrap.fill(f"{name}: {what}.", _WIDTH, initial_indent="  ", subsequent_indent="    ")
        for name, what in (*of_units, *siege_left_out(army))
        if what
    ]
    return "\n".join([_title("Left out of these odds"), *(lines or ["  No trait."])])


def _title(text: str) -> str:
    return styled(text, "red", bold=True)


def _table(rows: list[list[str]], words: int = 1) -> str:
    """The first few columns are `words`, set left. The rest are figures, set right."""
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]

    def padded(index: int, cell: str) -> str:
        padding = " " * (widths[index] - cell_len(cell))
        return cell + padding if index < words else padding + cell

    heading, *lines = ("".join(f"  {padded(*cell)}" for cell in enumerate(row)) for row in rows)
    return "\n".join([styled(heading, bold=True), *lines])
