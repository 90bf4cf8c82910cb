"""Takes HTML and Markdown off text, and evens out its typography."""

import html
import re

from generator.schema.files.comment_marks import ANY_CLOSER, ARROW, CLOSER, OPENER
from generator.schema.files.text import tidy

_COMMENT = re.compile(rf"<!--(?:(?!<!).)*?{CLOSER}|{OPENER}.*?(?:{ANY_CLOSER}|{ARROW}|\Z)", re.S)
BREAK = re.compile(r"</?(?:br|p|div|li|ul|ol|tr|section|hr|h\d)\b[^<>]{0,300}>", re.I)
_CELL = re.compile(r"</?t[dh]\b[^<>]{0,300}>", re.I)
_TAG = re.compile(r"</?[a-z][a-z0-9]{0,12}(?:[ /][^<>]{0,500})?>", re.I)
_ENTITY = re.compile(r"&#?\w{1,10};")
_ADDRESS = r"\((?P<address>(?:[^()\n]|\([^()\n]{0,99}\)){0,500})\)"
_PICTURE = re.compile(
    rf"!\[\[(?P<embedded>[^\[\]\n]{{0,400}})\]\]|!\[[^\[\]\n]{{0,200}}\]{_ADDRESS}"
    r"""|<img\b[^<>]{0,300}?\bsrc=["']?(?P<source>[^"'<>]{0,500})[^<>]{0,500}>"""
)
_ATTACHMENT = re.compile(r"\.(?!md$)[a-z][a-z\d]{1,9}$", re.I)
_LINK = re.compile(rf"\[([^\[\]\n]{{0,200}})\]{_ADDRESS}")
_LINK_TARGET = re.compile(r"^\[([^\[\]\n^]{1,200})\]: *\S+$", re.M)
_REFERENCE = re.compile(r"(?<![\[!])\[([^\[\]\n]{1,200})\](?:\[([^\[\]\n]{0,200})\])?(?![(\]])")
_WIKI_LINK = re.compile(r"""\[\[(?!["'])([^\[\]|\n]{0,200})(?:\|([^\[\]\n]{0,200}))?\]\]""")
# How Fantasy Statblocks keeps a link in what it has saved.
_SAVED_LINK = re.compile(r"<STATBLOCK-(\w{4,8})-LINK>([^<>\n]{0,400})<STATBLOCK-\1-LINK>")
# Obsidian's Dice Roller, as in `dice: 2d6 + 3|text(10)`.
_ROLLER = re.compile(r"`dice: ?(?P<formula>[^`|\\]{0,60})(?P<flags>[^`\n]{0,120})`(?P<again> \()?")
OBSIDIAN_COMMENT = r"%%(?:[^%]|%(?!%))*+%%"
POINTER = r"(?:(?<![<-])-{1,2}(?:>|&gt;)|=>|[–—]>|[→⟶⇒➔➜➡])"
# It may run over a line's end, but not over a paragraph's.
STRUCK = re.compile(
    r"(?:(?<!~)~~(?![~\s])(?:[^~\n]|~(?!~)|\n(?![ >]*+\n)){1,2000}+~~(?!~)"
    r"|<(s|del|strike)>(?:[^<]|<(?!/?\1>)){0,2000}+</\1>)"
    rf"(?P<pointer> ?{POINTER})?",
    re.I,
)
_HIGHLIGHT = re.compile(r"(?<!=)==(?![=\s])((?:[^=]|=(?!=)){1,2000}+)==(?!=)")
_BLANK = re.compile(r"[-–—⏤−_ .]*|none|n/?a", re.I)
_EMPHASIS = re.compile(r"\\?[*`]|(?<![^\W_])_++|(?<!_)_++(?!\w)|\\(?=[^\w\s])")
_UNPRINTABLE = re.compile(
    r"\x1b\[[\d;]{0,20}m|[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]"
)
_SOFT_HYPHEN_IN_WORD = re.compile(r"(?<=[^\W\d])\u00ad|(?<=-)\u00ad")
_PLAIN_SIGNS = str.maketrans(
    {"‘": "'", "’": "'", "“": '"', "”": '"', "ﬁ": "fi", "ﬂ": "fl"} | dict.fromkeys("−‐‑\u00ad", "-")
)
_DASH_AS_MINUS = re.compile(r"[–—](?= ?\d)")
_BULLET = re.compile(r"^(?:• |- (?=\D|\d[/a-z]))")
SPELL_LIST_LABEL = re.compile(
    r"at[ -]will\b|cantrips? ?[(:]|cantrips\b|constant:|rituals?:"
    r"|\d ?/ ?(?:day|rest|long rest|week|month|year)|\d(?:st|nd|rd|th)(?:[ -]level ?[(:]| ?\(\d|:)"
    r"|(?:recharge [\d-]{1,3}|\d (?:charges?|legendary actions?))(?: each)?:",
    re.I,
)
NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
# What tells rules from lore.
RULES_TALK = re.compile(
    r"\b\d|\b(?:targets?|sav(?:e|es|ing)|damage|hit points?|turns?|(?:dis)?advantage|attack rolls?"
    r"|(?:the|a|that|this) (?:creature|effect|spell|grapple|curse)|actions?|reactions?|rest)\b"
    r"|\b(?:charmed|frightened|grappled|poisoned|prone|restrained|at a time)\b"
    rf"|^(?:If|On|While|When|Until|Once)\b|^(?:{SPELL_LIST_LABEL.pattern})",
    re.I,
)
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\bvs\.) (?=[A-Z])")


def without_comments(text: str) -> str:
    """Every line keeps its number."""
    return _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)


def without_references(text: str) -> str:
    """Markdown's "[word]" is a link if a line such as "[word]: rules.md" says where it leads."""
    if not (defined := {label.lower() for label in _LINK_TARGET.findall(text)}):
        return text

    def shown(link: re.Match[str]) -> str:
        return link[1] if (link[2] or link[1]).lower() in defined else link[0]

    return _REFERENCE.sub(shown, _LINK_TARGET.sub("", text))


def margin_of(line: str) -> str:
    """Its indent and its quote marks."""
    return line[: len(line) - len(line.lstrip(" \t>"))]


def line_breaks_of(text: str) -> str:
    """What stays of a text that is cut, so that every line keeps its number and its quote marks."""
    return "".join(re.findall(r"\n[ >]*", text))


def struck_words(found: re.Match[str]) -> str:
    marked = found[0].removesuffix(found["pointer"] or "")
    return plain(re.sub(r"^~~|~~$|^<\w+>|(?<=\n)[ >]+", "", marked))


def unhighlighted(text: str) -> str:
    return _HIGHLIGHT.sub(r"\1", text) if "==" in text else text


def pictures_in(text: str) -> list[str]:
    found = (match[str(match.lastgroup)] for match in _PICTURE.finditer(text))
    names = (re.split(r'\\?[|#]| "', address)[0].strip(" <>") for address in found)
    return [name for name in names if _ATTACHMENT.search(name)]


def embedded_notes(text: str) -> list[str]:
    """Such as "Shared Traits#Amphibious", of "![[Shared Traits#Amphibious]]"."""
    if "![" not in text:
        return []
    found = (
        match["embedded"] or (match["address"] if ".md" in (match["address"] or "") else "")
        for match in _PICTURE.finditer(text)
    )
    names = (re.split(r"\\?\|", address)[0].strip() for address in found)
    return [name for name in names if name and not _ATTACHMENT.search(name.partition("#")[0])]


def unlinked(text: str) -> str:
    """With no pictures, and with links and dice rollers as the words that they show."""
    if "<STATBLOCK" in text:
        text = _SAVED_LINK.sub(r"[[\2]]", text)
    if "[" in text or "<img" in text:
        text = _LINK.sub(r"\1", _WIKI_LINK.sub(_shown_for_link, _PICTURE.sub("", text)))
    return _ROLLER.sub(_shown_for_roller, text) if "`dice" in text else text


def _shown_for_link(link: re.Match[str]) -> str:
    page, _, heading = link[1].partition("#")
    is_path = page.endswith(".md") or page.startswith("/") or page.count("/") > 1
    return link[2] or heading or (page.rpartition("/")[2].removesuffix(".md") if is_path else page)


def _shown_for_roller(roller: re.Match[str]) -> str:
    again = roller["again"] or ""
    if shown := re.search(r"text\(([^()]*)\)", roller["flags"]):
        return shown[1] + again
    return again if again and "avg" in roller["flags"] else roller["formula"] + again


def is_blank(text: str) -> bool:
    """A dash or a word that stands where there is nothing to say."""
    return bool(_BLANK.fullmatch(text))


def plain_lines(text: str) -> list[str]:
    if "%%" in text:
        text = re.sub(OBSIDIAN_COMMENT, "", text)
    if "~~" in text or "</" in text:
        text = STRUCK.sub("", text)
    if "<" in text:
        text = _TAG.sub("", _CELL.sub(" ", BREAK.sub("\n", without_comments(text))))
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    text = unlinked(unhighlighted(text))
    text = _UNPRINTABLE.sub("", _EMPHASIS.sub("", text))
    if not text.isascii():
        text = _SOFT_HYPHEN_IN_WORD.sub("", tidy(text)).translate(_PLAIN_SIGNS)
        text = _DASH_AS_MINUS.sub("-", text)
    lines = (" ".join(line.split()) for line in text.splitlines())
    return [re.sub(r"(?<=\w)--(?=\w)", "-", line) for line in lines if line]


def plain(text: str) -> str:
    return " ".join(plain_lines(text))


def running_text(text: str) -> str:
    """One paragraph, in which the items of a list are parted by full stops."""
    parts: list[str] = []
    for line in plain_lines(text.replace("\\n", "\n")):
        is_minus = (
            bool(parts) and parts[-1][-1].isdigit() and line[0] == "-" and line[2:3].islower()
        )
        row = line if is_minus else _BULLET.sub("", line)
        if parts and (row != line or SPELL_LIST_LABEL.match(row)) and parts[-1][-1] not in ".:;,!?":
            parts[-1] += ";" if row[0].islower() and not SPELL_LIST_LABEL.match(row) else "."
        parts.append(row)
    return " ".join(parts).replace(" ,", ",")


def sentences(text: str) -> list[str]:
    return _SENTENCE_END.split(text) if text else []


def as_sentence(text: str) -> str:
    text = text.lstrip(" ,;.:").rstrip(" ,;")
    if not text:
        return ""
    return text[0].upper() + text[1:] + ("" if text[-1] in '.!?"' else ".")


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower())
