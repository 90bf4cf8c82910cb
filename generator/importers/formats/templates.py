"""Tells a vault's template for monsters from a monster."""

import re
from pathlib import Path

from generator.importers.source.draft import MonsterDraft
from generator.rules.core.names import fold

# Those of Obsidian, QuickAdd and Templater.
_GAP = r"(?:\{\{ ?(?:title|name|value|date|time)(?::[^{}\n]{0,60})? ?\}\}|<%[^\n]{0,200}?%>)"
_ANY_GAP = re.compile(_GAP, re.I)
_GAP_FOR_NAME = re.compile(
    rf"^[ >]*+(?:#+ |name::? *|\[![\w-]+\][+-]? )?[*\"']*{_GAP}", re.I | re.M
)
_TEMPLATES = re.compile(r"(?<![a-z])(?:templates?|templater|vorlagen?|modeles?|plantillas?)\b")


def is_template(draft: MonsterDraft, text: str, file: Path) -> bool:
    """Of a note's one monster. A folder of templates may also hold a half-dragon and its like."""
    is_unnamed = fold(draft.name) in ("", fold(file.stem))
    if _ANY_GAP.search(draft.name):
        return True
    if not _TEMPLATES.search(fold(f"{file.parent.name} {file.stem}")):
        gaps = (gap[0].lower() for gap in _GAP_FOR_NAME.finditer(text))
        return is_unnamed and any(re.search("title|name", gap) for gap in gaps)
    has_rules = draft.base or any(re.search(r"\dd\d", passage.text) for passage in draft.passages)
    return bool(_ANY_GAP.search(text)) or not has_rules
