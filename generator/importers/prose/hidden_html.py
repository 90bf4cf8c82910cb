"""Cuts out what HTML marks as the GM's, such as <span class="spoiler">."""

import re

from generator.importers.prose.markup import line_breaks_of
from generator.importers.source.draft import SourceEntry

SECRET_CLASS = re.compile(
    r"(?<![\w-])(?:spoilers?|secrets?|[gd]m)(?:[-_]?(?:only|notes?|text|info|secrets?))?(?![\w-])",
    re.I,
)
# Not a section, in which Foundry's older items keep their rules.
_OPENING = re.compile(
    r"<(?P<tag>span|div|p|li|ul|ol|aside|blockquote|details|mark|font|small|em|strong|[biu])\s"
    r"""[^<>]{0,300}?(?<![\w-])class ?= ?(?P<names>"[^"<>]*+"|'[^'<>]*+'|[\w-]++)[^<>]{0,300}>""",
    re.I,
)
_ARMOR = re.compile(r"\b(?:Armou?r Class|AC)\b(?:\W|<[^<>]{1,80}>){1,12}\d")
_BLANK_LINE = r"\n[ \t>]*+(?=\n)"


def without_hidden_html(text: str, leaves_mark: bool = False) -> tuple[str, list[SourceEntry]]:
    """Every line keeps its number and its quote marks. The mark is an empty span of that class."""
    kept, remarks = [], []
    done, number = 0, 1
    first_block = _ARMOR.search(text) if "<" in text else None
    for opening in _OPENING.finditer(text):
        start = opening.start()
        if start < done or not (name := SECRET_CLASS.search(opening["names"])):
            continue
        end = _end(text, opening)
        # A monster that is secret as a whole is still read.
        if first_block and start < first_block.start() < end and _is_whole(text[start:end]):
            first_block = None
            continue
        number += text.count("\n", done, start)
        remarks.append(SourceEntry(f"{name[0]}\n{text[start:end]}", number, aside="remark"))
        mark = f'<span class="{name[0]}"></span>' * leaves_mark
        kept += [text[done:start], mark, line_breaks_of(text[start:end])]
        number, done = number + text.count("\n", start, end), end
    return "".join([*kept, text[done:]]), remarks


def _is_whole(hidden: str) -> bool:
    return all(re.search(rf"\b(?:{word})\b", hidden, re.I) for word in ("HP|Hit Points", "STR"))


def _end(text: str, opening: re.Match[str]) -> int:
    """One that is never closed takes the rest of the text or, if it is no div, of its paragraph."""
    tag, depth = opening["tag"].lower(), 1
    tags = re.compile(rf"<(/?){tag}(?:\s[^<>]{{0,600}})?>", re.I)
    limit = len(text) if tag == "div" else opening.end() + 4000
    for found in tags.finditer(text, opening.end(), limit):
        depth += -1 if found[1] else 1
        if not depth:
            return found.end()
    blank = re.compile(_BLANK_LINE).search(text, opening.end()) if tag != "div" else None
    return blank.start() if blank else len(text)
