"""A note's own words for the parts of a stat block."""

import pytest

NOTE = """# Troll
Large giant
AC 14, HP 52, CR 3
{scores}

## {heading}
**Stench**: creatures starting within 5 ft make a DC 13 Con save or are poisoned.

## Attacks
**Claw**: +6 to hit, 1d6+4 slashing
"""


@pytest.fixture
def troll(army, show):
    def read(scores="STR 18, DEX 8, CON 20, INT 6, WIS 9, CHA 5", heading="Traits"):
        army(NOTE.format(scores=scores, heading=heading), "troll.md")
        [unit] = show("{base: ./troll.md, solo: true}")["units"]
        return unit

    return read


@pytest.mark.parametrize("heading", ["Abilities", "Passives", "Special", "Powers"])
def test_traits_under_another_heading_are_kept(troll, heading):
    unit = troll(heading=heading)
    assert "Stench" in str(unit["traits"]) and unit == troll()


@pytest.mark.parametrize(
    "line",
    [
        "- **Stats:** 18 / 8 / 20 / 6 / 9 / 5",
        "Abilities: 18, 8, 20, 6, 9, 5",
        "Scores 18 8 20 6 9 5",
    ],
)
def test_six_bare_scores_are_in_the_usual_order(troll, line):
    unit = troll(scores=line)
    assert list(unit["abilities"].values()) == [18, 8, 20, 6, 9, 5] and unit == troll()
