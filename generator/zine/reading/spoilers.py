"""Warns where a zine's own words name a secret of its army."""

import re
from collections.abc import Collection, Iterable, Iterator
from html import unescape

from generator.army.model import Army
from generator.army.resolving.spoilers import Mentions
from generator.messages import say
from generator.schema.problems import Place, Problem
from generator.schema.specs.validate import Entry
from generator.zine.model import FOOTER, Directive, Settings, Zine
from generator.zine.reading.front_matter import FrontMatter

Text = tuple[str, Place]

_ON_THE_COVER = ("title", "subtitle", "blurb", "author", "publisher", "copyright", "code")
_WITHIN_A_LINE = re.compile(r"</?(?:a|b|i|em|strong|span|code)\b[^>]*>")
# A picture's description is read aloud from screen.pdf.
_TAG = re.compile(r'<(?:img\b[^>]*?\balt="([^"]*)")?[^>]*>')


def cover_texts(front: Entry[FrontMatter], settings: Settings, army: Army | None) -> list[Text]:
    """A title that is taken from the army has been warned of there."""
    is_borrowed = army and not front.spec.title and settings.title == army.title
    keys = (key for key in _ON_THE_COVER if not (key == "title" and is_borrowed))
    return [(text, front.origin.at(key).place) for key in keys if (text := getattr(settings, key))]


def spoilers(
    zine: Zine, whole: Army, on_the_cover: Iterable[Text], printed: Collection[str]
) -> Iterator[Problem]:
    """Once a secret, where it is first named. The text may name those that are `printed` anyway."""
    mentions = Mentions(whole)
    if not mentions.names:
        return
    outside = say(
        "This prints on the cover, and it names {name}, which is secret. "
        "Reword it, unless the players are meant to know."
    )
    inside = say(
        "This names {name}, which is secret and is otherwise left out of the book. "
        "Reword it, unless the readers are meant to know."
    )
    found: dict[str, Problem] = {}
    for what, texts, known in ((outside, on_the_cover, ()), (inside, _prose(zine), printed)):
        for text, place in texts:
            for name in (name for name in mentions.within(text) if name not in known):
                found.setdefault(name, Problem(what.filled(name=name), place, "warning"))
    yield from found.values()


def further_mentions(zine: Zine, whole: Army, printed: Collection[str]) -> Iterator[Problem]:
    """It would not be enough to hold back the pages on which these secrets are `printed`."""
    mentions, found = Mentions(whole), dict[str, Problem]()
    what = say(
        "The text names the secret {name} too, first here. Keep such pages from the players as "
        "well."
    )
    for text, place in _prose(zine) if printed else ():
        for name in (name for name in mentions.within(text) if name in printed):
            found.setdefault(name, Problem(what.filled(name=name), place, "note"))
    yield from found.values()


def _prose(zine: Zine) -> Iterator[Text]:
    for part in zine.parts or ():
        place = Place(zine.path, part.line)
        if not isinstance(part, Directive):
            yield unescape(_TAG.sub(r" \1 ", _WITHIN_A_LINE.sub("", part.html))), place
        elif part.kind == FOOTER:
            yield part.name, place
    yield from ((" ".join(line), Place(zine.path)) for line in zine.settings.credits)
