"""Reads a caster's list: which spells it has, how often, and with what figures."""

import re
from collections.abc import Iterator
from dataclasses import replace

from generator.bestiary.phrasing import LIST_LABEL
from generator.importers.languages.language import ENGLISH
from generator.importers.prose.casting import read_casting
from generator.rules.core.creature import Creature, Fact, Features, Spellcasting
from generator.rules.core.spell import KnownSpell
from generator.rules.shared.casting import Caster

_A_DAY = re.compile(r"(\d+) ?/ ?day", re.IGNORECASE)
_SLOTS = re.compile(r"\((\d+)\b")
_ENTRY = re.compile(r"([^\W\d_][\w'’/ -]*?)\W*?(?:\(([^()]*)\))?\W*?(?:,|\.|;|\n|$)")
_RAISED = re.compile(r"level (\d)\b|(\d)(?:st|nd|rd|th)[ -]level", re.IGNORECASE)
_CASTS_ONE = re.compile(r"It casts ([\w' ]+(?:\([^()]*\))?)(?: with no materials)?\.")
_DC = re.compile(r"\bDC (\d{1,2})\b|\{dc (\d{1,2})\}", re.IGNORECASE)
_TO_HIT = re.compile(r"([+-]\d{1,2}) to hit")


def known_spells(text: str, limit: str | None, uses: int | None) -> tuple[KnownSpell, ...]:
    """`limit` and `uses` are the feature's own, for one that casts a single spell."""
    _, *parts = LIST_LABEL.split(text)
    if single := not parts and _CASTS_ONE.match(text):
        return tuple(_entries(single[1], KnownSpell("", limit, uses)))
    lists = zip(parts[::2], parts[1::2], strict=True)
    return tuple(spell for label, names in lists for spell in _entries(names, _terms(label)))


def with_stated_casting(creature: Creature, own: Features, has_own_level: bool = False) -> Creature:
    """Its spells keep the DC and bonus that its `own` list states, though the sums give others.

    The list's level counts too, over a base's, unless it `has_own_level`.
    """
    lists = {f.name: str(f.text) for f in own.all() if f.spells and Fact.SPELLCASTING in f.facts}
    if not lists:
        return creature
    stated, given = read_casting(lists, ENGLISH), creature.spellcasting
    if given is None and stated:
        given = Spellcasting(stated.get("ability") or Caster.of(creature).ability)
    if given and not has_own_level:
        level = stated.get("level") or given.level
        creature = replace(creature, spellcasting=replace(given, level=level))
    caster, text = Caster.of(creature), " ".join(lists.values())
    casting = creature.spellcasting or Spellcasting(caster.ability)
    dc, to_hit = _DC.search(text), _TO_HIT.search(text)
    dc_gap = int(dc[1] or dc[2]) - caster.dc if dc else 0
    to_hit_gap = int(to_hit[1]) - caster.to_hit if to_hit else dc_gap
    casting = replace(
        casting, dc_bonus=casting.dc_bonus + dc_gap, to_hit_bonus=casting.to_hit_bonus + to_hit_gap
    )
    return replace(creature, spellcasting=casting)


def _terms(label: str) -> KnownSpell:
    a_day, slots = _A_DAY.search(label), _SLOTS.search(label)
    if count := a_day or slots:
        uses = int(count[1])
        return KnownSpell("", f"{uses}/day", uses, takes_slots=not a_day)
    # A level whose slots are not given says nothing of how often.
    is_levelled = label[0].isdecimal()
    return KnownSpell("", "1/battle", 1) if is_levelled else KnownSpell("")


def _entries(names: str, terms: KnownSpell) -> Iterator[KnownSpell]:
    for name, remark in _ENTRY.findall(names):
        raised = _RAISED.search(remark)
        yield replace(terms, name=name, level=int(raised[1] or raised[2]) if raised else None)
