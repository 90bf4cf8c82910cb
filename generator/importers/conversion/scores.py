"""Reads the six ability scores, which a source may give as modifiers, or with them."""

import re

from generator.importers.prose.markup import plain
from generator.importers.prose.split_figures import joined_figures
from generator.importers.source.draft import MonsterDraft, excerpt
from generator.messages import Message, in_a_row, say
from generator.rules.core.abilities import (
    ABILITIES,
    ABILITY_NAMES,
    HIGHEST_SCORE,
    modifier,
    score_for,
)

_CELL = re.compile(
    r"(?P<first>[+-]?\d{1,9})(?:\.0+)?(?: ?[(/] ?(?P<second>[+-]?\d{1,3})\)?(?![\d,/]).*| ?\(.*)?",
    re.ASCII,
)
# Beside a signed figure, a row with nothing higher is one of modifiers.
_HIGHEST_LIKELY_MODIFIER = 7


def read_scores(draft: MonsterDraft, saves: dict[str, int], notes: list[Message]) -> dict[str, int]:
    """`saves` gains the modifier of a score that is too high to keep."""
    scores = {}
    for ability, score in _given(draft.scores, notes).items():
        scores[ability] = held = min(HIGHEST_SCORE, max(1, score))
        if score != held:
            notes.append(
                say(
                    "{ability} {score} is out of range, so {used} is used.",
                    ability=ABILITY_NAMES[ability],
                    score=score,
                    used=held,
                )
            )
        if score > held:
            saves.setdefault(ability, modifier(score))
    missing = tuple(ABILITY_NAMES[ability] for ability in ABILITIES if ability not in scores)
    # Who jots down a few means the rest to be plain, but a gap among many may be a slip.
    if 0 < len(missing) < len(scores) and not draft.base:
        notes.append(
            say("It has no score for {abilities}, so 10 is used.", abilities=in_a_row(missing))
        )
    return scores


def _given(texts: dict[str, str], notes: list[Message]) -> dict[str, int]:
    typed = {name: joined_figures(excerpt(plain(texts.get(name, ""))), notes) for name in ABILITIES}
    tight = {name: re.sub(r"(?<=[+-]) ", "", text) for name, text in typed.items()}
    cells = {name: cell for name, text in tight.items() if (cell := _CELL.fullmatch(text))}
    bare = [cell["first"] for cell in cells.values() if not _has_score_last(cell)]
    has_signs = not all(map(str.isdigit, bare))
    highest = max((int(figure) for figure in bare if figure.isdigit()), default=0)
    if has_signs and highest <= _HIGHEST_LIKELY_MODIFIER and len(bare) == len(cells):
        return {name: score_for(int(cell["first"])) for name, cell in cells.items()}
    return {name: _score(ABILITY_NAMES[name], cell, notes) for name, cell in cells.items()}


def _has_score_last(cell: re.Match[str]) -> bool:
    """As in "+3 (16)"."""
    return (
        not cell["first"].isdigit()
        and (cell["second"] or "0").isdigit()
        and bool(int(cell["second"] or 0))
    )


def _score(ability: str, cell: re.Match[str], notes: list[Message]) -> int:
    score, stated = cell["first"], cell["second"]
    if _has_score_last(cell):
        score, stated = stated, score
    elif not score.isdigit():
        worked_out = score_for(int(score))
        notes.append(
            say(
                "'{ability} {text}' is a modifier, so a score of {score} is used.",
                ability=ability,
                text=cell[0],
                score=worked_out,
            )
        )
        return worked_out
    if stated and int(score) and int(stated) != modifier(int(score)):
        notes.append(
            say(
                "'{ability} {text}' does not fit, as {score} gives {modifier:+}. {score} is used.",
                ability=ability,
                text=cell[0],
                score=score,
                modifier=modifier(int(score)),
            )
        )
    return int(score)
