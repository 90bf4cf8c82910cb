"""A swarm battle in the battle kit and the odds."""

HOW_TO_ROLL = (
    "Leaders roll initiative once,",
    "and units act on their turns. Tick a unit when it has its orders: it takes one leader’s "
    "a round, and Dodges if it has none. Broken units flee at the end of the round.",
)
WEAKENED = ("Half HP",)
WEAKENED_ON_PAPER = 1
WHEN_WEAKENED = "After the stroke comes the damage at half HP."
TOKEN_ADVICE = ""
MARKERS = {
    "Morale due": "Wis save, DC 10",
    "Fleeing": "until rallied",
    "Commanded": "for this round",
    "Detached": "leader has left it",
}
