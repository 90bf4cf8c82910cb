"""Brings each language's catalogues up to date with what Muster prints.

Name a language, such as `it`, to begin its folder.
"""

import sys
from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import Any

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from generator.army.resolving.creatures import built_in_creature
from generator.bestiary.bestiary import BESTIARIES, Bestiary
from generator.bestiary.data_files import DATA, read_table
from generator.bestiary.phrasing import shot_name
from generator.messages import Message, Translatable
from generator.render.matter.signs import RULES_IN_BRIEF
from generator.resources import CATALOGUES, PACKAGE, TEMPLATES
from generator.rules.core.abilities import ABILITY_NAMES, SIZES, SKILL_ABILITIES
from generator.rules.core.creature import Creature
from generator.rules.core.dice import DAMAGE_TYPES, Damage
from generator.rules.core.ranks import RANKS
from generator.rules.core.terms import Kind
from generator.rules.core.weapons import Weapon, with_hands_full
from generator.rules.systems import SYSTEMS
from generator.schema.languages import BRACE_FORMAT, ENGLISH, LANGUAGES, forms, gaps_in
from generator.schema.specs.army import FREE_KINDS

Entry = tuple[str | None, str | tuple[str, ...]]

_KEYWORDS: dict[str, Any] = {"phrase": None, "phrase_count": (1, 2), "phrase_as": ((1, "c"), 2)}
_METHODS = [("**.py", "python"), ("**.html", "jinja2"), ("**.css", "jinja2")]
_OPTIONS = {"**": {"silent": "false"}}
_TWO_HANDED = Weapon("Pike", two_handed="always")
_HEADER: dict[str, Any] = {
    "header_comment": "# What Muster prints. docs/languages.md says how to correct it.",
    "project": "Muster",
    **dict.fromkeys(("version", "msgid_bugs_address", "last_translator", "language_team"), " "),
}
_SENSES = ("blindsight", "darkvision", "tremorsense", "truesight")


def pages() -> Catalog:
    """The labels and rules on Muster's own pages."""
    catalog = Catalog()
    for folder in (PACKAGE, TEMPLATES):
        found = extract_from_dir(folder, _METHODS, _OPTIONS, _KEYWORDS)
        for file, _, text, comments, context in found:
            _add(catalog, (context, text), f"{folder.name}/{file}", comments)
    for path in sorted(TEMPLATES.glob("rules/*.yaml")):
        for text in _lines_of(path):
            catalog.add(
                text, context=RULES_IN_BRIEF, locations=[(f"templates/rules/{path.name}", 0)]
            )
    for kind, words in _game_terms().items():
        for word in map(str.lower, words):
            catalog.add(word, context=kind)
    return catalog


def bestiary() -> Catalog:
    """The built-in creatures, weapons, spells and ancestries."""
    catalog = Catalog()
    for each in BESTIARIES.values():
        for owner, thing in _things_in(each):
            for entry in (*_entries_in(thing), *_terms_of(thing)):
                _add(catalog, entry, "", [f"As for: {owner}"])
    return catalog


def sources() -> dict[str, Catalog]:
    return {"pages.po": pages(), "bestiary.po": bestiary()}


def update(language: str, templates: dict[str, Catalog]) -> None:
    for name, template in templates.items():
        file = CATALOGUES / language / name
        file.parent.mkdir(exist_ok=True, parents=True)
        catalog = Catalog(language, fuzzy=False, **_HEADER)
        if file.exists():
            with file.open("rb") as opened:
                catalog = read_po(opened)
        catalog.update(template, no_fuzzy_matching=True, update_creation_date=False)
        with file.open("wb") as opened:
            write_po(opened, catalog, width=100, ignore_obsolete=True, include_lineno=False)


def _add(catalog: Catalog, entry: Entry, file: str, comments: list[str]) -> None:
    context, text = entry
    if catalog.get(text, context) is None:
        flags = [BRACE_FORMAT] if gaps_in(forms(text)[-1]) else []
        places = [(file, 0)] if file else []
        added = catalog.add(text, None, places, flags, comments, context=context)
        # Babel takes "100% of" for a format of another kind.
        added.flags.discard("python-format")


def _things_in(book: Bestiary) -> Iterator[tuple[str, object]]:
    for name in book.creature_names:
        spec = book.creature(name)
        assert spec is not None
        yield name, (creature := built_in_creature(spec, book))
        yield name, with_hands_full(creature, [_TWO_HANDED], mounted=False).armor
    for table in (book.weapons, book.spells, book.ancestries):
        yield from ((thing.name, thing) for thing in table.values())
    for engine, row in read_table(DATA / "figures" / "siege.yaml").items():
        yield engine, shot_name(row["shot"])


def _entries_in(value: object) -> Iterator[Entry]:
    if isinstance(value, Translatable):
        yield from _entries_in(value.source)
    elif isinstance(value, tuple):
        for item in value:
            yield from _entries_in(item)
    elif isinstance(value, Message):
        yield value.context, (value.text, value.plural) if value.plural else value.text
    elif isinstance(value, Damage) and value.type not in (None, *DAMAGE_TYPES):
        yield "damage type", str(value.type)
    elif is_dataclass(value):
        yield from _entries_in(tuple(getattr(value, field.name) for field in fields(value)))


def _terms_of(thing: object) -> Iterator[Entry]:
    if isinstance(thing, Creature):
        yield "creature type", (thing.type.lower(),) * 2
        if thing.alignment:
            yield "alignment", thing.alignment.lower()
        own = thing.defenses
        for phrase in (
            own.resistances + own.immunities + own.vulnerabilities + own.condition_immunities
        ):
            yield "defense", phrase.lower()


def _game_terms() -> dict[Kind, tuple[str, ...]]:
    return {
        "ability": tuple(ABILITY_NAMES.values()),
        "ability, short": tuple(ABILITY_NAMES),
        "damage type": DAMAGE_TYPES,
        "kind of card": FREE_KINDS,
        "rank": tuple(RANKS),
        "sense": _SENSES,
        "size": SIZES,
        "skill": tuple(SKILL_ABILITIES),
        "system": tuple(SYSTEMS),
    }


def _lines_of(file: Path) -> Iterator[str]:
    for lines in read_table(file).values():
        for label, text in lines.items():
            if text != "dropped":
                is_sign = (TEMPLATES / "cards" / "signs" / f"{label}.svg").exists()
                yield from (text,) if is_sign or label.startswith("$") else (label, text)


if __name__ == "__main__":
    latest = sources()
    for code in sorted({*LANGUAGES, *sys.argv[1:]} - {ENGLISH}):
        update(code, latest)
