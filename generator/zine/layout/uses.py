"""Where a section may show the user's pictures, and which line asks for each."""

from collections.abc import Iterator
from dataclasses import dataclass

from generator.messages import Message
from generator.render.engine.coarse import AS_LOGO
from generator.render.engine.pictures import Picture
from generator.schema.problems import Place
from generator.zine.book import Cover, Section


@dataclass(frozen=True)
class Use:
    """`id` is its element's. `place` names the file, and `line` is that of any block it is in."""

    id: str
    picture: Picture
    is_cropped: bool
    place: Place | None
    line: int | None = None
    role: Message | None = None


def uses(cover: Cover, section: Section) -> Iterator[Use]:
    for name, art in (("cover-art", cover.art), ("back-art", cover.back)):
        if art.picture:
            yield Use(name, art.picture, True, art.place)
    if cover.logo:
        yield Use("logo", cover.logo, False, cover.logo_place, role=AS_LOGO)
    for index, block in enumerate(section.blocks):
        if block.art and block.art.picture:
            yield Use(f"art-{index}", block.art.picture, True, block.art.place, block.line)
        for slot, (picture, place) in enumerate(zip(block.pictures, block.places, strict=False)):
            yield Use(f"picture-{index}-{slot}", picture, block.kind == "bleed", place, block.line)
