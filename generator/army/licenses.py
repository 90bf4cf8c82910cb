"""What a publisher must check before selling an army."""

from generator.army.model import Army
from generator.messages import say
from generator.schema.problems import Problem


def unknown_licenses(army: Army) -> list[Problem]:
    return [
        Problem(
            say("credits.unknown_license", name=each.name, creatures=names), each.place, "warning"
        )
        for each in army.fighters
        if (names := tuple(c.creature for c in each.credits if c.imported and not c.license))
    ]
