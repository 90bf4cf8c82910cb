"""A build into a folder, with a reprint of what has changed since the last."""

from pathlib import Path

from generator.army.model import Army
from generator.jobs.build.files import Built, Order, build
from generator.jobs.build.reprint import REPRINT, REPRINT_PART, Printings, names_of, printed_copies
from generator.messages import all_of, in_a_row, say
from generator.output.folder import OutputFolder, output_folder
from generator.output.job import Job, OutputFile, Part, digest
from generator.output.transaction import checksum
from generator.render.engine.theme import load_theme
from generator.runtime.task_runner import TaskRunner
from generator.schema.problems import Place, Problem
from generator.schema.sizes import PARTS, PrintSettings

_LOOKALIKES = r"(cards|reference|battle|handouts|reprint)\.pdf|cards\.html"


def build_into(
    path: Path, army: Army, settings: PrintSettings, runner: TaskRunner, order: Order
) -> Built:
    built = build(army, settings, runner, order)
    state = digest([checksum(file.resolve()) for file in army.files])
    parts = {name: Part(name, state) for name in PARTS} | {"reprint": REPRINT_PART}
    left_out = [parts[name] for name in PARTS if order.make and name not in order.make]
    inputs = (*army.files, *load_theme(settings.theme).own_files)
    job = Job("build", army.sources, inputs, _LOOKALIKES, army, is_sequel=order.changed)
    with output_folder(path, job) as folder:
        printings = Printings(folder.memo, folder.open_cards)
        spoils = folder.has(REPRINT) and printings.last_shows(job.hidden)
        still_current = _reprint(built, folder, printings, order.changed, spoils, runner)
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
        left_out += [REPRINT_PART] if all(still_current) and not spoils else []
        unprinted = [REPRINT] if any(still_current) else []
        written = folder.write(files, left_out, unprinted, [REPRINT] if spoils else [])
    built.met_in_folder = written.remarks
    built.warnings += written.remarks
    return built


def _reprint(
    built: Built,
    folder: OutputFolder,
    printings: Printings,
    wanted: bool,
    spoils: bool,
    runner: TaskRunner,
) -> list[bool]:
    """Adds it to what was built. The last one `spoils` if it has a new secret on an open sheet.

    Returns whether each card of the last one is still current, and may yet have to be printed.
    """
    printed = built.deck
    if printed is None:
        return printings.still_current()
    fingerprints = printed.deck.fingerprints(printed.faces, printed.is_one_sided)
    every = list(printed_copies(printed.deck, fingerprints))
    is_whole = not printed.settings.only
    if wanted and is_whole and (gone := printings.gone_from(every)):
        built.summary.append(
            say("To put away, as no longer in the deck: {names}", names=all_of(gone))
        )
    if (turned := printings.turned_secret(every, whole_deck=is_whole)) and wanted:
        names = all_of(names_of(turned, every))
        built.summary.append(
            say("To take from the open cards, as now secret: {names}", names=names)
        )
    copies = printed.deck.copies
    owners = {copy.name: copy.design.known_as for copy in copies if not copy.secret}
    printings.name_open_cards(owners, whole_deck=is_whole)
    count = next((copy.serial.partition("/")[2] for copy in copies if copy.serial), "")
    if is_whole and (earlier := printings.recounted(count)) and wanted:
        what = say("The set's count went from {earlier} to {now}, so every card's number is new")
        built.summary.append(what.filled(earlier=earlier, now=count))
    changed = printings.changed_in(every, whole_deck=is_whole)
    still_current = printings.still_current()
    if wanted and spoils and is_whole:
        # It may not be printed yet, so the new one takes over its cards.
        new, still_current = set(changed), []
        changed = [copy for copy in every if copy in new or printings.is_in_the_last(copy)]
        built.summary.append(
            say("A card in reprint.pdf has become secret, so its cards are laid out anew")
        )
    if wanted and changed:
        printings.reprinted(changed)
        indexes = {copy.index for copy in changed}
        built.files[REPRINT] = printed.pdf(runner, indexes)
        built.summary.append(say("To reprint: {names}", names=in_a_row(names_of(changed, every))))
        built.summary += printed.where_the_secrets_are(REPRINT, indexes)
    elif wanted:
        holds = folder.has(REPRINT) and all(still_current) and not spoils
        built.summary.append(
            say("No card has changed since the last build, and reprint.pdf is still current")
            if holds
            else say("No card has changed since the last build, so there is nothing to reprint")
        )
    if wanted and printings.is_first:
        built.warnings.append(
            Problem(
                say(
                    "This folder has no record of an earlier build, so reprint.pdf has every card."
                ),
                Place(folder.path),
                "note",
            )
        )
    return still_current
