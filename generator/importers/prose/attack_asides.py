"""Lifts remarks in brackets out of an attack's figures, which then read as if they had none."""

import re

from generator.importers.prose.amounts import DAMAGE_TYPE, amount_at
from generator.importers.prose.hits import CONDITION, AttackAside, riders
from generator.importers.prose.shorthand import parts_of

_LONGEST = 400
_BRACKET = re.compile(r" ?\((?P<inner>(?:[^()]|\([^()]*\)){1,120})\)")
_JOINT = re.compile(r"(?:(?P<more>plus|and|\+)|or)? ?", re.I)
_DICE = r"(?:\d+ \()?\d*d\d+(?: ?[+-] ?\d+)?\)?"
_DAMAGE = rf"{_DICE}(?: {DAMAGE_TYPE})?(?: damage)?"
_GRIP = (
    r"(?:(?:(?:if|when|while|with|in|used|wielded|using) ){0,3}(?:two|both|2)[ -]hand(?:s|ed)"
    r"|2h|versatile)"
)
_OTHER_GRIP = re.compile(rf"(?:or )?{_DAMAGE},? {_GRIP}|{_GRIP}[:,]? {_DAMAGE}|versatile", re.I)
# A card works out its own.
_AVERAGE = re.compile(r"(?:avg\.?|average):? [\d.]+", re.I)
_TERM_ABOVE = re.compile(rf"(?P<type>{DAMAGE_TYPE})(?: damage)?$", re.I)
_FURTHER_TERM = re.compile(rf"\dd\d.*(?:plus|and|[+&,]) ?{_DAMAGE}$", re.I)
_CHOICE = re.compile(rf"(?:\bor |/){DAMAGE_TYPE}(?: damage)?$", re.I)
_OF_FIGURES = re.compile(rf"\b(?:melee|ranged?|thrown|one[ -]hand)|^{DAMAGE_TYPE}\b", re.I)


def without_attack_asides(text: str) -> tuple[str, list[AttackAside]]:
    """A plain aside that follows all the figures stays, as the start of the effect."""
    asides = [found for found in _BRACKET.finditer(text, 0, _LONGEST) if _is_aside(found)]
    parts = list(parts_of(_without(text, asides)[:_LONGEST])) if asides else []
    if not {"bonus", "damage"} <= {kind for kind, _, _ in parts}:
        return text, []
    lifted: list[re.Match[str]] = []
    for aside in asides:
        place = aside.start() - sum(len(earlier[0]) for earlier in lifted)
        if place < parts[-1][2] + _restates(aside["inner"]):
            lifted.append(aside)
    printed = (aside for aside in lifted if not _AVERAGE.fullmatch(aside["inner"]))
    return _without(text, lifted), [*map(_aside, printed)]


def _without(text: str, asides: list[re.Match[str]]) -> str:
    for aside in reversed(asides):
        text = text[: aside.start()] + text[aside.end() :]
    return text.lstrip()


def _is_aside(bracket: re.Match[str]) -> bool:
    """Brackets may also hold the figures themselves, as in "+4 (1d6+2 piercing)"."""
    inner, before = bracket["inner"], bracket.string[: bracket.start()]
    if _restates(inner):
        return True
    if _OF_FIGURES.search(inner) or _CHOICE.search(before):
        return False
    joint = _JOINT.match(inner)
    amount = amount_at(inner, joint.end()) if joint else None
    if joint and amount:
        end = [amount, *riders(inner, amount.end, however_dealt=True)][-1].end
        is_other = not (joint["more"] or amount.types) and _TERM_ABOVE.search(before)
        return not amount.is_flat and bool(is_other or CONDITION.match(inner, end))
    # Further damage "(if prone)" is not dealt by every hit.
    is_condition = CONDITION.match(inner) and _FURTHER_TERM.search(before)
    return not is_condition and not any(parts_of(inner))


def _restates(words: str) -> bool:
    return bool(_OTHER_GRIP.fullmatch(words) or _AVERAGE.fullmatch(words))


def _aside(bracket: re.Match[str]) -> AttackAside:
    term = _TERM_ABOVE.search(bracket.string[: bracket.start()])
    words = bracket["inner"]
    return AttackAside(words, term["type"] if term else "", bool(_OTHER_GRIP.fullmatch(words)))
