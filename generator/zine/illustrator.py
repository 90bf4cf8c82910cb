"""Chooses a book's pictures: for its covers, its chapters, its stat blocks and its gaps."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from generator.army.figures import figure_by_name
from generator.army.model import Army, Art, Look
from generator.art import Arms
from generator.render.cards.design import arms_of, back_of
from generator.render.pictures import Picture, picture_of
from generator.render.theme import Theme
from generator.schema.sizes import Size
from generator.zine.barcode import bars
from generator.zine.book import Cover, Illustration
from generator.zine.formats import PageFormat
from generator.zine.model import Settings

_PLAIN_COLOR, _PLAIN_EMBLEM = "#7d2a22", "crossed-swords"
_MOST_SIDES = 6
_MOST_IN_A_SCENE = 4
_MOST_SCENES = 12
_VARIANTS_A_SECTION = 1000
_TYPE_LINE = re.compile(r"\w+(?: or \w+)? ([a-z ]*[a-z])(?: ?\(([^()]*)\))?")
# The most room that a logo or a crest gets.
_SMALL = Size(144, 144)


class Illustrator:
    """`monsters` are the name and kind of each stat block that is written out in the prose."""

    def __init__(
        self,
        army: Army,
        monsters: Sequence[tuple[str, str]],
        settings: Settings,
        page: PageFormat,
        theme: Theme,
    ) -> None:
        self._army = army
        self._settings = settings
        self._page = page
        self._grey = theme.art == "line"
        self._plain = Illustration(
            Arms(settings.title, _PLAIN_COLOR, _PLAIN_EMBLEM), "foot", settings.title
        )
        scenes = [self._scene(unit.name, unit.look) for unit in army.units]
        scenes += (self.monster(*caption) for caption in monsters[:_MOST_SCENES])
        self.scenes = tuple(dict.fromkeys(scenes)) or (self._plain,)

    def cover(self) -> Cover:
        settings = self._settings
        sides = tuple(self.side(faction.name) for faction in self._army.factions[:_MOST_SIDES])
        front = sides[0] if sides else _together(self.scenes)
        back = sides[1] if len(sides) > 1 else front
        return Cover(
            title=settings.title,
            subtitle=settings.subtitle,
            author=settings.author,
            blurb=settings.blurb,
            art=self.with_art(replace(front, variant=-1), settings.cover),
            back=self.with_art(replace(back, variant=-2), settings.back_cover),
            sides=sides,
            lettering=settings.lettering,
            logo=self._small(settings.logo.file if settings.logo else None),
            code=settings.code,
            isbn=settings.isbn,
            bars=bars(settings.isbn) if settings.isbn else (),
        )

    def side(self, name: str) -> Illustration:
        faction = next(entry for entry in self._army.factions if entry.name == name)
        scenes = [scene for scene in self.scenes if scene.name == name]
        bare = Illustration(Arms(name, faction.color, faction.emblem), "foot", name)
        return replace(_together(scenes) if scenes else bare, crest=self._small(faction.crest))

    def portrait(self, name: str, look: Look) -> Illustration:
        return self.with_art(replace(self._scene(name, look), arms=arms_of(name, look)), look.art)

    def monster(self, name: str, kind: str) -> Illustration:
        """`kind` is a line such as "Small humanoid (goblinoid), neutral evil"."""
        found = _TYPE_LINE.match(kind.lower())
        cast = (figure_by_name(name, *found.groups()) if found else figure_by_name(name),)
        return replace(self._plain, arms=replace(self._plain.arms, cast=cast))

    def for_section(self, number: int, side: str | None) -> tuple[Illustration, ...]:
        """Those of its side, if it has one. Each section starts further on, in another light."""
        scenes = [scene for scene in self.scenes if scene.name == side] or self.scenes
        steps, variant = range(min(len(scenes), _MOST_SCENES)), (number + 1) * _VARIANTS_A_SECTION
        turned = (scenes[(2 * number + step) % len(scenes)] for step in steps)
        return tuple(replace(scene, variant=variant) for scene in turned)

    def with_art(self, illustration: Illustration, art: Art | None) -> Illustration:
        if art is None:
            return illustration
        return replace(illustration, picture=self.picture(art.file, bled=True), focus=art.focus)

    def picture(self, file: Path, bled: bool = False) -> Picture:
        """One that is not `bled` is never cropped, nor wider than the text."""
        room = self._page.with_bleed if bled else Size(self._page.text_width, 1)
        return picture_of(file, room, self._grey)

    def _small(self, file: Path | None) -> Picture | None:
        return picture_of(file, _SMALL, self._grey) if file else None

    def _scene(self, name: str, look: Look) -> Illustration:
        """It stands for a whole side, so it bears the side's arms and not the unit's emblem."""
        side = look.faction.name if look.faction else self._settings.title
        arms = replace(back_of(name, look).arms, cast=arms_of(name, look).cast)
        return Illustration(arms, look.troop, side)


def _together(scenes: Sequence[Illustration]) -> Illustration:
    cast = dict.fromkeys(figure for scene in scenes for figure in scene.arms.cast)
    return replace(scenes[0], arms=replace(scenes[0].arms, cast=tuple(cast)[:_MOST_IN_A_SCENE]))
