"""Reads a creature's size, type, tags and alignment."""

import re

from generator.importers.source.draft import Data, excerpt
from generator.messages import Message, say
from generator.rules.core.abilities import SIZES
from generator.rules.core.names import plural
from generator.schema import limits

SIZE_WORD = rf"(?:{'|'.join(SIZES)}|Titanic|Colossal)"
CREATURE_TYPE = (
    "(?:aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid"
    "|monstrosity|ooze|plant|undead|swarm)"
)
_BEYOND = rf"(?:{SIZE_WORD}|smaller|larger|bigger|greater|less|more|above|below|up|under)\b"
_JOINT = r"(?:,?[ -](?:or|and|to|through)[ -]| ?[/–-] ?)"
# Such as "Medium or Small", "Huge (or smaller)" or "up to Large size". The first is the one used.
SIZE_PHRASE = (
    rf"(?:(?:up to|at (?:most|least)|usually|typically|size:?) )?\b(?P<size>{SIZE_WORD})\b\+?"
    rf"(?:[ -]sized?)?(?:{_JOINT}{_BEYOND}|, {SIZE_WORD}\b| \((?:or|and|to) {_BEYOND}\))*"
    r"(?:[ -]sized?\b)?"
)
BRACKETS = re.compile(r"\(([^()]*)\)")
_SIZE = re.compile(rf"(?<!swarm of ){SIZE_PHRASE}", re.I)
_BEFORE_KIND = re.compile(rf"^(?:legendary|elite|.{{1,80}} is an?(?= {SIZE_WORD} )) ", re.I)

_AFTER_TYPE = re.compile(
    rf"\b{CREATURE_TYPE}s?(?: ?\([^()]*\))?(?:, [a-z -]{{1,40}}?)??"
    r"(?P<gap>[.!;:] +| [–—-] |,? (?=(?:that|which|who|the|it|they|\w+ by) ))(?![^()]*\))",
    re.I,
)
_KIND_WORDS = re.compile(
    rf"(?:(?:{SIZE_WORD}|{CREATURE_TYPE}|typically|usually|any|lawful|chaotic|neutral|true|good"
    r"|evil|unaligned|alignment|non-\w+|or)\b[ ,:]*)++(?:$|[.;] *)",
    re.I,
)


def without_remark(line: str, notes: list[Message]) -> str:
    """Such as the second sentence of "Large beast. The raiders ride these."."""
    if not (found := _AFTER_TYPE.search(line)):
        return line.removesuffix(".")
    kind, rest = line[: found.start("gap")], line[found.end() :]
    if more := _KIND_WORDS.match(rest):
        kind, rest = f"{kind}, {more[0].rstrip('.; ')}", rest[more.end() :]
    if rest:
        notes.append(say("'{text}' is taken for lore, and left out.", text=excerpt(rest)))
    return kind


def read_kind(line: str, notes: list[Message]) -> Data:
    """Such as "Medium or Small humanoid (any race), neutral". The size may follow the type."""
    data: Data = {}
    line = _BEFORE_KIND.sub("", line)
    if sizes := _SIZE.search(line):
        before, after = line[: sizes.start()], line[sizes.end() :]
        # A comma that only set the size apart goes with it, unless an alignment follows.
        if not before and re.match(rf", ?{CREATURE_TYPE}", after, re.I):
            after = after[1:]
        line = " ".join(f"{before.rstrip(', ')} {after.lstrip('.')}".replace("( )", "").split())
        size = sizes["size"].title()
        data["size"] = size.lower() if size in SIZES else "gargantuan"
        notes += [] if size in SIZES else [say("{size} is read as Gargantuan.", size=size)]
    tags = BRACKETS.search(line) if "(" in line.partition(",")[0] else None
    if tags:
        line = line[: tags.start()] + line[tags.end() :]
    kind, _, alignment = (part.strip().lower() for part in line.partition(","))
    tag = tags[1].strip(" ,").lower() if tags else ""
    if "swarm" in tag and "swarm" not in kind:
        kind, tag = (tag if " of " in tag else f"swarm of {many(kind)}"), ""
    kind = re.sub(rf"(?<=swarm of ){SIZE_WORD}", lambda size: size[0].title(), kind, flags=re.I)
    return data | {"type": kind, "tag": tag, "alignment": alignment}


def many(creature_type: str) -> str:
    return plural(creature_type[: limits.NAME_LENGTH])
