"""What the templates of a faction, a battle and a card need to know."""

from collections.abc import Sequence

from generator.army.model import Army, Unit
from generator.messages import say
from generator.render.cards.format import CardFormat
from generator.rules.names import listed
from generator.rules.statblock import StatBlock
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
    rows = [
        {
            "name": unit.name,
            "copies": copies,
            "ac": block.ac,
            "hp": block.hp,
            "move": movement(block, block.measure(army.print_settings.metric)),
            "morale": block.morale.bonus,
        }
        for unit in units
        for copies, block in _alike_copies(unit)
    ]
    leaders = [entry.name for entry in army.leaders if entry.look.faction == faction]
    strength = sum(unit.copies for unit in units)
    return {"name": name, "rows": rows, "leaders": listed(leaders), "strength": strength}


def battle_variables(army: Army) -> dict[str, object]:
    battle = army.battle
    assert battle, "The directive was checked."
    measure = army.measure(army.print_settings.metric)
    forces: dict[str, list[str]] = {}
    for unit in army.units:
        side = unit.look.faction.name if unit.look.faction else str(say("zine.others"))
        forces.setdefault(side, []).append(_deployment(unit))
    for weapon in army.siege:
        side = weapon.look.faction.name if weapon.look.faction else str(say("zine.siege_weapons"))
        forces.setdefault(side, []).append(_counted(weapon.name, weapon.copies))
    rounds = []
    for number in range(1, battle.rounds + 1):
        arriving = [_counted(u.name, u.copies) for u in army.units if u.arrives == number]
        events = [measure.text(text) for text in battle.events.get(number, ())]
        if arriving or events:
            rounds.append((number, events, listed(arriving)))
    return {
        "name": battle.name,
        "objective": battle.objective and measure.text(battle.objective),
        "length": battle.rounds,
        "players": listed([faction.name for faction in battle.players]),
        "forces": forces,
        "rounds": rounds,
    }


def card_rows(faces: Sequence[str], card: CardFormat, page: PageFormat) -> list[dict[str, object]]:
    """Two faces a row where they stay legible, and else one, at true size if there is room."""
    across = 2
    scale = _card_scale(card, page, across)
    if scale < _LEAST_SCALE_IN_PAIRS:
        # A back that is only ornament is not worth shrinking the front for.
        faces = [face for face in faces if 'class="face back"' not in face]
        if len(faces) == 1 or scale < _LEAST_SCALE_RUNNING_OVER:
            across = 1
            scale = _card_scale(card, page, across)
    rows = (tuple(faces[start : start + across]) for start in range(0, len(faces), across))
    return [{"faces": row, "card": card, "scale": scale, "gap": _CARD_GAP} for row in rows]


def _alike_copies(unit: Unit) -> list[tuple[str, StatBlock]]:
    """Copies with the same figures share a row, under their letters or their number."""
    if unit.unled_letters:
        return [(unit.letters[0], unit.block), (letter_span(unit.unled_letters), unit.unled_block)]
    return [(f"×{unit.copies}" if unit.copies > 1 else "", unit.block)]


def _card_scale(card: CardFormat, page: PageFormat, across: int) -> float:
    width = (page.text_width - _CARD_GAP * (across - 1)) / across
    height = page.text_height - 2 * _CARD_GAP
    return min(1, width / card.trim.width, height / card.trim.height)


def _counted(name: str, copies: int) -> str:
    return f"{name}\u00a0×{copies}" if copies > 1 else name


def _deployment(unit: Unit) -> str:
    notes = [
        unit.block.leader
        and say("zine.one_under" if unit.unled_letters else "zine.under", leader=unit.block.leader),
        unit.arrives and say("zine.from_round", round=unit.arrives),
        unit.secret and say("zine.secret"),
        unit.disguise and say("zine.disguised", name=unit.disguise),
    ]
    said = ", ".join(str(note) for note in notes if note)
    return _counted(unit.name, unit.copies) + (f" ({said})" if said else "")
