"""What units and leaders both take: an ancestry, a mount, spells and features of their own."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from generator.army.resolving.context import Context, Unusable, suggest
from generator.army.resolving.reading import read_area, read_defenses, read_features
from generator.army.resolving.spell_lists import with_stated_casting
from generator.bestiary.bestiary import Bestiary
from generator.bestiary.foreign_names import in_any_language
from generator.messages import say
from generator.rules.core.abilities import modifier
from generator.rules.core.ancestry import Ancestry
from generator.rules.core.creature import Area, Creature, Features
from generator.rules.core.spell import Spell
from generator.rules.core.statblock import System
from generator.rules.core.terms import mid_sentence
from generator.rules.core.training import proficient_bonus
from generator.rules.shared.casting import SPELL_DC_BASE, Caster, best_spells, extent_text
from generator.rules.shared.loadout import without
from generator.rules.shared.plan import UnitPlan
from generator.schema.files.located import Origin
from generator.schema.problems import Candidates
from generator.schema.specs.army import FighterSpec

T = TypeVar("T")


def fighter_plan(
    spec: FighterSpec,
    origin: Origin,
    creature: Creature,
    system: System,
    bestiary: Bestiary,
    context: Context,
) -> UnitPlan:
    """Faults are reported, and the plan goes on without what is at fault."""
    ancestry = _ancestry(spec.ancestry, creature, bestiary, origin.at("ancestry"), context)
    added = read_features(spec.features())
    creature = with_stated_casting(
        _of_ancestry(creature, ancestry) if ancestry else creature, added
    )
    own = _own_spells(without(creature, spec.drop).features + added, bestiary)
    if spec.spells is None:
        spells = best_spells(own.values(), Caster.of(creature).level)
    else:
        named = (
            _spell(name, bestiary, origin.at("spells", index), context)
            for index, name in enumerate(spec.spells)
        )
        spells = tuple(dict.fromkeys(own.get(spell.name, spell) for spell in named if spell))
    return UnitPlan(
        creature,
        system,
        ancestry=ancestry,
        spells=spells,
        from_own_list=spec.spells is None,
        drop=tuple(spec.drop),
        added=added,
    )


def look_up(find: Callable[[str, Origin], T], name: str | None, origin: Origin) -> T | None:
    """A name that matches nothing is reported, and the other names are still looked up."""
    try:
        return find(name, origin) if name else None
    except Unusable:
        return None


def _own_spells(features: Features, bestiary: Bestiary) -> dict[str, Spell]:
    """Those of its lists that the SRD has, by name."""
    known = (entry for feature in features.all() for entry in feature.spells)
    found = ((bestiary.spell(entry.name), entry) for entry in known)
    return {spell.name: replace(spell, known=entry) for spell, entry in found if spell}


def _spell(typed: str, bestiary: Bestiary, origin: Origin, context: Context) -> Spell | None:
    if spell := in_any_language(bestiary.spell, "spell", typed):
        return spell
    if other := next((each for each in bestiary.others if each.spell(typed)), None):
        context.refuse(
            origin,
            bestiary.only_in(other, typed),
        )
    else:
        known = tuple(spell.name for spell in bestiary.spells.values())
        near = Candidates(
            typed,
            known,
            say(
                "Write one of your own under 'actions', or under a creature's 'attacks' or 'areas'."
            ),
        )
        context.refuse(origin, say("'{name}' is not a spell of the SRD.", name=typed), near)
    return None


def _ancestry(
    typed: str | None, creature: Creature, bestiary: Bestiary, origin: Origin, context: Context
) -> Ancestry | None:
    if typed is None:
        return None
    if not creature.type.lower().startswith("humanoid"):
        context.refuse(
            origin,
            say(
                "Only a humanoid takes an ancestry, and {name} is of the type {type}. "
                "Remove 'ancestry', or choose another base.",
                name=creature.name,
                type=creature.type,
            ),
        )
    elif ancestry := in_any_language(bestiary.ancestry, "ancestry", typed):
        return ancestry
    elif other := next((e for e in bestiary.others if e.ancestry(typed)), None):
        context.refuse(
            origin,
            bestiary.only_in(other, typed),
        )
    else:
        known = (ancestry.name.lower() for ancestry in bestiary.ancestries.values())
        context.refuse(
            origin,
            say("'{name}' is not an ancestry of the SRD.", name=typed),
            suggest(typed, known),
        )
    return None


def _of_ancestry(creature: Creature, ancestry: Ancestry) -> Creature:
    """Its scores stay, and so does anything that it has beyond its people."""
    scores, pb, defenses = creature.abilities, creature.proficiency, creature.defenses
    areas = creature.areas
    if breath := ancestry.breath:
        dc = SPELL_DC_BASE + pb + modifier(scores["con"])
        where = extent_text(breath.area)
        area = Area(breath.name, breath.save, dc, where, (breath.damage,), recharge=breath.recharge)
        areas += (read_area(area),)
    resistances = tuple(dict.fromkeys((*defenses.resistances, *ancestry.resistances)))
    senses = {s: max(ft, creature.senses.get(s, 0)) for s, ft in ancestry.senses.items()}
    return replace(
        creature,
        tag=mid_sentence(ancestry.name),
        size=ancestry.size,
        speed=replace(creature.speed, feet={**creature.speed.feet, **ancestry.speed.feet}),
        senses={**creature.senses, **senses},
        languages=ancestry.languages,
        skills={name: proficient_bonus(name, scores, pb) for name in ancestry.skills}
        | dict(creature.skills),
        defenses=read_defenses(replace(defenses, resistances=resistances)),
        areas=areas,
        features=read_features(ancestry.features) + creature.features,
    )
