"""The column system: a unit is a few columns, and loses one with each such share of its HP."""

from dataclasses import replace

from generator.messages import Message, say
from generator.rules.column.derivation import derive
from generator.rules.column.settings import ColumnSettings
from generator.rules.column.turn import ColumnLeader, ColumnUnit
from generator.rules.core.abilities import SQUARES_ACROSS
from generator.rules.core.dice import Damage, Dice
from generator.rules.core.parts import Band, UnitAttack
from generator.rules.core.statblock import Footprint, Leadership, StatBlock
from generator.rules.core.strikes import AttackRoll, ForcedSave, Saving, Strike
from generator.rules.fight.turns import Fights
from generator.rules.odds.actions import plain_strike
from generator.rules.shared.plan import Deriver, UnitPlan

_RIDER_INCHES = 2


class Column(ColumnSettings, Deriver, Fights):
    kind = "column"
    fighter, leader = ColumnUnit, ColumnLeader
    rolls_each_round = True
    on_table = True
    siege_initiative = 0

    def derive(self, plan: UnitPlan) -> StatBlock:
        return derive(plan)

    def strike(self, attack: UnitAttack, block: StatBlock, band: Band, charging: bool) -> Strike:
        strike = plain_strike(attack, block)
        if not isinstance(strike, AttackRoll):
            return strike
        if charging and block.charge:
            bonus = Damage(Dice.flat(block.charge.damage_bonus), strike.damage[0].type)
            strike = replace(strike, damage=(*strike.damage, bonus))
        return replace(strike, columns=band.standing)

    def can_charge(self, block: StatBlock, attacks: list[UnitAttack]) -> bool:
        return block.charge is not None

    def saving(self, effect: ForcedSave, target: StatBlock, band: Band) -> Saving:
        """One save a column, or one in all against a single target."""
        return self._saving(effect, band.standing or 1)

    def usual_saving(self, effect: ForcedSave) -> Saving:
        return self._saving(effect, self.columns)

    def _saving(self, effect: ForcedSave, columns: int) -> Saving:
        takes_half = self.on_save == "half" and effect.half_on_success
        return Saving(columns if effect.shape else 1, takes_half)

    def footprint(self, block: StatBlock) -> Footprint:
        width, columns = SQUARES_ACROSS[block.size], _columns(block)
        depth = max(width, _RIDER_INCHES if block.mount else 1)
        return Footprint(width, depth, columns, block.count)

    def leader_morale(self, leader: Leadership) -> tuple[int, Message]:
        wis, cha = leader.saves["wis"], leader.saves["cha"]
        return max(wis, cha), say(
            "the better of {leader}'s Wis save {wis:+} and Cha save {cha:+}",
            leader=leader.name,
            wis=wis,
            cha=cha,
        )


def _columns(block: StatBlock) -> int:
    return block.bands[0].standing or 1
