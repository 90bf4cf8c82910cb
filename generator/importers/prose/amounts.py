"""Finds amounts of damage, such as "7 (1d8 + 3) slashing damage"."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import lru_cache

from generator.importers.source.draft import UnreadableError
from generator.messages import Message, say
from generator.rules.core.dice import DAMAGE_TYPES, Dice, parse_dice

_DIE = r"(?:[1-9]\d{0,19} ?)?d ?[1-9]\d{0,19}+"
_SIGN = r" ?(?:\+ ?-|[+-]|plus|minus) ?"
# Outside brackets, the 7 of "1d6 + 7 (2d6) fire" and the 2 of "1d6 + 2d6" begin the next amount.
_BARE_ROLL = rf"{_DIE}(?: ?[+-] ?(?:{_DIE}|\d{{1,5}}+(?! ?\( ?\d*d))){{0,4}}"
_ROLL = rf"(?:\d{{1,3}} ?\+ ?)?{_DIE}(?:{_SIGN}(?:{_DIE}|\d{{1,5}}+)){{0,4}}"
DAMAGE_TYPE = rf"(?:{'|'.join(DAMAGE_TYPES)})"
_MORE_TYPES = rf"(?:(?: damage)?(?:,? (?:or|and|and/or) |, | ?/ ?| ){DAMAGE_TYPE}\b){{0,12}}"
_AMOUNT = re.compile(
    rf"""(?<![\d/])(?=[\d(\[d])(?P<figure>
        (?:(?P<average>\d{{1,5}})[ ]?)?[(\[][ ]?(?P<roll>{_ROLL.replace(" ", "[ ]")})
            (?:[ ]?\+?[ ]?[)\]]{{1,2}})?
      | (?<![a-z])(?:\d{{1,5}}[ ](?=\d+d))?(?P<bare>{_BARE_ROLL.replace(" ", "[ ]")})
            (?:[ ]?\(\d{{1,5}}\)|\))?
      | (?P<flat>\d{{1,5}}+)(?:[ ]?\([\d +-]{{1,9}}\))?
    )""",
    re.I | re.X | re.ASCII,
)
_KIND = re.compile(
    r",? ?(?:(?:points?|hit points|hp) of |of )?"
    r"(?:(?:extra|additional|ongoing|(?:non-?)?magic(?:al)?) )?"
    rf"(?:(?P<types>{DAMAGE_TYPE}{_MORE_TYPES})(?: ?(?:da(?:m|rn)[a-z]{{1,4}}|dmg)\b|\b)"
    r"|(?:(?P<other>(?!(?:or|and|the|more|less|no|half|of|total|strength|dexterity|constitution"
    r"|intelligence|wisdom|charisma)\b)[a-z]{3,20}) )?(?:damage|dmg)\b"
    rf"(?:(?: type)?:? [(\[]?(?P<named_last>{DAMAGE_TYPE})\b[)\]]?)?"
    rf"|[(\[](?P<bracketed>{DAMAGE_TYPE}{_MORE_TYPES})(?: damage| dmg)?[)\]](?: damage| dmg)?)",
    re.I | re.ASCII,
)
_WHEN = re.compile(r" (?:if|when|while|against|with)\b")
_TERM = re.compile(rf"(-?)\+?({_DIE}|\d+)")


@dataclass(frozen=True)
class Amount:
    """The figure runs from `start` to `figure_end`, and the words for its type on to `end`."""

    rolls: tuple[Dice, ...]
    types: tuple[str, ...]
    stated_average: int | None
    start: int
    figure_end: int
    end: int

    @property
    def is_damage(self) -> bool:
        return self.end > self.figure_end

    @property
    def is_flat(self) -> bool:
        return self.rolls[0].is_flat

    @property
    def average(self) -> int:
        return sum(roll.average for roll in self.rolls)

    def parts(self) -> list[str]:
        """In the creature shape, as in "1d8+3 slashing"."""
        return [" ".join([str(roll), *self.types[:1]]) for roll in self.rolls]

    def doubts(self) -> list[Message]:
        stated = self.stated_average
        if stated is None or fits_average(stated, self.rolls):
            return []
        dice = " + ".join(map(str, self.rolls))
        return [
            say(
                "'{stated} ({dice})' does not fit, as the dice average {average}. They are used.",
                stated=stated,
                dice=dice,
                average=self.average,
            )
        ]


def fits_average(stated: int, rolls: Sequence[Dice]) -> bool:
    """Books round a half down, and many people up. Each die's share may be rounded apart."""
    least = sum(roll.average for roll in rolls)
    halves = sum(roll.count * (roll.sides + 1) % 2 for roll in rolls)
    return max(1, least) <= max(1, stated) <= max(1, least + halves)


def amount_at(text: str, position: int) -> Amount | None:
    match = _AMOUNT.match(text, position)
    return _amount(match) if match else None


def damage_amounts(text: str) -> Iterator[Amount]:
    """Only those that are called damage, have a damage type, or stand in for such an amount."""
    for match in _AMOUNT.finditer(text):
        follows_or = match["average"] and text.endswith(("or ", "Or "), 0, match.start())
        if _KIND.match(text, match.end()) or (follows_or and _WHEN.match(text, match.end())):
            yield _amount(match)


def untyped_rolls(text: str) -> Iterator[Amount]:
    """Dice that no word after them calls damage."""
    for match in _AMOUNT.finditer(text):
        if not match["flat"] and not _KIND.match(text, match.end()):
            with suppress(UnreadableError):
                yield _unbracketed(_amount(match), match)


def _unbracketed(amount: Amount, match: re.Match[str]) -> Amount:
    """A bracket around more than the dice, as in "(2d6 if prone)", belongs to the sentence."""
    opens, closes = match[0].count("("), match[0].count(")")
    if opens == closes:
        return amount
    start, end = match.span("roll" if match["roll"] else "bare")
    return replace(amount, start=start, figure_end=end, end=end)


def read_dice(text: str) -> Dice:
    try:
        return parse_dice(text)
    except ValueError as error:
        raise UnreadableError(error.args[0]) from None


def _amount(match: re.Match[str]) -> Amount:
    kind = _KIND.match(match.string, match.end())
    return Amount(
        _rolls(match["roll"] or match["bare"] or match["flat"]),
        _types(kind) if kind else (),
        int(match["average"]) if match["average"] else None,
        match.start(),
        match.end(),
        kind.end() if kind else match.end(),
    )


@lru_cache(maxsize=1024)
def _rolls(formula: str) -> tuple[Dice, ...]:
    """The first dice carry the whole bonus."""
    formula = formula.lower().replace("plus", "+").replace("minus", "-").replace(" ", "")
    terms = _TERM.findall(formula)
    bonus = sum(int(sign + term) for sign, term in terms if "d" not in term)
    dice = [read_dice(term) for sign, term in terms if "d" in term and not sign]
    return (replace(dice[0], bonus=bonus), *dice[1:]) if dice else (Dice.flat(bonus),)


def _types(kind: re.Match[str]) -> tuple[str, ...]:
    if named := kind["types"] or kind["named_last"] or kind["bracketed"]:
        return tuple(dict.fromkeys(re.findall(DAMAGE_TYPE, named.lower())))
    return _respelt(kind["other"].lower()) if kind["other"] else ()


@lru_cache(maxsize=1024)
def _respelt(word: str) -> tuple[str, ...]:
    """A near miss is a slip. Anything else is a homebrew type."""
    near = [known for known in DAMAGE_TYPES if known[0] == word[0]]
    return tuple(get_close_matches(word, near, n=1, cutoff=0.65)) or (word,)
