"""A publisher's own lines in the credits."""

from typing import Annotated

from generator.messages import (
    all_of,
    phrase,
    say,
    translatable,
)
from generator.schema.specs import values
from generator.schema.specs.fields import ReadBy, as_list

_UNHEADED = translatable(phrase("Acknowledgments"))


def _lines(given: object) -> tuple[tuple[str, str], ...]:
    """Headings with their text or their list of names. Text with no heading is given one."""
    lines = []
    for item in as_list(given):
        table = item if isinstance(item, dict) else {_UNHEADED: item}
        for heading, text in table.items():
            if not (names := [values.text(name) for name in as_list(text)]):
                what = say(
                    "The credit '{heading}' has no text. Write it after the colon.", heading=heading
                )
                raise ValueError(what)
            lines.append(
                (
                    heading if heading is _UNHEADED else values.name(heading).rstrip(".:"),
                    translatable(all_of(names)),
                )
            )
    return tuple(lines)


OwnCredits = Annotated[tuple[tuple[str, str], ...], ReadBy(_lines, "object", "array", "string")]
