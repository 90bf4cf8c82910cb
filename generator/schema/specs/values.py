"""Reads single values as people type them. Each reader raises ValueError with advice."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction

from generator.messages import Message, any_of, say
from generator.rules.core.abilities import ABILITY_NAMES, MOVEMENT_MODES, SIZES, SKILL_ABILITIES
from generator.rules.core.creature import Range, Speed
from generator.rules.core.dice import DAMAGE_TYPES, Damage, Dice, parse_dice, plain_minus
from generator.rules.core.distances import CENTIMETRES_PER_INCH
from generator.rules.core.marks import check_marks
from generator.rules.core.names import fold
from generator.rules.shared.challenge import ROWS
from generator.schema import limits
from generator.schema.problems import Candidates
from generator.schema.specs.damage_types import in_english
from generator.schema.specs.measures import in_feet

_FEET = r" ?(?:ft\.?|feet|foot|'|’)?"
_WHOLE_NUMBER = re.compile(r"([+-]?) ?(\d{1,12}|\d{1,3}(?:,\d{3}){1,3})(?:[.,]0{1,2})?", re.ASCII)
_RANGE = re.compile(rf"(\d{{1,5}}){_FEET}(?: ?/ ?(\d{{1,5}}){_FEET})?", re.ASCII)
_NAMED_DISTANCE = re.compile(rf"([a-z ]*?):? ?(\d{{1,5}}){_FEET}( ?\(hover\))?", re.ASCII)
_AVERAGE_AND_DICE = re.compile(r"(\d{1,6}) ?\(([^()]{1,40})\)")
_DAMAGE = re.compile(r"(.*[\d)])(?: ([^\W\d_](?:[^\W\d_]|[ '’-])*))?")
_NEXT_DAMAGE = re.compile(
    r" plus | (?:and|und|et|y|m[aá]s) (?=\d)|, ?(?=\d)| ?\+ ?(?=\d{0,4}[dw]\d)|(?<=[^\W\d_]) ?\+ ?"
)
_FOREIGN_DC = re.compile(r"\{(?:sg|dd|cd) (\d{1,2})\}", re.IGNORECASE)
_BARE_DICE_MARK = re.compile(r"\{(\d{1,3}[dw]\d{1,3}(?:[+-]\d{1,3})?)\}", re.IGNORECASE)
_METRES_MARK = re.compile(r"\{(?:ft )?(\d{1,4}(?:[.,]\d)?(?:/\d{1,4}(?:[.,]\d)?)? ?m)\}")
_TYPE_IN_A_MARK = re.compile(
    r"(\{damage [\ddw +-]{0,29}\d )(?!melee\}|area\})([^\d{}]{1,40}?)(?=(?: melee| area)?\})", re.I
)
_LONGEST_FIGURE = 200
_MOST_ROUNDS = 100
_YES_OR_NO = {
    **dict.fromkeys(("true", "yes", "y", "on", "x", "1", "ja", "oui", "sí", "si"), True),
    **dict.fromkeys(("false", "no", "n", "off", "0", "nein", "non"), False),
}
# A spreadsheet shows two decimals.
_ROUNDED_RATINGS = dict.fromkeys(("0.12", "0.13", ".12", ".13"), "1/8")
_DECIMAL_OR_FRACTION = re.compile(r"\d{1,2}(?:/[1-9])?|\d{0,2}\.\d{1,3}", re.ASCII)


def text(value: object) -> str:
    if isinstance(value, dict | list):
        raise ValueError(
            say("This must be plain text. If it has a colon, {{ or [ in it, use quotes.")
        )
    if value is None or not (typed := str(value).strip()):
        raise ValueError(say("This is empty. Give it a value, or remove it."))
    typed = with_english_marks(typed)
    check_marks(typed)
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]", "", typed)


def with_english_marks(typed: str) -> str:
    """Such as {dc 12} for {SG 12}, {ft 30} for {9 m} and {dice 2d6} for {2d6}."""
    if "{" not in typed:
        return typed
    typed = _BARE_DICE_MARK.sub(r"{dice \1}", _FOREIGN_DC.sub(r"{dc \1}", typed))
    typed = _TYPE_IN_A_MARK.sub(lambda m: m[1] + (in_english(m[2]) or m[2]), typed)
    return _METRES_MARK.sub(lambda m: f"{{ft {in_feet(m[1]).removesuffix(' ft')}}}", typed)


def name(value: object) -> str:
    typed = " ".join(text(value).split())
    if len(typed) > limits.NAME_LENGTH:
        raise ValueError(
            say("This is past the limit of {limit} letters. Shorten it.", limit=limits.NAME_LENGTH)
        )
    return typed


def words(value: object) -> str:
    """Text, or a list to be joined with commas."""
    return ", ".join(map(text, value)) if isinstance(value, list) else text(value)


def whole_number(lowest: int, highest: int) -> Callable[[object], int]:
    def read(value: object) -> int:
        match = _WHOLE_NUMBER.fullmatch(plain_minus(_figure(value)))
        if not match:
            raise ValueError(
                say("'{value}' is not a whole number. Write it in digits, such as 12.", value=value)
            )
        number = int(match[1] + match[2].replace(",", ""))
        if not lowest <= number <= highest:
            raise ValueError(
                say(
                    "{number:,} is out of range. Use {lowest} to {highest:,}.",
                    number=number,
                    lowest=lowest,
                    highest=highest,
                )
            )
        return number

    return read


def round_number(value: object) -> int:
    return whole_number(1, _MOST_ROUNDS)(_figure(value).removeprefix("round").strip() or value)


def yes_or_no(value: object) -> bool:
    if (typed := _figure(value)) not in _YES_OR_NO:
        raise ValueError(say("'{value}' is not a yes or a no. Write true or false.", value=value))
    return _YES_OR_NO[typed]


def one_of(
    what: Message | str, choices: Iterable[str], aliases: Mapping[str, str] | None = None
) -> Callable[[object], str]:
    names = tuple(choices)
    known = {fold(choice): choice for choice in names}
    known |= {fold(alias): choice for alias, choice in (aliases or {}).items()}

    def read(value: object) -> str:
        typed = name(value)
        if fold(typed) not in known:
            advice = Candidates(typed, names, say("Use {names}.", names=any_of(names)))
            raise ValueError(
                say("'{typed}' is not {what}. {advice}", typed=typed, what=what, advice=advice)
            )
        return known[fold(typed)]

    return read


ability = one_of(
    say("an ability"), ABILITY_NAMES, {full: key for key, full in ABILITY_NAMES.items()}
)
skill = one_of(say("a skill"), SKILL_ABILITIES)
size = one_of(say("a size"), SIZES)
movement_mode = one_of(
    say("a way to move"),
    MOVEMENT_MODES,
    {"walking": "walk", "flying": "fly", "swimming": "swim"},
)


def feet(value: object) -> int:
    return whole_number(0, 99_999)(re.sub(rf"{_FEET}$", "", in_feet(_figure(value))) or value)


def inches(value: object) -> float:
    match = re.fullmatch(
        r"(\d{1,3}(?:[.,]\d{1,2})?) ?(?:\"|”|″|in\.?|inch(?:es)?|(cm))?", _figure(value)
    )
    if not match:
        raise ValueError(
            say("'{value}' is not a number of inches. Write it like 6, 7.5 or 15 cm.", value=value)
        )
    return float(match[1].replace(",", ".")) / (CENTIMETRES_PER_INCH if match[2] else 1)


def attack_range(value: object) -> Range:
    if isinstance(value, dict) and {fold(key) for key in value} == {"normal", "long"}:
        value = "/".join(str(value[key]) for key in sorted(value, key=fold, reverse=True))
    match = _RANGE.fullmatch(in_feet(_figure(value)))
    if not match or int(match[2] or match[1]) < int(match[1]):
        raise ValueError(
            say("'{value}' is not a range. Give feet, normal then long, as in 20/60.", value=value)
        )
    return Range(int(match[1]), int(match[2] or match[1]))


def speed(value: object) -> Speed:
    if isinstance(value, dict):
        hover = any(fold(mode) == "hover" and yes_or_no(given) for mode, given in value.items())
        distances = {mode: feet(given) for mode, given in value.items() if fold(mode) != "hover"}
    else:
        hover = "hover" in _figure(value)
        distances = _named_distances(value, "30 ft., fly 60 ft.")
    by_mode = {"walk": 0} | {movement_mode(mode or "walk"): ft for mode, ft in distances.items()}
    return Speed({mode: by_mode[mode] for mode in MOVEMENT_MODES if mode in by_mode}, hover)


def senses(value: object) -> dict[str, int]:
    if isinstance(value, dict):
        found = {name(sense).lower(): feet(given) for sense, given in value.items()}
    else:
        found = _named_distances(words(value), "darkvision 60 ft.")
    if "" in found:
        raise ValueError(
            say("'{value}' names no sense. Write it like: darkvision 60 ft.", value=value)
        )
    # Passive Perception follows from the skill.
    return {sense: ft for sense, ft in found.items() if not sense.startswith("passive")}


def challenge_rating(value: object) -> str:
    typed = unicodedata.normalize("NFKC", _figure(value)).replace("⁄", "/").replace(",", ".")
    typed = re.sub(r"^cr|\(.*\)$| ", "", typed)
    typed = _ROUNDED_RATINGS.get(typed, typed)
    if _DECIMAL_OR_FRACTION.fullmatch(typed) and (rating := str(Fraction(typed))) in ROWS:
        return rating
    raise ValueError(
        say("'{value}' is not a challenge rating. Use 0, 1/8, 1/4, 1/2, or 1 to 30.", value=value)
    )


def hit_points(value: object) -> Dice:
    """A number, dice, or both as in "11 (2d8+2)", where the number wins."""
    typed = plain_minus(_figure(value))
    both = _AVERAGE_AND_DICE.fullmatch(typed)
    number = both[1] if both else typed
    flat = _WHOLE_NUMBER.fullmatch(number)
    dice = Dice.flat(whole_number(-(10**12), 10**12)(number)) if flat else parse_dice(typed)
    if not 1 <= dice.average <= 999_999:
        raise ValueError(
            say("'{value}' is out of range. Hit points run from 1 to 999,999.", value=value)
        )
    return dice


def damage(value: object) -> tuple[Damage, ...]:
    """Such as "1d8+3 slashing plus 2d6 fire", or a list of such."""
    texts = map(_figure, value if isinstance(value, list) else [value])
    return tuple(_one_damage(part) for typed in texts for part in _NEXT_DAMAGE.split(typed))


def color(value: object) -> str:
    typed = _figure(value)
    if match := re.fullmatch(r"#?([0-9a-f]{6}|[0-9a-f]{3})", typed):
        return "#" + (match[1] if len(match[1]) == 6 else "".join(2 * c for c in match[1]))
    # Imported here because only a color's name needs it.
    from PIL.ImageColor import colormap, getrgb

    if (plain := typed.replace(" ", "")) in colormap:
        return "#" + bytes(getrgb(plain)[:3]).hex()
    advice = Candidates(
        typed, tuple(colormap), say('Use a name such as navy, or "#27508a" in quotes.')
    )
    raise ValueError(say("'{value}' is not a color. {advice}", value=value, advice=advice))


def _figure(value: object) -> str:
    typed = " ".join(text(value).lower().split())
    if len(typed) > _LONGEST_FIGURE:
        raise ValueError(
            say("This is past the limit of {limit} letters. Shorten it.", limit=_LONGEST_FIGURE)
        )
    return typed


def _named_distances(value: object, example: str) -> dict[str, int]:
    parts = re.split(r" ?[,;] ?", in_feet(_figure(value)))
    matches = [_NAMED_DISTANCE.fullmatch(part) for part in parts]
    if not all(matches):
        raise ValueError(
            say("Cannot read '{value}'. Give feet, like: {example}", value=value, example=example)
        )
    found = {match[1].strip(): int(match[2]) for match in matches if match}
    if len(found) < len(parts):
        raise ValueError(
            say(
                "'{value}' has two figures for one thing. Name each, like: {example} "
                "Give metres with their unit, like: 7,5 m",
                value=value,
                example=example,
            )
        )
    return found


def _one_damage(typed: str) -> Damage:
    match = _DAMAGE.fullmatch(typed.removesuffix(".").removesuffix(" damage"))
    if not match:
        raise ValueError(say("'{typed}' is not damage. Write it like 1d6+2 piercing.", typed=typed))
    both = _AVERAGE_AND_DICE.fullmatch(match[1])
    kind = (match[2] and in_english(match[2])) or None
    if kind and kind not in DAMAGE_TYPES and (advice := _types_like(kind)).nearest:
        raise ValueError(say("'{kind}' is not a damage type. {advice}", kind=kind, advice=advice))
    return Damage(parse_dice(both[2] if both else match[1]), kind)


def _types_like(kind: str) -> Candidates:
    """Homebrew has damage types of its own, so only a near miss is taken for a slip."""
    near = [known for known in DAMAGE_TYPES if known[0] == kind[0] and " " not in kind]
    return Candidates(kind, tuple(known for known in near if abs(len(known) - len(kind)) <= 1))
