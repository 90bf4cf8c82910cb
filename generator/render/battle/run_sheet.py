"""Plans the run sheet: on one page, in the largest type that fits, or else on a page a side."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, combinations, groupby, pairwise
from math import ceil
from typing import TYPE_CHECKING

from generator.army.model import Army, Battle
from generator.art.paint.arms import Arms
from generator.battle.balance import Balance
from generator.battle.disguises import decoys
from generator.battle.sides import Force, forces
from generator.render.battle.tables import AREAS, faction_arms
from generator.render.cards.design import arms_of
from generator.render.engine.theme import Theme
from generator.render.sheets.task import Piece, SheetFormat, SheetTask
from generator.rules.core.abilities import ABILITIES
from generator.rules.core.terms import short_ability
from generator.schema.languages import ENGLISH
from generator.wording.battle import rulings
from generator.wording.battle import run_sheet as words
from generator.wording.battle.forces import force_title
from generator.wording.battle.rounds import holders, rounds
from generator.wording.battle.verdict import verdict_words
from generator.wording.locale import Locale
from generator.wording.phrases import Line

if TYPE_CHECKING:
    from generator.render.engine.printer import Document, Printer

_TEMPLATE = "field/run-sheet.html"
# In points.
_LARGEST_TYPE, _SMALLEST_TYPE, _PAGED_TYPE = 9.0, 7.0, 7.6
# Other languages have wider columns, which in large type would leave none for the attacks.
_LARGEST_TRANSLATED = 7.8
_STEP = 0.2
# Past this many lines there is no use in trying for one page.
_MOST_LINES = 32
# A page's height goes about as the size of its type to this power, since lines also wrap.
_GROWTH = 2
# The first size to try falls by this much with each line, from that for a handful.
_SHRINK_A_LINE, _HANDFUL = 0.14, 8
_RULE_COLUMNS, _LETTERS_A_LINE = 3, 54
# A side of no more lines than this is not worth a page of its own.
_FEW_LINES = 4


@dataclass(frozen=True)
class Company:
    """One faction's part of the sheet. Each entry has the arms for its portrait, if it has one."""

    name: str
    arms: Arms
    entries: tuple[tuple[words.RunSheetEntry, Arms | None], ...]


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

        fitting, too_large = None, _largest_type(self.theme) + _STEP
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
    army: Army, battle: Battle, balance: Balance, sheet: SheetFormat, theme: Theme, locale: Locale
) -> SheetTask:
    disguises = {decoy.unit.name: decoy for decoy in decoys(army)}

    def company(force: Force) -> Company:
        entries = words.entries(force, army, disguises, locale)
        pictured = tuple(
            (replace(e, look=None), arms_of(e.name, e.look) if e.look else None) for e in entries
        )
        return Company(force_title(force, locale), faction_arms(force.faction), pictured)

    pages: list[list[Company]] = []
    for _, allies in groupby(forces(army), lambda force: force.alliance):
        side = list(map(company, allies))
        if pages and min(_lines(side), _lines(pages[-1])) <= _FEW_LINES:
            pages[-1] += side
        else:
            pages.append(side)
    companies = [each for page in pages for each in page]
    variables = {
        "objective": locale.of(*army.systems).text(battle.objective or ""),
        "verdict": verdict_words(balance, locale),
        "totals": tuple((each.side.name, each.points) for each in balance.strengths),
        "last_round": battle.rounds,
        "boxes": min(battle.rounds, words.MOST_BOXES),
        "rounds": tuple(
            each
            for each in rounds(army, battle, locale)
            if battle.rounds <= words.MOST_BOXES or each.events or each.entrances
        ),
        "abilities": tuple(locale.word(short_ability(name)) for name in ABILITIES),
        "stretches": max((len(unit.block.bands) for unit in army.units), default=1),
        "holders": holders(army, locale),
        "rules": _in_columns(
            rulings.rules(army, battle, locale), rulings.ground(army, battle, locale)
        ),
        "pages": (companies,),
        "size": _PAGED_TYPE,
    }
    paged = {"pages": tuple(pages)}
    title = locale.word(words.HEADING)
    piece = Piece(title, _TEMPLATE, variables, bookmark=title)
    if (lines := _lines(companies)) > _MOST_LINES:
        return SheetTask(theme, sheet, (replace(piece, variables=variables | paged),), AREAS)
    size = max(_SMALLEST_TYPE, round(_LARGEST_TYPE - _SHRINK_A_LINE * max(0, lines - _HANDFUL), 1))
    return RunSheetTask(theme, sheet, (piece,), AREAS, min(size, _largest_type(theme)), paged)


def _largest_type(theme: Theme) -> float:
    return _LARGEST_TYPE if theme.language == ENGLISH else _LARGEST_TRANSLATED


def _lines(companies: Sequence[Company]) -> int:
    return sum(len(entry.copies) for company in companies for entry, _ in company.entries)


def _in_columns(rules: list[Line], ground: list[Line]) -> list[list[tuple[Line, bool]]]:
    """Each with whether it is of the ground. WeasyPrint takes long to balance columns itself."""
    every = [*((line, False) for line in rules), *((line, True) for line in ground)]
    heights = (ceil(len(" ".join(line)) / _LETTERS_A_LINE) for line, _ in every)
    tops = [0, *accumulate(heights)]
    splits = ((0, *cuts, len(every)) for cuts in combinations(range(len(tops)), _RULE_COLUMNS - 1))
    evenest = min(splits, key=lambda ends: max(tops[b] - tops[a] for a, b in pairwise(ends)))
    return [every[start:end] for start, end in pairwise(evenest)]
