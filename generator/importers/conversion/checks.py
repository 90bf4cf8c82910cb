"""Checks a finished creature against itself and its source. Each doubt is a warning."""

import re
from collections.abc import Iterator

from generator.importers.conversion.kind_line import CREATURE_TYPE, SIZE_WORD
from generator.importers.ledger import loses_roll
from generator.importers.prose.attacks import LOOKS_LIKE_ATTACK
from generator.importers.prose.lore import has_dice
from generator.importers.prose.markup import plain
from generator.importers.source.draft import Data, MonsterDraft, excerpt
from generator.importers.source.remarks import UNREAD_ATTACK, Remark, doubt
from generator.messages import Message, say
from generator.rules.core.abilities import ABILITIES
from generator.schema.grouping import kernel

_ODD_NAME = re.compile(
    rf"[\d\W]+|\d+ ?\([+-]? ?\d+\).*|{SIZE_WORD}(?: {CREATURE_TYPE})?(?:(?:,| \().*)?"
    r"|(?:title|name|type|size|layout|source|image|tags|cr|ac|hp) ?:.*"
    r"|(?:str|dex)(?: (?:dex|\d).*)?"
    r"|(?:bonus |legendary )?(?:re)?actions|traits|stat ?block|statistics|description"
    r"|(?:chapter|page|appendix|part) (?:\d+|[a-z]\b).*|\d+ (?-i:[A-Z]).*|(?:\S+ ){9,}.*",
    re.I,
)
_NO_SIDES = re.compile(r"(?<![\w.])\d{1,4}d0+(?!\w)")
_AROUND_AN_ATTACK = 25


def doubts_about(data: Data, draft: MonsterDraft, said: list[Remark]) -> Iterator[Message]:
    """`said` is what has been remarked on its traits and actions already."""
    if _ODD_NAME.fullmatch(data["name"]):
        yield doubt("This does not look like a creature's name. Check where its stat block begins.")
    texts = [draft.hp, *(passage.text for passage in draft.passages)]
    if die := next(filter(None, map(_NO_SIDES.search, texts)), None):
        yield doubt("'{dice}' is a die with no sides. Put the right dice in.", dice=die[0])
    if not draft.base and _is_all_tens(data):
        yield doubt(
            "Every ability score is 10. If that is wrong, put a line such as 'Str 16 Dex 14 Con 12 "
            "Int 2 Wis 12 Cha 5' under its HP and import it again, or give it 'abilities' in the "
            "army file."
        )
    is_known = any(kernel(remark.what) == UNREAD_ATTACK for remark in said)
    has_attacks = draft.base or data.get("attacks")
    if not (has_attacks or is_known) and (quote := _attack_in(texts + draft.nearby)):
        yield doubt(
            "It has no attacks, though its source says '{text}'. Compare the two.", text=quote
        )
    elif not (has_attacks or is_known or _deals_damage(data)) and _has_dice(draft):
        yield doubt(
            "It has no attack and no action that deals damage, though its source has dice. Write "
            "an attack as 'Bite: +4, 1d6+2 piercing'."
        )
    elif not (has_attacks or is_known or data.get("areas")) and data.get("actions"):
        name, text = next(iter(data["actions"].items()))
        yield say(
            "It has actions, such as '{text}', but no attack. Check that none was missed.",
            text=excerpt(f"{name}. {text}".strip()),
        )


def _deals_damage(data: Data) -> bool:
    return bool(data.get("areas")) or "{damage " in str(data.get("actions"))


def _has_dice(draft: MonsterDraft) -> bool:
    """Other than those of its hit points."""
    texts = [*(f"{passage.name} {passage.text}" for passage in draft.passages), *draft.nearby]
    return any(map(has_dice, texts)) or any(map(loses_roll, draft.ledger))


def _is_all_tens(data: Data) -> bool:
    scores = data.get("abilities", {})
    is_commoner = len(scores) == len(ABILITIES) and data.get("cr") == 0
    return set(scores.values()) <= {10} and not is_commoner


def _attack_in(texts: list[str]) -> str:
    for text in map(plain, texts):
        if found := LOOKS_LIKE_ATTACK.search(text):
            start = text.rfind(" ", 0, max(0, found.start() - _AROUND_AN_ATTACK)) + 1
            return excerpt(text[start:], 3 * _AROUND_AN_ATTACK)
    return ""
