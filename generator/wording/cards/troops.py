"""What each kind of troop is called, under its name on a card."""

from generator.army.look import Troop
from generator.messages import (
    Message,
    phrase,
)
from generator.wording.locale import Locale

_NAMES: dict[Troop, Message] = {
    "foot": phrase("Infantry"), "archers": phrase("Archers"), "cavalry": phrase("Cavalry"),
    "beasts": phrase("Beasts"), "undead": phrase("Undead"), "casters": phrase("Casters"),
    "giants": phrase("Giants"), "fliers": phrase("Fliers"), "monsters": phrase("Monsters"),
    "leader": phrase("Leader"), "siege": phrase("Siege"),
}  # fmt: skip


def troop_name(troop: Troop, locale: Locale, rank: str = "", is_solo: bool = False) -> str:
    name = phrase("Solo") if is_solo else _NAMES[troop]
    ranked = phrase("{rank} {troop}", rank=rank, troop=name)
    return locale.word(ranked if rank else name)
