"""Records how each number came about, and what was left out."""

from dataclasses import dataclass

from generator.messages import Message, say
from generator.rules.core.dice import Damage, average_of

_LABELS = {
    "abilities": say("{name}"),
    "ac": say("AC"),
    "columns": say("Columns"),
    "commands": say("Commands"),
    "cr": say("CR"),
    "creatures": say("Creatures"),
    "half_hp": say("Half HP"),
    "hp": say("HP"),
    "initiative": say("Initiative"),
    "models": say("Models"),
    "morale": say("Morale"),
    "morale_in": say("{name} morale"),
    "move": say("Move"),
    "moves": say("{name}"),
    "pb": say("PB"),
    "points": say("Points"),
    "rally": say("Rally"),
    "saves": say("{name} save"),
    "skills": say("{name}"),
    "speed": say("Speed"),
    "unled_morale": say("Morale without the leader"),
    "damage": say("damage"),
    "damage_at_half": say("damage at half HP"),
    "dc": say("DC"),
    "to_hit": say("to hit"),
}

SET_BY_HAND = say("set in the file")


@dataclass(frozen=True, slots=True)
class Working:
    """`key` is the figure's name under `set`, where it has one, such as hp or saves.wis."""

    key: str
    value: Message | str
    reason: Message
    label: Message | None = None

    @property
    def figure(self) -> Message:
        """What it is called: by its key, unless it has a `label`."""
        if self.label:
            return self.label
        group, _, name = self.key.partition(".")
        return _LABELS[group].filled(name=name.capitalize())


def attack_working(key: str, value: int | tuple[Damage, ...], reason: Message) -> Working:
    if isinstance(value, tuple):
        shown = f"{average_of(value)} ({' + '.join(str(part.dice) for part in value)})"
    else:
        shown = f"{value:+}" if key == "to_hit" else str(value)
    return Working(key, shown, reason)


class Ledger:
    """Keeps the workings and notes of one derivation."""

    def __init__(self) -> None:
        self._workings: dict[str, Working] = {}
        self._notes: dict[Message, None] = {}

    def figure(
        self, key: str, derived: int, reason: Message, fixed: int | None = None, style: str = ""
    ) -> int:
        """Record a number and return it. One that was set by hand wins."""
        if fixed is not None:
            reason = say(
                "set in the file, in place of {derived} ({reason})",
                derived=format(derived, style),
                reason=reason,
            )
        value = derived if fixed is None else fixed
        self.record(key, format(value, style), reason)
        return value

    def record(self, key: str, value: Message | str, reason: Message) -> None:
        self._workings[key] = Working(key, value, reason)

    def note(self, note: Message) -> None:
        self._notes[note] = None

    @property
    def workings(self) -> tuple[Working, ...]:
        return tuple(self._workings.values())

    @property
    def notes(self) -> tuple[Message, ...]:
        return tuple(self._notes)
