"""What a passage's HTML says about how to set it."""

import re
from dataclasses import replace
from html import unescape

from generator.render.engine.pictures import proportion
from generator.zine.formats import PageFormat
from generator.zine.model import Part, Passage

_EMS_A_LETTER, _EMS_A_CELL_LETTER = 0.42, 0.5
_LEADING = 1.28
_MOST_ROWS_KEPT_TOGETHER = 8
# A box is kept whole if its text would take no more than this share of a column.
_TALLEST_WHOLE_BOX = 0.45
_LINES_BESIDE_A_CAPITAL, _LINES_BESIDE_A_SMALL_CAPITAL = 2, 1.5
_TAG = re.compile(r"<[^>]*>")
_NOTE = re.compile(r'<span class="footnote">.*?<!--note-->', re.S)
_FIRST_LETTER = re.compile(r'<p(?: class="([^"]*)")?>((?:<em>|<strong>)*)([“‘„‚«]?\u00a0?[^\W\d_])')
_CITED = re.compile(r'<a href="#([^"]*)" class="(?:page-number|with-page)"')


def cited(html: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(_CITED.findall(html)))


def table_width(html: str, page: PageFormat) -> float:
    """About the width at which no table in it need break a word. 0 if there is none."""
    widest = 0.0
    for table in html.split("<table")[1:]:
        longest: dict[int, int] = {}
        for row in table.partition("</table>")[0].split("<tr")[1:]:
            for column, cell in enumerate(re.split(r"<t[dh]\b[^>]*>", row)[1:]):
                words = unescape(_TAG.sub(" ", _NOTE.sub("", cell))).split()
                longest[column] = max(longest.get(column, 0), *map(len, words), 0)
        widest = max(widest, _EMS_A_CELL_LETTER * sum(longest.values()) + 0.9 * len(longest))
    return widest * page.type_size


def keeps_together(passage: Passage, page: PageFormat) -> bool:
    """A short table or box does."""
    html = passage.html
    short = _height(html, page.column_width, page) <= _TALLEST_WHOLE_BOX * page.text_height
    if html.startswith("<table"):
        return short and html.count("<tr") <= _MOST_ROWS_KEPT_TOGETHER + 1
    return short and html.startswith(("<div", "<blockquote"))


def is_paragraph(part: Part) -> bool:
    return isinstance(part, Passage) and part.kind == "prose" and part.html.startswith("<p")


def with_capital(html: str, page: PageFormat, opens_chapter: bool) -> str:
    """A drop cap where one was asked for, or at a chapter's start if there is text to flank it."""
    if not (first := _FIRST_LETTER.match(html)):
        return html
    lines = _height(html, page.column_width, page) / (_LEADING * page.type_size)
    suits = opens_chapter and not first[1] and lines > _LINES_BESIDE_A_SMALL_CAPITAL
    if not (suits or "dropcap" in (first[1] or "")):
        return html
    style = "capital" if lines > _LINES_BESIDE_A_CAPITAL else "capital small"
    capital = f'<span class="{style}">{first[3]}</span><span class="twin">{first[3]}</span>'
    return f'<p class="with-capital">{capital}{first[2]}{html[first.end() :]}'


def with_text_beside_insets(parts: list[Part], page: PageFormat) -> list[Part]:
    """An inset and the text that runs around it become one passage, which no page can part."""
    result: list[Part] = []
    room = 0.0
    for part in parts:
        inset = result[-1] if room > 0 else None
        if isinstance(inset, Passage) and isinstance(part, Passage) and _can_flank(part):
            room -= _height(part.html, (1 - inset.share) * _width(inset, page), page)
            result[-1] = replace(
                inset,
                html=inset.html + part.html,
                pictures=inset.pictures + part.pictures,
                anchors=inset.anchors + part.anchors,
            )
            continue
        result.append(part)
        room = 0
        if isinstance(part, Passage) and part.kind == "inset":
            room = part.share * _width(part, page) * proportion(part.pictures[0].file)
    return result


def _can_flank(passage: Passage) -> bool:
    is_text = passage.html.startswith(("<p", "<ul", "<ol"))
    return is_text and passage.kind == "prose" and not passage.wide


def _width(passage: Passage, page: PageFormat) -> float:
    return page.text_width if passage.wide else page.column_width


def _height(html: str, width: float, page: PageFormat) -> float:
    """A guess, in points."""
    letters = len(_TAG.sub("", _NOTE.sub("", html)))
    ends = html.count("</p>") + html.count("</li>") + html.count("</tr>")
    return (letters * _EMS_A_LETTER * page.type_size / width + ends / 2) * _LEADING * page.type_size
