"""Reads out of a creature's marked text what its traits and further effects do in a fight."""

import re
from collections.abc import Iterator
from dataclasses import replace

from generator.rules.core.dice import DAMAGE_TYPES
from generator.rules.core.effects import Effect, Regeneration, Trigger
from generator.rules.core.marks import marked_damage

SENTENCE_END = re.compile(r"(?<=\.)\s+(?=[A-Z{])")


def _pattern(source: str) -> re.Pattern[str]:
    """FEET stands for a distance, marked or not."""
    feet = r"(?:\{ft )?(\d{1,4})(?:\}|[ -]?(?:ft\b|feet|foot))"
    return re.compile(source.replace("FEET", feet), re.IGNORECASE)


_ABILITY = r"(str|dex|con|int|wis|cha)[a-z]*"
_SAVE = _pattern(rf"\{{dc (\d+)\}} {_ABILITY} sav|{_ABILITY} saving throw:? \{{dc (\d+)\}}")
_HALF = _pattern(r"for half|half (?:as much|damage)")
_DISABLED = _pattern(r"\b(paraly[sz]e[ds]|stun(?:s|ned)|incapacitated(?! or dies)|unconscious)\b")
_CONDITIONS = {"par": "paralyzed", "stu": "stunned", "inc": "incapacitated", "unc": "unconscious"}
_SAVES_AGAIN = _pattern(r"save again|repeats? the sav")
_BRIEFLY = _pattern(r"next turn")
_SPARES = _pattern(r"(?:unless|other than|isn't|non-)([^:,.]{0,40})")
_SPARED = _pattern(r"\b(elf|undead|construct)")
_LARGEST = _pattern(r"\b(small|medium|large|huge) or smaller")
_RUN = _pattern(r"straight FEET run|FEET\.? straight toward|(\d+)\+ feet straight")
_WITH_ATTACK = re.compile(r"run, an? ([\w ]+?) hit|with an? ([\w ]+?) attack")
_ALLY_NEAR = _pattern(r"\ball(?:y|ies)\b.{0,40}within|within.{0,40}\ball(?:y|ies)\b")
_ADVANTAGE = _pattern(r"with advantage:|had advantage")
_DEATH = _pattern(r"at death|when .{0,30} dies")
_AURA = _pattern(r"^as its turn (?:starts|ends)|^at the (?:start|end) of each of (?:its|the)")
_WITHIN = _pattern(r"within FEET")
_ONE_TARGET = _pattern(r"^(?:an?|one) (?:\w+ )?(?:creature|target)")
# What comes later, takes another's place, or hangs on something that a fight does not follow.
_UNFOLLOWED = _pattern(
    r"instead|each of .{0,25}turns?|\bevery\b|drops|to 0 |by 5 or more|total of|enlarged"
    r"|crossing|against a target|surprise|underwater|spell slot|^only "
    r"|on a (?:charge|crit)|charging|(?:two|2).handed|versatile|\bvs\b"
    r"|\} (?:\w+ ){0,2}(?:against|if (?:the target is |it is )?prone)|^\(\{damage"
)
_OPENING = _pattern(
    r"prone (?:targets only|creature)|\bonly (?:a willing|while)|\bwilling (?:creature|target)"
    r"|^[^.]{0,30}\bit (?:grapples|charms)\b(?![.:])|^[^.]{0,30}\bit (?:grapples|charms)$"
    r"|grappled by|one thrown"
)
_REGAINS = _pattern(r"regains (\d{1,4}) (?:hp|hit points)")
_MATTERS = _pattern(
    r"damage|attack|\bhits?\b|\bsav(?:e|es|ing)\b|\bhp\b|\bac\b|casts|spell|invisible"
    r"|grappled|restrained|prone|poisoned|frightened|blinded|charmed|pushed|slower|dies"
)


def effects_of_a_hit(text: str | None) -> tuple[Effect, ...]:
    """Those of an attack, or of a save that fails."""
    return tuple(_effects(text or "", "hit"))


def effects_of_a_trait(text: str, adds_damage: bool) -> tuple[Effect, ...]:
    first = SENTENCE_END.split(text)[0]
    if _DEATH.search(first):
        return _burst(text, "death")
    if _AURA.match(text):
        return _burst(first, "aura")
    found = _effects(text, "hit") if adds_damage else ()
    return tuple(effect for effect in found if effect.trigger != "hit" and effect.damage)


def effects_of_a_legendary_action(text: str) -> tuple[Effect, ...]:
    return () if _UNFOLLOWED.search(text) else _burst(text, "use")


def regeneration_in(text: str) -> Regeneration | None:
    found = _REGAINS.search(text)
    stopped_by = tuple(kind for kind in DAMAGE_TYPES if kind in text.lower())
    return Regeneration(int(found[1]), stopped_by) if found else None


def needs_opening(*texts: object) -> bool:
    said = (str(text or "") for text in texts)
    return any(_OPENING.search(text) for text in said if not text.startswith("Not "))


def farthest(*texts: object) -> int | None:
    """How far off a save action's target or center may be. Its first sentence says."""
    found = (_WITHIN.search(SENTENCE_END.split(str(text or ""))[0]) for text in texts)
    return next((int(match[1]) for match in found if match), None)


def matters_in_a_fight(text: str) -> bool:
    return bool(_MATTERS.search(text))


def _effects(text: str, usual: Trigger) -> Iterator[Effect]:
    saving = Effect(usual)
    for sentence in SENTENCE_END.split(text):
        # "Failure:" may follow the sentence that names the save.
        saving = _saving(sentence, usual) or (saving if "ailure" in sentence else Effect(usual))
        damage, disabled = marked_damage(sentence), _DISABLED.search(sentence)
        if _UNFOLLOWED.search(sentence) or not (damage or disabled):
            continue
        largest, spared = _LARGEST.search(sentence), _SPARES.search(sentence)
        effect = replace(
            saving,
            damage=damage,
            half_on_success=bool(_HALF.search(text)),
            largest=largest[1].title() if largest else None,
            spares=tuple(map(str.lower, _SPARED.findall(spared[1]))) if spared else (),
        )
        if run := _RUN.search(sentence):
            # Any save is against being knocked down, and not against the damage.
            named = _WITH_ATTACK.search(sentence)
            attack = named and (named[1] or named[2])
            feet = int(next(filter(None, run.groups())))
            yield replace(effect, trigger="run", feet=feet, attack=attack, save=None, dc=None)
        elif _ALLY_NEAR.search(sentence):
            yield replace(effect, trigger="ally")
        elif _ADVANTAGE.search(sentence):
            yield replace(effect, trigger="advantage")
        elif disabled:
            effect = replace(effect, condition=_CONDITIONS[disabled[1][:3].lower()])
            if _SAVES_AGAIN.search(text):
                yield replace(effect, lasts="until a save")
            else:
                yield effect if _BRIEFLY.search(sentence) else replace(effect, lasts="the fight")
        else:
            yield effect


def _saving(text: str, trigger: Trigger) -> Effect | None:
    if found := _SAVE.search(text):
        return Effect(trigger, save=(found[2] or found[3]).lower(), dc=int(found[1] or found[4]))
    return None


def _burst(text: str, trigger: Trigger) -> tuple[Effect, ...]:
    """Damage to all who are near, or to one within range."""
    damage, distances = marked_damage(text), [int(feet) for feet in _WITHIN.findall(text)]
    if not (damage and distances):
        return ()
    effect = replace(
        _saving(text, trigger) or Effect(trigger),
        damage=damage,
        half_on_success=bool(_HALF.search(text)),
        feet=max(distances),
        radius=None if _ONE_TARGET.match(text) else min(distances),
    )
    return (effect,)
