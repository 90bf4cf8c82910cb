"""Plans an army's deck as tasks, and puts the cards together from what they return."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from generator.army.model import Army, Look, letters
from generator.battle.disguises import decoys
from generator.messages import say
from generator.render.cards.design import Design
from generator.render.cards.format import CardFormat
from generator.render.cards.task import CardsTask, LaidOutCard, LaidOutFace
from generator.render.cards.wording import Wording
from generator.render.pages import Card, Face, PageRef
from generator.render.pictures import PRINT_DPI
from generator.render.tasks import Rendered, chunks
from generator.render.theme import Theme
from generator.rules.names import fold
from generator.schema import limits
from generator.schema.located import PlacedName
from generator.schema.problems import Candidates, MusterError, Place, Problem
from generator.schema.sizes import PrintSettings

# Each PDF embeds its fonts anew, so smaller chunks make a larger file; larger make edits slower.
_DESIGNS_A_TASK = 9
_LETTERS_A_TASK = 52


@dataclass(frozen=True)
class Copy:
    """One unit's card, or cards if its text runs on. `art_place` is where its art is named."""

    design: Design
    letter: str = ""
    art_place: Place | None = None

    @property
    def name(self) -> str:
        return f"{self.design.name} {self.letter}".strip()


def wording_for(settings: PrintSettings, theme: Theme) -> Wording:
    return Wording(CardFormat(settings.card), settings.metric, grey=theme.art == "line")


def army_copies(army: Army, wording: Wording) -> list[Copy]:
    """Units, each followed by the false cards that mimic it; then leaders and siege weapons."""
    copies: list[Copy] = []
    false_cards = decoys(army)

    def add(design: Design, copy_letters: Sequence[str], look: Look) -> None:
        art_place = look.art.place if look.art else None
        copies.extend(Copy(design, letter, art_place) for letter in copy_letters)

    for unit in army.units:
        first, *others = unit.letters
        add(wording.unit(unit.block, unit.look), [first], unit.look)
        if others:
            add(wording.unit(unit.unled_block, unit.look), others, unit.look)
        for decoy in false_cards:
            if decoy.mimicked is unit:
                add(wording.unit(decoy.block, unit.look), decoy.letters, unit.look)
    for leader in army.leaders:
        add(wording.leader(leader), [""], leader.look)
    for weapon in army.siege:
        add(wording.siege(weapon), letters(weapon.copies), weapon.look)
    return copies


def only_named(copies: list[Copy], names: Sequence[str]) -> list[Copy]:
    """A name picks every copy, and a name with a letter picks one."""
    wanted = {fold(name) for name in names}
    known = tuple(dict.fromkeys(name for c in copies for name in (c.design.name, c.name)))
    folded = {fold(name) for name in known}
    problems = [
        Problem(
            say("printing.no_card", name=name),
            name.place if isinstance(name, PlacedName) else None,
            candidates=Candidates(name, known, say("printing.see_cards")),
        )
        for name in names
        if fold(name) not in folded
    ]
    if problems:
        raise MusterError(*problems)
    return [c for c in copies if not names or wanted & {fold(c.name), fold(c.design.name)}]


class Deck:
    """Each design is laid out once, however many copies it has. Letters are printed over it."""

    def __init__(self, copies: Sequence[Copy], card: CardFormat, theme: Theme) -> None:
        self.copies = copies
        self.card = card
        self.theme = theme
        self.designs = list(dict.fromkeys(copy.design for copy in copies))
        stamps = list(dict.fromkeys(copy.letter for copy in copies if copy.letter))
        self.tasks = [
            *(
                CardsTask(theme, card, designs=chunk)
                for chunk in chunks(self.designs, lambda design: design.name, _DESIGNS_A_TASK)
            ),
            *(
                CardsTask(theme, card, letters=tuple(stamps[start : start + _LETTERS_A_TASK]))
                for start in range(0, len(stamps), _LETTERS_A_TASK)
            ),
        ]

    def cards(self, results: Sequence[Rendered], one_sided: bool = False) -> list[Card]:
        """Text runs on to the back, unless `one_sided`, and then to further cards."""
        cards = []
        for copy, pdf, laid_out, stamp in self._laid_out(results):
            stamped = (PageRef(stamp[0], stamp[1]["page"]),) if stamp else ()
            faces: list[Face] = [(PageRef(pdf, f["page"]), *stamped) for f in laid_out["faces"]]
            back: Face = (PageRef(pdf, laid_out["back"]["page"]),)
            fronts, backs = (faces, []) if one_sided else (faces[::2], faces[1::2])
            for number, sides in enumerate(zip_longest(fronts, backs, fillvalue=back)):
                cards.append(Card(f"{copy.name} ({number + 1})" if number else copy.name, *sides))
        if len(cards) > limits.CARDS:
            raise MusterError(Problem(limits.TOO_MANY_CARDS))
        return cards

    def faces_html(self, results: Sequence[Rendered]) -> list[str]:
        """The markup of every face, fronts and backs in turn."""
        htmls = []
        for _, _, laid_out, stamp in self._laid_out(results):
            faces = [
                face["html"] + (stamp[1]["html"] if stamp else "") for face in laid_out["faces"]
            ]
            htmls += faces + [laid_out["back"]["html"]] * (len(faces) % 2)
        return htmls

    def warnings(self, results: Sequence[Rendered]) -> list[Problem]:
        coarse = [
            Problem(
                f"{copy.design.picture.file.name} prints at {laid_out['low_dpi']} dpi, and may "
                f"look blurred below {PRINT_DPI} dpi. Use a picture with more pixels.",
                copy.art_place,
                "warning",
            )
            for copy, _, laid_out, _ in self._laid_out(results)
            if copy.design.picture and laid_out["low_dpi"]
        ]
        long = [
            Problem(
                f"{copy.design.name} runs on to a further card. A larger --card, or 'drop' for "
                "what it can spare, may bring it back to one.",
                severity="note",
            )
            for copy, _, laid_out, _ in self._laid_out(results)
            if len(laid_out["faces"]) > 2
        ]
        return [*{problem.place: problem for problem in coarse}.values(), *dict.fromkeys(long)]

    def _laid_out(
        self, results: Sequence[Rendered]
    ) -> Iterator[tuple[Copy, bytes, LaidOutCard, tuple[bytes, LaidOutFace] | None]]:
        designs: dict[Design, tuple[bytes, LaidOutCard]] = {}
        stamps: dict[str, tuple[bytes, LaidOutFace]] = {}
        for task, result in zip(self.tasks, results, strict=True):
            for design, card in zip(task.designs, result.layout["cards"], strict=True):
                designs[design] = result.document, card
            for letter, face in zip(task.letters, result.layout["letters"], strict=True):
                stamps[letter] = result.document, face
        for copy in self.copies:
            yield copy, *designs[copy.design], stamps.get(copy.letter)
