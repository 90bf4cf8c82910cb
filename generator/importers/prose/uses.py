"""Moves a recharge, a number of uses, a cost or a kind of action into its entry's name."""

import re

from generator.importers.prose.shorthand import reads_as_attack, reads_as_save

_LIMIT = (
    r"recharges?(?: on(?: a)?)?:? ?[1-6](?: ?(?:[-–/]|to|or) ?6)?(?![\d/]|d\d)"
    r"|(?:\d\d?[x×]?|once|twice) ?(?:/|per|a) ?day"
    r"|(?:recharges? (?:after|on) an? |1 ?/ ?)(?:short or long|short|long) rest"
)
_COST = r"costs? \d(?: actions?)?"
_KIND = r"(?:as an? )?(?:bonus action|reaction|legendary action)|(?<=\()bonus(?=\))"
_ONE = rf"(?:{_LIMIT}|{_COST}|{_KIND})"
_SEVERAL = rf"{_ONE}(?:[,;] {_ONE})*"
# In brackets, or as a clause of its own. Before a colon, "1/day" heads a list of spells.
_USE = re.compile(
    rf" ?[(\[](?P<bracketed>{_SEVERAL})[)\]]"
    rf"|(?:^|(?<!action)[,;] | [-–—] )(?P<clause>{_SEVERAL})(?!, (?:or|and|it|the|can|also)\b)"
    r"(?=[,;.]|$| [-–—] | [+\d]| DC|: (?:[+\d]|DC))"
    rf"|(?<=[a-z])\.? (?P<last>{_LIMIT}|{_COST}|as a bonus action)(?=\.?$)",
    re.I,
)
_SENTENCE_END = re.compile(r"(?<!\bft)\. (?=[A-Z])(?!Hit:|DC|Recharge)")
_RIDER = re.compile(r"\b(?:plus|extra|and|or|then|if|can|may|makes?|it|the)\b[^,;]*$", re.I)
_TIMES = {"once": "1", "twice": "2"}
_LONGEST = 300


def opens_with_use(text: str) -> bool:
    return bool(_USE.match(text))


def with_uses_in_name(name: str, text: str) -> tuple[str, str]:
    """From the first sentence. In the midst of prose, a use may be that of one part alone."""
    end = _SENTENCE_END.search(text, 0, _LONGEST)
    found = [*_USE.finditer(text, 0, end.start() + 1 if end else len(text))]
    if not found:
        return name, text
    bare = _without(text, found)
    is_attack = reads_as_attack(bare)
    has_figures = is_attack or reads_as_save(bare)

    def is_of_whole(use: re.Match[str]) -> bool:
        if not has_figures and re.match(r"as an? ", use[str(use.lastgroup)], re.I):
            return False  # The books' sentences say it well enough
        is_limit = re.match(_LIMIT, _words(use), re.I)
        if is_attack and (use["last"] or (use["bracketed"] and is_limit)):
            return not _RIDER.search(text, 0, use.start())
        if has_figures or not use.start():
            return True
        is_last = not text[use.end() :].strip(".")
        return is_last and not (is_limit and (use["last"] or found[1:] or "," in bare))

    if not (own := [*filter(is_of_whole, found)]):
        return name, text
    title, _, remark = name.removesuffix(")").partition(" (")
    remarks = dict.fromkeys(filter(None, [remark, *map(_words, own)]))
    return f"{title} ({', '.join(remarks)})", _without(text, own)


def _words(use: re.Match[str]) -> str:
    words = re.sub(r"^as an? ", "", use[str(use.lastgroup)], flags=re.I)
    return re.sub(
        r"(\d+|once|twice)[x×]? ?(?:/|per|a) ?(?=day)",
        lambda times: f"{_TIMES.get(times[1].lower(), times[1])}/",
        words,
        flags=re.I,
    )


def _without(text: str, uses: list[re.Match[str]]) -> str:
    for use in reversed(uses):
        text = text[: use.start()] + text[use.end() :]
    return re.sub(r"^(?:[ ,;:.]|[-–—] )+", "", text)
