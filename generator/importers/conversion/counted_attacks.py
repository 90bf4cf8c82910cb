"""Reads a count in an attack's name, as in "Claw x2", as a Multiattack."""

import re

from generator.importers.source.draft import Data
from generator.messages import Message, all_of, say

_COUNT = re.compile(
    r" \(?(?:[x×] ?([1-9])|([1-9]) ?[x×]|([1-9]) attacks)\)?(?=$| \()|^([1-9]) ?[x×] ", re.I
)


def split_count(title: str) -> tuple[str, int | None]:
    found = _COUNT.search(title)
    return (_COUNT.sub("", title, 1), int(found[found.lastindex or 0])) if found else (title, None)


def add_routine(data: Data, counts: dict[str, int]) -> Message | None:
    """Melee attacks are made together, and a ranged one in their stead."""
    if sum(counts.values()) < 2:
        return None
    typed = {name: f"{name} x{count}" for name, count in counts.items()}
    if "multiattack" in data:
        return say(
            "Its Multiattack says how often it attacks, so the count in {attacks} is left out.",
            attacks=all_of(list(typed.values())),
        )
    melee = {attack["name"] for attack in data["attacks"] if "range" not in attack}
    chosen = [name for name in counts if name in melee] or [max(counts, key=counts.__getitem__)]
    routine: Data = {name: counts[name] for name in chosen}
    others = [text for name, text in typed.items() if name not in chosen]
    text = " / ".join([" + ".join(typed[name] for name in chosen), *others])
    data["multiattack"] = routine | ({"text": f"{text}."} if others else {})
    return say(
        "'{text}' is read as its Multiattack. If it attacks otherwise, give it a Multiattack.",
        text=text,
    )
