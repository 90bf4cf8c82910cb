"""Plans the run sheet: on one page, in the largest type that fits, or else on a page a side."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from generator.army.model import Army, Battle
from generator.art import Arms
from generator.battle.balance import Balance
from generator.battle.disguises import decoys
from generator.battle.sides import Force, forces
from generator.render.battle.tables import AREAS, faction_arms
from generator.render.cards.design import arms_of
from generator.render.sheets.task import Piece, SheetFormat, SheetTask
from generator.render.theme import Theme
from generator.wording.battle import run_sheet as words
from generator.wording.battle import tracker
from generator.wording.battle.forces import force_title
from generator.wording.battle.verdict import verdict_words

if TYPE_CHECKING:
    from generator.render.printer import Document, Printer

_TEMPLATE = "field/run-sheet.html"
# In points.
_LARGEST_TYPE, _SMALLEST_TYPE, _PAGED_TYPE = 9.0, 7.0, 7.6
_STEP = 0.1
# Past this many lines there is no use in trying for one page.
_MOST_LINES = 32
# A page's height goes about as the size of its type to this power, since lines also wrap.
_GROWTH = 2
# The first size to try falls by this much with each line, from that for a handful.
_SHRINK_A_LINE, _HANDFUL = 0.12, 8
_MOST_BOXES = 6


@dataclass(frozen=True)
class Company:
    """One faction's part of the sheet. Each entry has the arms for its portrait, if it has one."""

    name: str
    arms: Arms
    entries: tuple[tuple[words.Entry, Arms | None], ...]


@dataclass(frozen=True)
class RunSheetTask(SheetTask):
    """Its one piece is sized to fill a page. If it cannot, it is laid out as `otherwise`."""

    first_size: float = _LARGEST_TYPE
    otherwise: Mapping[str, object] | None = None

    def document(self, printer: "Printer") -> tuple["Document", list[list[float]]]:
        [piece], size = self.pieces, self.first_size

        def attempt(**variables: object) -> tuple["Document", list[list[float]]]:
            sized = replace(piece, variables={**piece.variables, **variables})
            return SheetTask(self.theme, self.sheet, (sized,), self.areas).document(printer)

        fitting, too_large = None, _LARGEST_TYPE + _STEP
        while size < too_large:
            document, [heights] = laid_out = attempt(size=size)
            ideal = size * (self.sheet.height / sum(heights)) ** (1 / _GROWTH)
            if len(document.pages) == 1:
                if fitting or min(ideal, too_large - _STEP) < size + 2 * _STEP:
                    return laid_out
                fitting, size = laid_out, round(min(ideal, too_large - _STEP), 1)
            elif fitting:
                return fitting
            else:
                too_large, size = size, max(_SMALLEST_TYPE, round(min(ideal, size - _STEP), 1))
        return attempt(size=_PAGED_TYPE, **self.otherwise or {})


def run_sheet_task(
    army: Army, battle: Battle, balance: Balance, sheet: SheetFormat, theme: Theme, metric: bool
) -> SheetTask:
    disguises = {decoy.unit.name: decoy for decoy in decoys(army)}

    def company(force: Force) -> Company:
        entries = words.entries(force, army, disguises, metric)
        pictured = tuple(
            (replace(e, look=None), arms_of(e.name, e.look) if e.look else None) for e in entries
        )
        return Company(force_title(force), faction_arms(force.faction), pictured)

    by_side: dict[object, list[Company]] = {}
    for force in forces(army):
        # Structures of no faction go on the first page.
        side = force.alliance if force.fights or not by_side else next(iter(by_side))
        by_side.setdefault(side, []).append(company(force))
    companies = [each for side in by_side.values() for each in side]
    rounds = tracker.rounds(army, battle, metric)
    variables = {
        "objective": army.measure(metric).text(battle.objective or ""),
        "verdict": verdict_words(balance),
        "totals": tuple((each.side.name, each.points) for each in balance.strengths),
        "last_round": battle.rounds,
        "boxes": min(battle.rounds, _MOST_BOXES),
        "rounds": tuple(
            each for each in rounds if battle.rounds <= _MOST_BOXES or each.events or each.arrivals
        ),
        "holders": tracker.holders(army),
        "ground": words.ground(army, battle, metric),
        "rules": words.rules(army, metric),
        "pages": (companies,),
        "size": _PAGED_TYPE,
    }
    paged = {"pages": tuple(by_side.values())}
    piece = Piece(words.HEADING, _TEMPLATE, variables, bookmark=words.HEADING)
    lines = sum(len(entry.copies) for each in companies for entry, _ in each.entries)
    if lines > _MOST_LINES:
        return SheetTask(theme, sheet, (replace(piece, variables=variables | paged),), AREAS)
    size = max(_SMALLEST_TYPE, round(_LARGEST_TYPE - _SHRINK_A_LINE * max(0, lines - _HANDFUL), 1))
    return RunSheetTask(theme, sheet, (piece,), AREAS, size, paged)
