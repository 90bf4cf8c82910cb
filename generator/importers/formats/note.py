"""A whole note, whose monster may be spread over its properties, its fields and its stat block."""

import re
from dataclasses import replace
from itertools import dropwhile, takewhile
from pathlib import Path

from generator.importers import ledger
from generator.importers.conversion.filling import filled
from generator.importers.conversion.kind_line import CREATURE_TYPE, SIZE_PHRASE
from generator.importers.conversion.title_line import read_title
from generator.importers.formats import obsidian, stat_block
from generator.importers.formats.asides import open_pictures
from generator.importers.formats.block_bounds import BlockSpan, blocks_of, holds_block, rules_of
from generator.importers.formats.dataview import InlineField, with_queries_answered
from generator.importers.formats.entry_names import with_plain_names
from generator.importers.formats.labels import FIRST_LABEL, heading_of, section_of
from generator.importers.formats.left_out import left_out
from generator.importers.formats.page import STATS_IN_FRONT, Line, read_page
from generator.importers.formats.passage_starts import begins_passage
from generator.importers.formats.properties import Properties, is_figure
from generator.importers.formats.score_table import is_table_row
from generator.importers.formats.stat_block import Reading, name_of_file
from generator.importers.formats.stat_block_body import read_body
from generator.importers.formats.stat_block_head import gives_figure
from generator.importers.formats.variants import with_variants
from generator.importers.languages.language import ENGLISH
from generator.importers.prose.attacks import LOOKS_LIKE_ATTACK
from generator.importers.prose.shared_traits import shared_wording
from generator.importers.recognize import FRONT_MATTER, has_monster_properties
from generator.importers.source.draft import MonsterDraft, SourceEntry
from generator.importers.source.remarks import doubt
from generator.messages import say
from generator.rules.core.names import fold

_RULES = re.compile(r"\dd\d|\bDC ?\d|\d to hit|^(?:multiattack|extra attack)", re.I)
_KEY = re.compile(r"^\"?([\w -]{1,40})\"?: *(\S?)", re.M)
_HERO_KEYS = {"level", "class", "player"}
_WORDS_OF_A_VALUE = 3
_KIND_LINE = re.compile(rf"{SIZE_PHRASE},? {CREATURE_TYPE}(?:$|[,.]| \(| of )", re.I)


def drafts(text: str, file: Path) -> list[MonsterDraft]:
    """Of a text whose stat blocks, if it has any, are plain text or Markdown."""
    properties = Properties.of_front_matter(text, file)
    if _is_ruled_block(text, properties):
        return stat_block.drafts(text, file)
    reading = _read(text, properties, file)
    found = stat_block.drafts_of(reading, file)
    if not found:
        return _without_block(reading, properties, text, file)
    # A note that is named for its one block is no sidebar to another creature.
    if (
        len(found) == 1
        and fold(found[0].name) == fold(file.stem)
        and "variant" not in fold(file.stem)
    ):
        found[0].is_variant = False
    return stat_block.named(_with_properties(found, properties, text, file), file)


def fenced_drafts(text: str, file: Path) -> list[MonsterDraft]:
    """Of a note for Fantasy Statblocks."""
    found = obsidian.drafts(text, file)
    is_in_front = bool(found and found[0].line == 2 and FRONT_MATTER.match(text))
    is_only_marked = is_in_front and not (found[0].hp or found[0].base or found[0].fault)
    if not found or (is_only_marked and not found[1:]):
        return drafts(text, file) or found
    if len(found) > 1 and not FRONT_MATTER.match(text):
        return found
    properties = Properties() if is_in_front else Properties.of_front_matter(text, file)
    reading = _read(obsidian.without_fences(text), properties, file)
    if len(found) == 1:
        _add_body(found[0], reading)
    return stat_block.named(_with_properties(found, properties, text, file), file)


def _is_ruled_block(text: str, properties: Properties) -> bool:
    """A pasted block between two rules looks like front matter."""
    if not (front := FRONT_MATTER.match(text)):
        return False
    if not properties.table and not _KEY.match(front[1].lstrip()):
        return True
    values = (value for value in properties.table.values() if isinstance(value, str))
    is_no_table = not properties.table or any(map(LOOKS_LIKE_ATTACK.search, values))
    return is_no_table and bool(STATS_IN_FRONT.search(front[1]))


def _read(text: str, properties: Properties, file: Path) -> Reading:
    """The note below its front matter. Its fields are taken out, and added to `properties`."""
    if front := FRONT_MATTER.match(text):
        text = "\n" * front[0].count("\n") + text[front.end() :]
    page = read_page(with_queries_answered(text, properties.texts | {"file.name": file.stem}), file)
    reading = Reading.of(page, has_properties=bool(properties.draft().hp))
    if not page.fields or len(list(blocks_of(reading.lines))) > 1:
        return reading
    in_the_open = {line.number for line in reading.lines}
    fields = {
        n: of_line
        for n, of_line in page.fields.items()
        if n in in_the_open and not any(map(_is_rule, of_line))
    }
    lifted = {number for number, of_line in fields.items() if of_line[0].stands_alone}
    lines = [line for line in reading.lines if line.number not in lifted]
    if holds_block(reading.lines) and not holds_block(lines):
        # The block's own lines are fields, and say more as lines than as properties.
        lines = [t for t in reading.lines if t.number not in lifted or FIRST_LABEL.match(t.text)]
    left = {line.number for line in lines}
    for number, of_line in fields.items():
        for inline in of_line:
            if number not in left or (is_figure(inline.key) and not properties.has(inline.key)):
                properties.add(inline)
    return replace(reading, lines=lines)


def _is_rule(inline: InlineField) -> bool:
    """Such as "Bite:: +4 to hit", where "status:: alive" only files the note."""
    if is_figure(inline.key) or not inline.stands_alone:
        return False
    is_sentence = inline.value.endswith(".") or len(inline.value.split()) > _WORDS_OF_A_VALUE
    is_labelled = FIRST_LABEL.fullmatch(inline.key) or _RULES.search(f"{inline.key} {inline.value}")
    return bool(is_labelled) or (is_sentence and inline.key[0].isupper())


def _with_properties(
    found: list[MonsterDraft], properties: Properties, text: str, file: Path
) -> list[MonsterDraft]:
    given = properties.draft()
    if given.fault:
        front = FRONT_MATTER.match(text)
        if front and any(value and is_figure(key) for key, value in _KEY.findall(front[1])):
            what = doubt("Its properties cannot be read, and are left out. {why}", why=given.fault)
            found[0].notes.append(what)
        return found
    names = {fold(given.name), fold(file.stem), ""}
    owners = [draft for draft in found if fold(read_title(draft.name[:200]).rest) in names]
    owner = found[0] if len(found) == 1 else next(iter(owners), None)
    if owner is None:
        if given.ac or given.hp or given.cr or given.scores:
            what = say("The note's properties are left out, as none of its monsters has its name.")
            found[0].notes.append(what)
        return found
    whole = filled(owner, given)
    is_changed = any(getattr(whole, k) != getattr(owner, k) for k in ("ac", "hp", "cr", "scores"))
    # They may be meant for the note's subject, or stand in for the figures of what is extended.
    if is_changed and (owner.base or not owners):
        whole.notes.append(
            say("Figures that its stat block lacks come from the note's properties.")
        )
    return [whole if draft is owner else draft for draft in found]


def _without_block(
    reading: Reading, properties: Properties, text: str, file: Path
) -> list[MonsterDraft]:
    given = properties.draft()
    if given.fault:
        return [replace(given, name=name_of_file(file))] if has_monster_properties(text) else []
    if not (given.ac or given.hp):
        return []
    block = _loose_block(reading.lines)
    body = stat_block.draft_of(block, *reading.languages[:1])
    body.name = given.name or body.name or name_of_file(file)
    body.picture = given.picture or next(
        iter(open_pictures(reading.page, reading.lines).values()), ""
    )
    body.ledger += reading.asides
    read = {line.number for line in [*block.rules, *filter(None, [block.name])]}
    body.ledger = with_variants(body.ledger, [t for t in reading.lines if t.number not in read])
    draft = replace(filled(body, given), line=given.line, is_variant=False)
    draft.base, draft.mixins = given.base, given.mixins
    draft.dropped, draft.dropped_sections = given.dropped, given.dropped_sections
    # A player character's note has an AC and HP too, for the initiative tracker.
    is_armed = any(passage.section == "actions" for passage in draft.passages)
    is_no_hero = given.cr or given.size or (is_armed and _HERO_KEYS.isdisjoint(properties.table))
    has_figures = all(re.search(r"\d", figure) for figure in (draft.ac, draft.hp))
    if not (has_figures and (is_no_hero or draft.cr)):
        return []
    if not draft.passages and not draft.base:
        draft.notes.append(
            doubt("Only its properties are read. Put its attacks under a heading 'Actions'.")
        )
    return [draft]


def _loose_block(lines: list[Line]) -> BlockSpan:
    """With no line of Armor Class to go by."""
    opening = list(takewhile(lambda line: not _begins_rules(line), lines))
    titles = (t for t in opening if t.heading == 1 or (t.heading and t is lines[0]))
    title = next(titles, None)
    kind = [t for t in opening if not t.heading and _is_kind(t.text)][:1]
    below = lines[lines.index(title) + 1 :] if title else lines
    # The properties stand for a block's first figures, so that it ends where any other would.
    start = Line(1, "…")
    rules, _ = rules_of([start, *below], 0, title.heading if title else 0)
    # With no figures above it to show where rules begin, plain prose is lore.
    rules = list(dropwhile(lambda line: not _begins_rules(line), rules))
    return BlockSpan(title, kind, lines or [start], [start, *rules], [])


def _is_kind(text: str) -> bool:
    """Not "Large packs roam the fen, and howl."."""
    return bool(_KIND_LINE.match(text[:200]))


def _begins_rules(line: Line) -> bool:
    if (line.bold_lead and not _is_kind(line.text)) or heading_of(line):
        return True
    text = line.text
    if line.heading:
        return False
    is_attack = _RULES.search(text) and begins_passage(line)[0]
    is_scores = is_table_row(text[:200], is_in_table=False)
    return bool(gives_figure(text) or is_attack or is_scores or shared_wording(text))


def _add_body(draft: MonsterDraft, reading: Reading) -> None:
    """A fence may hold only the figures, and leave the actions to the note."""
    lines = reading.lines
    draft.picture = draft.picture or next(iter(open_pictures(reading.page, lines).values()), "")
    sections = list(dropwhile(lambda line: not section_of(line), lines))
    if draft.base or any(passage.section == "actions" for passage in draft.passages):
        sections = []
    gone, set_aside = left_out(sections, ENGLISH)
    rules = [line for line in rules_of(sections, 0, 0)[0] if line.number not in gone]
    passages, stock = read_body(list(with_plain_names(rules, ENGLISH)))
    draft.passages += passages
    numbers = {line.number for line in rules}
    told = [
        line
        for line in lines
        if line.number in numbers
        or (line.number not in gone and LOOKS_LIKE_ATTACK.search(line.text[:200]))
    ]
    entries = (SourceEntry(line.text, line.number) for line in told)
    draft.ledger += ledger.of_lines(entries, (line.text for line in stock), draft)
    others = [line for line in lines if line.number not in numbers and line.heading != 1]
    draft.ledger = with_variants(draft.ledger + set_aside, others)
    draft.ledger += (
        a for a in reading.asides if rules or a.aside in ("embedded rules", "secret note", "update")
    )
