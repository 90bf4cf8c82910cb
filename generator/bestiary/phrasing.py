"""Marks the bestiary's own names and texts, so that they are translated and a user's are not."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache

from generator.messages import Message, Translatable, in_a_row, sentences
from generator.rules.core.creature import Area, Attack, Creature, Feature
from generator.rules.core.names import plural
from generator.rules.core.terms import built_in_name, counting, mid_sentence

SPELL_LIST = "label in a list of spells"
# "Cantrips (at will):", "3rd level (2 slots):", "2nd (3):", "At will:" or "1/day each:".
LIST_LABEL = re.compile(
    r"(?:(?<=[.:;])\s+|\s*\n\s*|^)"
    r"((?:cantrips?|at will|\d(?:st|nd|rd|th)\b|\d+ ?/ ?day)[^:.\n]{0,30}:) ?",
    re.IGNORECASE,
)
_MARK = re.compile(r"\{(ft|dc|damage|dice) [^{}]+\}")
# A spell on a list, with what follows it up to the next.
_LISTED_SPELL = re.compile(r"([^\W\d_][\w'/ -]*\w)(\*?)(?: \(([^()]*)\))?(?:, )?")
_SMALL_WORDS = re.compile(r"(?<= )(?:And|From|Of|The|To|With|Without)\b|(?<=')S\b")


@cache
def text_of(english: str, kind: str = "text") -> Translatable:
    """Each mark becomes a gap, so that texts which differ only in figures are translated once."""
    values: dict[str, object] = {}
    seen: Counter[str] = Counter()

    def gap(mark: re.Match[str]) -> str:
        seen[mark[1]] += 1
        name = mark[1] + (str(seen[mark[1]]) if seen[mark[1]] > 1 else "")
        values[name] = mark[0]
        return f"{{{name}}}"

    pattern = _MARK.sub(gap, english)
    return Translatable(english, Message(pattern, None, tuple(values.items()), kind))


def any_text(english: Message | str | None, kind: str = "text") -> str | None:
    return text_of(str(english), kind) if english else None


def attack_name(name: str) -> Translatable:
    return built_in_name("attack", name, plural(name))


def shot_name(name: str) -> Translatable:
    return built_in_name("attack of a siege weapon", name)


def phrased_feature(feature: Feature) -> Feature:
    english = str(feature.text)
    text = _spell_list(english) if LIST_LABEL.search(english) else text_of(english)
    return replace(feature, name=text_of(feature.name, "trait"), text=text)


def phrased_creature(creature: Creature) -> Creature:
    name = built_in_name("creature", creature.name, str(creature.plural))
    routine = creature.multiattack
    return replace(
        creature,
        name=name,
        plural=counting(Translatable(creature.plural, name.source), 2),
        tag=any_text(creature.tag, "tag"),
        armor=any_text(creature.armor, "armor"),
        languages=any_text(creature.languages, "languages"),
        attacks=tuple(map(_attack, creature.attacks)),
        areas=tuple(map(_area, creature.areas)),
        multiattack=routine and replace(routine, text=any_text(routine.text)),
        features=creature.features.map(phrased_feature),
        legendary_actions=tuple(map(phrased_feature, creature.legendary_actions)),
    )


def _attack(attack: Attack) -> Attack:
    attack = replace(attack, name=attack_name(attack.name), on_hit=any_text(attack.on_hit))
    if attack.is_melee:
        return attack
    return replace(attack, on_hit_with_no_roll=any_text(attack.on_hit_with_no_roll))


def _area(area: Area) -> Area:
    name, where = text_of(area.name, "trait"), any_text(area.area, "area")
    return replace(area, name=name, area=where, text=any_text(area.text))


def _spell_list(english: str) -> Translatable:
    """In pieces, so that a spell has one name wherever it is listed."""
    opening, *lists = LIST_LABEL.split(english)
    parts: list[object] = [opening and text_of(opening)]
    for label, rest in zip(lists[::2], lists[1::2], strict=True):
        names, stop, closing = re.split(r"(\.|$)(?![^()]*\))\s*", rest, maxsplit=1)
        spells = in_a_row(_listed_spell(*found) for found in _LISTED_SPELL.findall(names))
        parts += text_of(label, SPELL_LIST), in_a_row((spells, stop), "")
        parts.append(closing and text_of(closing))
    return Translatable(english, sentences(*parts))


def _listed_spell(name: str, star: str, remark: str) -> object:
    titled = _SMALL_WORDS.sub(lambda word: word[0].lower(), name.title())
    note = (" (", text_of(remark, "remark on a spell"), ")") if remark else ()
    return in_a_row((mid_sentence(built_in_name("spell", titled)), star, *note), "")
