"""The cards of rpg-cards, whose contents are a stat block's lines in another markup."""

from pathlib import Path

from generator.importers.formats import stat_block
from generator.importers.formats.asides import without_asides
from generator.importers.formats.block_bounds import BlockSpan
from generator.importers.formats.labels import FIRST_LABEL, KIND_LINE
from generator.importers.formats.page import Line, read_page
from generator.importers.source.draft import MonsterDraft
from generator.importers.source.loose import Loose
from generator.rules.core.abilities import ABILITIES

UNUSED = {
    "count", "color", "color_front", "color_back", "icon", "icon_front", "icon_back", "title_size",
    "card_font_size", "background_image", "uuid", "title_color", "icon_front_color",
}  # fmt: skip
_LAYOUT = {"rule", "ruler", "fill", "boxes", "disabled", "picture", "icon", ""}


def is_monster(card: Loose) -> bool:
    """A deck also has cards for spells and items."""
    cells = (str(row.value).partition("|")[2].strip() for row in card["contents"])
    return {"ac", "hp"} <= {label.lastgroup for label in map(FIRST_LABEL.match, cells) if label}


def draft(card: Loose) -> MonsterDraft:
    text = "\n".join(_as_markdown(row.text) for row in card["contents"])
    page = read_page(text, Path())
    lines, asides = without_asides(page.lines, page)
    kind = [line for line in lines[:1] if KIND_LINE.match(line.text) or line.heading]
    name = Line(0, card["title"].text)
    found = stat_block.draft_of(BlockSpan(name, kind, lines, lines[len(kind) :], []))
    found.ledger += asides
    found.picture = card["background_image"].text
    return found.unplaced()


def _as_markdown(row: str) -> str:
    element, *cells = (cell.strip() for cell in row.split("|"))
    if element in _LAYOUT:
        return ""
    if element == "dndstats":
        return " ".join(f"{name} {score}" for name, score in zip(ABILITIES, cells, strict=False))
    if element in ("section", "subtitle"):
        return f"### {' '.join(cells)}"
    if element in ("property", "description") and cells:
        return f"**{cells[0]}** {' '.join(cells[1:])}"
    return " ".join(cells) or element
