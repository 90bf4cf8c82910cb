"""Loads a zine: a Markdown file with its armies and pictures, or an army alone."""

import os
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path

from generator.army.context import Context, Unusable
from generator.army.licenses import unknown_licenses
from generator.army.load import load_army
from generator.army.model import Army, Art
from generator.schema import limits
from generator.schema.problems import MusterError, Place, Problem, did_you_mean
from generator.schema.text import read_text
from generator.schema.validate import Entry
from generator.zine.directives import Directives
from generator.zine.files import beside, find_picture, find_theme
from generator.zine.front_matter import FrontMatter, split_front_matter
from generator.zine.markdown import ProseReader, anchor_of
from generator.zine.model import Directive, Heading, Part, Settings, Zine
from generator.zine.recognize import is_zine_file
from generator.zine.syntax import directive_starts

# Each directive may stand for pages of text, so a short file could otherwise ask for any length.
_MOST_DIRECTIVES = limits.CARDS
_MOST_ERRORS = 100


def load_zine(path: Path) -> Zine:
    """Raises MusterError with every error found."""
    if not is_zine_file(path):
        return _army_book(path)
    context = Context(folders=[path.parent.resolve()], files=[path])
    text = read_text(path, limits.ARMY_FILE_BYTES, context.problems)
    front, body = split_front_matter(text, path, context.problems)
    _check_directive_count(body, path)
    army = _armies(front, context)
    settings = _settings(front, army, context)
    prose = ProseReader(body, path, context)
    army_failed = army is None and (bool(front.spec.armies) or not front.whole)
    parts = _checked(prose.parts, Directives(army, army_failed), path, context)
    if not parts:
        message = "There is nothing to print. Write some text, or a line such as '::roster'."
        context.problems.append(Problem(message, Place(path)))
    _check_links(prose.links, parts, path, context)
    context.raise_errors()
    remarks = (*_army_remarks(army), *context.problems)
    files = tuple(dict.fromkeys(context.files))
    return Zine(path, settings, army, parts, tuple(prose.pictures), remarks, files)


def _check_directive_count(body: str, path: Path) -> None:
    if start := next(islice(directive_starts(body), _MOST_DIRECTIVES, None), None):
        message = f"This is past the limit of {_MOST_DIRECTIVES:,} directives. Split the zine."
        raise MusterError(Problem(message, Place(path, body.count("\n", 0, start) + 1)))


def _army_book(path: Path) -> Zine:
    army = load_army(path)
    settings = Settings(army.title or _title_from(path), theme=army.print_settings.theme)
    if army.print_settings.paper == "a4":
        settings = replace(settings, size="a5")
    return Zine(path, settings, army, None, remarks=_army_remarks(army), files=army.files)


def _title_from(path: Path) -> str:
    words = path.resolve().stem.replace("-", " ").replace("_", " ")
    return words.title() if words.islower() else words


def _armies(front: Entry[FrontMatter], context: Context) -> Army | None:
    paths = []
    for index, typed in enumerate(front.spec.armies):
        origin = front.origin.at("armies", index)
        paths.append(beside(origin, typed))
        if not os.path.exists(paths[-1]):  # noqa: PTH110 (Path.exists raises on too long a name)
            near = [file.name for file in origin.file.parent.iterdir()]
            advice = did_you_mean(typed, near, "Paths start from this file's folder.")
            if "," in typed:
                advice = f"Put a list in brackets: [{typed}]"
            context.refuse(origin, f"There is no army file '{typed}'. {advice}")
            paths.pop()
    try:
        army = load_army(paths) if paths else None
    except MusterError as error:
        context.problems += error.problems
        return None
    if army:
        context.files += army.files
        context.folders += {file.parent.resolve() for file in army.files}
    return army if len(paths) == len(front.spec.armies) else None


def _settings(front: Entry[FrontMatter], army: Army | None, context: Context) -> Settings:
    spec, origin = front.spec, front.origin
    cover = None
    if spec.cover:
        at_file = origin.at("cover", "file")
        with suppress(Unusable):
            file = find_picture(spec.cover.file, at_file, context)
            cover = Art(file, at_file.place, spec.cover.focus, spec.cover.artist)
    theme = army.print_settings.theme if army else Settings.theme
    return Settings(
        title=spec.title or (army and army.title) or _title_from(origin.file),
        subtitle=spec.subtitle,
        author=spec.author,
        blurb=spec.blurb,
        artists=tuple(spec.artists),
        language=spec.language,
        size=spec.size,
        columns=spec.columns,
        paper=spec.paper,
        theme=find_theme(spec.theme, origin.at("theme"), context) if spec.theme else theme,
        cover=cover,
        pages=spec.pages,
        pages_place=origin.at("pages").place if spec.pages else None,
    )


def _checked(
    parts: list[Part], directives: Directives, path: Path, context: Context
) -> tuple[Part, ...]:
    checked = []
    for part in parts:
        try:
            checked.append(directives.checked(part) if isinstance(part, Directive) else part)
        except ValueError as error:
            checked.append(part)
            context.problems.append(Problem(str(error), Place(path, part.line)))
    return tuple(checked)


def _check_links(
    links: list[tuple[str, int]], parts: tuple[Part, ...], path: Path, context: Context
) -> None:
    names = [part.text for part in parts if isinstance(part, Heading)]
    names += [p.name for p in parts if isinstance(p, Directive) and p.name and p.kind != "rules"]
    anchors = {anchor_of(name): name for name in ("Credits", *names)}
    broken = [(typed, line) for typed, line in links if anchor_of(typed) not in anchors]
    for typed, line in broken[:_MOST_ERRORS]:
        slugs = (anchor.removeprefix(anchor_of("")) for anchor in anchors)
        advice = did_you_mean(typed, slugs, "Link to a heading as #its-words-with-hyphens.")
        message = f"There is no heading or stat block '#{typed}' to link to. {advice}"
        context.problems.append(Problem(message, Place(path, line)))


def _army_remarks(army: Army | None) -> tuple[Problem, ...]:
    return (*army.remarks, *unknown_licenses(army)) if army else ()
