"""Gives every card a color, an emblem and a kind of picture, with no effort from the user."""

import re
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from generator.army.look import TROOP_SIGNS, Art, Faction, Look, Troop
from generator.army.resolving.context import Context, Register, Unusable
from generator.army.resolving.figure_choice import warn_of_empty_hands
from generator.army.resolving.likeness import is_bodily
from generator.bestiary.bestiary import DEFAULT_BESTIARY
from generator.bestiary.emblems import emblem_names, find_emblem
from generator.bestiary.figures import Figure, Ground, bodies
from generator.messages import say
from generator.rules.core.abilities import is_larger
from generator.rules.core.creature import Creature
from generator.rules.core.dice import average_of
from generator.rules.core.marks import resolve_marks
from generator.rules.core.names import fold
from generator.schema.files.located import Origin
from generator.schema.problems import Candidates
from generator.schema.specs.army import CardLookSpec, FactionSpec, LookSpec
from generator.schema.specs.looks import ArtSpec
from generator.schema.specs.validate import Entry

_TROOP_COLORS: dict[Troop, str] = {
    "foot": "#27508a", "archers": "#2f6b3c", "cavalry": "#962a26", "beasts": "#7a4a21",
    "undead": "#4d3a73", "casters": "#7c2d6e", "giants": "#4d5a66", "fliers": "#1f6f8b",
    "monsters": "#1f6a5e", "leader": "#8a2440", "siege": "#5b4a36",
}  # fmt: skip
# With no faction, a creature takes the color of where it lives.
_GROUND_COLORS: dict[Ground, str] = {
    "forest": "#2f6b3c", "hills": "#4a6484", "cave": "#5c3580", "water": "#17628a",
    "shore": "#1f6f8b", "swamp": "#1f6a5e", "sky": "#2f6fae", "fire": "#a8301c",
    "graves": "#4d3a73", "snow": "#3f74a0", "desert": "#b3571b", "ruins": "#7c2d5a",
}  # fmt: skip
_FACTION_COLORS = {
    "blue": "#27508a", "red": "#962a26", "green": "#2f6b3c", "purple": "#5c3580",
    "orange": "#b3571b", "teal": "#1b6a70", "black": "#2e2e36", "gold": "#b8901f",
}  # fmt: skip
_COLOR_WORDS = {
    **_FACTION_COLORS,
    "crimson": "#962a26", "scarlet": "#a82a20", "azure": "#27508a", "emerald": "#1f6b45",
    "violet": "#5c3580", "golden": "#b8901f", "yellow": "#c9a227", "grey": "#5a626b",
    "gray": "#5a626b", "silver": "#7d8791", "white": "#c9ccd1",
}  # fmt: skip
_FACTION_EMBLEMS = (
    "tower", "lion", "wolf-head", "dragon", "raven", "crown", "crossed-swords", "crossed-axes",
    "anvil", "sun", "knight-helmet", "wyvern",
)  # fmt: skip
_TROOPS_BY_TYPE: dict[str, Troop] = {"undead": "undead", "giant": "giants"}
_BEASTLY = ("bite", "beak", "gore", "maul")
_MONSTROUS_TYPES = ("ooze", "plant", "elemental", "aberration")


def troop_of(creature: Creature, mounted: bool) -> Troop:
    kind = creature.type.lower()
    if mounted or fold(creature.name) == "centaur":
        return "cavalry"
    if kind in _TROOPS_BY_TYPE:
        return _TROOPS_BY_TYPE[kind]
    if creature.speed.feet.get("fly") or kind == "dragon":
        return "fliers"
    if re.search(r"\bbeasts?\b", kind):
        return "beasts"
    if kind != "humanoid" and not any(
        fold(a.name) in DEFAULT_BESTIARY.weapons and not is_bodily(a) for a in creature.attacks
    ):
        if kind not in _MONSTROUS_TYPES and ("beast" in kind or _fights_like_a_beast(creature)):
            return "beasts"
        if kind in (*_MONSTROUS_TYPES, "monstrosity"):
            return "monsters"
    if is_larger(creature.size, "Medium"):
        return "giants" if kind == "humanoid" else "monsters"
    if any(fold(trait.name) == "spellcasting" for trait in creature.features.traits):
        return "casters"
    return "archers" if _shoots_best(creature) else "foot"


def resolve_factions(entries: list[Entry[FactionSpec]], context: Context) -> Register[Faction]:
    """A faction with no color takes one from its name, or else the next that is free."""
    factions: Register[Faction] = Register("faction", context)
    chosen = [entry.spec.color or _color_in_name(entry.spec.name) for entry in entries]
    free = [color for color in _FACTION_COLORS.values() if color not in chosen]
    for entry, color in zip(entries, chosen, strict=True):
        name = entry.spec.name
        seed = crc32(fold(name).encode())
        wanted = list(_FACTION_COLORS.values())[seed % len(_FACTION_COLORS)]
        if color is None:
            color = wanted if wanted in free or not free else free[0]
            free = [other for other in free if other != color]
        emblem = checked_emblem(entry.spec.emblem, entry.origin, context) or _known_emblem(
            *fold(name).split(), _FACTION_EMBLEMS[seed % len(_FACTION_EMBLEMS)]
        )
        crest = checked_picture(entry.spec.crest, entry.origin.at("crest"), context)
        back = checked_picture(entry.spec.back, entry.origin.at("back"), context)
        factions.add(name, entry.origin.at("name"), Faction(name, color, emblem, crest, back))
    return factions


def resolve_look(
    spec: CardLookSpec,
    origin: Origin,
    troop: Troop,
    figure: Figure,
    factions: Register[Faction],
    context: Context,
    usual_emblem: str | None = None,
    usual_art: Art | None = None,
) -> Look:
    """Faults are reported and passed over, so that the rest of the entry is checked too."""
    color, troop_emblem = _TROOP_COLORS[troop], TROOP_SIGNS[troop]
    faction = None
    with suppress(Unusable):
        faction = factions.get(spec.faction, origin.at("faction")) if spec.faction else None
    art = checked_art(spec.art, origin.at("art"), context) or usual_art
    if isinstance(spec, LookSpec):
        warn_of_empty_hands(figure, spec.figure, origin, context)
    own = checked_emblem(spec.emblem, origin, context)
    emblem = own or _known_emblem(usual_emblem or troop_emblem, troop_emblem)
    color = faction.color if faction else _GROUND_COLORS.get(bodies()[figure.body].ground, color)
    return Look(
        troop,
        figure,
        color,
        emblem,
        faction,
        art,
        spec.flavor and resolve_marks(spec.flavor),
        bool(own),
        spec.color,
        spec.type_line,
    )


def checked_emblem(typed: str | None, origin: Origin, context: Context) -> str | None:
    emblem = find_emblem(typed) if typed else None
    if typed and not emblem:
        near = Candidates(typed, tuple(emblem_names()), say("'muster emblems' prints them all."))
        what = say("There is no emblem called '{typed}'.", typed=typed)
        context.refuse(origin.at("emblem"), what, near)
    return emblem


def checked_picture(typed: str | None, origin: Origin, context: Context) -> Path | None:
    art = checked_art(ArtSpec(file=typed), origin, context) if typed else None
    return art.file if art else None


def checked_art(spec: ArtSpec | None, origin: Origin, context: Context) -> Art | None:
    with suppress(Unusable):
        return _art(spec, origin, context) if spec else None
    return None


def _art(spec: ArtSpec, origin: Origin, context: Context) -> Art:
    # Imported here because only armies with art need an image library.
    from generator.schema.files.images import check_image

    at_file = origin.at("file")
    path = context.find_file(spec.file, at_file)
    try:
        context.problems += check_image(path, at_file.place)
    except ValueError as error:
        raise context.refuse(at_file, error.args[0]) from None
    return Art(path, at_file.place, spec.focus, spec.artist, spec.zoom)


def _known_emblem(*candidates: str) -> str:
    return next(filter(None, map(find_emblem, candidates)))


def _color_in_name(name: str) -> str | None:
    return next(filter(None, map(_COLOR_WORDS.get, fold(name).split())), None)


def _fights_like_a_beast(creature: Creature) -> bool:
    return bool(creature.attacks) and fold(creature.attacks[0].name) in _BEASTLY


def _shoots_best(creature: Creature) -> bool:
    shot = [average_of(attack.damage) for attack in creature.attacks if attack.ammunition]
    swung = [average_of(attack.damage) for attack in creature.attacks if attack.is_melee]
    has_bow = any(a.ammunition and "crossbow" not in fold(a.name) for a in creature.attacks)
    return bool(shot) and (not swung or (has_bow and max(shot) > max(swung)))
