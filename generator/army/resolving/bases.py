"""Finds the creature that a `base` or `mount` names: the user's own, a file's, or a built-in."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

from generator.army.combatant import Credit
from generator.army.licenses import credit_for
from generator.army.look import Art
from generator.army.resolving.context import Context, Register, Unusable
from generator.army.resolving.creatures import build_creature, built_in_creature
from generator.army.resolving.figure_choice import Likeness
from generator.army.resolving.looks import checked_art, checked_emblem
from generator.bestiary.bestiary import Bestiary, bestiary_of
from generator.bestiary.foreign_names import in_any_language
from generator.messages import Message, all_of, say
from generator.rules.core.creature import Creature
from generator.rules.core.editions import Edition
from generator.rules.core.faults import RuleError
from generator.rules.core.names import fold
from generator.schema import limits
from generator.schema.files.located import Origin
from generator.schema.files.text import read_text
from generator.schema.problems import Candidates, MusterError, Problem
from generator.schema.specs.army_file import ArmyFile
from generator.schema.specs.creature import CreatureSpec
from generator.schema.specs.validate import Entry

if TYPE_CHECKING:
    from generator.army.resolving.vault import Vaults

MONSTER_SUFFIXES = (".md", ".markdown", ".txt", ".json", ".monster", ".yaml", ".yml")
_ENDS_OF_CIRCLE = 4


@dataclass(frozen=True)
class Base:
    creature: Creature
    likeness: Likeness
    credit: Credit
    art: Art | None = None


class Bases:
    def __init__(self, files: list[ArmyFile], context: Context) -> None:
        self._context = context
        self._own: Register[Entry[CreatureSpec]] = Register("creature", context)
        self._built: dict[str | tuple[Path, Bestiary], Base | None] = {}
        # A creature of the user's has its file's edition, whichever unit uses it.
        self._bestiaries: dict[str, Bestiary] = {}
        for file in files:
            for entry in file.creatures:
                self._own.add(entry.spec.name, entry.origin.at("name"), entry)
                self._bestiaries.setdefault(entry.spec.name, bestiary_of(file.settings.edition))

    def check_own(self) -> None:
        """Report the faults of creatures that no unit uses, too."""
        for entry in self._own.values():
            checked_emblem(entry.spec.emblem, entry.origin, self._context)
            with suppress(Unusable):
                self._own_creature(entry)

    def find(self, typed: str, origin: Origin, bestiary: Bestiary) -> Base:
        if typed in self._own:
            return self._own_creature(self._own.get(typed, origin))
        return self._from_outside(typed, origin, bestiary)

    def note_other_edition(self, typed: str, edition: Edition, origin: Origin) -> None:
        """A unit's edition does not reach the base of one of the user's creatures."""
        spec = self._own.get(typed, origin).spec if typed in self._own else None
        if spec and spec.base and (own := self._bestiaries[spec.name].edition) != edition:
            what = say(
                "{name} extends the {base} of {own}, which is its file's edition. For that of "
                "{edition}, write 'edition: {edition}' at the top of its file.",
                name=spec.name,
                base=spec.base,
                own=own,
                edition=edition,
            )
            self._context.problems.append(Problem(what, origin.place, "warning"))

    def _from_outside(self, typed: str, origin: Origin, bestiary: Bestiary) -> Base:
        if PurePosixPath(typed).suffix.lower() in MONSTER_SUFFIXES:
            return self._from_file(self._context.find_file(typed, origin), origin, bestiary)
        return self._built_in(typed, origin, bestiary)

    def _built_in(self, typed: str, origin: Origin, bestiary: Bestiary) -> Base:
        if (base := _built_in_base(fold(typed), bestiary)) is None:
            raise self._unknown(typed, origin, bestiary)
        return base

    def _unknown(self, typed: str, origin: Origin, bestiary: Bestiary) -> Unusable:
        if elsewhere := _only_in_another(typed, bestiary):
            return self._context.refuse(origin, elsewhere)
        if ":" in typed:
            advice = say("A colon needs a space after it, as in 'base: guard'.")
            return self._own.unknown(origin, Candidates(typed, (), advice))
        known = (*map(str.lower, bestiary.creature_names), *self._own.names())
        advice = say("'muster bases' lists the built-in ones.")
        return self._own.unknown(origin, Candidates(typed, known, advice))

    def _own_creature(self, entry: Entry[CreatureSpec]) -> Base:
        for link in reversed(self._unbuilt_lineage(entry)):
            with suppress(Unusable):
                self._built[link.spec.name] = self._extended(link)
        if (base := self._built[entry.spec.name]) is None:
            raise Unusable
        return base

    def _unbuilt_lineage(self, entry: Entry[CreatureSpec]) -> list[Entry[CreatureSpec]]:
        """The creature, then those that it extends. Each counts as unusable until it is built."""
        lineage = []
        link: Entry[CreatureSpec] | None = entry
        while link and link.spec.name not in self._built:
            self._built[link.spec.name] = None
            lineage.append(link)
            link = self._own_parent(link)
        names = [member.spec.name for member in lineage]
        if link and link.spec.name in names:
            circle = [*names[names.index(link.spec.name) :], link.spec.name]
            if len(circle) > 2 * _ENDS_OF_CIRCLE:
                circle[_ENDS_OF_CIRCLE:-_ENDS_OF_CIRCLE] = ["…"]
            message = say(
                "Creatures extend each other in a circle: {circle}. Remove one 'base'.",
                circle=" extends ".join(circle),
            )
            raise self._context.refuse(lineage[-1].origin.at("base"), message)
        return lineage

    def _own_parent(self, entry: Entry[CreatureSpec]) -> Entry[CreatureSpec] | None:
        base = entry.spec.base
        if base is None or base not in self._own:
            return None
        # A creature may extend the built-in one whose name it takes.
        if fold(base) == fold(entry.spec.name) and self._bestiaries[entry.spec.name].creature(base):
            return None
        return self._own.get(base, entry.origin)

    def _extended(self, entry: Entry[CreatureSpec]) -> Base:
        spec, parent = entry.spec, None
        bestiary = self._bestiaries[spec.name]
        if own := self._own_parent(entry):
            parent = self._own_creature(own)
        elif spec.base:
            parent = self._from_outside(spec.base, entry.origin.at("base"), bestiary)
        likeness = _likeness(spec, parent).asking(spec.figure, entry.origin, self._context)
        art = checked_art(spec.art, entry.origin.at("art"), self._context)
        try:
            creature = build_creature(spec, parent.creature if parent else None, bestiary)
        except RuleError as error:
            # A key that was set aside as faulty must not be reported again as missing.
            faults = [f for f in error.faults if entry.whole or f.key[:1] == ("weapons",)]
            raise self._context.refuse_faults(entry.origin, faults) from None
        if not entry.whole:
            raise Unusable
        if parent:
            return Base(creature, likeness, credit_for(spec, parent.credit), art or parent.art)
        return Base(creature, likeness, credit_for(spec), art)

    def _from_file(self, path: Path, origin: Origin, bestiary: Bestiary) -> Base:
        key = (path, bestiary)
        if key not in self._built:
            self._built[key] = None
            self._built[key] = self._import(path, origin, bestiary)
        if (base := self._built[key]) is None:
            raise Unusable
        return base

    @cached_property
    def _vaults(self) -> "Vaults":
        from generator.army.resolving.vault import Vaults

        return Vaults(self._context)

    def _import(self, path: Path, origin: Origin, bestiary: Bestiary) -> Base:
        # Imported here to keep it out of the start-up of every other army.
        from generator.importers.reader import read_monsters

        try:
            text = read_text(path, limits.IMPORT_BYTES, self._context.problems)
            found = read_monsters(text, path, lambda name: self._vaults.note_named(name, path))
        except MusterError as error:
            self._context.problems += error.problems
            message = say("Cannot use {name} as a base.", name=path.name)
            raise self._context.refuse(origin, message) from None
        if not found.creatures:
            self._context.problems += [*found.remarks, *found.failures]
            message = say("{name} has no creature that can be read.", name=path.name)
            raise self._context.refuse(origin, message)
        if len(found.creatures) > 1:
            message = say(
                "{name} holds {count} creatures, among them {names}. "
                "Run 'muster import' on it, and use one of them by name.",
                name=path.name,
                count=len(found.creatures),
                names=all_of(creature.spec.name for creature in found.creatures[:5]),
            )
            raise self._context.refuse(origin, message)
        self._context.problems += found.creatures[0].notes
        spec = found.creatures[0].spec
        parent = self._built_in(spec.base, origin, bestiary) if spec.base else None
        try:
            creature = build_creature(spec, parent.creature if parent else None, bestiary)
        except RuleError as error:
            raise self._context.refuse_faults(origin, error.faults) from None
        credit = replace(credit_for(spec, parent.credit if parent else None), imported=True)
        return Base(
            creature, _likeness(spec, parent), credit, self._vaults.art_of(found.creatures[0])
        )


@lru_cache(maxsize=1024)
def _built_in_base(name: str, bestiary: Bestiary) -> Base | None:
    if not (spec := in_any_language(bestiary.creature, "creature", name)):
        return None
    credit = Credit(spec.name, spec.source, spec.license)
    return Base(built_in_creature(spec, bestiary), Likeness((spec.name,)), credit)


def _likeness(spec: CreatureSpec, parent: Base | None) -> Likeness:
    inherited = parent.likeness if parent else Likeness()
    return Likeness((spec.name, *inherited.names), inherited.asked)


def _only_in_another(typed: str, bestiary: Bestiary) -> Message | None:
    for other in bestiary.others:
        if spec := in_any_language(other.creature, "creature", typed):
            ancestry = bestiary.ancestry(spec.name)
            return (
                say(
                    "{name} is in the {other} bestiary only, and the edition here is {edition}. "
                    "Use the nearest, '{nearest}', with 'ancestry: {ancestry}', or choose the "
                    "other with 'edition: {other}' (--edition {other} in a command)."
                )
                if ancestry
                else say(
                    "{name} is in the {other} bestiary only, and the edition here is {edition}. "
                    "Use the nearest, '{nearest}', or choose the other with 'edition: {other}' "
                    "(--edition {other} in a command)."
                )
            ).filled(
                name=spec.name,
                other=other.edition,
                edition=bestiary.edition,
                nearest=bestiary.nearest_to(spec.name).lower(),
                ancestry=ancestry and ancestry.name.lower(),
            )
    return None
