"""A copy's faces as they came back from layout, and what there is to say about them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from generator.messages import say
from generator.render.cards.design import Design
from generator.render.cards.task import LaidOutFace
from generator.render.engine.pictures import PRINT_DPI, Picture
from generator.schema.problems import Place, Problem

# A page, and the PDF that it is in.
Layer = tuple[bytes, LaidOutFace]
# Layers that are printed on top of each other.
Side = tuple[Layer, ...]

_CANNOT_DROP = ("free", "siege")
_RUNS_ON = say(
    "{name} runs on to a further card. A larger --card, or less text, may bring it back to one."
)
_RUNS_ON_WITH_DROP = say(
    "{name} runs on to a further card. A larger --card, or 'drop' for what it can "
    "spare, may bring it back to one."
)


@dataclass(frozen=True)
class LaidOutCopy:
    """`back` is empty if text takes every side."""

    design: Design
    art_place: Place | None
    faces: Sequence[Side]
    back: Side

    def cards(self, text_on_backs: bool) -> list[tuple[Side, Side]]:
        """Each card's front and back."""
        faces = self.faces
        fronts, backs = (faces[::2], faces[1::2]) if text_on_backs else (faces, ())
        return list(zip_longest(fronts, backs, fillvalue=self.back))

    def coarse_pictures(self) -> Iterator[tuple[Picture, Place, int]]:
        shown = (
            (self.design.picture, self.art_place, self.faces[0]),
            (self.design.back.picture, None, self.back),
        )
        for picture, place, side in shown:
            if picture and side and (dpi := side[0][1]["low_dpi"]):
                yield picture, place or Place(picture.file), dpi

    def remarks(self, text_on_backs: bool) -> Iterator[Problem]:
        for picture, place, dpi in self.coarse_pictures():
            message = say(
                "{name} prints at {dpi} dpi, and may look blurred below {wanted} dpi. "
                "Use a picture with more pixels.",
                name=picture.file.name,
                dpi=dpi,
                wanted=PRINT_DPI,
            )
            yield Problem(message, place, "warning")
        if len(self.cards(text_on_backs)) > 1 and self.design.sign:
            what = _RUNS_ON if self.design.kind in _CANNOT_DROP else _RUNS_ON_WITH_DROP
            yield Problem(what.filled(name=self.design.known_as), severity="note")
