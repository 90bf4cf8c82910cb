"""The SRDs' spells."""

from typing import Any, Literal

from generator.bestiary.data_files import DataFolder
from generator.bestiary.phrasing import any_text
from generator.rules.core.spell import CastingTime, Delivery, Extent, Growth, Spell
from generator.rules.core.terms import built_in_name
from generator.schema.specs.fields import Ability, Damages, Spec, Text

_TOUCH_FEET = 5


class _SpellSpec(Spec):
    level: int
    delivery: Delivery
    damage: Damages
    adds_modifier: bool = False
    per_level: Literal["ray"] | Damages = ()
    rays: int = 1
    save: Ability | None = None
    half_on_success: bool = False
    range: int | Literal["touch"] = 0
    area: Extent | None = None
    growth: Growth | None = None
    casting_time: CastingTime = "action"
    rider: Text | None = None
    on_hit: Text | None = None
    targets: Text | None = None
    rider_grows: bool = False


def read_spells(data: DataFolder) -> list[Spell]:
    table = data.table("spells")
    spells = [
        *(_attack(name, entry) for name, entry in table["attacks"].items()),
        *(
            Spell(built_in_name("spell", name), int(level))
            for level, names in table["others"].items()
            for name in names
        ),
    ]
    return sorted(spells, key=lambda spell: spell.name)


def _attack(name: str, entry: dict[str, Any]) -> Spell:
    fields = dict(_SpellSpec.model_validate(entry))
    if fields["range"] == "touch":
        fields |= {"range": _TOUCH_FEET, "touch": True}
    fields |= {key: any_text(fields[key]) for key in ("rider", "on_hit", "targets")}
    return Spell(built_in_name("spell", name), **fields)
