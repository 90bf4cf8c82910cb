"""`muster recruit`."""

from pathlib import Path

import click

from generator.cli import options
from generator.cli.reporting import misuse, report
from generator.messages import say
from generator.rules.fight.tally import WORDS, Word
from generator.schema.problems import Problem


@click.command("recruit")
@options.army_paths
@click.option("--faction", required=True, metavar="NAME", help="The faction that gets the units.")
@click.option(
    "--verdict",
    type=options.one_of(*WORDS),
    help="How the battle should be for the players. The default is even.",
)
@click.option(
    "--points", type=click.IntRange(1, 1_000_000), metavar="N", help="A sum to spend instead."
)
@click.option(
    "--from", "bases", multiple=True, metavar="BASE", help="A creature to draw on. Repeatable."
)
@click.option(
    "--to",
    "file",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Add them to this army file.",
)
def command(
    paths: tuple[Path, ...],
    faction: str,
    verdict: Word | None,
    points: int | None,
    bases: tuple[str, ...],
    file: Path | None,
) -> None:
    """Propose units that make the battle even, or as hard as you ask.

    They are of the bases in --from, or else of the faction's own, or else of creatures that
    belong together.
    """
    if verdict and points:
        raise misuse(say("Give --verdict or --points, not both."))
    from generator.battle.recruiting.proposal import propose
    from generator.jobs.tools.recruit import append_recruits, as_army_file, check_target, trial_of
    from generator.wording.battle.recruits import proposal_words
    from generator.wording.locale import locale_for

    if file:
        check_target(file)
    trial, wanted = trial_of(paths, file), points or verdict or "even"
    proposal = propose(trial, faction, wanted, bases, locale_for(trial.army.print_settings))
    if proposal.sections and file:
        append_recruits(file, proposal.sections, trial.army)
        click.echo(say("Added them to {file}", file=file))
    elif proposal.sections:
        click.echo(as_army_file(proposal.sections, trial.army), nl=False)
    *notes, last = proposal_words(proposal, wanted)
    report([Problem(note, severity="note") for note in notes])
    report([Problem(last, severity="note" if proposal.is_as_asked else "warning")])
