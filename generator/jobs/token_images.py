"""The job of `muster export --to tokens`: a transparent picture of each, for a virtual tabletop."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from generator.army.model import Army
from generator.jobs.task_runner import TaskRunner
from generator.press.images import clear_png
from generator.press.names import slug
from generator.render.battle.stands import Stand, stands
from generator.render.battle.tables import AREAS
from generator.render.picking import picked
from generator.render.tasks import PagesTask, chunks
from generator.render.theme import Theme
from generator.wording.battle.cells import lettered
from generator.wording.battle.tokens import COLUMN_FILE, TOKEN_FILE

# Four times Roll20's square, so that a token stays sharp when the map is zoomed.
_PIXELS_A_SQUARE = 280
_LONGEST_SIDE = 4096
_STANDS_A_TASK = 20


def token_files(
    army: Army, only: Sequence[str], theme: Theme, runner: TaskRunner
) -> Iterator[tuple[str, bytes]]:
    """Each is named for its unit, its letter and its size in squares."""
    wanted = picked(
        list(stands(army)), only, lambda s: (s[0].name, lettered(s[0].name, s[0].letter))
    )
    named = list(_named(wanted))
    groups = list(chunks(named, lambda each: each[0], _STANDS_A_TASK))
    variables = ({"stands": tuple(stand for _, stand in group)} for group in groups)
    [results] = runner.run([PagesTask(theme, "field/images.html", AREAS, v) for v in variables])
    for group, result in zip(groups, results, strict=True):
        for page, (name, stand) in enumerate(group):
            across, down = _squares(stand)
            dpi = min(_PIXELS_A_SQUARE, _LONGEST_SIDE // max(across, down))
            yield name, clear_png(result.document, page, dpi, (across * dpi, down * dpi))


def _named(every: Sequence[Stand]) -> Iterator[tuple[str, Stand]]:
    """A unit of several columns comes whole, and as one column that can be copied and lost."""
    taken: Counter[str] = Counter()
    for stand in every:
        first = stand[0]
        kinds = {"": stand} | ({COLUMN_FILE: (replace(first, caption=""),)} if stand[1:] else {})
        for kind, tokens in kinds.items():
            name = "-".join(
                filter(None, (slug(first.name, TOKEN_FILE), first.letter.lower(), kind))
            )
            taken[name] += 1
            again = f"_{taken[name]}" if taken[name] > 1 else ""
            yield "{}{}-{}x{}.png".format(name, again, *_squares(tokens)), tokens


def _squares(stand: Stand) -> tuple[int, int]:
    return stand[0].width, stand[0].height * len(stand)
