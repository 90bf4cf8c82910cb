"""The SRDs' spells."""

from collections.abc import Mapping
from functools import cache
from typing import Any, Literal

from generator.bestiary.data_files import folder_of, read_table
from generator.rules.editions import DEFAULT_EDITION, Edition
from generator.rules.names import fold
from generator.rules.spell import CastingTime, Delivery, Extent, Growth, Spell
from generator.schema.fields import Ability, Damages, Spec, Text

_TOUCH_FEET = 5


class _SpellSpec(Spec):
    level: int
    delivery: Delivery
    damage: Damages
    adds_modifier: bool = False
    rays: int = 1
    save: Ability | None = None
    half_on_success: bool = False
    range: int | Literal["touch"] = 0
    area: Extent | None = None
    growth: Growth | None = None
    casting_time: CastingTime = "action"
    rider: Text | None = None


def find_spell(typed: str, edition: Edition = DEFAULT_EDITION) -> Spell | None:
    """However its words are joined: "firebolt" is Fire Bolt."""
    return _spells(edition).get(_key(typed))


def all_spells(edition: Edition = DEFAULT_EDITION) -> list[Spell]:
    return sorted(_spells(edition).values(), key=lambda spell: spell.name)


def _key(name: str) -> str:
    return "".join(filter(str.isalnum, fold(name)))


@cache
def _spells(edition: Edition) -> Mapping[str, Spell]:
    table = read_table(folder_of(edition) / "spells.yaml")
    spells = [
        *(_attack(name, entry) for name, entry in table["attacks"].items()),
        *(Spell(name, int(level)) for level, names in table["others"].items() for name in names),
    ]
    return {_key(spell.name): spell for spell in spells}


def _attack(name: str, entry: dict[str, Any]) -> Spell:
    fields = dict(_SpellSpec.model_validate(entry))
    if fields["range"] == "touch":
        fields |= {"range": _TOUCH_FEET, "touch": True}
    return Spell(name, **fields)
