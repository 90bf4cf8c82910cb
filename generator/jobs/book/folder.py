"""A book into a folder."""

from dataclasses import replace
from pathlib import Path

from generator.jobs.book.publish import Published
from generator.messages import all_of, say
from generator.output.folder import Written, output_folder
from generator.output.job import Job, OutputFile
from generator.output.shell import command_for
from generator.press.shops import BOOK_PRINTERS, BookPrinter
from generator.render.engine.theme import load_theme
from generator.schema.problems import Place, Problem
from generator.zine.model import Zine

_LOOKALIKES = r"cover\.pdf"


def write_book(
    folder: Path,
    zine: Zine,
    book: Published,
    theme: str | None,
    profile: Path | None,
    press: BookPrinter | None = None,
) -> Written:
    style = load_theme(theme or zine.settings.theme)
    inputs = (*zine.files, *style.own_files, *filter(None, [profile]))
    for_players = zine.parts is None and not zine.tells_secrets
    in_view = not zine.tells_secrets
    files = (
        OutputFile(*file, for_players=for_players, in_view=in_view) for file in book.files.items()
    )
    job = Job("book", [zine.path], inputs, _LOOKALIKES, zine.whole_army)
    with output_folder(folder, job) as output:
        last = output.memo.pop("book", {}).get("press")
        if press:
            output.memo["book"] = {"press": press}
        lost = [name for name in ("print.pdf", "cover.pdf") if output.has(name)]
        written = output.write(files)
    shop = next((shop for key, shop in BOOK_PRINTERS.items() if key == last), None)
    if not (shop and lost) or last == press:
        return written
    what = say(
        "This folder no longer has the {names} made for {shop}. "
        "For that shop, run {command} again, with any other options that you gave.",
        names=all_of(lost),
        shop=shop.name,
        command=command_for(job.kind, job.sources, folder, f"--press {last}"),
    )
    return replace(written, remarks=[*written.remarks, Problem(what, Place(folder), "note")])
