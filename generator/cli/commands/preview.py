"""`muster preview`."""

import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from generator.cli import options
from generator.messages import say


@click.command("preview")
@options.army_paths
@options.theme
@options.card
@options.paper
@click.option(
    "--port", type=click.IntRange(1024, 65535), metavar="N", help="The default is any free port."
)
@click.option("--no-open", is_flag=True, help="Only print the address; open no browser.")
def command(paths: tuple[Path, ...], port: int | None, no_open: bool, **flags: Any) -> None:
    """Show cards, sheets or a zine in the browser, anew at each save.

    Each PATH is an army file or a folder of them. For a zine, give its .md file alone.
    """
    import webbrowser

    from generator.studio.run import run_preview

    def on_ready(url: str) -> None:
        click.echo(say("commands.previewing", url=url))
        if not no_open:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    given = {name: value for name, value in flags.items() if value is not None}
    # Ctrl-C is the usual way out of a preview, and no failure.
    with suppress(KeyboardInterrupt):
        run_preview(paths, given, port or 0, on_ready)
