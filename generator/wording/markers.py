"""The markers that lie beside a unit on the table."""

from generator.messages import phrase_as

MORALE_DUE = phrase_as("on a marker", "Morale due")
FLEEING = phrase_as("on a marker", "Fleeing")
COMMANDED = phrase_as("on a marker", "Commanded")
ACTED = phrase_as("on a marker", "Acted")
DETACHED = phrase_as("on a marker", "Detached")
SIGNS = {
    MORALE_DUE: "ringing-bell",
    FLEEING: "shoe-prints",
    COMMANDED: "horn-call",
    ACTED: "horn-call",
    DETACHED: "player",
}
