"""A whole army file: its settings, and its entries, each checked on its own."""

from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field

from generator.messages import say
from generator.rules.core.editions import DEFAULT_EDITION
from generator.rules.systems import DEFAULT_SYSTEM, SYSTEMS
from generator.schema import limits
from generator.schema.files.located import Origin
from generator.schema.languages import LANGUAGES
from generator.schema.problems import MusterError, Problem
from generator.schema.sizes import (
    CARDS,
    THEMES,
    Backs,
    Flip,
    Layout,
    Paper,
    Size,
    Style,
    parse_back_offset,
)
from generator.schema.sizes import parse_card_size as parse_card
from generator.schema.specs import values
from generator.schema.specs.army import (
    EditionYear,
    FactionSpec,
    FreeCardSpec,
    LeaderSpec,
    SystemName,
    UnitSpec,
)
from generator.schema.specs.battle import BattleSpec
from generator.schema.specs.creature import CreatureSpec
from generator.schema.specs.credits import OwnCredits
from generator.schema.specs.fields import (
    CommaList,
    Many,
    Name,
    ReadBy,
    Spec,
    Text,
    YesOrNo,
    choice,
    field_name,
)
from generator.schema.specs.looks import OwnLookSpec
from generator.schema.specs.systems import SystemSpec
from generator.schema.specs.validate import Entry, S, salvage

FORMAT = 1
_OPTIONS = [option for system in SYSTEMS.values() for option in system.options]
_BLURB_LENGTH = 600


def _format(given: object) -> int:
    if (version := values.whole_number(1, 9999)(given)) > FORMAT:
        raise ValueError(
            say("This file is in format {version}, which needs a newer Muster.", version=version)
        )
    return version


def _blurb(given: object) -> str:
    """A form cannot tell an empty field from an absent one, so `none` is empty too."""
    if given is None or given is False or str(given).strip().lower() in ("", "none", "no", "false"):
        return ""
    if len(typed := values.text(given)) > _BLURB_LENGTH:
        raise ValueError(
            say("This is past the limit of {limit} letters. Shorten it.", limit=_BLURB_LENGTH)
        )
    return typed


class PrintSpec(Spec):
    """Flags on the command line override these."""

    card: (
        Annotated[Size, ReadBy(lambda v: parse_card(values.name(v)), "string", examples=[*CARDS])]
        | None
    ) = None
    paper: Annotated[Paper, choice(say("a paper size"), "letter", "a4")] | None = None
    layout: (
        Annotated[Layout, choice(say("a layout"), "duplex", "fold", "fronts", "pages")] | None
    ) = None
    flip: Annotated[Flip, choice(say("an edge to flip on"), "long", "short")] | None = None
    back_offset: (
        Annotated[
            tuple[float, float],
            ReadBy(lambda v: parse_back_offset(values.words(v)), "string", "array"),
        ]
        | None
    ) = Field(None, description="Moves the backs right and down, in mm")
    bleed: YesOrNo | None = None
    theme: Text | None = Field(None, description=f"{', '.join(THEMES)}, or a folder")
    language: Annotated[str, choice(say("a language that Muster prints"), *LANGUAGES)] | None = None
    metric: YesOrNo | None = Field(
        None, description="The default is feet in English, and else meters"
    )
    only: Many[Name] | None = None
    style: Annotated[Style, choice(say("a style of card"), "table", "portrait")] | None = Field(
        None, description="table has the attacks on the front; portrait gives it to the picture"
    )
    backs: Annotated[Backs, choice(say("a kind of back"), "text", "faction", "shared")] | None = (
        Field(None, description="With faction or shared, no text goes on a back")
    )
    back: Text | None = Field(None, description="A picture for the whole back of the cards")
    copyright: Name | None = Field(None, description="A line at the foot of every card")
    set_name: Name | None = Field(
        None, description="Printed at the foot of every card, with its number. Usually the title"
    )
    blurb: Annotated[str | None, ReadBy(_blurb, "string", "number", "boolean", "null")] = Field(
        None, description="Your text for the back of the box, or none"
    )
    box_title: YesOrNo | None = Field(None, description="Turn off if your back has its own title")
    credits: OwnCredits | None = Field(None, description="Your own lines, as 'Heading: text'")
    look: OwnLookSpec | None = None


class SettingsSpec(Spec):
    format: Annotated[int, ReadBy(_format, "integer")] = FORMAT
    title: Name | None = None
    system: SystemName = Field(DEFAULT_SYSTEM.name, description="The default for this file's units")
    edition: EditionYear = Field(DEFAULT_EDITION, description="The bestiary of this file's names")
    options: CommaList[Annotated[str, choice(say("an optional rule"), *_OPTIONS)]] = []
    print: PrintSpec | None = None


class _OutlineSpec(SettingsSpec):
    """The entries are left unread, so that a fault in one does not hide the others."""

    systems: Any = None
    factions: Any = None
    creatures: Any = None
    leaders: Any = None
    units: Any = None
    cards: Any = None
    battle: Any = None


class ArmySpec(SettingsSpec):
    """A Muster army file."""

    systems: list[SystemSpec] = []
    factions: list[FactionSpec | str] = []
    creatures: list[CreatureSpec] = []
    leaders: list[LeaderSpec] = []
    units: list[UnitSpec | str] = []
    cards: list[FreeCardSpec] = []
    battle: BattleSpec | None = None


@dataclass(frozen=True)
class SheetOrigin(Origin):
    """A spreadsheet, which holds units alone. `remarks` are about its columns and cells."""

    remarks: tuple[Problem, ...] = ()


@dataclass(frozen=True)
class ArmyFile:
    origin: Origin
    settings: SettingsSpec
    systems: list[Entry[SystemSpec]]
    factions: list[Entry[FactionSpec]]
    creatures: list[Entry[CreatureSpec]]
    leaders: list[Entry[LeaderSpec]]
    units: list[Entry[UnitSpec]]
    cards: list[Entry[FreeCardSpec]]
    battle: Entry[BattleSpec] | None

    @property
    def is_sheet(self) -> bool:
        return isinstance(self.origin, SheetOrigin)


def read_army(origin: Origin, problems: list[Problem]) -> ArmyFile:
    """Add the errors to `problems`, and return as much as is valid."""
    if isinstance(origin, SheetOrigin):
        problems += origin.remarks
    outline, units = _split_off_units(origin)
    settings = salvage(_OutlineSpec, outline, problems)
    battle = outline.at("battle")
    return ArmyFile(
        origin,
        settings.spec if settings else SettingsSpec(),
        _entries(SystemSpec, outline.at("systems"), problems),
        _entries(FactionSpec, outline.at("factions"), problems, bare_key="name"),
        _entries(CreatureSpec, outline.at("creatures"), problems),
        _entries(LeaderSpec, outline.at("leaders"), problems),
        _entries(UnitSpec, units, problems, bare_key="base"),
        _entries(FreeCardSpec, outline.at("cards"), problems),
        salvage(BattleSpec, battle, problems) if battle.value is not None else None,
    )


def _split_off_units(origin: Origin) -> tuple[Origin, Origin]:
    """A file may also be one unit, or a bare list of units."""
    if origin.value is None or isinstance(origin.value, list):
        return Origin(origin.file, {}), origin
    if not isinstance(origin.value, dict) or "base" not in map(field_name, origin.value):
        return origin, origin.at("units")
    outer = {key for key in origin.value if field_name(key) in _OutlineSpec.model_fields}
    if "units" in map(field_name, outer):
        return origin, origin.at("units")
    return origin.only(outer), origin.only(set(origin.value) - outer)


def _entries(
    model: type[S], section: Origin, problems: list[Problem], bare_key: str | None = None
) -> list[Entry[S]]:
    """An entry that is only a word is taken as the value of `bare_key`."""
    is_list = isinstance(section.value, list)
    origins = [section.at(index) for index in range(len(section.value))] if is_list else [section]
    if model is UnitSpec and len(origins) > limits.CARDS:
        raise MusterError(section.problem(limits.TOO_MANY_CARDS))
    entries = []
    for origin in origins:
        if bare_key and isinstance(origin.value, str):
            origin = Origin(origin.file, {bare_key: origin.value}, origin.line, origin.keys)
        if origin.value is not None and (entry := salvage(model, origin, problems)):
            entries.append(entry)
    return entries
