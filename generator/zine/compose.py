"""Turns a zine's parts into the blocks of a book, with the live content that they call for."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from generator.army.model import Army, Look
from generator.art import Arms
from generator.render.cards.design import arms_of, back_of
from generator.render.cards.format import CardFormat
from generator.render.credits import credit_lines
from generator.render.pictures import Picture, picture_of
from generator.render.rules_text import rules_variables
from generator.render.sheets.reference import roster_rows
from generator.render.theme import Theme
from generator.rules.systems import DEFAULT_SYSTEM, SYSTEMS
from generator.schema.sizes import PrintSettings
from generator.wording.prose import Prose, leader_prose, siege_prose, unit_prose
from generator.zine.book import Block, Book, Cover, Entry, Illustration
from generator.zine.formats import PageFormat
from generator.zine.markdown import anchor_of
from generator.zine.model import Directive, Heading, Part, Passage, Zine
from generator.zine.summaries import battle_variables, card_rows, faction_variables, table_width

NO_ARMY = Army(None, (), (), (), (), None, PrintSettings())

_PLAIN_COLOR, _PLAIN_EMBLEM = "#27508a", "crossed-swords"
_MOST_SIDES = 6
# Shares of the height of a page's text.
_PORTRAIT, _OPENER = 0.24, 0.17


class Composer:
    """`faces` holds the markup of each card that the zine shows, by its name."""

    def __init__(
        self, zine: Zine, page: PageFormat, theme: Theme, faces: Mapping[str, Sequence[str]]
    ) -> None:
        self._zine = zine
        self._army = zine.army or NO_ARMY
        self._metric = self._army.print_settings.metric
        self._page = page
        self._theme = theme
        self._faces = faces
        self._anchors: Counter[str] = Counter()

    def book(self, parts: Sequence[Part], length: int | None, separate_cover: bool) -> Book:
        settings, army = self._zine.settings, self._army
        artists = (settings.cover.artist or "" if settings.cover else "", *settings.artists)
        # These stand for a whole side, so they bear its arms and not one unit's emblem.
        scenes = [
            replace(self._scene(unit.name, unit.look), arms=back_of(unit.name, unit.look).arms)
            for unit in army.units
        ]
        cover = self._cover(scenes)
        return Book(
            page=self._page,
            language=settings.language,
            cover=cover,
            blocks=self._blocks(parts),
            credits=tuple(credit_lines(army, self._theme, artists)),
            pictures=tuple(self._picture(art.file) for art in self._zine.pictures),
            scenes=tuple(dict.fromkeys(scenes)) or (replace(cover.art, picture=None),),
            length=length,
            separate_cover=separate_cover,
        )

    def _cover(self, scenes: list[Illustration]) -> Cover:
        settings = self._zine.settings
        sides = tuple(self._side(faction.name) for faction in self._army.factions[:_MOST_SIDES])
        plain = Illustration(
            Arms(settings.title, _PLAIN_COLOR, _PLAIN_EMBLEM), "foot", settings.title
        )
        art = next(iter((*sides, *scenes)), plain)
        if settings.cover:
            picture = self._picture(settings.cover.file)
            art = replace(art, picture=picture, focus=settings.cover.focus)
        return Cover(settings.title, settings.subtitle, settings.author, settings.blurb, art, sides)

    def _blocks(self, parts: Sequence[Part]) -> tuple[Block, ...]:
        blocks: list[Block] = []
        turn_page = False
        for part in parts:
            if isinstance(part, Directive) and part.kind == "page":
                turn_page = True
                continue
            headed = bool(blocks) and blocks[-1].leads_on and not turn_page
            for block in self._blocks_of(part, headed):
                if block.wide and blocks and blocks[-1].leads_on:
                    blocks[-1] = replace(blocks[-1], wide=True)
                blocks.append(replace(block, new_page=block.new_page or turn_page, line=part.line))
                turn_page = block.kind in ("plate", "bleed")
        return tuple(blocks)

    def _blocks_of(self, part: Part, headed: bool) -> list[Block]:
        """A `headed` part stands right under a heading, and so needs none of its own."""
        if isinstance(part, Heading):
            return [self._heading(part, headed)]
        if isinstance(part, Passage):
            return [self._passage(part)]
        if part.kind == "card":
            card = CardFormat(self._army.print_settings.card)
            return [
                Block("card", row, self._entry(0, part.name), wide=True)
                for row in card_rows(self._faces[part.name], card, self._page)
            ]
        title = {"rules": f"{part.name.title()} Rules", "roster": "Roster"}.get(part.kind)
        if title and not headed and anchor_of(title) not in self._anchors:
            return [self._heading(Heading(2, title, title), False), self._directive(part, True)]
        return [self._directive(part, headed)]

    def _passage(self, passage: Passage) -> Block:
        """A table too wide for a column spans the page. Too wide for that, its words break."""
        alone, needed = passage.kind != "prose", table_width(passage.html, self._page)
        variables = {"html": passage.html, "cramped": needed > self._page.text_width}
        wide = alone or needed > self._page.column_width
        return Block(passage.kind, variables, new_page=alone, wide=wide)

    def _heading(self, heading: Heading, headed: bool) -> Block:
        chapter = heading.level == 1
        return Block(
            "heading",
            {"level": heading.level, "html": heading.html, "text": heading.text},
            self._entry(heading.level, heading.text),
            new_page=chapter and not headed and not self._page.mini,
            wide=chapter,
        )

    def _directive(self, directive: Directive, headed: bool) -> Block:
        army, kind, name = self._army, directive.kind, directive.name
        match kind:
            case "unit" | "leader":
                return self._stat_block(*self._prose(kind, name))
            case "faction":
                opens = not headed and not self._page.mini
                return Block(
                    kind,
                    faction_variables(army, name),
                    self._entry(2 if headed else 1, name),
                    new_page=opens,
                    wide=True,
                    art=self._side(name),
                    art_height=_OPENER * self._page.text_height,
                )
            case "roster":
                return Block(kind, {"groups": roster_rows(army, self._metric)}, wide=True)
            case "rules" | "feats":
                system = SYSTEMS[name] if name else DEFAULT_SYSTEM
                variables = rules_variables(system, army.options, self._metric)
                return Block("rules", {"topic": system.kind if name else kind, **variables})
            case "battle":
                variables = battle_variables(army)
                named = headed or anchor_of(str(variables["name"])) in self._anchors
                return Block(kind, {"headed": named, **variables}, wide=True)
        return Block(kind, {"headed": headed}, wide=True)

    def _prose(self, kind: str, name: str) -> tuple[Prose, Look]:
        if kind == "leader":
            leader = next(entry for entry in self._army.leaders if entry.name == name)
            return leader_prose(leader, self._metric), leader.look
        for weapon in self._army.siege:
            if weapon.name == name:
                return siege_prose(weapon, self._metric), weapon.look
        unit = next(entry for entry in self._army.units if entry.name == name)
        return unit_prose(unit, self._metric), unit.look

    def _stat_block(self, prose: Prose, look: Look) -> Block:
        art = self._scene(prose.name, look)
        if look.art:
            art = replace(art, picture=self._picture(look.art.file), focus=look.art.focus)
        return Block(
            "statblock",
            {"block": prose, "arms": art.arms, "flavor": look.flavor},
            self._entry(2, prose.name),
            whole=True,
            art=art,
            art_height=_PORTRAIT * self._page.text_height if look.art else 0,
        )

    def _scene(self, name: str, look: Look) -> Illustration:
        side = look.faction.name if look.faction else self._zine.settings.title
        return Illustration(arms_of(name, look), look.troop, side)

    def _side(self, name: str) -> Illustration:
        faction = next(entry for entry in self._army.factions if entry.name == name)
        troops = (unit.look.troop for unit in self._army.units if unit.look.faction == faction)
        return Illustration(Arms(name, faction.color, faction.emblem), next(troops, "foot"), name)

    def _picture(self, file: Path) -> Picture:
        return picture_of(file, self._page.with_bleed, grey=self._theme.art == "line")

    def _entry(self, level: int, text: str) -> Entry:
        """Links go to the first thing of a name. Level 0 is in neither contents nor bookmarks."""
        anchor = anchor_of(text)
        self._anchors[anchor] += 1
        count = self._anchors[anchor]
        return Entry(level, text, anchor if count == 1 else f"{anchor}--{count}")
