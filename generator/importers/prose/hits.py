"""Reads what a hit does: its sure damage, and the rest as text."""

import re
from dataclasses import dataclass, replace

from generator.importers.prose.amounts import Amount, amount_at, damage_amounts
from generator.importers.prose.markup import as_sentence

_MOST_RIDERS = 8
_LEAD_IN = re.compile(
    r"[ :.,]{0,4}(?:hit: ?)?(?:(?:(?:the |a )?(?:target|creature)|it) (?:takes|suffers) |deals )?",
    re.I,
)
_AN_EXTRA = r"(?:an? (?:additional|extra) |another )?"
_RIDER = re.compile(rf"\)?[ ,.—]{{0,3}}\(?(?:(?:plus|and|\+|&) ?){{1,2}}{_AN_EXTRA}|, ?", re.I)
_FURTHER_CLAUSE = re.compile(
    r"(?:,? and (?:the (?:target|creature) |it )?(?:also )?"
    r"|\. (?:on a hit,? )?(?:the (?:target|creature)|it) also )"
    rf"takes {_AN_EXTRA}",
    re.I,
)
_END_OF_CLAUSE = re.compile(r"$|[.;]|,? and\b")
_ALTERNATIVE = re.compile(r"[ ,;—]{0,3}\(?or ?|, ?", re.I)
CONDITION = re.compile(
    r" ?\(?(?:if|when|whenever|while|unless|against|vs|versus|only|per|for (?:each|every)"
    r"|on (?!(?:a |each |every )?hit|the target|top)\w+|after|during|once|charging|underwater"
    r"|with (?:dis)?advantage|from (?:hiding|behind|above)|in (?:water|darkness|dim|sunlight)"
    r"|at (?:the )?(?:start|end|beginning)"
    r"|(?:each|every) (?:round|turn)"
    r"|to (?!the target)|DC)\b|, (?:if|unless) [^,.]{1,80}(?:\.|$)|,? or half\b",
    re.I,
)
_TWO_HANDS = re.compile(
    r",? ?\(?(?:if|when|while|with|in|using)?[a-z ]{0,25}?(?:two|both|2)[ -]hand(?:s|ed)"
    r"(?: (?:to make|for|in|as|when making) (?:an? )?"
    r"(?:melee(?: weapon)?(?: attacks?)?|attack))?\)?",
    re.I,
)
# The same in any words, if they run to the end of the sentence and say nothing more.
_NO_EFFECT = r"(?:(?!\b(?:and|or|target|creature|plus|must)\b)[^.;\d]){0,80}"
_GRIPS = (
    re.compile(rf"{_NO_EFFECT}two hands{_NO_EFFECT}(?=\.|$|,? plus)"),
    _TWO_HANDS,
)
_ONE_HAND = re.compile(r" \(?(?:if|when|with|in)[a-z ]{0,20}? one[ -]hand(?:ed)?\)?", re.I)
_IN_MELEE = re.compile(r" \(?(?:(?:in|if|when|as|for|with|on)[a-z ]{0,18}? )?melee(?: attack)?\)?")
_AT_RANGE = re.compile(
    r" \(?(?:(?:at|if|when|as|for|with|on)[a-z ]{0,18}? )?(?:ranged?|thrown)(?: attack)?\)?"
)
_IF_BEFORE_RIDER = re.compile(r",? if [A-Za-z' ]{1,70}(?=[,—] ?plus)")
_NOT_DAMAGE = re.compile(
    r" (?:hit points|hp|temp|rounds?|minutes?|hours?|days?|feet|ft|levels?|charges?|points? of"
    r"|str|dex|con|int|wis|cha)",
    re.I,
)
_SURE_EFFECT = re.compile(
    r"(?:(?!\b(?:if|must|sav(?:e|ing)|until|while|when|unless|or|at the)\b)[^.]){0,150} takes ",
    re.I,
)
_TYPES_REMARK = re.compile(r" ?\([^()]{1,80}\)")


@dataclass(frozen=True)
class Hit:
    damage: tuple[Amount, ...] = ()
    damage_at_range: tuple[Amount, ...] = ()  # Only where it differs
    rest: str = ""
    figures: tuple[tuple[int, int], ...] = ()  # Where the text gives what is not in `rest`


@dataclass(frozen=True)
class AttackAside:
    words: str
    damage_type: str  # Of the term that it follows
    is_grip: bool  # It gives the dice for two hands

    def sentence(self, names_term: bool) -> str:
        """Among several terms, other dice must not be taken to replace the whole hit."""
        words = f"or {self.words}" if self.words[0].isdigit() else self.words
        return as_sentence(
            f"{self.damage_type}: {words}" if names_term and self.damage_type else words
        )


def read_hit(text: str) -> Hit:
    lead_in = _LEAD_IN.match(text)
    first = amount_at(text, lead_in.end() if lead_in else 0)
    if first is None or not _opens_as_damage(text, first):
        return _damage_after_effect(text)
    if _is_ongoing(text, first):
        return Hit(rest=as_sentence(f"The target takes {text[first.start :]}"))
    if not first.types and (other := _alternative(text, first.end)):
        # In "5 (1d8 + 1) or 6 (1d10 + 1) slashing damage", the type is named once for both.
        first = replace(first, types=other[0].types[:1])
    damage = [first, *riders(text, first.end)]
    position = _past(text, _end_of_types(text, damage[-1]), _IN_MELEE, _ONE_HAND)
    at_range: list[Amount] = []
    for _ in range(_MOST_RIDERS):
        other = _alternative(text, position)
        if other and (grip := _past(text, other[-1].end, *_GRIPS)) > other[-1].end:
            position = grip
        elif other and (thrown := _AT_RANGE.match(text, other[-1].end)):
            at_range, position = other, thrown.end()
        else:
            break
    # Riders that follow the alternatives belong to all of them.
    if shared := riders(text, position) or _further_damage(text, position):
        position = _end_of_types(text, shared[-1])
        damage += shared
        at_range += shared if at_range else []
    figures = [(0, position)]
    sure, joint = _riders_past_condition(text, position)
    if sure:
        figures.append((joint, sure[-1].end))
        text = text[:joint].rstrip(" ") + text[sure[-1].end :]
    return Hit((*damage, *sure), tuple(at_range), _rest(text, damage, position), tuple(figures))


def riders(text: str, position: int, however_dealt: bool = False) -> list[Amount]:
    """The amounts joined on by "plus" or "and", up to the first that hangs on a condition."""
    found: list[Amount] = []
    while len(found) < _MOST_RIDERS and (joint := _RIDER.match(text, position)):
        amount = amount_at(text, joint.end())
        if amount is None or not (amount.is_damage or _is_bare_damage(text, amount)):
            break
        is_later = _is_ongoing(text, amount)
        is_conditional = is_later or (CONDITION.match(text, amount.end) and not however_dealt)
        if is_conditional or (joint[0].strip() == "," and _TWO_HANDS.match(text, amount.end)):
            break
        found.append(amount)
        position = amount.end
    return found


def _further_damage(text: str, position: int) -> list[Amount]:
    """As in ", and the target takes 3 (1d6) fire damage", where nothing more is said of it."""
    clause = _FURTHER_CLAUSE.match(text, position)
    amount = amount_at(text, clause.end()) if clause else None
    if amount is None or not amount.types or _is_ongoing(text, amount):
        return []
    return [amount] if _END_OF_CLAUSE.match(text, amount.end) else []


def _riders_past_condition(text: str, position: int) -> tuple[list[Amount], int]:
    """The riders in ", or 7 (2d6) if bloodied, plus 3 (1d6) poison", and where they begin."""
    other = _alternative(text, position)
    condition = _IF_BEFORE_RIDER.match(text, other[-1].end) if other else None
    return (riders(text, condition.end()), condition.end()) if condition else ([], position)


def _is_ongoing(text: str, amount: Amount) -> bool:
    return "ongoing" in text[amount.figure_end : amount.end]


def _opens_as_damage(text: str, first: Amount) -> bool:
    is_roll = not first.is_flat and not _NOT_DAMAGE.match(text, first.end)
    return is_roll or first.is_damage or _is_bare_damage(text, first)


def _damage_after_effect(text: str) -> Hit:
    """Such as "The target is grappled and takes 7 (2d6) damage", if nothing qualifies it."""
    first = next(damage_amounts(text), None)
    before = text[: first.start] if first else ""
    if first and _SURE_EFFECT.fullmatch(before) and not CONDITION.match(text, first.end):
        damage = [first, *riders(text, first.end)]
        rest = f"{before}the damage{text[damage[-1].end :]}"
        return Hit(tuple(damage), (), as_sentence(rest), ((first.start, damage[-1].end),))
    return Hit(rest=as_sentence(text))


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


def _end_of_types(text: str, amount: Amount) -> int:
    """A choice of types may be followed by a remark, such as "(its choice)"."""
    return _past(text, amount.end, _TYPES_REMARK) if len(amount.types) > 1 else amount.end


def _other_damage(rest: str, damage: list[Amount]) -> str:
    """Such as "(1d6+2 if hidden)", which could be taken for extra damage without its "or"."""
    bracket = re.match(r"\((?:or )?(\d(?:[^()]|\([^()]*\))*)\)", rest)
    if not bracket:
        return rest if re.match(r"or \d", rest) else ""
    other = amount_at(bracket[1], 0)
    is_alike = other and set(other.types) <= set(damage[0].types)
    is_instead = (
        other and is_alike and _past(bracket[1], other.end, CONDITION, _TWO_HANDS) > other.end
    )
    return f"or {bracket[1]}{rest[bracket.end() :]}" if is_instead or rest[1] == "o" else ""


def _rest(text: str, damage: list[Amount], position: int) -> str:
    remarks = [
        f"It deals {text[amount.figure_end : _end_of_types(text, amount)].strip()}."
        for amount in damage
        if len(amount.types) > 1
    ]
    rest = re.sub(r"^(?:\) damage\b)?(?:[ ,;.)—]|- )*(?:(?:and|but)\b[ ,]*)?", "", text[position:])
    if rest and re.match(r" ?\(?(?:of|to|per|for|from|at|with|DC)\b", text[position:]):
        rest = f"That is damage {rest}"
    elif re.match(r" (?:if|when|while|unless|against)\b", text[position:]):
        rest = f"That damage is dealt {rest}"
    elif other := _other_damage(rest, damage):
        rest = other
    elif re.match(r"(?:is|must|has|can't|becomes|makes|falls|takes)\b", rest):
        rest = f"The target {rest}"
    return " ".join([*remarks, as_sentence(re.sub(r"^\+ ?", "plus ", rest))]).strip()
