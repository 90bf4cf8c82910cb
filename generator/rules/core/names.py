"""How names are compared, made plural and lettered."""

import re
import unicodedata
from functools import lru_cache
from string import ascii_uppercase

from inflection import pluralize

# Endings that a general English inflector gets wrong in a bestiary.
_PLURAL_ENDINGS = {
    "folk": "folk", "kin": "kin", "dead": "dead", "fey": "fey", "drow": "drow",
    "thief": "thieves", "knife": "knives", "hoof": "hooves", "tooth": "teeth", "foot": "feet",
    "staff": "staffs", "shaman": "shamans", "human": "humans", "talisman": "talismans",
    "militia": "militia", "cavalry": "cavalry", "infantry": "infantry", "samurai": "samurai",
    "cutlass": "cutlasses", "mucus": "mucus", "pilum": "pila", "drum": "drums",
    "constrict": "constrict", "smother": "smother", "poison": "poison", "acid": "acid",
    "slice": "slices", "lamia": "lamias", "ballista": "ballistas",
    "iarch": "iarchs", "monarch": "monarchs", "garch": "garchs", "rarch": "rarchs",
    "mongoose": "mongooses", "goose": "geese", "moose": "moose", "deer": "deer", "fish": "fish",
    "bison": "bison", "swine": "swine", "cattle": "cattle", "muskox": "muskoxen",
    "louse": "lice", "mouse": "mice", "caiman": "caimans", "leaf": "leaves", "fungus": "fungi",
    "cyclops": "cyclopes", "hero": "heroes", "larva": "larvae",
    "exarch": "exarchs", "stomach": "stomachs", "mech": "mechs",
}  # fmt: skip
# "The Drowned" and "the Faceless" are many already, though a steed, a sled and a biped are not.
_ADJECTIVE = re.compile(
    r"\b(?!\w*(?:eed|sled|(?:sea|river)bed|hundred|(?:bi|quadru|centi|milli|pinni)ped)$)"
    r"(?:\w*[aeiouy]\w*(?:ed|less|ous)|\w*(?:born|sworn|bound|forsaken|gotten|risen|fallen)"
    r"|chosen|broken|frozen|sunken|hidden|unseen|slain|lost)$",
    re.IGNORECASE,
)
# The noun is the last word before any "of the Gate" or "(two-handed)".
_QUALIFIER = re.compile(r" (?:of|with|in|on|from) | ?\(|,|-at-arms", re.IGNORECASE)
_FIRST_LETTER = re.compile(r"(?<![\w'’])\w")


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """The form in which two spellings of one name are equal."""
    plain = unicodedata.normalize("NFKC", name).casefold().replace("’", "'")
    return " ".join(plain.replace("-", " ").replace("_", " ").split())


def unaccented(name: str) -> str:
    """For searching and sorting."""
    letters = unicodedata.normalize("NFD", name)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def search_key(name: str) -> str:
    """The form in which a name is equal to one that is typed without its accents."""
    return unaccented(fold(name))


@lru_cache(maxsize=4096)
def plural(name: str) -> str:
    qualifier = _QUALIFIER.search(name, 1)
    cut = qualifier.start() if qualifier else len(name)
    head, tail = name[:cut], name[cut:]
    if not (head[-1:].isascii() and head[-1:].isalpha()) or _ADJECTIVE.search(head[-40:]):
        return name
    for singular, many in _PLURAL_ENDINGS.items():
        if head.lower().endswith(singular):
            return head[: len(head) - len(singular) + 1] + many[1:] + tail
    # The inflector knows "ox" and "sheep" only as whole texts.
    noun = re.split(r"[ -]", head)[-1]
    return head.removesuffix(noun) + pluralize(noun) + tail


def as_title(name: str) -> str:
    """A name that was typed with any capital stays as it is. Else each word gets one."""
    return _FIRST_LETTER.sub(lambda first: first[0].upper(), name) if name.islower() else name


def copy_letter(index: int) -> str:
    """A to Z, then AA, AB and so on."""
    before = copy_letter(index // 26 - 1) if index >= 26 else ""
    return before + ascii_uppercase[index % 26]


def letter_order(letter: str) -> tuple[int, str]:
    """To sort by, so that AA comes after Z."""
    return len(letter), letter
