"""Reads resistances, immunities and vulnerabilities, which are written as phrases."""

import re
from dataclasses import dataclass
from functools import lru_cache

from generator.rules.creature import Defenses
from generator.rules.dice import DAMAGE_TYPES

_FILLER = {"and", "or", "damage", "all"}
_NONMAGICAL = re.compile(r"\bnon ?(?:magic|silver|adamantine)")
# Such as "(from stoneskin)" or "while in dim light": true only some of the time.
_SOMETIMES = re.compile(r"\(from|\b(?:while|when|if|unless|during)\b")
_METALS = ("silver", "adamantine")


@dataclass(frozen=True)
class Source:
    """What deals the damage. A breath is neither a weapon nor a spell."""

    weapon: bool = False
    spell: bool = False
    magical: bool = False
    metals: tuple[str, ...] = ()


@dataclass(frozen=True)
class Guard:
    resists: bool = False
    vulnerable: bool = False

    def applied_to(self, damage: int) -> int:
        resisted = damage // 2 if self.resists else damage
        return 2 * resisted if self.vulnerable else resisted


@dataclass(frozen=True)
class _Reading:
    """With no `types`, it holds for them all."""

    types: tuple[str, ...]
    plain_weapons_only: bool = False
    spells_only: bool = False
    pierced_by: tuple[str, ...] = ()

    def covers(self, damage_type: str | None, source: Source) -> bool:
        if self.types and damage_type not in self.types:
            return False
        if self.plain_weapons_only:
            pierces = source.magical or any(metal in source.metals for metal in self.pierced_by)
            return source.weapon and not pierces
        return source.spell or not self.spells_only


def metals_in(text: str) -> tuple[str, ...]:
    return tuple(metal for metal in _METALS if metal in text.lower())


@lru_cache(maxsize=4096)
def guard_against(defenses: Defenses, damage_type: str | None, source: Source) -> Guard | None:
    """None if the target is immune."""

    def any_covers(phrases: tuple[str, ...]) -> bool:
        readings = filter(None, map(_read, phrases))
        return any(reading.covers(damage_type, source) for reading in readings)

    if any_covers(defenses.immunities):
        return None
    return Guard(any_covers(defenses.resistances), any_covers(defenses.vulnerabilities))


def unread_defenses(defenses: Defenses) -> list[str]:
    """Those that turn on something that the odds cannot know."""
    kinds = {
        "resistance": defenses.resistances,
        "immunity": defenses.immunities,
        "vulnerability": defenses.vulnerabilities,
    }
    return [f"{kind} to {p}" for kind, phrases in kinds.items() for p in phrases if not _read(p)]


def _read(phrase: str) -> _Reading | None:
    words = re.findall(r"\w+", phrase.lower())
    types = tuple(word for word in words if word in DAMAGE_TYPES)
    condition = " ".join(word for word in words if word not in (*types, *_FILLER))
    if _SOMETIMES.search(phrase.lower()):
        return None
    if _NONMAGICAL.search(condition):
        return _Reading(types, plain_weapons_only=True, pierced_by=metals_in(condition))
    if condition in ("from spells", "spell", "spells"):
        return _Reading(types, spells_only=True)
    return None if condition or not words else _Reading(types)
