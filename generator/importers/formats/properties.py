"""What an Obsidian note says of its monster in its front matter and its Dataview fields."""

import re
from dataclasses import dataclass, field, replace
from pathlib import Path

from generator.importers.formats import obsidian
from generator.importers.formats.dataview import InlineField
from generator.importers.prose.markup import plain
from generator.importers.recognize import FRONT_MATTER
from generator.importers.source.draft import MonsterDraft, excerpt
from generator.importers.source.loose import Loose
from generator.importers.source.remarks import doubt
from generator.messages import Message
from generator.rules.core.abilities import ABILITIES, ABILITY_NAMES
from generator.rules.core.names import fold
from generator.schema.problems import MusterError
from generator.schema.specs.fields import field_name

# Each key of Fantasy Statblocks, with what else people call it. The first that is given counts.
_SPELLINGS = {
    "ac": "ac armor_class armour_class armorclass",
    "hp": "max_hp hp_max maxhp hp hit_points hitpoints",
    "cr": "cr challenge challenge_rating challengerating",
    "type": "creature_type monster_type creaturetype type",
    "speed": "speed movement spd",
    "stats": "stats ability_scores scores",
    "saves": "saves saving_throws",
    "damage_resistances": "damage_resistances resistances resistance resist",
    "damage_immunities": "damage_immunities immunities immunity immune",
    "damage_vulnerabilities": "damage_vulnerabilities vulnerabilities vulnerability vulnerable",
    "image": "image img token portrait",
}
_FIGURES = {
    *" ".join(_SPELLINGS.values()).split(), *ABILITIES, *map(str.lower, ABILITY_NAMES.values()),
    "name", "size", "subtype", "alignment", "hit_dice", "initiative", "skills", "senses",
    "languages", "condition_immunities", "source",
}  # fmt: skip
_HOUSEKEEPING = re.compile(r"title|alias|(?:date_?)?(?:created|modified|updated)|date|uid|dg_.*")
# In a vault, `type` often says what kind of note it is.
_KIND_OF_NOTE = re.compile(
    r"(?:monster|creature|npc|character|enemy|villain|boss|minion|stat ?block|bestiary|homebrew"
    r"|note|encounter|person|mob|unit|location|session)s?",
    re.I,
)


def is_figure(key: str) -> bool:
    return field_name(key) in _FIGURES


@dataclass
class Properties:
    table: dict[str, object] = field(default_factory=dict)
    picture: str = ""
    fault: Message | str = ""  # Why the front matter cannot be read
    line: int = 2
    notes: list[Message] = field(default_factory=list)

    @classmethod
    def of_front_matter(cls, text: str, file: Path) -> "Properties":
        if not (front := FRONT_MATTER.match(text)):
            return cls()
        try:
            return cls(*obsidian.fields_and_picture(front[1], file, 2))
        except MusterError as error:
            fault = error.problems[0]
            return cls(fault=fault.message, line=(fault.place and fault.place.line) or 2)

    def has(self, key: str) -> bool:
        return bool(Loose(self.table.get(field_name(key))))

    def add(self, inline: InlineField) -> None:
        key, value = field_name(inline.key), plain(inline.value)
        first = Loose(self.table.get(key)).joined()
        if not self.has(key):
            self.table[key] = inline.value if key in _SPELLINGS["image"].split() else value
        elif is_figure(key) and value and fold(first) != fold(value):
            what = doubt(
                "Its '{key}' is given twice, as '{first}' and '{second}'. The first counts.",
                key=key,
                first=excerpt(first),
                second=excerpt(value),
            )
            self.notes.append(what)

    @property
    def texts(self) -> dict[str, str]:
        return {key: Loose(value).joined() for key, value in self.table.items()}

    def draft(self) -> MonsterDraft:
        table = {k: v for k, v in self.table.items() if not _HOUSEKEEPING.fullmatch(k)}
        if _KIND_OF_NOTE.fullmatch(Loose(table.get("type")).joined()):
            del table["type"]
        for key in ("monster", "creature"):
            if Loose(table.get(key)).joined().lower() in ("true", "yes"):
                del table[key]
        if Loose(table.get("abilities")).table.keys() & set(ABILITIES):
            table.setdefault("stats", table.pop("abilities"))
        for usual, spellings in _SPELLINGS.items():
            given = next((key for key in spellings.split() if Loose(table.get(key))), usual)
            if given != usual:
                # What gives way is still told of.
                table[f"other {usual}"], table[usual] = table.get(usual), table.pop(given)
        draft = obsidian.ADAPTER.read(table)
        return replace(
            draft,
            line=self.line,
            fault=self.fault,
            picture=self.picture or draft.picture.strip("![]").partition("|")[0],
            notes=list(self.notes),
        )
