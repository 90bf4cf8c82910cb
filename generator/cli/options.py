"""Arguments and options that several commands share."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, get_args

import click

from generator.messages import say
from generator.rules.core.editions import EDITIONS
from generator.schema.languages import LANGUAGES
from generator.schema.sizes import (
    DEFAULT_THEME,
    INCH,
    MM,
    THEMES,
    Backs,
    Flip,
    Layout,
    Paper,
    PrintSettings,
    Style,
    parse_back_offset,
    parse_card_size,
    parse_length,
    parse_parts,
)


def parsed_by(parse: Callable[[str], object]) -> Callable[[Any, Any, str | None], object]:
    def callback(context: click.Context, option: click.Parameter, typed: str | None) -> object:
        try:
            return None if typed is None else parse(typed)
        except ValueError as error:
            raise click.BadParameter(str(error)) from None

    return callback


def _all_parts(context: click.Context, option: click.Parameter, typed: tuple[str, ...]) -> object:
    return parsed_by(parse_parts)(context, option, ",".join(typed) if typed else None)


def one_of(*choices: str) -> click.Choice[str]:
    return click.Choice(choices, case_sensitive=False)


def edition(help: str) -> Callable[[Any], Any]:
    return click.option("--edition", type=click.Choice(EDITIONS), help=help)


army_paths = click.argument(
    "paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(path_type=Path)
)
output_folder = click.option(
    "-o",
    "--output",
    metavar="DIR",
    type=click.Path(path_type=Path),
    default="output",
    show_default=True,
    help="The folder to write to.",
)
card = click.option(
    "--card",
    metavar="SIZE",
    callback=parsed_by(parse_card_size),
    help="poker, tarot (the default), jumbo, or a size such as 3x5in or 63x88mm.",
)
paper = click.option("--paper", type=one_of(*get_args(Paper)), help="The default is letter.")
layout = click.option(
    "--layout",
    type=one_of(*get_args(Layout)),
    help="duplex (the default) prints both sides; fold and fronts need only one; "
    "pages is one face a page.",
)
flip = click.option(
    "--flip",
    type=one_of(*get_args(Flip)),
    help="The edge that your printer turns the sheet on. The default is long.",
)
back_offset = click.option(
    "--back-offset",
    metavar="X,Y",
    callback=parsed_by(parse_back_offset),
    help="Move the backs right and down, in mm. 'muster calibrate' measures it.",
)
bleed = click.option(
    "--bleed/--no-bleed", default=None, help="Run the art 1/8 in past each card's edge."
)
theme = click.option(
    "--theme",
    metavar="NAME|DIR",
    help=f"{DEFAULT_THEME} (the default), {', '.join(THEMES[1:])}, or a theme's folder.",
)
style = click.option(
    "--style",
    type=one_of(*get_args(Style)),
    help="table (the default) has the attacks on the front; portrait gives it to the picture.",
)
backs = click.option(
    "--backs",
    type=one_of(*get_args(Backs)),
    help="text (the default) lets long text run on to a back; faction and shared keep the backs "
    "of a faction, or of the deck, alike.",
)
rules_card = click.option(
    "--rules-card", is_flag=True, help="Add the rules in brief, for each system in use."
)
credits_card = click.option(
    "--credits-card", is_flag=True, help="Add a card of credits and licenses."
)
make = click.option(
    "--make",
    metavar="LIST",
    multiple=True,
    callback=_all_parts,
    help="Only these, with commas between: cards, reference, battle, handouts.",
)
only = click.option(
    "--only", metavar="NAME", multiple=True, help="Only this card, such as 'Guards B'. Repeatable."
)
all_cards = click.option(
    "--all-cards", is_flag=True, help="Every card, whatever 'only' the file's print: section has."
)
language = click.option(
    "--language", type=one_of(*LANGUAGES), help="Of all that is printed. The default is en."
)
metric = click.option(
    "--metric/--no-metric",
    default=None,
    help="Print meters, and centimeters on the table. The default in every language but English.",
)
no_cache = click.option("--no-cache", is_flag=True, help="Lay everything out anew.")
profile = click.option(
    "--profile",
    metavar="FILE.icc",
    type=click.Path(path_type=Path),
    help="The CMYK profile for DriveThru's files, in place of Muster's general one.",
)
spine = click.option(
    "--spine",
    metavar="WIDTH",
    callback=parsed_by(lambda text: parse_length(text, 4 * INCH)),
    help="The spine's width on the shop's template, such as 0.2in or 5mm. 0 is a stapled book.",
)
thickness = click.option(
    "--thickness",
    metavar="LENGTH",
    callback=parsed_by(lambda text: parse_length(text, 3 * MM)),
    help="Of one card, for the depth of the box. The default is 0.32mm.",
)


def only_for(use: str, applies: bool, **given: object) -> None:
    """Refuses options that would do nothing."""
    for name, value in given.items():
        if value is not None and not applies:
            raise click.UsageError(
                str(say("{option} is only for {use}.", option=f"--{name}", use=use))
            )


def with_flags(settings: PrintSettings, flags: dict[str, Any]) -> PrintSettings:
    """The flags that were given override a file's `print:` section."""
    given = {key: value for key, value in flags.items() if value is not None and value != ()}
    if given.pop("all_cards", False):
        settings = replace(settings, only=())
    settings = replace(settings, **given)
    if settings.conflict:
        raise click.UsageError(str(settings.conflict))
    return settings
