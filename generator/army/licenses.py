"""What a publisher must check before selling an army."""

from generator.army.model import Army
from generator.rules.names import listed
from generator.schema.problems import Problem


def unknown_licenses(army: Army) -> list[Problem]:
    return [
        Problem(
            f"{unit.name}: The licence of the imported {listed(names)} is unknown. "
            "Make sure that you may publish it, and give it a 'license'.",
            unit.place,
            "warning",
        )
        for unit in army.units
        if (names := [c.creature for c in unit.credits if c.imported and not c.license])
    ]
