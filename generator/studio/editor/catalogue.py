"""What there is to choose from: bases, emblems, figures and the names of built-in things."""

from collections.abc import Mapping

from generator.army.resolving.maps import USUAL_MEASURES
from generator.bestiary.bestiary import BESTIARIES, bestiary_of
from generator.bestiary.emblems import ALIASES, emblem_names
from generator.bestiary.figures import bodies, grips
from generator.bestiary.foreign_names import translated_names
from generator.jobs.exports import EXPORTS
from generator.resources import EXAMPLES
from generator.rules.core.abilities import SIZES
from generator.rules.core.editions import DEFAULT_EDITION, EDITIONS, Edition
from generator.rules.core.names import plural
from generator.rules.shared.challenge import ROWS
from generator.schema.sizes import THEMES
from generator.schema.specs.battle_map import OTHER_KINDS
from generator.schema.specs.creature import CreatureSpec
from generator.studio.editor.drawings import base_address, body_address, emblem_address
from generator.studio.views import Json

# What armies are made of comes first in the gallery. A name stands for all that start with it.
_STAPLES = (
    "Guard", "Knight", "Scout", "Veteran", "Warrior", "Bandit", "Berserker", "Mage", "Priest",
    "Cultist", "Goblin", "Hobgoblin", "Bugbear", "Orc", "Kobold", "Gnoll", "Lizardfolk", "Skeleton",
    "Zombie", "Ghoul", "Wolf", "Ogre", "Troll", "Hill", "Centaur", "Griffon",
)  # fmt: skip
_TAGS_OF_NO_PEOPLE = ("", "any race", "cleric", "druid", "wizard")
# What people call troops by their arms, in the singular, with the weapons that make them so.
_TROOPS = {
    "archer": ["longbow", "dagger"], "bowman": ["shortbow", "dagger"],
    "longbowman": ["longbow", "dagger"], "crossbowman": ["light crossbow", "dagger"],
    "arbalester": ["heavy crossbow", "dagger"], "slinger": ["sling", "dagger"],
    "skirmisher": ["javelin", "shortsword"], "spearman": ["spear"], "pikeman": ["pike"],
    "halberdier": ["halberd"], "swordsman": ["longsword"], "axeman": ["battleaxe"],
    "hammerer": ["warhammer"],
}  # fmt: skip
_PARADE = ("Knight", "Goblin", "Young Red Dragon", "Skeleton", "Owlbear")


def examples() -> list[str]:
    return sorted(path.name for path in EXAMPLES.iterdir() if path.is_dir())


def names() -> Json:
    return {
        "examples": examples(),
        "editions": list(map(str, EDITIONS)),
        "sizes": SIZES,
        "ratings": list(ROWS),
        "themes": THEMES,
        "troops": [
            {"name": name, "plural": plural(name), "weapons": weapons}
            for name, weapons in _TROOPS.items()
        ],
        "for_printers": [name for name, export in EXPORTS.items() if export.for_printer],
        "map": USUAL_MEASURES | {"other_names": OTHER_KINDS},
        "parade": [base_address(name, DEFAULT_EDITION) for name in _PARADE],
        "bodies": [
            {
                "name": name,
                "words": " ".join((body.family, *body.names)),
                "icon": body_address(name),
            }
            for name, body in sorted(bodies().items())
        ],
        "held": sorted(grips()),
        "weapons": sorted(
            {one.name for each in BESTIARIES.values() for one in each.weapons.values()}
        ),
        "spells": sorted(
            {
                one.name
                for each in BESTIARIES.values()
                for one in each.spells.values()
                if one.deals_damage
            }
        ),
        "ancestries": sorted(
            {one.name for each in BESTIARIES.values() for one in each.ancestries.values()}
        ),
        "ancestry_words": {
            str(year): {word: ancestry.name for word, ancestry in bestiary.ancestries.items()}
            for year, bestiary in BESTIARIES.items()
        },
        "emblems": [
            {
                "name": name,
                "words": " ".join(alias for alias, meant in ALIASES.items() if meant == name),
                "icon": emblem_address(name),
            }
            # Those that have an everyday name are the ones that go on shields.
            for name in sorted(emblem_names(), key=lambda name: name not in ALIASES.values())
        ],
    }


def bases(query: Mapping[str, str]) -> list[Json]:
    edition, other_names = _edition(query.get("edition")), translated_names("creature")
    return [
        {
            "name": creature.name,
            "type": (creature.type or "").partition(" of ")[0],
            "words": creature.tag,
            "other_names": other_names.get(creature.name, []),
            "size": creature.size,
            "cr": creature.cr,
            "is_legendary": bool(creature.legendary_actions),
            "is_of_any_people": _is_of_any_people(creature),
            "plural": creature.plural or plural(creature.name),
            "icon": base_address(creature.name, edition),
        }
        for creature in sorted(bestiary_of(edition).creatures, key=_place_in_gallery)
    ]


def figures_of_base(name: str, year: str | None) -> Json:
    if (base := bestiary_of(_edition(year)).creature(name)) is None:
        return {}
    return {key: getattr(base, key) for key in ("size", "type", "ac", "cr", "abilities")} | {
        "is_legendary": bool(base.legendary_actions),
        "hp": base.hp and base.hp.average,
        "speed": base.speed and dict(base.speed.feet),
    }


def _edition(year: str | None) -> Edition:
    return next((edition for edition in EDITIONS if str(edition) == year), DEFAULT_EDITION)


def _is_of_any_people(creature: CreatureSpec) -> bool:
    """A Guard or a Mage, but not a Goblin."""
    return creature.type == "humanoid" and (creature.tag or "") in _TAGS_OF_NO_PEOPLE


def _place_in_gallery(creature: CreatureSpec) -> int:
    first = creature.name.split()[0]
    return _STAPLES.index(first) if first in _STAPLES else len(_STAPLES)
