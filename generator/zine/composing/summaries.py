"""What the templates of a faction, a battle and a card need to know."""

from collections.abc import Sequence

from generator.army.combatant import AnyCombatant, Unit
from generator.army.model import Army
from generator.battle.sides import Force, forces
from generator.messages import (
    Listing,
    Message,
    all_of,
    in_a_row,
    phrase,
    phrase_count,
    translatable,
)
from generator.render.cards.format import CardFormat
from generator.rules.core.ranks import REGULAR
from generator.rules.core.statblock import StatBlock, System
from generator.wording.locale import Locale, locale_for
from generator.wording.phrases import letter_span, movement
from generator.zine.formats import PageFormat

_CARD_GAP = 8
# Any smaller, and a card's text is too fine to read.
_LEAST_SCALE_IN_PAIRS = 0.9
# A card that runs over would take a page for each face, which is worse than small text.
_LEAST_SCALE_RUNNING_OVER = 0.8


def faction_variables(army: Army, name: str) -> dict[str, object]:
    faction = next(entry for entry in army.factions if entry.name == name)
    units = [unit for unit in army.units if unit.look.faction == faction]
    leaders = [entry for entry in army.leaders if entry.look.faction == faction]
    locale = locale_for(army.print_settings)
    strength = sum(unit.copies for unit in units if not unit.block.solo)
    solos = sum(unit.copies for unit in units if unit.block.solo)
    rows = [
        {
            "name": unit.name,
            "copies": copies,
            "standing": _standing(block),
            "ac": block.ac,
            "hp": block.hp,
            "move": movement(block, locale.of(block.system)),
            "morale": block.morale.bonus if block.has_morale else None,
            "points": unit.points.value,
        }
        for unit in units
        for copies, block in _alike_copies(unit)
    ]
    return {
        "name": name,
        "rows": rows,
        "leaders": locale.word(all_of(entry.name for entry in leaders)),
        "strength": strength,
        "solos": solos,
        "summary": _summary(strength, solos, [entry.name for entry in leaders]),
    }


def _summary(units: int, solos: int, leaders: list[str]) -> Message | Listing:
    counts = (
        units and phrase_count("{count:,} unit", "{count:,} units", count=units),
        solos and phrase_count("{count:,} solo", "{count:,} solos", count=solos),
    )
    troops = all_of(filter(None, counts))
    return (
        phrase("{troops}, under {leaders}", troops=troops, leaders=all_of(leaders))
        if leaders
        else troops
    )


def battle_variables(army: Army) -> dict[str, object]:
    battle = army.battle
    assert battle, "The directive was checked."
    locale = locale_for(army.print_settings).of(*army.systems)
    rounds = []
    for number in range(1, battle.rounds + 1):
        counts = (
            (unit, sum(copy.arrives == number for copy in unit.each))
            for unit in army.combatants
            if not unit.leads
        )
        arriving = [_counted(locale.word(unit.name), count) for unit, count in counts if count]
        events = [locale.text(text) for text in battle.events.get(number, ())]
        if arriving or events:
            rounds.append((number, events, locale.word(all_of(arriving))))
    return {
        "name": battle.name,
        "objective": battle.objective and locale.text(battle.objective),
        "length": battle.rounds,
        "players": locale.word(all_of(f.name for f in battle.players if f in army.factions)),
        "forces": {
            force.name: fielded for force in forces(army) if (fielded := _fielded(force, locale))
        },
        "rounds": rounds,
    }


def additions_variables(army: Army, system: System) -> dict[str, object]:
    """For the rules of Muster's own that the army's stat blocks of this system call on."""
    blocks = [unit.block for unit in army.units if unit.block.system.name == system.name]
    ranked = any(block.rank not in (None, REGULAR.name) for block in blocks)
    return {
        "ranks": system.ranks if ranked and system.ranks == system.as_published.ranks else (),
        "has_points": bool(blocks),
    }


def card_rows(faces: Sequence[str], card: CardFormat, page: PageFormat) -> list[dict[str, object]]:
    faces, across, scale = card_setting(faces, card, page)
    rows = (tuple(faces[start : start + across]) for start in range(0, len(faces), across))
    return [{"faces": row, "card": card, "scale": scale, "gap": _CARD_GAP} for row in rows]


def card_setting(
    faces: Sequence[str], card: CardFormat, page: PageFormat
) -> tuple[Sequence[str], int, float]:
    """The faces to show, how many in a row, and their scale: two where they stay legible."""
    scale = _card_scale(card, page, 2)
    if scale < _LEAST_SCALE_IN_PAIRS:
        # A back that is only ornament is not worth shrinking the front for.
        faces = [face for face in faces if 'class="face back"' not in face]
        if len(faces) == 1 or scale < _LEAST_SCALE_RUNNING_OVER:
            return faces, 1, _card_scale(card, page, 1)
    return faces, 2, scale


def _alike_copies(unit: Unit) -> list[tuple[str, StatBlock]]:
    """Copies with the same figures share a row, under their letters or their number."""
    if unit.unled_letters:
        return [
            (unit.letters[0], unit.block),
            (letter_span(unit.unled_letters), unit.role.unled_block),
        ]
    return [(f"×{unit.copies}" if unit.copies > 1 else "", unit.block)]


def _card_scale(card: CardFormat, page: PageFormat, across: int) -> float:
    width = (page.text_width - _CARD_GAP * (across - 1)) / across
    height = page.text_height - 2 * _CARD_GAP
    return min(1, width / card.trim.width, height / card.trim.height)


def _counted(name: str, copies: int) -> str:
    return f"{name}\u00a0×{copies}" if copies > 1 else name


def _standing(block: StatBlock) -> str:
    """Its rank, or that it is a solo, unless its name says so."""
    word = translatable(phrase("solo")) if block.solo else block.rank_title
    return "" if word.lower() in block.name.lower().split() else word


def _fielded(force: Force, locale: Locale) -> list[str]:
    return [
        *(_deployment(each, locale) for each in (*force.units, *force.siege)),
        *(_counted(structure.name, len(structure.standing)) for structure in force.structures),
    ]


def _deployment(unit: AnyCombatant, locale: Locale) -> str:
    rounds = dict.fromkeys(copy.first_round for copy in unit.each)
    arrival = phrase_count(
        "from round {rounds}", "from rounds {rounds}", count=len(rounds), rounds=all_of(rounds)
    )
    led = phrase("one under {leader}") if unit.unled_letters else phrase("under {leader}")
    notes = [
        unit.block.leader and led.filled(leader=unit.block.leader),
        unit.arrives and arrival,
        unit.secret and phrase("secret"),
        unit.disguise and phrase("disguised as {name}", name=unit.disguise),
    ]
    said = locale.word(in_a_row(filter(None, notes)))
    return _counted(locale.word(unit.name), unit.copies) + (f" ({said})" if said else "")
