"""True-scale tokens, standees, markers and measures, packed in rows to cut out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from generator.army.combatant import SiegeWeapon
from generator.army.model import Army
from generator.messages import (
    Message,
)
from generator.render.battle.stands import ROW_HEIGHT, ROW_WIDTH, Stand, Token, fitting_size, stands
from generator.render.battle.tables import heading, notes
from generator.render.matter.rules_text import rules_variables
from generator.render.sheets.task import Piece
from generator.rules.core.distances import FEET_PER_INCH
from generator.rules.core.statblock import System
from generator.schema.sizes import INCH
from generator.wording import markers
from generator.wording.battle import tokens as words
from generator.wording.locale import Locale
from generator.wording.systems import battle_words

_RULER_INCHES = 6
_CUBE_INCHES = 3
# In inches across. A smaller one has no room for its words.
_SMALLEST_BLAST = 2
_MOST_MARKER_ROWS = 2
# A row holds six standees, or four of those that ride or are large.
_NARROW_STANDEES, _WIDE_STANDEES = 6, 4

# Tokens of one width, edge to edge, one above another.
Stack = tuple[Token, ...]


@dataclass(frozen=True)
class Standee:
    """Its `width` is in points."""

    token: Token
    width: float

    @property
    def name_size(self) -> float:
        return fitting_size(self.token.name, self.width - 8, 19)


def token_pieces(army: Army, locale: Locale) -> list[Piece]:
    first = army.systems[0]
    meanings = battle_words(first).markers([s for s in army.systems if s.kind == first.kind])
    every = list(stands(army, locale))
    rows = [
        Piece(row[0][0].name + row[0][0].letter, "battle/tokens.html", {"stacks": row})
        for row in _rows([stack for stand in every for stack in _stacks(stand)])
    ]
    return [
        heading(locale.word(words.TOKENS), new_page=True),
        notes([words.token_advice(army, locale)]),
        *rows,
        heading(locale.word(words.STANDEES)),
        notes([locale.run_in(words.STANDEE_ADVICE)]),
        *_standee_rows(every),
        heading(locale.word(words.MEASURES)),
        *_blasts(army, locale),
        *_markers(army, meanings),
        _measures(first, markers.ACTED if markers.ACTED in meanings else markers.COMMANDED, locale),
    ]


def _stacks(stand: Stand) -> list[Stack]:
    in_stack = ROW_HEIGHT // stand[0].height
    return [stand[start : start + in_stack] for start in range(0, len(stand), in_stack)]


def _standee_rows(every: Sequence[Stand]) -> Iterator[Piece]:
    """The wide ones come first, and narrow ones fill up their last row."""
    standees = [
        Standee(token, ROW_WIDTH * INCH / (_WIDE_STANDEES if _is_wide(token) else _NARROW_STANDEES))
        for token, *_ in every
        if not token.masonry
    ]
    rows: list[list[Standee]] = [[]]
    for standee in sorted(standees, key=lambda each: -each.width):
        if sum(each.width for each in rows[-1]) + standee.width > ROW_WIDTH * INCH:
            rows.append([])
        rows[-1].append(standee)
    for row in rows:
        name = row[0].token.name + row[0].token.letter
        yield Piece(name, "field/standees.html", {"standees": tuple(row)})


def _is_wide(token: Token) -> bool:
    broad = token.troop in ("cavalry", "beasts", "giants", "fliers", "monsters", "siege")
    return broad or any(figure.mount for figure in token.arms.cast)


def _rows(stacks: list[Stack]) -> list[tuple[Stack, ...]]:
    """The tallest first, each into the first place that has room: under a stack, or beside."""
    rows: list[list[Stack]] = []
    open_rows: list[list[Stack]] = []
    for stack in sorted(stacks, key=lambda stack: (-_height(stack), -stack[0].width)):
        if not any(_add(stack, row) for row in open_rows):
            rows.append([stack])
            # Looking back over only so many keeps a huge army quick.
            open_rows = rows[-50:]
    return [tuple(row) for row in rows]


def _add(stack: Stack, row: list[Stack]) -> bool:
    width = stack[0].width
    for index, above in enumerate(row):
        if above[0].width == width and _height(above + stack) <= _height(row[0]):
            row[index] = above + stack
            return True
    fits = sum(other[0].width for other in row) + width <= ROW_WIDTH
    if fits:
        row.append(stack)
    return fits


def _height(stack: Stack) -> int:
    return sum(token.height for token in stack)


def _markers(army: Army, meanings: dict[Message, Message]) -> list[Piece]:
    """A row of each kind, or two for a large battle."""
    units = sum(unit.copies for unit in army.units)
    rows = 1 if units <= 3 * ROW_WIDTH else _MOST_MARKER_ROWS
    return [
        Piece(
            str(name),
            "battle/markers.html",
            {
                "name": name,
                "sign": sign,
                "meaning": meanings[name],
                "count": ROW_WIDTH,
            },
            keep_with_next=rows == 1,
        )
        for name, sign in markers.SIGNS.items()
        if name in meanings
        for _ in range(rows)
    ]


def _blasts(army: Army, locale: Locale) -> Iterator[Piece]:
    """A round template for each radius of the siege weapons, if it fits the page."""
    users: dict[float, list[SiegeWeapon]] = {}
    for weapon in army.siege:
        if (shape := weapon.block.attacks[0].shape) and shape.kind == "radius":
            users.setdefault(shape.feet, []).append(weapon)
    for feet, (first, *others) in users.items():
        if _SMALLEST_BLAST <= (across := 2 * feet / FEET_PER_INCH) <= ROW_WIDTH:
            name, size = words.blast_caption(first, bool(others), feet, locale)
            yield Piece(name, "field/blast.html", {"across": across, "name": name, "size": size})


def _measures(system: System, acted: Message, locale: Locale) -> Piece:
    """Each edge of a ruler is pairs of a place, in inches, and its label."""
    locale = locale.of(system)
    inches = range(1, _RULER_INCHES)
    if system.on_table and locale.metric:
        lower = tuple((cm / 2.54, str(cm)) for cm in range(1, int(_RULER_INCHES * 2.54)))
        caption = locale.word(words.BOTH_SCALES)
    else:
        world = locale.of()
        lower = tuple((float(inch), world.feet(inch * FEET_PER_INCH)) for inch in inches)
        caption = words.ruler_caption(_RULER_INCHES, world)
    variables = {
        "length": _RULER_INCHES,
        "upper": tuple((float(inch), f'{inch}"') for inch in inches),
        "lower": lower,
        "caption": caption,
        "acted": acted,
        "cube": _CUBE_INCHES,
        "cube_size": locale.feet(_CUBE_INCHES * FEET_PER_INCH),
        **rules_variables(system, (), locale),
    }
    return Piece("measures", "battle/measures.html", variables)
