"""Takes out of a block's rules the lines that its writer has set aside or withdrawn."""

from collections.abc import Iterator

from generator.importers.formats.labels import FIRST_LABEL, heading_of
from generator.importers.formats.page import Line
from generator.importers.formats.passage_starts import begins_passage
from generator.importers.formats.side_sections import side_sections
from generator.importers.languages.language import Language
from generator.importers.prose.withdrawn import WITHDRAWN
from generator.importers.source.draft import Aside, SourceEntry


def left_out(lines: list[Line], language: Language) -> tuple[set[int], list[SourceEntry]]:
    """The numbers of those lines, and one entry for each run of them."""
    sections = list(side_sections(lines, language))
    numbers = {line.number for section in sections for line in section}
    passages = list(_withdrawn([line for line in lines if line.number not in numbers]))
    numbers |= {line.number for passage in passages for line in passage}
    entries = [_entry(section, "side") for section in sections]
    return numbers, entries + [_entry(passage, "withdrawn") for passage in passages]


def _entry(lines: list[Line], aside: Aside) -> SourceEntry:
    text = "\n".join(line.as_typed.text for line in lines)
    return SourceEntry(text, lines[0].number, aside=aside)


def _withdrawn(lines: list[Line]) -> Iterator[list[Line]]:
    """The mark may be on any line of a wrapped passage."""
    if not any(WITHDRAWN.search(line.text) for line in lines):
        return
    passages: list[list[Line]] = []
    for line in lines:
        if passages and _goes_on(passages[-1][-1], line):
            passages[-1].append(line)
        else:
            passages.append([line])
    for passage in passages:
        is_marked = any(WITHDRAWN.search(line.text) for line in passage)
        if is_marked and not FIRST_LABEL.match(passage[0].text):
            yield passage


def _goes_on(above: Line, line: Line) -> bool:
    is_new = line.is_item or line.heading or heading_of(line) or FIRST_LABEL.match(line.text)
    if is_new or heading_of(above) or line.number > above.number + 1:
        return False
    return not begins_passage(line)[0] and not WITHDRAWN.match(line.text)
