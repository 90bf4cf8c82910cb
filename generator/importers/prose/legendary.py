"""The sentences that introduce legendary, mythic, epic and lair actions."""

import re

from generator.importers.prose.markup import NUMBER_WORDS

_COUNT = rf"\b(\d\d?|{'|'.join(NUMBER_WORDS)})\b"
_A_ROUND = r"(?: ?/ ?| (?:per|a|each|every) )(?:round|turn|rd|rnd)"
_ACTIONS = r"(?:(?:legendary )?actions?|uses?)"
# A whole line, as in "2 per round" or "Uses: 2".
_JOTTED_USES = re.compile(
    rf"\(?(?:{_ACTIONS}(?:{_A_ROUND})?:? |per round:? )?{_COUNT}(?: {_ACTIONS}| times)?"
    rf"(?:{_A_ROUND})?\)?[.:]?",
    re.I,
)
_USES = re.compile(
    rf"\b(?:can|may|has|gets) (?!spend|expend)(?:\w+ ){{0,3}}?{_COUNT} legendary actions?\b"
    rf"|legendary action uses ?:? {_COUNT}"
    rf"|^legendary actions ?[(:] ?{_COUNT}(?! ?/ ?day)"
    rf"|^{_JOTTED_USES.pattern}$",
    re.I,
)
_INTRODUCTION = re.compile(
    r"^\D*(?:regains (?:spent|all)|Only one legendary)|\bon initiative (?:count )?20\b.*\blair act"
    r"|\b(?:options|actions) below as legendary|\bas legendary actions\b",
    re.I,
)


def is_jotted_count(text: str) -> bool:
    return bool(_JOTTED_USES.fullmatch(text))


def has_number(text: str) -> bool:
    return bool(re.search(rf"{_COUNT}|\d|\b(?:twice|thrice)\b", text, re.I))


def legendary_uses(text: str) -> int | None:
    if not (found := _USES.search(text.strip())):
        return None
    count = next(filter(None, found.groups())).lower()
    return int(count) if count.isdecimal() else NUMBER_WORDS.index(count) + 1


def is_introduction(text: str) -> bool:
    """It says only what a card's own heading does."""
    return bool(_USES.search(text.strip()) or _INTRODUCTION.search(text))
