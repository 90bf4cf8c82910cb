"""Mends the figures that scanning or shorthand has left unreadable, and says so."""

import re

# A scanner takes 1 for l or I, 5 for S and 0 for O.
_DIGITS = str.maketrans("lISO", "1150")
_MISREAD = re.compile(
    r"\b(?:[lI][\dO]?d[\dlO]{1,3}|\d{1,2}d(?:[lI][\dO]|\dO)"
    r"|(?:[lIS][\dO]{0,2}|\d{1,2}O)(?= ft\b|/\d))\b"
)
_PROFICIENCY = re.compile(r"(?<=\d)( ?)(?:\+|plus) ?PB\b")


def repaired(text: str, proficiency: int, doubts: list[str]) -> str:
    def digits(match: re.Match[str]) -> str:
        mended = match[0].translate(_DIGITS)
        doubts.append(f"'{match[0]}' is read as {mended}.")
        return mended

    text, count = _PROFICIENCY.subn(rf"\1+\g<1>{proficiency}", _MISREAD.sub(digits, text))
    if count:
        doubts.append(f"PB is read as +{proficiency}.")
    return text
