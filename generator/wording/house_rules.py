"""What a house system changes, in words."""

import re

from generator.messages import (
    Message,
    phrase,
)
from generator.rules.core.names import as_title
from generator.rules.core.ranks import Rank
from generator.rules.core.statblock import System
from generator.wording.locale import Locale
from generator.wording.phrases import Line
from generator.wording.systems import system_prose

_RULES = re.compile(r"\b(?:rules|r[eè]gles|reglas)\b|regeln\b", re.IGNORECASE)


def changes(system: System, locale: Locale) -> list[Line]:
    """All that differs from the source."""
    lines = list(system_prose(system).changes(system, locale.of(system)))
    if system.multiattack:
        lines.append(phrase("**Multiattack.** Units keep it."))
    usual = system.as_published.ranks
    lines += (_rank(rank) for rank in system.ranks if rank not in usual)
    return [*map(locale.run_in, lines), *own_rules(system, locale)]


def own_rules(system: System, locale: Locale) -> list[Line]:
    return [(f"{name}.", locale.of(system).text(text)) for name, text in system.rules]


def system_title(system: System, locale: Locale) -> str:
    return locale.term("system", as_title(system.name))


def names_itself_rules(name: str) -> bool:
    """A house system may have the word in its own name, in any language."""
    return bool(_RULES.search(name))


def rules_title(system: System, locale: Locale) -> str:
    name = system_title(system, locale)
    return name if names_itself_rules(system.name) else locale.phrase("{system} rules", system=name)


def _rank(rank: Rank) -> Message:
    return phrase(
        "**{rank} rank.** {attack:+} to hit and to DCs, {morale:+} to its own morale, and "
        "{hp:.0%} of the HP. A card already counts these.",
        rank=rank.title,
        attack=rank.attack,
        morale=rank.morale,
        hp=float(rank.hp),
    )
