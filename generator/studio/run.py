"""Runs a preview until Ctrl-C."""

import threading
from collections.abc import Callable, Sequence
from pathlib import Path

from generator.army.load import load_army
from generator.render.pango import load_weasyprint
from generator.render.theme import load_theme
from generator.schema.sizes import THEMES
from generator.studio.changes import watch
from generator.studio.server import Server
from generator.studio.session import Session
from generator.studio.subjects import Choices


def run_preview(
    paths: Sequence[Path], flags: Choices, port: int, on_ready: Callable[[str], None]
) -> None:
    """Rendering happens on the calling thread, so that Ctrl-C stops it at once.

    Errors in the files are shown in the page. Those that no save would mend are raised.
    """
    if missing := [path for path in paths if not path.exists()]:
        # It words the error, with a suggestion.
        load_army(missing)
    if (theme := flags.get("theme")) and (theme in THEMES or not Path(theme).is_dir()):
        flags = {**flags, "theme": load_theme(theme).name}
    # Also loaded now so that the first save is as quick as the rest, even after a full cache.
    load_weasyprint()
    session, stop = Session(paths, flags), threading.Event()
    watcher = threading.Thread(target=watch, args=(session.sources, session.changes, stop))
    with Server(session, port) as server:
        threading.Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        watcher.start()
        try:
            on_ready(server.url)
            while True:
                server.work()
        finally:
            stop.set()
            server.shutdown()
            watcher.join()
