"""Counts the attacks of a Multiattack."""

import re
from collections import Counter
from dataclasses import dataclass, field

from generator.importers.draft import Data
from generator.importers.prose.amounts import amount_at
from generator.importers.prose.markup import sentences, words_of

_LONGEST = 1500
_LONGEST_NAME = 6
_MOST_ATTACKS = 100
_MOST_OF_ONE = 20
_NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_TIMES = {"once": 1, "twice": 2, "thrice": 3}
_COUNTS = {word: count for count, word in enumerate(_NUMBER_WORDS, 1)} | _TIMES
_COUNTS |= {str(count): count for count in range(1, _MOST_OF_ONE + 1)}
_UNCOUNTABLE = re.compile(r"as many|number of|\dd\d|for each|with each of|\bper\b|equal to")
_ONE_WITH_EACH = re.compile(
    rf"\b(?:once|one((?: \w+){{0,2}} attack)) with each of \w+ ({'|'.join(_NUMBER_WORDS)})\b"
)
_ASIDE = re.compile(
    r"\([^()]*\)|,? (?:but )?(?:only|no more than|one of which"
    r"|(?:and )?(?:it )?can (?:replace|sub)).*|, if [a-z ]{1,30},"
)
_LIMIT = re.compile(r"only one|no more than one|one of which")
_SWAP = re.compile(r"replace|in place of|instead of|substitut|forgo|can't|cannot")
_CONDITIONAL = re.compile(r"(?:if|when|while|whenever)\b")
_STOCK_WORDS = {"the", "it", "he", "she", "its", "his", "her", "their", "make", "makes", "attack"}
_STOCK_WORDS |= {
    "attacks",
    "with",
    "and",
    "a",
    "an",
    "to",
    "can",
    "time",
    "times",
    "melee",
    "ranged",
}
_STOCK_WORDS |= {"weapon", *_COUNTS}


@dataclass
class _Group:
    """So many attacks, each with any of these names."""

    count: int | None
    names: list[str] = field(default_factory=list)


class _Arsenal:
    def __init__(self, attacks: list[Data]) -> None:
        self.attacks = attacks
        self.strength: dict[str, int] = {}
        self.by_words: dict[tuple[str, ...], str] = {}
        for attack in attacks:
            self.strength.setdefault(attack["name"], _average(attack))
        stems = {name: _stems(name.partition("(")[0]) for name in self.strength}
        # "Claw" also answers for "Tainted Claw", unless another attack has the better right.
        for cut in (slice(None), slice(-1, None), slice(1)):
            for name, words in stems.items():
                if cut == slice(None) or not set(words[cut]) & _STOCK_WORDS:
                    self.by_words.setdefault(words[cut], name)

    def name_at(self, stems: tuple[str, ...], index: int) -> tuple[str, int] | None:
        for length in range(min(_LONGEST_NAME, len(stems) - index), 0, -1):
            words = stems[index : index + length]
            if words != ("attack",) and (name := self.by_words.get(words)):
                return name, length
        return None

    def of_kind(self, words: list[str]) -> list[str]:
        keys = [key for word, key in (("melee", "reach"), ("ranged", "range")) if word in words]
        return [
            attack["name"]
            for attack in self.attacks
            if "recharge" not in attack and (not keys or any(key in attack for key in keys))
        ]

    def named_in(self, clauses: list[str]) -> set[str]:
        stems = _stems(" ".join(clauses))
        return {found[0] for index in range(len(stems)) if (found := self.name_at(stems, index))}

    def routine(self, groups: list[_Group], limited: set[str]) -> Counter[str]:
        """A limited attack is made once at most, where there is a choice."""
        routine: Counter[str] = Counter()
        for group in groups:
            for _ in range(group.count or 1):
                free = [name for name in group.names if not (name in limited and routine[name])]
                routine[max(free or group.names, key=self.strength.__getitem__)] += 1
        return routine

    def worth(self, routine: Counter[str]) -> int:
        return sum(self.strength[name] * count for name, count in routine.items())


def count_attacks(text: str, attacks: list[Data], owner: str) -> tuple[dict[str, int], bool]:
    """The strongest routine, if it can be counted, and whether it says all that the text does."""
    if len(text) > _LONGEST or not 0 < len(attacks) <= _MOST_ATTACKS:
        return {}, False
    arsenal = _Arsenal(attacks)
    routines: list[Counter[str]] = []
    has_choice = False
    for sentence in map(str.lower, sentences(text)):
        limited = arsenal.named_in(_LIMIT.split(sentence, maxsplit=1)[1:])
        sentence = _ASIDE.sub(" ", sentence)
        sentence = _ONE_WITH_EACH.sub(lambda m: f"{m[2]}{m[1] or ' times'} with", sentence)
        if _UNCOUNTABLE.search(sentence) and not routines:
            return {}, False
        is_addition = bool(routines) and "also" in words_of(sentence)
        if _SWAP.search(sentence) or (
            routines and _CONDITIONAL.match(sentence) and not is_addition
        ):
            continue
        options = _options(sentence, arsenal)
        has_choice |= any(len(set(group.names)) > 1 for groups in options for group in groups)
        found = [arsenal.routine(groups, limited) for groups in options]
        routines = [routines[0] + found[0]] if is_addition and found else routines + found
    routines = [routine for routine in routines if max(routine.values()) <= _MOST_OF_ONE]
    best = max(routines, key=arsenal.worth, default=Counter())
    known = set(_stems(" ".join([owner, *best, *_STOCK_WORDS])))
    return dict(best), bool(best) and not has_choice and set(_stems(text)) <= known


def _options(sentence: str, arsenal: _Arsenal) -> list[list[_Group]]:
    """The routines that one sentence offers."""
    total, colon, breakdown = sentence.partition(":")
    options = _alternatives(breakdown, arsenal) if colon else []
    if not options:
        return _alternatives(total, arsenal)
    stated = next((_COUNTS[word] for word in words_of(total) if word in _COUNTS), None)
    first = options[0]
    if len(first) == 1 and first[0].count is None:
        first[0].count = stated
    # In "three attacks: one bite and two claws or two stings", the bite belongs to both.
    for groups in options[1:]:
        if stated and len(first) > 1 and _size(groups) + _size(first[:-1]) == stated:
            groups[:0] = first[:-1]
    return options


def _size(groups: list[_Group]) -> int:
    return sum(group.count or 1 for group in groups)


def _alternatives(clause: str, arsenal: _Arsenal) -> list[list[_Group]]:
    counts = "|".join(_COUNTS)
    # In "two Axe or Club attacks and one Bite", the "or" is only a choice of weapon.
    lead_in = r"(?:(?!attacks? and )[a-z]+ ){0,4}?"
    parts = re.split(rf"\bor\b,? (?={lead_in}(?:{counts}|makes?|attacks)\b(?<!\w attacks))", clause)
    return list(filter(None, (_groups(part, arsenal) for part in parts)))


def _groups(clause: str, arsenal: _Arsenal) -> list[_Group]:
    words, stems = words_of(clause), _stems(clause)
    groups: list[_Group] = []
    count: int | None = None
    count_at = index = 0
    is_choice = False
    while index < len(words):
        word, length = words[index], 1
        if found := arsenal.name_at(stems, index):
            name, length = found
            if groups and count is None and (is_choice or "combination" in words):
                groups[-1].names.append(name)
            elif not (groups and count is None and name in groups[-1].names):
                groups.append(_Group(count, [name]))
            count, is_choice = None, False
        elif word in _COUNTS:
            is_afterword = word in _TIMES or words[index + 1 : index + 2] == ["times"]
            if is_afterword and groups and groups[-1].count is None and words[index - 1] != "and":
                groups[-1].count = _COUNTS[word]
            else:
                count, count_at = _COUNTS[word], index
        elif word in ("and", "or", "uses", "casts"):
            is_choice = word == "or"
            if word != "or" and count:
                groups += _unnamed(count, words[max(0, count_at - 1) : index], arsenal)
                count = None
        index += length
    return groups + (_unnamed(count, words[max(0, count_at - 1) :], arsenal) if count else [])


def _unnamed(count: int, words: list[str], arsenal: _Arsenal) -> list[_Group]:
    """Such as "two melee attacks", which any melee attack can be."""
    phrase = " ".join(words[:7])
    is_unnamed = re.search(
        rf"\b(?:(?:{'|'.join(_COUNTS)})(?: (?:melee|ranged|weapon|spell|or))* attacks?\b(?! with)"
        r"|attacks (?:twice|thrice|\w+ times)(?! with))",
        phrase,
    )
    names = arsenal.of_kind(words[:5]) if is_unnamed else []
    return [_Group(count, names)] if names else []


def _stems(text: str) -> tuple[str, ...]:
    """Singular and plural come out alike."""
    words = (word.replace("teeth", "tooth") for word in words_of(text))
    return tuple(re.sub(r"(?<=..)(?:ves|fe?|ies|y|e?s{0,2}(?:es)?)$", "", word) for word in words)


def _average(attack: Data) -> int:
    amounts = (amount_at(part, 0) for part in (attack.get("damage", ""), *attack.get("plus", ())))
    return sum(amount.average for amount in amounts if amount)
