"""The words by which a GM marks what the players must not see, in every language that is read."""

import re
from functools import cache
from itertools import pairwise
from typing import Literal, TypeVar

from generator.importers.languages.glossary import key_of
from generator.importers.languages.language import Language, foreign_languages

# A "note" can be nothing else. A "secret" or a "gm" may also be a word in a sentence.
Kind = Literal["note", "secret", "gm", "heading", "session"]
# A "jotting" is never a trait's name. A "story" label may be, as a Hook may be a weapon.
LoreKind = Literal["jotting", "story"]
K = TypeVar("K", bound=str)
_GM = "(DM|GM|dungeon master|game master)"
_ENGLISH = {
    "note": f"{_GM}[s] [secret] (note|notes|only|secret|secrets|info|infos|information) [only], "
    f"{_GM}[s] (tip|eyes only), "
    f"(note|notes) (for|to) [the] {_GM}, [only] for [the] {_GM}[s] [eyes] [only], "
    "(secret|hidden|private) (note|notes|info|information|lore), note to self, not for players",
    "secret": "secret[s], spoiler[s]",
    "gm": f"{_GM}[s]",
    "heading": f"hidden, private, [for] [the] {_GM}[s] [eyes|info] [note|notes|only|secrets|info], "
    "(secret|hidden|private) (infos|informations)",
    "session": "session",
    "jotting": "[design|designer|designers|my|side] note[s], NB, loot, treasure[s], reward[s], "
    "(plot|adventure|story|quest) hook[s], hooks, to do[s], idea[s], reminder[s], plot [twist], "
    "twist[s], rumor[s], rumour[s], clue[s], quest[s], lore, backstory, role playing, roleplay",
    "story": "hook, tactic[s], strategy, location, motive[s], motivation[s], goal[s], wants, "
    "faction, occupation, voice, quirk[s], personality, appearance, background, history, "
    "true (name|identity), status, drops",
}
_PLAYERS = r"(?:the |my )?(?:players?|PCs?|party)"
UNKNOWN = (
    rf"{_PLAYERS} (?:(?:do|does|wo|will|must|should|ca|can) ?n[o'’]t|never) (?:yet )?"
    r"(?:know|learn|find out|reali[sz]e|suspect|be told)"
    rf"|(?:(?:do ?n[o'’]t|never) (?:tell|show|reveal to)|(?:unknown|unbeknownst) to"
    rf"|(?:keep (?:this |it )?)?(?:hidden|secret) from) {_PLAYERS}"
)
_UNTOLD = re.compile(
    rf"(?:{UNKNOWN}|not (?:known|shown) to {_PLAYERS}|not for {_PLAYERS})"
    r"(?: (?:about )?(?:this|it|that))?(?: yet)?|(?:keep|top) (?:secret|hidden)"
    r"|shh+|(?:do ?n[o'’]t|never) read (?:this |it )?(?:aloud|out(?: loud)?)"
    r"|unrevealed|not (?:yet )?revealed(?: yet)?|(?:secret|hidden) (?:until|till|for now)\b.*",
    re.I,
)
_AFTER_TITLE = re.compile(r" ?[:(/&–—-].*| (?:and|und|et|y|of|von|de[rs]?|del|du) .*", re.I)
_IN_NAME = re.compile(r" ?[(\[{]([^()\[\]{}]+)[)\]}]|(?::| -| ?[–—]) ?([^:()–—.]+)[.:*_]*$")
_NUMBERED = re.compile(r"(?:\w+ ){0,2}(\w+) (?:(?:#|n[°º] ?)?\d.*|notes|log)", re.I)
_OWNED = re.compile(r"\w+(?:['’]s)? (?:secrets|spoilers)", re.I)


def _words(*kinds: K) -> dict[str, K]:
    """Of a word with several, the last."""
    languages = (*foreign_languages(), Language("English", {"secrets": _ENGLISH}))
    return {
        key_of(spelling): kind
        for kind in kinds
        for language in languages
        for spelling in language.spellings("secrets", kind)
    }


@cache
def _secret_words() -> dict[str, Kind]:
    return _words("heading", "session", "gm", "secret", "note")


@cache
def _lore_words() -> dict[str, LoreKind]:
    return _words("story", "jotting")


def _key(words: str) -> str:
    return key_of(re.sub(r"[*_’\s]", "", words))


def kind_of(words: str) -> Kind | None:
    return _secret_words().get(_key(words))


def lore_kind(label: str) -> LoreKind | None:
    return _lore_words().get(_key(label[:80].strip(".:")))


def is_marker(words: str) -> bool:
    """Whether they only say that something is secret, as "hidden" or "players don't know" do."""
    parts = (part.strip("*_!. ") for part in re.split("[,;]", words))
    return any(_is_secret(part) or _UNTOLD.fullmatch(part) for part in parts)


def without_marker(name: str) -> tuple[str, str]:
    """A name, and the marker that was in it: "True Form (hidden)", or "True Form - GM only"."""
    for found in _IN_NAME.finditer(name[:200]):
        if is_marker(words := found[1] or found[2]):
            return (name[: found.start()] + name[found.end() :]).strip(), words.strip("*_ ")
    return name, ""


def is_secret_name(name: str) -> bool:
    """Of a trait or a property: "DM note", "Secret" or "True Form (GM only)", but not "Hidden"."""
    is_label = kind_of(name[:80].strip(" .:*_")) in ("note", "secret", "gm")
    return is_label or bool(without_marker(name)[1])


def is_secret_heading(title: str) -> bool:
    """The whole heading counts, since "Secret Agent" is a monster and "Hidden Step" a trait."""
    if (numbered := _NUMBERED.fullmatch(title)) and kind_of(numbered[1]) == "session":
        return True
    heads = {title, _AFTER_TITLE.sub("", title), _AFTER_TITLE.sub("", title.replace("-", " ", 1))}
    return any(_is_secret(head) or _OWNED.fullmatch(head) for head in heads) or is_secret_name(
        title
    )


def is_secret_tag(tag: str) -> bool:
    """Such as "#dm-only", "#lore/secret" or "#spoiler-alert"."""
    parts = tag.lstrip("#").split("/")
    words = re.split("[-_/]", tag.lstrip("#").lower())
    if any(map(_is_secret, parts)):
        return True
    is_denied = words[0] in ("no", "non", "not") or words[-1] == "free"
    return not is_denied and any(kind_of(word) in ("secret", "gm") for word in words)


def mentions_secret(title: str) -> bool:
    """Of a callout or a fold, whose title is no trait's name, so that any such word counts."""
    words = re.findall(r"[^\W_]+", title)
    if any(map(_is_secret, [*words, *map("".join, pairwise(words))])):
        return True
    is_in_a_word = any(
        key in _key(title) for key, kind in _secret_words().items() if kind == "secret"
    )
    return is_in_a_word or "session" in map(kind_of, words[1:]) or is_secret_heading(title)


def _is_secret(words: str) -> bool:
    return kind_of(words) not in (None, "session")
