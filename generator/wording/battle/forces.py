"""The order of battle, what the GM must keep from the players, and what they can see."""

from collections.abc import Mapping, Sequence

from generator.army.combatant import AnyCombatant, Commander, SiegeWeapon, Unit
from generator.army.model import Army, Battle, Structure
from generator.army.resolving.halves import halves
from generator.battle.deployment import waves
from generator.battle.disguises import Decoy, decoys
from generator.battle.lineup import counted_points
from generator.battle.players import Sighting
from generator.battle.sides import Force
from generator.messages import (
    Message,
    all_of,
    in_a_row,
    phrase,
    phrase_count,
    sentences,
)
from generator.wording import phrases
from generator.wording.attacks import reach_or_range
from generator.wording.battle.cells import (
    NOTHING,
    Cell,
    DataTable,
    Row,
    TableColumn,
    lettered,
)
from generator.wording.cards.stats import worth
from generator.wording.locale import Locale
from generator.wording.phrases import Line, letter_span
from generator.wording.translator import capitalized

STRUCTURE = phrase("Structure")
# In every briefing alike, so that it hints at nothing.
FOG_OF_WAR = phrase(
    "This is what you know as the battle opens. Other sides may field several units of a kind: "
    "count them on the table. The GM has cards for any who join you."
)

_SECRET = phrase("Secret.")


def force_title(force: Force, locale: Locale) -> str:
    return locale.word(
        phrase("{side} (players)", side=force.name) if force.is_players else force.name
    )


def force_grid(force: Force, disguises: Mapping[str, Decoy], locale: Locale) -> DataTable:
    points = {entry.name: counted_points(entry, entry.each[0]) for entry in force.leaders}
    rows = [
        *(_unit_row(unit, points, disguises.get(unit.name), locale) for unit in force.units),
        *(_siege_row(weapon, locale) for weapon in force.siege),
        *(_structure_row(structure, locale) for structure in force.structures),
        *(_leader_row(entry, locale) for entry in force.leaders if not entry.leads),
    ]
    columns = (
        TableColumn(locale.phrase("Unit"), width=30, kind="left"),
        TableColumn(locale.phrase("AC"), width=5),
        TableColumn(locale.phrase("HP"), width=8),
        TableColumn(locale.phrase_as("a distance", "Move"), width=9),
        TableColumn(locale.phrase("Morale"), width=8),
        TableColumn(locale.phrase("Points"), width=7),
        TableColumn(locale.phrase("Notes"), kind="left"),
    )
    return DataTable(
        columns, [[row] for row in rows], force_title(force, locale), _totals(force, locale)
    )


def sighting_grid(sighting: Sighting, locale: Locale) -> DataTable:
    name = sighting.faction.name if sighting.faction else locale.phrase("No faction")
    seen: list[tuple[str, Message | str]] = [
        *sighting.units,
        *((leader, leader_with(units)) for leader, units in sighting.leaders),
        *((weapon, phrases.SIEGE_WEAPON) for weapon in sighting.siege),
        *((structure, STRUCTURE) for structure in sighting.structures),
    ]
    return DataTable(
        (
            TableColumn(locale.phrase("In sight"), width=30, kind="left"),
            TableColumn(locale.phrase("What each is like"), kind="left"),
        ),
        [
            [
                (
                    Cell(locale.word(who), kind="name"),
                    Cell(capitalized(locale.word(what)), kind="left"),
                )
            ]
            for who, what in seen
        ],
        locale.phrase("{side} (allies)", side=name) if sighting.is_ally else name,
    )


def leader_with(units: Sequence[str]) -> Message:
    return phrase("Leader, with {units}", units=all_of(units)) if units else phrase("Leader")


def false_name(decoy: Decoy) -> str:
    return lettered(decoy.mimicked.name, *decoy.letters)


def preparations(army: Army, battle: Battle, locale: Locale) -> list[Line]:
    if battle.players:
        first = phrase(
            "**Before play.** Give the players handouts.pdf: the briefing, and the cards of their "
            "open forces. Keep this file and reference.pdf to yourself."
        )
    else:
        first = phrase(
            "**Before play.** No faction is named as the players’, so deal out their cards from "
            "cards.pdf. Keep this file and reference.pdf to yourself."
        )
    lines = [locale.run_in(first)]
    behind = halves(army).secret
    # A disguised unit's true card is the GM's to count on, and its leader may be in plain sight.
    disguised = {unit.name for unit in army.units if unit.disguise and not unit.secret}
    secret = {
        each.name
        for each in behind.combatants
        if each.secret or (each.leads and disguised.isdisjoint(each.leads))
    }
    held = [
        unit.name if len(late) == unit.copies else lettered(unit.name, *late)
        for unit in army.combatants
        if (late := [copy.letter for copy in unit.each if copy.is_late or unit.name in secret])
    ]
    held += [each.name for kind in (army.structures, army.cards) for each in kind if each.secret]
    held += (
        locale.phrase("{unit} with {leader}", unit=unit.each[0].name, leader=unit.block.leader)
        for unit in army.units
        if unit.block.leader in secret and not unit.is_hidden
    )
    unseen = (decoy for decoy in decoys(army) if _comes_unseen(decoy))
    held += (locale.phrase("the false {unit}", unit=false_name(decoy)) for decoy in unseen)
    if held:
        hold = phrase("**Hold back** the tokens and cards of {units}.", units=all_of(held))
        lines.append(locale.run_in(hold))
    for decoy in decoys(army):
        show = phrase(
            "Show a token and card of {unit}, but count damage on the true card. "
            "Swap them when the unit attacks or is found out.",
            unit=false_name(decoy),
        )
        both = phrase("If the ruse is the players’ own, give them both cards from cards.pdf.")
        text = sentences(show, decoy.unit.look.faction in battle.players and both)
        lines.append((f"{locale.word(decoy.unit.name)}.", locale.word(text)))
    return lines


def _comes_unseen(decoy: Decoy) -> bool:
    return decoy.unit.secret or all(copy.is_late for copy in decoy.unit.each)


def _totals(force: Force, locale: Locale) -> str:
    if not force.units:
        return ""
    units = sum(unit.copies for unit in force.units)
    creatures = sum(unit.copies * unit.block.count for unit in force.units)
    hp = sum(copy.hp_now for unit in force.units for copy in unit.each)
    totals = (
        locale.phrase_count("{count:,} unit", "{count:,} units", count=units),
        locale.phrase_count("{count:,} creature", "{count:,} creatures", count=creatures),
        locale.phrase("{hp} HP", hp=locale.number(hp, ",")),
    )
    return " · ".join(totals)


def unled(figure: str, locale: Locale) -> str:
    return locale.phrase("{figure} unled", figure=figure)


def _unit_row(unit: Unit, points: Mapping[str, int], decoy: Decoy | None, locale: Locale) -> Row:
    """`points` are those of its faction's leaders."""
    block, morale = unit.block, unit.block.morale
    move, unled_move = (
        phrases.movement(each, locale.of(block.system)) for each in (block, unit.role.unled_block)
    )
    kind = capitalized(locale.word(block.type_line))
    ruse = phrase("Passes for {unit}.", unit=false_name(decoy)) if decoy else ""
    return (
        Cell(locale.word(unit.name), kind, letter_span(unit.letters), "name"),
        Cell(str(block.ac), kind="figure"),
        _each([copy.hp_now for copy in unit.by_letter], locale, block.hp),
        Cell(move, unled(unled_move, locale) if unled_move != move else ""),
        Cell(
            f"{morale.bonus:+}" if block.has_morale else NOTHING,
            unled(f"{morale.unled_bonus:+}", locale) if block.leader and block.has_morale else "",
            kind="figure",
        ),
        _points(unit, locale),
        _notes(unit, locale, _led_by(unit, points, locale), ruse=ruse),
    )


def _led_by(unit: Unit, points: Mapping[str, int], locale: Locale) -> str:
    if not (leader := unit.block.leader):
        return ""
    # One who has joined a swarm unit adds nothing to its side.
    if points.get(leader):
        points_of = worth(points[leader], locale)
        leader += f" ({points_of.value}\u00a0{points_of.label})"
    if unit.copies > 1:
        return locale.phrase("{letter} is led by {leader}.", letter=unit.letters[0], leader=leader)
    return locale.phrase("Led by {leader}.", leader=leader)


def _points(combatant: AnyCombatant, locale: Locale) -> Cell:
    return _each([combatant.points_of(copy) for copy in combatant.by_letter], locale)


def _notes(
    combatant: AnyCombatant, locale: Locale, text: str, note: str = "", ruse: Message | str = ""
) -> Cell:
    """What the players do not know comes first."""
    if hidden := locale.word(sentences(*_arrivals(combatant), combatant.secret and _SECRET, ruse)):
        return Cell(hidden, f"{text} {note}".strip(), kind="left alert")
    return Cell(text, note, kind="left")


def _arrivals(unit: AnyCombatant) -> list[Message]:
    return [
        phrase("Arrives in round {number}.", number=number)
        if len(wave) == unit.copies
        else phrase_count(
            "{letters} arrives in round {number}.",
            "{letters} arrive in round {number}.",
            count=len(wave),
            letters=letter_span(wave),
            number=number,
        )
        for number, wave in waves(unit).items()
    ]


def _each(figures: list[int], locale: Locale, most: int | None = None) -> Cell:
    """The copies' figures, as one where they are alike."""
    alike = len(set(figures)) == 1
    words = (
        locale.phrase_as("under a figure", "each") if alike and figures[1:] else "",
        locale.phrase("of {most}", most=most) if most and min(figures) < most else "",
    )
    text = ", ".join(map(str, figures[:1] if alike else figures))
    return Cell(text, ", ".join(filter(None, words)), kind="figure")


def _siege_row(weapon: SiegeWeapon, locale: Locale) -> Row:
    attack, locale = weapon.block.attacks[0], locale.of(weapon.block.system)
    roll = (
        phrases.dc_and_save(attack, locale)
        if attack.save
        else locale.phrase("{bonus:+} to hit", bonus=attack.to_hit)
    )
    reach = capitalized(locale.word(reach_or_range(attack, locale))) if attack.range else ""
    where = ", ".join(filter(None, (reach, locale.text(attack.area or ""))))
    damage = locale.word(in_a_row(attack.damage, " + "))
    return (
        Cell(weapon.name, locale.word(phrases.SIEGE_WEAPON), letter_span(weapon.letters), "name"),
        Cell(str(weapon.block.ac), kind="figure"),
        _each([copy.hp_now for copy in weapon.by_letter], locale, weapon.block.hp),
        Cell(NOTHING),
        Cell(NOTHING),
        _points(weapon, locale),
        _notes(weapon, locale, f"{roll}, {damage}.", where and f"{where}."),
    )


def _structure_row(structure: Structure, locale: Locale) -> Row:
    standing, hp = zip(*structure.standing, strict=True)
    threshold = (
        locale.phrase("Damage threshold {least}.", least=structure.threshold)
        if structure.threshold
        else ""
    )
    return (
        Cell(structure.name, locale.word(STRUCTURE), letter_span(standing), "name"),
        Cell(str(structure.ac), kind="figure"),
        _each(list(hp), locale, structure.hp),
        *[Cell(NOTHING)] * 3,
        Cell(locale.word(_SECRET), threshold, kind="left alert")
        if structure.secret
        else Cell(threshold, kind="left"),
    )


def _leader_row(entry: Commander, locale: Locale) -> Row:
    leader = entry.role.leader
    return (
        Cell(leader.name, phrases.leader_title(entry, locale), kind="name"),
        Cell(str(leader.ac or NOTHING), kind="figure"),
        _each([entry.each[0].hp_now], locale, leader.hp)
        if leader.hp
        else Cell(NOTHING, kind="figure"),
        Cell(locale.of(*entry.systems).speed(leader.speed) if leader.speed else NOTHING),
        Cell(f"{leader.morale_bonus(entry.systems[0]):+}", kind="figure"),
        _points(entry, locale),
        _notes(entry, locale, locale.phrase("Starts with no unit.")),
    )
