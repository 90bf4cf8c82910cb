"""The shape of an army file's battle."""

from typing import Annotated

from pydantic import Field

from generator.schema import limits
from generator.schema.army import LookSpec
from generator.schema.fields import (
    ArmorClass,
    AttackRange,
    Bonus,
    CommaList,
    Damages,
    HitPoints,
    Many,
    Name,
    Round,
    Spec,
    Text,
    number,
)


class SiegeWeaponSpec(LookSpec):
    name: Name
    ac: ArmorClass
    hp: HitPoints
    to_hit: Bonus
    damage: Damages
    range: AttackRange | None = None
    copies: Annotated[int, number(1, limits.CARDS)] = 1
    text: Text | None = Field(None, description="Any rule of its own, such as loading time")


class BattleSpec(Spec):
    name: Name | None = None
    objective: Text | None = None
    rounds: Round = 5
    players: CommaList[Name] = Field([], description="The factions that the players lead")
    events: dict[Round, Many[Text]] = Field({}, description="What happens in each round")
    siege: Many[SiegeWeaponSpec] = []
