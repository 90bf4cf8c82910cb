"""Fills a theme's templates, in Jinja's sandbox, since themes pass between strangers."""

import traceback
from collections.abc import Callable
from pathlib import Path

from jinja2 import (
    FunctionLoader,
    StrictUndefined,
    TemplateNotFound,
    TemplateSyntaxError,
    select_autoescape,
)
from jinja2.sandbox import ImmutableSandboxedEnvironment

from generator.messages import Message, say
from generator.render.engine.assets import Assets
from generator.render.engine.marks import marks_of
from generator.render.engine.own_fonts import with_own_fonts
from generator.render.engine.phrasing import Phrasing
from generator.render.engine.recoloring import Recoloring
from generator.resources import TEMPLATES
from generator.schema.problems import MusterError, Place, Problem


class Templates:
    def __init__(self, assets: Assets) -> None:
        self._theme = assets.theme
        self._colors = Recoloring(self._theme)
        phrasing = Phrasing(self._theme.language)
        self._environment = ImmutableSandboxedEnvironment(
            loader=FunctionLoader(self._source),
            autoescape=select_autoescape(["html"]),
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            finalize=phrasing.printed,
        )
        self._environment.globals.update(
            assets.template_functions() | phrasing.template_functions(),
            palette=self._colors.palette,
            marks=marks_of(self._theme, assets.allow),
            recolored=self._colors.svg,
            own_paper=self._theme.look.paper,
            theme=self._theme.name,
            theme_colors={name: self._colors.color(c) for name, c in self._theme.colors.items()},
            is_one_ink=self._theme.is_one_ink,
        )
        self._environment.filters["signed"] = "{:+}".format

    def fill(self, name: str, /, **variables: object) -> str:
        try:
            return self._in_the_look(name, self._environment.get_template(name).render(variables))
        except MusterError:
            raise
        except Exception as error:
            # A user's template can fail in any way that Python can. Ours should not.
            if self._theme.folder is None:
                raise
            raise MusterError(Problem(_failure(error), self._place_of(error))) from None

    def compile(self, *names: str) -> None:
        """Ahead of their first use."""
        for name in names:
            self._environment.get_template(name)

    def styles(self, *areas: str, **variables: object) -> list[str]:
        """The fonts, then each area's styles with the theme's on top, then the user's last word."""
        names = ["fonts.css"]
        for area in areas:
            names += [f"{area}/style.css", f"{area}/theme.css"]
        found = filter(self._theme.find, [*names, "custom.css"])
        return [self.fill(name, **variables) for name in found]

    def _in_the_look(self, name: str, text: str) -> str:
        if name == "fonts.css":
            return with_own_fonts(text, self._theme.look)
        return self._colors.css(text) if name.endswith("/theme.css") else text

    def _source(self, name: str) -> tuple[str, str, Callable[[], bool]] | None:
        if (path := self._theme.find(name)) is None:
            return None
        return (self._theme.text_of(path), str(path), lambda: True)

    def _place_of(self, error: Exception) -> Place:
        if isinstance(error, TemplateSyntaxError) and error.filename:
            return Place(Path(error.filename), error.lineno)
        places = [
            Place(Path(frame.filename), frame.lineno)
            for frame in reversed(traceback.extract_tb(error.__traceback__))
        ]
        own = self._theme.own_files
        # A built-in template fails when the user's file lacks a macro, and the error names that.
        folder = self._theme.folders[0]
        named = (path for path in own if repr(path.relative_to(folder).as_posix()) in str(error))
        candidates = [
            *(place for place in places if place.file in own),
            *(Place(path, 1) for path in named),
            *(place for place in places if place.file.is_relative_to(TEMPLATES)),
        ]
        return candidates[0] if candidates else Place(folder)


def _failure(error: Exception) -> Message:
    if isinstance(error, TemplateNotFound):
        return say(
            "The theme has no file '{name}'. Paths start from the theme's folder. "
            "If the theme was made for an earlier Muster, see 'Themes' in CHANGELOG.md.",
            name=error.name,
        )
    return say(
        "The theme's template fails: {error}. Mend it, or delete the file. "
        "If it was made for an earlier Muster, see 'Themes' in CHANGELOG.md.",
        error=error,
    )
