"""Turns a draft into a creature."""

import re
from dataclasses import dataclass
from pathlib import Path

from generator.importers import figures
from generator.importers.actions import read_passages
from generator.importers.draft import Data, Draft, UnreadableError, excerpt, with_remark
from generator.importers.prose.marking import mark_distances
from generator.importers.prose.markup import plain
from generator.importers.unique import fitting_name
from generator.rules.abilities import ABILITIES, ABILITY_NAMES, HIGHEST_SCORE, modifier
from generator.rules.challenge import ROWS
from generator.schema import limits
from generator.schema.creature import CreatureSpec
from generator.schema.located import Origin
from generator.schema.problems import Place, Problem
from generator.schema.validate import salvage

# No true line of figures is near this long, and it bounds the time spent on a false one.
_LONGEST_LINE = 600
_NOTHING = {"", "-", "--", "–", "—", "none", "n/a"}

# Any source marks a creature as someone else's work, whose licence a zine asks after.
_UNKNOWN_SOURCE = "imported"


@dataclass(frozen=True)
class ImportedCreature:
    """`data` is the creature as an army file would hold it, and `spec` the same, validated."""

    data: Data
    spec: CreatureSpec
    notes: tuple[Problem, ...]


def assemble(draft: Draft, file: Path) -> ImportedCreature:
    if draft.fault:
        raise UnreadableError(draft.fault)
    name, line = _name(draft), draft.line
    remarks = list(draft.notes)
    data: Data = {"name": name, "base": draft.base} | _head(draft, remarks)
    proficiency = data.get("proficiency") or ROWS[str(data.get("cr") or "0")].proficiency
    passages, passage_notes = read_passages(draft.passages, name, proficiency)
    data |= passages | {"drop": draft.dropped}
    data |= {"source": _line(draft.source) or _UNKNOWN_SOURCE, "license": _line(draft.license)}
    data = {key: value for key, value in data.items() if value or value == 0}
    spec = _validated(data, file, remarks)
    notes = [*((remark, line) for remark in remarks), *passage_notes]
    return ImportedCreature(
        data,
        spec,
        tuple(Problem(f"{name}: {text}", Place(file, at or line), "note") for text, at in notes),
    )


def _name(draft: Draft) -> str:
    if not (name := _line(draft.name)):
        raise UnreadableError("It has no name. Give it one.")
    return fitting_name(name.title().replace("'S", "'s") if name.isupper() else name)


def _line(text: str) -> str:
    line = excerpt(plain(text), _LONGEST_LINE)
    return "" if line.lower() in _NOTHING else line


def _listing(text: str) -> str:
    return re.sub(r",(?=[^\d ])", ", ", _line(text))


def _head(draft: Draft, notes: list[str]) -> Data:
    kind = f"{_line(draft.size)} {with_remark(_line(draft.type), _line(draft.tag))}".strip()
    data = figures.read_kind(", ".join([kind, _line(draft.alignment)]).rstrip(", "), notes)
    if "size" not in data and not draft.base:
        notes.append("It has no size that can be read, so Medium is used.")
    data["type"] = _swarm_type(data["type"], draft)
    if draft.ac or not draft.base:
        data |= figures.read_armor(_line(draft.ac), notes)
    if draft.hp or not draft.base:
        data |= figures.read_hit_points(_line(draft.hp))
    if draft.speed or not draft.base:
        data |= figures.read_speed(_line(draft.speed), notes)
    for key in ("type", "tag", "alignment", "armor"):
        data[key] = excerpt(data.get(key, ""), limits.NAME_LENGTH)
    saves = figures.read_bonuses(_line(draft.saves), "Saves", notes)
    data["abilities"] = scores = _scores(draft, saves, notes)
    data |= _challenge(draft, notes)
    data["saves"] = {
        ability: saves[ability]
        for ability in ABILITIES
        if ability in saves and (draft.base or saves[ability] != modifier(scores.get(ability, 10)))
    }
    if low := [a for a, bonus in data["saves"].items() if bonus < modifier(scores.get(a, 1))]:
        notes.append(f"Its save is below its modifier for {', '.join(low).title()}. Check it.")
    data["skills"] = skills = figures.read_bonuses(_line(draft.skills), "Skills", notes)
    data["senses"] = senses = figures.read_senses(_line(draft.senses), notes)
    perception = senses.pop("passive", 0) - 10
    if "wis" in scores and "perception" not in skills and perception > modifier(scores["wis"]):
        skills["perception"] = perception
        notes.append(f"Perception {perception:+} is worked out from its passive Perception.")
    data["languages"] = mark_distances(_listing(draft.languages)).rstrip(".")
    return data | _defenses(draft)


def _swarm_type(kind: str, draft: Draft) -> str:
    """Some sources show a swarm only by its trait."""
    trait = next((p.text for p in draft.passages if p.name.strip(" .").lower() == "swarm"), None)
    if trait is None or "swarm" in kind:
        return kind
    members = re.search(rf"enough for an? ({figures.SIZE_WORD} )", trait, re.I)
    return f"swarm of {members[1].title() if members else ''}{figures.many(kind or 'creature')}"


def _scores(draft: Draft, saves: dict[str, int], notes: list[str]) -> dict[str, int]:
    scores = {}
    for ability in ABILITIES:
        if (score := draft.scores.get(ability)) is None:
            continue
        scores[ability] = held = min(HIGHEST_SCORE, max(1, score))
        if score != held:
            notes.append(f"{ABILITY_NAMES[ability]} {score} is out of range, so {held} is used.")
        if score > held:
            saves.setdefault(ability, modifier(score))
    if not draft.base and (missing := [ABILITY_NAMES[a] for a in ABILITIES if a not in scores]):
        notes.append(f"It has no score for {', '.join(missing)}, so 10 is used.")
    return scores


def _challenge(draft: Draft, notes: list[str]) -> Data:
    line = _line(draft.cr)
    rating = figures.read_challenge(line, notes)
    stated = re.match(r"\+? ?(\d\d?)\b", _line(draft.proficiency), re.ASCII) or re.search(
        r"\bPB \+?(\d\d?)\b", line, re.ASCII
    )
    data: Data = {"cr": int(rating) if rating and rating.isdigit() else rating}
    if stated and int(stated[1]) not in (0, ROWS[rating or "0"].proficiency):
        data["proficiency"] = int(stated[1])
    return data


def _defenses(draft: Draft) -> Data:
    """The 2024 layout lists damage and conditions under one Immunities."""
    immunities = figures.read_phrases(_listing(draft.immunities))
    conditions = figures.read_phrases(_listing(draft.condition_immunities).replace(",", ";"))
    conditions += filter(figures.is_condition, immunities)
    return {
        "resistances": figures.read_phrases(_listing(draft.resistances)),
        "immunities": [phrase for phrase in immunities if not figures.is_condition(phrase)],
        "vulnerabilities": figures.read_phrases(_listing(draft.vulnerabilities)),
        "condition_immunities": list(dict.fromkeys(conditions)),
    }


def _validated(data: Data, file: Path, notes: list[str]) -> CreatureSpec:
    """Takes the faulty keys out of `data`, if the creature can do without them."""
    problems: list[Problem] = []
    entry = salvage(CreatureSpec, Origin(file, data), problems)
    faulty = set(data) - entry.spec.model_fields_set if entry else set()
    if entry is None or faulty & {"ac", "hp"}:
        raise UnreadableError(" ".join(problem.message for problem in problems))
    for key in sorted(faulty):
        del data[key]
        notes.append(f"Its '{key}' is out of range, so it is left out.")
    return entry.spec
