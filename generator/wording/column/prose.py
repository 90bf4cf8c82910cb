"""A column unit and its leader in a stat block."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from generator.messages import (
    Message,
    Translatable,
    any_of,
    in_a_row,
    phrase,
    phrase_as,
    say,
)
from generator.rules.column.settings import settings_of
from generator.rules.core.parts import UnitAttack
from generator.rules.core.statblock import StatBlock, System
from generator.rules.shared.leaders import Leader
from generator.wording.attacks import (
    HALF_FOR_ALL,
    Halving,
    Sentences,
    plain_sentences,
    reach_or_range,
    roll_sentence,
    with_damage,
)
from generator.wording.locale import Locale
from generator.wording.phrases import (
    HIT_POINTS,
    INITIATIVE,
    Line,
    dc,
    hp_range,
    in_words,
    movement,
    percent,
    thinned,
)

SOURCE = phrase(
    "The column system follows 3 Wise DMs’ revision of DM Thorin’s mass battle rules "
    "(3wisedms.com)."
)
SIEGE_RULES = {INITIATIVE: phrase("It acts on 0.")}

_MOST_GAPS = 10
_PARTS = {2: "half", 3: "third", 4: "quarter", 5: "fifth", 6: "sixth", 7: "seventh", 8: "eighth"}


def shared_trait_in_full(block: StatBlock) -> str:
    return ""


def half_on_a_save(system: System) -> Message:
    if settings_of(system).on_save == "half":
        return phrase("A success takes half.")
    return phrase("On a success a creature takes half, and a column none.")


def halving(system: System) -> Halving:
    if settings_of(system).on_save == "half":
        return HALF_FOR_ALL
    return Halving(
        phrase("half on a save (none for a column)"),
        phrase("Failure: {damage}, or half on a success (none for a column)."),
        phrase("**A column that saves** takes no damage, not half."),
    )


def vitals(block: StatBlock, locale: Locale) -> dict[Message, str]:
    bands = (phrase("{columns} at {hp}", columns=b.standing, hp=hp_range(b)) for b in block.bands)
    return {
        HIT_POINTS: str(block.hp),
        phrase("Columns"): locale.word(in_a_row(bands)),
        phrase_as("a distance", "Move"): movement(block, locale),
    }


def attack_sentences(attack: UnitAttack, block: StatBlock, locale: Locale) -> Sentences:
    if attack.to_hit is not None:
        roll = roll_sentence(attack, phrase("one d20 per column"), reach_or_range(attack, locale))
        return [roll, with_damage(phrase("Each hit: {damage}."), attack)]
    return plain_sentences(attack, locale, halving(block.system).in_full)


def leader_rules(leader: Leader, system: System, locale: Locale) -> list[Line]:
    attach = phrase(
        "**Attach** Move with a unit, at its move, and roll its morale checks at {bonus:+}. You "
        "can still be targeted. If it routs, fight on alone.",
        bonus=leader.better_save,
    )
    turn = phrase("**Turn** Move with the unit, the unit acts, you act, then any morale check.")
    return [locale.run_in(attach), locale.run_in(turn)]


def terms(system: System, locale: Locale) -> dict[str, Any]:
    settings = settings_of(system)
    columns, dcs, charge = settings.columns, settings.morale_dcs, settings.charge
    foot = settings.foot_move
    sure, *doubtful = charge.chances().items()
    odds = thinned(doubtful, _MOST_GAPS) or [sure]
    count, part = locale.word(in_words(columns)), Fraction(1, columns)
    return {
        "columns": locale.phrase_count(
            "{number} column", "{number} columns", count=columns, number=count
        ),
        "count": count,
        "part": locale.word(Translatable(_PARTS.get(columns, "whole"), str(part))),
        "a_part": locale.word(_share(part)),
        "morale_dcs": locale.word(any_of(dcs)),
        "lost": locale.word(any_of(map(in_words, range(1, columns)))),
        "first_check": f"{'◆' * (columns - 1)} {dc(dcs[0], locale)}" if dcs else "",
        "ladder": tuple(
            ("◆" * standing, locale.word(_left(standing, columns)), check)
            for standing, check in zip(range(columns, 0, -1), (None, *dcs), strict=True)
        ),
        "foot_move": locale.phrase("their speed") if foot == "speed" else locale.inches(foot),
        "charge_roll": locale.inches_rolled(charge.roll),
        "charge_odds": tuple((inches, percent(chance, locale)) for inches, chance in odds),
    }


def departures(system: System) -> list[str]:
    settings = settings_of(system)
    turned = {
        "with half on a save": settings.on_save == "half",
        "without morale": not settings.morale_dcs,
    }
    return [name for name, holds in turned.items() if holds]


def changes(system: System, locale: Locale) -> Iterator[Message]:
    own, words = settings_of(system), terms(system, locale)
    morale = phrase(
        "**Morale.** DC {dcs}, for {lost} lost.", dcs=words["morale_dcs"], lost=words["lost"]
    )
    lines = {
        "columns": phrase("**Columns.** A unit is {columns}.", columns=words["columns"]),
        "morale_dcs": morale if own.morale_dcs else phrase("**Morale.** There is none."),
        "on_save": phrase("**Saves.** A column that saves takes half, where the effect allows it."),
        "foot_move": phrase(
            "**Movement.** Units on foot move {distance}.", distance=words["foot_move"]
        ),
        "charge": phrase(
            "**Charge.** Roll {roll}, for {bonus:+} damage.",
            roll=words["charge_roll"],
            bonus=own.charge.damage_bonus,
        ),
    }
    return (line for key, line in lines.items() if system.differs_in(key))


def _left(standing: int, columns: int) -> Message:
    if standing == 1:
        return phrase("1 or more")
    return phrase("above {fraction}", fraction=_share(Fraction(standing - 1, columns)))


def _share(share: Fraction) -> Translatable:
    """Other languages write the figures, which need no case or gender."""
    if share == 1:
        return Translatable("all", say("{share:.0%}", share=1))
    part = _PARTS[share.denominator]
    if share.numerator > 1:
        return Translatable(f"{in_words(share.numerator)} {part}s", str(share))
    article = {"half": "", "eighth": "an "}.get(part, "a ")
    return Translatable(article + part, str(share))
