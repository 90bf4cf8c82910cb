"""The marks in a creature's text that the rules scale: {damage 2d6} and {dc 13}.

{dice 1d10} is damage that is meant to stay as it is.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

from generator.messages import (
    Listing,
    Message,
    Translatable,
    clauses,
    phrase,
    say,
    sentences,
    translatable,
)
from generator.rules.core.creature import Feature
from generator.rules.core.dice import DAMAGE_TYPES, Damage, Dice, parse_dice
from generator.rules.core.terms import Swapped, swapped, term

_DAMAGE_MARK = re.compile(
    rf"\{{damage ([^{{}}]{{1,30}}?)(?: ({'|'.join(DAMAGE_TYPES)}))?(?: (melee|area))?\}}",
    re.IGNORECASE,
)
_BARE_DICE = re.compile(r"\d+[dw]\d+(?: ?[+-] ?\d+)?", re.IGNORECASE)
_DICE_MARK = re.compile(r"\{dice ([^{}]{1,30})\}", re.IGNORECASE)
_TYPE_AFTER = re.compile(rf" ({'|'.join(DAMAGE_TYPES)})\b", re.IGNORECASE)
DISTANCE_MARK = re.compile(r"\{ft (\d{1,6})(?:/(\d{1,6}))?\}", re.IGNORECASE | re.ASCII)
_DC_MARK = re.compile(r"\{dc (\d{1,2})\}", re.IGNORECASE | re.ASCII)


@dataclass(frozen=True)
class DamageMark:
    """`carrier` is "melee" or "area" where the text says how the damage is dealt."""

    dice: Dice
    carrier: str | None


def distance(feet: int) -> str:
    return f"{{ft {feet}}}"


def as_written(mark: DamageMark) -> Listing:
    return with_average(mark.dice)


def with_average(dice: Dice, *remarks: Message) -> Listing:
    details = [*([] if dice.is_flat else [dice]), *remarks]
    return sentences(str(dice.average), details and say("({details})", details=clauses(details)))


def resolve_marks(
    text: Message | str, word_damage: Callable[[DamageMark], Listing] = as_written, dc_rise: int = 0
) -> str:
    """Write out damage and DCs. Distances stay marked until their unit is chosen."""
    english = str(text)
    if "{" not in english:
        return translatable(text)
    written: dict[str, object] = {}
    for match in _DC_MARK.finditer(english):
        written[match[0]] = phrase("DC {dc}", dc=int(match[1]) + dc_rise)
    for match in _DICE_MARK.finditer(english):
        written[match[0]] = match[1]
        with suppress(ValueError):
            written[match[0]] = Translatable(match[1], parse_dice(match[1]))
    for match in _DAMAGE_MARK.finditer(english):
        with suppress(ValueError):
            mark = DamageMark(parse_dice(match[1]), match[3] and match[3].lower())
            kind = match[2] and term("damage type", match[2])
            written[match[0]] = sentences(word_damage(mark), kind)
    return swapped(text, written.items())


def with_dcs_moved(resolved: str, by: int) -> str:
    """Those that were marks. Any other is as its author meant it."""
    if not (isinstance(resolved, Translatable) and isinstance(resolved.source, Swapped)):
        return resolved

    def moved(mark: object, written: object) -> object:
        if isinstance(written, Message) and _DC_MARK.fullmatch(str(mark)):
            return written.filled(dc=int(str(dict(written.values)["dc"])) + by)
        return written

    source = resolved.source
    return swapped(source.text, ((mark, moved(mark, written)) for mark, written in source.pairs))


def marked_damage(text: str) -> tuple[Damage, ...]:
    """Each mark's dice, with the type that is in it or follows it."""
    found = []
    for match in _DAMAGE_MARK.finditer(text):
        after = _TYPE_AFTER.match(text, match.end())
        named = match[2] or (after[1] if after else "")
        with suppress(ValueError):
            found.append(Damage(parse_dice(match[1]), named.lower() or None))
    return tuple(found)


def check_marks(text: str) -> None:
    """Raises ValueError for dice that cannot be rolled. Braces around other words are no mark."""
    for match in _DAMAGE_MARK.finditer(text):
        if _BARE_DICE.fullmatch(match[1]):
            parse_dice(match[1])


def unscaled(feature: Feature) -> Feature:
    return replace(feature, text=resolve_marks(feature.text))


def forces_save(text: str) -> bool:
    return bool(_DC_MARK.search(text))
