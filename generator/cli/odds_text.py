"""The odds as text for the terminal."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence

from rich.cells import cell_len

from generator.battle.balance import Balance
from generator.cli.reporting import styled
from generator.messages import say
from generator.wording.battle import verdict
from generator.wording.battle.report import NO_UNITS, ReportSection, sections
from generator.wording.locale import Locale, english_for

_WIDTH = 80
_BAR_WIDTH = 36


def odds_text(balance: Balance, with_story: bool) -> str:
    """The story takes the place of the tables."""
    locale = english_for(balance.army.print_settings)
    if not (balance.army.units or balance.verdict):
        return NO_UNITS
    rest: Iterable[ReportSection] = sections(balance.army) if balance.army.units else ()
    if with_story:
        rounds = verdict.story(balance, locale)
        rest = (ReportSection(title, items=lines, is_part=True) for title, lines in rounds)
    return "\n\n".join([*_fairness(balance, locale), *map(_section, rest)])


def _fairness(balance: Balance, locale: Locale) -> Iterator[str]:
    words = verdict.verdict_words(balance, locale)
    said = [styled(f"{words.word.title()} {words.for_whom}.", bold=True)] if words.word else []
    said += (textwrap.fill(text, _WIDTH) for text in (words.summary, *words.losses, words.advice))
    yield "\n".join([styled(str(verdict.HEADING), "red", bold=True), *filter(None, said)])
    if words.reasons:
        yield _section(ReportSection(str(say("Why")), items=words.reasons))
    totals = [(each.side.name, f"{each.points:,} points") for each in balance.strengths]
    yield "\n".join(_aligned(totals, 1))
    if balance.lineup:
        yield _chart([camp.name for camp in balance.lineup.field.camps], balance, locale)
        yield textwrap.fill(words.caveat, _WIDTH)


def _chart(names: Sequence[str], balance: Balance, locale: Locale) -> str:
    """A bar is solid up to the low end of its spread, and shaded from there to the high."""
    stages = verdict.stages(balance, locale)
    most = max(high for stage in stages for high in stage.highs) or 1
    rows: list[Sequence[str]] = []
    bars = []
    for stage in stages:
        for name, mean, low, high in zip(names, stage.points, stage.lows, stage.highs, strict=True):
            spread = f"{low:,}–{high:,}" if low < high else ""
            rows.append(("" if len(rows) % 2 else stage.label, name, f"{mean:,}", spread))
            solid, whole = (round(_BAR_WIDTH * points / most) for points in (low, high))
            bars.append("█" * solid + "░" * (whole - solid))
    lines = [f"{row}  {bar}".rstrip() for row, bar in zip(_aligned(rows, 2), bars, strict=True)]
    return "\n".join([styled(str(verdict.CHART_TITLE), "red", bold=True), *lines])


def _section(section: ReportSection) -> str:
    lines = [styled(section.title, "yellow" if section.is_part else "red", bold=True)]
    if section.text:
        lines.append(textwrap.fill(section.text, _WIDTH))
    if section.rows:
        heading, *rows = _aligned(section.rows, section.words)
        lines += [styled(heading, bold=True), *rows]
    lines += (
        textwrap.fill(item, _WIDTH, initial_indent="  ", subsequent_indent="    ")
        for item in section.items
    )
    return "\n".join(lines)


def _aligned(rows: Sequence[Sequence[str]], words: int) -> list[str]:
    """The first few columns are `words`, set left. The rest are figures, set right."""
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]

    def padded(index: int, cell: str) -> str:
        padding = " " * (widths[index] - cell_len(cell))
        return cell + padding if index < words else padding + cell

    return ["".join(f"  {padded(*cell)}" for cell in enumerate(row)) for row in rows]
