"""A copy's faces as they came back from layout, and what there is to say about them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from generator.messages import say
from generator.render.cards.design import Design
from generator.render.cards.task import LaidOutFace
from generator.render.engine.coarse import AS_CREST, AS_LOGO, AS_SET_SYMBOL, Coarse
from generator.render.engine.pictures import Picture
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

    def coarse_pictures(self, marks: Mapping[str, Picture | None]) -> Iterator[Coarse]:
        """`marks` are the theme's logo and set symbol."""
        design, faces = self.design, [face for side in self.faces for _, face in side]
        back = [face for _, face in self.back]
        shown = (
            (design.picture, faces, self.art_place, None),
            (design.back.picture, back, None, None),
            (design.crest or design.back.crest, faces + back, None, AS_CREST),
            (marks["logo"], faces + back, None, AS_LOGO),
            (marks["set_symbol"], faces + back, None, AS_SET_SYMBOL),
        )
        for picture, sides, place, role in shown:
            for side in sides:
                if picture and (dpi := side["coarse"].get(picture.url)):
                    yield Coarse(picture.file, dpi, place, role)

    def remarks(self, text_on_backs: bool) -> Iterator[Problem]:
        if len(self.cards(text_on_backs)) > 1 and self.design.sign:
            what = _RUNS_ON if self.design.kind in _CANNOT_DROP else _RUNS_ON_WITH_DROP
            yield Problem(what.filled(name=self.design.known_as), severity="note")
