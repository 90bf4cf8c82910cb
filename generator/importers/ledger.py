"""Accounts for each line or field of a source, so that no adapter can drop one in silence.

An adapter only fills a draft. The ledger then looks for every line in that draft, or asks every
field whether it was read, and what is not there is quoted in a note.
"""

import re
from collections.abc import Iterable, Iterator, Set
from dataclasses import replace
from itertools import groupby, pairwise

from generator.importers.languages.secrets import is_secret_name
from generator.importers.prose.attacks import LOOKS_LIKE_ATTACK
from generator.importers.prose.gm_remarks import without_gm_remarks
from generator.importers.prose.legendary import is_introduction
from generator.importers.prose.lore import has_dice
from generator.importers.prose.markup import RULES_TALK, is_blank, plain, words_of
from generator.importers.prose.updates import differs
from generator.importers.source.draft import Data, Fate, MonsterDraft, SourceEntry, excerpt
from generator.importers.source.loose import Field, Loose
from generator.importers.source.remarks import Doubt, Remark, doubt
from generator.messages import say, say_count

# Fields that are a tool's own housekeeping, wherever they are met.
_HOUSEKEEPING = re.compile(
    r"_.*|(?:id|key|slug|index|url|page(?:_no)?|tags?|aliases|xp|experience_points|version)"
    r"|.*(?:Tags?|Ids?|URL|[Uu]rl|_at)|environments?|group|(?:sub)?category"
)
_WORDS_OF_PROSE = 5
_FIGURES = re.compile(rf"{LOOKS_LIKE_ATTACK.pattern}|\d[dw]\d|\b(?:AC|HP|DC):? ?\d", re.I)
_TO_HIT = re.compile(r"[+-]\d\d? ?(?:to[ -]hit|atk)\b|\b(?:to[ -]hit|atk|attack):? ?[+-]\d", re.I)
_ROUTINE = re.compile(r"^\W*multi[ -]?attack\b", re.I | re.M)
# Secrets, struck text and remarks on the design, and what is not left out after all.
_MEANT = {
    "remark", "spoiler", "section", "secret note", "struck", "withdrawn", "design", "update",
    "corrected", "heading",
}  # fmt: skip
_ON_DESIGN = re.compile(r"play-?test|(?:design|balance) notes?\b", re.I)
_GEAR = re.compile(r"(?:gear|habitat|treasure|environment|regional effects?)\b", re.I)


def of_lines(
    lines: Iterable[SourceEntry], figures: Iterable[str], draft: MonsterDraft
) -> list[SourceEntry]:
    """`figures` are the lines that were read as the draft's name, fields and headings."""
    as_figures = set(map(str.lower, figures))
    runs: set[tuple[str, ...]] = set()
    for passage in draft.passages:
        words = words_of(f"{passage.name} {passage.text}")
        runs.update(zip(words), pairwise(words))

    def fate(text: str) -> Fate:
        words = words_of(text)
        if text.lower() in as_figures or not words:
            return "figure"
        return "text" if runs.issuperset(pairwise(words) if words[1:] else zip(words)) else "note"

    return [replace(line, fate=fate(line.text)) for line in lines]


def of_fields(record: Loose, unused: Set[str], is_typed: bool = False) -> list[SourceEntry]:
    """`unused` names the fields that repeat others, or that only lay a stat block out."""
    return list(_fields(record.table, unused, is_typed))


def remarks_on(entries: list[SourceEntry], creature: Data) -> list[Remark]:
    """A run of lines is one note, which quotes the first. Each field has its own."""
    remarks: list[Remark] = []
    plain_entries = (entry for entry in entries if not entry.aside)
    runs = groupby(plain_entries, key=lambda entry: (entry.fate == "note", bool(entry.key)))
    for (is_left_out, are_fields), group in runs:
        run = list(group) if is_left_out else []
        if are_fields:
            remarks += (_weighed(_on_field(entry), [entry]) for entry in run)
        elif run:
            remarks.append(_weighed(_on_lines(run), run))
    return remarks + [_weighed(_on_aside(e, creature), [e]) for e in entries if e.aside]


def loses_roll(entry: SourceEntry) -> bool:
    """Whether dice or a bonus to hit are left out, with no sign that the writer meant it."""
    return _is_lost(entry) and bool(has_dice(entry.text) or _TO_HIT.search(entry.text))


def _is_lost(entry: SourceEntry) -> bool:
    if entry.fate != "note" or entry.aside in _MEANT or _is_on_design(entry):
        return False
    title = entry.key or entry.text.partition("\n")[0] * (entry.aside == "callout")
    return not any(map(is_secret_name, [title, *re.split(r"[\[!\]]+", title)]))


def _weighed(remark: Remark, entries: list[SourceEntry]) -> Remark:
    """However a reader came to miss a roll or a Multiattack, that is a warning."""
    if isinstance(what := remark.what, Doubt):
        return remark
    if any(map(loses_roll, entries)):
        what = doubt(
            "{note} It has dice or a bonus to hit, so check that no rule is lost.", note=what
        )
    elif any(_is_lost(entry) and _ROUTINE.search(entry.text) for entry in entries):
        what = doubt("{note} It has a Multiattack. To keep it, put it under 'Actions'.", note=what)
    return replace(remark, what=what)


def _is_on_design(entry: SourceEntry) -> bool:
    is_titled = entry.aside == "side" and _ON_DESIGN.match(entry.text)
    return bool(is_titled) and not LOOKS_LIKE_ATTACK.search(entry.text)


def _fields(table: dict[str, object], unused: Set[str], is_typed: bool) -> Iterator[SourceEntry]:
    for key, value in table.items():
        if _is_unused(key, unused) or not (leaves := list(_leaves(value, unused, is_typed))):
            continue
        unread = [leaf for leaf in leaves if not leaf.was_read]
        is_whole = len(unread) == len(leaves)
        # In a field that was read, short values are codes and figures that repeat its prose.
        lost = unread if is_whole else [u for u in unread if u.count(" ") >= _WORDS_OF_PROSE]
        text = " ".join(filter(None, (plain(leaf[:2000]) for leaf in lost[:50])))
        yield SourceEntry(text or leaves[0], key=key, fate="note" if text else "figure")


def _is_unused(key: str, unused: Set[str]) -> bool:
    return key in unused or bool(_HOUSEKEEPING.fullmatch(key))


def _leaves(value: object, unused: Set[str], is_typed: bool) -> Iterator[Field]:
    if isinstance(value, Field):
        is_figure = is_typed and value.isdecimal()
        is_empty = is_blank(value) or (is_introduction(value[:500]) and not is_figure)
        if value != "0" and Loose(value) and not is_empty:
            yield value
    elif isinstance(value, dict):
        for key, inner in value.items():
            if key not in unused:
                yield from _leaves(inner, unused, is_typed)
    elif isinstance(value, list):
        for inner in value:
            yield from _leaves(inner, unused, is_typed)


def _on_field(entry: SourceEntry) -> Remark:
    text, key = excerpt(without_gm_remarks(entry.text)[0]), excerpt(entry.key)
    if is_secret_name(key):
        return Remark(say("Its '{key}' is for the GM, so it is left out.", key=key))
    if LOOKS_LIKE_ATTACK.search(entry.text):
        return Remark(
            doubt(
                "'{text}' is left out{more}, though it has an attack. Compare the two.",
                text=f"{key}: {text}",
                more="",
            )
        )
    return Remark(say("Its '{key}' is left out: '{text}'.", key=key, text=text))


def _on_aside(entry: SourceEntry, creature: Data) -> Remark:
    """Only a callout's title is quoted, since notes may be written into the army file."""
    text = excerpt(entry.text.partition("\n")[0])
    if entry.aside == "struck":
        what = say("'{text}' is struck out, so it is left out.", text=text)
    elif entry.aside == "embed":
        what = say("The embedded note '{text}' is not read, so it is left out.", text=text)
    elif entry.aside == "embedded rules":
        what = doubt(
            "The embedded note '{text}' is not read. Copy its rules into this one.", text=text
        )
    elif entry.aside == "corrected":
        what = say("'{text}' is a correction, so the new figure is used.", text=text)
    elif entry.aside == "update" and differs(entry.text, creature):
        what = doubt(
            "'{text}' is left out, though its figures differ from the stat block's. If they "
            "count, put them in the block.",
            text=text,
        )
    elif entry.aside in ("design", "update") or _is_on_design(entry):
        what = say("'{text}' is taken for a remark on its design, and left out.", text=text)
    elif entry.aside == "variant":
        what = say(
            "The section '{text}' is left out. To import a variant, give it a whole stat block.",
            text=text,
        )
    elif entry.aside == "lore":
        what = say(
            "The line '{text}:' has no game term, so it is taken for lore, and left out. If it is "
            "a rule, write '{text}.' instead.",
            text=text,
        )
    elif entry.aside == "side" and _may_be_rules(entry.text):
        what = doubt(
            "The section '{text}' is left out, though it has an attack or other rules. To keep "
            "them, move them under 'Actions' or 'Traits'.",
            text=text,
        )
    elif entry.aside == "withdrawn":
        what = say("'{text}' is marked as no longer used, so it is left out.", text=text)
    elif entry.aside == "heading":
        what = say("What stands under '{text}' is read as part of the stat block.", text=text)
    elif entry.aside == "tag":
        what = say("The tag '{text}' is left out.", text=text)
    elif entry.aside == "secret note":
        what = doubt(
            "It is tagged '{text}'. To keep it from the players, give its unit 'secret: true'.",
            text=text,
        )
    elif LOOKS_LIKE_ATTACK.search(entry.text):
        what = doubt(
            "'{text}' is left out{more}, though it has an attack. Compare the two.",
            text=text,
            more="",
        )
    elif entry.aside == "callout":
        what = say("The callout '{text}' is left out, with all that is in it.", text=text)
    elif entry.aside == "remark":
        what = say("What is marked '{text}' is for the GM, so it is left out.", text=text)
    elif entry.aside == "footnote":
        what = say("A footnote is left out.")
    elif entry.aside == "spoiler":
        what = say("A spoiler between || marks is left out.")
    elif entry.aside == "code":
        what = say("A block of '{text}' code is left out.", text=text)
    elif entry.aside in ("section", "side"):
        what = say("The section '{text}' is left out, with all that is in it.", text=text)
    else:
        what = say("The to-do '{text}' is left out.", text=text)
    return Remark(what, entry.line)


def _may_be_rules(section: str) -> bool:
    """A title over one line of rules may be a feature's name."""
    _, *lines = section.split("\n")
    return bool(_FIGURES.search(section) or (len(lines) == 1 and RULES_TALK.search(lines[0])))


def _on_lines(run: list[SourceEntry]) -> Remark:
    first = run[0]
    count, text = len(run) - 1, excerpt(first.text)
    more = (
        say_count(", with {count} more line", ", with {count} more lines", count=count)
        if count
        else ""
    )
    if any(LOOKS_LIKE_ATTACK.search(entry.text) for entry in run):
        what = doubt(
            "'{text}' is left out{more}, though it has an attack. Compare the two.",
            text=text,
            more=more,
        )
    elif _GEAR.match(text):
        what = say("'{text}' is left out{more}.", text=text, more=more)
    elif first.text.endswith(".") or first.text.count(" ") >= _WORDS_OF_PROSE:
        what = say("'{text}' is taken for lore, and left out{more}.", text=text, more=more)
    else:
        what = say("'{text}' is left out{more}.", text=text, more=more)
    return Remark(what, first.line)
