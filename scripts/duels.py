"""Holds the points formula to duels that are rolled out with dice and morale.

It reads only the JSON that `muster show` prints, and shares no code with the rules or the odds.
Two units start in reach and with orders. Traits, effects on a hit and resistances are left out.
"""

import json
import re
import tempfile
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import click
from click.testing import CliRunner

from generator.cli.main import main as muster

Json = dict[str, Any]

RATIOS = (1.25, 1.6)
MOST_ROUNDS = 200
FITS_UNDER_AN_AREA = ("Large", "Huge")


@cache
def dice_of(written: str) -> tuple[int, int, int]:
    """The count, the sides and the bonus."""
    if match := re.fullmatch(r"(\d+)d(\d+)([+-]\d+)?", written):
        return int(match[1]), int(match[2]), int(match[3] or 0)
    return 0, 0, int(written)


@dataclass
class Fighter:
    """What the two systems share: hit points, a choice of attack, and rolling it."""

    unit: Json
    luck: Random
    hp: int
    spent: set[str] = field(default_factory=set)
    broken: bool = False

    @property
    def is_out(self) -> bool:
        return self.broken or self.hp <= 0

    def d20(self) -> int:
        return int(self.luck.random() * 20) + 1

    def roll(self, damage: list[Json], with_bonus: bool = True) -> int:
        total = 0
        for count, sides, bonus in (dice_of(part["dice"]) for part in damage):
            total += sum(int(self.luck.random() * sides) + 1 for _ in range(count))
            total += bonus * with_bonus
        return max(total, 0)

    def fails(self, attack: Json) -> bool:
        bonus = self.unit["saves"][attack["save"] or "dex"]
        return attack["dc"] is None or bool(self.d20() + bonus < attack["dc"])

    def check_morale(self, dc: int) -> None:
        self.broken = self.d20() + self.unit["morale"]["bonus"] < dc

    def take_turn(self, foe: "Fighter", ranked: list[Json]) -> None:
        self.spent = {name for name in self.spent if self.luck.random() >= 1 / 3}
        if attack := next((a for a in ranked if a["name"] not in self.spent), None):
            if attack.get("recharge"):
                self.spent.add(attack["name"])
            foe.suffer(self.damage(attack, foe))

    def suffer(self, damage: int) -> None:
        self.hp -= damage

    def damage(self, attack: Json, foe: Any) -> int:
        raise NotImplementedError


@dataclass
class Column(Fighter):
    checked_at: int = 4

    @property
    def standing(self) -> int:
        return -(-4 * self.hp // int(self.unit["hp"]))

    def take_turn(self, foe: Fighter, ranked: list[Json]) -> None:
        super().take_turn(foe, ranked)
        if self.standing < self.checked_at and not foe.is_out:
            self.checked_at = self.standing
            self.check_morale(25 - 5 * self.standing)

    def damage(self, attack: Json, foe: "Column") -> int:
        damage = self.roll(attack["damage"])
        if attack["to_hit"] is None:
            return damage * sum(foe.fails(attack) for _ in range(foe.standing))
        rolls = [self.d20() for _ in range(self.standing)]
        hits = sum(hits_ac(roll, attack, foe) for roll in rolls)
        return damage * hits + sum(self.roll(attack["damage"], False) for r in rolls if r == 20)


class Swarm(Fighter):
    @property
    def is_strong(self) -> bool:
        return self.hp > int(self.unit["hp"]) // 2

    def suffer(self, damage: int) -> None:
        was_strong = self.is_strong
        self.hp -= damage
        if was_strong and not self.is_strong:
            self.check_morale(10)

    def damage(self, attack: Json, foe: "Swarm") -> int:
        dice = attack["damage"] if self.is_strong else attack["damage_at_half"] or attack["damage"]
        damage = self.roll(dice)
        half = damage // 2 if self.is_strong else 0
        if attack["to_hit"] is None:
            covered = foe.is_strong and foe.unit["size"] in FITS_UNDER_AN_AREA
            halves = attack["on_success"] == "half"
            return (damage if foe.fails(attack) else half * halves) * (2 if covered else 1)
        roll = self.d20()
        critical = self.roll(dice, False) if roll == 20 else 0
        return damage + critical if hits_ac(roll, attack, foe) else half


SYSTEMS: dict[str, type[Fighter]] = {"column": Column, "swarm": Swarm}


def hits_ac(roll: int, attack: Json, foe: Fighter) -> bool:
    return roll == 20 or (roll > 1 and bool(roll + attack["to_hit"] >= foe.unit["ac"]))


def units_of(system: str) -> list[Json]:
    """A unit of every built-in creature that the system takes and that can do harm."""

    def run(*arguments: str) -> Any:
        return json.loads(CliRunner().invoke(muster, [*arguments, "--json"]).stdout)

    bases = [
        base["name"]
        for base in run("bases")
        if system == "column"
        or not (base["size"] in ("Huge", "Gargantuan") or base["type"].startswith("swarm"))
    ]
    army = {"system": system, "units": [{"name": name, "base": name} for name in bases]}
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "army.yaml")).write_text(json.dumps(army), encoding="utf-8")
        return [unit for unit in run("show", str(path))["units"] if unit["points"]]


def best_first(unit: Json, foe: Json, luck: Random) -> list[Json]:
    """Its attacks, by the damage that they do in trial rolls."""
    attacker, target = (SYSTEMS[u["system"]](u, luck, u["hp"]) for u in (unit, foe))
    harmful = [attack for attack in unit["attacks"] if attack["damage"]]
    return sorted(harmful, key=lambda a: -sum(attacker.damage(a, target) for _ in range(40)))


def share_won(unit: Json, foe: Json, duels: int, luck: Random) -> float:
    attacks = best_first(unit, foe, luck), best_first(foe, unit, luck)
    won = 0
    for _ in range(duels):
        pair = [SYSTEMS[u["system"]](u, luck, u["hp"]) for u in (unit, foe)]
        order = [0, 1]
        for number in range(MOST_ROUNDS):
            if unit["system"] == "column":
                order.sort(
                    key=lambda n: -pair[n].d20() - pair[n].unit["initiative"] - luck.random()
                )
            elif number == 0:
                # Swarm units act on their leaders' turns, which are rolled once.
                luck.shuffle(order)
            for turn in order:
                if not (pair[0].is_out or pair[1].is_out):
                    pair[turn].take_turn(pair[1 - turn], attacks[turn])
            if pair[0].is_out or pair[1].is_out:
                break
        won += pair[1].is_out
    return won / duels


def upsets(system: str, pairings: int, duels: int, seed: int) -> list[tuple[str, str, float]]:
    """The pairings in which the unit with more points did not win most duels."""
    luck, units = Random(seed), units_of(system)
    pairs = [
        (a, b) for a in units for b in units if RATIOS[0] <= a["points"] / b["points"] <= RATIOS[1]
    ]
    fought = ((a, b, share_won(a, b, duels, luck)) for a, b in luck.sample(pairs, pairings))
    return [(a["name"], b["name"], share) for a, b, share in fought if share <= 0.5]


@click.command(help=__doc__)
@click.option("--pairings", default=1000, show_default=True)
@click.option("--duels", default=101, show_default=True, help="In each pairing.")
@click.option("--seed", default=1, show_default=True)
def report(pairings: int, duels: int, seed: int) -> None:
    for system in SYSTEMS:
        lost = upsets(system, pairings, duels, seed)
        click.echo(f"{system}: more points won most duels in {1 - len(lost) / pairings:.1%}")
        for stronger, weaker, share in sorted(lost, key=lambda upset: upset[2])[:8]:
            click.echo(f"  {stronger} won {share:.0%} against {weaker}")


if __name__ == "__main__":
    report()
