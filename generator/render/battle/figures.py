"""How odds are written, on paper and in the terminal."""

from fractions import Fraction

from generator.rules.odds.actions import FIREBALL

FIREBALL_RULE = f"{FIREBALL.damage[0]}, DC {FIREBALL.dc} Dex"
NOTHING = "–"


def percent(chance: Fraction) -> str:
    """Only a certainty is written 0% or 100%."""
    rounded = round(100 * chance)
    if rounded == 0 and chance > 0:
        return "<1%"
    return ">99%" if rounded == 100 and chance < 1 else f"{rounded}%"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + ("" if number == 1 else "s")
