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
from generator.jobs.token_images import token_files
from generator.jobs.tuckbox import tuckbox
from generator.messages import Message, say
from generator.press.impose import backs_first
from generator.press.inks import load_inks
from generator.press.names import slug
from generator.press.pdfx.convert import as_pdfx
from generator.press.preflight import preflight
from generator.press.shops import DRIVETHRU_CARDS
from generator.press.vendors import Target, vendor_files
from generator.render.cards.deck import Deck, army_copies, only_named, wording_for
from generator.render.cards.design import Design
from generator.render.cards.designer import UNTITLED
from generator.render.cards.extras import rules_card, whole_deck
from generator.render.credits import credit_lines
from generator.render.homebrewery import brew
from generator.render.pages import Card
from generator.render.theme import load_theme
from generator.schema.problems import Place, Problem
from generator.schema.sizes import PrintSettings
from generator.wording.cards.parts import Paragraph
from generator.wording.phrases import Line
from generator.wording.prose import Prose, leader_prose, siege_prose, unit_prose

_CARD_IMAGE = re.compile(r"(?:\d{3,}-.+-(?:1front|2back)|sheet-\d{3,}-(?:1faces|2backs))\.png")


@dataclass(frozen=True)
class Order:
    target: Target | Literal["dtc", "tuckbox", "tokens", "homebrewery"]
    folder: Path
    rules_card: bool = False
    credits_card: bool = False
    profile: Path | None = None
    thickness: float | None = None


@dataclass(frozen=True)
class Exported:
    summary: Message
    warnings: list[Problem]


def export(army: Army, settings: PrintSettings, order: Order, runner: TaskRunner) -> Exported:
    """Writes the files itself, one at a time, since a deck's images may not fit in memory."""
    if order.target == "homebrewery":
        exported = _as_brew(army, settings, order)
    elif order.target == "dtc":
        exported = _for_drivethru(army, settings, order, runner)
    elif order.target == "tuckbox":
        exported = _as_box(army, settings, order, runner)
    elif order.target == "tokens":
        tokens = token_files(army, settings.only, load_theme(settings.theme), runner)
        count = len(write_files(order.folder, tokens))
        exported = Exported(say("jobs.wrote_tokens", count=count, folder=order.folder), [])
    else:
        _, cards, warnings = _laid_out(army, settings, order, runner)
        title, address = army.title or UNTITLED, order.folder.resolve().as_uri()
        files = vendor_files(cards, settings.card, order.target, title, address)
        written = write_files(order.folder, files)
        summary = say("jobs.wrote_cards", count=len(cards), folder=order.folder, files=len(written))
        exported = Exported(summary, warnings + _leftovers(order.folder, written))
    # Credits are asked for by those who mean to publish.
    licenses = unknown_licenses(army) if order.credits_card or order.target == "dtc" else []
    return Exported(exported.summary, licenses + exported.warnings + runner.warnings)


def _laid_out(
    army: Army, settings: PrintSettings, order: Order, runner: TaskRunner
) -> tuple[Deck, list[Card], list[Problem]]:
    theme = load_theme(settings.theme)
    deck = whole_deck(army, settings, theme, order.rules_card, order.credits_card)
    [faces] = runner.run(deck.tasks)
    return deck, deck.cards(faces), deck.warnings(faces)


def _for_drivethru(
    army: Army, settings: PrintSettings, order: Order, runner: TaskRunner
) -> Exported:
    inks = load_inks(order.profile)
    _, cards, warnings = _laid_out(army, settings, order, runner)
    pages = backs_first(cards, settings.card, army.title or UNTITLED)
    document = as_pdfx(pages, inks, runner.on_progress)
    report = preflight(document, DRIVETHRU_CARDS)
    [path] = write_files(order.folder, [("deck.pdf", document)])
    if not order.credits_card:
        warnings.append(Problem(say("press.no_credits_card"), severity="note"))
    summary = say("press.wrote_deck", count=len(cards), path=path, report=report.summary)
    return Exported(summary, warnings + report.warnings(path))


def _as_box(army: Army, settings: PrintSettings, order: Order, runner: TaskRunner) -> Exported:
    deck, cards, _ = _laid_out(army, settings, order, runner)
    box = tuckbox(army, settings, deck, len(cards), order.thickness, runner)
    [path] = write_files(order.folder, [("tuckbox.pdf", box.document)])
    summary = say("press.wrote_box", count=len(cards), path=path, size=box.measures)
    return Exported(summary, box.warnings)


def _as_brew(army: Army, settings: PrintSettings, order: Order) -> Exported:
    title, theme = army.title or UNTITLED, load_theme(settings.theme)
    copies = only_named(army_copies(army, wording_for(settings, theme)), settings.only)
    wanted = {copy.design.name for copy in copies}
    blocks = [block for block in _stat_blocks(army, settings.metric) if block.name in wanted]
    systems = army.systems if order.rules_card else ()
    notes = [
        *(_as_note(rules_card(system, theme, settings.metric)) for system in systems),
        (str(say("jobs.credits_heading")), credit_lines(army, theme)),
    ]
    name = f"{slug(title, 'muster')}-homebrewery.md"
    [path] = write_files(order.folder, [(name, brew(title, blocks, notes).encode())])
    return Exported(say("jobs.wrote_blocks", count=len(blocks), path=path), [])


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
