"""A transparent picture of each token, for a virtual tabletop."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from generator.army.model import Army
from generator.jobs.exports.share import Made, Share
from generator.messages import say_count
from generator.output.job import OutputFile, Part, digest
from generator.press.images import clear_png
from generator.press.names import slug
from generator.render.battle.stands import Stand, stands
from generator.render.battle.tables import AREAS
from generator.render.engine.tasks import PagesTask, chunks
from generator.wording.battle.cells import lettered
from generator.wording.battle.tokens import COLUMN_FILE, TOKEN_FILE
from generator.wording.locale import locale_for

# Four times Roll20's square, so that a token stays sharp when the map is zoomed.
_PIXELS_A_SQUARE = 280
_LONGEST_SIDE = 4096
_STANDS_A_TASK = 20


@dataclass(frozen=True)
class _Image:
    """It shows `tokens`, which are all or one of those of the `stand`."""

    name: str
    stand: Stand
    tokens: Stand

    @property
    def part(self) -> Part:
        return Part(_names(self.stand)[1], digest(self.stand))


def make(share: Share) -> Made:
    def stands_of(army: Army) -> list[Stand]:
        return list(stands(army, locale_for(share.settings), beside=share.open_army))

    wanted = set(share.pick(stands_of, _names))
    images = list(_images(stands_of(share.army)))
    return Made(
        _files([image for image in images if image.stand in wanted], share),
        lambda count: say_count(
            "Wrote {count:,} token to {folder}. Each name ends in its size in squares.",
            "Wrote {count:,} tokens to {folder}. Each name ends in its size in squares.",
            count=count,
            folder=share.folder,
        ),
        left_out=[image.part for image in images if image.stand not in wanted],
    )


def _files(images: Sequence[_Image], share: Share) -> Iterator[OutputFile]:
    groups = list(chunks(images, lambda image: image.name, _STANDS_A_TASK))
    variables = ({"stands": tuple(image.tokens for image in group)} for group in groups)
    tasks = [PagesTask(share.theme, "field/images.html", AREAS, each) for each in variables]
    [results] = share.runner.run(tasks)
    for group, result in zip(groups, results, strict=True):
        for page, image in enumerate(group):
            across, down = _squares(image.tokens)
            dpi = min(_PIXELS_A_SQUARE, _LONGEST_SIDE // max(across, down))
            data = clear_png(result.document, page, dpi, (across * dpi, down * dpi))
            yield OutputFile(image.name, data, image.part)


def _images(every: Sequence[Stand]) -> Iterator[_Image]:
    """Each is named for its unit, its letter and its size in squares.

    A unit of several columns comes whole, and as one column that can be copied and lost.
    """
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
            yield _Image("{}{}-{}x{}.png".format(name, again, *_squares(tokens)), stand, tokens)


def _names(stand: Stand) -> tuple[str, str]:
    return stand[0].known_as, lettered(stand[0].known_as, stand[0].letter)


def _squares(stand: Stand) -> tuple[int, int]:
    return stand[0].width, stand[0].height * len(stand)
