"""Finds braces in the user's text that are no mark, and so would print as they stand."""

import re
from collections.abc import Iterator

from generator.messages import Message, all_of, any_of, say_count
from generator.rules.core.distances import CENTIMETRES_PER_INCH, FEET_PER_INCH
from generator.rules.core.marks import DISTANCE_MARK, distance, resolve_marks
from generator.schema.files.located import Origin
from generator.schema.grouping import some_of
from generator.schema.problems import Problem
from generator.schema.specs.fields import field_name
from generator.schema.specs.values import with_english_marks

_BRACED = re.compile(r"\{[^{}\n]{1,60}\}")
_DICE = re.compile(r"\b\d{1,3}[dw]\d{1,3}(?: ?[+-] ?\d{1,3})?", re.IGNORECASE)
_LENGTH = re.compile(r"\{(\d{1,4}) ?(cm|ft|feet)\.?\}", re.IGNORECASE)
_EXAMPLES = ("{ft 30}", "{dc 13}", "{dice 1d10}", "{damage 2d6}")
_MARKS_IN_A_WARNING = 3
# These hold the names of files, and addresses.
_NO_PROSE = {
    "art", "back", "base", "crest", "file", "gm_file", "logo", "map", "mount", "set_symbol",
    "text_font", "theme", "title_font", "url",
}  # fmt: skip


def stray_marks(origin: Origin) -> Iterator[Problem]:
    """One warning for each text at or under the origin that has any."""
    value = origin.value
    if isinstance(value, str):
        if advice := advice_on_marks(value):
            yield origin.problem(advice, severity="warning")
    elif isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            is_suspect = isinstance(inner, str) and "{" in inner
            if isinstance(inner, dict | list) or (is_suspect and field_name(key) not in _NO_PROSE):
                yield from stray_marks(origin.at(key))


def advice_on_marks(text: str) -> Message | None:
    if not (stray := [each for each in dict.fromkeys(_BRACED.findall(text)) if not _is_mark(each)]):
        return None
    meant = dict.fromkeys(mark for each in stray[:_MARKS_IN_A_WARNING] for mark in _meant_by(each))
    return say_count(
        "{typed} is not a mark, so it prints with its braces. Write a mark such as {marks}, or "
        "remove the braces.",
        "{typed} are not marks, so they print with their braces. Write marks such as {marks}, or "
        "remove the braces.",
        typed=all_of(some_of(stray, _MARKS_IN_A_WARNING)),
        marks=any_of(meant),
        count=len(stray),
    )


def _is_mark(braced: str) -> bool:
    english = with_english_marks(braced)
    return bool(DISTANCE_MARK.fullmatch(english)) or "{" not in resolve_marks(english)


def _meant_by(braced: str) -> tuple[str, ...]:
    if length := _LENGTH.fullmatch(braced):
        scale = FEET_PER_INCH / CENTIMETRES_PER_INCH if length[2].lower() == "cm" else 1
        return (distance(round(int(length[1]) * scale)),)
    dice = _DICE.search(braced)
    marks = (f"{{damage {dice[0]}}}", f"{{dice {dice[0]}}}") if dice else ()
    return tuple(filter(_is_mark, marks)) or _EXAMPLES
