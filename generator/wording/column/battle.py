"""A column battle in the battle kit and the odds."""

HOW_TO_ROLL = (
    "Initiative is rolled anew each round:",
    "d20 + the bonus below, or a player’s own for the unit that they lead. Players win ties. "
    "On its turn a unit moves, then acts; its leader acts; then it checks morale, if it has "
    "lost a column since its last check. Siege weapons act on 0, and each rolls one d20. "
    "Events and arrivals come as the round starts.",
)
WEAKENED = ("-1 col", "-2 col", "-3 col")
WEAKENED_ON_PAPER = 0
WHEN_WEAKENED = "Each column lost takes its share off the damage of attack rolls."
TOKEN_ADVICE = " Cut a unit’s columns apart, and take one away as each falls. ► is the front."
MARKERS = {
    "Morale due": "at the end of its turn",
    "Fleeing": "remove the unit",
    "Commanded": "has had its turn",
    "Detached": "leader has left it",
}
