"""Sorts a monster's traits and actions into attacks, areas, a Multiattack and text.

An attack keeps the damage of every hit, and what hangs on a condition or a save goes to `on_hit`.
A versatile weapon takes its one-handed die, and "cold or fire" the first type. An action with a
save and damage is an area, unless it has a trigger. Multiattack is its strongest routine.
"""

import re
from dataclasses import dataclass, field, replace
from typing import get_args

from generator.bestiary.bestiary import Bestiary, bestiary_of
from generator.importers.conversion.counted_attacks import add_routine, split_count
from generator.importers.conversion.inherited_attacks import with_its_ability
from generator.importers.conversion.passages import (
    SPELLCASTING,
    is_unprompted_save,
    tidied,
    unread_uses,
    uses_of,
)
from generator.importers.conversion.scores import read_scores
from generator.importers.conversion.validity import accepts
from generator.importers.languages.detection import language_of
from generator.importers.languages.language import Language, english_name
from generator.importers.prose.amounts import damage_amounts
from generator.importers.prose.areas import read_area
from generator.importers.prose.attack_asides import without_attack_asides
from generator.importers.prose.attacks import LOOKS_LIKE_ATTACK, opens_attack, read_attack
from generator.importers.prose.marking import mark_distances, mark_feature
from generator.importers.prose.markup import as_sentence
from generator.importers.prose.multiattack import count_attacks, names_in
from generator.importers.prose.named_weapons import named_weapon
from generator.importers.prose.owner import Owner
from generator.importers.prose.repairs import repaired
from generator.importers.prose.shared_traits import shared_wording
from generator.importers.prose.shorthand import in_usual_order
from generator.importers.source.draft import (
    SOLO_SECTIONS,
    Data,
    FeatureText,
    MonsterDraft,
    Section,
    excerpt,
)
from generator.importers.source.provenance import edition_of
from generator.importers.source.remarks import UNREAD_ATTACK, Remark, about, doubt
from generator.importers.unique import UniqueNames
from generator.messages import Message, all_of, say
from generator.rules.core.creature import Creature
from generator.rules.core.names import fold
from generator.schema.specs.creature import AreaSpec, AttackSpec

_ORDER = ("attacks", "areas", "multiattack", *get_args(Section))
_MULTIATTACK = re.compile(r"multi?[ -]?att?ack|(?P<extra>extra attacks?\b)", re.I)
_COUNT_IN_NAME = re.compile(r" \(?[x×]? ?(\d)[x×]?\)?$", re.I)
_USAGE = re.compile(
    r"recharges?(?: on(?: a)?)? ?:? ?(?P<roll>[1-6](?: ?(?:[-,/]|to|or) ?6)?)\b"
    r"|(?P<uses>\d{1,2}) ?(?:/|per) ?day\b(?: each)?"
    r"|(?:recharges?|1 ?/)[a-z ]{0,15}?(?P<rest>short|long)(?: or (?:a )?long|/long)? rest",
    re.I,
)
# A bonus and dice, with no save between them, in whatever words.
_BONUS_AND_DICE = re.compile(r"^(?![^.]*\bDC\b)[^.]{0,60}(?<![\d)] )(?<![\d)])\+\d\d?\b.*\dd\d")
_BONUS_AND_RANGE = re.compile(r"\+\d\d?(?: to hit)?, (?:reach |range )?\d+(?:/\d| ft|,)")


@dataclass
class _Sorter:
    scores: dict[str, int]
    bestiary: Bestiary
    data: Data = field(default_factory=dict)
    # The derivation tells traits and actions apart by name alone.
    names: UniqueNames = field(default_factory=UniqueNames)
    solo_names: UniqueNames = field(default_factory=UniqueNames)
    unread_attacks: list[str] = field(default_factory=list)
    counts: dict[str, int] = field(default_factory=dict)  # From names such as "Claw x2"

    def add(self, passage: FeatureText, owner: Owner, doubts: list[Message]) -> None:
        if SPELLCASTING.match(english_name(passage.name)) and passage.text:
            self.add_spells(passage)
        elif not passage.text and (wording := shared_wording(passage.name, self.bestiary)):
            self.add_text("traits", passage.name, wording)
            doubts.append(say("it has no text, so the built-in wording is used."))
        elif passage.section != "actions" or not (
            self.add_attack(passage, owner, doubts) or self.add_area(passage, owner, doubts)
        ):
            self.add_prose(passage, owner, doubts)

    def add_prose(self, passage: FeatureText, owner: Owner, doubts: list[Message]) -> None:
        section, english = passage.section, owner.gloss(passage.text).english
        marked = mark_feature(_finished(passage.text), owner)
        self.add_text(section, passage.name, marked)
        doubts += (doubt for amount in damage_amounts(english) for doubt in amount.doubts())
        if section == "actions" and (
            LOOKS_LIKE_ATTACK.search(english) or _BONUS_AND_DICE.match(english)
        ):
            doubts.append(UNREAD_ATTACK)
            self.unread_attacks.append(passage.name)
        elif section in ("bonus_actions", "reactions") and opens_attack(english):
            doubts.append(
                say("it is not an action, so it stays as text, with its own bonus to hit.")
            )
        elif section == "traits" and LOOKS_LIKE_ATTACK.search(english) and "{damage " in marked:
            doubts.append(doubt("its text holds another attack, which stays as text."))
        elif section == "traits" and _BONUS_AND_RANGE.match(english):
            doubts.append(
                say(
                    "'{text}' looks like an attack with no damage, so it stays as text.",
                    text=excerpt(passage.text),
                )
            )
        elif section == "traits" and is_unprompted_save(passage, owner.language):
            doubts.append(
                say(
                    "'{text}' has no area, so it stays a trait. If it is an action, put it under "
                    "a line 'Actions'.",
                    text=excerpt(passage.text),
                )
            )
        elif section == "actions" and not marked:
            doubts.append(say("it has no text, so only its name is kept."))
            self.unread_attacks.append(passage.name)
        elif section == "actions" and ("{damage " in marked or re.match(r"\d+d\d", english)):
            doubts.append(
                say("it is neither a plain attack nor a plain save, so it stays as text.")
            )
            self.unread_attacks += [passage.name] * ("{dc " not in marked and len(marked) < 80)

    def add_spells(self, passage: FeatureText) -> None:
        name, remark = passage.name, ""
        if casting := SPELLCASTING.match(name):
            name, remark = "Innate Spellcasting" if casting[1] else "Spellcasting", casting[2] or ""
        text = f"{as_sentence(remark)} {passage.text}".strip(" ,;")
        # A card may put a sentence of its own after the last row.
        self.add_text("traits", name, mark_distances(text + "." * (text[-1:] not in ".!?:")))

    def add_text(self, section: Section, name: str, text: str) -> None:
        names = self.solo_names if section in SOLO_SECTIONS else self.names
        self.data.setdefault(section, {})[names.claim(name)] = text

    def add_attack(self, passage: FeatureText, owner: Owner, doubts: list[Message]) -> bool:
        title, count = split_count(passage.name)
        weapon = named_weapon(title)
        text, asides = without_attack_asides(passage.text)
        found = read_attack(in_usual_order(text, owner.language), weapon, owner, doubts, asides)
        found = [attack | passage.attack_keys for attack in found]
        found = [with_its_ability(attack, passage.written_for, self.scores) for attack in found]
        is_added = self.add_figures("attacks", AttackSpec, weapon.bare_name, found)
        if is_added and count:
            self.counts[self.data["attacks"][-1]["name"]] = count
        return is_added

    def add_area(self, passage: FeatureText, owner: Owner, doubts: list[Message]) -> bool:
        found = read_area(passage.text, owner, doubts)
        return self.add_figures("areas", AreaSpec, passage.name, [found] if found else [])

    def add_figures(
        self, key: str, shape: type[AttackSpec | AreaSpec], title: str, found: list[Data]
    ) -> bool:
        if not found or not all(accepts(shape, {"name": "-", **entry}) for entry in found):
            return False
        name, usage = _split_usage(title)
        name = self.names.claim(name)
        self.data.setdefault(key, []).extend({"name": name, **entry, **usage} for entry in found)
        return True

    def add_multiattack(self, passage: FeatureText, owner: Owner, doubts: list[Message]) -> None:
        attacks = [a for a in self.data.get("attacks", []) if fold(a["name"]) != "text"]
        others = [area["name"] for area in self.data.get("areas", [])] + [
            *self.data.get("actions", ())
        ]
        count = count_attacks(passage.text, attacks, others, owner)
        remark = as_sentence(passage.name.partition("(")[2].rstrip(")"))
        text = mark_feature(f"{remark} {_finished(passage.text)}".strip(), owner)
        self.data["multiattack"] = text
        if unread := names_in(passage.text, self.unread_attacks, owner):
            what = doubt(
                "'{text}' stays as text, since it names {names}, whose attack could not be read.",
                text=excerpt(passage.text),
                names=all_of(sorted(unread)),
            )
            doubts.append(what)
        elif count.routine:
            is_whole = count.is_whole and not remark
            self.data["multiattack"] = count.routine | ({} if is_whole else {"text": text})
        elif count.is_doubtful:
            what = doubt(
                "'{text}' cannot be matched for sure to its attacks, so it stays as text. "
                "Write them as {{Bite: 1, Claw: 2}}.",
                text=excerpt(passage.text),
            )
            doubts.append(what)
        else:
            what = say(
                "'{text}' cannot be counted, so it stays as text.", text=excerpt(passage.text)
            )
            doubts.append(what)


def read_passages(draft: MonsterDraft, owner: Owner, proficiency: int) -> tuple[Data, list[Remark]]:
    """The keys of the creature shape that hold attacks and text, and notes on them."""
    sorter = _Sorter(read_scores(draft, {}, []), bestiary_of(edition_of(draft)))
    notes: list[Remark] = []
    passages = [_with_count_spelt_out(p) for p in tidied(draft.passages, owner.language)]
    routines = (p for p in passages if _is_multiattack(p))
    multiattack = min(routines, key=lambda p: "extra" in english_name(p.name), default=None)
    # A Multiattack comes last, since it names the others.
    for passage in sorted(passages, key=lambda passage: passage is multiattack):
        doubts = [*passage.notes]
        language = language_of(passage.text, owner.language)
        text = repaired(passage.text, proficiency, doubts, language)
        name = _with_english_usage(passage.name, owner.language)
        add = sorter.add_multiattack if passage is multiattack else sorter.add
        add(replace(passage, name=name, text=text), replace(owner, language=language), doubts)
        notes += (Remark(about(excerpt(name), d), passage.line) for d in dict.fromkeys(doubts))
    if told := add_routine(sorter.data, sorter.counts):
        notes.append(Remark(told))
    data = {key: sorter.data[key] for key in _ORDER if key in sorter.data}
    uses = uses_of(draft, owner.language) if data.keys() & set(SOLO_SECTIONS) else None
    if "legendary_actions" in data and uses is None:
        notes += unread_uses(draft, owner.language)
    if uses not in (None, Creature.legendary_uses):
        data["legendary_uses"] = uses
    return data, notes


def _finished(text: str) -> str:
    """A jotting prints as a sentence. A list keeps its last item as typed."""
    is_open = "\n" not in text and re.search(r"(?:\w|[^.!?][)%])$", text)
    return text[:1].upper() + text[1:] + "." * bool(is_open)


def _is_multiattack(passage: FeatureText) -> bool:
    is_named = _MULTIATTACK.match(english_name(passage.name))
    # A bonus action or a legendary one may be called Extra Attack, too.
    return bool(is_named and passage.text) and passage.section in ("traits", "actions")


def _with_count_spelt_out(passage: FeatureText) -> FeatureText:
    """As in "Multiattack x2", or a bare "Extra Attack", whose number is of those beyond one."""
    counted = _COUNT_IN_NAME.search(passage.name)
    name = passage.name[: counted.start()] if counted else passage.name
    text = passage.text.strip("x×(). ")
    named = _MULTIATTACK.fullmatch(english_name(name))
    count = counted[1] if counted else text or "1" * bool(named and named["extra"])
    if not (named and count.isdecimal() and len(count) == 1 and (not text or text == count)):
        return passage
    return replace(
        passage, name=name, text=f"It makes {int(count) + bool(named['extra'])} attacks."
    )


def _with_english_usage(name: str, language: Language) -> str:
    """The rules count the uses in "(3/Day)", but not in "(3/Tag)"."""

    def translated(remark: re.Match[str]) -> str:
        english = re.sub(r" ?per Day", "/Day", language.english("usage", remark[0]), flags=re.I)
        return english if _USAGE.search(english) else remark[0]

    return name if language.is_english else re.sub(r"(?<=[(,;])[^(),;]+", translated, name)


def _split_usage(title: str) -> tuple[str, Data]:
    """ "Web (Recharge 5-6)" has a name and a recharge."""
    usage = _USAGE.search(title)
    if not usage:
        return title, {}
    if usage["roll"]:
        recharge = "6" if usage["roll"][0] == "6" else f"{usage['roll'][0]}-6"
    else:
        recharge = f"{usage['uses']}/day" if usage["uses"] else f"{usage['rest'].lower()} rest"
    name = title[: usage.start()].rstrip(" ,;") + title[usage.end() :].lstrip(" ,;")
    return name.replace("()", "").strip(" (") or title, {"recharge": recharge}
