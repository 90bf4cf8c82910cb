"""Words a unit, a leader or a siege weapon for its card."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from generator.army.combatant import (
    AnyCombatant,
    Command,
    Commander,
    Copy,
    Engine,
    Role,
    SiegeWeapon,
    Troops,
    Unit,
)
from generator.army.look import Look
from generator.army.model import FreeCard
from generator.messages import (
    in_a_row,
    phrase,
)
from generator.rules.core.dice import average_of
from generator.rules.core.names import fold
from generator.rules.core.ranks import RANKS, REGULAR
from generator.rules.core.terms import short_ability
from generator.wording import phrases, prose
from generator.wording.cards import attacks, paragraphs, stats
from generator.wording.cards.formations import card_of, system_card
from generator.wording.cards.parts import (
    CREDIT,
    LEVEL,
    AttackRow,
    HpBox,
    Item,
    Paragraph,
    Stat,
    Words,
)
from generator.wording.cards.troops import troop_name
from generator.wording.locale import Locale
from generator.wording.translator import capitalized


def card_words(combatant: AnyCombatant, copy: Copy, locale: Locale) -> Words:
    points = stats.worth(combatant.points_of(copy), locale)
    locale = locale.of(*combatant.systems)
    words = _BY_ROLE[type(combatant.role)](combatant, copy, points, locale)
    is_one_caster = isinstance(combatant.role, Command) or combatant.block.solo
    items = _ticked_once(words.items) if is_one_caster else words.items
    return replace(words, items=(*items, *_closing(combatant.look, locale)))


def free_card_words(card: FreeCard, locale: Locale) -> Words:
    text = (Paragraph("", locale.text(paragraph)) for paragraph in card.text)
    kind = locale.term("kind of card", capitalized(card.kind))
    items = (*text, *_closing(card.look, locale))
    return Words(kind="free", name=card.name, subtitle=kind, troop_name=kind, items=items)


def _ticked_once(items: Sequence[Item]) -> list[Item]:
    """A spell that has boxes in the spell list gets no second set beside its attack."""
    lists = (i.text for i in items if isinstance(i, Paragraph) and i.kind == LEVEL and i.ticks)
    spells = {fold(spell) for text in lists for spell in re.split(r"[,;.()*]", text)}
    return [
        replace(item, ticks=0)
        if isinstance(item, AttackRow) and fold(item.name) in spells
        else item
        for item in items
    ]


def _unit_words(unit: Unit, copy: Copy, points: Stat, locale: Locale) -> Words:
    block, hp_now, own = copy.block, copy.hp_now, card_of(copy.block.formation)
    headings, columns = own.headings(block, locale)
    rating = locale.phrase("CR")
    rank = block.rank if block.rank != REGULAR.name else None
    return Words(
        kind=block.formation.kind,
        name=block.name,
        subtitle=capitalized(locale.word(block.type_line)),
        badge=f"{rating} {block.cr}" if block.cr else "",
        troop_name=troop_name(unit.look.troop, locale, block.rank_title, block.solo),
        seal=points,
        tags=(
            *([Stat("", sign=rank)] if rank and rank in RANKS else []),
            *([Stat(rating, block.cr)] if block.cr else []),
        ),
        vitals=stats.unit_vitals(block, locale, hp_now),
        abilities=_strip(block.modifiers, locale),
        saves=_strip(block.saves, locale) if own.SAVES_LEAD else (),
        headings=headings,
        columns=columns,
        items=(
            *own.rows(block, locale),
            *own.about_attacks(block, locale),
            *paragraphs.what_it_can_do(block, locale),
            *paragraphs.about_saves(block, block.system, locale),
            *paragraphs.led_by(block, locale),
            *stats.other_ways_to_move(block, locale),
            *paragraphs.defenses(block, locale),
            *paragraphs.training(block, locale),
        ),
        track=stats.hp_track(block, locale, hp_now),
        ladder=stats.hp_ladder(block, hp_now) if own.HAS_LADDER else (),
    )


def _leader_words(entry: Commander, copy: Copy, points: Stat, locale: Locale) -> Words:
    leader, alone = entry.role.leader, entry.block
    # One who leads in several systems shows the figures that its units act on.
    main = max(entry.systems, key=lambda system: (system.joins_in, system.acts_on_orders))
    morale = stats.morale(leader.morale_bonus(entry.systems[0]), locale)
    own = {locale.phrase("AC"): leader.ac, locale.phrase("HP"): leader.hp}
    strip = [Stat(str(value), label) for label, value in own.items() if value]
    vitals = system_card(main).leader_vitals(leader, main, locale)
    ways: list[Paragraph] = []
    if speed := leader.speed:
        feet = {mode: n for mode, n in speed.feet.items() if n} or {"walk": 0}
        mode = "walk" if "walk" in feet else stats.fastest(feet)
        written = {way: locale.feet(n) for way, n in feet.items()}
        label = stats.way_label(mode, stats.SPEED, locale)
        strip.append(Stat(written[mode], label))
        ways = stats.ways_besides(mode, written, speed, stats.SPEED, locale)
        if leader.ac and leader.hp:
            # One who can fight has these where every other card has them.
            pace = stats.distance(written[mode], label, "pace")
            strip, vitals = vitals, [*stats.armor_and_health(alone, locale, copy.hp_now), pace]
    feats = prose.feats_of(entry) if main.joins_in else ()
    if leader.initiative is not None:
        strip.append(Stat(f"{leader.initiative:+}", locale.phrase_as("initiative, short", "Init")))
    headings, columns = attacks.headed(
        locale, phrase("Own attacks"), attacks.TO_HIT, attacks.DAMAGE
    )
    leads = Paragraph(locale.phrase("Leads"), f"{locale.word(in_a_row(entry.leads))}.")
    blank = locale.phrase("hit points")
    return Words(
        kind="leader",
        name=leader.name,
        subtitle=phrases.leader_title(entry, locale),
        troop_name=troop_name("leader", locale),
        seal=points,
        vitals=(*vitals, morale),
        abilities=tuple(strip),
        headings=headings,
        columns=columns,
        items=(
            *attacks.rolled_rows(
                alone.attacks, main, locale, lambda a: Stat(attacks.dice(a.damage, locale))
            ),
            *([leads] if entry.leads else []),
            *(Paragraph(f"{locale.word(feat.name)}.", locale.text(feat.text)) for feat in feats),
            *paragraphs.what_it_can_do(alone, locale),
            *paragraphs.about_saves(alone, main, locale),
            *paragraphs.own_figures(leader, system_card(main).LEADERS_SAVES, locale),
            *ways,
            *paragraphs.defenses(alone, locale),
            *paragraphs.senses(alone, locale),
        ),
        track=stats.hp_track(alone, locale, copy.hp_now)
        if leader.hp
        else (HpBox("", blank, brief=blank),),
    )


def _siege_words(weapon: SiegeWeapon, copy: Copy, points: Stat, locale: Locale) -> Words:
    attack = weapon.block.attacks[0]
    average = average_of(attack.damage)
    third = Stat(str(average), locale.phrase_as("in a badge", "Damage"), sign="damage")
    if attack.range:
        third = stats.distance(
            locale.feet(attack.range.normal), locale.phrase_as("in a badge", "Range"), "range"
        )
    reach = locale.range(attack.range) if attack.range else ""
    detail = attacks.detail(attack, locale, locale.text(attack.area or ""), reach)
    roll = Stat(f"{attack.to_hit or 0:+}", locale.word(attacks.TO_HIT))
    lead = Stat(roll.value, locale.phrase_as("in a badge", "To hit"))
    if attack.save and attack.dc:
        lead = Stat(
            str(attack.dc), locale.phrase("{ability} DC", ability=short_ability(attack.save))
        )
        roll = Stat(phrases.dc(attack.dc, locale), phrases.save_label(attack.save, locale))
    mean = locale.phrase("average {damage}", damage=average)
    cells = (Stat(roll.value), Stat(attacks.dice(attack.damage, locale), mean))
    first = attacks.ATTACK if attack.save else phrase("One d20")
    headings, columns = attacks.headed(locale, first, roll.label, attacks.DAMAGE)
    return Words(
        kind="siege",
        name=weapon.name,
        subtitle=locale.word(phrases.SIEGE_WEAPON),
        troop_name=troop_name("siege", locale),
        seal=points,
        vitals=(
            *stats.armor_and_health(weapon.block, locale, copy.hp_now),
            third,
            replace(lead, sign="aim"),
        ),
        headings=headings,
        columns=columns,
        items=(
            AttackRow(
                locale.word(attack.name), detail, cells, sign=attack.kind, brief=f"{detail}, {mean}"
            ),
            *(Paragraph(f"{name}.", text) for name, text in prose.siege_rules(weapon, locale)),
        ),
        track=stats.hp_track(weapon.block, locale, copy.hp_now),
    )


_BY_ROLE: dict[type[Role], Callable[[Any, Copy, Stat, Locale], Words]] = {
    Troops: _unit_words,
    Command: _leader_words,
    Engine: _siege_words,
}


def _strip(bonuses: Mapping[str, int], locale: Locale) -> tuple[Stat, ...]:
    return tuple(
        Stat(f"{bonus:+}", locale.word(short_ability(name)).upper())
        for name, bonus in bonuses.items()
    )


def _closing(look: Look, locale: Locale) -> list[Paragraph]:
    artist = look.art.artist if look.art else None
    return [
        *([Paragraph("", locale.text(look.flavor), "flavor")] if look.flavor else []),
        *([Paragraph("", locale.phrase("Art: {artist}", artist=artist), CREDIT)] if artist else []),
    ]
