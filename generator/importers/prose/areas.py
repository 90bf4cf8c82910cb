"""Reads an action that forces a save and deals damage, such as a breath."""

import re
from itertools import accumulate, pairwise

from generator.importers.prose.amounts import Amount, damage_amounts
from generator.importers.prose.hits import riders
from generator.importers.prose.marking import is_own_damage, mark_effect
from generator.importers.prose.markup import sentences, words_of
from generator.importers.prose.owner import Owner
from generator.importers.source.draft import Data
from generator.messages import Message

_LONGEST = 4000
_ABILITY = r"(?P<ability>str|dex|con|int|wis|cha)(?:ength|terity|stitution|elligence|dom|risma)?\b"
_SAVES = [
    re.compile(rf"\bDC ?(?P<dc>\d\d?) ?{_ABILITY}(?! (?:\([a-z ]+\) )?check| or \w+ \()", re.I),
    re.compile(
        rf"\b{_ABILITY} sav(?:e|ing throw) ?[:,]? \(?(?:against )?DC ?(?P<dc>\d\d?)\b", re.I
    ),
]
_FAILURE = re.compile(r"\bfail", re.I)
_SUCCESS = re.compile(r"\bsuccess|\bsucceeds\b|\bsaves\b", re.I)
_LATER = re.compile(
    r"at the (?:start|end|beginning) of|for (?:each|every)|\bper\b|each (?:round|turn|time)"
    r"|\bby \d+(?:\+| or more)",
    re.I,
)
# Choices and attacks cannot be told as one save.
_MANY_SIDED = re.compile(r"of the following|\bmakes? (?:one|an?|two) [\w ]{0,20}attacks?\b", re.I)
_HALF = re.compile(r"\bhalf\b(?! (?:of )?(?:its|their|the \w+'s) | speed| cover)|\bhalves\b", re.I)
_FT = r"\{ft \d+\}"
_LINE = r"(?:line|stream|beam|jet)"
_SHAPES = [
    (re.compile(pattern, re.I), wording)
    for pattern, wording in (
        (rf"({_FT})(?: long)?,? (?:by )?({_FT}) wide {_LINE}", r"\1 line, \2 wide"),
        (rf"({_FT}) wide,? ({_FT})(?: long)? {_LINE}", r"\2 line, \1 wide"),
        (rf"({_FT})(?: long)? line[a-z ×]{{0,30}}? ({_FT}) wide", r"\1 line, \2 wide"),
        (rf"line [a-z ]{{0,30}}({_FT}) long,? and ({_FT}) wide", r"\1 line, \2 wide"),
        (rf"({_FT}) long and ({_FT}) wide {_LINE}", r"\1 line, \2 wide"),
        (rf"line of ({_FT}) \w+ ({_FT})", r"\1 line, \2 wide"),
        (rf"({_FT}) radius,? {_FT} (?:high|tall) cylinder", r"\1 radius"),
        (rf"({_FT})(?: long)? (cone|line|cube|square|emanation|sphere|cylinder)", r"\1 \2"),
        (rf"({_FT}) radius(?: sphere)?", r"\1 radius"),
        (rf"(cone|line|cube) [a-z ]{{0,30}}({_FT})(?: long)?", r"\2 \1"),
        (rf"radius (?:of )?({_FT})", r"\1 radius"),
        (rf"(emanation|sphere) of ({_FT})", r"\2 \1"),
        (rf"\b(up to \w+ (?:creatures|targets))\b[^.{{]{{0,60}}(within {_FT})", r"\1 \2"),
        (
            rf"\b(?:each(?! of which)|all|every|creatures)\b[^.{{]{{0,60}}within ({_FT})",
            r"\1 radius",
        ),
        (
            rf"\b(?:one|an?) (creature|target)(?: (?:that )?it can see)? (within {_FT})",
            r"one \1 \2",
        ),
    )
]
_SAVE_LABEL = re.compile(r"^\w+ Saving Throw: \{dc \d+\}, ")
_NAMED_TARGET = re.compile(r"Saving Throw: \{dc \d+\}, ([^.]{1,90})\.")
_SAVE_OR_DAMAGE = re.compile(
    r"(?P<who>.*?)(?:,? ?(?:must |has to )?(?:succeeds? on|makes?|pass(?:es)?) an? |,? ?)"
    r"(?:\{dc \d+\} \w+(?: sav(?:e|ing throw))?|\w+ sav(?:e|ing throw) \{dc \d+\}),? "
    r"or (?:take|suffer) the damage(?:,? and (?P<effect>.+?)|, (?P<effects>(?:be|fall) .+?))?\.?",
    re.I,
)
_NO_DAMAGE = re.compile(r"\btakes no damage,? and ", re.I)
# A sentence made of these words alone says only what the area's own fields do.
_STOCK_WORDS = frozenset(
    re.findall(
        r"\w+",
        """each every all any creature creatures target targets in within that the this area line
        cone of it a an must make makes succeed succeeds on dc saving throw save taking takes take
        damage failed fails fail failure or and half as much only successful success one if made
        no none strength dexterity constitution intelligence wisdom charisma str dex con int wis
        cha is caught originating from for""",
    )
)
_FLOURISH = re.compile(
    r"(?:\w+ ){0,4}(?:exhales|breathes|spits|spews|sprays|unleashes|releases|emits)"
    r"(?: [a-z,-]+){0,8} (?:in )?an? (?:of(?: [a-z-]+){1,3})?\.",
    re.I,
)


def read_area(typed: str, owner: Owner, doubts: list[Message]) -> Data | None:
    """An area in the creature shape, less its name."""
    gloss = owner.gloss(typed[: _LONGEST + 1])
    text = gloss.english
    if len(typed) > _LONGEST or _MANY_SIDED.search(text):
        return None
    parts = sentences(text)
    at, save = next(((i, s) for i, s in enumerate(map(_save, parts)) if s), (0, None))
    found = _damage_of_save(parts, at, owner) if save else None
    if not save or not found:
        return None
    index, damage = found
    doubts += (doubt for amount in damage for doubt in amount.doubts())
    dealt, offset = parts[index], sum(len(part) + 1 for part in parts[:index])
    # A choice of damage types stays in the text.
    cut = damage[-1].figure_end if len(damage[-1].types) > 1 else damage[-1].end
    stand_in = "the" if cut < damage[-1].end else "the damage"
    # A jotting has no verb: "DC 13 Wis save or 2d8 psychic".
    if owner.language.is_english and dealt[: damage[0].start].endswith(" or "):
        stand_in = f"take {stand_in}"
    parts[index] = dealt[: damage[0].start] + stand_in + dealt[cut:]
    parts = [mark_effect(part, Owner(owner.name), "area") for part in parts]
    shape, shape_words = _shape(" ".join(parts[: index + 1]), owner)
    area: Data = {"save": save["ability"].lower(), "dc": int(save["dc"])}
    area |= {"area": shape} if shape else {}
    area["damage"] = " plus ".join(part for amount in damage for part in amount.parts())
    near, later = parts[at : max(at, index) + 3], parts[max(at, index) + 3 :]
    if not any(map(_HALF.search, [*near, *filter(_SUCCESS.search, later)])):
        area["on_success"] = "none"
    if owner.language.is_english:
        rest = _beyond_the_fields(parts, shape_words, owner)
    else:
        ends = [0, *accumulate(len(part) + 1 for part in sentences(text))]
        own = [gloss.typed(start, end) for start, end in pairwise(ends)]
        before = gloss.typed(offset, offset + damage[0].start)
        own[index] = before + owner.language.the_damage + gloss.typed(offset + cut, ends[index + 1])
        is_stock = [_is_stock(part, shape_words, owner) for part in parts]
        # What is left of the save may lean on its stock sentences, so they go only together.
        if not all(is_stock[min(at, index) : max(at, index) + 1]):
            is_stock[min(at, index) :] = [False] * (len(parts) - min(at, index))
        kept = (part.strip() for part, stock in zip(own, is_stock, strict=True) if not stock)
        rest = mark_effect(" ".join(kept), owner, "area")
    return area | ({"text": rest} if rest else {})


def _save(sentence: str) -> re.Match[str] | None:
    return next(filter(None, (pattern.search(sentence) for pattern in _SAVES)), None)


def _damage_of_save(parts: list[str], at: int, owner: Owner) -> tuple[int, list[Amount]] | None:
    """The damage that hangs on the save in sentence `at`, and the sentence that it is in."""
    # In "It takes 7 (2d6) damage. A successful save halves this", the damage comes first.
    is_afterthought = at > 0 and _HALF.search(parts[at]) and not any(damage_amounts(parts[at]))
    for index in [*range(at, min(at + 3, len(parts))), *([at - 1] if is_afterthought else [])]:
        sentence = parts[index]
        first = next(damage_amounts(sentence), None)
        if first is None or is_own_damage(sentence, first, owner):
            continue
        damage = [first, *riders(sentence, first.end, however_dealt=True)]
        near = sentence[max(0, first.start - 80) : damage[-1].end + 30]
        if _LATER.search(near) or (index > at and not _FAILURE.search(sentence)):
            return None
        save = _save(sentence)
        # In "takes 7 (2d6) damage and must succeed on a save", the damage comes either way.
        if save and re.search(r"\b(?:and|then)\b.*\bmust\b", sentence[first.end : save.start()]):
            return None
        return index, damage
    return None


def _shape(text: str, owner: Owner) -> tuple[str, str]:
    """The area, and the words that gave it."""
    target = _NAMED_TARGET.search(text) if owner.language.is_english else None
    # The last shape is a lone target, which the 2024 layout names more fully.
    for pattern, wording in _SHAPES[: None if owner.language.is_english and not target else -1]:
        if match := pattern.search(text):
            words = match[0][match[0].find("within") :] if "within" in match[0] else match[0]
            return match.expand(wording).lower(), words
    return (target[1], target[0]) if target else ("", "")


def _is_stock(part: str, shape_words: str, owner: Owner) -> bool:
    bare = re.sub(r"\{dc \d+\}", "", part.replace(shape_words, "") if shape_words else part)
    stock = _STOCK_WORDS | set(owner.words)
    if not owner.language.is_english:
        # The glossaries have one word for "a" and "one".
        bare = re.sub(r"\bone\b", "a", bare)
        stock |= owner.language.filler | {"with"}
    return set(words_of(bare)) <= stock or bool(_FLOURISH.fullmatch(bare.replace("  ", " ")))


def _without_outcome(part: str, shape_words: str, owner: Owner) -> str:
    """A system has its own rule for the damage on a success, which the text must not deny."""
    if not (found := _SAVE_OR_DAMAGE.fullmatch(part)):
        return _NO_DAMAGE.sub("", part) if _SUCCESS.search(part) else part
    who, effect = found["who"], found["effect"] or found["effects"]
    if effect and re.match(r"(?:\w+ed|prone|unconscious)\b(?<!eed)", effect):
        effect = f"be {effect}"
    target = "" if _is_stock(who, shape_words, owner) else f"{who} must make the save."
    return f"{target} {f'A target that fails will also {effect}.' if effect else ''}".strip()


def _beyond_the_fields(parts: list[str], shape_words: str, owner: Owner) -> str:
    kept = []
    is_failure = False
    for part in parts:
        if not _is_stock(part, shape_words, owner):
            # The 2024 layout's "Failure:" also governs the sentences that follow it.
            label = "Failure: " if is_failure and ":" not in part[:25] else ""
            part = _SAVE_LABEL.sub("Targets ", _without_outcome(part, shape_words, owner))
            kept.append(label + part.replace("Failure: the damage, and the", "Failure: The"))
        is_failure = part == "Failure: the damage."
    return " ".join(kept)
