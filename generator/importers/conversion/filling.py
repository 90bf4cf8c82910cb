"""Fills what a stat block lacks from its note's properties, and says where the two disagree."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from generator.importers.conversion.distances import read_speed
from generator.importers.conversion.head_lines import read_challenge, read_hit_points
from generator.importers.conversion.kind_line import CREATURE_TYPE, read_kind, without_remark
from generator.importers.conversion.scores import read_scores
from generator.importers.conversion.title_line import read_title
from generator.importers.conversion.translation import english_kind
from generator.importers.prose.corrections import with_corrections
from generator.importers.prose.markup import is_blank, plain, words_of
from generator.importers.source.draft import (
    Data,
    MonsterDraft,
    SourceEntry,
    UnreadableError,
    excerpt,
    with_remark,
)
from generator.importers.source.remarks import doubt
from generator.messages import Message, say
from generator.rules.core.abilities import ABILITY_NAMES, modifier
from generator.rules.core.names import fold

_LONGEST = 600
_LABELS = {
    "ac": say("AC"), "hp": say("HP"), "cr": say("CR"), "speed": say("speed"),
    "initiative": say("initiative"), "size": say("size"), "type": say("type"),
    "alignment": say("alignment"), "saves": say("saves"), "skills": say("skills"),
    "senses": say("senses"), "languages": say("languages"), "resistances": say("resistances"),
    "immunities": say("immunities"), "vulnerabilities": say("vulnerabilities"),
    "condition_immunities": say("condition immunities"),
}  # fmt: skip
_UNCOMPARED = (
    "name", "tag", "legendary_uses", "source", "license", "author", "copyright", "url", "picture",
)  # fmt: skip
_CORRECTED = ("ac", "hp", "cr", "speed", "initiative", "saves", "skills", "senses")
_KIND = ("size", "type", "tag", "alignment")


def _first_number(text: str) -> object:
    return re.findall(r"-?\d+", text)[:1]


def _hit_points(text: str) -> object:
    try:
        return read_hit_points(text, 0, [])["hp"]
    except UnreadableError:
        return text


def _speeds(text: str) -> Data:
    speed = read_speed(text, []).get("speed", {})
    return speed if isinstance(speed, dict) else {"walk": speed}


_READERS: dict[str, Callable[[str], object]] = {
    "ac": _first_number,
    "hp": _hit_points,
    "initiative": _first_number,
    "cr": lambda text: read_challenge(text, []),
}


def filled(block: MonsterDraft, properties: MonsterDraft) -> MonsterDraft:
    """The block wins, since it is what the note shows."""
    notes = list(block.notes)
    own, given = _figures(block, notes), _figures(properties, [])
    taken = {key: text for key, text in given.items() if text and not own[key]}
    # As typed, so that a correction in one is told of.
    taken |= {key: getattr(properties, key) or taken[key] for key in taken.keys() & _CORRECTED}
    if taken.keys() & _KIND:
        taken = {key: own[key] for key in _KIND} | taken
    else:
        notes = list(block.notes)
    notes += _disagreements(own, given, block)
    notes += _other_scores(block, properties)
    names = {fold(passage.name.strip(" .:")) for passage in block.passages}
    # Beside a block, "traits: [gruff, greedy]" describes a character.
    nameless = [p for p in properties.passages if not p.name and block.passages]
    added = [p for p in properties.passages if p not in nameless and fold(p.name) not in names]
    changes: Data = taken | {
        "scores": properties.scores | {key: cell for key, cell in block.scores.items() if cell},
        "passages": added + block.passages,
        "notes": notes + properties.notes,
        "ledger": [
            *properties.ledger,
            *(SourceEntry(passage.text, key=passage.section) for passage in nameless),
            *block.ledger,
        ],
    }
    return replace(block, **changes)


def _figures(draft: MonsterDraft, notes: list[Message]) -> dict[str, str]:
    """With the line of size and type taken apart."""
    texts: dict[str, str] = {key: getattr(draft, key) for key in (*_LABELS, *_UNCOMPARED)}
    texts |= {key: with_corrections(plain(texts[key][:_LONGEST]))[0] for key in _LABELS}
    texts["cr"] = texts["cr"] or read_title(draft.name[:_LONGEST]).rating
    typed = with_remark(without_remark(texts["type"], notes), draft.tag)
    line = f"{texts['size']} {typed}".strip()
    kind = read_kind(english_kind(line, draft.language) if draft.language else line, notes)
    texts |= {key: kind[key] for key in _KIND if kind.get(key)} | {"type": kind["type"]}
    # A size that is not known here may be a foreign one, which is read later.
    if "size" not in kind and texts["size"]:
        texts["type"] = without_remark(plain(draft.type[:_LONGEST]), [])
    return {key: "" if is_blank(text) else text for key, text in texts.items()}


def _disagreements(
    own: dict[str, str], given: dict[str, str], block: MonsterDraft
) -> Iterator[Message]:
    said = set(words_of(" ".join(own[key] for key in ("immunities", "condition_immunities"))))
    for key, label in _LABELS.items():
        if not (own[key] and given[key]):
            continue
        if block.language and key not in ("ac", "hp", "cr", "size"):
            continue
        if reader := _READERS.get(key):
            agrees = reader(own[key]) == reader(given[key])
        elif key == "speed":
            agrees = _speeds(given[key]).items() <= _speeds(own[key]).items()
        elif key == "type" and not re.search(CREATURE_TYPE, given[key]):
            continue
        else:
            words = said if "immunities" in key else set(words_of(own[key]))
            agrees = _stems(words_of(given[key])) <= _stems(words)
        if not agrees:
            yield _differs(label, given[key], own[key])


def _stems(words: set[str] | list[str]) -> set[str]:
    """So that "Con" is "Constitution"."""
    return {word[:3] for word in words} - {"ft", "fee", "and"}


def _other_scores(block: MonsterDraft, properties: MonsterDraft) -> Iterator[Message]:
    own, given = read_scores(block, {}, []), read_scores(properties, {}, [])
    for ability in (ability for ability in own if ability in given):
        cells = properties.scores[ability], block.scores[ability]
        is_rough = not all(cell[:1].isdigit() for cell in cells)
        is_near = is_rough and modifier(own[ability]) == modifier(given[ability])
        if own[ability] != given[ability] and not is_near:
            yield _differs(ABILITY_NAMES[ability], *cells)


def _differs(label: Message | str, given: str, own: str) -> Message:
    return doubt(
        "Its properties give {label} '{given}', but its stat block has '{own}', which is used. "
        "Make the two agree.",
        label=label,
        given=excerpt(given),
        own=excerpt(own),
    )
