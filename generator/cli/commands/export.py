"""`muster export`."""

from pathlib import Path
from typing import Any

import click

from generator.cli import options
from generator.cli.reporting import end_for_shop, progress, report, report_briefly
from generator.jobs.exports import EXPORTS
from generator.jobs.exports.addresses import parse_address
from generator.messages import say

_HELP = "Write files for a card printer or another tool.\n\n\b\n" + "\n".join(
    f"{name:12} {export.help}" for name, export in EXPORTS.items()
)


@click.command("export", help=_HELP)
@options.army_paths
@click.option("--to", required=True, type=options.one_of(*EXPORTS), help="What the files are for.")
@options.output_folder
@options.card
@options.theme
@options.style
@options.backs
@options.only
@options.all_cards
@options.language
@options.metric
@options.rules_card
@click.option(
    "--credits-card/--no-credits-card",
    default=None,
    help="Add a card of credits and licenses. A deck for a printer has one by default.",
)
@options.profile
@options.paper
@options.thickness
@click.option(
    "--sheets-at",
    metavar="ADDRESS",
    callback=options.parsed_by(parse_address),
    help="The folder or web address where Tabletop Simulator will find the sheets. "
    "The default is the output folder.",
)
def command(
    paths: tuple[Path, ...],
    to: str,
    output: Path,
    rules_card: bool,
    credits_card: bool | None,
    profile: Path | None,
    thickness: float | None,
    sheets_at: str | None,
    **flags: Any,
) -> None:
    options.only_for("--to dtc", to == "dtc", profile=profile)
    options.only_for("--to tuckbox", to == "tuckbox", thickness=thickness)
    options.only_for("--to tts", to == "tts", **{"sheets-at": sheets_at})
    from generator.army.load import load_army
    from generator.jobs.exports.run import export
    from generator.jobs.exports.share import ExportOrder
    from generator.render.engine.cache import Cache
    from generator.runtime.task_runner import TaskRunner

    army = load_army(paths)
    report_briefly(army.remarks)
    # What a file picks out is for a reprint at home. A shop's deck and its box are paid for.
    flags["all_cards"] |= EXPORTS[to].for_printer
    settings = options.with_flags(army.print_settings, flags)
    with (
        progress(say("Laying out")) as on_progress,
        TaskRunner(Cache(), parallel=to != "homebrewery", on_progress=on_progress) as runner,
    ):
        order = ExportOrder(to, output, rules_card, credits_card, profile, thickness, sheets_at)
        exported = export(army, settings, order, runner)
    report(exported.warnings)
    for line in exported.summary:
        click.echo(line)
    end_for_shop(exported.is_faulty)
