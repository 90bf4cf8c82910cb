"""What a card says, worded and ready for a template. Theme authors rely on these names."""

from dataclasses import dataclass

from generator.army.model import Look
from generator.art import Arms
from generator.render.pictures import Picture

# A rule that every unit shares, and that the reference sheet states. It fills spare room only.
REMINDER = "reminder"


@dataclass(frozen=True)
class Figure:
    """A number that leads, with a smaller `unit` after it and a `label` beneath."""

    value: str
    label: str
    unit: str = ""


@dataclass(frozen=True)
class AttackRow:
    name: str
    detail: str
    cells: tuple[Figure, Figure]
    to_hit: str = ""
    save: str = ""


@dataclass(frozen=True)
class Paragraph:
    """`kind` is rule, reminder, flavor or credit. One with no label may go on from another."""

    label: str
    text: str
    kind: str = "rule"


Item = AttackRow | Paragraph


@dataclass(frozen=True)
class Box:
    """A stretch of HP, with room to write in. `pips` counts the columns standing."""

    hp: str
    label: str
    pips: int = 0


@dataclass(frozen=True)
class Back:
    arms: Arms
    title: str


@dataclass(frozen=True)
class Design:
    """`kind` is swarm, column, leader, siege or text."""

    kind: str
    name: str
    subtitle: str
    arms: Arms
    troop: str
    back: Back
    faction: str = ""
    badge: str = ""
    picture: Picture | None = None
    focus: tuple[int, int] = (50, 50)
    vitals: tuple[Figure, ...] = ()
    abilities: tuple[Figure, ...] = ()
    headings: tuple[str, ...] = ()
    items: tuple[Item, ...] = ()
    track: tuple[Box, ...] = ()


def arms_of(name: str, look: Look) -> Arms:
    """The faction's field, under the emblem of the unit."""
    return Arms(look.faction.name if look.faction else name, look.color, look.emblem)


def back_of(name: str, look: Look) -> Back:
    if faction := look.faction:
        return Back(Arms(faction.name, faction.color, faction.emblem), faction.name)
    return Back(arms_of(name, look), name)
