"""Tells a remark above a block's figures from its name, and from its size and type."""

import re

from generator.importers.conversion.kind_line import BRACKETS, CREATURE_TYPE, SIZE_WORD
from generator.importers.conversion.title_line import read_title
from generator.importers.formats.labels import KIND_LINE
from generator.importers.formats.page import Line

_LONGEST = 200
# A whole clause, so that "owes a giant money" is none.
_KIND = re.compile(
    rf"(?:(?:size|type): ?)?(?:(?!an? |the )[\w-]+ )?(?:{CREATURE_TYPE}s?|{SIZE_WORD})"
    rf"(?: {CREATURE_TYPE})?|swarm of .*|.{{1,80}} is an? {SIZE_WORD} .*",
    re.I,
)
_ALIGNMENT = re.compile(
    r"(?:alignment: ?)?(?:(?:typically|usually|any|lawful|chaotic|neutral|true|good|evil|unaligned"
    r"|alignment|non-\w+|or) ?)+",
    re.I,
)
_NEXT_SENTENCE = re.compile(r"\b[a-z]{3,}[.!?;] \w")
_SMALL_WORD = re.compile(r"[^\W\d]{1,3}|from|with|upon")
_WORDS_OF_REMARK = 5


def without_remarks(lines: list[Line]) -> list[Line]:
    """Of the lines between a name and its figures, those that say what kind of creature it is."""
    kept: list[Line] = []
    for line in lines:
        so_far = " ".join(earlier.text for earlier in kept)
        is_open = so_far.endswith((",", " of", " or")) or so_far.count("(") > so_far.count(")")
        if is_open or (kept and line.text[0] in "(,") or _names_kind(line.text[:_LONGEST]):
            kept.append(line)
    return kept


def _names_kind(text: str) -> bool:
    title = read_title(text)
    if title.rating or title.role or KIND_LINE.match(text):
        return True
    clauses = (clause.strip(" .") for clause in re.split("[,;]", BRACKETS.sub("", text)))
    return any(_KIND.fullmatch(clause) or _ALIGNMENT.fullmatch(clause) for clause in clauses)


def is_remark(line: Line, is_above_kind: bool) -> bool:
    """Such as "Gruff, owes the miller money", where a name might stand."""
    title = read_title(line.text[:_LONGEST])
    if line.heading or line.bold_lead or title.rating:
        return False
    text = BRACKETS.sub("", title.rest)
    if _NEXT_SENTENCE.search(text):
        return True
    words = text.replace(",", " ").split()
    lowered = sum(word.islower() and not _SMALL_WORD.fullmatch(word) for word in words)
    if lowered and text.rstrip().endswith((".", "!", "?")):
        return True
    return not is_above_kind and lowered > 1 and ("," in text or len(words) >= _WORDS_OF_REMARK)
