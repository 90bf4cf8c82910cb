"""Finds the creature that a `base` or `mount` names: the user's own, a file's, or a built-in."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from generator.army.context import Context, Register, Unusable
from generator.army.creatures import build_creature
from generator.army.looks import checked_emblem
from generator.army.model import Credit
from generator.bestiary.creatures import creature_names, find_creature
from generator.rules.creature import Creature
from generator.rules.faults import RuleError
from generator.rules.names import fold, listed
from generator.schema import limits
from generator.schema.creature import CreatureSpec
from generator.schema.located import Origin
from generator.schema.problems import MusterError, did_you_mean
from generator.schema.text import read_text
from generator.schema.validate import Entry

MONSTER_SUFFIXES = (".md", ".markdown", ".txt", ".json", ".monster", ".yaml", ".yml")


@dataclass(frozen=True)
class Base:
    creature: Creature
    imported: bool = False

    @property
    def credit(self) -> Credit:
        creature = self.creature
        return Credit(creature.name, creature.source, creature.license, self.imported)


class Bases:
    def __init__(self, entries: list[Entry[CreatureSpec]], context: Context) -> None:
        self._context = context
        self._own: Register[Entry[CreatureSpec]] = Register("creature", context)
        self._built: dict[str | tuple[str, str] | Path, Base | None] = {}
        self._extending: list[str] = []
        for entry in entries:
            self._own.add(entry.spec.name, entry.origin.at("name"), entry)

    def check_own(self) -> None:
        """Report the faults of creatures that no unit uses, too."""
        for entry in self._own.values():
            checked_emblem(entry.spec.emblem, entry.origin, self._context)
            with suppress(Unusable):
                self.find(entry.spec.name, entry.origin)

    def find(self, typed: str, origin: Origin) -> Base:
        # A creature may extend the built-in one whose name it takes.
        extends_namesake = [fold(name) for name in self._extending[-1:]] == [fold(typed)]
        if typed in self._own and not (extends_namesake and find_creature(typed)):
            return self._own_creature(self._own.get(typed, origin), origin)
        if PurePosixPath(typed).suffix.lower() in MONSTER_SUFFIXES:
            return self._from_file(self._context.find_file(typed, origin), origin)
        return self._built_in(typed, origin)

    def _built_in(self, typed: str, origin: Origin) -> Base:
        key = ("built-in", fold(typed))
        if base := self._built.get(key):
            return base
        if (spec := find_creature(typed)) is None:
            known = [*map(str.lower, creature_names()), *self._own.names()]
            advice = did_you_mean(typed, known, "'muster bases' lists the built-in ones.")
            if ":" in typed:
                advice = "A colon needs a space after it, as in 'base: guard'."
            raise self._context.refuse(origin, f"There is no creature called '{typed}'. {advice}")
        base = self._built[key] = Base(build_creature(spec))
        return base

    def _own_creature(self, entry: Entry[CreatureSpec], used_at: Origin) -> Base:
        spec = entry.spec
        if spec.name in self._extending:
            circle = " extends ".join(
                [*self._extending[self._extending.index(spec.name) :], spec.name]
            )
            message = f"Creatures extend each other in a circle: {circle}. Remove one 'base'."
            raise self._context.refuse(used_at, message)
        if len(self._extending) >= limits.NESTING:
            message = (
                f"Creatures extend each other past the limit of {limits.NESTING} deep, "
                "perhaps in a circle. Remove one 'base'."
            )
            raise self._context.refuse(used_at, message)
        if spec.name not in self._built:
            self._extending.append(spec.name)
            try:
                self._built[spec.name] = self._extended(entry)
            except Unusable:
                self._built[spec.name] = None
            finally:
                self._extending.pop()
        if (base := self._built[spec.name]) is None:
            raise Unusable
        return base

    def _extended(self, entry: Entry[CreatureSpec]) -> Base:
        spec = entry.spec
        parent = self.find(spec.base, entry.origin.at("base")) if spec.base else None
        try:
            creature = build_creature(spec, parent.creature if parent else None)
        except RuleError as error:
            # A key that was set aside as faulty must not be reported again as missing.
            faults = [f for f in error.faults if entry.whole or f.key[:1] == ("weapons",)]
            raise self._context.refuse_faults(entry.origin, faults) from None
        if not entry.whole:
            raise Unusable
        return Base(creature, imported=parent.imported if parent else bool(spec.source))

    def _from_file(self, path: Path, origin: Origin) -> Base:
        if path not in self._built:
            self._built[path] = None
            self._built[path] = self._import(path, origin)
        if (base := self._built[path]) is None:
            raise Unusable
        return base

    def _import(self, path: Path, origin: Origin) -> Base:
        # Imported here to keep it out of the start-up of every other army.
        from generator.importers.reader import read_monsters

        try:
            found = read_monsters(read_text(path, limits.IMPORT_BYTES), path)
        except MusterError as error:
            self._context.problems += error.problems
            raise self._context.refuse(origin, f"Cannot use {path.name} as a base.") from None
        if not found.creatures:
            self._context.problems += found.failures
            raise self._context.refuse(origin, f"{path.name} has no creature that can be read.")
        if len(found.creatures) > 1:
            names = listed([creature.spec.name for creature in found.creatures[:5]])
            raise self._context.refuse(
                origin,
                f"{path.name} holds {len(found.creatures)} creatures, among them {names}. "
                "Run 'muster import' on it, and use one of them by name.",
            )
        self._context.problems += found.creatures[0].notes
        spec = found.creatures[0].spec
        parent = self._built_in(spec.base, origin).creature if spec.base else None
        try:
            return Base(build_creature(spec, parent), imported=True)
        except RuleError as error:
            raise self._context.refuse_faults(origin, error.faults) from None
