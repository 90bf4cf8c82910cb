"""Arms that bear the user's own picture, wherever their shield would be."""

from dataclasses import dataclass

from generator.army.look import Faction
from generator.art.paint.arms import Arms
from generator.render.engine.pictures import Picture, picture_of
from generator.schema.sizes import Size

# The most room that a crest gets in a shield's place.
_LARGEST = Size(144, 144)


@dataclass(frozen=True, kw_only=True)
class Crested(Arms):
    crest: Picture


def faction_arms(faction: Faction) -> Arms:
    name, color, emblem = faction.name, faction.color, faction.emblem
    if faction.crest:
        return Crested(name, color, emblem, crest=picture_of(faction.crest, _LARGEST))
    return Arms(name, color, emblem)
