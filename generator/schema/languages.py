"""The languages that Muster prints in. Each but English is a folder of gettext catalogues."""

from collections.abc import Iterator
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from string import Formatter
from typing import TYPE_CHECKING

from generator.messages import say
from generator.resources import CATALOGUES
from generator.schema.problems import MusterError, Place, Problem

if TYPE_CHECKING:
    from babel.messages.catalog import Catalog, Message

ENGLISH = "en"
LANGUAGES = tuple(sorted({ENGLISH, *(file.parent.name for file in CATALOGUES.glob("*/*.po"))}))
BRACE_FORMAT = "python-brace-format"


def catalogued(code: str) -> str:
    """The language that Muster's own words take in a text of this one, such as de for de-CH."""
    language = code.partition("-")[0].lower()
    return language if language in LANGUAGES else ENGLISH


@cache
def catalogues_of(language: str) -> tuple["Catalog", ...]:
    """Poedit's own files are read, so a correction needs no step of compiling."""
    return tuple(map(_read, sorted((CATALOGUES / language).glob("*.po"))))


@cache
def translations_of(language: str) -> NullTranslations:
    translations = NullTranslations()
    for catalog in catalogues_of(language):
        translations.add_fallback(_compiled(catalog))
    return translations


def names_in_other_languages(kind: str) -> Iterator[tuple[str, str]]:
    """Each translated name of a creature, weapon or the like, with its English."""
    for catalog in (each for language in LANGUAGES for each in catalogues_of(language)):
        for entry in catalog:
            if entry.context == kind:
                yield from ((name, forms(entry.id)[0]) for name in forms(entry.string) if name)


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    """An entry's singular, and any plurals."""
    return (text,) if isinstance(text, str) else tuple(text or ())


def gaps_in(text: str) -> set[tuple[str, str | None]]:
    """Each with its format. Raises ValueError for a brace that is not closed."""
    return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None}


def _read(file: Path) -> "Catalog":
    # Imported here so that English never loads it.
    from babel.messages.pofile import PoFileError, read_po

    try:
        with file.open("rb") as opened:
            catalog = read_po(opened, abort_invalid=True)
    except (PoFileError, UnicodeError) as error:
        what = say("This is no catalogue: {error}. Save it from Poedit, as UTF-8.", error=error)
        raise MusterError(Problem(what, Place(file))) from None
    for entry in catalog:
        if BRACE_FORMAT in entry.flags and not keeps_its_gaps(entry):
            what = say(
                "The translation of '{text}' has other gaps. Copy each {{gap}} as it is.",
                text=forms(entry.id)[0],
            )
            raise MusterError(Problem(what, Place(file, entry.lineno)))
    return catalog


def _compiled(catalog: "Catalog") -> GNUTranslations:
    from babel.messages.mofile import write_mo

    compiled = BytesIO()
    write_mo(compiled, catalog)
    compiled.seek(0)
    return GNUTranslations(compiled)


def keeps_its_gaps(entry: "Message") -> bool:
    """A singular may do without the count, and an entry that is empty prints in English."""
    wanted = gaps_in(forms(entry.id)[-1])
    spare = {gap for gap in wanted if entry.pluralizable and gap[0] == "count"}
    try:
        return all(gaps_in(text) | spare == wanted for text in forms(entry.string) if text)
    except ValueError:
        return False
