"""Takes HTML and Markdown off text, and evens out its typography."""

import html
import re

from generator.schema.text import tidy

_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.S)
_BREAK = re.compile(r"</?(?:br|p|div|li|ul|ol|tr|section|h\d)\b[^<>]{0,300}>", re.I)
_CELL = re.compile(r"</?t[dh]\b[^<>]{0,300}>", re.I)
_TAG = re.compile(r"</?[a-z][a-z0-9]{0,12}(?:[ /][^<>]{0,500})?>", re.I)
_ENTITY = re.compile(r"&#?\w{1,10};")
_LINK = re.compile(r"!?\[([^\[\]\n]{0,200})\]\([^()\n]{0,500}\)")
_WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|\n]{0,200}\|)?([^\[\]|\n]{0,200})\]\]")
_EMPHASIS = re.compile(r"\\?[*`]|(?<![^\W_])_++|(?<!_)_++(?!\w)|\\(?=[^\w\s])")
_UNPRINTABLE = re.compile(
    r"\x1b\[[\d;]{0,20}m|[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]"
)
_SOFT_HYPHEN_IN_WORD = re.compile(r"(?<=[^\W\d])\u00ad|(?<=-)\u00ad")
_PLAIN_SIGNS = str.maketrans(
    {"‘": "'", "’": "'", "“": '"', "”": '"', "ﬁ": "fi", "ﬂ": "fl"} | dict.fromkeys("−‐‑\u00ad", "-")
)
_DASH_AS_MINUS = re.compile(r"[–—](?= ?\d)")
_BULLET = re.compile(r"^[-•] (?=\D|\d[/a-z])")
SPELL_LIST_LABEL = re.compile(
    r"at[ -]will\b|cantrips? ?[(:]|cantrips\b|constant:"
    r"|\d ?/ ?(?:day|rest|week)|\d(?:st|nd|rd|th)[ -]level ?[(:]",
    re.I,
)
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\bvs\.) (?=[A-Z])")


def without_comments(text: str) -> str:
    """Every line keeps its number."""
    return _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)


def plain_lines(text: str) -> list[str]:
    if "<" in text:
        text = _TAG.sub("", _CELL.sub(" ", _BREAK.sub("\n", without_comments(text))))
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    if "[" in text:
        text = _LINK.sub(r"\1", _WIKI_LINK.sub(r"\1", text))
    text = _UNPRINTABLE.sub("", _EMPHASIS.sub("", text))
    if not text.isascii():
        text = _SOFT_HYPHEN_IN_WORD.sub("", tidy(text)).translate(_PLAIN_SIGNS)
        text = _DASH_AS_MINUS.sub("-", text)
    lines = (" ".join(line.split()) for line in text.splitlines())
    return [re.sub(r"(?<=\w)--(?=\w)", "-", line) for line in lines if line]


def plain(text: str) -> str:
    return " ".join(plain_lines(text))


def running_text(text: str) -> str:
    """One paragraph, in which the rows of a spell list are parted by full stops."""
    parts: list[str] = []
    for line in plain_lines(text.replace("\\n", "\n")):
        after_figure = bool(parts) and parts[-1][-1].isdigit()
        row = line if after_figure else _BULLET.sub("", line)
        if parts and SPELL_LIST_LABEL.match(row) and parts[-1][-1] not in ".:;,":
            parts[-1] += "."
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
