"""Records how each number came about, and what was left out."""

from generator.rules.dice import Damage, average_of
from generator.rules.statblock import Working

SET_BY_HAND = "set in the file"
FIGURE_NAMES = {
    "to_hit": "to hit",
    "dc": "DC",
    "damage": "damage",
    "damage_at_half": "damage at half HP",
}


class Ledger:
    """Keeps the workings and notes of one derivation."""

    def __init__(self) -> None:
        self._workings: dict[str, Working] = {}
        self.notes: list[str] = []

    def figure(
        self, name: str, derived: int, reason: str, fixed: int | None = None, signed: bool = False
    ) -> int:
        """Record a number and return it. One that was set by hand wins."""
        style = "+" if signed else ""
        if fixed is not None:
            reason = f"{SET_BY_HAND}, in place of {derived:{style}} ({reason})"
        value = derived if fixed is None else fixed
        self.record(name, f"{value:{style}}", reason)
        return value

    def record(self, name: str, value: object, reason: str) -> None:
        self._workings[name] = Working(name, str(value), reason)

    def workings(self) -> tuple[Working, ...]:
        return tuple(self._workings.values())

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)


def attack_working(field: str, value: int | tuple[Damage, ...], reason: str) -> Working:
    if isinstance(value, tuple):
        shown = f"{average_of(value)} ({' + '.join(str(part.dice) for part in value)})"
    else:
        shown = f"{value:+}" if field == "to_hit" else str(value)
    return Working(FIGURE_NAMES[field], shown, reason)
