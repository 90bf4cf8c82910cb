"""The one place where a user's file becomes text."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from ftfy import guess_bytes

from generator.messages import say
from generator.schema.limits import MEGABYTE
from generator.schema.problems import Place, Problem, refusal

_ODD_WORD = re.compile(r"[A-Za-z]{0,20}[^\x00-\x7f](?:\w|[^\x00-\x7f]){0,20}")
_INVISIBLE = str.maketrans(
    {"\u00a0": " ", "\u202f": " ", "\u2007": " ", "\u2009": " ", "\u200b": None, "\ufeff": None}
)

StandIn = Callable[[Path], bytes | None]
_stand_in: ContextVar[StandIn] = ContextVar("stand_in", default=lambda path: None)


@contextmanager
def reading_through(stand_in: StandIn) -> Iterator[None]:
    """Within the block it may refuse a file, or give what the file would hold after an edit."""
    token = _stand_in.set(stand_in)
    try:
        yield
    finally:
        _stand_in.reset(token)


def read_bytes(path: Path, limit: int) -> bytes:
    if (unsaved := _stand_in.get()(path)) is not None:
        check_length(unsaved, path, limit)
        return unsaved
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise refusal(say("There is no such file. Check its name and folder."), path) from None
    except OSError as error:
        raise refusal(say("Cannot read it: {reason}.", reason=error.strerror), path) from None
    check_length(data, path, limit)
    return data


def check_length(data: bytes, path: Path, limit: int) -> None:
    if len(data) > limit:
        what = say("It is over the limit of {limit} MB. Split it up.", limit=limit // MEGABYTE)
        raise refusal(what, path)


def decode(data: bytes, path: Path, remarks: list[Problem] | None = None) -> str:
    """Text with plain spaces, Unix line ends and composed accents.

    `remarks` gains a warning if the file is not Unicode, since its letters are then a guess.
    """
    not_text = refusal(say("This is not a text file. Save it as plain text, in UTF-8."), path)
    try:
        text, encoding = guess_bytes(data)
    except UnicodeDecodeError:
        raise not_text from None
    if "\0" in text:
        raise not_text
    text = tidy(text)
    if remarks is not None and not encoding.startswith("utf") and (odd := _ODD_WORD.search(text)):
        place = Place(path, text.count("\n", 0, odd.start()) + 1)
        what = say(
            "This file is not saved as Unicode, so its letters are a guess, as in "
            "'{word}'. Save it as UTF-8 (in a spreadsheet program, as CSV UTF-8 or .xlsx).",
            word=odd[0],
        )
        remarks.append(Problem(what, place, "warning"))
    return text


def tidy(text: str) -> str:
    lines = text.replace("\r\n", "\n").replace("\r", "\n")
    return unicodedata.normalize("NFC", lines.translate(_INVISIBLE))


def read_text(path: Path, limit: int, remarks: list[Problem] | None = None) -> str:
    return decode(read_bytes(path, limit), path, remarks)
