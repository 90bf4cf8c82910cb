"""The words by which a GM marks what the players must not see, in every language that is read."""

import re
from functools import cache
from typing import Literal

from generator.importers.languages.glossary import key_of
from generator.importers.languages.language import Language, foreign_languages

# A "note" can be nothing else. A "secret" or a "gm" may also be a word in a sentence.
Kind = Literal["note", "secret", "gm", "heading", "session"]
_GM = "(DM|GM|dungeon master|game master)"
_ENGLISH = {
    "note": f"{_GM}[s] (note|notes|only|secret|secrets|info|information|tip|eyes only), "
    f"(note|notes) (for|to) [the] {_GM}, [only] for [the] {_GM}[s] [eyes] [only], "
    "(secret|hidden|private) (note|notes|info|information|lore), note to self, not for players",
    "secret": "secret[s], spoiler[s]",
    "gm": f"{_GM}[s]",
    "heading": "hidden",
    "session": "session",
}
_AFTER_TITLE = re.compile(r" ?[:(/&–—].*| - .*| (?:and|und|et|y|of|von|de[rs]?|del|du) .*", re.I)
_LAST_BRACKET = re.compile(r"[(\[]([^()\[\]]*)[)\]][.:]?$")
_NUMBERED = re.compile(r"(?:\w+ ){0,2}(\w+) (?:#|n[°º] ?)?\d.*")


@cache
def _kinds() -> dict[str, Kind]:
    languages = (*foreign_languages(), Language("English", {"secrets": _ENGLISH}))
    kinds: tuple[Kind, ...] = ("heading", "session", "gm", "secret", "note")
    return {
        key_of(spelling): kind
        for kind in kinds
        for language in languages
        for spelling in language.spellings("secrets", kind)
    }


def kind_of(words: str) -> Kind | None:
    return _kinds().get(key_of(re.sub(r"[*_’\s]", "", words)))


def is_secret_name(name: str) -> bool:
    """Of a trait or a property: "DM note", "Secret" or "True Form (GM only)"."""
    bracket = _LAST_BRACKET.search(name[-80:])
    words = bracket[1] if bracket else name[:80].strip(" .:*_")
    return kind_of(words) in ("note", "secret", "gm")


def is_secret_heading(title: str) -> bool:
    """The whole heading counts, since "Secret Agent" is a monster and "Hidden Step" a trait."""
    if (numbered := _NUMBERED.fullmatch(title)) and kind_of(numbered[1]) == "session":
        return True
    kinds = {kind_of(title), kind_of(_AFTER_TITLE.sub("", title))}
    return bool(kinds - {None, "session"}) or is_secret_name(title)


def is_secret_tag(tag: str) -> bool:
    """Such as "#dm-only", "#lore/secret" or "#spoiler-alert"."""
    parts = tag.lstrip("#").split("/")
    words = re.split("[-_/]", tag.lstrip("#").lower())
    if any(kind_of(part) not in (None, "session") or part.lower() == "private" for part in parts):
        return True
    is_denied = words[0] in ("no", "non", "not") or words[-1] == "free"
    return not is_denied and any(kind_of(word) in ("secret", "gm") for word in words)


def mentions_secret(title: str) -> bool:
    words = re.findall(r"\w+", title)
    return any(kind_of(word) not in (None, "session") for word in words)
