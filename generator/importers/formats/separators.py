"""Puts the usual punctuation where a jotted line is parted by signs such as "•", "/" or "➜"."""

import re

from generator.importers.prose.markup import POINTER

_LONGEST = 400
_DOT = r"(?: ?[•·∙] ?| \| )"
_SIGN = re.compile(rf"{_DOT}| / | ?{POINTER} ?")
_FIGURE = (
    r"[*_]*(?:ac|armou?r class|hp|hit points|speed|spd|cr|challenge|init\w*"
    r"|str|dex|con|int|wis|cha)[*_: ]*[+-]?\d"
)
_LIST = re.compile(
    r"(?:[-*+] )?[*_]*(?:resist|immun|vuln|lang|senses|skills|saves)\w*[*_:]* ", re.I
)
_FIGURES = re.compile(rf"(?:^|{_SIGN.pattern})(?={_FIGURE})", re.I)
# Only before a word, since "fly 30 / 60" and "HP 12 / 45" are each one figure.
_BEFORE_WORD = re.compile(rf"(?:{_SIGN.pattern})(?=[*_]*[a-z])(?![^()]*\))", re.I)
_ATTACK = re.compile(
    rf"(?P<name>(?:[-*+] )?[*_]*[^\W\d][\w' -]{{1,40}}?(?: \([^()]{{1,20}}\))?[*_.:]*)"
    rf"(?:{_SIGN.pattern}|(?<=[*_.:]) )"
    rf"(?P<aim>\+\d\d?(?: to hit)?|\d+[ -]ft\.? \w+|DC \d+ \w+(?: save)?(?={_DOT}))"
    rf"(?:{_SIGN.pattern})(?=.*\d[dw]\d)"
)
_BETWEEN_PARTS = re.compile(rf"{_DOT}| ?{POINTER} ?(?=DC)")
_SPELL_ROW = re.compile(
    r"^((?:[-*+•] )?[*_]*(?:at[ -]will|cantrips|\d ?/ ?day(?: each)?"
    r"|\d(?:st|nd|rd|th)(?: level)? \(\d(?: slots?)?\))[*_]*)"
    rf"(?: [-=] | ?[–—] ?|{_SIGN.pattern})(?=[*_]*[^\W\d])",
    re.I,
)


def punctuated(line: str) -> str:
    if len(line) > _LONGEST or line.startswith("|"):
        return line
    if len(_FIGURES.findall(line)) > 1:
        return _BEFORE_WORD.sub(", ", line)
    if _LIST.match(line):
        return re.sub(" [•·∙] ", ", ", line)
    if attack := _ATTACK.match(line):
        name = attack["name"] + ":" * (not attack["name"].rstrip("*_").endswith((".", ":")))
        return f"{name} {attack['aim']}, {_BETWEEN_PARTS.sub(', ', line[attack.end() :])}"
    return _SPELL_ROW.sub(r"\1: ", line)
