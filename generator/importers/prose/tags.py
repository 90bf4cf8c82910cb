"""Takes Obsidian's tags out of a text, and with a tag such as #secret, what it marks."""

import re

from generator.importers.languages.secrets import is_secret_tag
from generator.importers.prose.markup import margin_of
from generator.importers.source.draft import SourceEntry

# Not a link to a heading, a color in a style, or a spreadsheet's error.
TAG = re.compile(
    r"(?<![^\s(*_,.;!=])(?<!\]\()(?!(?<=: )#[\da-fA-F]{3,8}\b)"
    r"#(?!N/A|[A-Z/0]+[!?])[^\W\d_](?:[\w/-]{0,80}[^\W_])?"
)
_HEADING = re.compile(r"#{1,6} |#{2,6}\w|\[!")
# Old brews put no space in a heading.
_TIGHT_HEADING = re.compile(r"#(?![A-Z]{2}\b)[A-ZÀ-Ü][^#.:]*")
_OPENS_PASSAGE = re.compile(
    r"[-*_+•|`{<]|\d+[.)] |[^\W\d][^.:]{0,40}:|(?:[A-ZÀ-Ü][\w'-]* ?){1,4}(?:[.(+]|\d|$)"
)
_NAMED = re.compile(r"(?:[-*+] )?(?:[*_]{2}|(?:[A-ZÀ-Ü][\w'-]* ?){1,4}[.:])")
_NAME_ALONE = re.compile(r"[^.:\d]{1,40}")
_LEADS_TO_WORD = re.compile(
    r"\b(?:an?|the|to|of|and|or|is|are|be|by|from|with|against|vs|non|in|knocked|falls) $", re.I
)
_LONGEST_PASSAGE = 12


def secret_tag_in(text: str) -> str:
    return next(filter(is_secret_tag, TAG.findall(text)), "") if "#" in text else ""


def untagged(text: str) -> str:
    return _without_any(text)[0]


def without_tags(text: str, is_page: bool) -> tuple[str, list[SourceEntry]]:
    """Every line keeps its number and its quote marks. A page's secret headings keep their tags."""
    if not TAG.search(text):
        return text, []
    margins, bodies = map(list, zip(*map(_split, text.split("\n")), strict=True))
    typed = list(bodies)
    entries: list[SourceEntry] = []
    first = next(at for at, body in enumerate(typed) if body)
    title = next((at for at, body in enumerate(typed) if body.startswith("# ")), first)
    title = title if all(not _without_any(body)[0].strip() for body in typed[:title]) else first
    for at, body in enumerate(typed):
        if not bodies[at] or "#" not in body or (is_page and _TIGHT_HEADING.fullmatch(body)):
            continue
        tag, (kept, dropped) = secret_tag_in(body), _without_any(body)
        if not tag:
            bodies[at] = kept
            entries += (SourceEntry(one, at + 1, aside="tag") for one in dropped if kept.strip())
        elif is_page and _is_of_whole_note(typed, at, title, kept):
            bodies[at] = kept
            entries.append(SourceEntry(tag, at + 1, aside="secret note"))
        elif not (is_page and (_HEADING.match(body) or _heads_list(kept, typed[at + 1 : at + 3]))):
            marked = marked_lines(typed, at, is_alone=not kept.strip("*_ "))
            if is_page and marked[0] < at and _HEADING.match(typed[marked[0]]):
                bodies[marked[0]], bodies[at] = f"{bodies[marked[0]]} {tag}", ""
                continue
            hidden = " ".join(typed[line] for line in marked)
            entries.append(SourceEntry(f"{tag}\n{hidden}", marked[0] + 1, aside="remark"))
            bodies[marked.start : marked.stop] = [""] * len(marked)
    return "\n".join(map("".join, zip(margins, bodies, strict=True))), entries


def _heads_list(line: str, below: list[str]) -> bool:
    """A bold line stands for a heading there."""
    is_bold = re.fullmatch(r"\*\*[^*]{0,79}[^*.:]\*\*", line)
    return bool(is_bold and re.match(r"[-*+] ", "".join(below)))


def _split(line: str) -> tuple[str, str]:
    margin = margin_of(line)
    return margin, line.removeprefix(margin).rstrip()


def _without_any(text: str) -> tuple[str, list[str]]:
    """A tag that is a word of its sentence, as in "against #undead foes", stays as that word."""
    dropped = []

    def shown(tag: re.Match[str]) -> str:
        before = text[max(0, tag.start() - 20) : tag.start()]
        after = text[tag.end() : tag.end() + 3]
        is_inside = re.search(r"(?<![#\w/-])[\w/-]+,? $", before) and re.match(
            r" [a-z]|[.,]", after
        )
        if (is_inside or _LEADS_TO_WORD.search(before)) and not is_secret_tag(tag[0]):
            return re.sub("[-_]", " ", tag[0][1:].rpartition("/")[2])
        dropped.append(tag[0])
        return "\0"

    kept = TAG.sub(shown, text)
    return re.sub(
        r" ?\(\0(?:,? \0)*\)| ?\0(?:,? \0)*", "", kept
    ).strip() if dropped else kept, dropped


def _is_of_whole_note(lines: list[str], at: int, title: int, kept: str) -> bool:
    """In its title, or with only other tags just above or below that."""
    if at == title and kept:
        return bool(_HEADING.match(kept) or _NAME_ALONE.fullmatch(kept))
    return (
        not kept and at - title < _LONGEST_PASSAGE and not any(map(untagged, lines[title + 1 : at]))
    )


def marked_lines(lines: list[str], at: int, is_alone: bool) -> range:
    """A tag with a line to itself marks what it touches. Any tag marks a whole wrapped passage."""
    start = end = at
    if is_alone and at and lines[at - 1]:
        start = at - 1
    elif is_alone and any(lines[at + 1 : at + 2]) and not _HEADING.match(lines[at + 1]):
        end = at + 1
    if _HEADING.match(lines[start]):
        return range(start, end + 1)
    top = start
    while top > max(0, at - _LONGEST_PASSAGE) and lines[top - 1] and runs_on(lines[top]):
        top -= 1
    if _NAMED.match(lines[top]) and not re.search(r"\d", lines[top][:16]):
        start = top
    is_named = any(_NAMED.match(line) for line in (lines[start], lines[end]))
    for line in lines[end + 1 : end + _LONGEST_PASSAGE]:
        if not (runs_on(line) and (is_named or not re.search(r"\d", line))):
            break
        end += 1
    return range(start, end + 1)


def runs_on(line: str) -> bool:
    return bool(line) and line[0] != "#" and not _OPENS_PASSAGE.match(line)
