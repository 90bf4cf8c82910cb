"""Finds the creature that a `base` or `mount` names: the user's own, a file's, or a built-in."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath

from generator.army.context import Context, Register, Unusable
from generator.army.creatures import build_creature
from generator.army.looks import checked_emblem
from generator.army.model import Credit
from generator.bestiary.creatures import creature_names, find_creature
from generator.messages import say, sentence
from generator.rules.creature import Creature
from generator.rules.faults import RuleError
from generator.rules.names import fold
from generator.schema import limits
from generator.schema.creature import CreatureSpec
from generator.schema.located import Origin
from generator.schema.problems import Candidates, MusterError
from generator.schema.text import read_text
from generator.schema.validate import Entry

MONSTER_SUFFIXES = (".md", ".markdown", ".txt", ".json", ".monster", ".yaml", ".yml")
_ENDS_OF_CIRCLE = 4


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
        for entry in entries:
            self._own.add(entry.spec.name, entry.origin.at("name"), entry)

    def check_own(self) -> None:
        """Report the faults of creatures that no unit uses, too."""
        for entry in self._own.values():
            checked_emblem(entry.spec.emblem, entry.origin, self._context)
            with suppress(Unusable):
                self.find(entry.spec.name, entry.origin)

    def find(self, typed: str, origin: Origin) -> Base:
        if typed in self._own:
            return self._own_creature(self._own.get(typed, origin))
        return self._from_outside(typed, origin)

    @cached_property
    def _known(self) -> tuple[str, ...]:
        return (*map(str.lower, creature_names()), *self._own.names())

    def _from_outside(self, typed: str, origin: Origin) -> Base:
        if PurePosixPath(typed).suffix.lower() in MONSTER_SUFFIXES:
            return self._from_file(self._context.find_file(typed, origin), origin)
        return self._built_in(typed, origin)

    def _built_in(self, typed: str, origin: Origin) -> Base:
        key = ("built-in", fold(typed))
        if base := self._built.get(key):
            return base
        if (spec := find_creature(typed)) is None:
            advice = say("loading.colon_in_base" if ":" in typed else "loading.see_bases")
            near = Candidates(typed, () if ":" in typed else self._known, advice)
            message = say("loading.none_called", kind=self._own.kind, name=typed)
            raise self._context.refuse(origin, message, near)
        base = self._built[key] = Base(build_creature(spec))
        return base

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
            message = say("loading.circle", circle=sentence("loading.extends").join(circle))
            raise self._context.refuse(lineage[-1].origin.at("base"), message)
        return lineage

    def _own_parent(self, entry: Entry[CreatureSpec]) -> Entry[CreatureSpec] | None:
        base = entry.spec.base
        if base is None or base not in self._own:
            return None
        # A creature may extend the built-in one whose name it takes.
        if fold(base) == fold(entry.spec.name) and find_creature(base):
            return None
        return self._own.get(base, entry.origin)

    def _extended(self, entry: Entry[CreatureSpec]) -> Base:
        spec, parent = entry.spec, None
        if own := self._own_parent(entry):
            parent = self._own_creature(own)
        elif spec.base:
            parent = self._from_outside(spec.base, entry.origin.at("base"))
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
            text = read_text(path, limits.IMPORT_BYTES, self._context.problems)
            found = read_monsters(text, path)
        except MusterError as error:
            self._context.problems += error.problems
            raise self._context.refuse(
                origin, say("loading.unusable_base", name=path.name)
            ) from None
        if not found.creatures:
            self._context.problems += found.failures
            raise self._context.refuse(origin, say("loading.no_creature_in_file", name=path.name))
        if len(found.creatures) > 1:
            names = tuple(creature.spec.name for creature in found.creatures[:5])
            raise self._context.refuse(
                origin,
                say(
                    "loading.several_creatures",
                    name=path.name,
                    count=len(found.creatures),
                    names=names,
                ),
            )
        self._context.problems += found.creatures[0].notes
        spec = found.creatures[0].spec
        parent = self._built_in(spec.base, origin).creature if spec.base else None
        try:
            return Base(build_creature(spec, parent), imported=True)
        except RuleError as error:
            raise self._context.refuse_faults(origin, error.faults) from None
