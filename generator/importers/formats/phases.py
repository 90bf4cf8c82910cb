"""Names a block such as "Phase 2" after the monster above it."""

import re

from generator.importers.conversion.title_line import read_title
from generator.importers.source.draft import MonsterDraft

_STATE = r"(?:phase|stage|form|version)"
_PHASE = re.compile(
    rf"(?P<phase>{_STATE} (?:\d+|[IV]+|one|two|three|four)"
    rf"|(?:\d\w\w|first|second|third|final|last|true|old|new) {_STATE}"
    r"|enraged|bloodied|at half hp)(?: ?[(:–—-].*)?",
    re.I,
)


def name_phases(drafts: list[MonsterDraft]) -> None:
    monster = ""
    for draft in drafts:
        title = read_title(draft.name)
        if not (found := _PHASE.fullmatch(title.rest)):
            monster = title.rest
        elif monster:
            draft.name, draft.cr = f"{monster} ({found['phase']})", draft.cr or title.rating
