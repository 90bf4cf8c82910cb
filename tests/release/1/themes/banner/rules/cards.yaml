# The rules in brief, for the turn-order card.
swarm:
  1 Move: Ordering a unit to move is free.
  2 Command: Your action. As many units as your proficiency bonus, within {ft 30}, each Attack, Dash, Disengage, Dodge or Help. A unit with no orders Dodges.
  Or Rally: Your action. A fleeing unit repeats its save, plus your Cha modifier.
  Or join: Step into a unit. It acts on your turn in your place, and uses your Wis save for morale.
  3 End of round: Broken units run for the way out.
  Above half HP: Misses and saves take half damage. An area that covers the unit deals double.
  Morale: DC 10 Wis save when surprised, first at half HP, unable to harm the foe, or when the last leader within {ft 30} falls.
column:
  Each round: Roll initiative anew. Siege weapons act on 0.
  1 Move: With your unit, at its move. Cavalry may then charge.
  2 The unit acts: One d20 a column. Roll damage once, times the hits. Each 20 adds a roll of the dice.
  3 You act: As usual. You may attach or detach.
  4 Morale: After losing a column, a Wis or Cha save at DC 10, 15 or 20 for one, two or three lost. Failure removes the unit.
  Saves: One a column. Take the damage once for each failure.
