"""Warns of a number in brackets that may be meant in place of the figure before it."""

import re
from collections.abc import Iterator

from generator.importers.prose.markup import plain
from generator.importers.source.draft import MonsterDraft, excerpt
from generator.importers.source.remarks import doubt
from generator.messages import Message

_BRACKET = re.compile(r"[(\[]([^()\[\]]{1,200})[)\]]")
_DICE = r"\d* ?[dw] ?\d+(?: ?[+-] ?\d+(?! ?[dw]\d))*"
_FORM = r".*\b(?:with|without|while|when|in|if|vs|against|from|only|mit|avec|con|en)\b.*"
_BONUS = r"[+-] ?\d+"
# What a bracket may hold after each figure.
_UNDERSTOOD = {
    "ac": rf"{_FORM}|{_BONUS}|\d+ [^\W\d].*|\d+ ?\+.*",
    "hp": rf"{_DICE}|bloodied \d+|.*(?:level|\bPB\b|modifier).*\bdice\b.*",
    "speed": rf"{_FORM}|[\d.,]+ ?(?:m|ft|feet|squares?|cases?)\b",
    "cr": rf".*\b(?:XP|EP|PX|PE|PB|lair)\b.*|\d+ ?XP|^[\d,. ]{{3,}}$|^[125][05]$|^0$|{_BONUS}",
    "score": rf"{_BONUS}|^0$",
}
_LATER = re.compile(
    r"\b(?:now|currently|(?:I|we) use|jetzt|maintenant|ahora)\b:? (?:\w+ )?[+-]?\d", re.I
)


def stray_figures(draft: MonsterDraft) -> Iterator[Message]:
    lines = [(key, getattr(draft, key)) for key in ("ac", "hp", "speed", "cr")]
    lines += (("score", cell) for cell in draft.scores.values())
    lines += (("", text) for text in (draft.saves, draft.skills, *(p.text for p in draft.passages)))
    for key, typed in lines:
        for bracket in _BRACKET.finditer(plain(typed) if key else typed):
            rest = re.sub(_UNDERSTOOD[key], "", bracket[1], flags=re.I) if key else ""
            if _LATER.search(bracket[1]) or re.search(r"\d", rest):
                yield doubt(
                    "'{text}' is not understood, so the figure before it is used. To change a "
                    "figure, write it as '22 -> 30'.",
                    text=excerpt(bracket[0]),
                )
