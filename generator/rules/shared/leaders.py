"""Leaders: how many units they command, how they rally, and what their feats need."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from generator.messages import (
    phrase,
    say,
    translatable,
)
from generator.rules.core.abilities import modifier
from generator.rules.core.creature import Feature, Speed
from generator.rules.core.faults import Fault
from generator.rules.core.marks import distance
from generator.rules.core.statblock import StatBlock, System
from generator.rules.core.workings import SET_BY_HAND, Ledger, Working
from generator.rules.odds.points import Points, unit_points
from generator.rules.shared.characters import scaled

CHARGE_LEADER = "Charge Leader"
COMMANDER = "Commander"
MOUNTED_LEADER = "Mounted Leader"
MOUNTED_COMBATANT = "Mounted Combatant"
FEAT_NAMES = {
    CHARGE_LEADER: translatable(phrase("Charge Leader")),
    COMMANDER: translatable(phrase("Commander")),
    MOUNTED_LEADER: translatable(phrase("Mounted Leader")),
    MOUNTED_COMBATANT: translatable(phrase("Mounted Combatant")),
}
FEATS = tuple(FEAT_NAMES)

COMMANDER_CHARISMA = 13
MOUNTED_LEADER_SPEED = 10


@dataclass(frozen=True)
class Leader:
    """`alone` is what it can do itself. Of its figures, only those repeated here are known.

    `fighting` is the same, with the rest filled in for the verdict.
    """

    name: str
    proficiency: int
    alone: StatBlock
    fighting: StatBlock
    points: Points
    feats: tuple[str, ...] = ()
    level: int | None = None
    base: str | None = None
    ac: int | None = None
    hp: int | None = None
    speed: Speed | None = None
    initiative: int | None = None
    known_saves: tuple[str, ...] = ()

    @property
    def cha(self) -> int:
        return self.alone.abilities["cha"]

    @property
    def saves(self) -> Mapping[str, int]:
        return {name: self.alone.saves[name] for name in ("wis", "cha")}

    @property
    def other_saves(self) -> Mapping[str, int]:
        """Those that are known, besides the two for morale."""
        others = set(self.known_saves) - set(self.saves)
        return {name: bonus for name, bonus in self.alone.saves.items() if name in others}

    @property
    def better_save(self) -> int:
        return max(self.saves.values())

    @property
    def joined_save(self) -> int:
        return self.saves["wis"] + self.commander_bonus

    @property
    def commands(self) -> int:
        return self.proficiency

    @property
    def rally_bonus(self) -> int:
        return modifier(self.cha)

    @property
    def commander_bonus(self) -> int:
        """Added to the Wisdom saves of units in its range, a Rally's save among them."""
        return modifier(self.cha) if COMMANDER in self.feats else 0

    def morale_bonus(self, system: System) -> int:
        return system.leader_morale(self)[0]

    def workings(self, systems: tuple[System, ...]) -> tuple[Working, ...]:
        """The figures that it has in these systems."""
        ledger = Ledger()
        for system in systems:
            for figure in system.leader_figures(self):
                ledger.record(*figure)
            key = f"morale_in.{system.name}" if len(systems) > 1 else "morale"
            ledger.figure(key, *system.leader_morale(self), style="+")
        return ledger.workings


def priced(block: StatBlock, given: int | None, level: int | None) -> tuple[StatBlock, Points]:
    """The block that it fights with, and its points. `level` is that of what was filled in."""
    own = unit_points(block)
    if given is not None:
        return scaled(block, given / max(own.value, 1)), Points(given, SET_BY_HAND)
    if level is None:
        return block, own
    reason = say(
        "{reason}, as a typical adventurer of level {level}", reason=own.reason, level=level
    )
    return block, replace(own, reason=reason)


def proficiency_at_level(level: int) -> int:
    return 2 + (level - 1) // 4


def unmet_prerequisites(leader: Leader) -> list[Fault]:
    faults = []
    if COMMANDER in leader.feats and leader.cha < COMMANDER_CHARISMA:
        faults.append(
            say(
                "Commander needs Charisma {least}, and {name} has {cha}. "
                "Raise 'cha', or remove the feat.",
                least=COMMANDER_CHARISMA,
                name=leader.name,
                cha=leader.cha,
            )
        )
    if MOUNTED_LEADER in leader.feats and MOUNTED_COMBATANT not in leader.feats:
        faults.append(
            say(
                "Mounted Leader needs the Mounted Combatant feat. "
                "Add 'mounted combatant' to the feats, or remove this one."
            )
        )
    return [Fault(("feats",), message) for message in faults]


def worked_feats(leader: Leader, near: int) -> tuple[Feature, ...]:
    """The feats that matter to a swarm unit, with its numbers, and its reach of `near` feet."""
    bonus = leader.commander_bonus
    texts = {
        CHARGE_LEADER: phrase(
            "A joined unit follows a Dash with one melee weapon attack, as a bonus action. "
            "If its last {{ft 10}} were straight, a hit is critical."
        ),
        COMMANDER: phrase(
            "Units within {near} pass morale checks for surprise and add {bonus:+} "
            "to Wis "
            "saves, so a Rally there adds {rally:+} in all.",
            near=distance(near),
            bonus=bonus,
            rally=leader.rally_bonus + bonus,
        ),
        MOUNTED_LEADER: phrase(
            "While mounted in a mounted unit, both gain {{ft 10}} of speed, and advantage in "
            "melee against unmounted creatures or units smaller than the unit. A target of "
            "the unit's melee attack gets no opportunity attack against it that turn."
        ),
    }
    return tuple(Feature(FEAT_NAMES[feat], texts[feat]) for feat in leader.feats if feat in texts)
