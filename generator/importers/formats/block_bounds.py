"""Finds where each stat block of a text begins and ends."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise, takewhile

from generator.importers.conversion.kind_line import CREATURE_TYPE
from generator.importers.conversion.title_line import read_title
from generator.importers.formats.labels import (
    FIRST_LABEL,
    KIND_LINE,
    SURE_KIND_LINE,
    heading_of,
    section_of,
)
from generator.importers.formats.loose_lines import is_remark
from generator.importers.formats.page import Line
from generator.importers.formats.passage_starts import begins_passage
from generator.importers.formats.pasted import numbered_title
from generator.importers.formats.score_table import is_table_row
from generator.importers.prose.attacks import LOOKS_LIKE_ATTACK, opens_attack
from generator.importers.prose.shorthand import reads_as_attack
from generator.importers.source.draft import Section

_ARMOR_LINE = re.compile(r"armou?r class(?![a-z]| (?:of|is|by|and)\b)|ac[:. ]*(?:\d|$)", re.I)
_HIT_POINTS = re.compile(r"(?:^|(?-i:(?=H)))(?:hit points|hp)(?![a-z])", re.I)
_BOTH_FIGURES = re.compile(r"AC:? \d\d?(?: \([^()]*\))?[,;]? HP:? \d[^.]*(?:ft\.)?$")
_NO_NAME = re.compile(r"stat(?:istic)?s?(?: ?blocks?)?:?|source:.*", re.I)
_OVER_RULES = re.compile(r"(?:abilities|(?:in )?combat|moves|powers|weapons):?", re.I)
_OVER_FIGURES = re.compile(
    r"(?:\w+ )?(?:stat(?:istic)?s?(?: ?block)?|scores|abilities|attributes|\w*werte|attribute"
    r"|caract[ée]r[ií]sti(?:ques|cas)|atributos):?",
    re.I,
)
_ENDS_IN_ALIGNMENT = re.compile(
    r", (?:(?:lawful|chaotic|neutral) (?:good|evil|neutral)|unaligned)$", re.I
)
_FACT = re.compile(r"(?!Name\b)[^\W\d]+(?: [^\W\d]+){0,2} ?: |[(\[].*[)\]]$")
_FIGURE = re.compile(r"[+-]? ?\d")
_TYPE_ALONE = re.compile(rf"{CREATURE_TYPE}(?:$|,| \()", re.I)
_LINES_ABOVE = 4
_LINES_TO_HIT_POINTS = 6
_LONGEST_HEAD = 40
_LONGEST_ASIDE = 30
_LONGEST_NAME = 12


@dataclass(frozen=True)
class BlockSpan:
    name: Line | None
    kind: list[Line]  # Size, type and alignment
    lines: list[Line]  # All of it, with the name, the kind and any asides
    rules: list[Line]  # From the first figure on
    after: list[Line]  # Up to the next block


def blocks_of(lines: list[Line]) -> Iterator[BlockSpan]:
    anchors = [index for index in range(len(lines)) if _is_anchor(lines, index)]
    floors = [floor + 1 for floor, _ in pairwise([-1, *anchors])]
    tops = [_top(lines, at, floor) for at, floor in zip(anchors, floors, strict=True)]
    titles = [_title(lines, top, floor) for top, floor in zip(tops, floors, strict=True)]
    ends = [*(start for start, _, _ in titles[1:]), len(lines)]
    for (start, name, kind), top, end in zip(titles, tops, ends, strict=False):
        depth = min(lines[start].depth, lines[top].depth)
        rules, length = rules_of(lines[top:end], depth, name.heading if name else 0)
        yield BlockSpan(name, kind, lines[start : top + length], rules, lines[top + length : end])


def holds_block(lines: list[Line]) -> bool:
    return any(_is_anchor(lines, index) for index in range(len(lines)))


def _is_anchor(lines: list[Line], index: int) -> bool:
    """A block is known by its line of Armor Class, with Hit Points close by."""
    if not _ARMOR_LINE.match(lines[index].text):
        return False
    near = lines[max(0, index - 2) : index + _LINES_TO_HIT_POINTS]
    # Among other figures, they may stand any way off.
    above = lines[max(0, index - _LONGEST_HEAD) : index]
    for side in (above[::-1], lines[index + 1 : index + _LONGEST_HEAD]):
        near += takewhile(_is_head, side)
    is_under_kind = index > 0 and bool(SURE_KIND_LINE.match(lines[index - 1].text[:200]))
    is_labelled = sum(bool(FIRST_LABEL.match(line.text)) for line in near) > 1
    is_labelled |= bool(_BOTH_FIGURES.match(lines[index].text))
    has_hit_points = any(_HIT_POINTS.search(line.text[:200]) for line in near)
    # A book's chapter on stat blocks has the same labels, with no figures.
    has_figure = any(
        _FIGURE.search(text) for text in (lines[index].text[:24], *_starts(lines, index + 1))
    )
    is_explained = lines[index].heading or len(lines[index].text) > 200
    return (is_under_kind and not is_explained) or (has_hit_points and is_labelled and has_figure)


def _starts(lines: list[Line], index: int) -> list[str]:
    return [line.text[:16] for line in lines[index : index + 1]]


def _top(lines: list[Line], anchor: int, floor: int) -> int:
    """Scores and other figures may stand above the Armor Class."""
    top = anchor
    for at in range(anchor - 1, max(floor, anchor - _LONGEST_HEAD) - 1, -1):
        line = lines[at]
        label = FIRST_LABEL.match(line.text)
        if SURE_KIND_LINE.match(line.text[:200]):
            return next((i for i in range(at + 1, anchor) if _is_head(lines[i])), anchor)
        if line.heading or heading_of(line):
            break
        is_figure = label and _FIGURE.match(line.text, label.end())
        if top == at + 1 and (is_figure or is_table_row(line.text, is_in_table=True)):
            top = at
        elif not label and not _is_head(line) and not FIRST_LABEL.match(lines[at - 1].text):
            break
    # With no title above them, they are the end of the block before.
    return top if top > floor or not floor else anchor


def _is_head(line: Line) -> bool:
    label = FIRST_LABEL.match(line.text)
    is_labelled = bool(label and label.lastgroup != "source")
    return is_labelled or is_table_row(line.text, is_in_table=True)


def _title(lines: list[Line], top: int, floor: int) -> tuple[int, Line | None, list[Line]]:
    """Where the block starts, its name, and its lines of size and type."""
    above = range(top - 1, max(floor, top - _LINES_ABOVE) - 1, -1)
    kind = next((at for at in above if _is_kind(lines[at], at > floor)), top)
    headed = (at for at in above[:2] if lines[at].heading and kind == top)
    at = next(headed, kind - 1)
    kind = at + 1
    while at > floor and kind - at < _LINES_ABOVE and _stands_below_name(lines[at], lines[at - 1]):
        at -= 1
    if at > floor and _is_subtitle(lines, at):
        kind = at if at + 1 == top and _TYPE_ALONE.match(lines[at].text) else kind
        at -= 1
    facts = takewhile(lambda above: _is_fact(lines[above]), range(at, max(floor, at - 9), -1))
    if (past_facts := min(facts, default=at + 1) - 1) >= floor and lines[past_facts].heading:
        at = past_facts if not heading_of(lines[past_facts]) else at
    # Lore may stand between a heading and its block.
    earlier = reversed(lines[max(floor, kind - _LONGEST_ASIDE) : kind])
    headings = (line for line in earlier if line.heading and not heading_of(line))
    heading = next(filter(_is_name, headings), None)
    if at < floor or not _is_name(lines[at]):
        return kind, heading, lines[kind:top]
    # Straight under a note's title, a description is likelier than a second name.
    is_placed = kind < top and not (at > floor and lines[at - 1].heading == 1)
    name = heading if heading and is_remark(lines[at], is_placed) else lines[at]
    return at, name, [*filter(_is_rating, lines[at + 1 : kind]), *lines[kind:top]]


def _is_kind(line: Line, has_line_above: bool) -> bool:
    if SURE_KIND_LINE.match(line.text[:200]):
        return has_line_above or not line.heading
    if has_line_above and _ENDS_IN_ALIGNMENT.search(line.text[-40:]) and not _is_head(line):
        return True
    return has_line_above and not line.heading and bool(KIND_LINE.match(line.text))


def _is_rating(line: Line) -> bool:
    title = read_title(line.text[:200])
    return bool(title.rating and not title.rest)


def _is_fact(line: Line) -> bool:
    """Such as "Also called: Fen Dog" or "[Fen Dog]", between a heading and its block."""
    return not line.heading and bool(_FACT.match(line.text[:200]))


def _stands_below_name(line: Line, above: Line) -> bool:
    """A rating, a source, or a page's footer, between the name and the rest."""
    if _is_rating(line) or (_NO_NAME.fullmatch(line.text) and _is_name(above)):
        return True
    footer = numbered_title(line)
    if not footer or not (footer["before"] or footer["after"]) or not _is_name(above):
        return False
    # "Guard 2" is a name, under "Guards" or under the last line of another block.
    is_rules = FIRST_LABEL.match(above.text) or is_table_row(above.text, is_in_table=True)
    return " " in footer["words"] and not is_rules and above.text[0].isupper()


def _is_subtitle(lines: list[Line], at: int) -> bool:
    """Such as "beast" or "quick little thing", right under a name that opens a paragraph."""
    line, above = lines[at], lines[at - 1]
    is_first = at < 2 or lines[at - 2].number < above.number - 1
    if line.heading or line.bold_lead or above.number != line.number - 1 or not is_first:
        return False
    if not _is_name(above) or _is_head(above) or above.text.endswith((".", ":")):
        return False
    is_lesser = line.text[0].islower() and above.text[0].isupper()
    is_rated, is_above_rated = (bool(read_title(t.text[:200]).rating) for t in (line, above))
    return not is_rated and (is_lesser or is_above_rated)


def _is_name(line: Line) -> bool:
    if _NO_NAME.fullmatch(line.text):
        return False
    words = line.text.count(" ") + 1
    is_sentence = words > _LONGEST_NAME or (words > 3 and line.text.endswith((".", ":")))
    return bool(line.heading) or not is_sentence


def rules_of(lines: list[Line], depth: int, title_level: int) -> tuple[list[Line], int]:
    """The lines that belong to the block, and how far they reach."""
    sections = [at for at, line in enumerate(lines) if section_of(line)]
    rules: list[Line] = []
    seen: set[Section | None] = {None}
    section_level = at = 0
    while at < len(lines):
        line = lines[at]
        leaves_box = bool(rules) and line.least_depth < depth
        if leaves_box or (rules and not depth and line.heading and not heading_of(line)):
            # An aside may stand between the block and a section that it still lacks.
            resumes = (
                sections[ahead] if (ahead := bisect_left(sections, at)) < len(sections) else at
            )
            lacked = {section_of(lines[resumes])} - seen
            is_over = leaves_box and not _carries_on(line, rules[-1], depth, "actions" in seen)
            if is_over and (figures := _lacked_figures(lines, at, rules, "actions" in seen)):
                if lacked or "actions" in seen:
                    # Its rules are in the box or under a heading, so what follows is lore.
                    rules += lines[figures.start : figures.stop]
                    at = figures.stop
                    continue
                at, line = figures.start, lines[figures.start]
                depth = min(depth, line.depth)
            elif is_over:
                if not lacked or (resumes > at and "actions" not in lacked):
                    break
                at, line = resumes, lines[resumes]
                depth = min(depth, line.depth)
            elif not leaves_box and "actions" not in lacked:
                is_close = lacked and resumes - at < _LONGEST_ASIDE
                if (
                    "actions" in seen
                    and _OVER_FIGURES.fullmatch(line.text)
                    and (figures := _lacked_figures(lines, at, rules, has_actions=True))
                ):
                    rules += lines[figures.start : figures.stop]
                    at = figures.stop
                    if not any(t.heading for t in lines[at : at + 1]):
                        break
                    continue
                if not _is_subheading(
                    lines, at, title_level, 0 if is_close else section_level or 6
                ):
                    break
        if section := section_of(line):
            seen.add(section)
            section_level = line.heading
        elif LOOKS_LIKE_ATTACK.search(line.text[:200]):
            seen.add("actions")
        rules.append(line)
        at += 1
    return rules, at


def _lacked_figures(lines: list[Line], at: int, rules: list[Line], has_actions: bool) -> range:
    """An infobox may hold AC and HP, and leave the scores and other figures to the note."""
    if len(rules) > _LONGEST_HEAD:
        return range(0)
    has_scores = any(is_table_row(line.text[:200], is_in_table=False) for line in rules)
    if has_scores and has_actions:
        return range(0)
    labels = {label.lastgroup for line in rules if (label := FIRST_LABEL.match(line.text))}

    def is_lacked(line: Line) -> bool:
        if label := FIRST_LABEL.match(line.text):
            is_figure = line.bold_lead or ":" in label[0] or _FIGURE.match(line.text, label.end())
            return bool(is_figure) and label.lastgroup not in {*labels, "source", "unused"}
        return not has_scores and is_table_row(line.text[:200], is_in_table=False)

    is_own = True  # Under another heading, they may be a variant's or a mount's
    for start in range(at, min(len(lines), at + _LONGEST_ASIDE)):
        line = lines[start]
        if section_of(line):
            break
        if line.heading:
            is_own = bool(_OVER_FIGURES.fullmatch(line.text))
        elif is_own and is_lacked(line):
            run = takewhile(_is_head, lines[start + 1 : start + _LONGEST_HEAD])
            return range(start, start + 1 + len(list(run)))
    return range(0)


def _is_subheading(lines: list[Line], at: int, title_level: int, section_level: int) -> bool:
    """Whether the heading of a block that is in no box is a part of it."""
    below = [line.text[:200] for line in lines[at + 1 : at + 3]]
    if any(map(opens_attack, below[:1])):
        return True
    has_attack = any(map(LOOKS_LIKE_ATTACK.search, below))
    if _OVER_RULES.fullmatch(lines[at].text):
        under = takewhile(lambda line: not line.heading, lines[at + 1 : at + _LONGEST_ASIDE])
        has_attack |= any(reads_as_attack(begins_passage(line)[1]) for line in under)
    return lines[at].heading > max(title_level, 0 if has_attack else section_level)


def _carries_on(line: Line, last: Line, depth: int, has_actions: bool) -> bool:
    """A block may go on in another box, after a blank line or on the next page."""
    if line.depth < depth or (line.heading and not heading_of(line)):
        return False
    return bool(line.bold_lead or line.heading) or not has_actions or line.number - last.number <= 2
