"""The job of `muster export`: an army as files for a card printer or another tool."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from generator.army.licenses import unknown_licenses
from generator.army.model import Army
from generator.jobs.output import write_files
from generator.jobs.task_runner import TaskRunner
from generator.messages import Message, say
from generator.press.names import slug
from generator.press.vendors import Target, vendor_files
from generator.render.cards.deck import Deck, army_copies, only_named, wording_for
from generator.render.cards.design import Design
from generator.render.cards.designer import UNTITLED
from generator.render.cards.extras import credits_card, extra_copies, rules_card
from generator.render.credits import credit_lines
from generator.render.homebrewery import brew
from generator.render.theme import load_theme
from generator.schema.problems import Place, Problem
from generator.schema.sizes import PrintSettings
from generator.wording.cards.parts import Paragraph
from generator.wording.phrases import Line
from generator.wording.prose import Prose, leader_prose, siege_prose, unit_prose

_CARD_IMAGE = re.compile(r"(?:\d{3,}-.+-(?:1front|2back)|sheet-\d{3,}-(?:1faces|2backs))\.png")


@dataclass(frozen=True)
class Order:
    target: Target | Literal["homebrewery"]
    folder: Path
    rules_card: bool = False
    credits_card: bool = False


@dataclass(frozen=True)
class Exported:
    summary: Message
    warnings: list[Problem]


def export(army: Army, settings: PrintSettings, order: Order, runner: TaskRunner) -> Exported:
    """Writes the files itself, one at a time, since a deck's images may not fit in memory."""
    title, theme = army.title or UNTITLED, load_theme(settings.theme)
    wording = wording_for(settings, theme)
    copies = only_named(army_copies(army, wording), settings.only)
    systems = army.systems if order.rules_card else ()
    extras = [rules_card(system, theme, settings.metric) for system in systems]
    # Credits are asked for by those who mean to publish.
    warnings = unknown_licenses(army) if order.credits_card else []
    if order.target == "homebrewery":
        wanted = {copy.design.name for copy in copies}
        blocks = [block for block in _stat_blocks(army, settings.metric) if block.name in wanted]
        notes = [
            *map(_as_note, extras),
            (str(say("jobs.credits_heading")), credit_lines(army, theme)),
        ]
        name = f"{slug(title, 'muster')}-homebrewery.md"
        [path] = write_files(order.folder, [(name, brew(title, blocks, notes).encode())])
        return Exported(say("jobs.wrote_blocks", count=len(blocks), path=path), warnings)
    if order.credits_card:
        extras.append(credits_card(army, theme))
    deck = Deck([*copies, *extra_copies(extras, army, wording)], wording.card, theme)
    [faces] = runner.run(deck.tasks)
    cards = deck.cards(faces)
    files = vendor_files(cards, settings.card, order.target, title, order.folder.resolve().as_uri())
    written = write_files(order.folder, files)
    return Exported(
        say("jobs.wrote_cards", count=len(cards), folder=order.folder, files=len(written)),
        warnings + deck.warnings(faces) + runner.warnings + _leftovers(order.folder, written),
    )


def _stat_blocks(army: Army, metric: bool) -> list[Prose]:
    return [
        *(unit_prose(unit, metric) for unit in army.units),
        *(leader_prose(entry, metric) for entry in army.leaders),
        *(siege_prose(weapon, metric) for weapon in army.siege),
    ]


def _as_note(card: Design) -> tuple[str, list[Line]]:
    return card.subtitle, [(p.label, p.text) for p in card.items if isinstance(p, Paragraph)]


def _leftovers(folder: Path, written: Iterable[Path]) -> list[Problem]:
    """Whoever uploads the whole folder would pay to have these printed too."""
    others = {path.name for path in folder.glob("*.png")} - {path.name for path in written}
    old = sorted(filter(_CARD_IMAGE.fullmatch, others))
    if not old:
        return []
    message = say("jobs.old_images", count=len(old), first=old[0])
    return [Problem(message, Place(folder), "warning")]
