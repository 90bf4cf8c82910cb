"""The job of `muster export`: an army as files for a card printer or another tool."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from importlib import import_module

from generator.army.licenses import unknown_licenses
from generator.army.model import Army
from generator.jobs.exports import EXPORTS
from generator.jobs.exports.share import ExportOrder, Made, Share
from generator.messages import Message, say
from generator.output.folder import write_output
from generator.output.job import Job, OutputFile, Part
from generator.render.engine.theme import theme_for
from generator.runtime.task_runner import TaskRunner
from generator.schema.problems import Place, Problem
from generator.schema.sizes import PrintSettings

# A box is for a printer too, but shows no secret.
_DECKS = [f"export {to}" for to, kind in EXPORTS.items() if kind.for_printer and to != "tuckbox"]
_ONLY_SOME = say("This is only part of the deck. To upload it whole, export again without --only.")
_NO_HOUSE_RULES = say("Your house rules are on no card. To put them in the deck, add --rules-card.")


@dataclass(frozen=True)
class Exported:
    summary: list[Message]
    warnings: list[Problem]
    is_faulty: bool


def export(army: Army, settings: PrintSettings, order: ExportOrder, runner: TaskRunner) -> Exported:
    kind, theme = EXPORTS[order.target], theme_for(settings)
    make = import_module(f"{__package__}.{kind.module}").make
    whole = Share("whole", settings, theme, order, runner, army)
    shares = [whole] if kind.for_printer else [replace(whole, half=h) for h in ("open", "secret")]
    made: dict[str, Made] = {share.half: make(share) for share in shares}
    counts: Counter[str] = Counter()

    def files() -> Iterator[OutputFile]:
        for half, product in made.items():
            for file in product.files:
                counts[half] += 1
                part = _in(half, file.part)
                yield replace(file, part=part, secret=half == "secret", for_players=half == "open")

    inputs = (*army.files, *theme.own_files, *filter(None, [order.profile]))
    job = Job(
        f"export {order.target}", army.sources, inputs, kind.lookalikes, army, whole_decks=_DECKS
    )
    left_out = [_in(half, part) for half, product in made.items() for part in product.left_out]
    written = write_output(order.folder, job, files(), left_out)

    # Credits are printed by those who mean to publish.
    warnings = unknown_licenses(army) if order.extras.credits or kind.for_printer else []
    warnings += (warning for product in made.values() for warning in product.warnings)
    warnings += (*runner.warnings, *written.remarks)
    if job.kind in _DECKS and not order.rules_card and any(s.rules for s in army.systems):
        warnings.append(Problem(_NO_HOUSE_RULES, severity="note"))
    if job.kind in _DECKS and settings.only:
        warnings.append(Problem(_ONLY_SOME, Place(order.folder), "note"))
    if counts["secret"]:
        warnings.append(
            Problem(
                say("The secrets are in this folder. Keep it from the players."),
                Place(shares[-1].folder),
                "note",
            )
        )
    return Exported(
        [made[half].summary(count) for half, count in counts.items()],
        list(dict.fromkeys(warnings)),
        any(product.is_faulty for product in made.values()),
    )


def _in(half: str, part: Part) -> Part:
    """A unit that turns secret is no longer the part that it was."""
    return replace(part, name=f"{half} {part.name}")
