"""Fights a battle with seeded dice, on open ground. Each formation supplies its own turn.

Muster's rulings, beyond those in docs/odds.md:

- All stand on one line, and late copies enter where their side started. A side with structures
  keeps its place, unless the enemy has structures too.
- A fighter may move before it acts, unless it is in melee. With nothing in range it Dashes. As it
  shoots it walks to normal range, or right up if it is better in melee.
- A flier with a ranged attack stays aloft, unless landing gains it more than it gains the enemy.
- An area 30 ft across, or a line of 60 ft, strikes a second enemy that is near.
- Until it fights, a swarm leader keeps 30 ft behind its units, and is a target of last resort.
  Units without orders move up and Dodge. A broken unit can be rallied until the next round ends.
- A side of leaders alone is beaten when they are gone. If neither side can hurt the other, more
  points left wins.
- Of an effect on a hit, only its damage and any turn that it costs are counted.
- The traits that count are extra damage after a run or beside an ally, bursts at death, auras,
  Regeneration, Pack Tactics, Undead Fortitude, Reckless, Blood Frenzy, Aggressive, Magic
  Resistance, and Legendary Resistance against losing a turn.
"""
