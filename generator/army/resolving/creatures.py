"""Turns a creature as written into one that the rules can use."""

from dataclasses import replace
from typing import Any

from generator.army.resolving.reading import (
    is_swarm,
    read_area,
    read_attack,
    read_defenses,
    read_feature,
    read_features,
    read_legendary_action,
)
from generator.army.resolving.routines import with_routines_read
from generator.army.resolving.spell_lists import with_stated_casting
from generator.bestiary.bestiary import DEFAULT_BESTIARY, Bestiary
from generator.bestiary.foreign_names import in_any_language
from generator.bestiary.phrasing import phrased_creature
from generator.messages import say
from generator.rules.core.abilities import ABILITIES, score_for
from generator.rules.core.creature import Area, Attack, Creature, Multiattack, Spellcasting
from generator.rules.core.faults import Fault, RuleError
from generator.rules.core.names import fold
from generator.rules.core.terms import many
from generator.rules.core.training import filled_in, retrained
from generator.rules.core.weapons import Weapon, wield, with_hands_full
from generator.rules.shared.challenge import ROWS
from generator.rules.shared.loadout import (
    MULTIATTACK,
    droppable_names,
    rearmed,
    spellings,
    unknown_drops,
    without,
)
from generator.schema.specs.creature import AreaSpec, AttackSpec, CreatureSpec, as_features

_DEFAULT_REACH = 5
_PLAIN_KEYS = (
    "size", "type", "tag", "alignment", "ac", "armor", "hit_dice", "speed", "cr", "senses",
    "languages", "initiative", "legendary_uses", "emblem", "source", "license",
)  # fmt: skip
_DEFENSES = ("resistances", "immunities", "vulnerabilities", "condition_immunities")


def build_creature(
    spec: CreatureSpec, parent: Creature | None = None, bestiary: Bestiary = DEFAULT_BESTIARY
) -> Creature:
    """What the spec gives replaces the parent's, and what depends on it follows."""
    creature = _with_figures(spec, parent or _blank(spec))
    faults = unknown_drops(spec.drop, droppable_names(parent) if parent else [], creature.name)
    creature = without(creature, spec.drop)
    if spec.weapons is not None:
        try:
            armed = with_weapons(creature, spec.weapons, bestiary)
            # An AC that the spec gives has the last word.
            is_stated = spec.ac is not None or spec.armor is not None
            own = {key: getattr(creature, key) for key in ("ac", "armor", "laid_down_shield")}
            creature = replace(armed, **own) if is_stated else armed
        except RuleError as error:
            faults += error.faults
    if faults:
        raise RuleError(*faults)
    return with_actions(spec, creature)


def built_in_creature(spec: CreatureSpec, bestiary: Bestiary) -> Creature:
    return phrased_creature(build_creature(spec, bestiary=bestiary))


def with_weapons(
    creature: Creature,
    names: list[str],
    bestiary: Bestiary = DEFAULT_BESTIARY,
    mounted: bool = False,
) -> Creature:
    """SRD weapons in place of the creature's attacks."""
    weapons: dict[str, Weapon] = {}
    faults = []
    for index, name in enumerate(names):
        if weapon := in_any_language(bestiary.weapon, "attack", name):
            weapons[weapon.name] = weapon
        elif fold(name) == "shield":
            faults.append(
                Fault(
                    ("weapons", index),
                    say("A shield is no weapon. Remove it, and raise the 'ac' by 2 if it is new."),
                )
            )
        elif other := next((e for e in bestiary.others if e.weapon(name)), None):
            message = bestiary.only_in(other, name)
            faults.append(Fault(("weapons", index), message))
        else:
            known = tuple(weapon.name.lower() for weapon in bestiary.weapons.values())
            faults.append(
                Fault(
                    ("weapons", index),
                    say("'{name}' is not an SRD weapon.", name=name),
                    name,
                    known,
                )
            )
    if faults:
        raise RuleError(*faults)
    scores, pb = creature.abilities, creature.proficiency
    attacks = tuple(attack for weapon in weapons.values() for attack in wield(weapon, scores, pb))
    armed = with_routines_read(rearmed(creature, attacks))
    return with_hands_full(armed, list(weapons.values()), mounted)


def _blank(spec: CreatureSpec) -> Creature:
    missing = [key for key in ("ac", "hp") if getattr(spec, key) is None]
    if missing:
        raise RuleError(
            *(
                Fault(
                    (),
                    say(
                        "{name} has no '{key}'. Add it, or give a 'base' to extend.",
                        name=spec.name,
                        key=key,
                    ),
                )
                for key in missing
            )
        )
    scores, assumed = dict.fromkeys(ABILITIES, 10), (*ABILITIES, "proficiency")
    return Creature(spec.name, spec.name, ac=10, hp=1, abilities=scores, assumed=assumed)


def _with_figures(spec: CreatureSpec, parent: Creature) -> Creature:
    from_modifiers = {ability: score_for(bonus) for ability, bonus in spec.modifiers.items()}
    abilities = {**parent.abilities, **from_modifiers, **spec.abilities}
    by_rating = ROWS[spec.cr].proficiency if spec.cr else parent.proficiency
    proficiency = by_rating if spec.proficiency is None else spec.proficiency
    creature = retrained(parent, abilities, proficiency)
    given = {*from_modifiers, *spec.abilities}
    if spec.cr or spec.proficiency is not None:
        given.add("proficiency")
    changes: dict[str, Any] = {}
    if spec.hp:
        changes = {"hp": spec.hp.average, "hit_dice": None if spec.hp.is_flat else str(spec.hp)}
    if spec.ac not in (None, parent.ac):
        # The parent's armor no longer explains the AC.
        changes["armor"] = None
    if spec.type and fold(spec.type) != fold(parent.type):
        # A tag such as "any race" goes with the type.
        changes["tag"] = None
    changes |= {key: value for key in _PLAIN_KEYS if (value := getattr(spec, key)) is not None}
    if casting := spec.spellcasting:
        changes["spellcasting"] = Spellcasting(casting.ability, casting.level)
    defenses = {key: tuple(value) for key in _DEFENSES if (value := getattr(spec, key)) is not None}
    return replace(
        creature,
        name=spec.name,
        plural=spec.plural or many(spec.name),
        assumed=tuple(name for name in parent.assumed if name not in given),
        saves={**creature.saves, **filled_in(spec.saves, abilities, proficiency)},
        skills={**creature.skills, **filled_in(spec.skills, abilities, proficiency)},
        is_swarm=is_swarm(spec.type or creature.type),
        defenses=read_defenses(replace(creature.defenses, **defenses)),
        **changes,
    )


def with_actions(spec: CreatureSpec, creature: Creature) -> Creature:
    """An attack, area or feature replaces the parent's of that name, or else is added."""
    replaced = {
        fold(name) for name in (*(a.name for a in spec.attacks), *(a.name for a in spec.areas))
    }
    melee_names = {fold(attack.name) for attack in spec.attacks if attack.range is None}
    attacks = (
        *(attack for attack in creature.attacks if fold(attack.name) not in replaced),
        *(attack for given in spec.attacks for attack in _attacks(given, melee_names)),
    )
    own = read_features(spec.features())
    features = creature.features + own
    multiattack = spec.multiattack or creature.multiattack
    for action in features.actions:
        if fold(action.name) == fold(MULTIATTACK):
            multiattack = spec.multiattack or Multiattack({}, str(action.text))
            features = features.without({action.name})
    creature = replace(
        creature,
        attacks=attacks,
        areas=(
            *(area for area in creature.areas if fold(area.name) not in replaced),
            *map(_area, spec.areas),
        ),
        multiattack=multiattack,
        features=features,
        further_actions=creature.further_actions
        + tuple(replace(a, feature=read_feature(a.feature)) for a in spec.further_actions()),
        legendary_actions=creature.legendary_actions
        + tuple(map(read_legendary_action, as_features(spec.legendary_actions))),
    )
    if spec.multiattack:
        _check_routine(spec.multiattack, creature)
    has_own_level = bool(spec.spellcasting and spec.spellcasting.level)
    return with_routines_read(with_stated_casting(creature, own, has_own_level))


def _check_routine(multiattack: Multiattack, creature: Creature) -> None:
    known = (*(a.name for a in creature.attacks), *(area.name for area in creature.areas))
    answered = {spelling for name in known for spelling in spellings(name)}
    faults = [
        Fault(
            ("multiattack", name),
            say("{name} has no attack '{attack}'.", name=creature.name, attack=name),
            name,
            known,
        )
        for name in multiattack.routine
        if fold(name) not in answered
    ]
    if faults:
        raise RuleError(*faults)


def _attacks(spec: AttackSpec, melee_names: set[str]) -> list[Attack]:
    attack = Attack(
        spec.name,
        spec.to_hit,
        spec.damage + spec.plus,
        on_hit=spec.on_hit,
        recharge=spec.recharge,
        spell=spec.spell,
        ability=spec.ability,
    )
    melee = replace(attack, reach=_DEFAULT_REACH if spec.reach is None else spec.reach)
    ranged = replace(
        attack, range=spec.range, thrown=spec.reach is not None or fold(spec.name) in melee_names
    )
    forms = [melee] if spec.range is None else [ranged] if spec.reach is None else [melee, ranged]
    return [read_attack(form, spec.ammunition) for form in forms]


def _area(spec: AreaSpec) -> Area:
    half = spec.on_success == "half"
    return read_area(
        Area(spec.name, spec.save, spec.dc, spec.area, spec.damage, half, spec.recharge, spec.text)
    )
