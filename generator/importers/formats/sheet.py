"""A spreadsheet with a monster a row."""

import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import get_args

from generator.importers import ledger
from generator.importers.formats import sheet_attacks, stat_block
from generator.importers.formats.asides import without_asides
from generator.importers.formats.page import read_page
from generator.importers.formats.stat_block_body import read_body
from generator.importers.source.draft import (
    SOLO_SECTIONS,
    Data,
    MonsterDraft,
    Section,
    SourceEntry,
    with_remark,
)
from generator.importers.source.loose import Loose, watched
from generator.rules.core.abilities import ABILITIES, ABILITY_NAMES, MOVEMENT_MODES
from generator.schema.files.cells import SheetRow, Worksheet

# The other headings that each column goes by, less their spaces and signs.
_ALSO_CALLED = {
    "name": "monster monstername creature creaturename",
    "size": "creaturesize",
    "type": "creaturetype monstertype meta sizetype",
    "tag": "tags subtype descriptivetags",
    "alignment": "align",
    "ac": "armorclass armourclass",
    "armor": "armour armordesc armortype",
    "hp": "hitpoints averagehp avghp maxhp",
    "hit_dice": "hd hpformula",
    "speed": "speeds movement walk walkspeed",
    "initiative": "init initiativebonus",
    "saves": "savingthrows savthrows",
    "skills": "",
    "senses": "",
    "languages": "language",
    "resistances": "damageresistances",
    "immunities": "damageimmunities",
    "vulnerabilities": "damagevulnerabilities",
    "condition_immunities": "",
    "cr": "challenge challengerating",
    "proficiency": "pb proficiencybonus",
    "source": "sourcebook book",
    "license": "licence",
    "author": "authors creator",
    "copyright": "section15",
    "url": "",
    "picture": "image img art token",
    "traits": "features specialabilities",
    "actions": "attacks",
    "bonus_actions": "",
    "reactions": "",
    **dict.fromkeys(SOLO_SECTIONS, ""),
    "legendary_uses": "",
    "stat_block": "fulltext text",
    **{mode: f"{mode}speed" for mode in MOVEMENT_MODES if mode != "walk"},
    **{short: f"{name.lower()} {short}score" for short, name in ABILITY_NAMES.items()},
    **{f"{short}_save": f"{name.lower()}save" for short, name in ABILITY_NAMES.items()},
}
_KEYS = {
    heading: key
    for key, others in _ALSO_CALLED.items()
    for heading in (key.replace("_", ""), *others.split())
}
_NEEDED = {"name", "ac", "hp"}
_TEXTS = (
    "size", "type", "tag", "alignment", "initiative", "skills", "senses", "languages", "source",
    "resistances", "immunities", "vulnerabilities", "condition_immunities", "proficiency",
    "license", "author", "copyright", "url", "picture", "legendary_uses",
)  # fmt: skip
_REPEATS = re.compile(r".*(?:mod|modifier|number)|xp|id|page|unnamed\d*|", re.I)
# A spreadsheet takes a rating of 1/4 for a day in January or April.
_FRACTION_AS_DATE = re.compile(
    r"(?:\d{4}-)?(?:01-0([248])|0([248])-01)|0?([248])-Jan|Jan-0?([248])|0?1-(Feb|Apr|Aug)"
)
_SUMS_UP = re.compile(r"(?:(?:grand |sub)?totals?|sum|average):?", re.I)
_MONTHS = {"Feb": "2", "Apr": "4", "Aug": "8"}
_ROWS_SAMPLED = 50


def header_score(headings: Iterable[str]) -> int:
    """0 unless they are the headings of monsters. An army's sheet has a Base."""
    typed = set(map(_folded, headings))
    keys = {_KEYS[heading] for heading in typed if heading in _KEYS}
    return len(keys) if keys >= _NEEDED and "base" not in typed else 0


def has_header(text: str) -> bool:
    """Rows copied from a spreadsheet come as text too, with tabs."""
    lines = text[:20_000].split("\n")[:_ROWS_SAMPLED]
    return any(header_score(re.split(r"[,;\t]", line)) for line in lines)


def drafts(table: Worksheet, file: Path) -> list[MonsterDraft]:
    headers = (row for row in table.rows[:_ROWS_SAMPLED] if header_score(row.cells.values()))
    header = next(headers, None)
    if header is None or table.hidden:
        return []
    others = {c: _folded(text.replace("#", "no")) for c, text in header.cells.items()}
    keys = sheet_attacks.column_keys({c: text for c, text in others.items() if text not in _KEYS})
    for column, heading in header.cells.items():
        key = _KEYS.get(_folded(heading), heading)
        if column not in keys and not _REPEATS.fullmatch(_folded(heading)):
            keys[column] = heading if key in keys.values() else key
    rows = (row for row in table.rows if row.number > header.number and row.cells != header.cells)
    # A row with one cell is a subheading.
    found = (_draft(row, keys, file) for row in rows if len(row.cells) > 1)
    return [draft for draft in found if not _SUMS_UP.fullmatch(draft.name)]


def _folded(heading: str) -> str:
    return re.sub(r"\(.*\)|[\W_]", "", heading[:100].lower())


def _draft(row: SheetRow, keys: dict[int, str], file: Path) -> MonsterDraft:
    cells = Loose(watched({key: row.cells.get(column, "") for column, key in keys.items()}))
    blocks = stat_block.drafts(cells["stat_block"].text, file) if cells["stat_block"] else []
    speeds = Loose({mode: cells[mode].value for mode in MOVEMENT_MODES}).figures()
    saves = Loose({ability: cells[f"{ability}_save"].value for ability in ABILITIES}).figures()
    given: Data = {key: cells[key].text for key in ("name", *_TEXTS)} | {
        "ac": with_remark(cells["ac"].text, cells["armor"].text),
        "hp": with_remark(cells["hp"].text, cells["hit_dice"].text) or cells["hit_dice"].text,
        "speed": ", ".join(filter(None, [cells["speed"].text, speeds])),
        "saves": ", ".join(filter(None, [cells["saves"].text, saves])),
        "scores": {ability: cells[ability].text for ability in ABILITIES if cells[ability]},
        "cr": _rating(cells["cr"].text),
    }
    draft = blocks[0].unplaced() if blocks else MonsterDraft("")
    draft = replace(draft, line=row.number, **{key: value for key, value in given.items() if value})
    if not blocks and cells["stat_block"]:
        draft.ledger.append(SourceEntry(cells["stat_block"].text, key="text"))
    texts = {section: cells[section].text for section in get_args(Section)}
    # A tracker's "Attacks" may be how many it makes.
    count = texts.pop("actions") if texts["actions"].isdecimal() else ""
    draft.passages += sheet_attacks.passages(cells, count or cells[sheet_attacks.COUNT_KEY].text)
    for section, text in texts.items():
        _add_passages(draft, section, text, file)
    draft.ledger += ledger.of_fields(cells, unused=set())
    return draft


def _rating(text: str) -> str:
    date = _FRACTION_AS_DATE.fullmatch(text)
    part = next(filter(None, date.groups())) if date else None
    return f"1/{_MONTHS.get(part, part)}" if part else text.lstrip("'")


def _add_passages(draft: MonsterDraft, section: Section, text: str, file: Path) -> None:
    page = read_page(text, file)
    lines, asides = without_asides(page.lines, page)
    passages, stock = read_body(lines, section)
    draft.passages += (replace(passage, line=None) for passage in passages)
    entries = (SourceEntry(line.text) for line in lines)
    draft.ledger += ledger.of_lines(entries, (line.text for line in stock), draft)
    draft.ledger += (replace(aside, line=None) for aside in asides)
