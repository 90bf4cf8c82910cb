"""An Obsidian note that has no stat block, but gives a monster's figures as its properties."""

from pathlib import Path

from generator.importers import ledger
from generator.importers.formats.asides import without_asides
from generator.importers.formats.labels import heading_of
from generator.importers.formats.obsidian import read_block
from generator.importers.formats.page import read_page
from generator.importers.formats.stat_block import name_of_file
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
    lines, asides = without_asides(page.lines, page)
    title = [line for line in lines[:1] if line.heading and not heading_of(line)]
    draft.name = draft.name or (title[0].text if title else name_of_file(file))
    draft.picture = draft.picture or next(iter(page.pictures.values()), "")
    # With no figures above it to show where rules begin, plain prose is lore.
    marked = (at for at, line in enumerate(lines) if line.bold_lead or heading_of(line))
    passages, stock = read_body(lines[next(marked, len(lines)) :])
    draft.passages += passages
    entries = (SourceEntry(line.text, line.number) for line in lines)
    draft.ledger += ledger.of_lines(entries, (line.text for line in [*title, *stock]), draft)
    draft.ledger += asides
    if not draft.passages:
        draft.notes.append(
            doubt("Only its properties are read. Put its attacks under a heading 'Actions'.")
        )
    return [draft]
