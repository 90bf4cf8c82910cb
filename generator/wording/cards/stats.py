"""A card's leading numbers, and its track of hit points."""

from collections.abc import Mapping
from itertools import pairwise

from generator.messages import (
    Message,
    phrase_as,
)
from generator.rules.core.creature import Speed
from generator.rules.core.parts import Band
from generator.rules.core.statblock import StatBlock
from generator.wording import phrases
from generator.wording.cards.formations import card_of
from generator.wording.cards.parts import FACTS, HpBox, Paragraph, Stat
from generator.wording.locale import Locale
from generator.wording.translator import capitalized

_WAYS = {
    "burrow": phrase_as("under a speed", "Burrow"),
    "climb": phrase_as("under a speed", "Climb"),
    "fly": phrase_as("under a speed", "Fly"),
    "swim": phrase_as("under a speed", "Swim"),
}
SPEED = phrase_as("in a badge", "Speed")

# A ladder's boxes hold this many digits between them, and each has room for three.
_LADDER_DIGITS = 30


def armor_and_health(
    block: StatBlock, locale: Locale, hp_now: int | None = None
) -> tuple[Stat, Stat]:
    health = Stat(str(block.hp), locale.phrase_as("in a badge", "Hit points"), sign="health")
    if hp_now is not None and hp_now < block.hp:
        health = Stat(str(hp_now), locale.phrase("of {hp} HP", hp=block.hp), sign="health")
    return Stat(str(block.ac), locale.phrase_as("in a badge", "Armor"), sign="armor"), health


def morale(bonus: int, locale: Locale) -> Stat:
    return Stat(f"{bonus:+}", locale.phrase_as("in a badge", "Morale"), sign="morale")


def proficiency(bonus: int, locale: Locale) -> Stat:
    return Stat(f"{bonus:+}", locale.phrase_as("in a badge", "Proficiency"), sign="skill")


def save(ability: str, bonus: int, locale: Locale) -> Stat:
    return Stat(f"{bonus:+}", phrases.save_label(ability, locale), sign="save")


def unit_vitals(block: StatBlock, locale: Locale, hp_now: int | None = None) -> tuple[Stat, ...]:
    own, vitals = card_of(block.formation), armor_and_health(block, locale, hp_now)
    if own.SPEED is None:
        return vitals
    mode, distances = _ways(block, locale)
    pace = distance(distances[mode], way_label(mode, own.SPEED, locale), "pace")
    if block.has_morale:
        return (*vitals, pace, morale(block.morale.bonus, locale))
    if own.SHOWS_INITIATIVE:
        label = locale.phrase_as("in a badge", "Initiative")
        return (*vitals, pace, Stat(f"{block.initiative:+}", label, sign="initiative"))
    return (*vitals, pace)


def way_label(mode: str, on_foot: Message, locale: Locale) -> str:
    return locale.word(_WAYS.get(mode, on_foot))


def other_ways_to_move(block: StatBlock, locale: Locale) -> list[Paragraph]:
    """Those that the leading number does not show."""
    mode, distances = _ways(block, locale)
    return ways_besides(
        mode, distances, block.speed, card_of(block.formation).SPEED or SPEED, locale
    )


def ways_besides(
    shown: str, distances: Mapping[str, str], speed: Speed, on_foot: Message, locale: Locale
) -> list[Paragraph]:
    others = {
        mode: written
        for mode, written in distances.items()
        if mode != shown or (mode == "fly" and speed.hover)
    }
    label, text = locale.word(on_foot), locale.ways_of_moving(others, speed.hover)
    if "walk" not in others:
        label, _, text = capitalized(text).partition(" ")
    return [Paragraph(label, f"{text}.", FACTS)] if others else []


def hp_track(block: StatBlock, locale: Locale, hp_now: int | None = None) -> tuple[HpBox, ...]:
    now = block.hp if hp_now is None else hp_now

    def labels(band: Band) -> tuple[Message, Message | str]:
        if band.morale_dc and not band.check_from(now):
            return phrase_as("of morale, in a box of HP", "no check"), ""
        return card_of(block.formation).band_labels(band, block)

    return tuple(
        _box(phrases.hp_range(band), band, now, block, *map(locale.word, labels(band)))
        for band in block.bands
    )


def hp_ladder(block: StatBlock, hp_now: int) -> tuple[HpBox, ...]:
    """For one creature: a box to cross off for every few hit points, in round numbers."""
    most = _LADDER_DIGITS // max(len(str(block.hp)), 3)
    steps = (digit * 10**power for power in range(9) for digit in (1, 2, 5, 25))
    step = min(step for step in steps if block.hp < step * (most + 0.5))
    tops = [block.hp, *range((round(block.hp / step) - 1) * step, -1, -step)]
    bands = (Band(top, next_top + 1, None) for top, next_top in pairwise(tops))
    return tuple(_box(str(band.hp_to), band, hp_now, block) for band in bands)


def worth(points: int, locale: Locale) -> Stat:
    return Stat(str(points), locale.phrase_count("pt", "pts", count=points))


def distance(written: str, label: str, sign: str) -> Stat:
    value, *unit = written.split()
    return Stat(value, label, " ".join(unit), sign)


def fastest(distances: Mapping[str, float]) -> str:
    """Walking wins a tie."""
    return max(distances, key=lambda mode: (distances[mode], mode == "walk"))


def _ways(block: StatBlock, locale: Locale) -> tuple[str, dict[str, str]]:
    """The way of moving that leads, and the distance of each."""
    if block.moves:
        main = {mode: n for mode, n in block.moves.items() if n == block.move_inches}
        written = {mode: locale.inches(inches) for mode, inches in block.moves.items()}
        return fastest(main or block.moves), written
    feet = {mode: n for mode, n in block.speed.feet.items() if n} or {"walk": 0}
    return fastest(feet), {mode: locale.feet(n) for mode, n in feet.items()}


def _box(
    hp: str, band: Band, now: int, block: StatBlock, label: str = "", brief: str = ""
) -> HpBox:
    starts_here = band.hp_from <= now <= band.hp_to and now < block.hp
    written = str(now) if starts_here else ""
    return HpBox(hp, label, band.standing or 0, brief, now < band.hp_from, written)
