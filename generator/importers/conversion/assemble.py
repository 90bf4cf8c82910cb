"""Turns a draft into a creature."""

import re
from dataclasses import dataclass, replace
from pathlib import Path
from string import punctuation
from unicodedata import normalize
from urllib.parse import quote

from generator.importers.conversion import head_lines as figures
from generator.importers.conversion.actions import read_passages
from generator.importers.conversion.checks import doubts_about
from generator.importers.conversion.distances import read_senses, read_speed
from generator.importers.conversion.kind_line import SIZE_WORD, many, read_kind, without_remark
from generator.importers.conversion.scores import read_scores
from generator.importers.conversion.secrets import without_secrets
from generator.importers.conversion.stray_figures import stray_figures
from generator.importers.conversion.title_line import read_title
from generator.importers.conversion.translation import in_english
from generator.importers.languages.language import Language
from generator.importers.ledger import remarks_on
from generator.importers.prose.casting import lacks_level, read_casting
from generator.importers.prose.marking import mark_distances
from generator.importers.prose.markup import is_blank, plain
from generator.importers.prose.owner import Owner
from generator.importers.prose.split_figures import joined_figures
from generator.importers.source.draft import (
    Data,
    MonsterDraft,
    SourceEntry,
    UnreadableError,
    excerpt,
    with_remark,
)
from generator.importers.source.provenance import credit_of, edition_of
from generator.importers.source.remarks import Remark, about, problem_of
from generator.importers.unique import fitting_name
from generator.messages import Message, in_a_row, say
from generator.rules.core.abilities import ABILITIES, modifier
from generator.rules.core.editions import Edition
from generator.rules.shared.challenge import ROWS
from generator.schema import limits
from generator.schema.files.located import Origin
from generator.schema.problems import Place, Problem
from generator.schema.specs.creature import CreatureSpec
from generator.schema.specs.measures import in_feet
from generator.schema.specs.validate import salvage

# No true line of figures is near this long, and it bounds the time spent on a false one.
_LONGEST_LINE = 600


@dataclass(frozen=True)
class ImportedCreature:
    """`data` is the creature as an army file would hold it, and `spec` the same, validated."""

    data: Data
    spec: CreatureSpec
    notes: tuple[Problem, ...]
    place: Place
    edition: Edition | None
    picture: str  # As the source names it. Only an import of files can fetch it
    ledger: tuple[SourceEntry, ...]
    left_out: tuple[Problem, ...]  # Those of its notes that are on text which it does not hold


def assemble(draft: MonsterDraft, file: Path) -> ImportedCreature:
    if draft.fault:
        raise UnreadableError(draft.fault)
    draft, language = in_english(without_secrets(draft))
    draft = _with_bare_name(draft)
    name, line = _name(draft), draft.line
    remarks = [*draft.notes, *stray_figures(draft)]
    data: Data = {"name": name, "base": draft.base} | _head(draft, remarks)
    proficiency = data.get("proficiency") or ROWS[str(data.get("cr") or "0")].proficiency
    passages, passage_notes = read_passages(draft, Owner(name, language), proficiency)
    data |= {"spellcasting": _casting(passages.get("traits", {}), language, remarks)}
    data |= passages | {"drop": draft.dropped}
    data |= credit_of(_line(draft.source), _line(draft.license), _attribution(draft))
    data = {key: value for key, value in data.items() if value or value == 0}
    spec = _validated(data, file, remarks)
    remarks += doubts_about(data, draft, passage_notes)

    def problems(found: list[Remark]) -> tuple[Problem, ...]:
        return tuple(problem_of(about(name, r.what), Place(file, r.line or line)) for r in found)

    left_out = problems(remarks_on(draft.ledger, data))
    notes = (*left_out, *problems([*map(Remark, dict.fromkeys(remarks)), *passage_notes]))
    place, ledger = Place(file, line), tuple(draft.ledger)
    return ImportedCreature(
        data, spec, notes, place, edition_of(draft), draft.picture, ledger, left_out
    )


def _casting(traits: dict[str, str], language: Language, notes: list[Message]) -> Data:
    """A level with no ability stays in the text, which is read again when the army is."""
    if lacks_level(traits, language):
        notes.append(
            say("Its caster level is not given. For stronger cantrips, write '5th-level caster'.")
        )
    casting = read_casting(traits, language)
    return casting if "ability" in casting else {}


def _with_bare_name(draft: MonsterDraft) -> MonsterDraft:
    """A role becomes a tag. A rating of the block's own comes before one beside the name."""
    title = read_title(_line(draft.name))
    if not title.rest:
        return draft
    role = ", ".join(filter(None, [draft.role, title.role]))
    ratings = {figures.read_challenge(text, []) for text in (_line(draft.cr), title.rating)}
    differs = say(
        "'{text}' gives another CR than its stat block, whose CR is used.",
        text=excerpt(_line(draft.name)),
    )
    notes = [*draft.notes, *[differs] * (len(ratings - {None}) > 1)]
    return replace(
        draft, name=title.rest, cr=_line(draft.cr) or title.rating, role=role, notes=notes
    )


def _name(draft: MonsterDraft) -> str:
    if not (name := _line(draft.name)):
        raise UnreadableError(say("It has no name. Give it one."))
    return fitting_name(name.title().replace("'S", "'s") if name.isupper() else name)


def _attribution(draft: MonsterDraft) -> Data:
    notices = list(filter(None, map(_line, draft.copyright.splitlines())))
    # An address may hold what looks like markup.
    address = excerpt(quote(draft.url.strip(), punctuation, errors="ignore"), _LONGEST_LINE)
    return {"author": _line(draft.author), "copyright": notices, "url": address}


def _line(text: str) -> str:
    line = excerpt(plain(text), _LONGEST_LINE)
    return "" if is_blank(line) else line


def _figures(text: str) -> str:
    """With plain digits, and with no decimals on a whole number."""
    return re.sub(r"(?<=\d)[.,]00?\b", "", normalize("NFKC", _line(text)))


def _listing(text: str) -> str:
    return re.sub(r",(?=[^\d ])", ", ", _line(text))


def _head(draft: MonsterDraft, notes: list[Message]) -> Data:
    def figures_in(text: str) -> str:
        return joined_figures(_figures(text), notes)

    typed = without_remark(_line(draft.type), notes)
    kind = f"{_figures(draft.size)} {with_remark(typed, _line(draft.tag))}".strip()
    data = read_kind(", ".join([kind, _line(draft.alignment)]).rstrip(", "), notes)
    if "size" not in data and not draft.base:
        notes.append(say("It has no size that can be read, so Medium is used."))
    data["type"] = _swarm_type(data["type"], draft)
    data["tag"] = ", ".join(filter(None, [data["tag"], draft.role]))
    saves = figures.read_bonuses(figures_in(draft.saves), are_saves=True, notes=notes)
    scores = read_scores(draft, saves, notes)
    if draft.ac or not draft.base:
        data |= figures.read_armor(figures_in(draft.ac), notes)
    if draft.hp or not draft.base:
        data |= figures.read_hit_points(
            figures_in(draft.hp), modifier(scores.get("con", 10)), notes
        )
    if draft.speed or not draft.base:
        data |= read_speed(figures_in(draft.speed), notes)
    for key in ("type", "tag", "alignment", "armor"):
        data[key] = excerpt(data.get(key, ""), limits.NAME_LENGTH)
    data["abilities"] = scores
    initiative = re.match(r"[+-]? ?\d\d?\b", _line(draft.initiative), re.ASCII)
    if initiative and (bonus := int(initiative[0].replace(" ", ""))) != modifier(
        scores.get("dex", 10)
    ):
        data["initiative"] = bonus
    data |= _challenge(draft, notes)
    data["saves"] = {
        ability: saves[ability]
        for ability in ABILITIES
        if ability in saves and (draft.base or saves[ability] != modifier(scores.get(ability, 10)))
    }
    if low := [a for a, bonus in data["saves"].items() if bonus < modifier(scores.get(a, 1))]:
        notes.append(
            say(
                "Its save is below its modifier for {abilities}. Check it.",
                abilities=in_a_row(tuple(map(str.title, low))),
            )
        )
    data["skills"] = skills = figures.read_bonuses(
        figures_in(draft.skills), are_saves=False, notes=notes
    )
    data["senses"] = senses = read_senses(figures_in(draft.senses), notes)
    perception = senses.pop("passive", 0) - 10
    if "wis" in scores and "perception" not in skills and perception > modifier(scores["wis"]):
        skills["perception"] = perception
        notes.append(
            say("Perception {bonus:+} is worked out from its passive Perception.", bonus=perception)
        )
    data["languages"] = mark_distances(in_feet(_listing(draft.languages))).rstrip(".")
    return data | _defenses(draft, notes)


def _swarm_type(kind: str, draft: MonsterDraft) -> str:
    """Some sources show a swarm only by its trait."""
    trait = next((p.text for p in draft.passages if p.name.strip(" .").lower() == "swarm"), None)
    if trait is None or "swarm" in kind:
        return kind
    members = re.search(rf"enough for an? ({SIZE_WORD} )", trait, re.I)
    return f"swarm of {members[1].title() if members else ''}{many(kind or 'creature')}"


def _challenge(draft: MonsterDraft, notes: list[Message]) -> Data:
    rating_text, bracket, remark = _figures(draft.cr).partition("(")
    line = joined_figures(rating_text, notes) + bracket + remark
    rating = figures.read_challenge(line, notes)
    stated = re.match(r"\+? ?(\d\d?)\b", _line(draft.proficiency), re.ASCII) or re.search(
        r"\bPB \+?(\d\d?)\b", line, re.ASCII
    )
    data: Data = {"cr": int(rating) if rating and rating.isdigit() else rating}
    if stated and int(stated[1]) not in (0, ROWS[rating or "0"].proficiency):
        data["proficiency"] = int(stated[1])
    return data


def _defenses(draft: MonsterDraft, notes: list[Message]) -> Data:
    """The 2024 layout lists damage and conditions under one Immunities."""
    immunities = figures.read_phrases(_listing(draft.immunities))
    conditions = figures.read_phrases(_listing(draft.condition_immunities).replace(",", ";"))
    conditions += filter(figures.is_condition, immunities)
    data = {
        "resistances": figures.read_phrases(_listing(draft.resistances)),
        "immunities": [phrase for phrase in immunities if not figures.is_condition(phrase)],
        "vulnerabilities": figures.read_phrases(_listing(draft.vulnerabilities)),
        "condition_immunities": list(dict.fromkeys(conditions)),
    }
    notes += (
        say("'{text}' is kept as one of its defenses. Check it.", text=excerpt(phrase))
        for phrases in data.values()
        for phrase in phrases
        if figures.is_odd_defense(phrase)
    )
    return data


def _validated(data: Data, file: Path, notes: list[Message]) -> CreatureSpec:
    """Takes the faulty keys out of `data`, if the creature can do without them."""
    problems: list[Problem] = []
    entry = salvage(CreatureSpec, Origin(file, data), problems)
    faulty = set(data) - entry.spec.model_fields_set if entry else set()
    if entry is None or faulty & {"ac", "hp"}:
        raise UnreadableError(" ".join(problem.message for problem in problems))
    for key in sorted(faulty):
        del data[key]
        notes.append(say("Its '{key}' is out of range, so it is left out.", key=key))
    return entry.spec
