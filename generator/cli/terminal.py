"""Stat blocks as text for the terminal."""

import shutil
import textwrap

from generator.army.model import Army
from generator.cli.reporting import styled
from generator.messages import say
from generator.wording.locale import Explanation, english_for
from generator.wording.phrases import Line
from generator.wording.prose import Prose, explained, stat_block

_WIDEST = 100
_ABILITY_WIDTH = 10


def army_text(army: Army, explain: bool) -> str:
    locale = english_for(army.print_settings)
    return "\n\n".join(
        _block_text(
            stat_block(each, locale), each.copies, explained(each, locale) if explain else ()
        )
        for each in army.combatants
    )


def _block_text(prose: Prose, copies: int, workings: tuple[Explanation, ...]) -> str:
    width = min(shutil.get_terminal_size().columns, _WIDEST)
    rule = styled("-" * width, "yellow")

    def paragraphs(lines: tuple[Line, ...], stop: str = "") -> list[str]:
        filled = [
            (label + stop, textwrap.fill(f"{label}{stop} {text}", width, subsequent_indent="  "))
            for label, text in lines
        ]
        return [text.replace(label, styled(label, bold=True), 1) for label, text in filled]

    title = styled(prose.name, "red", bold=True)
    if copies > 1:
        title += str(say(" ({copies} copies)", copies=copies))
    lines = [title, prose.description, rule, *paragraphs(prose.vitals), rule]
    if prose.abilities:
        for row in zip(*prose.abilities, strict=True):
            lines.append("".join(cell.ljust(_ABILITY_WIDTH) for cell in row).rstrip())
        lines += [rule, *paragraphs(prose.details), rule]
    for heading, entries in prose.sections:
        lines += [styled(heading.upper(), "red")] if heading else []
        lines += paragraphs(entries, ".")
    if workings:
        lines.append(styled(str(say("HOW THE NUMBERS CAME ABOUT")), "red"))
        lines += (f"  {step}" for step in workings)
    return "\n".join(lines)
