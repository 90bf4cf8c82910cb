"""Points: a price for a combatant, the square root of toughness x punch.

Toughness counts three rounds of Regeneration. Each of the three weapon damage types gives a third
of the factor for resistance or immunity. Punch counts damage on a hit, recharges, spells, legendary
actions and one charge. An area counts double among swarms, and four saves among columns.
"""

from dataclasses import dataclass
from math import sqrt

from generator.messages import Message, say
from generator.rules.core.abilities import ABILITIES
from generator.rules.core.creature import Defenses
from generator.rules.core.statblock import StatBlock
from generator.rules.core.strikes import Source
from generator.rules.core.workings import Working
from generator.rules.odds.defenses import guard_against
from generator.rules.odds.estimates import Mark, estimate, hit_chance
from generator.rules.odds.options import Option, legendary_options, options

# The foe that every combatant is measured against, and for how long.
_FOE_TO_HIT, _FOE_AC, _FOE_SAVE = 5, 15, 2
_ROUNDS = 3
_WEAPON_DAMAGE = ("bludgeoning", "piercing", "slashing")
_IF_RESISTANT, _IF_IMMUNE = 1.5, 2


@dataclass(frozen=True)
class Points:
    value: int
    reason: Message

    @property
    def working(self) -> Working:
        return Working("points", str(self.value), self.reason)


def unit_points(block: StatBlock, hp: int | None = None) -> Points:
    """`hp` is what it has left, if that is not all. Its punch stays that of full strength."""
    hp, chance = block.hp if hp is None else hp, hit_chance(_FOE_TO_HIT, block.ac)
    health, dealt = say("{hp} HP", hp=hp), say("damage a round")
    if hp < block.hp:
        health = say("{hp} of its {most} HP", hp=hp, most=block.hp)
        dealt = say("damage a round at full strength, whatever it has lost")
    if regained := _ROUNDS * sum(
        t.regeneration.hp for t in block.features.traits if t.regeneration
    ):
        health = say("{health} + {regained} regained", health=health, regained=regained)
    blows = say("{health}, hit {chance:.0%} of the time", health=health, chance=chance)
    if (warded := _against_weapons(block.defenses)) != 1:
        blows = say("{blows}, x {factor:.2g} for its defenses", blows=blows, factor=warded)
    toughness, damage = (hp + regained) / chance * warded, punch(block)
    reason = say(
        "the square root of toughness {toughness:.0f} ({blows}) x punch {punch:.1f} ({dealt})",
        toughness=toughness,
        blows=blows,
        punch=damage,
        dealt=dealt,
    )
    return Points(max(round(sqrt(toughness * damage)), int(damage > 0)), reason)


def punch(block: StatBlock) -> float:
    """Its damage a round over the first three, with the best that it has left in each."""
    foe = Mark(_FOE_AC, dict.fromkeys(ABILITIES, _FOE_SAVE), Defenses(), block.system.usual_saving)
    worths = {option: estimate(option, 0, foe) for option in options(block)}
    rounds, total, spent = float(_ROUNDS), 0.0, dict[str | None, float]()
    for option in sorted((o for o in worths if not o.is_charge), key=lambda o: -worths[o]):
        times = min(rounds, _times(option) - spent.get(option.pool, 0))
        spent[option.pool] = spent.get(option.pool, 0) + times
        rounds, total = rounds - times, total + times * worths[option]
    steady = max((worth for option, worth in worths.items() if option.is_steady), default=0)
    runs = (estimate(option, 0, foe, also="run") for option in worths if option.pool is None)
    charge = max(runs, default=0) - steady
    return (total + charge) / _ROUNDS + _legendary(block, foe)


def _times(option: Option) -> float:
    if option.pool is None:
        return _ROUNDS
    return option.uses + (_ROUNDS - 1) * (7 - (option.recharges_on or 7)) / 6


def _legendary(block: StatBlock, foe: Mark) -> float:
    left, total = block.legendary_uses or 0, 0.0
    worths = {option: estimate(option, 0, foe) for option in legendary_options(block)}
    for option in sorted(worths, key=lambda option: -worths[option] / option.cost):
        times = min(left // option.cost, option.uses or left)
        left, total = left - times * option.cost, total + times * worths[option]
    return total


def _against_weapons(defenses: Defenses) -> float:
    guards = [guard_against(defenses, kind, Source(weapon=True)) for kind in _WEAPON_DAMAGE]
    factors = (_IF_IMMUNE if g is None else _IF_RESISTANT if g.resists else 1 for g in guards)
    return sum(factors) / len(guards)
