"""Puts the head of a German, French or Spanish stat block into the English that the rules read."""

import re
from dataclasses import replace

from generator.importers.conversion.kind_line import BRACKETS, CREATURE_TYPE, SIZE_WORD, many
from generator.importers.languages.defenses import against_nonmagical
from generator.importers.languages.detection import (
    is_in_no_known_language,
    language_of,
    languages_read,
    refusal,
    unread_language_of,
)
from generator.importers.languages.language import ENGLISH, Language, Part, foreign_languages
from generator.importers.prose.markup import plain
from generator.importers.source.draft import MonsterDraft, UnreadableError, excerpt
from generator.importers.source.remarks import doubt
from generator.messages import Message, say
from generator.rules.core.abilities import SIZES

_LONGEST_LINE = 600
_LONGEST_PASSAGE = 1000
_PASSAGES_SAMPLED = 30
_SIZE = re.compile(rf"\b{SIZE_WORD}\b", re.I)


def in_english(draft: MonsterDraft) -> tuple[MonsterDraft, Language]:
    """Also gives the language of its traits and actions, whose text is not changed."""
    sample = draft.passages[:_PASSAGES_SAMPLED]
    prose = plain(" ".join(passage.text[:_LONGEST_PASSAGE] for passage in sample))
    if name := unread_language_of(prose):
        raise UnreadableError(refusal(name))
    spoken, notes = language_of(prose, draft.language or ENGLISH), list(draft.notes)
    language = _language_of_head(draft, spoken)
    if language.is_english and is_in_no_known_language(prose) and not prose.isascii():
        notes.append(
            doubt(
                "Its text seems to be in another language, so figures in it may be missed. {known}",
                known=languages_read(),
            )
        )
    if language.is_english:
        return replace(draft, notes=notes), spoken

    def line(text: str) -> str:
        return language.with_english_figures(plain(text[:_LONGEST_LINE]))

    def defenses(text: str) -> str:
        return "; ".join(_defenses(group, language, notes) for group in line(text).split(";"))

    translated = replace(
        draft,
        name=with_english_labels(draft.name, language),
        size=language.english("kinds", line(draft.size)),
        type=english_kind(line(draft.type), language),
        alignment=_where_known(line(draft.alignment), "kinds", language),
        ac=_where_known(line(draft.ac), "armor", language),
        hp=line(draft.hp),
        speed=language.english("movement", line(draft.speed)),
        saves=language.english("abilities", line(draft.saves)),
        skills=language.english("skills", line(draft.skills)),
        senses=language.english("senses", line(draft.senses)),
        languages=line(draft.languages),
        resistances=defenses(draft.resistances),
        immunities=defenses(draft.immunities),
        vulnerabilities=defenses(draft.vulnerabilities),
        condition_immunities=defenses(draft.condition_immunities),
        notes=notes,
    )
    return translated, language_of(prose, otherwise=language)


def with_english_labels(line: str, language: Language) -> str:
    """Those that a figure follows, as in "Wolf (HG 2)" or "RK 15, TP 20"."""
    for swap in reversed(language.glossary("labels").gloss(line).swaps):
        if line[swap.start].isupper() and re.match(r"[ :.]*[+-]?[\d½¼⅛]", line[swap.end :]):
            line = line[: swap.start] + swap.english + line[swap.end :]
    return line


def english_kind(line: str, language: Language) -> str:
    """With the size first, as in "Medium humanoid (gobelin), neutral evil"."""
    tags = BRACKETS.search(line) if "(" in line.partition(",")[0] else None
    untagged = line.replace(tags[0], "", 1) if tags else line
    kind, comma, alignment = untagged.partition(",")
    kind = language.english("kinds", kind)
    sizes = [size.title() for size in _SIZE.findall(kind) if size.title() in SIZES]
    types = [name.lower() for name in re.findall(rf"\b{CREATURE_TYPE}", kind, re.I)]
    if "swarm" in types and len(types) > 1:
        *_, members, whole = "", "", *sorted(sizes, key=SIZES.index)
        types.remove("swarm")
        kind = f"{whole} swarm of {members} {many(types[0])}"
    elif sizes and types:
        kind = f"{sizes[0]} {types[0]}"
    elif sizes:
        kind = f"{sizes[0]} " + re.sub(rf"{SIZE_WORD}(?: or \w+)?", "", kind)
    alignment = _where_known(alignment, "kinds", language)
    return " ".join(f"{kind} {tags[0] if tags else ''}".split()) + comma + alignment


def _language_of_head(draft: MonsterDraft, spoken: Language) -> Language:
    """A tool may have English codes beside foreign prose, and a block may have no prose."""
    kind = f"{draft.size} {draft.type}"
    lines: dict[Part, str] = {"movement": draft.speed, "senses": draft.senses}
    lines |= {} if _SIZE.search(kind) else {"kinds": draft.size or draft.type.partition(",")[0]}

    def terms_known(language: Language) -> int:
        glosses = (language.glossary(part).gloss(text[:200]) for part, text in lines.items())
        return sum(
            gloss.text[swap.start : swap.end].lower() != swap.english.lower()
            and swap.end - swap.start > 2
            for gloss in glosses
            for swap in gloss.swaps
        )

    return (
        spoken if spoken is not ENGLISH else max((ENGLISH, *foreign_languages()), key=terms_known)
    )


def _where_known(line: str, part: Part, language: Language) -> str:
    """A phrase is translated as a whole, or not at all."""

    def whole(found: re.Match[str]) -> str:
        gloss = language.glossary(part).gloss(found[0])
        return found[0] if gloss.unknown_words else gloss.english.lower()

    return re.sub(r"[^,;()]+", whole, line)


def _defenses(group: str, language: Language, notes: list[Message]) -> str:
    if phrases := against_nonmagical(group, language):
        return "; ".join(phrases)
    english = _where_known(group, "defenses", language)
    if language.glossary("defenses").english(english).lower() != english.lower():
        notes.append(
            say(
                "'{text}' is not understood in full, so the rules may not count it.",
                text=excerpt(group.strip()),
            )
        )
    return english
