"""Spells as attacks. Each formation says how many of its creatures cast one, and how often."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from generator.messages import (
    Message,
    all_of,
    in_a_row,
    phrase,
    say,
    say_count,
    sentences,
    translatable,
)
from generator.rules.core.abilities import modifier
from generator.rules.core.creature import Attack, Creature, Fact, Feature, Features, Range, Shape
from generator.rules.core.dice import Damage, Dice, average_of
from generator.rules.core.marks import distance
from generator.rules.core.parts import UnitAttack
from generator.rules.core.spell import Extent, Spell
from generator.rules.core.terms import swapped
from generator.rules.core.workings import Ledger, attack_working
from generator.rules.shared import single
from generator.rules.shared.plan import UnitPlan

_SHAPES = {
    "cone": phrase("{size} cone"),
    "cube": phrase("{size} cube"),
    "cylinder": phrase("{size} radius"),
    "emanation": phrase("{size} emanation"),
    "line": phrase("{size} line"),
    "sphere": phrase("{size} radius"),
    "square": phrase("{size} square"),
    "wall": phrase("{size} wall"),
}

SPELL_DC_BASE = 8
_AREA_TARGETS = 2
_FIRST_PROFICIENCY = 2
_DODGE_SAVE = "dex"
_ROUND_SHAPES = ("cylinder", "emanation", "sphere")


@dataclass(frozen=True)
class Caster:
    ability: str
    modifier: int
    level: int
    proficiency: int
    dc_bonus: int = 0
    to_hit_bonus: int = 0

    @classmethod
    def of(cls, creature: Creature) -> "Caster":
        """With its own spellcasting ability and level, or else its best mind and level 1."""
        own, scores = creature.spellcasting, creature.abilities
        ability = own.ability if own else max(("int", "wis", "cha"), key=scores.__getitem__)
        level = (own and own.level) or creature.level or 1
        bonuses = (own.dc_bonus, own.to_hit_bonus) if own else ()
        return cls(ability, modifier(scores[ability]), level, creature.proficiency, *bonuses)

    @property
    def dc(self) -> int:
        return SPELL_DC_BASE + self.proficiency + self.modifier + self.dc_bonus

    @property
    def to_hit(self) -> int:
        return self.proficiency + self.modifier + self.to_hit_bonus

    def attack(self, spell: Spell) -> Attack:
        """The spell as an attack roll, whatever its own delivery."""
        return Attack(
            spell.name,
            self.to_hit,
            self._damage(spell),
            reach=spell.range if spell.touch else None,
            range=None if spell.touch else Range(spell.range, spell.range),
            on_hit=self.text(spell, is_rolled=True),
            on_hit_with_no_roll=self.text(spell, is_rolled=False, in_a_volley=True),
            spell=True,
            ability=self.ability,
        )

    def cast(self, spell: Spell, as_save: bool = False) -> UnitAttack:
        """As one caster casts it."""
        if spell.delivery in ("ranged", "melee") and not as_save:
            made = single.attack(self.attack(spell), self._sum(self.to_hit_bonus))
            if spell.delivery == "melee":
                made = replace(made, kind="melee", reach=spell.range, range=None)
            return replace(made, says_when=True)
        made = self._save_action(spell)
        reason = say("{base} + {sum}", base=SPELL_DC_BASE, sum=self._sum(self.dc_bonus))
        return replace(made, workings=(attack_working("dc", made.dc, reason),) if made.dc else ())

    def _sum(self, extra: int) -> Message:
        usual = say(
            "one caster's PB {pb} + {ability} {bonus}",
            pb=self.proficiency,
            ability=self.ability.title(),
            bonus=self.modifier,
        )
        return say("{sum}, {extra:+} by its stat block", sum=usual, extra=extra) if extra else usual

    def _save_action(self, spell: Spell) -> UnitAttack:
        rolled = spell.delivery != "automatic"
        return UnitAttack(
            name=spell.name,
            base_name=spell.name,
            kind="area",
            damage=self._damage(spell),
            dc=self.dc if rolled else None,
            save=(spell.save or _DODGE_SAVE) if rolled else None,
            range=Range(spell.range, spell.range) if spell.range else None,
            area=extent_text(spell.area) if spell.area else phrase("one target"),
            shape=shape_of(spell.area) if spell.area else None,
            on_hit=self.text(spell, is_rolled=False),
            half_on_success=spell.half_on_success,
            spell=True,
        )

    def _damage(self, spell: Spell) -> tuple[Damage, ...]:
        """All its rays together."""
        grown = spell.cast_by(self.level)
        added = self.modifier if spell.adds_modifier else 0
        return tuple(
            replace(d, dice=d.dice.times(grown.rays, grown.rays * (d.dice.bonus + added * (not i))))
            for i, d in enumerate(grown.damage)
        )

    def text(self, spell: Spell, is_rolled: bool, in_a_volley: bool = False) -> str | None:
        """A volley has its own targets, and its rays cannot part."""
        rays = 1 if in_a_volley else spell.cast_by(self.level).rays
        landing = (
            phrase("On a hit: {effect}") if is_rolled else phrase("On a failed save: {effect}")
        )
        remarks = [
            spell.levels_raised
            and phrase("Level {level}.", level=spell.level + spell.levels_raised),
            rays > 1
            and phrase(
                "The damage is that of {rays} strikes of {each}, which may have different targets.",
                rays=rays,
                each=spell.damage[0].dice,
            ),
            spell.casting_time == "bonus action" and phrase("Cast as a bonus action."),
            not in_a_volley and spell.targets,
            _grown(spell, spell.rider),
            spell.on_hit and landing.filled(effect=_grown(spell, spell.on_hit)),
        ]
        return translatable(sentences(*remarks)) or None


def _grown(spell: Spell, text: str | None) -> str | None:
    more = spell.levels_raised if spell.rider_grows else 0
    if not (text and more):
        return text
    pairs = tuple((dice, replace(dice, count=dice.count + more)) for dice in _dice_in(text))
    return swapped(text, pairs)


def _dice_in(text: str) -> list[Dice]:
    return [Dice(int(count), int(sides)) for count, sides in re.findall(r"(\d+)d(\d+)", text)]


def best_spells(known: Iterable[Spell], caster_level: int) -> tuple[Spell, ...]:
    """Its best damaging cantrip, and its two best damaging spells of a level."""

    def worth(spell: Spell) -> int:
        grown = spell.cast_by(caster_level)
        return average_of(grown.damage) * grown.rays * (_AREA_TARGETS if spell.area else 1)

    usable = (spell for spell in known if spell.deals_damage and spell.casting_time != "reaction")
    ranked = sorted(usable, key=worth, reverse=True)
    cantrips = [spell for spell in ranked if spell.is_cantrip]
    return (*cantrips[:1], *[spell for spell in ranked if not spell.is_cantrip][:2])


def each_battle(cast: UnitAttack, spell: Spell, uses: int) -> UnitAttack:
    """A spell of a level can be cast only so often."""
    if spell.is_cantrip:
        return cast
    return replace(cast, recharge=f"{uses}/battle", uses=uses)


def cast_alone(plan: UnitPlan, creature: Creature) -> tuple[UnitAttack, ...]:
    """A solo or leader casts as often as its list says, and once a battle where that is silent."""
    caster, spells = Caster.of(creature), damaging(plan)

    def limited(spell: Spell) -> UnitAttack:
        cast = caster.cast(spell)
        if (known := spell.known) is None:
            return each_battle(cast, spell, 1)
        cast = replace(cast, recharge=known.limit, uses=known.uses)
        if not known.takes_slots:
            return cast
        alike = (s for s in spells if s.level == spell.level and s.known and s.known.takes_slots)
        if others := [other.name for other in alike if other != spell]:
            shared = phrase("Shares its slots with {spells}.", spells=all_of(others))
            cast = replace(cast, on_hit=translatable(sentences(cast.on_hit, shared)))
        return replace(cast, slot_level=spell.level)

    return tuple(map(limited, spells))


def damaging(plan: UnitPlan) -> list[Spell]:
    return [spell for spell in plan.spells if spell.deals_damage]


def other_spells(plan: UnitPlan, ledger: Ledger) -> Features:
    """Those that are no attack are printed by name."""
    names = tuple(spell.name for spell in plan.spells if not spell.deals_damage)
    if not names:
        return Features()
    ledger.note(
        say_count(
            "{names} makes no attack of its own, and is printed by name alone.",
            "{names} make no attack of their own, and are printed by name alone.",
            names=all_of(names),
            count=len(names),
        )
    )
    text = phrase(
        "{names}. Its spell save DC is {dc}.", names=in_a_row(names), dc=Caster.of(plan.base).dc
    )
    return Features(
        traits=(Feature(translatable(phrase("Other Spells")), text, Fact.SPELLCASTING),)
    )


def note_unknown_level(plan: UnitPlan, ledger: Ledger) -> None:
    """Only for a creature that is mighty enough for its cantrips to have grown."""
    base = plan.base
    growing = [spell.name for spell in plan.spells if spell.growth]
    has_level = base.level or (base.spellcasting and base.spellcasting.level)
    if growing and not (has_level or plan.from_own_list) and base.proficiency > _FIRST_PROFICIENCY:
        ledger.note(
            say(
                "It has no caster level, so it casts {spells} as at level 1. For more, extend it "
                "under 'creatures', with a 'level' in its 'spellcasting'.",
                spells=all_of(growing),
            )
        )


def with_own_uses(features: Features, plan: UnitPlan) -> Features:
    """For a unit, whose spells of a level are not limited as one creature's list says."""
    if not (names := [spell.name for spell in damaging(plan) if spell.known and spell.level]):
        return features
    remark = phrase("For {spells}, count the uses beside the attack.", spells=all_of(names))

    def remarked(feature: Feature) -> Feature:
        is_list = feature.spells and Fact.SPELLCASTING in feature.facts
        stop = "" if str(feature.text).endswith((".", ".)")) else "."
        text = translatable(sentences(in_a_row((feature.text, stop), ""), remark))
        return replace(feature, text=text) if is_list else feature

    return features.map(remarked)


def extent_text(extent: Extent) -> Message:
    return _SHAPES[extent.shape].filled(size=distance(extent.feet))


def shape_of(extent: Extent) -> Shape:
    match extent.shape:
        case "cube" | "square":
            return Shape("cube", extent.feet)
        case "cone" | "line":
            return Shape(extent.shape, extent.feet)
    return Shape("radius" if extent.shape in _ROUND_SHAPES else "line", extent.feet)
