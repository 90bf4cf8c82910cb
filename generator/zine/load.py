"""Loads a zine: a Markdown file with its armies and pictures, or an army alone."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path

from generator.army.licenses import unknown_licenses
from generator.army.load import load_army
from generator.army.model import Army
from generator.army.resolving.context import Context
from generator.messages import say
from generator.schema import limits
from generator.schema.files.text import read_text
from generator.schema.languages import catalogued
from generator.schema.problems import MusterError, Place, Problem, reason_of, refusal
from generator.schema.specs.validate import Entry
from generator.wording.locale import Locale
from generator.zine.brews.brew import Brew
from generator.zine.brews.signs import first_sign
from generator.zine.model import (
    CREDITS,
    FORMATTING,
    Directive,
    Heading,
    Part,
    Passage,
    Settings,
    Zine,
    anchor_of,
)
from generator.zine.reading.comments import Uncommented, without_comments
from generator.zine.reading.directives import Directives
from generator.zine.reading.files import find_army
from generator.zine.reading.front_matter import FrontMatter, split_front_matter
from generator.zine.reading.manuscript import Manuscript
from generator.zine.reading.marks import Marks
from generator.zine.reading.prose import ProseReader
from generator.zine.reading.secrets import for_readers
from generator.zine.reading.settings import settings_of, title_from, usual_size
from generator.zine.reading.spoilers import Text, cover_texts
from generator.zine.reading.syntax import directive_starts, quotation_marks
from generator.zine.recognize import is_zine_file

# Each directive may stand for pages of text, so a short file could otherwise ask for any length.
_MOST_DIRECTIVES = limits.CARDS


def load_zine(path: Path, with_secrets: bool = False, language: str | None = None) -> Zine:
    """`language` overrides its own. Raises MusterError with every error found."""
    is_written = is_zine_file(path) or _is_downloaded_brew(path)
    zine, cover = _written(path, language) if is_written else (_army_book(path, language), [])
    # The title of a battle with no name is Muster's own.
    title = Locale(language=catalogued(zine.settings.language)).word(zine.settings.title)
    zine = replace(zine, settings=replace(zine.settings, title=title))
    return for_readers(zine, with_secrets, cover)


def _written(path: Path, language: str | None) -> tuple[Zine, list[Text]]:
    """With the words on its covers."""
    context = Context(folders=[path.parent.resolve()], files=[path])
    text = read_text(path, limits.ARMY_FILE_BYTES, context.problems)
    front, source = _read(text, path, context)
    _check_directive_count(source)
    army = find_army(front.spec.armies, front.origin.at("armies"), context)
    settings = settings_of(front, army, context)
    settings = replace(settings, language=language or settings.language)
    marks = Marks(source, army, settings.language)
    if settings.blurb:
        line = front.origin.at("blurb").line or 1
        settings = replace(settings, blurb=marks.written(settings.blurb, line))
    prose = ProseReader(source, quotation_marks(settings.language), marks)
    parts = prose.parts
    if isinstance(source, Brew):
        settings, parts = source.as_book(settings, front.spec, parts)
    army_failed = army is None and (bool(front.spec.armies) or not front.whole)
    parts = list(_checked(parts, Directives(army, army_failed), source))
    anchors = dict.fromkeys((anchor_of(CREDITS), *_anchors(parts)))
    broken = [link for link in prose.links if source.anchor(link[0]) not in anchors]
    source.broken_links(broken, anchors)
    source.finish()
    context.raise_errors()
    if all(isinstance(part, Directive) and part.kind in FORMATTING for part in parts):
        what = say("There is nothing to print. Write some text, or a line such as '::roster'.")
        raise refusal(what, path)
    remarks = (*_army_remarks(army), *dict.fromkeys(context.problems))
    zine = Zine(path, settings, army, tuple(parts), remarks, tuple(dict.fromkeys(context.files)))
    return zine, cover_texts(front, settings, army)


def _is_downloaded_brew(path: Path) -> bool:
    """Homebrewery saves its source as .txt."""
    if path.suffix.lower() != ".txt":
        return False
    text = read_text(path, limits.ARMY_FILE_BYTES)
    shown = without_comments(text, path, Manuscript.code_in)
    # A comment that is never closed may hide every sign, and is then the thing to report.
    return bool(first_sign(shown.text) or (shown.problems and first_sign(text)))


def _read(text: str, path: Path, context: Context) -> tuple[Entry[FrontMatter], Manuscript]:
    shown = _uncommented(text, path, Manuscript)
    front, body = split_front_matter(shown.text, path, context.problems)
    dialect = _dialect(body, front.spec.dialect, path, context)
    if dialect is Brew:
        # The dialects differ in what they take for code.
        shown = _uncommented(text, path, Brew)
        _, body = split_front_matter(shown.text, path, [])
    context.problems += shown.problems
    return front, dialect(replace(shown, text=body).numbered_lines(), path, context)


def _uncommented(text: str, path: Path, dialect: type[Manuscript]) -> Uncommented:
    shown = without_comments(text, path, dialect.code_in)
    Context(problems=list(shown.problems)).raise_errors()
    return shown


def _dialect(body: str, named: str | None, path: Path, context: Context) -> type[Manuscript]:
    if named is None and (line := first_sign(body)):
        what = say(
            "Read as a Homebrewery or GM Binder file, because of this line. "
            "To read it as plain Markdown, write 'dialect: muster' in its settings."
        )
        context.problems.append(Problem(what, Place(path, line), "note"))
        return Brew
    return Manuscript if named in (None, "muster") else Brew


def _check_directive_count(source: Manuscript) -> None:
    if start := next(islice(directive_starts(source.text), _MOST_DIRECTIVES, None), None):
        line = source.typed_line(source.text.count("\n", 0, start))
        what = say(
            "This is past the limit of {most:,} directives. Split the zine.", most=_MOST_DIRECTIVES
        )
        raise refusal(what, source.file, line)


def _army_book(path: Path, language: str | None) -> Zine:
    what = say(
        "Passed over: a folder gets a book made from its armies. "
        "To print this one, run 'muster zine' on the file itself."
    )
    passed_over = [Problem(what, Place(file), "warning") for file in _zines_in(path)]
    try:
        army = load_army(path)
    except MusterError as error:
        raise MusterError(*passed_over, *error.problems) from None
    title = army.title or title_from(path)
    settings = Settings(
        title,
        size=usual_size(army),
        theme=army.print_settings.theme,
        columns=2,
        language=language or army.print_settings.language,
    )
    return Zine(path, settings, army, None, (*passed_over, *_army_remarks(army)), army.files)


def _zines_in(folder: Path) -> Iterator[Path]:
    """Markdown files that are meant for Muster, and are no mere notes."""
    with suppress(OSError):
        for file in sorted(filter(is_zine_file, folder.iterdir())):
            with suppress(MusterError):
                text = read_text(file, limits.ARMY_FILE_BYTES) if file.is_file() else ""
                if file.stem.lower() == "zine" or "\narmies:" in text:
                    yield file


def _checked(parts: list[Part], directives: Directives, source: Manuscript) -> Iterator[Part]:
    for part in parts:
        try:
            yield directives.checked(part) if isinstance(part, Directive) else part
        except ValueError as error:
            source.context.problems.append(Problem(reason_of(error), Place(source.file, part.line)))
            yield part


def _anchors(parts: list[Part]) -> Iterator[str]:
    for part in parts:
        yield from part.anchors
        if isinstance(part, Heading):
            yield anchor_of(part.text)
        elif isinstance(part, Passage):
            yield from [anchor_of(part.caption[0])] if part.kind == "monster" else []
        elif part.kind in ("unit", "card", "leader", "faction"):
            yield anchor_of(part.name)


def _army_remarks(army: Army | None) -> tuple[Problem, ...]:
    return (*army.remarks, *unknown_licenses(army)) if army else ()
