"""The notes of Obsidian's Fantasy Statblocks: YAML in a fence, or in the front matter."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from generator.importers.formats.adapter import Adapter
from generator.importers.formats.five_e_tools_text import untagged
from generator.importers.prose.markup import OBSIDIAN_COMMENT, embedded_notes, unlinked
from generator.importers.prose.tags import secret_tag_in
from generator.importers.recognize import FRONT_MATTER, STATBLOCK_FENCE
from generator.importers.source.draft import (
    FeatureText,
    MonsterDraft,
    Section,
    SourceEntry,
    with_remark,
)
from generator.importers.source.loose import Loose
from generator.rules.core.abilities import ABILITIES, ABILITY_NAMES
from generator.rules.core.names import fold
from generator.schema.files.yaml_source import parse_yaml
from generator.schema.problems import MusterError
from generator.schema.specs.fields import field_name

_SECTIONS: dict[str, Section] = {
    "traits": "traits",
    "actions": "actions",
    "bonus_actions": "bonus_actions",
    "reactions": "reactions",
    "legendary_actions": "legendary_actions",
    "mythic_actions": "mythic_actions",
    "lair_actions": "lair_actions",
}
_UNUSED = {
    "layout", "statblock", "columns", "columnwidth", "columnheight", "forcecolumns", "dice",
    "render", "bestiary", "export", "fage_stats", "obsidianuimode", "cssclass", "cssclasses",
    "publish", "permalink", "order", "note", "path", "mtime", "statblock_link",
    "mythic_description",
}  # fmt: skip
_PICTURE = re.compile(r"""^"?image"?: *["'!\[]*(?:[^\]\n]*\]\()?([^"'\])|#\n]*).*""", re.M | re.I)
_TAGGED = re.compile(r"^(?P<key>[ -]{1,12}(?:name|desc): ++)(?P<value>.+?) (?P<rest>#.*)", re.M)
_LONE_DASH = re.compile(r": +- *$", re.M)
_FIGURES_IN_FRONT = re.compile(r'^"?(?:stats|actions)"?:', re.M)
_FENCE_END = re.compile(r"[ >]*+(?:```|~~~)")


def drafts(text: str, file: Path) -> list[MonsterDraft]:
    # An old version may be commented out. A note's only fence may be too, to hide it from view.
    blocks = list(_fenced_blocks(_uncommented(text))) or list(_fenced_blocks(text))
    front = FRONT_MATTER.match(text)
    found = [_read_block(block, file, line) for block, line in blocks]
    if front and (not blocks or _FIGURES_IN_FRONT.search(front[1])):
        own = _read_block(front[1], file, 2)
        names = {fold(draft.name) for draft in found if draft.hp or draft.fault}
        if not blocks or (own.name and fold(own.name) not in names):
            # A block that only names the note's own monster is there to show it.
            found = [own, *(draft for draft in found if fold(draft.name) != fold(own.name))]
    # A template that is not filled in is no monster.
    return [draft for draft in found if draft.name or draft.fault or draft.hp.isdigit()]


def _uncommented(text: str) -> str:
    return re.sub(
        OBSIDIAN_COMMENT, lambda c: "\n" * c[0].count("\n") if "```" in c[0] else c[0], text
    )


def without_fences(text: str) -> str:
    """Every line keeps its number."""
    lines = text.split("\n")
    for block, first in _fenced_blocks(text):
        for at in range(first - 2, min(len(lines), first + block.count("\n") + 1)):
            lines[at] = ">" * lines[at].startswith(">")
    return "\n".join(lines)


def _fenced_blocks(text: str) -> Iterator[tuple[str, int]]:
    """Each block, and the number of its first line."""
    lines = enumerate(text.split("\n"), 1)
    for number, line in lines:
        if fence := STATBLOCK_FENCE.match(line):
            block = []
            for _, inner in lines:
                if _FENCE_END.match(inner):
                    break
                block.append(inner[len(fence["margin"]) :] if ">" in fence["margin"] else inner)
            yield "\n".join(block), number + 1


def fields_and_picture(block: str, file: Path, line: int) -> tuple[dict[str, object], str]:
    picture = _PICTURE.search(block)
    # The plugin takes links out before it reads the YAML, in which they would be lists.
    block = _LONE_DASH.sub(":", unlinked(_PICTURE.sub("", block)))
    block = _TAGGED.sub(_with_tag_inside, block) if "#" in block else block
    fields = with_usual_keys(Loose(parse_yaml(block, file, line).value))
    return fields, picture[1].strip() if picture else ""


def _with_tag_inside(line: re.Match[str]) -> str:
    """YAML would take "#secret" for a comment, and print what it marks."""
    value, tag = line["value"], secret_tag_in(line["rest"])
    quote = value[0] if value[0] in "\"'" else ""
    if not tag or value[0] in "|>" or (quote and not value[1:].endswith(quote)):
        return line[0]
    return f"{line['key']}{value.removesuffix(quote)}\N{NO-BREAK SPACE}{tag}{quote}"


def _read_block(block: str, file: Path, line: int) -> MonsterDraft:
    try:
        fields, picture = fields_and_picture(block, file, line)
    except MusterError as error:
        name = re.search(r"^name:(.*)", unlinked(block), re.M | re.I)
        fault = error.problems[0]
        at = fault.place.line if fault.place else line
        return MonsterDraft(name[1].strip(" \"'") if name else "", line=at, fault=fault.message)
    draft = ADAPTER.read(fields)
    embedded = embedded_notes(_PICTURE.sub("", block))
    draft.ledger += (SourceEntry(note, aside="embedded rules") for note in embedded)
    return replace(draft, line=line, picture=picture)


def with_usual_keys(record: Loose) -> dict[str, object]:
    return {_key(key): value.value for key, value in record.pairs()}


def _key(typed: str) -> str:
    """`actions+` adds to the actions of the monster that is extended, and `actions-` removes."""
    return field_name(typed) + "-" * typed.endswith("-")


def _draft(record: Loose) -> MonsterDraft:
    named = [record["monster"], record["creature"], *record["extends"]]
    base, *mixins = [entry.text for entry in named if entry.text] or [""]
    additions = {f"{key}+": section for key, section in _SECTIONS.items()}
    stats = record["stats"]
    scores = [stats[ability] for ability in ABILITIES] if stats.table else [*stats]
    if len(scores) != len(ABILITIES):
        scores = []
    cells = scores or [record[key] or record[ABILITY_NAMES[key].lower()] for key in ABILITIES]
    return MonsterDraft(
        record["name"].text or base,
        size=record["size"].joined(" or "),
        type=record["type"].joined(),
        tag=record["subtype"].joined(),
        alignment=record["alignment"].joined(" "),
        ac=with_remark(record["ac"].text, record["ac_class"].text),
        hp=with_remark(record["hp"].text, record["hit_dice"].text),
        initiative=record["initiative"].text or record["modifier"].text,
        speed=record["speed"].figures(),
        scores={ability: cell.text for ability, cell in zip(ABILITIES, cells, strict=True) if cell},
        saves=_bonuses(record["saves"]),
        skills=_bonuses(record["skillsaves"] or record["skills"]),
        senses=record["senses"].joined(),
        languages=record["languages"].joined(),
        resistances=record["damage_resistances"].joined("; "),
        immunities=record["damage_immunities"].joined("; "),
        vulnerabilities=record["damage_vulnerabilities"].joined("; "),
        condition_immunities=record["condition_immunities"].joined(),
        cr=record["cr"].text,
        legendary_uses=record["legendary_description"].text,
        source=record["source"].joined(),
        license=record["license"].text,
        author=(record["author"] or record["authors"]).joined(),
        copyright=record["copyright"].joined("\n"),
        url=record["url"].text,
        passages=_passages(record, _SECTIONS | additions) + _spells(record),
        picture=record["image"].text,
        base=base,
        mixins=mixins,
        dropped=[entry.label for key in _SECTIONS for entry in record[f"{key}-"]],
        dropped_sections=[section for key, section in _SECTIONS.items() if record[key]],
    )


def _bonuses(listed: Loose) -> str:
    named = [f"{entry['name'].text} {entry['desc'].text}" for entry in listed if entry["name"]]
    return ", ".join(named) or listed.figures()


def _passages(record: Loose, sections: dict[str, Section]) -> list[FeatureText]:
    """An entry is a name and a `desc`, or in older notes a list of the two."""
    passages = []
    for key, section in sections.items():
        for entry in record[key]:
            pair = [*entry] if isinstance(entry.value, list) else [entry["name"], entry["desc"]]
            name, *texts = [part.joined("\n") for part in pair]
            # What the plugin took from 5etools may keep some of its tags.
            text = "\n".join(texts) or entry.text
            passages.append(FeatureText(section, untagged(name), untagged(text)))
    return passages


def _spells(record: Loose) -> list[FeatureText]:
    rows = [
        row.text or "\n".join(f"{label}: {spells.joined()}" for label, spells in row.pairs())
        for row in (*record["spellsnotes"], *record["spells"])
    ]
    text = re.sub(r"^[*_]*(?:Innate )?Spellcasting[.:][*_]* ", "", "\n".join(rows))
    return [FeatureText("traits", "Spellcasting", text)] if rows else []


ADAPTER = Adapter(_draft, _UNUSED, is_typed=True)
