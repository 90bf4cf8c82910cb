"""Reads an attack: its bonus, its reach or range, and what a hit does."""

import re
from collections.abc import Iterable

from generator.importers.languages.glossary import Gloss
from generator.importers.prose.amounts import Amount, damage_amounts
from generator.importers.prose.hits import AttackAside, Hit, read_hit
from generator.importers.prose.marking import FEET, mark_effect
from generator.importers.prose.markup import as_sentence, words_of
from generator.importers.prose.named_weapons import NamedWeapon
from generator.importers.prose.owner import Owner
from generator.importers.prose.shoves import SHOVE, without_shove
from generator.importers.source.draft import Data
from generator.importers.source.remarks import doubt
from generator.messages import Message, say
from generator.rules.core.distances import FEET_PER_SQUARE

_LONGEST_PREFACE = 400
_LONGEST_AIM = 400
_USUAL_REACH, _USUAL_RANGE = 5, 30
_LABEL_WORD = r"(?:mel+e+|ranged?|weapons?|spell|magic(?:al)?|natural|unarmed|area|touch|or|and)"
_BONUS = r"(?P<sign>[+-])? ?\+?(?P<bonus>\d{1,2})(?!\d|d\d)"
# The "hit" may be lost or garbled, but "+5 to initiative" is no attack.
_TO_HIT = (
    r"(?: ?(?:bonus )?to ?(?:hit|strike)(?![a-z]{3})| hit\b(?!:)| to attack\b(?! rolls)"
    r"| to\b(?! (?!reach|range|h)[a-z]{2}))"
)
_OPENINGS = [
    re.compile(pattern, re.I | re.ASCII)
    for pattern in (
        rf"(?P<label>(?:{_LABEL_WORD}[ /,-]{{0,2}}){{1,6}}(?P<named>at+ac?ks?(?: ?roll)?)?"
        r"(?: ?\([^()]{1,30}\))?) ?"
        r"(?:[:.;,][ :]{0,2}(?=[+-]|\d+ ?to)|(?=[+-])"
        # A bare figure may be damage or a distance, as in "Area: 7 (2d6)" or "Range: 60".
        r"|: ?(?(named)(?! ?\d+ ?\(\d+ ?d)|(?=\d+,? (?:reach|range))))"
        rf"{_BONUS}(?!{FEET}){_TO_HIT}?",
        rf"^(?P<label>[a-z /]{{0,40}}(?:[:.,] ?|(?<=attack )|^)){_BONUS}{_TO_HIT}",
        rf"^(?P<label>[a-z /]{{0,40}}attack(?: roll)?|to hit):? ?(?=[+-]){_BONUS}",
        rf"(?<=[.;] )(?P<label>attack: |)(?=[+-]\d\d? to hit[.,;].{{0,60}}\dd\d){_BONUS}{_TO_HIT}",
        rf"^(?P<label>(?:mel+e+|ranged)[a-z ,/:]{{0,40}}){_BONUS}{_TO_HIT}",
    )
]
LOOKS_LIKE_ATTACK = re.compile(
    r"\b(?:melee|ranged|weapon|spell) attack(?: roll)? ?:"
    r"|\d to hit\b(?! with (?:\w+ )?spell|[^.()]{0,40}\))",
    re.I,
)
_HIT = re.compile(
    r"(?<!to )(?:hit ?[:;]|\bon (?:a )?hit[:,]?|(?-i:Hit)\b(?! point)\.?|\bdamage:) ?", re.I
)
_FURTHER_HIT = re.compile(r"(?<=.)(?<!\w )\bHit: \(?\d")
_UNIT = rf"(?:{FEET}\.?)?"
_REACH = re.compile(
    rf"r[ea]{{1,2}}ch(?: of|:|,)? ?(\d,\d{{3}}|\d{{1,4}}){_UNIT}|(\d{{1,4}}){_UNIT} reach(?! \d)",
    re.I,
)
_LIMITS = (
    rf"(\d{{1,3}},\d{{3}}|\d{{1,5}}){_UNIT}(?:(?: ?/ ?|-)(\d{{1,3}},\d{{3}}|\d{{1,5}}){_UNIT})?"
)
_RANGE = re.compile(rf"(?:ranged?|rng|thrown)(?: of|:|,)? ?\(?{_LIMITS}\)?", re.I)
_THROWN = re.compile(r"\bthrown\b(?! (?!or\b|range)[a-z])", re.I)
_RANGE_NAMED_LAST = re.compile(rf"(?<![\d/]){_LIMITS} range\b", re.I)
_LATE_DISTANCE = re.compile(
    rf"[,;] (?:(?:reach|range|thrown):? {_LIMITS}|\d+{_UNIT} (?:reach|range)|\d\d+/\d\d+{_UNIT})"
    r"(?=[,;]|\.?$)(?![^()]*\))",
    re.I,
)
_LEAD_IN = re.compile(r"(?:^|(?<=[.;,] ))on (?:a )?hit[,:]? (\S)", re.I)
_OPENS_WITH_DICE = re.compile(
    r"(?:(?!\b(?:if|must|sav\w+|target|creature)\b)[^.]){0,30}\dd\d", re.I
)
_SLASHED_RANGE = re.compile(rf"(?:reach ?)?(?<!\d)(?=\d{{1,5}}{_UNIT} ?/ ?\d){_LIMITS}", re.I)
_BARE_DISTANCE = re.compile(rf"(?<!\d)(?<!within )(\d{{1,5}})(?:{FEET}\.?|(?=,| one))", re.I)
_TARGET = re.compile(
    r"\b(?:one|1|a single|single) (?:\w+ ){0,4}?(?:target|creature)\b[.,; ]*", re.I
)
_PLAIN_AIM = {"one", "1", "a", "single", "target", "targets", "creature", "or", "and", "object"}
_PLAIN_AIM |= {"ft", "reach", "range", "hit", "to", "melee", "ranged", "deals", "for", "of"}


def opens_attack(text: str) -> bool:
    opening = _opening(text)
    return bool(opening and opening.start() == 0)


def read_attack(
    typed: str,
    weapon: NamedWeapon,
    owner: Owner,
    doubts: list[Message],
    asides: Iterable[AttackAside] = (),
) -> list[Data]:
    """Attacks in the creature shape, less their name: two where melee and ranged dice differ."""
    gloss = owner.gloss(typed)
    text = gloss.english
    opening = _opening(text)
    if opening is None:
        return []
    label = opening["label"].lower()
    preface = gloss.typed(0, opening.start())
    aim, outcome = _split_at_hit(text[opening.end() :])
    if owner.language.is_english:
        aim, outcome = _with_late_distances(aim, outcome)
    bare_aim, shove = without_shove(aim)
    distances, target = _read_aim(bare_aim, label, weapon, doubts)
    hit = read_hit(outcome)
    if not hit.damage and not hit.rest:
        doubts.append(doubt("it does not say what a hit does."))
    elif not hit.damage and _OPENS_WITH_DICE.match(outcome):
        doubts.append(doubt("its dice are not read as the damage of a hit, so they stay as text."))
    if LOOKS_LIKE_ATTACK.search(outcome) or _FURTHER_HIT.search(outcome):
        doubts.append(doubt("its text holds another attack, which stays as text."))
    # In "12 (1d8 + 4 piercing + 1d6 fire)", the average is that of all the parts.
    total = sum(amount.average for amount in hit.damage)
    doubts += (
        doubt
        for amount in hit.damage
        if amount.stated_average != total
        for doubt in amount.doubts()
    )
    effect = _without_lead_in(hit.rest)
    if not owner.language.is_english:
        effect = _typed_effect(gloss, len(text) - len(outcome), hit, owner)
        target = target and _typed_target(gloss, opening.end(), aim)
    remarks = []
    for aside in asides:
        if aside.is_grip and "range" in distances:
            # It would print on the volley too.
            doubts.append(say("it can be thrown, so '{text}' is left out.", text=aside.words))
        else:
            remarks.append(aside.sentence(names_term=len(hit.damage) > 1))
    rest = " ".join(
        filter(None, [as_sentence(shove), effect, *remarks, target, as_sentence(preface)])
    )
    to_hit = int((opening["sign"] or "") + opening["bonus"])
    extras: Data = {"spell": True} if "spell" in label else {}
    extras |= {"on_hit": mark_effect(rest, owner)} if rest else {}
    if hit.damage_at_range and len(distances) == 2:
        ways = zip((hit.damage, hit.damage_at_range), distances.items(), strict=True)
        return [
            {"to_hit": to_hit, **_damage(dealt), key: ft, **extras} for dealt, (key, ft) in ways
        ]
    return [{"to_hit": to_hit, **_damage(hit.damage), **distances, **extras}]


def _with_late_distances(aim: str, outcome: str) -> tuple[str, str]:
    """A reach or a range may follow an effect, as in "1d6 fire (if prone), reach 10"."""
    if re.search(r"\d", aim):
        return aim, outcome
    late = (found[0] for found in _LATE_DISTANCE.finditer(outcome))
    return "".join([*late, aim]), _LATE_DISTANCE.sub("", outcome)


def _without_lead_in(effect: str) -> str:
    """A card prints "On a hit" before the effect. After a further attack, it means that one."""
    found = _LEAD_IN.search(effect)
    if not found or "attack" in (before := effect[: found.start()]).lower():
        return effect
    first = found[1].upper() if found[0][0].isupper() else found[1]
    return before + first + effect[found.end() :]


def _typed_effect(gloss: Gloss, offset: int, hit: Hit, owner: Owner) -> str:
    """What follows a hit, in the source's own words. `offset` is where that begins."""
    pieces = [
        as_sentence(gloss.typed(offset + amount.figure_end, offset + amount.end))
        for amount in hit.damage
        if len(amount.types) > 1
    ]
    done = offset
    for start, end in hit.figures:
        is_inside = start and done == offset
        pieces += [gloss.typed(done, offset + start), owner.language.the_damage * bool(is_inside)]
        done = offset + end
    if not any(pieces) and (joint := re.match(r"[ ,;.)]*(?:and\b)?", gloss.english[done:])):
        done += joint.end()
    effect = re.sub(r" +(?=[ ,.])", "", " ".join([*pieces, gloss.typed(done)]))
    return as_sentence(effect.replace("..", "."))


def _typed_target(gloss: Gloss, offset: int, aim: str) -> str:
    last_distance = max((found.end() for found in _BARE_DISTANCE.finditer(aim[:60])), default=0)
    return as_sentence(gloss.typed(offset + last_distance, offset + len(aim)))


def _opening(text: str) -> re.Match[str] | None:
    matches = (pattern.search(text[:_LONGEST_PREFACE]) for pattern in _OPENINGS)
    return min(filter(None, matches), key=lambda match: match.start(), default=None)


def _split_at_hit(text: str) -> tuple[str, str]:
    """Where "Hit:" is missing, the outcome starts with the damage, or after the target."""
    head = text[:_LONGEST_AIM]
    damage = next(damage_amounts(head), None)
    label = _HIT.search(head, 0, damage.start + 1 if damage and not damage.is_flat else len(head))
    if label:
        return text[: label.start()], text[label.end() :]
    target = _TARGET.search(head)
    if damage and not (
        target and re.search(r"\bDC\b|\. \w|takes", head[target.end() : damage.start])
    ):
        return text[: damage.start], text[damage.start :]
    if shove := SHOVE.search(head[:60]):
        head, target = head[: shove.start()], _TARGET.search(head, 0, shove.start())
    last_distance = max((found.end() for found in _BARE_DISTANCE.finditer(head[:60])), default=0)
    cut = target.end() if target else last_distance
    return text[:cut], text[cut:]


def _read_aim(aim: str, label: str, weapon: NamedWeapon, doubts: list[Message]) -> tuple[Data, str]:
    """The reach and range, and a sentence for any limit on the target."""
    if "spell" in label:
        weapon = NamedWeapon(ways=weapon.ways, distances=weapon.distances)
    is_thrown = bool(_THROWN.search(aim)) or "thrown" in weapon.distances
    if "mel" not in label and "range" not in label:
        # "Spear (thrown)" is likely to stand beside a "Spear (melee)".
        ways = weapon.ways if is_thrown else weapon.ways.replace("thrown", "ranged")
        label = " ".join(re.findall("melee|ranged", ways))
    is_melee, is_ranged = "mel" in label, "range" in label
    limits, aim = _take(aim, _RANGE, _RANGE_NAMED_LAST, _SLASHED_RANGE)
    reach, aim = _take(_THROWN.sub("", aim), _REACH)
    named_limits, named = _take(weapon.distances, _RANGE, _RANGE_NAMED_LAST, _SLASHED_RANGE)
    limits = limits or named_limits
    if not reach and (is_melee or not limits or re.match(r"[ ,]*\d", aim)):
        reach, aim = _take(aim, _BARE_DISTANCE)
    if is_ranged and is_melee and not limits:
        limits, aim = _take(aim, _BARE_DISTANCE)
    reach = reach or _take(named, _REACH, _BARE_DISTANCE)[0]
    # Books write "reach" for a ranged attack's range, and "range" for a melee attack's reach.
    if is_ranged and not is_melee and not limits:
        reach, limits = [], reach
    elif not (is_ranged or reach) and len(limits) == 1 and (is_melee or limits == [_USUAL_REACH]):
        reach, limits = limits, []
    elif not is_melee and not limits and reach and reach[0] > 30:
        reach, limits = [], reach
    is_unsaid = not (reach or limits or is_melee or is_ranged)
    is_named = weapon.is_exact or is_thrown or is_ranged or not weapon.reach
    if weapon.limits and not limits and (is_ranged or is_thrown or (is_unsaid and is_named)):
        limits = list(weapon.limits)
        is_melee |= is_unsaid and bool(weapon.reach)
        # Anyone takes a Longbow to have a longbow's range, but not so a Bone Dart.
        if not weapon.is_exact:
            feet = "/".join(map(str, limits))
            what = say("it gives no range, so the SRD weapon's {feet} ft is used.", feet=feet)
            doubts.append(what)
    is_ranged |= not limits and (is_thrown or (is_unsaid and weapon.is_bow))
    if is_thrown and not (reach or is_melee or is_ranged):
        is_melee = bool(weapon.reach)
        if not (weapon.reach or weapon.limits):
            doubts.append(
                say("it is only thrown. For a melee attack too, write 'melee or thrown'.")
            )
    if is_ranged and not limits:
        limits = [] if is_melee else [_USUAL_RANGE]
        taken = say("it gives no range, so {feet} ft is used. Add the range.", feet=_USUAL_RANGE)
        doubts.append(
            say("it gives no range, so only its melee attack is kept. Add the range.")
            if is_melee
            else taken
        )
    if not reach and (is_melee or not limits):
        reach = [weapon.reach if weapon.is_exact and weapon.reach else _USUAL_REACH]
    if limits != sorted(limits):
        doubts.append(
            say(
                "its long range is shorter than its normal range, so {feet} is cut.",
                feet=limits.pop(),
            )
        )
    doubts += (
        say("'{feet} ft' is no multiple of 5 ft. Check its unit.", feet=feet)
        for feet in (*reach, *limits[:1])
        if feet % FEET_PER_SQUARE
    )
    distances: Data = {"reach": reach[0]} if reach else {}
    if limits:
        distances["range"] = limits[0] if len(limits) == 1 else f"{limits[0]}/{limits[1]}"
    return distances, _target(aim)


def _take(aim: str, *patterns: re.Pattern[str]) -> tuple[list[int], str]:
    """The figures of the first pattern that is found, and the text without them."""
    for pattern in patterns:
        if match := pattern.search(aim):
            figures = [int(figure.replace(",", "")) for figure in match.groups() if figure]
            return figures, aim[: match.start()] + aim[match.end() :]
    return [], aim


def _target(aim: str) -> str:
    aim = re.sub(r"^ (with (?:dis)?advantage)\b", r"(it is made \1)", aim, flags=re.I)
    remark = re.match(r"[ ,]*\(([^()]*)\)", aim)
    target = re.sub(r"^(?:[ ,.;]|or\b|and\b)+", "", aim[remark.end() :] if remark else aim)
    limit = (
        ""
        if set(words_of(target)) <= _PLAIN_AIM
        else f"Targets {' '.join(target.split()).rstrip(' .,')}."
    )
    return f"{as_sentence(remark[1]) if remark else ''} {limit}".strip()


def _damage(amounts: tuple[Amount, ...]) -> Data:
    parts = [part for amount in amounts for part in amount.parts()]
    if not parts or parts[0].split()[0] == "0":
        parts = parts[1:]
    return {
        key: value for key, value in (("damage", "".join(parts[:1])), ("plus", parts[1:])) if value
    }
