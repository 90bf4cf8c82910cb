"""Reads out of a creature's English, once, the facts that the rules need."""

import re
from dataclasses import replace
from itertools import pairwise
from typing import Literal

from generator.army.resolving import effects
from generator.army.resolving.spell_lists import known_spells
from generator.bestiary.bestiary import DEFAULT_BESTIARY
from generator.importers.languages.defenses import english_defenses
from generator.importers.languages.language import english_name
from generator.rules.core.creature import (
    Area,
    Attack,
    Defenses,
    Fact,
    Feature,
    Features,
    Shape,
    Ward,
)
from generator.rules.core.dice import DAMAGE_TYPES
from generator.rules.core.loose_dice import has_unmarked_damage
from generator.schema.specs.measures import in_feet

_REGAINS = re.compile(r"(?<!never )\bregain(s)?\b[^.]{0,40}\b(?:hit points?|HP)\b", re.IGNORECASE)
_CLAUSE_BREAK = re.compile(r"[,;:]|\b(?:and|then|so that)\b")
_SOMEONE_ELSE = re.compile(
    r"(?:an?|one|two|three|up to|each|any|every|all|another|other|that|who|which|whoever|\w+ who"
    r"|(?:its |the |his |her |nearby |wounded |friendly )*"
    r"(?:all(?:y|ies)|target|patient|rider|master|friends?|companions?|creatures|wounded))\b"
)
_JOINS_AN_ATTACK = re.compile(r"\b(?:extra|additional)\b", re.IGNORECASE)
_MAGIC_WEAPONS = re.compile(r"\b(?:attacks|weapons) (?:are|count as) magic", re.IGNORECASE)
_TURNS_ON_THE_ROLL = re.compile(
    r"\b(?:if|when|whenever)\b[^.]{0,60}?\b(?:ha[sd]|have|with|rolled with) (?:dis)?advantage"
    r"|\b(?:if|when|on)\b[^.]{0,40}?"
    r"\b(?:critical hit|crit\b|natural (?:20|1)\b|(?:hits|misses) by \d)"
    r"|^with advantage\b|^advantage (?:against|if)\b",
    re.IGNORECASE,
)
_NEEDS_A_HIT = re.compile(r"\bhits?\b(?! points?)|\badvantage\b", re.IGNORECASE)
_COSTS = re.compile(r"costs (\d)")
_KNOWN_BY_NAME = {
    "undead fortitude": Fact.UNDEAD_FORTITUDE,
    "pack tactics": Fact.PACK_TACTICS,
    "reckless": Fact.RECKLESS,
    "blood frenzy": Fact.BLOOD_FRENZY,
    "aggressive": Fact.AGGRESSIVE,
    "magic resistance": Fact.MAGIC_RESISTANCE,
    "legendary resistance": Fact.LEGENDARY_RESISTANCE,
}
_TIMES_A_DAY = re.compile(r"\b(\d{1,2}) ?/ ?(?:day|rest|short|long|battle)", re.IGNORECASE)
_RECHARGES = re.compile(r"\brecharge|^\d(?:[-–]\d)?$", re.IGNORECASE)

_SHOOTS = re.compile(r"bows?\b|\b(?:sling|blowgun|pistol|musket|rifle|arquebus)s?\b")
_FINESSE = re.compile(r"\b(?:dagger|dart|rapier|scimitar|short ?sword|whip)")
_METALS = ("silver", "adamantine")
_SHAPES: dict[str, Literal["cube", "radius", "cone", "line"]] = {
    "cube": "cube", "square": "cube", "radius": "radius", "sphere": "radius",
    "emanation": "radius", "cylinder": "radius", "cone": "cone", "line": "line",
}  # fmt: skip
_SHAPE = re.compile(rf"(\d{{1,6}})\D{{0,8}}?({'|'.join(_SHAPES)})", re.IGNORECASE)

_FILLER = {"and", "or", "damage", "all"}
_NONMAGICAL = re.compile(r"\bnon ?(?:magic|silver|adamantine)")
# Such as "(from stoneskin)" or "while in dim light": true only some of the time.
_SOMETIMES = re.compile(r"\(from|\b(?:while|when|if|unless|during)\b")


def read_features(features: Features) -> Features:
    return features.map(read_feature)


def read_feature(feature: Feature) -> Feature:
    name, text = english_name(feature.name), str(feature.text)
    casts = "spellcasting" in name
    found = {
        Fact.SPELLCASTING: casts,
        Fact.HEALS_ITSELF: not casts and _heals_itself(name, text),
        **{fact: name.startswith(known) for known, fact in _KNOWN_BY_NAME.items()},
        Fact.NEEDS_A_HIT: _NEEDS_A_HIT.search(text),
        Fact.JOINS_AN_ATTACK: _JOINS_AN_ATTACK.search(text),
        Fact.MAGIC_WEAPONS: name == "magic weapons" or _MAGIC_WEAPONS.search(text),
        Fact.UNMARKED_DAMAGE: has_unmarked_damage(f"{feature.name}. {text}"),
    }
    facts = Fact(sum(fact.value for fact, holds in found.items() if holds))
    limit = feature.name.partition("(")[2].rstrip(")")
    uses = _uses(limit)
    return replace(
        feature,
        facts=facts,
        uses=uses,
        effects=effects.effects_of_a_trait(text, Fact.JOINS_AN_ATTACK in facts),
        regeneration=effects.regeneration_in(text) if "regenerat" in name else None,
        spells=known_spells(text, limit.removeprefix("Recharge ") if uses else None, uses),
    )


def read_legendary_action(feature: Feature) -> Feature:
    action, text = read_feature(feature), str(feature.text)
    cost, once = (
        _COSTS.search(feature.name.lower()),
        re.search("once a round|again until", text, re.I),
    )
    return replace(
        action,
        facts=action.facts | (Fact.ONCE_A_ROUND if once else Fact.NONE),
        cost=int(cost[1]) if cost else 1,
        effects=effects.effects_of_a_legendary_action(text),
    )


def read_attack(attack: Attack, ammunition: bool | None = None) -> Attack:
    """`ammunition` is None where the attack's name must tell."""
    name = english_name(attack.name)
    sentences = effects.SENTENCE_END.split(attack.on_hit) if attack.on_hit else []
    rolled = [sentence for sentence in sentences if _TURNS_ON_THE_ROLL.search(sentence)]
    if ammunition is None:
        ammunition = not (attack.thrown or attack.spell) and bool(_SHOOTS.search(name))
    return replace(
        attack,
        ammunition=ammunition and not attack.is_melee,
        finesse=bool(_FINESSE.search(name)),
        srd_weapon=_names_a_weapon(name),
        metals=_metals_in(name),
        uses=_uses(attack.recharge),
        unmarked_damage=has_unmarked_damage(attack.on_hit or ""),
        needs_roll=" ".join(rolled) or None,
        on_hit_with_no_roll=" ".join(s for s in sentences if s not in rolled) or None,
        effects=effects.effects_of_a_hit(attack.on_hit),
        needs_opening=effects.needs_opening(attack.on_hit),
    )


def read_area(area: Area) -> Area:
    return replace(
        area,
        shape=_shape(str(area.area or "")),
        uses=_uses(area.recharge),
        unmarked_damage=has_unmarked_damage(area.text or ""),
        effects=effects.effects_of_a_hit(area.text),
        needs_opening=effects.needs_opening(area.area, area.text),
        within=effects.farthest(area.area, area.text),
    )


def read_defenses(defenses: Defenses) -> Defenses:
    """Conditions become game terms. The other phrases print as typed, in whatever language."""
    kinds = ("resistances", "immunities", "vulnerabilities")
    wards = (
        w for kind in kinds for phrase in getattr(defenses, kind) for w in _wards(kind, phrase)
    )
    conditions = tuple(map(_condition, defenses.condition_immunities))
    return replace(defenses, wards=tuple(wards), condition_immunities=conditions)


def is_swarm(creature_type: str) -> bool:
    return creature_type.lower().startswith("swarm")


def _heals_itself(name: str, text: str) -> bool:
    healings = list(_REGAINS.finditer(text))
    others = [_heals_another(text[: healing.start()].lower()) for healing in healings]
    if "regenerat" in name:
        return not (others and all(others))
    return any(healing[1] and not other for healing, other in zip(healings, others, strict=True))


def _heals_another(before: str) -> bool:
    """Judges the subject of "regains" by the words that lead up to it."""
    clauses = [clause.strip() for clause in _CLAUSE_BREAK.split(before.rpartition(". ")[2])]
    subject = next((c for c in reversed(clauses) if c not in ("", "instead", "also")), "")
    if re.search(
        r"(?<!\bof )(?<!\bnear )(?<!\bto )(?<!\bby )(?<!\bbeside )\b(?:it|s?he)$", subject
    ):
        return False
    return bool(_SOMEONE_ELSE.match(subject)) or (
        subject == "the creature" and "a creature" in before
    )


def _names_a_weapon(name: str) -> bool:
    """Whether a weapon's name is a word of this one, or two words: "short sword"."""
    words = [word.removesuffix("s") for word in re.findall(r"\w+", name)]
    phrases = {*words, *map("".join, pairwise(words))}
    return any(
        weapon.replace(" ", "").removesuffix("s") in phrases for weapon in DEFAULT_BESTIARY.weapons
    )


def _uses(limit: str | None) -> int | None:
    if times := _TIMES_A_DAY.search(limit or ""):
        return int(times[1])
    return 1 if limit and _RECHARGES.search(limit) else None


def _metals_in(text: str) -> tuple[str, ...]:
    return tuple(metal for metal in _METALS if metal in text)


def _shape(area: str | None) -> Shape | None:
    if area is None or area.lower().startswith("one "):
        return None
    found = _SHAPE.search(in_feet(area))
    return Shape(_SHAPES[found[2].lower()], int(found[1])) if found else Shape("other")


def _condition(typed: str) -> str:
    english = english_defenses(typed)[0]
    return typed if english == typed.lower() else english


def _wards(effect: str, phrase: str) -> list[Ward]:
    if (ward := _ward(effect, phrase)).always:
        return [ward]
    return [replace(_ward(effect, each), phrase=phrase) for each in english_defenses(phrase)]


def _ward(effect: str, phrase: str) -> Ward:
    words = re.findall(r"\w+", phrase.lower())
    ward = Ward(effect, phrase, tuple(word for word in words if word in DAMAGE_TYPES))
    condition = " ".join(word for word in words if word not in (*ward.types, *_FILLER))
    if _SOMETIMES.search(phrase.lower()):
        return replace(ward, always=False)
    if _NONMAGICAL.search(condition):
        return replace(ward, nonmagical_only=True, pierced_by=_metals_in(condition))
    if condition in ("from spells", "spell", "spells"):
        return replace(ward, spells_only=True)
    return replace(ward, always=bool(words) and not condition)
