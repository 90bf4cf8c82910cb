"""A swarm unit and its leader on a card."""

from generator.messages import (
    Message,
    phrase,
)
from generator.rules.core.dice import Damage
from generator.rules.core.parts import Band, UnitAttack
from generator.rules.core.statblock import StatBlock, System
from generator.rules.shared.leaders import Leader
from generator.rules.swarm.derivation import CONDITION_IMMUNITIES
from generator.rules.swarm.settings import settings_of
from generator.wording import phrases
from generator.wording.attacks import HALF_FOR_ALL
from generator.wording.cards import attacks, stats
from generator.wording.cards.parts import FACTS, AttackRow, Paragraph, Stat, ticks
from generator.wording.locale import Locale

SAVES_LEAD = False
LEADERS_SAVES = ("wis",)
COMMON_IMMUNITIES = CONDITION_IMMUNITIES
SPEED = stats.SPEED
SHOWS_INITIATIVE = HAS_LADDER = False
PERCEPTION_FOR_ALL = 2


_ON_A_MISS = {True: phrase("half on a miss"), False: phrase("none on a miss")}
_ON_A_SAVE = {True: HALF_FOR_ALL.brief, False: phrase("none on a save")}


def headings(block: StatBlock, locale: Locale) -> tuple[tuple[str, ...], tuple[Stat, ...]]:
    attack, damage = map(locale.word, (attacks.ATTACK, attacks.DAMAGE))
    if not (half := block.half_hp):
        return (attack, damage), (Stat(damage, sign="half"),)
    strong, weak = (
        locale.phrase("{hp} HP", hp=hp) for hp in (f"{half + 1}+", f"1–{half}" if half > 1 else 1)
    )
    whole = attack, locale.phrase("Above {hp} HP", hp=half), locale.phrase("{hp} or fewer", hp=half)
    return whole, (Stat(strong, sign="half"), Stat(weak, sign="none"))


def rows(block: StatBlock, locale: Locale) -> list[AttackRow]:
    return [_row(attack, bool(block.half_hp), locale) for attack in block.attacks]


def about_attacks(block: StatBlock, locale: Locale) -> list[Paragraph]:
    if block.system.acts_on_orders:
        return []
    return [Paragraph(locale.word(phrases.INITIATIVE), f"{block.initiative:+}.", FACTS)]


def band_labels(band: Band, block: StatBlock) -> tuple[Message, Message]:
    if band.morale_dc:
        return (phrase("morale DC {dc}", dc=band.morale_dc),) * 2
    times, full = settings_of(block.system).area_multiplier, phrase("full strength")
    return full, full if times == 1 else phrase("takes ×{times:g} from areas", times=times)


def leader_vitals(leader: Leader, system: System, locale: Locale) -> list[Stat]:
    commands = Stat(
        str(leader.commands), locale.phrase_as("in a badge", "Commands"), sign="command"
    )
    return [
        commands if system.acts_on_orders else stats.proficiency(leader.proficiency, locale),
        Stat(f"{leader.rally_bonus:+}", locale.phrase_as("in a badge", "Rally"), sign="rally"),
        *(stats.save(name, leader.saves[name], locale) for name in LEADERS_SAVES),
    ]


def _row(attack: UnitAttack, unit_weakens: bool, locale: Locale) -> AttackRow:
    """An attack that is the same at either strength has one cell, and says what a save does."""
    failing = _ON_A_SAVE if attack.to_hit is None else _ON_A_MISS
    halves = attack.half_on_miss or attack.half_on_success
    outcome = failing[halves] if attack.to_hit is not None or attack.dc else attacks.NO_ROLL

    def cell(damage: tuple[Damage, ...] | None, label: Message) -> Stat:
        return attacks.averaged(damage, locale, label) if damage else attacks.no_damage(locale)

    cells = [cell(attack.damage, outcome)]
    weakens = attack.damage_at_half is not None
    if unit_weakens and (weakens or not attack.damage):
        cells.append(cell(attack.damage_at_half, failing[False]))
    as_headed = not attack.damage or (halves and (weakens or not unit_weakens))
    where = attacks.unusual_place(attack, locale)
    if attack.kind == "volley" and attack.ammunition and attack.range:
        where = f"{locale.text(attack.area or '')}, {locale.range(attack.range)}"
    return AttackRow(
        locale.word(attack.name),
        attacks.detail(attack, locale, attacks.place(attack, locale)),
        tuple(cells),
        to_hit="" if attack.to_hit is None else f"{attack.to_hit:+}",
        save=phrases.dc_and_save(attack, locale) if attack.save else "",
        sign=attack.kind,
        brief=attacks.detail(
            attack, locale, where, after="" if as_headed else locale.word(outcome)
        ),
        ticks=ticks(attack.uses),
    )
