"""A battle: its rounds, arrivals, match-ups, and what the players may see."""
