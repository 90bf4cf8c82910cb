"""A book into a folder."""

from pathlib import Path

from generator.jobs.book.publish import Published
from generator.output.folder import Written, write_output
from generator.output.job import Job, OutputFile
from generator.render.engine.theme import load_theme
from generator.zine.model import Zine

_LOOKALIKES = r"cover\.pdf"


def write_book(
    folder: Path, zine: Zine, book: Published, theme: str | None, profile: Path | None
) -> Written:
    style = load_theme(theme or zine.settings.theme)
    inputs = (*zine.files, *style.own_files, *filter(None, [profile]))
    for_players = zine.parts is None and not zine.tells_secrets
    in_view = not zine.tells_secrets
    files = (
        OutputFile(*file, for_players=for_players, in_view=in_view) for file in book.files.items()
    )
    job = Job("book", [zine.path], inputs, _LOOKALIKES, zine.whole_army)
    return write_output(folder, job, files)
