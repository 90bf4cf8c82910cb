"""`muster theme`."""

from pathlib import Path

import click

from generator.cli import options
from generator.messages import say
from generator.output.shell import typed_path
from generator.schema.sizes import DEFAULT_THEME, THEMES


@click.command("theme")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option(
    "--from",
    "name",
    type=options.one_of(*THEMES),
    default=DEFAULT_THEME,
    show_default=True,
    help="The theme to copy.",
)
@click.option(
    "--all", "whole", is_flag=True, help="Copy every built-in file, to read or pick from."
)
def command(folder: Path, name: str, whole: bool) -> None:
    """Copy a theme to DIR, to start your own from.

    It writes theme.yaml, custom.css and fonts.css, so the rest follows Muster's updates. No file is
    ever overwritten.
    """
    from generator.jobs.tools.theme_copy import theme_copy
    from generator.output.user_files import create_files

    create_files(folder, theme_copy(name, whole).items())
    # A bare "ink" would mean the built-in theme, not the folder.
    typed = typed_path(f"./{folder}" if str(folder).lower() in THEMES else str(folder))
    what = say(
        "Copied {name} to {folder}. Start with custom.css, and add: --theme {typed}",
        name=name,
        folder=folder,
        typed=typed,
    )
    click.echo(what)
