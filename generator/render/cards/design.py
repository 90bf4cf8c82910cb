"""A card's words and pictures, ready for a template. Theme authors rely on these names."""

from dataclasses import dataclass, replace

from generator.army.look import Look
from generator.art.paint.arms import Arms
from generator.render.engine.crests import faction_arms
from generator.render.engine.pictures import Picture
from generator.wording.cards.parts import Words


@dataclass(frozen=True)
class Back:
    """One that `is_common` to many cards is laid out once for them all."""

    arms: Arms
    title: str
    crest: Picture | None = None
    picture: Picture | None = None
    is_common: bool = False


@dataclass(frozen=True, kw_only=True)
class Design(Words):
    """`imprint` is the small print at its foot, and `sign` the emblem in its corner.

    Each `variant` of a scene has another setting. `shield` is in its faction's color, though its
    `arms` may not be. A free card has a `view` in place of a scene: a landmark and a ground.
    It is `known_as` its name in English, by files and commands.
    """

    arms: Arms
    troop: str
    back: Back
    known_as: str = ""
    faction: str = ""
    picture: Picture | None = None
    focus: tuple[int, int] = (50, 50)
    crest: Picture | None = None
    imprint: str = ""
    artist: str = ""
    sign: str = ""
    variant: int = 0
    shield: Arms | None = None
    view: tuple[str | None, str | None] | None = None

    @property
    def pictures(self) -> list[Picture]:
        found = (self.picture, self.crest, self.back.picture, self.back.crest)
        return [picture for picture in found if picture]


def arms_of(name: str, look: Look) -> Arms:
    """Its faction's, unless it was given an emblem of its own, with its figure."""
    arms = faction_arms(look.faction) if look.faction else Arms(str(name), look.color, look.emblem)
    emblem = look.emblem if look.own_emblem else arms.emblem
    return replace(arms, color=look.color, emblem=emblem, cast=(look.figure,))


def back_of(name: str, look: Look) -> Back:
    if faction := look.faction:
        return Back(faction_arms(faction), faction.name)
    return Back(replace(arms_of(name, look), color=look.card_color or look.color), name)
