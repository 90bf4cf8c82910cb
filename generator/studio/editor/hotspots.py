"""Finds where a card prints each of its numbers, so that they can be clicked."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import pypdfium2

from generator.schema.sizes import BLEED
from generator.studio.editor.printed import Printed
from generator.studio.views import Json, PagePicture

_NUMBER = re.compile(r"(?<![\w/])[+-]?\d+(?:d\d+(?:[+-]\d+)?|[.,/]\d+)?(?!\d)")
# Each language has its own letter for a die.
_DIE = re.compile(r"(?<=\d)[^\W\d](?=\d)")
# A name may wrap between any two letters. PDFium reads the hyphen there as a mark of its own.
_BREAK = r"[\s\x02\ufffe]*"
# How far from its name, in points, a number may stand and still be in its row.
_ROW = 14
# How many letters may part them where the text wraps: a space, or all of an attack's details.
_SPACE, _DETAILS = 3, 120


@dataclass(frozen=True)
class _Found:
    """In points from the top left of the trim. `start` and `end` count the letters of the page."""

    text: str
    left: float
    top: float
    right: float
    bottom: float
    start: int
    end: int


def with_hotspots(
    workings: Sequence[Json], printed: Mapping[str, Printed], faces: Sequence[PagePicture]
) -> list[Json]:
    """Each working that can be overruled gains its `spot`, in percent, if it is printed.

    `printed` has each, by its `figure`, in the card's own language and measures.
    """
    spotted = [dict(working) for working in workings]
    for side, picture in enumerate(faces):
        wanted = [one for one in spotted if one["key"] and "spot" not in one]
        wanted = [one for one in wanted if one["figure"] in printed]
        if not wanted or not picture.face:
            break
        numbers, names = _read(picture, {printed[one["figure"]].name for one in wanted})
        across, down = 100 / picture.size.width, 100 / picture.size.height
        # A headline goes by its size alone, so it must not take a number that has a name.
        for working in sorted(wanted, key=lambda one: not printed[one["figure"]].name):
            if found := _best(printed[working["figure"]], numbers, names):
                numbers.remove(found)
                working["spot"] = {
                    "side": side,
                    "left": found.left * across,
                    "top": found.top * down,
                    "width": (found.right - found.left) * across,
                    "height": (found.bottom - found.top) * down,
                }
    return spotted


def _best(printed: Printed, numbers: list[_Found], names: list[_Found]) -> _Found | None:
    values = _NUMBER.findall(_in_one_notation(printed.value))[:2]
    alike = [number for number in numbers if number.text in values]
    if not (name := printed.name):
        return max(alike, key=lambda one: round(one.bottom - one.top), default=None)
    beside = (
        (round(abs(number.top - label.top) / _ROW), number.left - label.left, index)
        for index, number in enumerate(alike)
        for label in names
        if label.text == name and abs(number.top - label.top) < _ROW and number.left > label.left
    )
    if nearest := min(beside, default=None):
        return alike[nearest[2]]
    ends = [label.end for label in names if label.text == name]
    gap = _DETAILS if printed.is_of_attack else _SPACE
    return next((one for one in alike if any(0 <= one.start - end <= gap for end in ends)), None)


def _read(picture: PagePicture, names: set[str]) -> tuple[list[_Found], list[_Found]]:
    layer = picture.face[0]
    with pypdfium2.PdfDocument(layer.document) as pdf:
        page = pdf[layer.index]
        letters, top = page.get_textpage(), page.get_height() - BLEED
        text = _in_one_notation(letters.get_text_range())

        def find(pattern: re.Pattern[str], name: str = "") -> Iterator[_Found]:
            for found in pattern.finditer(text):
                first, last = (letters.get_charbox(i) for i in (found.start(), found.end() - 1))
                high, low = max(first[3], last[3]), min(first[1], last[1])
                box = first[0] - BLEED, top - high, last[2] - BLEED, top - low
                yield _Found(name or found[0], *box, *found.span())

        patterns = {name: _pattern_for(name) for name in names if name}
        labels = [one for name, pattern in patterns.items() for one in find(pattern, name)]
        return list(find(_NUMBER)), labels


def _in_one_notation(text: str) -> str:
    """Every letter keeps its place."""
    return _DIE.sub("d", text.replace("−", "-"))


def _pattern_for(name: str) -> re.Pattern[str]:
    letters = _BREAK.join(map(re.escape, "".join(_in_one_notation(name).split())))
    return re.compile(rf"(?<!\w){letters}(?!\w)", re.I)
