"""Ranks: how training moves a unit's attacks, morale and hit points."""

from dataclasses import dataclass, field, replace
from fractions import Fraction

from generator.messages import say
from generator.rules.core.marks import with_dcs_moved
from generator.rules.core.names import as_title
from generator.rules.core.parts import UnitAttack
from generator.rules.core.terms import term
from generator.rules.core.workings import attack_working


@dataclass(frozen=True)
class Rank:
    name: str
    attack: int
    morale: int
    hp: Fraction
    typed: str = field(default="", compare=False)

    @property
    def title(self) -> str:
        """A house rank that was typed with capitals prints as it was."""
        typed = self.typed if self.name not in RANKS else ""
        return typed if typed != typed.lower() else term("rank", as_title(typed or self.name))

    @property
    def is_usual(self) -> bool:
        """The default goes unnamed, even where a house system has changed it."""
        return self.name == REGULAR.name


REGULAR = Rank("regular", 0, 0, Fraction(1))
RANKS = {
    rank.name: rank
    for rank in (
        Rank("levy", -1, -2, Fraction(3, 4)),
        REGULAR,
        Rank("veteran", 1, 2, Fraction(5, 4)),
        Rank("elite", 2, 4, Fraction(3, 2)),
    )
}


def drilled(attack: UnitAttack, rank: Rank) -> UnitAttack:
    """Its to-hit or DC, and the DCs of what else it does, moved by the rank."""
    key = "dc" if attack.to_hit is None else "to_hit"
    if not rank.attack or (before := getattr(attack, key)) is None:
        return attack
    after = before + rank.attack
    workings = tuple(
        attack_working(
            key,
            after,
            say(
                "{reason}, {by:+} for {rank} rank",
                reason=old.reason,
                by=rank.attack,
                rank=rank.name,
            ),
        )
        if old.key == key
        else old
        for old in attack.workings
    )
    on_hit = attack.on_hit and with_dcs_moved(attack.on_hit, rank.attack)
    effects = tuple(replace(each, dc=each.dc and each.dc + rank.attack) for each in attack.effects)
    return replace(attack, **{key: after}, on_hit=on_hit, effects=effects, workings=workings)
