"""Leaders: how many units they command, how they rally, and what their feats need."""

from collections.abc import Mapping
from dataclasses import dataclass

from generator.rules.abilities import modifier
from generator.rules.creature import Attack, Feature, Speed
from generator.rules.faults import Fault
from generator.rules.statblock import System, Working

CHARGE_LEADER = "Charge Leader"
COMMANDER = "Commander"
MOUNTED_LEADER = "Mounted Leader"
MOUNTED_COMBATANT = "Mounted Combatant"
FEATS = (CHARGE_LEADER, COMMANDER, MOUNTED_LEADER, MOUNTED_COMBATANT)

COMMANDER_CHARISMA = 13
MOUNTED_LEADER_SPEED = 10


@dataclass(frozen=True)
class Leader:
    """`saves` holds the Wisdom and Charisma saves."""

    name: str
    proficiency: int
    cha: int
    saves: Mapping[str, int]
    feats: tuple[str, ...] = ()
    level: int | None = None
    base: str | None = None
    ac: int | None = None
    hp: int | None = None
    speed: Speed | None = None
    attacks: tuple[Attack, ...] = ()

    @property
    def commands(self) -> int:
        return self.proficiency

    @property
    def rally_bonus(self) -> int:
        return modifier(self.cha)

    @property
    def commander_bonus(self) -> int:
        """Added to the Wisdom saves of units within 30 ft, a Rally's save among them."""
        return modifier(self.cha) if COMMANDER in self.feats else 0

    def morale_bonus(self, system: System) -> int:
        if system == "column":
            return max(self.saves["wis"], self.saves["cha"])
        return self.saves["wis"] + self.commander_bonus

    def morale_reason(self, system: System) -> str:
        wis, cha = self.saves["wis"], self.saves["cha"]
        if system == "column":
            return f"the better of {self.name}'s Wis save {wis:+} and Cha save {cha:+}"
        feat = f" + Commander {self.commander_bonus}" if self.commander_bonus else ""
        return f"{self.name}'s Wis save {wis}{feat}"

    @property
    def workings(self) -> tuple[Working, ...]:
        source = f" at level {self.level}" if self.level else ""
        return (
            Working("Commands", str(self.commands), f"the proficiency bonus{source}"),
            Working("Rally", f"{self.rally_bonus:+}", f"the modifier of Cha {self.cha}"),
            Working("Swarm morale", f"{self.morale_bonus('swarm'):+}", self.morale_reason("swarm")),
            Working(
                "Column morale", f"{self.morale_bonus('column'):+}", self.morale_reason("column")
            ),
        )


def proficiency_at_level(level: int) -> int:
    return 2 + (level - 1) // 4


def unmet_prerequisites(leader: Leader) -> list[Fault]:
    faults = []
    if COMMANDER in leader.feats and leader.cha < COMMANDER_CHARISMA:
        faults.append(
            f"Commander needs Charisma {COMMANDER_CHARISMA}, and {leader.name} has {leader.cha}. "
            "Raise 'cha', or remove the feat."
        )
    if MOUNTED_LEADER in leader.feats and MOUNTED_COMBATANT not in leader.feats:
        faults.append(
            "Mounted Leader needs the Mounted Combatant feat. "
            "Add 'mounted combatant' to the feats, or remove this one."
        )
    return [Fault(("feats",), message) for message in faults]


def worked_feats(leader: Leader) -> tuple[Feature, ...]:
    """The feats that matter to a swarm unit, with this leader's numbers in them."""
    texts = {
        CHARGE_LEADER: "A joined unit follows a Dash with one melee weapon attack, as a bonus "
        "action. If its last {ft 10} were straight, a hit is critical.",
        COMMANDER: "Units within {ft 30} pass morale checks for surprise and add "
        f"{leader.commander_bonus:+} to Wis saves, so a Rally there adds "
        f"{leader.rally_bonus + leader.commander_bonus:+} in all.",
        MOUNTED_LEADER: "While mounted in a mounted unit, both gain {ft 10} of speed, and "
        "advantage in melee against unmounted creatures or units smaller than the unit. A target "
        "of the unit's melee attack gets no opportunity attack against it that turn.",
    }
    return tuple(Feature(feat, texts[feat]) for feat in leader.feats if feat in texts)
