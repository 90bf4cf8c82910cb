"""The settings at the top of a zine's Markdown file."""

import re
from pathlib import Path
from typing import Annotated, get_args

from pydantic import BeforeValidator, Field

from generator.messages import say
from generator.schema.files.located import Origin
from generator.schema.files.yaml_source import parse_yaml
from generator.schema.languages import LANGUAGES
from generator.schema.problems import MusterError, Problem, refusal
from generator.schema.sizes import Paper
from generator.schema.specs import values
from generator.schema.specs.credits import OwnCredits
from generator.schema.specs.fields import (
    CommaList,
    Many,
    Name,
    ReadBy,
    Spec,
    Text,
    YesOrNo,
    choice,
    file_alone,
    number,
)
from generator.schema.specs.looks import ArtSpec
from generator.schema.specs.validate import Entry, salvage
from generator.zine.barcode import isbn_digits
from generator.zine.formats import PAGES_A_SHEET, ZineSize

LONGEST_BLURB = 600

_MOST_PAGES = 1000
_DIALECTS = ("muster", "homebrewery", "gmbinder")
# Word processors turn three hyphens into a dash.
_OPENING = re.compile(r"\s*(?:-{3,}|—-?) *\n")
_CLOSING = re.compile(r"^(?:-{3,}|—-?|\.{3}) *$", re.M)


def _page_count(given: object) -> int:
    count = values.whole_number(PAGES_A_SHEET, _MOST_PAGES)(given)
    if spare := count % PAGES_A_SHEET:
        fewer, more = count - spare, count - spare + PAGES_A_SHEET
        what = say(
            "A folded sheet makes {sheet} pages. Use {fewer} or {more}.",
            sheet=PAGES_A_SHEET,
            fewer=fewer,
            more=more,
        )
        raise ValueError(what)
    return count


def _language(given: object) -> str:
    code = values.name(given).replace("_", "-")
    if not re.fullmatch(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*", code):
        what = say("'{code}' is not a language code. Use one such as en, de or pt-BR.", code=code)
        raise ValueError(what)
    return code


def _blurb(given: object) -> str:
    text = values.text(given)
    if len(text) > LONGEST_BLURB:
        what = say(
            "The back cover holds {most} characters, not {length}.",
            most=LONGEST_BLURB,
            length=len(text),
        )
        raise ValueError(what)
    return text


def _isbn(given: object) -> str:
    typed = re.sub(r"(?i)^isbn(?:-13)?:? *", "", values.name(given))
    if not isbn_digits(typed):
        what = say(
            "'{typed}' is not an ISBN of 13 digits with a true check digit. "
            "Check it for a slip, or give it as 'code'.",
            typed=typed,
        )
        raise ValueError(what)
    return typed


_Picture = Annotated[ArtSpec | None, BeforeValidator(file_alone)]


class FrontMatter(Spec):
    title: Name | None = None
    subtitle: Name | None = None
    author: Name | None = None
    publisher: Name | None = Field(None, description="Your imprint, printed with the copyright")
    blurb: Annotated[str, ReadBy(_blurb, "string")] | None = Field(
        None, description="A few sentences for the back cover"
    )
    artists: CommaList[Name] = Field([])
    copyright: Name | None = None
    credits: OwnCredits = ()
    language: Annotated[str, ReadBy(_language, "string", examples=list(LANGUAGES))] | None = Field(
        None, description="A code such as de. The default is the army's"
    )
    dialect: Annotated[str, choice(say("a dialect"), *_DIALECTS)] | None = Field(
        None, description="Which Markdown this is, if Muster guesses wrongly"
    )
    size: Annotated[ZineSize, choice(say("a zine's size"), *get_args(ZineSize))] | None = None
    columns: Annotated[int, number(1, 2)] | None = None
    paper: Annotated[Paper, choice(say("a paper size"), *get_args(Paper))] | None = Field(
        None, description="The paper for booklet.pdf"
    )
    pages: Annotated[int, ReadBy(_page_count, "integer")] | None = Field(
        None, description="A fixed length, covers included, as a multiple of 4"
    )
    theme: Text | None = None
    cover: _Picture = Field(None, description="A picture in place of the drawn army")
    back_cover: _Picture = None
    logo: _Picture = Field(None, description="Your mark, for the covers and the credits")
    isbn: Annotated[str, ReadBy(_isbn, "string", "integer")] | None = Field(
        None, description="13 digits, printed as a barcode on the back"
    )
    code: Name | None = Field(None, description="Your own product code")
    lettering: YesOrNo = Field(True, description="Turn off if your covers have their own title")
    filler: YesOrNo = Field(True, description="Drawn pictures above chapters and in gaps")
    drop_caps: YesOrNo = Field(True, description="A large first letter in each chapter")
    texture: YesOrNo = Field(True, description="Mottled paper. Turn off to save ink")
    armies: Many[Text] = Field([])


def split_front_matter(
    text: str, file: Path, problems: list[Problem]
) -> tuple[Entry[FrontMatter], str]:
    """The settings, as far as they are valid, and the prose, with its line numbers kept."""
    unread = Entry(FrontMatter(), Origin(file), whole=False)
    if not (opening := _OPENING.match(text)):
        return Entry(FrontMatter(), Origin(file)), text
    first_line = opening[0].count("\n") + 1
    if not (closing := _CLOSING.search(text, opening.end())):
        what = say("The settings that start here never end. Put a line of --- after the last.")
        raise refusal(what, file, first_line - 1)
    prose = "\n" * text.count("\n", 0, closing.end()) + text[closing.end() :]
    try:
        origin = parse_yaml(text[opening.end() : closing.start()], file, first_line)
    except MusterError as error:
        problems += error.problems
        return unread, prose
    if origin.value is None:
        return Entry(FrontMatter(), origin), prose
    return salvage(FrontMatter, origin, problems) or unread, prose
