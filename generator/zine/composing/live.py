"""The blocks that directives call for, from the army."""

from collections.abc import Callable, Container, Mapping
from html import escape

from generator.army.combatant import AnyCombatant
from generator.army.model import Army
from generator.battle.deployment import posts
from generator.messages import (
    Message,
    phrase,
    translatable,
)
from generator.render.battle.maps import drawn_map, map_key
from generator.render.cards.format import CardFormat
from generator.render.matter.rules_text import rules_variables
from generator.render.sheets.roster import roster_rows
from generator.rules.core.names import as_title
from generator.rules.core.terms import term
from generator.schema.sizes import Size
from generator.wording.house_rules import names_itself_rules
from generator.wording.locale import locale_for
from generator.wording.prose import stat_block
from generator.zine.book import Block, ContentsLine
from generator.zine.composing.cards import Shown
from generator.zine.composing.illustrator import Illustrator
from generator.zine.composing.sections import OPENER
from generator.zine.composing.summaries import (
    additions_variables,
    battle_variables,
    card_rows,
    faction_variables,
)
from generator.zine.formats import PageFormat
from generator.zine.model import Directive, anchor_of

# Shares of the height of a page's text.
_PORTRAIT, _SMALL_OPENER, _MAP = 0.24, 0.15, 0.66
# A share of the column's width.
_SCENE = 0.45

# Makes the entry of this level and text.
Enter = Callable[[int, str], ContentsLine]


ROSTER = phrase("Roster")


def rules_heading(system: str) -> Message | str:
    name = term("system", as_title(system))
    return name if names_itself_rules(system) else phrase("{system} Rules", system=name)


def title_of(directive: Directive) -> str | None:
    """For those that need a heading."""
    if directive.kind == "rules":
        return translatable(rules_heading(directive.name))
    return translatable(ROSTER) if directive.kind == "roster" else None


class LiveContent:
    def __init__(
        self, army: Army, page: PageFormat, art: Illustrator, cards: Mapping[str, Shown]
    ) -> None:
        self._army = army
        self._locale = locale_for(army.print_settings)
        self._page = page
        self._art = art
        self._cards = cards

    def blocks(
        self, directive: Directive, headed: bool, enter: Enter, anchors: Container[str]
    ) -> list[Block]:
        """`anchors` are those of the book so far."""
        army, kind, name = self._army, directive.kind, directive.name
        match kind:
            case "card":
                card, shown = CardFormat(army.print_settings.card), self._cards[name]
                return [
                    Block("card", row, enter(0, name), wide=True, pictures=shown.pictures)
                    for row in card_rows(shown.faces, card, self._page)
                ]
            case "unit" | "leader":
                return [self._stat_block(self._named(kind, name), enter)]
            case "faction":
                return [self._faction(name, headed, enter)]
            case "scene":
                height = _SCENE * self._page.column_width
                return [Block(kind, whole=True, art=self._art.named(name), art_height=height)]
            case "roster":
                return [Block(kind, {"groups": roster_rows(army, self._locale)}, wide=True)]
            case "rules" | "feats" | "house":
                system = army.known_systems[name] if name else army.system_of_feats
                variables = rules_variables(system, army.options, self._locale)
                variables |= additions_variables(army, system)
                topic = system.kind if kind == "rules" else kind
                return [Block("rules", {"topic": topic, **variables})]
            case "map":
                return self._map()
            case "battle":
                variables = battle_variables(army)
                named = headed or anchor_of(str(variables["name"])) in anchors
                return [Block(kind, {"headed": named, **variables}, wide=True)]
        return [Block(kind, {"headed": headed}, wide=True)]

    def _map(self) -> list[Block]:
        """A map that is only the GM's own picture has nothing to show to the players."""
        army, page = self._army, self._page
        plan = army.battle.map if army.battle else None
        if plan is None or not (plan.size or plan.picture or plan.gm_picture):
            return []
        locale, placed = self._locale.of(*army.systems), list(posts(army))
        largest = Size(page.text_width, _MAP * page.text_height)
        drawn = drawn_map(plan, placed, largest, self._art.is_grey, locale)
        key = "".join(
            f'<p class="hanging"><b>{escape(label)}</b> {escape(text)}</p>'
            for label, text in map_key(plan, placed, locale)
        )
        blocks = [Block("map", drawn.variables, wide=True, whole=True, pictures=drawn.pictures)]
        return [*blocks, Block("prose", {"html": key, "cramped": False})] if key else blocks

    def _faction(self, name: str, headed: bool, enter: Enter) -> Block:
        page = self._page
        return Block(
            "faction",
            faction_variables(self._army, name),
            enter(2 if headed else 1, name),
            new_page=not headed and not page.mini,
            wide=True,
            art=self._art.opener(name),
            art_height=(_SMALL_OPENER if page.tight else OPENER) * page.text_height,
        )

    def _named(self, kind: str, name: str) -> AnyCombatant:
        army = self._army
        every = army.leaders if kind == "leader" else (*army.siege, *army.units)
        return next(each for each in every if each.name == name)

    def _stat_block(self, of: AnyCombatant, enter: Enter) -> Block:
        prose, look = stat_block(of, self._locale), of.look
        art = self._art.portrait(of.name, look)
        flavor = look.flavor and self._locale.of(*of.systems).text(look.flavor)
        return Block(
            "statblock",
            {"block": prose, "arms": art.arms, "flavor": flavor},
            enter(2, of.name),
            whole=True,
            art=art,
            art_height=_PORTRAIT * self._page.text_height if look.art else 0,
        )
