"""True-scale tokens, markers and measures, packed in rows to cut out. Sizes are in inches."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from textwrap import wrap

from generator.army.model import Army, Look, letters
from generator.art import Arms
from generator.battle.disguises import decoys
from generator.battle.sides import forces
from generator.render.battle.tables import faction_arms, heading, notes
from generator.render.sheets.task import Piece
from generator.rules.measures import FEET_PER_INCH, Measure
from generator.rules.system import Footprint, System
from generator.schema.sizes import INCH
from generator.wording.systems import battle_words

# What both Letter and A4 hold across, and half of what they hold down.
_ROW_WIDTH, _ROW_HEIGHT = 7, 4
_RULER_INCHES = 6
_CUBE_INCHES = 3
_SIEGE_INCHES = 2
_EDGE_PATTERNS = 4
_MOST_MARKER_ROWS = 2
_NAME_SIZES = (20, 17, 15, 13, 11.5, 10, 9, 8, 7, 6, 5, 4)
# A generous guess at the width of a letter and the height of a line, in ems.
_LETTER_WIDTH, _LINE_HEIGHT = 0.56, 1.05
_MARKER_SIGNS = {
    "Morale due": "ringing-bell",
    "Fleeing": "shoe-prints",
    "Commanded": "horn-call",
    "Detached": "player",
}


@dataclass(frozen=True)
class Token:
    """`kind` is a formation's, leader or siege. `pattern` tells sides apart in one ink."""

    kind: str
    name: str
    letter: str
    caption: str
    arms: Arms
    pattern: int
    width: int
    height: int
    is_file: bool = False

    @property
    def name_size(self) -> float:
        """The largest type, in points, in which the name fits without breaking a word."""
        if self.is_file and self.height == 1:
            across, down = self.width * INCH - 62, 0.55 * INCH
        else:
            across, down = self.width * INCH - 16, self.height * INCH * 0.33
        for size in _NAME_SIZES:
            letters_across = max(1, int(across / (size * _LETTER_WIDTH)))
            lines = wrap(self.name, letters_across, break_long_words=size < 7)
            if max(map(len, lines)) <= letters_across and len(lines) * size * _LINE_HEIGHT <= down:
                return size
        return _NAME_SIZES[-1]


# Tokens of one width, edge to edge, one above another.
Stack = tuple[Token, ...]


def token_pieces(army: Army, metric: bool) -> list[Piece]:
    rows = [
        Piece(row[0][0].name + row[0][0].letter, "battle/tokens.html", {"stacks": row})
        for row in _rows(list(_stacks(army)))
    ]
    advice = "and check the ruler. A square of the grid is one inch."
    advice += "".join(battle_words(system).TOKEN_ADVICE for system in army.systems)
    return [
        heading("Tokens", new_page=True),
        notes([("Print at 100%,", advice)]),
        *rows,
        heading("Markers and measures"),
        *_markers(army),
        _measures(army.systems[0], metric),
    ]


def _stacks(army: Army) -> Iterator[Stack]:
    every = forces(army)
    patterns = {side.faction: index % _EDGE_PATTERNS for index, side in enumerate(every)}
    false_tokens = decoys(army)

    def token(kind: str, name: str, letter: str, look: Look, inches: int) -> Token:
        arms = replace(faction_arms(look.faction), color=look.color, emblem=look.emblem)
        faction = look.faction.name if look.faction else ""
        return Token(kind, name, letter, faction, arms, patterns[look.faction], inches, inches)

    for side in every:
        for unit in side.units:
            block, size = unit.block, unit.block.footprint
            # A disguised unit's token is made here, with those that it must pass for.
            mimics = (each for d in false_tokens if d.mimicked is unit for each in d.letters)
            for letter in (*unit.letters, *mimics):
                whole = token(block.formation.kind, unit.name, letter, unit.look, size.model_width)
                yield from _columns(whole, size) if block.bands[0].standing else [(whole,)]
        for weapon in side.siege:
            for letter in letters(weapon.copies):
                yield (token("siege", weapon.name, letter, weapon.look, _SIEGE_INCHES),)
        yield from ((token("leader", entry.name, "", entry.look, 1),) for entry in side.leaders)


def _columns(model: Token, size: Footprint) -> list[Stack]:
    """A column lies on its side, as deep as its models are, up to what a row can hold."""
    count = size.files
    depth = size.model_depth * min(size.models_deep, _ROW_HEIGHT // size.model_depth)
    columns = [
        replace(
            model, width=depth, is_file=True, caption=_column_caption(model, index, count, depth)
        )
        for index in range(count)
    ]
    in_stack = _ROW_HEIGHT // model.height
    return [tuple(columns[start : start + in_stack]) for start in range(0, count, in_stack)]


def _column_caption(model: Token, index: int, count: int, depth: int) -> str:
    place = f"{index + 1} of {count}"
    return f"{place} · {model.caption}" if model.caption and depth > 1 else place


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
    fits = sum(other[0].width for other in row) + width <= _ROW_WIDTH
    if fits:
        row.append(stack)
    return fits


def _height(stack: Stack) -> int:
    return sum(token.height for token in stack)


def _markers(army: Army) -> list[Piece]:
    """A row of each kind, or two for a large battle."""
    units = sum(unit.copies for unit in army.units)
    rows = 1 if units <= 3 * _ROW_WIDTH else _MOST_MARKER_ROWS
    meanings = battle_words(army.systems[0]).MARKERS
    return [
        Piece(
            name,
            "battle/markers.html",
            {
                "name": name,
                "sign": sign,
                "meaning": meanings[name],
                "count": _ROW_WIDTH,
            },
            keep_with_next=rows == 1,
        )
        for name, sign in _MARKER_SIGNS.items()
        for _ in range(rows)
    ]


def _measures(system: System, metric: bool) -> Piece:
    """Each edge of a ruler is pairs of a place, in inches, and its label."""
    measure = system.measure(metric)
    inches = range(1, _RULER_INCHES)
    if system.on_table and metric:
        lower = tuple((cm / 2.54, str(cm)) for cm in range(1, int(_RULER_INCHES * 2.54)))
        caption = "Inches above, centimeters below"
    else:
        world = Measure(metric=metric)
        lower = tuple((float(inch), world.feet(inch * FEET_PER_INCH)) for inch in inches)
        caption = f"{_RULER_INCHES} inches: {world.feet(_RULER_INCHES * FEET_PER_INCH)}"
    variables = {
        "length": _RULER_INCHES,
        "upper": tuple((float(inch), f'{inch}"') for inch in inches),
        "lower": lower,
        "caption": caption,
        "cube": _CUBE_INCHES,
        "cube_size": measure.feet(_CUBE_INCHES * FEET_PER_INCH),
        "system": system.kind,
    }
    return Piece("Measures", "battle/measures.html", variables)
