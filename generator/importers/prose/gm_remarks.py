"""Cuts a GM's remarks, such as "(DM note: he is the mayor)", out of a text."""

import re
from collections.abc import Iterator
from dataclasses import replace

from generator.importers.languages.secrets import UNKNOWN, Kind, is_marker, is_secret_name, kind_of
from generator.importers.prose.gm_marks import without_marked
from generator.importers.prose.hidden_html import without_hidden_html
from generator.importers.prose.list_items import ITEM, is_under, item_end
from generator.importers.prose.markup import line_breaks_of, margin_of
from generator.importers.prose.tags import without_tags
from generator.importers.source.draft import SourceEntry

_LONGEST_LABEL = 60
_LONGEST_REMARK = 4000
_SECRETS = ("remark", "spoiler")
# What may follow a label. A closing bracket makes it a mark, as in "(GM only)".
_LABEL_END = re.compile(r"(?<=\w)[*_]{0,3}(?:\s?:|\.|\s[-–—]\s|[–—]|[)\]])")
_WORD = re.compile(r"(?<![^\W_])(?<!['’])[^\W\d_]")
_LAST_WORDS = re.compile(r"(?<![^\W_])[^\W\d_](?:[^\W\d]|[ '’*-])*+$")
_LINE_END = re.compile(r"\n|<br\b|</(?:p|li|td|div)>|\}\}|(?<=\s)\|(?=\s|$)|\Z", re.I)
_OPENS_LINE = re.compile(r"(?:[\s>]*+\d{1,3}[.)] )?[\s>*_(\[+•-]*")
_LEAD_IN = " \t*_=,;/–—-"
_ARTICLE = re.compile(r"\b(?:the|an?|your|de[mnrs]|die|vom|le|du|au|el|del|al)\s+$", re.I)
_CUT_SHORT = re.compile(r"(?:[,:]|\b(?:the|an?|of|and|is|to|by|with))[\s*_]*$")
_GOES_ON = re.compile(r"\n[ >]*+(?P<first>[^\W\d_])[^\n:\d]{0,20}+(?![:\d])")


# Footnotes, and the bars that hide a spoiler.
_SET_ASIDE = re.compile(
    r"(?P<footnote>\^\[(?:[^\[\]\n]|\[\[[^\[\]\n]{0,200}\]\]){1,999}+\]"
    r"|\[\^\w{1,20}\]: .*)"
    r"|(?P<spoiler>(?<![^\s(])\|\|(?=[^\s|:-])[^|\n]{1,999}+(?<!\s)\|\|(?![\w|]))"
)
# With no label. It ends with its brackets, or else with its line.
_UNTOLD = re.compile(
    rf" ?[(\[][*_]{{0,3}}({UNKNOWN})\b(?:[^()\[\]\n]|\([^()\n]*\)|\[\[[^\]\n]*\]\]"
    r"|\n(?![ >]*+(?:\n|#|\*\*|- ))){0,999}+[)\]]?"
    rf"|(?:^|(?<=[.!>*])[ ]|[,;] | [-–—] )({UNKNOWN})\b.*",
    re.I | re.M,
)


def label_of_line(line: str) -> tuple[str, str] | None:
    """The label and the rest of a line that is a remark as a whole."""
    for start, end, _ in _labels(line[: 2 * _LONGEST_LABEL]):
        if _OPENS_LINE.fullmatch(line, 0, start):
            return line[start : end.start()], line[end.end() :].strip("*_ .:")
    return None


def without_gm_remarks(text: str, whole_lines: bool = True) -> tuple[str, list[SourceEntry]]:
    """Every line keeps its number and its quote marks.

    With no `whole_lines`, what opens a line or a heading stays, as it may have more under it.
    """
    kept, remarks = _without_remarks(text, whole_lines)
    return _without_their_items(text.split("\n"), kept.split("\n"), remarks)


def _without_their_items(
    typed: list[str], kept: list[str], remarks: list[SourceEntry]
) -> tuple[str, list[SourceEntry]]:
    """A remark that begins an item of a list takes all of it."""
    cut = {remark.line: at for at, remark in enumerate(remarks) if remark.aside in _SECRETS}
    end = 0
    for at, line in enumerate(typed):
        if at < end or not (item := ITEM.match(line)):
            continue
        body = line[item.end() :]
        is_cut = at + 1 in cut and not re.search(r"[^\W\d_]", kept[at])
        label = label_of_line(body) or ((body.strip("*_ "), "") if is_secret_name(body) else None)
        if not (is_cut or label) or (end := item_end(typed, at)) == at + 1:
            continue
        hidden = "\n".join(typed[at:end])
        if is_cut:
            remark = remarks[cut[at + 1]]
            remarks[cut[at + 1]] = replace(remark, text=f"{remark.text}\n{hidden}")
        elif label:
            name = label[0].rpartition("(")[2].strip(" ).:*_")
            remarks.append(SourceEntry(f"{name}\n{hidden}", at + 1, aside="remark"))
        kept[at:end] = map(margin_of, typed[at:end])
    return "\n".join(kept), remarks


def _without_remarks(text: str, whole_lines: bool) -> tuple[str, list[SourceEntry]]:
    text, hidden = without_hidden_html(text)
    text, remarks = _without_set_aside(text)
    text, tagged = without_tags(text, is_page=not whole_lines)
    text, marked = without_marked(text, is_page=not whole_lines)
    text, untold = _without_untold(text)
    remarks += hidden + tagged + marked + untold
    kept = []
    done, number = 0, 1
    for at, label_end, _ in _labels(text):
        floor = max(0, at - _LONGEST_REMARK)
        line_start = max(floor, text.rfind("\n", floor, at) + 1)
        before = text[line_start:at]
        opens = _OPENS_LINE.fullmatch(before) or before.lstrip("> ").startswith(("#", "[!"))
        if at < done or (opens and not whole_lines) or label_end[0][-1] in ")]":
            continue
        start, end = _span(text, line_start, at, label_end)
        start = max(start, done)
        number += text.count("\n", done, start)
        remark = f"{text[at : label_end.start()]}\n{text[label_end.end() : end]}"
        remarks.append(SourceEntry(remark, number, aside="remark"))
        kept += [text[done:start], line_breaks_of(text[start:end])]
        number, done = number + text.count("\n", start, end), end
    return "".join([*kept, text[done:]]), remarks


def _without_untold(text: str) -> tuple[str, list[SourceEntry]]:
    remarks = []
    number, counted = 1, 0

    def margins(found: re.Match[str]) -> str:
        nonlocal number, counted
        if found[1] and is_marker(found[0].strip(" ()[]")):
            return found[0]  # A title's, which hides what lies under it
        number, counted = number + text.count("\n", counted, found.start()), found.start()
        remarks.append(SourceEntry(f"{found[1] or found[2]}\n{found[0]}", number, aside="remark"))
        return line_breaks_of(found[0])

    return _UNTOLD.sub(margins, text), remarks


def _without_set_aside(text: str) -> tuple[str, list[SourceEntry]]:
    if not any(sign in text for sign in ("^[", "[^", "||")):
        return text, []
    lines = text.split("\n")
    remarks = [
        SourceEntry(
            f"{found.lastgroup}\n{found[0]}",
            number,
            aside="footnote" if found["footnote"] else "spoiler",
        )
        for number, line in enumerate(lines, 1)
        for found in _SET_ASIDE.finditer(line)
    ]
    return _SET_ASIDE.sub("", text), remarks


def _labels(text: str) -> Iterator[tuple[int, re.Match[str], Kind]]:
    """Where each begins, and the sign that ends it."""
    for end in _LABEL_END.finditer(text):
        floor = max(0, end.start() - _LONGEST_LABEL)
        floor = max(floor, text.rfind("\n", floor, end.start()) + 1)
        words = _LAST_WORDS.search(text, floor, end.start())
        starts = _WORD.finditer(text, words.start(), end.start()) if words else ()
        for start in (word.start() for word in starts):
            if kind := kind_of(text[start : end.start()]):
                if _is_label(text, start, end, kind):
                    yield start, end, kind
                break


def _is_label(text: str, start: int, end: re.Match[str], kind: Kind) -> bool:
    """Not in "a type chosen by the GM: acid or cold", nor in "it keeps a secret."."""
    above = text[max(0, start - _LONGEST_LABEL) : start]
    before = above.rpartition("\n")[2].rstrip(" *_=")
    is_bracketed = before.endswith(("(", "["))
    is_apart = is_bracketed or not before[-1:].isalnum()
    is_capital, sign = text[start].isupper(), end[0].strip("*_ ")[-1:]
    is_tag = above.endswith(" #") and "\n" in end[0]
    if kind in ("heading", "session") or is_tag or _ARTICLE.search(above):
        return False
    if sign in ")]":
        return is_bracketed and kind == "note"
    if sign == ".":
        is_bold = text.startswith("*", end.start()) or text.startswith("*", end.end())
        return is_apart and (is_capital or is_bracketed) and (kind == "note" or is_bold)
    if kind == "note":
        return sign == ":" or is_apart
    if kind == "gm":
        # In French, "DM" also stands for damage.
        is_dice = re.match(r"\s*\d+d\d", text[end.end() : end.end() + 9])
        return (is_apart or (is_capital and sign == ":")) and not is_dice
    follows_name = before.rpartition(" ")[2].lstrip("*_")[:1].isupper() and not is_apart
    return is_bracketed or (is_apart and sign == ":") or (is_capital and not follows_name)


def _span(text: str, line_start: int, at: int, label_end: re.Match[str]) -> tuple[int, int]:
    before = text[line_start:at].rstrip(" *_=")
    closed = _closed(text, at, before[-1]) if before.endswith(("(", "[")) else None
    kept = before.rstrip("([").rstrip(_LEAD_IN)
    # Bold type that closed before the remark is no part of it.
    kept += _emphasis(text, line_start + len(kept)) if kept else ""
    start = line_start + len(kept)
    return start, closed + len(_emphasis(text, closed)) if closed else _end(text, label_end.end())


def _emphasis(text: str, at: int) -> str:
    marks = text[at : at + 3]
    return marks[: len(marks) - len(marks.lstrip("*_"))]


def _closed(text: str, at: int, opener: str) -> int | None:
    depth = 1
    signs = r"[()]" if opener == "(" else r"[\[\]]"
    for sign in re.finditer(rf"{signs}|\n[ >]*(?:\n|#|\*\*)", text[at : at + _LONGEST_REMARK]):
        if sign[0][0] == "\n":
            break
        depth += 1 if sign[0] == opener else -1
        if not depth:
            return at + sign.end()
    return None


def _end(text: str, at: int) -> int:
    """With no marks to bound it, a remark takes only the lines that clearly carry it on."""
    floor = max(0, at - _LONGEST_REMARK)
    first = text[max(floor, text.rfind("\n", floor, at) + 1) : at]
    while found := _LINE_END.search(text, at):
        tail, below = text[max(at, found.start() - 20) : found.start()], found.start()
        goes_on = _GOES_ON.match(text, below)
        is_open = goes_on and (goes_on["first"].islower() or _CUT_SHORT.search(tail))
        under = text[below + 1 : below + _LONGEST_LABEL].partition("\n")[0] * (found[0] == "\n")
        is_in_item = ITEM.match(first) and is_under(under, first) and not ITEM.match(under)
        if not (
            is_open or (is_in_item and under.strip(" \t>")) or (goes_on and not tail.strip("*_ "))
        ):
            return below
        at = below + 1
    return len(text)
