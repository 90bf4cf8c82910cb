"""Stat blocks as pasted text or Markdown, in the 2014 and 2024 layouts and their cousins."""

import re
from bisect import bisect_right
from dataclasses import dataclass, replace
from pathlib import Path
from string import capwords

from generator.importers import ledger
from generator.importers.conversion.title_line import read_title
from generator.importers.formats.asides import open_pictures, without_asides
from generator.importers.formats.block_bounds import BlockSpan, blocks_of
from generator.importers.formats.entry_names import with_plain_names
from generator.importers.formats.foreign_labels import relabelled
from generator.importers.formats.jottings import spelt_out
from generator.importers.formats.labels import SURE_KIND_LINE, heading_of
from generator.importers.formats.left_out import left_out
from generator.importers.formats.loose_labels import with_usual_labels
from generator.importers.formats.loose_lines import is_remark, without_remarks
from generator.importers.formats.loose_lore import without_lore
from generator.importers.formats.page import Line, SourceText, read_page
from generator.importers.formats.pasted import with_whole_labels, without_margins
from generator.importers.formats.phases import name_phases
from generator.importers.formats.score_table import read_score_table
from generator.importers.formats.stat_block_body import read_body
from generator.importers.formats.stat_block_head import Head, read_head
from generator.importers.formats.title_fields import with_titles
from generator.importers.formats.variants import with_variants
from generator.importers.languages.detection import languages_labelled
from generator.importers.languages.language import ENGLISH, Language
from generator.importers.source.draft import Data, MonsterDraft, SourceEntry, excerpt
from generator.importers.source.remarks import doubt
from generator.messages import say
from generator.rules.core.abilities import SKILL_ABILITIES, modifier, score_for

_XP_BY_KIND = re.compile(r"(?:^| )\(?[\d,]{1,7} XP\)?$")
_HIT_POINTS_LINE = re.compile(r"Hit Points:? \d+ \(\d+d\d")
_KIND_LABEL = re.compile(r"^type: ", re.I)
_VARIANT = re.compile(r"\bvariant\b", re.I)
_LONGEST_TITLE = 200
_LONGEST_BLOCK = 2000


@dataclass(frozen=True)
class Reading:
    page: SourceText
    lines: list[Line]  # With their labels in full and in English
    asides: list[SourceEntry]  # What is taken out
    languages: list[Language]  # Of the labels

    @classmethod
    def of(cls, page: SourceText, has_properties: bool = False) -> "Reading":
        languages = languages_labelled("\n".join(line.text for line in page.lines))
        lines = with_whole_labels(without_margins(relabelled(page.lines, languages)))
        lines, asides = without_asides(spelt_out(lines), page, has_properties)
        return cls(page, with_usual_labels(with_titles(lines)), asides, list(languages))


def drafts(text: str, file: Path) -> list[MonsterDraft]:
    return named(drafts_of(Reading.of(read_page(text, file)), file), file)


def drafts_of(reading: Reading, file: Path) -> list[MonsterDraft]:
    blocks = list(blocks_of(reading.lines))
    # Only the one block of a file has another name to fall back on.
    if len(blocks) == 1 and file.suffix and (name := blocks[0].name):
        blocks = (
            [replace(blocks[0], name=None)] if is_remark(name, bool(blocks[0].kind)) else blocks
        )
    found = [draft_of(b, *reading.languages[:1], is_alone=len(blocks) == 1) for b in blocks]
    name_phases(found)
    starts = [block.lines[0].number for block in blocks]
    for aside in reading.asides:
        # One in the prose between blocks is no more told of than that prose is.
        at = bisect_right(starts, aside.line or 0) - 1
        if found and (aside.aside == "secret note" or (aside.aside == "update" and not found[1:])):
            found[max(at, 0)].ledger.append(aside)
        elif at >= 0 and all((aside.line or 0) < line.number for line in blocks[at].after[:1]):
            found[at].ledger.append(aside)
    for block, draft in zip(blocks, found, strict=True):
        draft.ledger = with_variants(draft.ledger, block.after)
    pictures = open_pictures(reading.page, reading.lines)
    for block, draft in zip(blocks, found, strict=True):
        draft.picture = _picture(pictures, block, is_alone=len(blocks) == 1)
    return found


def named(found: list[MonsterDraft], file: Path) -> list[MonsterDraft]:
    if len(found) == 1 and not found[0].name and file.suffix:
        found[0].name = name_of_file(file)
        found[0].notes.append(say("Its stat block has no name, so it is named for its file."))
    return found


def name_of_file(file: Path) -> str:
    words = re.sub(r"[-_ ]+", " ", file.stem)
    return capwords(words) if words.islower() else words


def draft_of(
    block: BlockSpan, language: Language = ENGLISH, *, is_alone: bool = True
) -> MonsterDraft:
    """What follows a block is told of only if it `is_alone`, since a book's prose is no loss."""
    own = [line for line in block.lines if line.number >= block.rules[0].number]
    gone, set_aside = left_out([*own, *block.after * is_alone][:_LONGEST_BLOCK], language)
    rules = [line for line in block.rules[:_LONGEST_BLOCK] if line.number not in gone]
    rules, lore = without_lore(rules, language)
    head = read_head(list(with_plain_names(rules, language)))
    below_name = _titled(block).type
    block = replace(block, kind=without_remarks(block.kind))
    title = [*filter(None, [block.name]), *block.kind]
    figures: Data = {key: text for key, text in head.figures.items() if text}
    draft = replace(_titled(block), line=block.lines[0].number, **figures)
    if len(block.rules) > _LONGEST_BLOCK:
        draft.notes.append(say("Only its first {count:,} lines are read.", count=_LONGEST_BLOCK))
    draft.language = None if language.is_english else language
    _add_scores(draft, head)
    draft.passages, stock = read_body(head.body, language=language)
    in_body = {
        line.text: line.as_typed.text for line in head.body if line.typed and not heading_of(line)
    }
    # A note quotes a line as it was typed.
    known = {*head.read, *(line.text for line in [*title, *head.body])}
    in_body |= {line.text: line.as_typed.text for line in block.lines if line.text not in known}
    lines = sorted([*block.lines[:_LONGEST_BLOCK], *head.unused], key=lambda line: line.number)
    as_lore = {entry.line for entry in lore} - {line.number for line in rules}
    lines = [line for line in lines if line.number not in as_lore and line.number not in gone]
    unused = {line.text for line in head.unused}
    read = [text for text in head.read if text not in unused]
    # A line that is unused as a whole is among both.
    entries = dict.fromkeys(
        SourceEntry(in_body.get(line.text, line.text), line.number) for line in lines
    )
    draft.ledger = ledger.of_lines(entries, [*read, *(t.text for t in [*title, *stock])], draft)
    draft.ledger = [*_with_read_headings(draft.ledger, lines), *lore, *set_aside]
    draft.nearby = [line.text for line in block.after[:_LONGEST_BLOCK]]
    draft.is_variant = _is_variant(draft.name, below_name, head)
    _, *strays = [t.text for t in block.lines + block.after if _HIT_POINTS_LINE.match(t.text)] or [
        ""
    ]
    draft.notes += (
        doubt(
            "'{text}' looks like part of a stat block, but there is no line of Armor Class with "
            "it, so it is not imported.",
            text=excerpt(text),
        )
        for text in strays
    )
    return draft


def _with_read_headings(entries: list[SourceEntry], lines: list[Line]) -> list[SourceEntry]:
    """A heading is not said to be left out while something under it is kept."""
    read = {entry.line for entry in entries if entry.fate != "note"}
    headings: set[int] = set()
    title = None
    for line in lines:
        if line.heading or heading_of(line):
            title = line
        elif title and line.number in read and title.number not in read:
            headings.add(title.number)
    return [replace(e, aside="heading") if e.line in headings else e for e in entries]


def _titled(block: BlockSpan) -> MonsterDraft:
    """Black Flag and Level Up print the challenge rating beside the name."""
    below = [read_title(_XP_BY_KIND.sub("", line.text[:_LONGEST_TITLE])) for line in block.kind]
    return MonsterDraft(
        _XP_BY_KIND.sub("", block.name.as_typed.text[:_LONGEST_TITLE]) if block.name else "",
        type=" ".join(filter(None, (_KIND_LABEL.sub("", title.rest) for title in below))),
        role=", ".join(filter(None, (title.role for title in below))),
        cr=next(filter(None, (title.rating for title in below)), ""),
    )


def _is_variant(name: str, below_name: str, head: Head) -> bool:
    """With no size and no scores, under a sentence or a title that says so."""
    if head.table or SURE_KIND_LINE.match(below_name):
        return False
    return bool(_VARIANT.search(name)) or below_name.endswith((".", ":"))


def _picture(pictures: dict[int, str], block: BlockSpan, is_alone: bool) -> str:
    if is_alone or not pictures:
        return next(iter(pictures.values()), "")
    within = range(block.lines[0].number, block.lines[-1].number + 2)
    return next((pictures[number] for number in within if number in pictures), "")


def _add_scores(draft: MonsterDraft, head: Head) -> None:
    table = read_score_table(head.table)
    if table is None:
        draft.fault = (
            say("Its table of abilities is garbled. Give each name one score, as in 'Str 14'.")
            if head.table
            else ""
        )
        return
    draft.scores = table.scores
    draft.notes += table.notes
    draft.saves += "".join(f", {ability} {bonus}" for ability, bonus in table.saves.items())
    # Black Flag gives every monster a passive Perception and Stealth.
    for skill, figure in (entry.lower().replace(":", "").split() for entry in head.passive_skills):
        if int(figure) - 10 > modifier(_score(table.scores.get(SKILL_ABILITIES[skill], "10"))):
            draft.skills += f", {skill} {int(figure) - 10}"


def _score(cell: str) -> int:
    """Black Flag gives modifiers, and its cousins scores."""
    figure = cell.partition(" ")[0]
    return int(figure) if figure.isdigit() and int(figure) else score_for(int(figure))
