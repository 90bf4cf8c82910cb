"""The SRDs' weapons."""

from collections.abc import Mapping
from typing import Any

from generator.bestiary.data_files import DataFolder
from generator.bestiary.phrasing import any_text, attack_name
from generator.rules.core.names import fold
from generator.rules.core.weapons import Hands, Weapon
from generator.schema.specs.fields import AttackRange, Damages, Feet, Name, Spec, Text, YesOrNo


class _WeaponSpec(Spec):
    damage: Damages = ()
    reach: Feet | None = None
    range: AttackRange | None = None
    finesse: YesOrNo = False
    ammunition: YesOrNo = False
    two_handed: Hands | None = None
    on_hit: Text | None = None
    also: tuple[Name, ...] = ()


def read_weapons(data: DataFolder) -> Mapping[str, Weapon]:
    """Give the weapons by folded name. One with two names is there under both."""
    found: dict[str, Weapon] = {}
    for name, entry in data.table("weapons").items():
        spec = _WeaponSpec.model_validate(entry)
        fields: dict[str, Any] = {key: value for key, value in spec if key != "also"}
        fields["damage"] = spec.damage[0] if spec.damage else None
        fields["on_hit"] = any_text(spec.on_hit)
        weapon = Weapon(attack_name(name), **fields)
        found |= {fold(known_as): weapon for known_as in (name, *spec.also)}
    return found
