"""The match-up tables, the morale odds, and the glossary of traits."""

from generator.army.model import Army
from generator.battle.matchups import fronts
from generator.render.battle.tables import heading, notes, table_pieces
from generator.render.sheets.task import Piece
from generator.wording.battle import odds as words
from generator.wording.locale import Locale


def matchup_pieces(army: Army, locale: Locale) -> list[Piece]:
    tables = [
        piece
        for front, grid in words.matchup_grids(fronts(army), locale)
        for piece in table_pieces("matchups", grid, front.force.faction)
    ]
    if not tables:
        return []
    return [
        heading(locale.word(words.MATCHUPS), new_page=True),
        notes(words.matchup_key(army, locale)),
        *tables,
    ]


def morale_pieces(army: Army, locale: Locale) -> list[Piece]:
    if not army.units:
        return []
    return [
        heading(locale.word(words.MORALE)),
        *table_pieces("morale", words.morale_grid(army, locale)),
        *table_pieces("charge", words.charge_grid(army, locale)),
    ]


def glossary_pieces(army: Army, locale: Locale) -> list[Piece]:
    pieces = [
        Piece(name, "battle/term.html", {"name": name, "text": text, "who": who}, wide=False)
        for name, text, who in words.glossary(army, locale)
    ]
    return [heading(locale.word(words.TRAITS)), *pieces] if pieces else []
