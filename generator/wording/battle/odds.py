"""The match-up tables, the morale odds and the glossary of traits, as the kit prints them."""

from collections.abc import Sequence
from dataclasses import replace
from operator import itemgetter

from generator.army.combatant import Unit
from generator.army.model import Army
from generator.battle.matchups import Attacker, Front, charge_chances, spread_by_armor, unit_odds
from generator.messages import (
    Listing,
    all_of,
    phrase,
    say,
    sentences,
)
from generator.rules.core.creature import Fact
from generator.rules.core.names import unaccented
from generator.rules.core.statblock import System
from generator.rules.core.terms import short_ability
from generator.rules.odds import exact as odds
from generator.rules.odds.actions import FIREBALL, Action
from generator.wording import phrases
from generator.wording.battle.cells import NOTHING, Cell, DataTable, Row, TableColumn
from generator.wording.battle.forces import unled
from generator.wording.locale import Locale
from generator.wording.phrases import Line, percent, thinned
from generator.wording.systems import battle_words

MATCHUPS, MORALE, TRAITS = phrase("Match-ups"), phrase("Morale odds"), phrase("Traits in play")
FIREBALL_RULE = say(
    "{damage}, {save}",
    damage=FIREBALL.damage[0],
    save=phrase("DC {dc} {ability}", dc=FIREBALL.dc, ability=short_ability(FIREBALL.save)),
)
# What the figures take for granted, wherever they are printed.
ASSUMPTIONS = phrase(
    "Units are at full strength unless they start with losses. Targets are in range, with no "
    "advantage or cover. Critical hits, half damage, more damage from areas and resistances are "
    "counted. A charge is taken to land."
)

_KINDS = {"bonus_actions": phrase("bonus action"), "reactions": phrase("reaction")}
_DEFENDERS_ACROSS = 7
# What a page holds, in rows. A table's banner and headings take the room of some.
_ROWS_A_PAGE, _ROWS_A_HEADING, _MOST_TABLES = 26, 3, 4
_SWIFT_ROUNDS = 2
_MOST_GAPS = 12
_ROOMY_DCS, _MOST_DCS = 4, 9
_MOST_OWNERS_NAMED = 6


def matchup_key(army: Army, locale: Locale) -> list[Line]:
    key = phrase(
        "**The large figure** is the damage to expect in a round. Beneath it are the rounds that "
        "the attack takes, on average, to force a morale check: underlined if under {rounds}.",
        rounds=_SWIFT_ROUNDS,
    )
    label, text = locale.run_in(key)
    weakened = dict.fromkeys(battle_words(system).WHEN_WEAKENED for system in army.systems)
    left_out = phrase("Other traits, effects on a hit and siege rules are left out.")
    return [
        (label, locale.word(sentences(text, *weakened))),
        ("", locale.word(sentences(ASSUMPTIONS, left_out))),
    ]


def matchup_grids(fronts: Sequence[Front], locale: Locale) -> list[tuple[Front, DataTable]]:
    """As much as one page holds: the weightiest attackers, with their hardest attacks."""
    weights = [sum(each.points for each in front.attackers) for front in fronts]
    weightiest = sorted(range(len(fronts)), key=lambda index: -weights[index])[:_MOST_TABLES]
    shown = [fronts[index] for index in sorted(weightiest)]
    rows, grids = _ROWS_A_PAGE - _ROWS_A_HEADING * len(shown), {}
    # The shorter tables leave what they do not need to the longer.
    for left, index in enumerate(sorted(range(len(shown)), key=lambda i: _rows_wanted(shown[i]))):
        grids[index] = _matchup_grid(shown[index], rows // (len(shown) - left), locale)
        rows -= sum(map(len, grids[index].groups))
    return [(front, grids[index]) for index, front in enumerate(shown)]


def _rows_wanted(front: Front) -> int:
    return sum(len(attacker.actions) for attacker in front.attackers)


def _matchup_grid(front: Front, rows: int, locale: Locale) -> DataTable:
    across = spread_by_armor(front.defenders, _DEFENDERS_ACROSS)
    weightiest = sorted(front.attackers, key=lambda attacker: -attacker.points)[:rows]
    foe = across[len(across) // 2].block
    ranked = [
        (place, attacker.name, action)
        for attacker in weightiest
        for place, action in enumerate(
            sorted(attacker.actions, key=lambda a: -odds.expected_damage(a.by_strength[0], foe))
        )
    ]
    kept = {(name, action.name) for _, name, action in sorted(ranked, key=itemgetter(0))[:rows]}
    attackers = (
        replace(each, actions=tuple(a for a in each.actions if (each.name, a.name) in kept))
        for each in front.attackers
    )
    is_whole = len(kept) == _rows_wanted(front) and len(across) == front.all_defenders
    return DataTable(
        (
            TableColumn(locale.phrase("Attacker"), width=14, kind="left"),
            TableColumn(locale.phrase("Attack"), width=16, kind="left"),
            *(
                TableColumn(
                    locale.word(u.name),
                    locale.phrase("AC {ac} · {hp} HP", ac=u.block.ac, hp=u.each[0].hp_now),
                )
                for u in across
            ),
        ),
        [_attacker_rows(each, across, front.system, locale) for each in attackers if each.actions],
        locale.phrase("{side}: attacks", side=front.force.name),
        "" if is_whole else locale.phrase("A selection. “muster odds” has more."),
    )


def morale_grid(army: Army, locale: Locale) -> DataTable:
    every = sorted({dc for unit in army.units for dc in odds.morale_dcs(unit.block)})
    dcs, is_roomy = thinned(every, _MOST_DCS), len(every) <= _ROOMY_DCS
    columns = (
        TableColumn(locale.phrase("Unit"), width=20 if is_roomy else 16, kind="left"),
        TableColumn(
            locale.phrase("Checks after"),
            locale.phrase("damage taken"),
            width=11 if is_roomy else 9,
        ),
        *(
            TableColumn(
                phrases.dc(dc, locale),
                locale.phrase("chance to pass") if is_roomy else locale.phrase("to pass"),
            )
            for dc in dcs
        ),
        TableColumn(
            locale.phrase("Fireball"), locale.word(FIREBALL_RULE), width=15 if is_roomy else 12
        ),
        TableColumn(
            locale.phrase("Fireball"), locale.phrase("check or kill"), width=11 if is_roomy else 9
        ),
    )
    return DataTable(columns, [[_morale_row(unit, dcs, locale)] for unit in army.units])


def charge_grid(army: Army, locale: Locale) -> DataTable:
    locale = replace(locale, on_table=True)
    chances = dict(thinned(list(charge_chances(army).items()), _MOST_GAPS))
    gaps = (
        TableColumn(locale.phrase("Charge: the gap"), width=15, kind="left"),
        *(TableColumn(locale.inches(gap)) for gap in chances),
    )
    row = (
        Cell(locale.phrase("Chance to land"), kind="name"),
        *(Cell(percent(c, locale)) for c in chances.values()),
    )
    return DataTable(gaps, [[row]] if chances else [])


def glossary(army: Army, locale: Locale) -> list[tuple[str, str, str]]:
    """Each name and text, with who has it. A trait that reads the same for several comes once."""
    owners: dict[tuple[str, str], list[str]] = {}
    for unit in army.units:
        block, locale = unit.block, locale.of(unit.block.system)
        entries: list[tuple[object, object]] = [
            (phrases.with_kind(feature.name, _KINDS.get(kind), locale), feature.text)
            for kind, features in block.features.by_kind().items()
            for feature in features
            if Fact.EVERY_UNIT not in feature.facts
        ]
        entries += [
            (phrases.with_kind(f.name, phrase("legendary"), locale), f.text)
            for f in block.legendary_actions
        ]
        entries += [(attack.name, attack.on_hit) for attack in block.attacks if attack.on_hit]
        entries += [(phrases.CHARGE, phrases.charge_text(block, locale))] if block.charge else []
        for entry in dict.fromkeys(
            (locale.word(name), locale.text(text)) for name, text in entries
        ):
            owners.setdefault(entry, []).append(unit.name)
    for weapon in army.siege:
        if weapon.role.text:
            text = locale.of(weapon.block.system).text(weapon.role.text)
            owners.setdefault((weapon.name, text), [])
    in_order = sorted(owners.items(), key=lambda entry: (unaccented(entry[0][0]), entry[0][1]))
    return [(name, text, locale.word(_some(who))) for (name, text), who in in_order]


def _some(names: list[str]) -> Listing:
    rest = len(names) - _MOST_OWNERS_NAMED
    more = phrase("{count:,} more", count=rest)
    return all_of([*names[:_MOST_OWNERS_NAMED], more] if rest > 1 else names)


def _attacker_rows(
    attacker: Attacker, defenders: Sequence[Unit], system: System, locale: Locale
) -> list[Row]:
    return [
        (
            Cell(kind="name again") if index else Cell(locale.word(attacker.name), kind="name"),
            Cell(locale.word(action.name), kind="left"),
            *(_matchup_cell(action, defender, system, locale) for defender in defenders),
        )
        for index, action in enumerate(attacker.actions)
    ]


def _matchup_cell(action: Action, defender: Unit, system: System, locale: Locale) -> Cell:
    strengths = action.by_strength[: 1 + battle_words(system).WEAKENED_ON_PAPER]
    target = defender.each[0]
    full, *half = (
        locale.number(float(odds.expected_damage(strikes, target.block, target.hp_now)), ".1f")
        for strikes in strengths
    )
    rounds = odds.rounds_to_morale(action, target.block, target.hp_now)
    return Cell(
        full,
        locale.phrase("{rounds:.1f} rounds", rounds=rounds) if rounds else "",
        "".join(f"/ {damage}" for damage in half),
        "figure swift" if rounds and round(rounds, 1) < _SWIFT_ROUNDS else "figure",
    )


def _morale_row(unit: Unit, dcs: Sequence[int], locale: Locale) -> Row:
    block, hp, chances = unit.block, unit.each[0].hp_now, unit_odds(unit)
    checks = {
        check.dc: Cell(
            percent(check.chance, locale),
            aside=unled(percent(check.unled_chance, locale), locale) if block.leader else "",
            kind="figure",
        )
        for check in chances.checks
    }
    return (
        Cell(locale.word(unit.name), kind="name"),
        Cell(str(odds.damage_to_morale(block, hp) or NOTHING)),
        *(checks.get(dc, Cell(NOTHING)) for dc in dcs),
        Cell(f"{float(chances.fireball_damage):.0f}", aside=locale.phrase("of {hp} HP", hp=hp)),
        Cell(percent(chances.fireball_shakes, locale)),
    )
