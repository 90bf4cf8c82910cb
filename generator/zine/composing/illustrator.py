"""Chooses a book's pictures: for its covers, its chapters, its stat blocks and its gaps."""

import re
from collections.abc import Container, Sequence
from dataclasses import replace
from pathlib import Path

from generator.army.look import Art, Look
from generator.army.model import Army
from generator.army.resolving.figure_choice import figure_by_name
from generator.art.paint.arms import Arms
from generator.bestiary.figures import Company, Figure, Ground
from generator.render.cards.design import arms_of, back_of
from generator.render.engine.crests import faction_arms
from generator.render.engine.pictures import (
    Picture,
    is_pale,
    is_round,
    picture_of,
    picture_of_art,
    proportion,
)
from generator.render.engine.theme import Theme
from generator.schema.sizes import Size
from generator.zine.barcode import bars
from generator.zine.book import Cover, Illustration
from generator.zine.formats import PageFormat
from generator.zine.model import Settings
from generator.zine.reading.syntax import curled

_PLAIN_COLOR, _PLAIN_EMBLEM = "#7d2a22", "crossed-swords"
_MOST_SIDES = 6
_MOST_IN_A_SCENE = 6
_MOST_SCENES = 12
# Who is drawn in a book with no army, after its own monsters.
_STOCK = (
    "knight", "mage", "scout", "dwarf", "red dragon", "owlbear", "druid", "griffon", "orc",
    "skeleton", "priest", "wolf",
)  # fmt: skip
_LEAST_WITH_NO_ARMY = 8
_IN_NUMBERS: tuple[Company, ...] = ("ranks", "throng")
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
        self.is_grey, self._logo = theme.is_one_ink, theme.look.logo
        self._plain = Illustration(
            Arms(settings.title, _PLAIN_COLOR, _PLAIN_EMBLEM), "foot", settings.title
        )
        self._by_name = {
            entry.name: self._scene(entry.name, entry.look)
            for entries in (army.units, army.siege, army.leaders)
            for entry in entries
        }
        scenes = sorted(self._by_name.values(), key=lambda scene: scene.name)
        scenes += (self.monster(*caption) for caption in monsters[:_MOST_SCENES])
        if not self._by_name and len(scenes) < _LEAST_WITH_NO_ARMY:
            scenes += (self.monster(name, "") for name in _STOCK)
        self.scenes = _two_or_more(scenes)

    def cover(self) -> Cover:
        """The front shows the first faction with several kinds of troop, and the back another."""
        settings = self._settings
        sides = tuple(self.side(faction.name) for faction in self._army.factions[:_MOST_SIDES])
        everyone = _together(list(self._by_name.values()) or self.scenes)
        manned = [side for side in sides if side.arms.cast] or [everyone]
        manned.sort(key=lambda side: len(set(side.arms.cast)) == 1)
        front = manned[0]
        back = manned[1] if len(manned) > 1 else _led_by_the_last(front)
        logo = self._small(settings.logo.file if settings.logo else self._logo)
        return Cover(
            title=curled(settings.title, settings.language),
            subtitle=settings.subtitle and curled(settings.subtitle, settings.language),
            author=settings.author and curled(settings.author, settings.language),
            blurb=settings.blurb and curled(settings.blurb, settings.language),
            publisher=settings.publisher and curled(settings.publisher, settings.language),
            copyright=settings.copyright or self._army.print_settings.copyright,
            art=self.with_art(replace(front, variant=-1), settings.cover),
            back=self.with_art(replace(back, variant=-2), settings.back_cover),
            sides=tuple(replace(side, name=curled(side.name, settings.language)) for side in sides),
            lettering=settings.lettering,
            logo=logo,
            logo_place=settings.logo.place if settings.logo else None,
            logo_shape=proportion(logo.file) if logo else 1,
            pale_logo=bool(logo and is_pale(logo)),
            round_logo=bool(logo and is_round(logo)),
            code=settings.code,
            isbn=settings.isbn,
            bars=bars(settings.isbn) if settings.isbn else (),
        )

    def side(self, name: str) -> Illustration:
        faction = next(entry for entry in self._army.factions if entry.name == name)
        scenes = [scene for scene in self._by_name.values() if scene.name == name]
        bare = Illustration(faction_arms(faction), "foot", name)
        return replace(_together(scenes) if scenes else bare, crest=self._small(faction.crest))

    def opener(self, name: str) -> Illustration:
        """A faction's picture is the art of its first leader that has any."""
        looks = (entry.look for entry in self._army.leaders)
        arts = (look.art for look in looks if look.faction and look.faction.name == name)
        return self.with_art(self.side(name), next(filter(None, arts), None))

    def portrait(self, name: str, look: Look) -> Illustration:
        """It bears its side's arms, as on the cover, unless it was given an emblem of its own."""
        return self.with_art(replace(self._scene(name, look), arms=arms_of(name, look)), look.art)

    def monster(self, name: str, kind: str) -> Illustration:
        """`kind` is a line such as "Small humanoid (goblinoid), neutral evil"."""
        found = _TYPE_LINE.match(kind.lower())
        cast = (figure_by_name(name, *found.groups()) if found else figure_by_name(name),)
        return _with_cast(self._plain, cast)

    def named(self, name: str) -> Illustration:
        """A unit, leader or siege weapon, or a whole faction."""
        return self._by_name.get(name) or self.side(name)

    def for_section(
        self, number: int, side: str | None, taken: Container[tuple[Figure, ...]] = ()
    ) -> tuple[Illustration, ...]:
        """A picture for each page in turn, of its side if it has one, and of no `taken` cast.

        Facing pages never match: neighboring sections draw on different halves of the army, and
        a half with one subject shows it in a scene and alone by turns.
        """
        half = self.scenes[number % 2 :: 2]
        own = [scene for scene in half if scene.name == side] or half
        scenes = [scene for scene in own if scene.arms.cast not in taken]
        scenes = scenes or [_restaged(own[0])]
        return tuple(
            replace(
                scenes[(number // 2 + step) % len(scenes)],
                variant=number * _MOST_SCENES + step,
                lone=step == len(scenes),
            )
            for step in range(min(max(len(scenes), 2), _MOST_SCENES))
        )

    def with_art(self, illustration: Illustration, art: Art | None) -> Illustration:
        if art is None:
            return illustration
        picture = picture_of_art(art, self._page.with_bleed, self.is_grey)
        return replace(illustration, picture=picture, focus=art.focus, place=art.place)

    def picture(self, file: Path, bled: bool = False) -> Picture:
        """One that is not `bled` is never cropped, nor wider than the text."""
        room = self._page.with_bleed if bled else Size(self._page.text_width, 1)
        return picture_of(file, room, self.is_grey)

    def _small(self, file: Path | None) -> Picture | None:
        return picture_of(file, _SMALL, self.is_grey) if file else None

    def _scene(self, name: str, look: Look) -> Illustration:
        """It stands for a whole side, so it bears the side's arms and not the unit's emblem."""
        side = look.faction.name if look.faction else self._settings.title
        arms = replace(back_of(name, look).arms, cast=(look.figure,))
        return Illustration(arms, look.troop, side)


def _together(scenes: Sequence[Illustration]) -> Illustration:
    """One leader stands foremost. One kind of troop alone is still drawn as a host."""
    in_order = sorted(scenes, key=lambda scene: scene.arms.cast[0].company != "leader")
    in_order[1:] = sorted(in_order[1:], key=lambda scene: scene.arms.cast[0].company == "leader")
    cast = tuple(dict.fromkeys(figure for scene in in_order for figure in scene.arms.cast))
    alone = len(cast) == 1 and cast[0].company in _IN_NUMBERS
    return _with_cast(in_order[0], cast * 2 if alone else cast[:_MOST_IN_A_SCENE])


def _two_or_more(scenes: Sequence[Illustration]) -> tuple[Illustration, ...]:
    """No two look alike. An army of one kind of troop gets a standard-bearer."""
    by_look = {(scene.name, replace(scene.arms.cast[0], seed="")): scene for scene in scenes}
    if len(by_look) > 1:
        return tuple(by_look.values())
    [figure] = scenes[0].arms.cast
    other = replace(figure, company="ranks" if figure.company == "leader" else "leader")
    return scenes[0], _with_cast(scenes[0], (other,))


def _restaged(scene: Illustration) -> Illustration:
    """The same subject in another picture: troops as a host, and one creature in other country."""
    [figure] = scene.arms.cast
    if figure.company in _IN_NUMBERS:
        return _with_cast(scene, (figure,) * 3)
    ground: Ground = "hills" if figure.ground == "ruins" else "ruins"
    return _with_cast(scene, (replace(figure, ground=ground),))


def _led_by_the_last(host: Illustration) -> Illustration:
    return _with_cast(host, host.arms.cast[::-1])


def _with_cast(scene: Illustration, cast: tuple[Figure, ...]) -> Illustration:
    return replace(scene, arms=replace(scene.arms, cast=cast))
