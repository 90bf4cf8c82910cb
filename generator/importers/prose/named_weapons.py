"""What an attack's name says of its reach and range."""

import re
from dataclasses import dataclass

from generator.bestiary.bestiary import DEFAULT_BESTIARY
from generator.importers.languages.language import english_name
from generator.importers.prose.marking import FEET
from generator.importers.prose.markup import words_of

_AIM = re.compile(
    rf" ?\((?P<aim>(?:melee|ranged?|thrown|reach|or|\d{{1,4}}(?:{FEET}\.?)?|[ ,;:/])++)\)", re.I
)
_DISTANCE = re.compile(rf"(?:ranged?|thrown|reach):? ?\d|\d ?/ ?\d\d|\d{FEET}", re.I)


@dataclass(frozen=True)
class NamedWeapon:
    bare_name: str = ""  # Less any distances
    ways: str = ""  # Such as "melee or thrown", from its brackets
    distances: str = ""  # Likewise, such as "thrown 20/60"
    reach: int = 0  # Of the SRD's weapon
    limits: tuple[int, ...] = ()
    is_exact: bool = False  # A "Tail Whip" may be no whip
    is_bow: bool = False


def named_weapon(name: str) -> NamedWeapon:
    bracket = _AIM.search(name[:200])
    ways = bracket["aim"].lower() if bracket else ""
    distances = ways if _DISTANCE.search(ways) else ""
    bare = name.replace(bracket[0], "") if bracket and distances else name
    title = re.sub(r"\+\d", "", name.partition("(")[0]).strip()
    words = words_of(english_name(title))[-6:]
    for start in range(len(words)):
        if weapon := DEFAULT_BESTIARY.weapon(" ".join(words[start:])):
            reach = weapon.reach or 0
            limits = (weapon.range.normal, weapon.range.long) if weapon.range else ()
            return NamedWeapon(bare or name, ways, distances, reach, limits, is_exact=not start)
    is_bow = bool(words) and words[-1] in ("bow", "crossbow", "greatbow")
    return NamedWeapon(bare or name, ways, distances, is_bow=is_bow)
