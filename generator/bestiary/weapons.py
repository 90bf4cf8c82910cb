"""The SRDs' weapons."""

from collections.abc import Mapping
from functools import cache

from generator.bestiary.data_files import folder_of, read_table
from generator.bestiary.wording import worded
from generator.rules.editions import DEFAULT_EDITION, Edition
from generator.rules.names import fold
from generator.rules.weapons import Weapon
from generator.schema.fields import AttackRange, Damages, Feet, Name, Spec, Text, YesOrNo


class _WeaponSpec(Spec):
    damage: Damages = ()
    reach: Feet | None = None
    range: AttackRange | None = None
    finesse: YesOrNo = False
    ammunition: YesOrNo = False
    on_hit: Text | None = None
    also: tuple[Name, ...] = ()


def find_weapon(typed: str, edition: Edition = DEFAULT_EDITION) -> Weapon | None:
    """Singular or plural, and however its words are joined: "battle axes" is the Battleaxe."""
    wanted = fold(typed).replace(" ", "")
    spellings = (wanted, wanted.removesuffix("s"))
    known = weapons(edition).items()
    return next((w for name, w in known if name.replace(" ", "") in spellings), None)


@cache
def weapons(edition: Edition = DEFAULT_EDITION) -> Mapping[str, Weapon]:
    """Give the weapons by folded name. One with two names is there under both."""
    found: dict[str, Weapon] = {}
    for name, entry in worded(read_table(folder_of(edition) / "weapons.yaml"), edition).items():
        spec = _WeaponSpec.model_validate(entry)
        damage = spec.damage[0] if spec.damage else None
        weapon = Weapon(
            name, damage, spec.reach, spec.range, spec.finesse, spec.ammunition, spec.on_hit
        )
        found |= {fold(known_as): weapon for known_as in (name, *spec.also)}
    return found
