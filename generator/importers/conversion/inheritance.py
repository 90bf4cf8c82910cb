"""Completes a draft that copies another monster of its file, or a built-in creature."""

from collections.abc import Iterable
from dataclasses import replace

from generator.bestiary.bestiary import bestiary_of
from generator.importers.conversion.scores import read_scores
from generator.importers.source.draft import MonsterDraft, Section, UnreadableError, excerpt
from generator.importers.source.provenance import edition_of_source
from generator.importers.source.remarks import doubt
from generator.messages import Message, say
from generator.rules.core.editions import DEFAULT_EDITION
from generator.rules.core.names import fold
from generator.schema import limits
from generator.schema.specs.creature import CreatureSpec

# What each copied passage costs of the allowance, beside its characters.
_PASSAGE_WEIGHT = 50
# A namesake in any other book is another monster than the built-in one.
_BOOKS_OF_THE_SRD = {"mm", "xmm", "xphb", "phb", "srd"}


class Family:
    def __init__(self, drafts: Iterable[MonsterDraft]) -> None:
        # Of two namesakes, the one that copies nothing is the original.
        ranked = sorted(drafts, key=lambda draft: not draft.base)
        self.by_name = {(fold(draft.name), ""): draft for draft in ranked}
        self.by_name |= {(fold(draft.name), fold(draft.source)): draft for draft in ranked}
        self.allowance = limits.ALIAS_GROWTH + sum(map(_weight, ranked))

    def completed(self, draft: MonsterDraft, depth: int = 0) -> MonsterDraft:
        """Any `base` that remains is a built-in creature."""
        if not draft.base:
            return draft
        if depth >= limits.NESTING:
            raise UnreadableError(
                say(
                    "It copies others in a circle, or past the limit of {limit} deep.",
                    limit=limits.NESTING,
                )
            )
        # The first to be named is the lowest layer, and the draft itself the top one.
        *lower, nearest = [draft.base, *draft.mixins]
        parent = self.by_name.get((fold(nearest), fold(draft.base_source)), draft)
        if parent is draft and lower:
            built_in = replace(draft, base=nearest, mixins=[])
            return _on_built_in(replace(built_in, notes=[*draft.notes, _unapplied(lower)]))
        if parent is draft:
            return _on_built_in(draft)
        if parent.fault:
            raise UnreadableError(
                say(
                    "It copies {base}, which cannot be read. Mend line {line} of that one's file. "
                    "{reason}",
                    base=excerpt(parent.name),
                    line=parent.line or 1,
                    reason=parent.fault,
                )
            )
        parent = self.completed(parent, depth + 1)
        self.allowance -= _weight(parent)
        if self.allowance < 0:
            raise UnreadableError(
                say("The copies in this file expand past the limit. Split it up.")
            )
        merged = _merged(parent, draft)
        if lower and not merged.base:
            return self.completed(replace(merged, base=lower[0], mixins=lower[1:]), depth + 1)
        merged.notes = [*merged.notes, *([_unapplied(lower)] if lower else [])]
        return _on_built_in(merged) if merged.base else merged


def _unapplied(names: list[str]) -> Message:
    return doubt(
        "Some changes to the monster it copies are not made: {changes}.",
        changes=excerpt(", ".join(names)),
    )


def _weight(draft: MonsterDraft) -> int:
    figures = sum(len(value) for value in vars(draft).values() if isinstance(value, str))
    return figures + sum(len(p.name + p.text) + _PASSAGE_WEIGHT for p in draft.passages)


def _merged(parent: MonsterDraft, child: MonsterDraft) -> MonsterDraft:
    gone = {fold(name) for name in (*child.dropped, *(p.name for p in child.passages))}
    own_scores = read_scores(parent, {}, []) if child.scores else {}
    kept = [
        replace(passage, written_for=passage.written_for or own_scores)
        for passage in parent.passages
        if fold(passage.name) not in gone and passage.section not in child.dropped_sections
    ]
    merged = replace(parent, **{key: value for key, value in vars(child).items() if value})
    scores = {ability: score for ability, score in child.scores.items() if score}
    return replace(
        merged,
        # A tag such as "any race" goes with the type.
        tag=merged.tag if fold(child.type) in ("", fold(parent.type)) else child.tag,
        scores=parent.scores | scores,
        passages=kept + child.passages,
        base=parent.base,
        base_source=parent.base_source,
        mixins=[],
        dropped=parent.dropped + child.dropped if parent.base or child.mixins else [],
        dropped_sections=[*parent.dropped_sections, *child.dropped_sections],
    )


def _on_built_in(draft: MonsterDraft) -> MonsterDraft:
    edition = edition_of_source(draft.base_source) or DEFAULT_EDITION
    is_srd = not draft.base_source or fold(draft.base_source) in _BOOKS_OF_THE_SRD
    base = bestiary_of(edition).creature(draft.base) if is_srd else None
    if base is None:
        name: Message | str = excerpt(draft.base)
        if draft.base_source:
            name = say("{name} ({source})", name=name, source=excerpt(draft.base_source))
        missing = doubt(
            "It copies '{base}', which is neither built in nor in this file. Import both monsters "
            "together. For a 'base', the other's note must have that name, and lie in this one's "
            "vault, inside the army's folder.",
            base=name,
        )
        if not (draft.ac and draft.hp):
            raise UnreadableError(missing)
        return replace(draft, base="", dropped=[], notes=[*draft.notes, missing])
    dropped, own = set(map(fold, draft.dropped)), {fold(p.name) for p in draft.passages}
    names = [
        name
        for section, names in _names_by_section(base).items()
        for name in names
        if (section in draft.dropped_sections or fold(name) in dropped) and fold(name) not in own
    ]
    return replace(draft, base=base.name, edition=edition, dropped=list(dict.fromkeys(names)))


def _names_by_section(base: CreatureSpec) -> dict[Section, list[str]]:
    figured = [attack.name for attack in base.attacks] + [area.name for area in base.areas]
    return {
        "traits": [*base.traits],
        "actions": [*figured, *base.actions, *(["Multiattack"] if base.multiattack else [])],
        "bonus_actions": [*base.bonus_actions],
        "reactions": [*base.reactions],
    }
