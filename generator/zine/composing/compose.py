"""Turns a zine's parts into the blocks of a book, with the live content that they call for."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from generator.army.look import Art
from generator.army.model import Army
from generator.messages import (
    all_of,
    phrase,
    say,
    translatable,
)
from generator.render.engine.pictures import Picture
from generator.render.engine.theme import Theme
from generator.render.matter.credits import Besides, acknowledgments, license_text
from generator.render.matter.open_game_license import open_game_content
from generator.schema.problems import MusterError, Place, Problem
from generator.wording.locale import locale_for
from generator.zine.book import Block, Book, ContentsLine, Illustration, Section
from generator.zine.composing import passages
from generator.zine.composing.army_book import heading_of
from generator.zine.composing.cards import Shown
from generator.zine.composing.illustrator import Illustrator
from generator.zine.composing.live import LiveContent, title_of
from generator.zine.composing.owed import as_credited
from generator.zine.composing.sections import OPENER, page_of, sections_of, with_contents
from generator.zine.formats import PageFormat
from generator.zine.model import (
    CREDITS,
    FOOTER,
    FORMATTING,
    NEW_COLUMN,
    NEW_PAGE,
    Directive,
    Heading,
    Part,
    Passage,
    Settings,
    Zine,
    anchor_of,
)

_OWN_PAGE = ("plate", "bleed")


class Composer:
    """`cards` holds each card that the zine shows, by its name."""

    def __init__(
        self,
        zine: Zine,
        parts: Sequence[Part],
        page: PageFormat,
        theme: Theme,
        cards: Mapping[str, Shown],
    ) -> None:
        army, self._settings = zine.in_its_language(zine.army), zine.settings
        self._locale = locale_for(army.print_settings)
        self._parts = passages.with_text_beside_insets(list(parts), page)
        self._page, self._is_written = page, zine.parts is not None
        monsters = [p.caption for p in parts if isinstance(p, Passage) and p.kind == "monster"]
        self._art = Illustrator(army, monsters, zine.settings, page, theme)
        self._live = LiveContent(army, page, self._art, cards)
        outside = zine.in_its_language(zine.open_army)
        self._cover_art = Illustrator(outside, monsters, zine.settings, page, theme)
        self._secret, self._secret_art = self._live, self._art
        if zine.told_army:
            army = zine.in_its_language(zine.told_army)
            self._secret_art = Illustrator(army, (), zine.settings, page, theme)
            self._secret = LiveContent(army, page, self._secret_art, cards)
        army = as_credited(army, parts)
        besides = _besides_the_army(army, zine.settings, parts)
        self._credits = tuple(acknowledgments(army, theme, besides))
        self._license = tuple(license_text(army, besides))
        if self._license and page.mini:
            names = tuple(dict.fromkeys(credit.creature for credit in open_game_content(army)))
            what = say(
                "The Open Game License must be printed whole with {creatures}, and a mini-zine "
                "has no room for it. Choose a larger size, such as digest, or use other creatures.",
                creatures=all_of(names),
            )
            raise MusterError(Problem(what, Place(zine.path)))
        self._anchors: Counter[str] = Counter()
        self._wants_capital = False

    def book(self, separate_cover: bool) -> tuple[Book, list[Section]]:
        """The sections run from the cover to the credits and any licence."""
        title, blocks = self._locale.word(CREDITS), self._blocks()
        # The author may head their own credits in either language.
        anchor = anchor_of(title if anchor_of(title) in self._anchors else CREDITS)
        credits = ContentsLine(1, title, anchor)
        own_credits = self._add_notices(blocks, credits.anchor)
        book = Book(
            page=self._page,
            language=self._settings.language,
            cover=self._cover_art.cover(),
            credits=() if own_credits else self._credits,
            scenes=self._art.for_section(0, None),
            separate_cover=separate_cover,
            texture=self._settings.texture,
            brew=self._settings.brew,
        )
        blocks = with_contents(blocks, credits)
        sections = sections_of(blocks, self._art, self._page, self._settings.filler)
        inside = [replace(section, padded=self._is_written) for section in sections]
        colophon = [] if own_credits or self._page.mini else [page_of("credits")]
        colophon += [page_of("license", lines=self._license)] if self._license else []
        return book, [page_of("cover"), *inside, *colophon]

    def _blocks(self) -> list[Block]:
        blocks: list[Block] = []
        turn_page, turn_column = True, False
        for part in self._parts:
            if isinstance(part, Directive) and part.kind in FORMATTING:
                if part.kind == FOOTER:
                    blocks.append(Block("footer", {"text": part.name}, new_page=turn_page))
                turn_page = turn_page or part.kind == NEW_PAGE
                turn_column = part.kind == NEW_COLUMN and self._page.columns > 1
                continue
            headed = bool(blocks) and blocks[-1].leads_on and not turn_page
            if headed and blocks[-1].opens and (opener := self._opener(part)):
                height = OPENER * self._page.text_height
                secret = blocks[-1].secret or (isinstance(part, Directive) and _is_secret(part))
                blocks[-1] = replace(blocks[-1], art=opener, art_height=height, secret=secret)
                continue
            anchors = part.anchors
            for block in self._blocks_of(part, headed):
                wide, new_page = block.wide or part.wide, block.new_page or turn_page
                if wide and headed:
                    blocks[-1] = replace(blocks[-1], wide=True)
                block = replace(block, new_page=new_page, new_column=turn_column and not new_page)
                blocks.append(replace(block, wide=wide, anchors=anchors, line=part.line))
                turn_page, turn_column, anchors = block.kind in _OWN_PAGE, False, ()
                headed = block.leads_on
        return blocks

    def _blocks_of(self, part: Part, headed: bool) -> list[Block]:
        """A `headed` part stands right under a heading, and so needs none of its own."""
        if isinstance(part, Heading):
            return [self._heading(part, headed)]
        if isinstance(part, Passage):
            return [self._passage(part)]
        self._wants_capital = part.kind == "faction"
        heading = []
        if (title := title_of(part)) and not headed and anchor_of(title) not in self._anchors:
            heading, headed = [self._heading(heading_of(2, title, self._locale), False)], True
        live = self._secret if part.secret else self._live
        blocks = heading + live.blocks(part, headed, self._entry, self._anchors)
        return list(map(_as_secret, blocks)) if _is_secret(part) else blocks

    def _passage(self, passage: Passage) -> Block:
        """A table too wide for a column spans the page. Too wide for that, its words break."""
        page, html = self._page, passage.html
        opens = self._wants_capital and self._settings.drop_caps and passages.is_paragraph(passage)
        # The text of a chapter may start below a box or a picture.
        self._wants_capital &= html.startswith(("<blockquote", "<div", "<figure"))
        self._wants_capital &= passage.kind != "inset"
        needed, alone = passages.table_width(html, page), passage.kind in _OWN_PAGE
        block = Block(
            passage.kind if alone else "prose",
            {"html": passages.with_capital(html, page, opens), "cramped": needed > page.text_width},
            new_page=alone,
            wide=alone or needed > page.column_width,
            whole=passage.kind in ("inset", "monster") or passages.keeps_together(passage, page),
            pictures=self._pictures(passage.pictures, bled=passage.kind == "bleed"),
            places=tuple(art.place for art in passage.pictures),
            cites=passages.cited(html),
        )
        if passage.kind != "monster":
            return block
        entry = self._entry(3 if self._settings.brew else 2, passage.caption[0])
        return replace(block, kind="monster", art=self._art.monster(*passage.caption), entry=entry)

    def _heading(self, heading: Heading, headed: bool) -> Block:
        chapter = self._wants_capital = heading.level == 1
        return Block(
            "heading",
            {"level": heading.level, "html": heading.html, "text": self._locale.word(heading.text)},
            self._entry(heading.level, heading.text),
            new_page=chapter and not (headed or self._page.mini or self._settings.brew),
            wide=chapter,
            pictures=self._pictures(heading.pictures),
            places=tuple(art.place for art in heading.pictures),
            cites=passages.cited(heading.html),
        )

    def _opener(self, part: Part) -> Illustration | None:
        """The picture that it would give a chapter, if it stood right under the heading."""
        if isinstance(part, Passage) and part.kind == "opener":
            return self._art.with_art(self._art.scenes[0], part.pictures[0])
        if isinstance(part, Directive) and part.kind == "scene":
            return (self._secret_art if part.secret else self._art).named(part.name)
        return None

    def _add_notices(self, blocks: list[Block], anchor: str) -> bool:
        """If the author has written credits, Muster's own go at the end of those."""
        level, end = None, len(blocks)
        for index, block in enumerate(blocks):
            if level is None and block.leads_on and block.entry and block.entry.anchor == anchor:
                level = block.entry.level
            elif level and (block.new_page or (block.entry and 0 < block.entry.level <= level)):
                end = index
                break
        if level:
            blocks.insert(end, Block("notices", {"lines": self._credits}))
        return bool(level)

    def _pictures(self, arts: Sequence[Art], bled: bool = False) -> tuple[Picture, ...]:
        return tuple(self._art.picture(art.file, bled) for art in arts)

    def _entry(self, level: int, text: str) -> ContentsLine:
        """Links go to the first thing of a name. Level 0 is in neither contents nor bookmarks."""
        anchor = anchor_of(text)
        self._anchors[anchor] += 1
        count = self._anchors[anchor]
        return ContentsLine(
            level, self._locale.word(text), anchor if count == 1 else f"{anchor}--{count}"
        )


def _is_secret(directive: Directive) -> bool:
    return directive.secret or directive.unlisted


def _as_secret(block: Block) -> Block:
    """The contents would name it to whoever gets the book without those pages."""
    block = replace(block, secret=True)
    if (entry := block.entry) is None:
        return block
    return replace(block, entry=replace(entry, level=0), unlisted_chapter=entry.level == 1)


def _besides_the_army(army: Army, settings: Settings, parts: Sequence[Part]) -> Besides:
    pictures = (settings.cover, settings.back_cover, settings.logo)
    artists = (*(art.artist for art in pictures if art and art.artist), *settings.artists)
    rules = (p for p in parts if isinstance(p, Directive) and p.kind in ("rules", "feats"))
    systems = tuple(
        army.known_systems.get(directive.name, army.system_of_feats) for directive in rules
    )
    imprint = (
        [(translatable(phrase("Published by")), settings.publisher)] if settings.publisher else []
    )
    return Besides(
        artists, systems, (*imprint, *settings.credits), settings.copyright, settings.title
    )
