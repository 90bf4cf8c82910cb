"""Words a unit, a leader or a siege weapon for its card."""

from collections.abc import Mapping
from dataclasses import replace

from generator.army.model import ArmyLeader, Look, SiegeWeapon
from generator.rules.dice import average_of
from generator.rules.odds.points import unit_points
from generator.rules.ranks import REGULAR
from generator.rules.statblock import StatBlock
from generator.wording import phrases, prose
from generator.wording.cards import attacks, figures, paragraphs
from generator.wording.cards.figures import ARMOR, HIT_POINTS, MORALE
from generator.wording.cards.formations import card_of, system_card
from generator.wording.cards.parts import CREDIT, AttackRow, Box, Figure, Paragraph, Words

_DESTROYED = "destroyed at 0"


def unit_words(block: StatBlock, hp_now: int, look: Look, metric: bool) -> Words:
    own, measure = card_of(block.formation), block.measure(metric)
    headings, columns = own.headings(block)
    points = figures.worth(unit_points(block, hp_now).value)
    rank = block.rank if block.rank != REGULAR.name else None
    return Words(
        kind=block.formation.kind,
        name=block.name,
        subtitle=block.type_line,
        badge=f"CR {block.cr}" if block.cr else "",
        seal=Figure(block.cr, "CR") if block.cr else points,
        tags=(*([Figure(rank, sign=rank)] if rank else []), *([points] if block.cr else [])),
        vitals=figures.unit_vitals(block, measure, hp_now),
        abilities=_strip(block.modifiers),
        saves=_strip(block.saves) if own.SAVES_LEAD else (),
        headings=headings,
        columns=columns,
        items=(
            *own.rows(block, measure),
            *own.about_attacks(block, measure),
            *paragraphs.what_it_can_do(block, measure),
            *paragraphs.led_by(block),
            *figures.other_ways_to_move(block, measure),
            *paragraphs.defenses(block),
            *paragraphs.training(block, measure),
            *paragraphs.ranked(block),
            *own.reminders(block, measure),
            *_closing(look),
        ),
        track=figures.hp_track(block, hp_now),
        ladder=figures.hp_ladder(block, hp_now) if block.solo else (),
    )


def leader_words(entry: ArmyLeader, metric: bool) -> Words:
    leader, alone, measure = entry.leader, entry.leader.alone, entry.measure(metric)
    # One who leads in several systems shows the figures that its units act on.
    main = max(entry.systems, key=lambda system: system.acts_on_orders)
    morale = Figure(f"{leader.morale_bonus(entry.systems[0]):+}", MORALE, sign="morale")
    own = {"AC": leader.ac, "HP": leader.hp}
    strip = [Figure(str(value), label) for label, value in own.items() if value]
    ways: list[Paragraph] = []
    if speed := leader.speed:
        feet = {mode: n for mode, n in speed.feet.items() if n} or {"walk": 0}
        mode = "walk" if "walk" in feet else figures.fastest(feet)
        strip.append(Figure(measure.feet(feet[mode]), "Speed" if mode == "walk" else mode.title()))
        written = {way: measure.feet(n) for way, n in feet.items()}
        ways = figures.ways_besides(mode, written, speed, "Speed")
    if leader.initiative is not None:
        strip.append(Figure(f"{leader.initiative:+}", "Init"))
    return Words(
        kind="leader",
        name=leader.name,
        subtitle=phrases.leader_title(entry),
        seal=figures.worth(leader.points.value),
        vitals=(*system_card(main).leader_vitals(leader), morale),
        abilities=tuple(strip),
        headings=("Own attacks", attacks.TO_HIT, attacks.DAMAGE),
        columns=(Figure(attacks.TO_HIT), Figure(attacks.DAMAGE)),
        items=(
            *attacks.rolled_rows(alone.attacks, measure, lambda a: Figure(attacks.dice(a.damage))),
            *([Paragraph("Leads", f"{', '.join(entry.leads)}.")] if entry.leads else []),
            *(Paragraph(f"{name}.", text) for name, text in prose.leader_rules(entry, metric)),
            *paragraphs.what_it_can_do(alone, measure),
            *paragraphs.own_figures(leader),
            *ways,
            *paragraphs.defenses(alone),
            *paragraphs.senses(alone, measure),
            *(line for system in entry.systems for line in system_card(system).FOR_LEADERS),
            *_closing(entry.look),
        ),
        track=(Box(f"{leader.hp}–1" if leader.hp else "", "hit points", brief="hit points"),),
    )


def siege_words(weapon: SiegeWeapon, metric: bool) -> Words:
    measure = weapon.system.measure(metric)
    _, rules = prose.siege_prose(weapon, metric).sections[0]
    attack = weapon.attack
    average = average_of(attack.damage)
    third = Figure(str(average), attacks.DAMAGE, sign="pace")
    if attack.range:
        third = figures.distance(measure.feet(attack.range.normal), "Range", "pace")
    reach = measure.range(attack.range) if attack.range else ""
    detail = attacks.detail(attack, measure.text(attack.area or ""), reach)
    roll = lead = Figure(f"{attack.to_hit or 0:+}", attacks.TO_HIT)
    if attack.save:
        lead = Figure(str(attack.dc), f"{attack.save.title()} DC")
        roll = Figure(f"DC {attack.dc}", f"{attack.save.title()} save")
    cells = (Figure(roll.value), Figure(attacks.dice(attack.damage), f"average {average}"))
    return Words(
        kind="siege",
        name=weapon.name,
        subtitle=phrases.SIEGE_WEAPON,
        seal=figures.worth(weapon.points.value),
        vitals=(
            Figure(str(weapon.ac), ARMOR, sign="armor"),
            Figure(str(weapon.hp), HIT_POINTS, sign="health"),
            third,
            replace(lead, sign="skill"),
        ),
        headings=("Attack" if attack.save else "One d20", roll.label, attacks.DAMAGE),
        columns=(Figure(roll.label), Figure(attacks.DAMAGE)),
        items=(
            AttackRow(
                "Attack", detail, cells, sign=attack.kind, brief=f"{detail}, average {average}"
            ),
            *(Paragraph(f"{name}.", text) for name, text in rules if name != "Attack"),
            *_closing(weapon.look),
        ),
        track=(Box(f"{weapon.hp}–1", _DESTROYED, brief=_DESTROYED),),
    )


def _strip(bonuses: Mapping[str, int]) -> tuple[Figure, ...]:
    return tuple(Figure(f"{bonus:+}", name.upper()) for name, bonus in bonuses.items())


def _closing(look: Look) -> list[Paragraph]:
    artist = look.art.artist if look.art else None
    return [
        *([Paragraph("", look.flavor, "flavor")] if look.flavor else []),
        *([Paragraph("", f"Art: {artist}", CREDIT)] if artist else []),
    ]
