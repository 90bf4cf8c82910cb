"""A build into a folder, with a reprint of what has changed since the last."""

from pathlib import Path

from generator.army.model import Army
from generator.jobs.build.files import Built, Order, build
from generator.jobs.build.reprint import REPRINT, Reprint
from generator.messages import all_of, say
from generator.output.folder import OutputFolder, output_folder
from generator.output.job import Job, OutputFile, Part, digest
from generator.output.transaction import checksum
from generator.render.engine.theme import load_theme
from generator.runtime.task_runner import TaskRunner
from generator.schema.sizes import PARTS, PrintSettings

_LOOKALIKES = r"(cards|reference|battle|handouts|reprint)\.pdf|cards\.html"
_SHEETS = ("reference.pdf", "battle.pdf", "handouts.pdf")


def build_into(
    path: Path, army: Army, settings: PrintSettings, runner: TaskRunner, order: Order
) -> Built:
    built = build(army, settings, runner, order)
    state = digest([checksum(file.resolve()) for file in army.files])
    parts = {name: Part(name, state) for name in PARTS} | {"reprint": Part("reprint")}
    left_out = [parts[name] for name in PARTS if order.make and name not in order.make]
    inputs = (*army.files, *load_theme(settings.theme).own_files)
    job = Job("build", army.sources, inputs, _LOOKALIKES, army, is_sequel=order.changed)
    with output_folder(path, job) as folder:
        reprint = Reprint(folder, job.hidden)
        reprint.follow(built, runner, wanted=order.changed)
        if order.changed and (sheets := _changed_sheets(built, folder)):
            built.summary.append(
                say("Sheets that have changed, to print again: {names}", names=all_of(sheets))
            )
        files = (
            OutputFile(
                name,
                data,
                parts[Path(name).stem],
                for_players=name == "handouts.pdf",
                in_view=name == "cards.pdf",
            )
            for name, data in built.files.items()
        )
        left_out += [parts["reprint"]] if reprint.still_holds else []
        unprinted = [REPRINT] if reprint.may_be_unprinted else []
        written = folder.write(files, left_out, unprinted, [REPRINT] if reprint.spoils else [])
    built.met_in_folder = written.remarks
    built.warnings += written.remarks
    return built


def _changed_sheets(built: Built, folder: OutputFolder) -> list[str]:
    """A reprint has only the deck's cards."""
    made = (name for name in _SHEETS if name in built.files)
    return [name for name in made if not folder.holds(name, built.files[name])]
