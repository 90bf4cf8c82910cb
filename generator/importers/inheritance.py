"""Completes a draft that copies another monster of its file, or a built-in creature."""

from dataclasses import replace

from generator.bestiary.creatures import find_creature
from generator.importers.draft import Draft, Section, UnreadableError, excerpt
from generator.rules.names import fold
from generator.schema import limits
from generator.schema.creature import CreatureSpec

# What each copied passage costs of the allowance, beside its characters.
_PASSAGE_WEIGHT = 50


class Family:
    def __init__(self, drafts: list[Draft]) -> None:
        # Of two namesakes, the one that copies nothing is the original.
        ranked = sorted(drafts, key=lambda draft: not draft.base)
        self.by_name = {fold(draft.name): draft for draft in ranked}
        self.copied = 0

    def completed(self, draft: Draft, depth: int = 0) -> Draft:
        """Any `base` that remains is a built-in creature."""
        if not draft.base:
            return draft
        parent = self.by_name.get(fold(draft.base), draft)
        if parent is draft:
            return _on_built_in(draft)
        if depth >= limits.NESTING:
            raise UnreadableError(
                f"It copies others in a circle, or past the limit of {limits.NESTING} deep."
            )
        parent = self.completed(parent, depth + 1)
        self.copied += sum(len(p.name + p.text) + _PASSAGE_WEIGHT for p in parent.passages)
        self.copied += sum(len(value) for value in vars(parent).values() if isinstance(value, str))
        if self.copied > limits.ALIAS_GROWTH:
            raise UnreadableError("The copies in this file expand past the limit. Split it up.")
        merged = _merged(parent, draft)
        return _on_built_in(merged) if merged.base else merged


def _merged(parent: Draft, child: Draft) -> Draft:
    gone = {fold(name) for name in (*child.dropped, *(p.name for p in child.passages))}
    kept = [
        passage
        for passage in parent.passages
        if fold(passage.name) not in gone and passage.section not in child.dropped_sections
    ]
    merged = replace(parent, **{key: value for key, value in vars(child).items() if value})
    scores = {ability: score for ability, score in child.scores.items() if score is not None}
    return replace(
        merged,
        scores=parent.scores | scores,
        passages=kept + child.passages,
        base=parent.base,
        dropped=parent.dropped + child.dropped if parent.base else [],
    )


def _on_built_in(draft: Draft) -> Draft:
    base = find_creature(draft.base)
    if base is None:
        missing = f"It copies '{excerpt(draft.base)}', which is neither built in nor in this file."
        if not (draft.ac and draft.hp):
            raise UnreadableError(f"{missing} Put both monsters in one file.")
        return replace(draft, base="", dropped=[], notes=[*draft.notes, missing])
    dropped, own = set(map(fold, draft.dropped)), {fold(p.name) for p in draft.passages}
    names = [
        name
        for section, names in _names_by_section(base).items()
        for name in names
        if (section in draft.dropped_sections or fold(name) in dropped) and fold(name) not in own
    ]
    return replace(draft, base=base.name, dropped=list(dict.fromkeys(names)))


def _names_by_section(base: CreatureSpec) -> dict[Section, list[str]]:
    figured = [attack.name for attack in base.attacks] + [area.name for area in base.areas]
    return {
        "traits": [*base.traits],
        "actions": [*figured, *base.actions, *(["Multiattack"] if base.multiattack else [])],
        "bonus_actions": [*base.bonus_actions],
        "reactions": [*base.reactions],
    }
