"""A monster as a printed stat block words it: what every format is first turned into."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal, get_args

from generator.importers.languages.language import Language
from generator.messages import Message
from generator.rules.core.editions import Edition

Section = Literal[
    "traits", "actions", "bonus_actions", "reactions", "legendary_actions", "mythic_actions",
    "epic_actions", "lair_actions",
]  # fmt: skip
# Taken outside its turn, and only by a creature that fights alone.
SOLO_SECTIONS: tuple[Section, ...] = get_args(Section)[4:]
Data = dict[str, Any]
Fate = Literal["figure", "text", "note"]
Aside = Literal[
    "callout", "section", "code", "remark", "footnote", "spoiler", "design", "tag", "secret note",
    "to-do", "struck", "embed", "embedded rules", "corrected", "update", "variant", "lore",
    "side", "withdrawn", "heading",
]  # fmt: skip


class UnreadableError(Exception):
    """One monster cannot be read. Its one argument gives the reason."""


@dataclass(frozen=True, slots=True)
class SourceEntry:
    """A line of a source or, with a `key`, a field, and what became of it."""

    text: str
    line: int | None = None
    key: str = ""
    fate: Fate = "note"
    aside: Aside | None = None  # What its markup made it, if that is why it is left out


@dataclass(frozen=True)
class FeatureText:
    """A named trait or action. Its text may still hold Markdown or HTML."""

    section: Section
    name: str
    text: str
    line: int | None = None
    attack_keys: Data = field(default_factory=dict)  # What a tool knows, and the text does not say
    notes: tuple[Message, ...] = ()  # On how it was cut from its block
    written_for: dict[str, int] = field(default_factory=dict)  # The scores of a monster it is from


@dataclass
class MonsterDraft:
    """Each text is a line of the block, less its label: `ac` may be "15 (natural armor)"."""

    name: str
    size: str = ""
    type: str = ""  # May hold the whole line: "Small humanoid (goblinoid), neutral evil"
    tag: str = ""
    role: str = ""  # Such as "minion", which ends as a tag
    alignment: str = ""
    ac: str = ""
    hp: str = ""
    speed: str = ""
    initiative: str = ""
    scores: dict[str, str] = field(default_factory=dict)
    saves: str = ""
    skills: str = ""
    senses: str = ""
    languages: str = ""
    resistances: str = ""
    immunities: str = ""
    vulnerabilities: str = ""
    condition_immunities: str = ""
    cr: str = ""
    proficiency: str = ""
    legendary_uses: str = ""  # A number, or a sentence that gives it
    source: str = ""
    license: str = ""
    author: str = ""
    copyright: str = ""  # A notice a line
    url: str = ""
    edition: Edition | None = None  # Only where the source says
    language: Language | None = None  # That of its labels, where they are not English
    picture: str = ""  # A path, as the source has it
    passages: list[FeatureText] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)
    line: int | None = None
    fault: Message | str = ""  # Why it cannot be read, where the format's adapter knows
    is_variant: bool = False  # A sidebar that changes a few figures of another creature
    is_template: bool = False  # A form that is still to be filled in
    ledger: list[SourceEntry] = field(default_factory=list)
    nearby: list[str] = field(default_factory=list)  # The lines from its end to the next block
    # Another creature supplies whatever is left blank, less these passages and whole sections.
    base: str = ""
    base_source: str = ""
    mixins: list[str] = field(default_factory=list)  # Laid over the base, in turn
    dropped: list[str] = field(default_factory=list)
    dropped_sections: list[Section] = field(default_factory=list)

    def unplaced(self) -> "MonsterDraft":
        """For a block inside a cell or a card, whose lines are not those of the file."""
        passages = [replace(passage, line=None) for passage in self.passages]
        ledger = [replace(entry, line=None) for entry in self.ledger]
        return replace(self, line=None, passages=passages, ledger=ledger)


def with_remark(figure: object, remark: str) -> str:
    """Such as "15 (natural armor)". The remark may bring its own brackets."""
    if not remark or figure == "":
        return str(figure)
    return f"{figure} {remark}" if remark.startswith("(") else f"{figure} ({remark})"


def recharge_on(lowest_roll: str) -> str:
    return "Recharge 6" if lowest_roll in ("", "6") else f"Recharge {lowest_roll}-6"


def excerpt(text: str, length: int = 50) -> str:
    return text if len(text) <= length else text[: length - 1].rstrip() + "…"
