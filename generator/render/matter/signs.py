"""The key to the signs on cards, which the rules card and the reference both print."""

from string import Template

from pydantic import ConfigDict

from generator.messages import say
from generator.render.engine.theme import Theme
from generator.rules.core.statblock import System
from generator.schema import limits
from generator.schema.files.text import read_text
from generator.schema.files.yaml_source import parse_yaml
from generator.schema.problems import MusterError
from generator.schema.specs.fields import FeatureTable, Spec, field_name
from generator.schema.specs.validate import validate
from generator.wording.cards.parts import Paragraph
from generator.wording.locale import Locale
from generator.wording.systems import system_prose

RULES_IN_BRIEF = "rules in brief"
_DROPPED = "dropped"


class _Sections(Spec):
    """Whatever keys it has."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, FeatureTable]


def key_to_signs(system: System, theme: Theme, locale: Locale) -> tuple[Paragraph, ...]:
    lines = lines_in(theme, "rules/signs.yaml", system, locale, "every_system")
    return tuple(
        Paragraph("", text, sign=label)
        if theme.find(f"cards/signs/{label}.svg")
        else Paragraph(f"{label}.", text)
        for label, text in lines.items()
    )


def lines_in(theme: Theme, name: str, system: System, locale: Locale, *more: str) -> dict[str, str]:
    """The labels and texts of a theme's YAML file, under the system's key and then under `more`.

    A house system's departures replace lines, and its settings fill each $term.
    """
    file, prose, locale = theme.find(name), system_prose(system), locale.of(system)
    assert file is not None
    origin = parse_yaml(read_text(file, limits.ARMY_FILE_BYTES), file)
    sections = dict(validate(_Sections, origin))
    if missing := [key for key in (system.kind, *more) if key not in sections]:
        message = say("It has no '{key}:' section. Add one, or delete the file.", key=missing[0])
        raise MusterError(origin.problem(message))
    lines: dict[str, str] = {}
    for key in (system.kind, *(f"{system.kind} {d}" for d in prose.departures(system)), *more):
        lines |= sections.get(field_name(key), {})
    terms = prose.terms(system, locale)

    def worded(line: str) -> str:
        return locale.text(Template(locale.look_up(RULES_IN_BRIEF, line)).safe_substitute(terms))

    return {worded(label): worded(text) for label, text in lines.items() if text != _DROPPED}
