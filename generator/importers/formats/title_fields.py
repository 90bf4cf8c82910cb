"""Makes a block's title of lines such as "Name: Toad" and "Type: beast" among its figures."""

import re
from dataclasses import replace
from itertools import groupby

from generator.importers.formats.labels import FIRST_LABEL
from generator.importers.formats.page import Line

_TITLE = re.compile(r"(name|size|type|alignment) ?: (.+)", re.I)
_FACT = re.compile(rf"{_TITLE.pattern}|\w+(?: \w+)?: [^\d.]{{1,60}}|stat(?:istic)?s:?", re.I)


def with_titles(lines: list[Line]) -> list[Line]:
    runs = groupby(lines, lambda line: bool(_FACT.fullmatch(line.text) or _label(line)))
    return [line for _, run in runs for line in _titled(list(run))]


def _label(line: Line) -> str | None:
    label = FIRST_LABEL.match(line.text)
    return label.lastgroup if label else None


def _titled(run: list[Line]) -> list[Line]:
    """A run with two names or two ACs is of several creatures, whose lines must not be mixed."""
    fields = [found for line in run if (found := _TITLE.match(line.text))]
    title = {found[1].lower(): found[2] for found in fields}
    if "name" not in title or len(title) < len(fields) or [*map(_label, run)].count("ac") != 1:
        return run
    kind = f"{title.get('size', '')} {title.get('type', '')}".strip()
    kind = ", ".join(filter(None, [kind, title.get("alignment")]))
    rest = [line for line in run if not _TITLE.match(line.text)]
    start = next(at for at, line in enumerate(rest) if _label(line))
    top = replace(run[0], bold_lead="", is_item=False, typed=None)
    return [
        replace(top, text=title["name"], heading=top.heading or 1),
        *(line for line in rest[:start] if ": " in line.text),
        *([replace(top, text=kind, heading=0, least_depth=top.depth)] if kind else []),
        *rest[start:],
    ]
