"""Plans the GM's reference: the rules, the roster, every stat block, and the credits."""

from generator.army.combatant import AnyCombatant
from generator.army.model import Army
from generator.messages import (
    Message,
    phrase,
)
from generator.render.cards.design import arms_of
from generator.render.engine.pictures import picture_of_art
from generator.render.engine.tasks import chunks
from generator.render.engine.theme import Theme
from generator.render.matter.credits import credit_lines
from generator.render.matter.rules_text import rules_variables
from generator.render.matter.signs import key_to_signs
from generator.render.sheets.roster import RosterRow, roster_rows
from generator.render.sheets.task import Piece, SheetFormat, SheetTask
from generator.rules.core.statblock import System
from generator.rules.core.terms import term
from generator.schema.sizes import Size
from generator.wording.house_rules import rules_title
from generator.wording.locale import Locale
from generator.wording.prose import Prose, stat_block

_ROWS_A_CUTOUT = 4
_ROSTER_CUTOUTS_A_TASK = 30
_BLOCKS_A_TASK = 12
_STAT_BLOCK = "sheets/statblock.html"
_ROUNDEL = Size(54, 54)


def reference_tasks(
    army: Army, sheet: SheetFormat, theme: Theme, locale: Locale
) -> list[SheetTask]:
    rules = [
        Piece(
            system.name,
            "sheets/rules.html",
            rules_variables(system, army.options, locale),
            new_page=True,
            bookmark=rules_title(system, locale),
        )
        for system in army.systems
    ]
    roster = [
        Piece(rows[0].name + rows[0].letter, "sheets/roster.html", {"rows": rows})
        for rows in _roster_groups(army, locale)
    ]
    credits = Piece(
        "Credits",
        "sheets/credits.html",
        {"lines": credit_lines(army, theme)},
        wide=False,
        small_print=True,
    )
    first = [_heading(locale.phrase("Roster"), new_page=True), *roster] if roster else []
    second = [
        _heading(locale.phrase("Stat blocks"), new_page=not roster),
        *_stat_blocks(army, theme, locale),
        *_keys(army, theme, locale),
        credits,
    ]
    groups = [
        *chunks(first, lambda piece: piece.name, _ROSTER_CUTOUTS_A_TASK),
        *chunks(second, lambda piece: piece.name, _BLOCKS_A_TASK),
    ]
    # Every PDF embeds its fonts anew, which for a small army is much of the work.
    if len(first) + len(second) <= _BLOCKS_A_TASK:
        groups = [(*first, *second)]
    return [SheetTask(theme, sheet, group) for group in (*((piece,) for piece in rules), *groups)]


def _stat_blocks(army: Army, theme: Theme, locale: Locale) -> list[Piece]:
    return [_block(stat_block(each, locale), each, theme) for each in army.combatants]


def _title_of_key(system: System) -> Message:
    if system.name == system.kind:
        return phrase("Reading a {system} card", system=term("system", system.name))
    return phrase("Reading a card: {system}", system=term("system", system.name))


def _keys(army: Army, theme: Theme, locale: Locale) -> list[Piece]:
    keys = {
        locale.word(_title_of_key(system)): key_to_signs(system, theme, locale)
        for system in army.systems
    }
    return [
        Piece(title, "sheets/signs.html", {"title": title, "lines": lines}, wide=False)
        for title, lines in keys.items()
        if lines
    ]


def _roster_groups(army: Army, locale: Locale) -> list[tuple[RosterRow, ...]]:
    return [
        tuple(rows[start : start + _ROWS_A_CUTOUT])
        for rows in roster_rows(army, locale)
        for start in range(0, len(rows), _ROWS_A_CUTOUT)
    ]


def _block(prose: Prose, of: AnyCombatant, theme: Theme) -> Piece:
    art = of.look.art
    picture = picture_of_art(art, _ROUNDEL, grey=theme.is_one_ink) if art else None
    variables = {
        "block": prose,
        "arms": arms_of(of.name, of.look),
        "side": _ROUNDEL.width,
        "picture": picture.url if picture else None,
        "focus": art.focus if art else None,
    }
    # There is no telling where a user's own stat block has room for a picture.
    template = _STAT_BLOCK if theme.overrides(_STAT_BLOCK) else "sheets/pictured.html"
    return Piece(
        prose.name,
        template,
        variables,
        wide=False,
        bookmark=prose.name,
        movable=True,
        pictures=(picture,) if picture else (),
    )


def _heading(text: str, new_page: bool) -> Piece:
    variables = {"text": text}
    return Piece(text, "sheets/heading.html", variables, True, True, new_page, bookmark=text)
