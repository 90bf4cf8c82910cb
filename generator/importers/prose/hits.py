"""Reads what a hit does: its sure damage, and the rest as text."""

import re
from dataclasses import dataclass

from generator.importers.prose.amounts import Amount, amount_at
from generator.importers.prose.markup import as_sentence

_MOST_RIDERS = 8
_LEAD_IN = re.compile(
    r"[ :.,]{0,4}(?:hit: ?)?(?:(?:(?:the |a )?(?:target|creature)|it) (?:takes|suffers) |deals )?",
    re.I,
)
_RIDER = re.compile(
    r"[ ,.]{0,3}(?:(?:plus|and|\+|&) ?){1,2}(?:an? (?:additional|extra) |another )?|, ?", re.I
)
_ALTERNATIVE = re.compile(r"[ ,;]{0,3}\(?or ?|, ?", re.I)
_CONDITION = re.compile(
    r" ?\(?(?:if|when|whenever|while|unless|against|vs|versus|only|per|for (?:each|every)"
    r"|on a (?:fail|crit|succe)\w*|at the (?:start|end|beginning)|(?:each|every) (?:round|turn)"
    r"|to (?!the target)|DC)\b",
    re.I,
)
_TWO_HANDS = re.compile(
    r",? ?\(?(?:if|when|while|with|in|using)?[a-z ]{0,25}?(?:two|both|2)[ -]hand(?:s|ed)"
    r"(?: (?:to make|for|in|as|when making) (?:a )?melee(?: attacks?)?)?\)?",
    re.I,
)
_ONE_HAND = re.compile(r" \(?(?:if|when|with|in)[a-z ]{0,20}? one[ -]hand(?:ed)?\)?", re.I)
_IN_MELEE = re.compile(r" \(?(?:(?:in|if|when|as|for|with|on)[a-z ]{0,18}? )?melee(?: attack)?\)?")
_AT_RANGE = re.compile(
    r" \(?(?:(?:at|if|when|as|for|with|on)[a-z ]{0,18}? )?(?:ranged?|thrown)(?: attack)?\)?"
)
_TYPES_REMARK = re.compile(r" ?\([^()]{1,80}\)")


@dataclass(frozen=True)
class Hit:
    damage: tuple[Amount, ...] = ()
    damage_at_range: tuple[Amount, ...] = ()  # Only where it differs
    rest: str = ""


def read_hit(text: str) -> Hit:
    lead_in = _LEAD_IN.match(text)
    first = amount_at(text, lead_in.end() if lead_in else 0)
    if first is None or not (first.is_damage or _is_bare_damage(text, first)):
        return Hit(rest=as_sentence(text))
    damage = [first, *riders(text, first.end)]
    position = _past(text, damage[-1].end, _IN_MELEE, _ONE_HAND)
    at_range: list[Amount] = []
    for _ in range(_MOST_RIDERS):
        other = _alternative(text, position)
        if other and (grip := _TWO_HANDS.match(text, other[-1].end)):
            position = grip.end()
        elif other and (thrown := _AT_RANGE.match(text, other[-1].end)):
            at_range, position = other, thrown.end()
        else:
            break
    # Riders that follow the alternatives belong to all of them.
    if shared := riders(text, position):
        position = shared[-1].end
        damage += shared
        at_range += shared if at_range else []
    return Hit(tuple(damage), tuple(at_range), _rest(text, damage, position))


def riders(text: str, position: int, however_dealt: bool = False) -> list[Amount]:
    """The amounts joined on by "plus" or "and", up to the first that hangs on a condition."""
    found: list[Amount] = []
    while len(found) < _MOST_RIDERS and (joint := _RIDER.match(text, position)):
        amount = amount_at(text, joint.end())
        if amount is None or not (amount.is_damage or _is_bare_damage(text, amount)):
            break
        is_conditional = _CONDITION.match(text, amount.end) and not however_dealt
        if is_conditional or (joint[0].strip() == "," and _TWO_HANDS.match(text, amount.end)):
            break
        found.append(amount)
        position = amount.end
    return found


def _is_bare_damage(text: str, amount: Amount) -> bool:
    """A figure with no word for damage, and no other noun either."""
    after = text[amount.end : amount.end + 8]
    return bool(re.match(r" ?(?:$|[.,;+]|(?:plus|and|or)\b)", after))


def _alternative(text: str, position: int) -> list[Amount]:
    joint = _ALTERNATIVE.match(text, position)
    first = amount_at(text, joint.end()) if joint else None
    return [first, *riders(text, first.end, however_dealt=True)] if first else []


def _past(text: str, position: int, *phrases: re.Pattern[str]) -> int:
    matches = (phrase.match(text, position) for phrase in phrases)
    return next((match.end() for match in matches if match), position)


def _rest(text: str, damage: list[Amount], position: int) -> str:
    remarks = []
    for amount in damage:
        if len(amount.types) > 1:
            end = amount.end
            if end == position:
                end = position = _past(text, position, _TYPES_REMARK)
            remarks.append(f"It deals {text[amount.figure_end : end].strip()}.")
    rest = re.sub(r"^[ ,;.]*(?:(?:and|but)\b[ ,]*)?", "", text[position:])
    if rest and re.match(r" ?\(?(?:of|to|per|for|from|at|with|DC)\b", text[position:]):
        rest = f"That is damage {rest}"
    elif re.match(r" (?:if|when|while|unless|against)\b", text[position:]):
        rest = f"That damage is dealt {rest}"
    elif re.match(r"(?:is|must|has|can't|becomes|makes|falls|takes)\b", rest):
        rest = f"The target {rest}"
    return " ".join([*remarks, as_sentence(re.sub(r"^\+ ?", "plus ", rest))]).strip()
