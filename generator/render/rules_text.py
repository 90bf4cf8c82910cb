"""What the templates that state the rules need to know."""

from collections.abc import Sequence

from generator.rules import column
from generator.rules.measures import Measure
from generator.rules.statblock import System


def rules_variables(system: System, options: Sequence[str], metric: bool) -> dict[str, object]:
    """For rules/swarm.html, rules/column.html and rules/feats.html."""
    return {
        "measure": Measure(system == "column", metric),
        "options": tuple(options) if system == "swarm" else (),
        "charge_odds": tuple(
            (inches, round(100 * chance)) for inches, chance in column.charge_chances().items()
        ),
    }
