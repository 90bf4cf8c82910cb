"""Everything that stands on the table, as a token or a standee. Sizes are in inches."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from textwrap import wrap

from generator.army.combatant import AnyCombatant, Command
from generator.army.look import Look
from generator.army.model import Army, Structure
from generator.art.paint.arms import Arms
from generator.battle.disguises import decoys
from generator.battle.sides import forces
from generator.render.battle.masonry import masonry_of
from generator.render.cards.design import arms_of
from generator.rules.core.statblock import Footprint
from generator.schema.sizes import INCH
from generator.wording.battle import tokens as words
from generator.wording.locale import Locale

# What both Letter and A4 hold across, and half of what they hold down.
ROW_WIDTH, ROW_HEIGHT = 7, 4
_EDGE_PATTERNS = 4
_NAME_SIZES = (17, 15, 13, 11.5, 10, 9, 8, 7, 6, 5, 4)
# A generous guess at the width of a letter and the height of a line, in ems.
_LETTER_WIDTH, _LINE_HEIGHT = 0.53, 1.05


@dataclass(frozen=True)
class Token:
    """`kind` is a formation's, leader, siege or structure. `pattern` tells sides apart in one ink.

    One of a unit's columns has its `models`, in file. A structure is drawn as its `masonry`.
    """

    kind: str
    name: str
    letter: str
    caption: str
    arms: Arms
    troop: str
    pattern: int
    width: int
    height: int
    models: int = 0
    masonry: str = ""
    known_as: str = ""

    @property
    def band(self) -> float:
        """The height of the strip that bears its name, in points."""
        return 19 if self.height == 1 else 12 * self.height + 4

    @property
    def name_size(self) -> float:
        across = self.width * INCH - (10 if self.width == 1 else 50 if self.height == 1 else 20)
        return fitting_size(
            self.name, across, self.band - 4 if self.height == 1 else self.band * 0.55
        )


# All the tokens of one copy: a column unit has several.
Stand = tuple[Token, ...]


def fitting_size(name: str, across: float, down: float) -> float:
    """The largest type, in points, in which the name fits without breaking a word."""
    for size in _NAME_SIZES:
        letters_across = max(1, int(across / (size * _LETTER_WIDTH)))
        lines = wrap(name, letters_across, break_long_words=size < 7)
        if max(map(len, lines)) <= letters_across and len(lines) * size * _LINE_HEIGHT <= down:
            return size
    return _NAME_SIZES[-1]


def stands(army: Army, locale: Locale, beside: Army | None = None) -> Iterator[Stand]:
    """A faction keeps the pattern that it has in the army `beside` it."""
    every = forces(army)
    factions = dict.fromkeys(force.faction for force in (*forces(beside or army), *every))
    patterns = {faction: index % _EDGE_PATTERNS for index, faction in enumerate(factions)}
    mimics: dict[str, list[str]] = {}
    for decoy in decoys(army):
        mimics.setdefault(decoy.mimicked.name, []).extend(decoy.letters)

    def token(kind: str, name: str, letter: str, look: Look, inches: int) -> Token:
        faction, arms = look.faction.name if look.faction else "", arms_of(name, look)
        pattern = patterns[look.faction]
        printed = locale.word(name)
        return Token(
            kind,
            printed,
            letter,
            faction,
            arms,
            look.troop,
            pattern,
            inches,
            inches,
            known_as=str(name),
        )

    def stand(each: AnyCombatant, letter: str) -> Stand:
        if isinstance(each.role, Command):
            return (token("leader", each.name, letter, each.look, 1),)
        block, size = each.block, each.block.footprint
        whole = token(block.formation.kind, each.name, letter, each.look, size.model_width)
        return _columns(whole, size, locale) if block.bands[0].standing else (whole,)

    def stands_of(combatants: Iterable[AnyCombatant]) -> Iterator[Stand]:
        # A disguised unit's token is made here, with those that it must pass for.
        for each in combatants:
            yield from (
                stand(each, letter) for letter in (*each.letters, *mimics.get(each.name, ()))
            )

    for force in every:
        yield from stands_of((*force.units, *force.siege))
        for built in force.structures:
            for letter, _ in built.standing:
                plain = token("structure", built.name, letter, built.look, 1)
                yield (_built(plain, built, army, locale),)
        yield from stands_of(force.leaders)


def _columns(model: Token, size: Footprint, locale: Locale) -> Stand:
    """A column lies on its side, as deep as its models are, up to what a row can hold."""
    most = min(size.models_in(0), ROW_HEIGHT // size.model_depth)
    return tuple(
        replace(
            model,
            width=size.model_depth * most,
            models=min(size.models_in(file), most),
            caption=words.column_caption(file + 1, size.files, locale),
        )
        for file in range(size.files)
    )


def _built(token: Token, structure: Structure, army: Army, locale: Locale) -> Token:
    masonry, long, short = masonry_of(structure, army)
    width, height = min(long, ROW_WIDTH), min(short, ROW_HEIGHT)
    caption = "" if (width, height) == (long, short) else locale.word(words.NOT_TO_SCALE)
    return replace(token, width=width, height=height, masonry=masonry, caption=caption)
