"""Reads the lines at the head of a stat block: size and type, AC, HP, speed and the rest."""

import re
from contextlib import suppress
from difflib import get_close_matches

from generator.importers.draft import Data, UnreadableError, excerpt
from generator.importers.prose.amounts import read_dice
from generator.importers.prose.marking import FEET
from generator.rules.abilities import ABILITIES, MOVEMENT_MODES, SIZES, SKILL_ABILITIES
from generator.rules.names import plural
from generator.schema import limits, values

SIZE_WORD = rf"(?:{'|'.join(SIZES)}|Titanic|Colossal)"
_SIZES = re.compile(rf"({SIZE_WORD})(?:(?:,? or |, | to |/){SIZE_WORD})*(?:[ -]sized?)?", re.I)
_BRACKETS = re.compile(r"\(([^()]*)\)")
_SPELL_ARMOR = re.compile(r"mage armor|barkskin|shield of faith", re.I)
_HIT_DICE = re.compile(r"(?<!\d)[1-9]\d* ?d ?[1-9]\d*(?: ?[+-] ?\d{1,6})?", re.I | re.ASCII)
_NAMED_DISTANCE = re.compile(rf"([a-z ]*?)[: ]*(?<!\d)(\d{{1,5}})(?:{FEET}\.?)?", re.I | re.ASCII)
_BEYOND_WALKING = "|".join(mode for mode in MOVEMENT_MODES if mode != "walk")
_SPEED_OF_ONE_FORM = re.compile(rf"(?:{_BEYOND_WALKING})[^,(]{{0,12}}\([^()\d]*form[^()]*\)", re.I)
_NAMED_BONUS = re.compile(r"([a-z][a-z ]*?)[: ]*([+-]?) ?(\d{1,3})", re.I | re.ASCII)
_QUALIFIED = re.compile(r"\b(?:from|that|except|not|while|when|made|non-?magic\w*)\b|\(", re.I)
_PHYSICAL = re.compile(
    r"\b(?:bludgeoning|piercing|slashing|non-?magic|damage from|all damage)", re.I
)
_CONDITION = re.compile(
    r"blinded|charmed|deafened|exhaust|fatigue|frightened|grappled|incapacitated|invisible|paraly"
    r"|petrified|poisoned|prone|restrained|stunned|unconscious",
    re.I,
)


def read_kind(line: str, notes: list[str]) -> Data:
    """Such as "Medium or Small humanoid (any race), neutral"."""
    data: Data = {}
    line = re.sub(r"^(?:legendary|elite) ", "", line, flags=re.I)
    if sizes := _SIZES.match(line):
        line = line[sizes.end() :]
        known = sizes[1].title() in SIZES
        data["size"] = sizes[1].lower() if known else "gargantuan"
        notes += [] if known else [f"{sizes[1].title()} is read as Gargantuan."]
    tags = _BRACKETS.search(line) if "(" in line.partition(",")[0] else None
    if tags:
        line = line[: tags.start()] + line[tags.end() :]
    kind, _, alignment = (part.strip().lower() for part in line.partition(","))
    tag = tags[1].strip().lower() if tags else ""
    if "swarm" in tag and "swarm" not in kind:
        kind, tag = (tag if " of " in tag else f"swarm of {many(kind)}"), ""
    kind = re.sub(rf"(?<=swarm of ){SIZE_WORD}", lambda size: size[0].title(), kind, flags=re.I)
    return data | {"type": kind, "tag": tag, "alignment": alignment}


def many(creature_type: str) -> str:
    return plural(creature_type[: limits.NAME_LENGTH])


def read_armor(line: str, notes: list[str]) -> Data:
    match = re.match(r"\(?(\d{1,9})\b[ ,]*(.*)", line, re.ASCII)
    if not match:
        raise _no_figure("Armor Class", line)
    ac, remark = int(match[1]), match[2]
    bracket = _BRACKETS.match(remark)
    armor = bracket[1] if bracket and bracket.end() == len(remark) else remark
    without = re.search(r"(\d\d?) without", armor)
    if _SPELL_ARMOR.search(armor) and re.search(r"\d", armor):
        notes.append("The AC that comes from a spell is left out.")
        kept = re.split(r"[,;(]? ?\(?\d", armor)[0].strip(" ()")
        return {"ac": int(without[1])} if without else {"ac": ac, "armor": kept}
    return {"ac": ac, "armor": re.sub(r"^\(([^()]*)\)", r"\1", armor)}


def read_hit_points(line: str) -> Data:
    stated = re.match(r"(\d{1,3}(?:,\d{3})+|\d{1,12})(?!\d| ?d ?\d)", line, re.I | re.ASCII)
    found = _HIT_DICE.search(line)
    dice = read_dice(found[0]) if found else None
    if stated:
        return {"hp": int(stated[1].replace(",", "")), "hit_dice": str(dice or "")}
    if dice is None:
        raise _no_figure("Hit Points", line)
    return {"hp": max(1, dice.average), "hit_dice": str(dice)}


def read_speed(line: str, notes: list[str]) -> Data:
    speeds: Data = {}
    unread = [remark for remark in _BRACKETS.findall(line) if re.search(r"\d", remark)]
    for match in _NAMED_DISTANCE.finditer(_BRACKETS.sub("", line)):
        words = match[1].lower().replace("speed", "").strip()
        mode = next((m for m in MOVEMENT_MODES if m in words), "" if words else "walk")
        if not mode or mode in speeds:
            unread.append(match[0].strip())
        elif int(match[2]) or mode == "walk":
            speeds[mode] = int(match[2])
    if unread:
        notes.append(f"Speed: '{excerpt(', '.join(unread))}' is left out.")
    if forms := _SPEED_OF_ONE_FORM.search(line):
        notes.append(f"Speed: '{excerpt(forms[0])}' is kept for every form. Check it.")
    if not speeds:
        notes.append("It has no speed that can be read, so 30 ft is used.")
        return {}
    speeds = {mode: speeds[mode] for mode in MOVEMENT_MODES if mode in speeds}
    if "fly" in speeds and re.search(r"hover(?! false)", line, re.I):
        speeds["hover"] = True
    return {"speed": speeds["walk"] if set(speeds) == {"walk"} else speeds}


def read_senses(line: str, notes: list[str]) -> dict[str, int]:
    """Passive Perception is among them, under "passive"."""
    senses: dict[str, int] = {}
    for part in re.split(r"[,;]", _BRACKETS.sub("", line)):
        found = [(m[1].strip().lower(), int(m[2])) for m in _NAMED_DISTANCE.finditer(part)]
        for name, feet in found:
            if "passive" in name or "perception" in name:
                senses.setdefault("passive", feet)
            elif name and feet:
                senses.setdefault(excerpt(name.removeprefix("and ")), feet)
        if not found and part.strip(" .") and "passive" not in part.lower():
            notes.append(f"Senses: '{excerpt(part.strip())}' has no distance, so it is left out.")
    return senses


def read_bonuses(line: str, what: str, notes: list[str]) -> dict[str, int]:
    """Saves or skills, as in "Con +4, Wis +2"."""
    bonuses: dict[str, int] = {}
    line, dice = re.subn(r"\(?\+ ?1?d\d+\)?", "", line)
    if dice:
        notes.append(f"{what}: expertise dice are left out.")
    for part in re.split(r"[,;]", _BRACKETS.sub("", line)):
        found = _NAMED_BONUS.findall(part)
        known = [_save(name) if what == "Saves" else _skill(name) for name, _, _ in found]
        for name, (_, sign, figure) in zip(known, found, strict=True):
            if name:
                bonuses.setdefault(name, int(sign + figure))
        if part.strip(" .") and not (found and all(known)):
            notes.append(f"{what}: '{excerpt(part.strip())}' cannot be read, so it is left out.")
    return bonuses


def read_phrases(line: str) -> list[str]:
    """Damage types or conditions, where "piercing and slashing from spells" stays one."""
    phrases = []
    for group in re.split(r"[;|]", line.lower()):
        qualifier = _QUALIFIED.search(group)
        cut = len(group)
        if qualifier:
            physical = _PHYSICAL.search(group, 0, qualifier.end())
            cut = group.rfind(",", 0, physical.start()) + 1 if physical else 0
        phrases += [*re.split(r",| and ", group[:cut]), group[cut:]]
    return list(dict.fromkeys(filter(None, (phrase.strip(" .") for phrase in phrases))))


def is_condition(phrase: str) -> bool:
    return bool(_CONDITION.match(phrase))


def read_challenge(line: str, notes: list[str]) -> str | None:
    if figure := re.match(r"(?:cr )?([\d.½¼⅛]+(?: ?[/⁄] ?\d+)?)", line, re.I):
        with suppress(ValueError):
            return values.challenge_rating(figure[1].rstrip("."))
    if line:
        notes.append(f"'{excerpt(line)}' is not a challenge rating, so it is left out.")
    return None


def _save(name: str) -> str | None:
    short = name.lower().removeprefix("and ")[:3]
    return short if short in ABILITIES else None


def _skill(name: str) -> str | None:
    name = name.lower().removeprefix("and ")
    if name in SKILL_ABILITIES:
        return name
    return next(iter(get_close_matches(name, SKILL_ABILITIES, n=1, cutoff=0.8)), None)


def _no_figure(label: str, line: str) -> UnreadableError:
    fault = f"Its {label}, '{excerpt(line)}', is not a number" if line else f"It has no {label}"
    return UnreadableError(f"{fault}. Give it one, such as 12.")
