"""Who is owed credit for what an army prints."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from generator.army.combatant import Credit
from generator.army.license_names import attribution_in, is_ogl
from generator.army.licenses import credits_of
from generator.army.model import Army
from generator.bestiary.bestiary import SOURCES
from generator.messages import (
    Listing,
    Message,
    all_of,
    in_a_row,
    phrase,
    phrase_as,
    phrase_count,
    say,
    sentences,
    translatable,
)
from generator.render.engine.fonts import fonts_of
from generator.render.engine.theme import Theme
from generator.render.matter.open_game_license import license_lines, open_game_content
from generator.rules.core.editions import DEFAULT_EDITION, Edition
from generator.rules.core.names import as_title
from generator.rules.core.statblock import System
from generator.rules.core.terms import term
from generator.schema.languages import ENGLISH
from generator.wording.locale import Locale
from generator.wording.phrases import Line
from generator.wording.systems import system_prose

# For each edition: how a creature's source names any release of its SRD, and the notice.
_SRDS: dict[Edition, tuple[str, Message]] = {
    2014: (
        "SRD 5.1",
        phrase(
            "This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) "
            "by Wizards of the Coast LLC and available at "
            "https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is "
            "licensed under the Creative Commons Attribution 4.0 International License available "
            "at https://creativecommons.org/licenses/by/4.0/legalcode. The material was modified."
        ),
    ),
    2024: (
        "SRD 5.2",
        phrase(
            "This work includes material from the System Reference Document 5.2.1 (“SRD 5.2.1”) "
            "by Wizards of the Coast LLC, available at https://www.dndbeyond.com/srd. "
            "The SRD 5.2.1 is licensed under the Creative Commons Attribution 4.0 International "
            "License, available at https://creativecommons.org/licenses/by/4.0/legalcode. "
            "The material was modified."
        ),
    ),
}


@dataclass(frozen=True)
class Besides:
    """What a product holds besides its army. Its `copyright` takes the place of the army's."""

    artists: tuple[str, ...] = ()
    systems: tuple[System, ...] = ()
    lines: tuple[Line, ...] = ()
    copyright: str | None = None
    title: str | None = None


_NOTHING = Besides()
_TRANSLATED = phrase(
    "Names and game terms largely follow the publisher’s translation of the SRD, under the same "
    "license. "
    "The text was translated from Muster’s English by a language model."
)


def credit_lines(army: Army, theme: Theme, besides: Besides = _NOTHING) -> list[Line]:
    """Pairs of a heading and its text, from the publisher's own to a licence's full text."""
    return [*acknowledgments(army, theme, besides), *license_text(army, besides)]


def license_text(army: Army, besides: Besides = _NOTHING) -> list[Line]:
    """Nothing, unless a licence asks to be printed whole."""
    notice = besides.copyright or army.print_settings.copyright
    title = besides.title or army.title
    return license_lines(army, f"{title}, {notice}" if title and notice else notice)


def acknowledgments(army: Army, theme: Theme, besides: Besides = _NOTHING) -> list[Line]:
    settings, locale = army.print_settings, Locale(language=theme.language)
    artists = (*besides.artists, *(look.art.artist for look in army.looks if look.art))
    lines: list[tuple[object, object]] = [
        (phrase("Copyright"), besides.copyright or settings.copyright),
        *besides.lines,
        *settings.credits,
        (phrase_as("credit for pictures", "Art"), all_of(filter(None, dict.fromkeys(artists)))),
        (phrase("Rules"), _rules((*army.systems, *besides.systems))),
        (phrase("SRD"), sentences(*_srd_notices(army), theme.language != ENGLISH and _TRANSLATED)),
        (phrase("Creatures"), sentences(*_borrowed_creatures(army))),
        (phrase("Fonts and emblems"), sentences(*_fonts_and_emblems(theme))),
        (phrase("Open Game Content"), _open_game_content(army)),
    ]
    texts: dict[str, dict[str, None]] = {}
    for heading, text in lines:
        if worded := locale.word(text or ""):
            texts.setdefault(locale.word(heading), {})[worded] = None
    return [(heading, _joined(parts)) for heading, parts in texts.items()]


def _joined(texts: Iterable[str]) -> str:
    *first, last = texts
    return " ".join([*(text if text[-1] in ".!?" else f"{text}." for text in first), last])


def _rules(systems: Sequence[System]) -> Listing:
    varied = {as_title(system.name): system.kind for system in systems if system.is_varied}
    variant = phrase("{name} is a house variant of the {kind} system.")
    variants = (variant.filled(name=n, kind=term("system", kind)) for n, kind in varied.items())
    sources = dict.fromkeys(system_prose(system).SOURCE for system in systems)
    afresh = phrase_count(
        "It is worded afresh, with rulings added where it is silent.",
        "Both are worded afresh, with rulings added where they are silent.",
        count=len(sources),
    )
    return sentences(*sources, sources and afresh, *variants)


def _srd_notices(army: Army) -> list[Message]:
    """An edition is in use for its weapons, spells and tables, even with none of its creatures."""
    editions = {each.edition for each in army.combatants if each.edition} or {DEFAULT_EDITION}
    sources = " ".join(credit.source or "" for credit in credits_of(army))
    return [
        notice
        for edition, (name, notice) in _SRDS.items()
        if edition in editions or name in sources
    ]


def _borrowed_creatures(army: Army) -> Iterator[Message]:
    """Those of one origin are named together."""
    borrowed = [credit for credit in credits_of(army) if _is_borrowed(credit)]
    names: dict[tuple[str, ...], dict[str, None]] = {}
    for credit in borrowed:
        names.setdefault(_origin(credit), {})[credit.creature] = None
    for origin, creatures in names.items():
        if origin:
            yield say(
                "{creatures} ({origin}).",
                creatures=all_of(tuple(creatures)),
                origin=in_a_row(origin),
            )
    if any(attribution_in(credit.license) for credit in borrowed):
        yield phrase("The material was modified.")


def _is_borrowed(credit: Credit) -> bool:
    """An SRD's notice is credit enough for its own creatures."""
    return credit.source not in SOURCES.values() or bool(credit.author or credit.copyright)


def _origin(credit: Credit) -> tuple[str, ...]:
    terms, attribution = credit.license or "", attribution_in(credit.license)
    has_link = "creativecommons.org" in terms.lower()
    parts = (
        credit.source,
        credit.author and translatable(phrase("by {author}", author=credit.author)),
        *(() if is_ogl(terms) else (line.removesuffix(".") for line in credit.copyright)),
        credit.url,
        terms,
        attribution.address if attribution and not has_link else None,
    )
    return tuple(filter(None, parts))


def _open_game_content(army: Army) -> Message | None:
    names = tuple(dict.fromkeys(credit.creature for credit in open_game_content(army)))
    return (
        phrase(
            "The game statistics of {creatures}, and those derived from them, are Open Game "
            "Content. They may only be Used under and in terms of the Open Game License Version "
            "1.0a.",
            creatures=all_of(names),
        )
        if names
        else None
    )


def _fonts_and_emblems(theme: Theme) -> Iterator[Message]:
    for built_in, sentence in (
        (False, say("{fonts}.")),
        (True, phrase("{fonts}, under the SIL Open Font License.")),
    ):
        names = tuple(
            phrase("{family} by {designer}", family=font.family, designer=font.designer)
            if font.designer
            else font.family
            for font in fonts_of(theme)
            if font.built_in == built_in
        )
        if names:
            yield sentence.filled(fonts=all_of(names))
    yield phrase(
        "Emblems from RPG Awesome by Daniela Howe and Ivan Montiel (OFL 1.1), after the icons "
        "made by Lorc, Delapouite, sbed and others of game-icons.net (CC BY 3.0, "
        "creativecommons.org/licenses/by/3.0). Made with Muster."
    )
