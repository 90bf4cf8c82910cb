"""Finds the body that is nearest to a creature: by its names, tag, type, speeds and attacks."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import TypeVar

from inflection import singularize

from generator.bestiary.figures import (
    Body,
    bodies,
    bodies_by_name,
    figure_words,
    weapons_by_name,
)
from generator.rules.core.creature import Attack, Creature
from generator.rules.core.names import fold
from generator.schema.attire import Hair

T = TypeVar("T")

_QUALIFIER = re.compile(r" (?:of|with|in|on|from|the) |[(,]")
_POSSESSIVE = re.compile(r"\b\w+['’]s\b")
_LONGEST_NAME = 4
_ANY_PEOPLE = ("", "any race", "any ancestry", "any lineage", "any")
_TYPES_WITH_ONE_SHAPE = ("dragon", "giant", "ooze")
# A Devil Worshipper is no devil, though a Goblin Worshipper may well be a goblin.
_NEVER_PEOPLE = ("celestials", "constructs", "elementals", "fiends", "oozes", "plants")
_LIMBS = {"tail", "tongue", "tentacle", "tendril"}
_OF_BEASTS = {"bite", "beak", "gore", "hoof", "hoove", "horn", "jaw", "maw", "ram", "sting", "tusk"}
_FASTEST_PERSON, _MINDLESS = 35, 6
_ELEMENTALS = {"burrow": "earth elemental", "swim": "water elemental", "fly": "air elemental"}


def nearest_body(creature: Creature, names: Sequence[str], title: str = "") -> Body:
    """`names` are its own, then those of what it extends. `title` is its unit's name."""
    kind, is_person = fold(creature.type), _is_person(creature, names)

    def suits(body: Body, after: Sequence[str]) -> bool:
        if body.calling or body.family in ("siege", "neutral"):
            return False
        if body.is_animal:
            words = figure_words()
            # A Beetle Knight that is a monstrosity is a beetle.
            is_called = not kind.startswith("humanoid") and calling_in(" ".join(after))
            is_kin = bool(is_called) or set(after) <= {*words.epithets, *words.groups}
            return is_kin and not is_person
        if is_person and after and body.family in _NEVER_PEOPLE:
            return False
        return "beast" not in kind and not (is_person and _is_outsider(after))

    named = next(filter(None, (_best(_nouns(name, kind), suits) for name in names)), None)
    tagged = _best(creature.tag or "", suits)
    if kind.startswith("humanoid"):
        if tagged and tagged.family == "peoples" and (named is None or named.drawing == "human"):
            return tagged
        if person := named or tagged or _people_in(title):
            return person
        if fold(creature.tag or "") in _ANY_PEOPLE or calling_in(*names):
            return bodies()["human"]
    # A tag such as "demon" or "dinosaur" names a whole kind, and no one body.
    return named or (tagged if tagged and not tagged.is_animal else _of_its_type(creature))


def calling_in(*names: str) -> Body | None:
    """The trade that the first of these names speaks of, such as a mage's."""
    return next(filter(None, (_best(name, lambda body, _: body.calling) for name in names)), None)


def hair_in(*names: str) -> Hair | None:
    """What a title implies. The Queen's Guard and the Knights of the Lady have none."""
    heads = (_QUALIFIER.split(_POSSESSIVE.sub("", name.lower()))[0] for name in names)
    words = {word for head in heads for word in words_of(head)}
    return next((hair for hair, titles in figure_words().hair.items() if words & set(titles)), None)


def siege_body(name: str) -> Body | None:
    return _best(name, lambda body, _: body.family == "siege")


def drawn_weapon(attack: Attack) -> str | None:
    found = next(runs_in(words_of(attack.name), weapons_by_name()), None)
    return found[0] if found and not is_bodily(attack) else None


def is_bodily(attack: Attack) -> bool:
    """A Tail Whip is no whip, and a Maul that tears is no hammer."""
    words = words_of(attack.name)
    tears = any(part.type in ("piercing", "slashing") for part in attack.damage[:1])
    return ("maul" in words and tears) or not _LIMBS.isdisjoint(words[:-1])


def look_up(typed: str, known: Mapping[str, T]) -> T | None:
    return known.get(fold(typed)) or known.get(" ".join(words_of(typed)))


@lru_cache(maxsize=4096)
def words_of(name: str) -> tuple[str, ...]:
    return tuple(map(_singular, re.findall(r"\w+", fold(name))))


def runs_in(words: Sequence[str], known: Mapping[str, T]) -> Iterator[tuple[T, Sequence[str]]]:
    """What runs of the words name, each with the words after it: longest first, then last."""
    for length in range(_LONGEST_NAME, 0, -1):
        for end in range(len(words), length - 1, -1):
            if found := known.get(" ".join(words[end - length : end])):
                yield found, words[end:]


@lru_cache(maxsize=4096)
def _singular(word: str) -> str:
    """The inflector would spoil such names as "cyclops" and "pegasus"."""
    return word if word in _known_words() else singularize(word)


@lru_cache(maxsize=1)
def _known_words() -> set[str]:
    return {word for name in (*bodies_by_name(), *weapons_by_name()) for word in name.split()}


def _best(name: str, suits: Callable[[Body, Sequence[str]], bool]) -> Body | None:
    """The whole name may be a body's. Otherwise the noun is before any "of the Gate"."""
    known = bodies_by_name()
    if (whole := look_up(name, known)) and suits(whole, ()):
        return whole
    head, *tail = _QUALIFIER.split(fold(name), maxsplit=1)
    words = words_of(head)
    if tail and set(words[-1:]) & set(figure_words().groups):
        words = words_of(_QUALIFIER.split(tail[0])[0])
    return next((body for body, after in runs_in(words, known) if suits(body, after)), None)


def _nouns(name: str, kind: str) -> str:
    """The name without what would mislead, unless the whole of it is a body's."""
    words = figure_words()
    if look_up(name, bodies_by_name()):
        return name
    if any(runs_in(words_of(name), dict.fromkeys(words.impostors, True))):
        return ""
    *leading, last = fold(name).split() or [""]
    return " ".join([*(word for word in leading if words.adjectives.get(word, "") in kind), last])


def _people_in(title: str) -> Body | None:
    def leads(body: Body, after: Sequence[str]) -> bool:
        is_a_people = body.family == "peoples" and not body.calling
        return is_a_people and bool(after) and not _is_outsider(after)

    return _best(title, leads)


def _is_outsider(words_after: Sequence[str]) -> bool:
    return not set(words_after).isdisjoint(figure_words().outsiders)


def _is_person(creature: Creature, names: Sequence[str]) -> bool:
    """A homebrew creature is a humanoid unless it says otherwise, so the type is not enough."""
    if not fold(creature.type).startswith("humanoid"):
        return False
    armed = [attack.spell or drawn_weapon(attack) for attack in creature.attacks]
    return all(armed) if armed else bool(calling_in(*names))


def _is_built_like_a_person(creature: Creature) -> bool:
    """It is of a person's size and pace, and fights with its hands."""
    words = {word for attack in creature.attacks for word in words_of(attack.name)}
    walks = 0 < creature.speed.feet.get("walk", 0) <= _FASTEST_PERSON
    is_of_a_size = creature.size in ("Small", "Medium") and not creature.is_swarm
    return walks and is_of_a_size and words.isdisjoint(_LIMBS | _OF_BEASTS)


def _unarmed(creature: Creature, kind: str) -> list[str]:
    """The mindless dead are zombies, and a wicked fey with claws is a hag."""
    if kind == "undead":
        return ["zombie"] if creature.abilities["int"] <= _MINDLESS else []
    has_claws = any("claw" in words_of(attack.name) for attack in creature.attacks)
    if has_claws and "evil" in words_of(creature.alignment or ""):
        return ["sea hag" if creature.speed.feet.get("swim") else "hag"]
    return []


def _of_its_type(creature: Creature) -> Body:
    # The last word, because of "swarm of Tiny beasts".
    kind, speeds = "".join(words_of(creature.type)[-1:]), creature.speed.feet
    wanted = [kind] if kind in _TYPES_WITH_ONE_SHAPE else []
    if kind == "elemental":
        burns = any(d.type == "fire" for attack in creature.attacks for d in attack.damage)
        wanted = ["fire elemental"] * burns + [b for m, b in _ELEMENTALS.items() if speeds.get(m)]
    elif kind == "undead" and creature.speed.hover:
        wanted = ["specter"]
    if kind == "humanoid" or (kind != "beast" and any(map(drawn_weapon, creature.attacks))):
        wanted += [f"{kind} stranger", "stranger"]
    elif kind in ("fey", "undead") and _is_built_like_a_person(creature):
        wanted += [*_unarmed(creature, kind), f"{kind} stranger"]
    wanted.append(f"{kind} lurker")
    if speeds.get("fly"):
        wanted.append("flying lurker")
    elif speeds.get("swim", 0) > speeds.get("walk", 0):
        wanted.append("swimming lurker")
    known = bodies_by_name()
    return next((known[name] for name in wanted if name in known), known["lurker"])
