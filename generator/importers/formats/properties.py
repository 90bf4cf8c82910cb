"""An Obsidian note that has no stat block, but gives a monster's figures as its properties."""

from itertools import dropwhile, takewhile
from pathlib import Path

from generator.importers import ledger
from generator.importers.formats.asides import open_pictures
from generator.importers.formats.block_bounds import rules_of
from generator.importers.formats.labels import heading_of
from generator.importers.formats.obsidian import read_block
from generator.importers.formats.page import Line, read_page
from generator.importers.formats.stat_block import lines_to_read, name_of_file
from generator.importers.formats.stat_block_body import read_body
from generator.importers.recognize import FRONT_MATTER, has_monster_properties
from generator.importers.source.draft import MonsterDraft, SourceEntry
from generator.importers.source.remarks import doubt


def drafts(text: str, file: Path) -> list[MonsterDraft]:
    front = FRONT_MATTER.match(text)
    if not front or not has_monster_properties(text):
        return []
    draft = read_block(front[1], file, 2)
    page = read_page("\n" * front[0].count("\n") + text[front.end() :], file)
    lines, asides, _ = lines_to_read(page, has_properties=True)
    opening = list(takewhile(lambda line: not _is_marked(line), lines))
    title = [t for t in opening if t.heading == 1 or (t.heading and t is lines[0])][:1]
    draft.name = draft.name or (title[0].text if title else name_of_file(file))
    draft.picture = draft.picture or next(iter(open_pictures(page, lines).values()), "")
    below = lines[lines.index(title[0]) + 1 :] if title else lines
    # The properties stand for a block's figures, so that it ends where any other block would.
    rules, _ = rules_of([Line(1, "Properties"), *below], 0, title[0].heading if title else 0)
    # With no figures above it to show where rules begin, plain prose is lore.
    passages, stock = read_body(list(dropwhile(lambda line: not _is_marked(line), rules)))
    draft.passages += passages
    entries = (SourceEntry(line.text, line.number) for line in lines)
    draft.ledger += ledger.of_lines(entries, (line.text for line in [*title, *stock]), draft)
    draft.ledger += asides
    if not draft.passages:
        draft.notes.append(
            doubt("Only its properties are read. Put its attacks under a heading 'Actions'.")
        )
    return [draft]


def _is_marked(line: Line) -> bool:
    return bool(line.bold_lead or heading_of(line))
