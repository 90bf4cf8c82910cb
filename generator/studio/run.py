"""Runs a preview or a studio until Ctrl-C."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from pathlib import Path

import click

from generator.army.load import load_army
from generator.render.engine.theme import load_theme
from generator.schema.sizes import THEMES
from generator.studio.routes import preview_routes
from generator.studio.server import Site, listen, serve
from generator.studio.session import Session
from generator.studio.subjects import Choices
from generator.studio.worker import Worker

# Below the ports that systems hand out by themselves.
_USUAL_PORTS = range(20_000, 30_000)


def run_preview(
    paths: Sequence[Path], flags: Choices, port: int | None, on_ready: Callable[[str], None]
) -> None:
    """Errors in the files are shown in the page. Those that no save would mend are raised."""
    if missing := [path for path in paths if not path.exists()]:
        # It words the error, with a suggestion.
        load_army(missing)
    session, worker = Session(paths, _checked(flags)), Worker()
    routes = preview_routes("preview.html", lambda zine: session, session.changes, worker)
    serve(Site(routes, worker, session.changes, session.sources), listen(port), on_ready)


def run_studio(
    path: Path,
    flags: Choices,
    port: int | None,
    commands: Mapping[str, click.Command],
    on_ready: Callable[[str], None],
) -> None:
    """`commands` are those that make the downloads. Their options become the page's."""
    from generator.studio.editor.catalogue import bases
    from generator.studio.editor.door import Door
    from generator.studio.editor.downloads import Downloads
    from generator.studio.editor.fights import Fights
    from generator.studio.editor.folder import Folder
    from generator.studio.editor.layouts import Layouts
    from generator.studio.editor.routes import editor_routes
    from generator.studio.editor.studio import Studio

    studio, worker = Studio(Folder(path), _checked(flags)), Worker()
    # A page that was left open finds a studio that comes back on the same port.
    listener = listen(port, _USUAL_PORTS[studio.folder.number % len(_USUAL_PORTS)])
    door = Door.of(studio.memory, listener.getsockname()[1])
    with (
        closing(studio.memory),
        Downloads(studio, commands) as downloads,
        Fights(studio, worker) as fights,
        Layouts(studio, worker) as layouts,
    ):

        def sources() -> list[Path]:
            return [*studio.sources(), *layouts.sources()]

        routes = [
            *editor_routes(studio, downloads, fights, worker, door.key),
            *preview_routes("studio.html", studio.session, studio.changes, worker, layouts.ask),
        ]
        # Read now, while the browser starts, so that the gallery opens at once.
        worker.start(bases, {})
        site = Site(routes, worker, studio.changes, sources, door.prefix, door.lobby)
        serve(site, listener, on_ready)


def _checked(flags: Choices) -> Choices:
    if (theme := flags.get("theme")) and (theme in THEMES or not Path(theme).is_dir()):
        return {**flags, "theme": load_theme(theme).name}
    return flags
