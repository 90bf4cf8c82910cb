"""Tells running text, whose parts can be changed apart, from a value that is one whole."""

from generator.army.edits.values import KeyPath
from generator.rules.core.creature import FURTHER_KINDS
from generator.schema.specs.fields import field_name

_TEXTS = {"prose", "flavor", "text", "objective", "blurb", "on_hit"}
# These hold texts, under names of the user's own.
_TABLES_OF_TEXTS = {
    "traits", "actions", "bonus_actions", "reactions", "legendary_actions", *FURTHER_KINDS,
    "rules", "events",
}  # fmt: skip


def is_prose(path: KeyPath) -> bool:
    """`path` may lead through a file or a form. Two halves of a name would make a third."""
    keys = [field_name(key) for key in path if isinstance(key, str)] or [""]
    return keys[-1] in _TEXTS or (keys[-1] != "name" and not _TABLES_OF_TEXTS.isdisjoint(keys))
