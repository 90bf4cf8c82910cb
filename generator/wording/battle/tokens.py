"""The words on tokens, standees, markers and rulers, and how to use them."""

from generator.army.combatant import SiegeWeapon
from generator.army.model import Army
from generator.messages import (
    phrase,
    phrase_as,
    sentences,
)
from generator.rules.core.distances import FEET_PER_INCH
from generator.wording.locale import Locale
from generator.wording.phrases import Line
from generator.wording.systems import battle_words

TOKENS, STANDEES, MEASURES = phrase("Tokens"), phrase("Standees"), phrase("Markers and measures")
STANDEE_ADVICE = phrase(
    "**Cut along the solid lines,** fold along the top, then fold both feet under and glue or tape "
    "one to the other. Stand each on its token, or use it alone."
)
NOT_TO_SCALE = phrase_as("a token that is smaller than its unit", "cut down")
BOTH_SCALES = phrase("Inches above, centimeters below")
TOKEN_FILE, COLUMN_FILE = "token", "column"


def token_advice(army: Army, locale: Locale) -> Line:
    advice = phrase("**Print at 100%,** and check the ruler. A square of the grid is one inch.")
    label, text = locale.run_in(advice)
    more = dict.fromkeys(battle_words(system).TOKEN_ADVICE for system in army.systems)
    return label, locale.word(sentences(text, *more))


def column_caption(number: int, count: int, locale: Locale) -> str:
    return locale.phrase("{number} of {count}", number=number, count=count)


def blast_caption(weapon: SiegeWeapon, is_shared: bool, feet: float, locale: Locale) -> Line:
    name = locale.phrase("Siege weapons") if is_shared else weapon.name
    return name, locale.phrase("{size} radius", size=locale.of(weapon.block.system).feet(feet))


def ruler_caption(inches: int, world: Locale) -> str:
    distance = world.feet(inches * FEET_PER_INCH)
    return world.phrase("{inches} inches: {distance}", inches=inches, distance=distance)
