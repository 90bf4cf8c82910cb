"""Cuts a designer's remarks, such as "(was 2d8+2, too strong)", out of a text."""

import re

from generator.importers.prose.corrections import with_corrections
from generator.importers.prose.updates import without_updates
from generator.importers.prose.withdrawn import WITHDRAWN
from generator.importers.source.draft import SourceEntry

_FIGURE = r":? (?:(?:an?|AC|HP|DC|CR) )?[+-]?d?\d"
_CHANGED = r"(?:down|up|changed|reduced|raised|lowered|bumped|increased) from"
_EARLIER = (
    r"(?:(?:it |this )?(?:was|used to be)(?: originally)?|formerly|previously|originally|orig\.?"
    r"|old(?=:)|v\d(?=:)|war|früher|vorher|était|avant(?= ?:) ?|anciennement|antes|era)"
)
_VERDICT = (
    r"(?:(?:way|a bit|maybe|probably|still|was|is this) )?"
    r"(?:too (?:strong|weak|much|high|low|swingy|deadly|good)|(?-i:OP)|overpowered"
    r"|zu (?:stark|schwach)|trop (?:fort|faible)|demasiado (?:fuerte|débil))(?= ?(?:[,;?!.)\]]|$))"
)
_WORKSHOP = r"(?:nerf(?:ed)?|buff(?:ed(?= from)|(?= this))|rebalanc\w+|playtest\w*|todo|fixme)\b"
_OPENING = rf"(?:{_EARLIER}{_FIGURE}|{_VERDICT}|{_WORKSHOP})"
# As in "(added after session 5)", but not "(added to its damage)" or "(once per session)".
_DATED = (
    r"(?:(?:[^\W\d]+ ){0,5}(?:(?<!per )(?:session|sitzung|séance|sesión) #?\d"
    r"|last session|playtest)"
    r"|(?:added|changed|new|removed|tweaked)"
    r"(?:(?=[)\]])| (?:later|recently|(?:in |on )?(?:v\d|20\d\d))))"
)
_INNER = r"(?:[^()\[\]\n]|\([^()\n]{0,40}\))"
_IN_BRACKETS = (
    rf"(?:{_OPENING}|{_DATED}"
    rf"|(?:{_CHANGED}|maybe|try){_FIGURE}|needs? (?:an? )?(?:nerf|buff|test|balanc)"
    rf"|{_INNER}{{1,60}}?[,;] {_VERDICT})"
)
_REMARK = re.compile(
    rf" ?(?P<bracketed>[*_]?(?!{WITHDRAWN.pattern})"
    rf"(?:\({_IN_BRACKETS}{_INNER}{{0,200}}+\)"
    rf"|(?<!\[)\[{_IN_BRACKETS}{_INNER}{{0,200}}+\](?!\())(?:(?<=[)\]])[*_](?![*_]))?)"
    # With no brackets, it ends with its sentence, or where the figures go on.
    rf"|(?:[,;]| [-–—]| ?//| <-+|(?<=\.)(?= (?:{_EARLIER}{_FIGURE}|todo))) ?"
    rf"(?P<loose>(?:(?=added |changed |new |since ){_DATED}|"
    rf"{_EARLIER}{_FIGURE}|nerfed from|buffed from|todo\b|(?<![,;] ){_OPENING})"
    rf"(?:[^.,;|()\n]|\([^()\n]{{0,40}}\)|[,;] (?={_VERDICT}|{_WORKSHOP})){{0,200}}+)",
    re.I,
)


def without_design_remarks(text: str) -> tuple[str, list[SourceEntry]]:
    text, remarks = without_updates(text)
    # Before the remarks go, for "(was 20, now 30)", and after, for one inside a correction.
    text, worded = with_corrections(text)
    number, counted = 1, 0
    for found in _REMARK.finditer(text):
        number, counted = number + text.count("\n", counted, found.start()), found.start()
        remarks.append(
            SourceEntry(found[str(found.lastgroup)].strip("*_ "), number, aside="design")
        )
    text, corrections = with_corrections(_REMARK.sub("", text) if remarks else text)
    return text, remarks + worded + corrections
