"""Counts the attacks of a Multiattack."""

import re
from collections import Counter
from dataclasses import dataclass, field

from generator.importers.prose.arsenal import (
    COUNTS,
    MOST_OF_ONE,
    STOCK_WORDS,
    TIMES,
    Arsenal,
    Group,
    stems_of,
)
from generator.importers.prose.markup import NUMBER_WORDS, sentences, words_of
from generator.importers.prose.owner import Owner
from generator.importers.source.draft import Data

_LONGEST = 1500
_MOST_ATTACKS = 100
_UNCOUNTABLE = re.compile(r"as many|number of|\dd\d|for each|with each of|\bper\b|equal to")
_EACH_TURN = re.compile(
    r"(?:(?<=attacks)|(?<=twice)|(?<=times))(?: per | an? | each | every | ?/ ?)(?:turn|round)\b"
)
_ONE_WITH_EACH = re.compile(
    rf"\b(?:once|one((?: \w+){{0,2}} attack)) with each of \w+ ({'|'.join(NUMBER_WORDS)})\b"
)
_ASIDE = re.compile(
    r"\([^()]*\)|,? (?:but )?(?:only|no more than|one of which"
    r"|(?:and )?(?:it )?can (?:replace|sub)|each (?:\w+ ){0,3}with a different"
    r"|or (?:it makes )?\w+ (?:\w+ ){0,2}(?:attacks )?(?:if|while|when)\b).*|, if [a-z ]{1,30},"
    r"|,? (?:instead of|rather than) once,?|(?:when|whenever|if) [a-z ]{1,30} the attack action,?"
)
_LIMIT = re.compile(r"only one|no more than one|one of which")
_SWAP = re.compile(r"replace|in place of|instead of|substitut|forgo|can't|cannot")
_CONDITIONAL = re.compile(r"(?:if|when|while|whenever)\b")
_NUMBER = "|".join(COUNTS)
_KINDS = r"(?: (?:melee|ranged|weapon|spell|or))*"
# A number of attacks that the rest of the sentence shares out.
_TOTAL = re.compile(rf"^[^:]*?\b({_NUMBER}){_KINDS} attacks(?=[:,]| using| choosing| from)")
_SHARED = re.compile(rf"\b(?:{_NUMBER}){_KINDS} attacks(?:,| using| choosing| from| with)")
_OTHER_TOTAL = re.compile(rf"\bor (?:\w+ ){{0,3}}?({_NUMBER})(?: \w+){{0,3}} attacks?\b")
_OTHER_KIND = re.compile(r"\bor (?:\w+ ){1,3}(?:melee|ranged) attacks")
_BREAKDOWN = re.compile(
    rf"(?<=attacks)(?: ?[,;(—–-] ?| )(?=(?:{_NUMBER}) )(?!once|twice|thrice|\w+ times)"
)
_FREE_CHOICE = re.compile(r"\b(?:choos\w+|choice|combination|mix|both|either|any|or)\b")
_ANY_ATTACK = re.compile(
    rf"\b(?:(?:{_NUMBER}){_KINDS} attacks?\b(?! with)"
    r"|attacks? (?:twice|thrice|\w+ times)(?! with))"
)
_ANY_WEAPON = re.compile(
    r"\b(?:with|using) (?:(?:an?|any|its|his|her|their|other|another) ){0,3}"
    r"(?:(?:melee|ranged) )?weapons?\b"
)
_VERB = (
    r"(?:makes?|attacks(?! (?:can|are|may))|can|may|uses|casts|strikes|takes|has|is|then|also)\b"
)
_NAMED_SUBJECT = re.compile(
    r"(?:\b(?:the|this|each) |^|(?<=[.,:] ))(?!(?:the|this|each) )"
    rf"(?P<words>\w++(?:[ -](?!the )\w++){{0,7}}?)(?:(?P<owns>'s\b)|(?= {_VERB}))",
    re.I,
)
# It may go by another word than its name.
_SUBJECT = re.compile(
    rf"(?:^|(?<=\. ))The(?: (?!{_VERB})[\w-]+){{1,4}}(?= (?:makes|can|may|uses)\b)"
)


@dataclass(frozen=True)
class Count:
    routine: dict[str, int] = field(default_factory=dict)  # The strongest
    is_whole: bool = False  # It says all that the text does
    is_doubtful: bool = False  # The text gives numbers, but they cannot be matched to attacks


def count_attacks(typed: str, attacks: list[Data], others: list[str], owner: Owner) -> Count:
    """`others` are the names of the creature's actions that are no attacks."""
    if len(typed) > _LONGEST or not 0 < len(attacks) <= _MOST_ATTACKS:
        return Count()
    text = _without_subject(_EACH_TURN.sub("", owner.gloss(typed).english), owner)
    arsenal = Arsenal(attacks, others, owner)
    routines: list[Counter[str]] = []
    has_choice = is_doubtful = False
    for sentence in map(str.lower, sentences(text)):
        limited = arsenal.named_in(_LIMIT.split(sentence, maxsplit=1)[1:])
        limited |= {*arsenal.strength} if "with a different" in sentence else set()
        sentence = _ASIDE.sub(" ", sentence)
        sentence = _ONE_WITH_EACH.sub(lambda m: f"{m[2]}{m[1] or ' times'} with", sentence)
        if _UNCOUNTABLE.search(sentence) and not routines:
            return Count()
        is_addition = bool(routines) and "also" in words_of(sentence)
        if _SWAP.search(sentence) or (
            routines and _CONDITIONAL.match(sentence) and not is_addition
        ):
            continue
        offered = _options(sentence, arsenal)
        options = [groups for groups in offered if _adds_up(groups, sentence)]
        is_doubtful |= bool(offered) and not options and not routines
        has_choice |= any(len(set(group.names)) > 1 for groups in options for group in groups)
        found = list(filter(None, (arsenal.routine(groups, limited) for groups in options)))
        routines = [routines[0] + found[0]] if is_addition and found else routines + found
    if is_doubtful:
        return Count(is_doubtful=True)
    routines = [routine for routine in routines if max(routine.values()) <= MOST_OF_ONE]
    best = max(routines, key=arsenal.worth, default=Counter())
    known = set(stems_of(" ".join([*owner.words, *best, *STOCK_WORDS])))
    says_no_more = all(stem in known or arsenal.called(stem) in best for stem in stems_of(text))
    return Count(dict(best), bool(best) and not has_choice and says_no_more)


def names_in(typed: str, names: list[str], owner: Owner) -> set[str]:
    """Those of the names that a Multiattack speaks of."""
    text = _without_subject(owner.gloss(typed[:_LONGEST]).english, owner)
    return Arsenal([{"name": name} for name in names[:_MOST_ATTACKS]], [], owner).named_in([text])


def _without_subject(text: str, owner: Owner) -> str:
    """A creature's own name may hold an attack's, as in "The claw warden makes"."""
    own = set(stems_of(" ".join(owner.words)))

    def pronoun(subject: re.Match[str]) -> str:
        is_own = own.issuperset(stems_of(subject["words"]))
        return subject[0] if not is_own else "its" if subject["owns"] else "It"

    return _SUBJECT.sub("It", _NAMED_SUBJECT.sub(pronoun, text))


def _adds_up(groups: list[Group], sentence: str) -> bool:
    """Every attack is matched, and there are as many as any total in the sentence says."""
    if not all(group.names or group.is_other_action for group in groups):
        return False
    total = _TOTAL.search(sentence)
    if total is None:
        return True
    attacks = [group for group in groups if group.names]
    stated = {COUNTS[total[1]], *(COUNTS[count] for count in _OTHER_TOTAL.findall(sentence))}
    return bool({_size(groups), _size(attacks)} & stated)


def _options(sentence: str, arsenal: Arsenal) -> list[list[Group]]:
    """The routines that one sentence offers."""
    sentence = _BREAKDOWN.sub(": ", sentence, count=1) if ":" not in sentence else sentence
    total, colon, breakdown = sentence.partition(":")
    options = _alternatives(breakdown, arsenal) if colon else []
    if not options:
        return [_shared_out(groups, total) for groups in _alternatives(total, arsenal)]
    stated = next((COUNTS[word] for word in words_of(total) if word in COUNTS), None)
    first = options[0]
    if len(first) == 1 and first[0].count is None:
        first[0].count = stated
    # In "three attacks: one bite and two claws or two stings", the bite belongs to both.
    for groups in options[1:] if not _OTHER_KIND.search(breakdown) else ():
        if stated and len(first) > 1 and _size(groups) + _size(first[:-1]) == stated:
            groups[:0] = first[:-1]
    return options


def _shared_out(groups: list[Group], sentence: str) -> list[Group]:
    """In "two attacks with its bite and claw", the number is that of them all."""
    count, names = groups[0].count, [name for group in groups for name in group.names]
    is_list = len(groups) > 1 and all(group.count is None for group in groups[1:])
    if not (count and is_list and _SHARED.search(sentence)):
        return groups
    if count == len(groups) and not _FREE_CHOICE.search(sentence):
        return [Group(1, group.names) for group in groups]
    return [Group(count, names)] if _FREE_CHOICE.search(sentence) else groups


def _size(groups: list[Group]) -> int:
    return sum(group.count or 1 for group in groups)


def _alternatives(clause: str, arsenal: Arsenal) -> list[list[Group]]:
    counts = "|".join(COUNTS)
    # In "two Axe or Club attacks and one Bite", the "or" is only a choice of weapon.
    lead_in = r"(?:(?!attacks? and )[a-z]+ ){0,4}?"
    parts = re.split(rf"\bor\b,? (?={lead_in}(?:{counts}|makes?|attacks)\b(?<!\w attacks))", clause)
    return list(filter(None, (_groups(part, arsenal) for part in parts)))


def _groups(clause: str, arsenal: Arsenal) -> list[Group]:
    words, stems = words_of(clause), stems_of(clause)
    groups: list[Group] = []
    count: int | None = None
    count_at = index = 0
    is_choice = False
    name_end = -1
    while index < len(words):
        word, length = words[index], 1
        if found := arsenal.name_at(stems, index):
            name, length = found
            # In "gaff, knife, or cudgel", only the last is joined by "or".
            is_choice |= index == name_end and "or" in words[index + length : index + length + 6]
            name_end = index + length
            if groups and count is None and (is_choice or "combination" in words):
                groups[-1].names.append(name)
            elif not (groups and count is None and name in groups[-1].names):
                groups.append(Group(count, [name]))
            count, is_choice = None, False
        elif word in COUNTS:
            is_afterword = word in TIMES or words[index + 1 : index + 2] == ["times"]
            if is_afterword and groups and groups[-1].count is None and words[index - 1] != "and":
                groups[-1].count = COUNTS[word]
            else:
                if count and "with" in words[count_at:index]:
                    groups += _unnamed(count, words[max(0, count_at - 1) : index], groups, arsenal)
                count, count_at = COUNTS[word], index
        elif word in ("and", "or", "uses", "casts"):
            is_choice = word == "or"
            if word != "or" and count:
                groups += _unnamed(count, words[max(0, count_at - 1) : index], groups, arsenal)
                count = None
        index += length
    rest = words[max(0, count_at - 1) :]
    return groups + (_unnamed(count, rest, groups, arsenal) if count else [])


def _unnamed(count: int, words: list[str], before: list[Group], arsenal: Arsenal) -> list[Group]:
    """Such as "two melee attacks", which any melee attack can be."""
    phrase = " ".join(words[:9])
    if set(stems_of(phrase)) & arsenal.other_actions or re.search(
        r"\b(?:spells?|cantrips?)\b(?! at)", phrase
    ):
        return [Group(count, is_other_action=True)]
    if _ANY_ATTACK.search(phrase) or _ANY_WEAPON.search(phrase):
        names = arsenal.of_kind(words[:9])
        used = {name for group in before for name in group.names}
        others = [name for name in names if name not in used]
        return [Group(count, others if _ANY_WEAPON.search(phrase) and others else names)]
    if not re.search(r"\b(?:attacks?|with)\b", phrase):
        return []
    # A creature with one attack can mean no other, whatever it calls it.
    is_only = len(arsenal.strength) == 1 and not before
    return [Group(count, [*arsenal.strength] if is_only else [])]
