"""Cuts out a designer's later word, such as "UPDATE after playtest: AC 15, HP 34"."""

import re

from generator.importers.prose.corrections import with_corrections
from generator.importers.prose.markup import line_breaks_of, plain
from generator.importers.source.draft import Data, SourceEntry

# Only a time may follow the word, since "Edit Memory" is an action.
UPDATE_LABEL = re.compile(
    r"(?:updated?|edit(?:ed)?|errat(?:a|um)|revis(?:ed|ion)|change(?:log|d)|rebalanced?|nerf(?:ed)?"
    r"|buffed|(?:(?:after|post|from)[ -](?:the )?)?play-?test(?:s|ing|ed)?"
    r"|(?:design|balance) notes?|nachtrag|mise à jour|actualización)"
    r"(?: (?:(?:after|since|post|session|play-?test|notes?|results?|feedback|nach|après|tras)\b"
    r"|[(#v]?\d|\()[^:\n]{0,40}?)?",
    re.I,
)
_UPDATE = re.compile(
    rf"(?:^(?P<margin>[ >]{{0,12}})(?:[-*+] )?|(?<=\.) )[*_]{{0,3}}"
    rf"(?P<update>{UPDATE_LABEL.pattern}"
    r"[*_]{0,3}(?: ?:(?!:)| [-–—] |\.(?=[*_]))"
    # A label that stands alone has its changes under it.
    r"(?:[*_ ]*$(?:\n[ >]*+(?:[-*+] |(?:AC|HP|CR|Speed)\b).*)*|.*))",
    re.I | re.M,
)
_LABELLED = re.compile(
    r"\b(ac|hp|cr|speed|str|dex|con|int|wis|cha)\b(?::| is| to| now| =)* ?(\d+(?:/\d)?)", re.I
)
_FIGURE = re.compile(r"\d*d\d+(?:[+-]\d+)?|[+-]?\d+")


def without_updates(text: str) -> tuple[str, list[SourceEntry]]:
    """Every line keeps its number and its quote marks."""
    updates = []
    number, counted = 1, 0

    def margins(found: re.Match[str]) -> str:
        nonlocal number, counted
        number, counted = number + text.count("\n", counted, found.start()), found.start()
        updates.append(SourceEntry(plain(found["update"]), number, aside="update"))
        return (found["margin"] or "") + line_breaks_of(found[0])

    return _UPDATE.sub(margins, text), updates


def differs(update: str, creature: Data) -> bool:
    """Whether it gives a figure that the creature does not have."""
    text = with_corrections(re.split(r":| [-–—] |\. ", update, maxsplit=1)[-1])[0].lower()
    text = text.replace("armor class", "ac").replace("hit points", "hp")
    own = creature | creature.get("abilities", {})
    if any(str(own.get(key)) != figure for key, figure in _LABELLED.findall(text)):
        return True
    rest = re.sub(r" ?([+-]) ", r"\1", _LABELLED.sub("", text))
    known = set(_FIGURE.findall(str([creature.get(key) for key in ("attacks", "areas")])))
    return any(figure.lstrip("+") not in known for figure in _FIGURE.findall(rest))
