"""What a structure is drawn as, and how large: as the map has it, or else by its name."""

import re
from math import ceil

from generator.army.model import Army, Structure
from generator.rules.core.distances import FEET_PER_INCH
from generator.rules.core.names import fold

_USUAL_INCHES = {"tower": (3, 3), "building": (3, 3), "gate": (3, 1), "wall": (4, 1)}
# In English, German, French and Spanish. Each may end a longer word, such as watchtower.
_WORDS = {
    "gate": "gate door portcullis postern barricade palisade bridge stockade "
    "tor tür gatter barrikade brücke porte herse palissade pont puerta portón empalizada puente",
    "tower": "tower turret keep bastion turm türme bergfried tour donjon torre torreón atalaya",
    "building": "building house hall barn mill chapel shed haus halle scheune mühle kapelle "
    "maison grange moulin chapelle casa granero molino capilla",
    "wall": "wall mauer mur muraille rempart muro muralla",
}
_KINDS = {word: kind for kind, words in _WORDS.items() for word in words.split()}
_NOUN = re.compile(rf"({'|'.join(_KINDS)})s?\b")
_QUALIFIER = re.compile(r" (?:of|de[lrs]?|du|von|am) ")


def masonry_of(structure: Structure, army: Army) -> tuple[str, int, int]:
    """Its kind, and its long and short sides in inches. Its own `width` and `depth` come first."""
    drawn, name = army.battle and army.battle.map, fold(structure.name)
    features = (each for each in (drawn.features if drawn else ()) if each.kind in _KINDS)
    feature = next((each for each in features if fold(each.name or "") == name), None)
    kind = _KINDS[feature.kind] if feature else _by_name(name)
    usual = _USUAL_INCHES[kind]
    if feature and len(feature.points) == 1:
        usual = max(1, round(feature.size.real)), max(1, round(feature.size.imag))
    given = zip((structure.width, structure.depth), sorted(usual, reverse=True), strict=True)
    short, long = sorted(ceil(feet / FEET_PER_INCH) if feet else inches for feet, inches in given)
    return kind, long, short


def _by_name(name: str) -> str:
    """The last noun counts, of those before any "of the Keep"."""
    nouns = next(filter(None, map(_NOUN.findall, _QUALIFIER.split(name))), ["wall"])
    return _KINDS[nouns[-1]]
