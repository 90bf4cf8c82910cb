# What the signs and headings of a card stand for. It is printed on the rules card and in the
# reference. A line that is named for a picture in cards/signs shows that picture.
swarm:
  melee: Melee. It reaches {ft 5} and its own space, unless it gives a reach.
  volley: Volley. It strikes all in a {ft 15} cube within its range. Where it gives two ranges, saves have advantage beyond the first.
  area: An area, with the save that it gives.
  half: Damage above half HP, as its average and its dice. A miss or a successful save takes half.
  none: Damage at half HP or fewer. A miss or a successful save takes none.
  Takes ×2 from areas: Above half HP, an area that covers the unit deals double damage.
  Every unit: It never regains HP, and is never charmed, frightened, grappled, paralyzed, petrified, prone, restrained or stunned.
column:
  melee: Melee. It reaches {ft 5}, unless it gives a reach.
  ranged: Ranged, with its normal and long range.
  area: A save action, used once for the whole unit. A column that saves takes nothing.
  Saves: Roll one for each column, and take the damage once for each failure.
  ◆◆◆ DC 10: The columns standing, and the morale check for having lost the rest.
every_system:
  □ Boxes: Tick one for each use. Rub it out when a recharge is rolled.
  PTS: Points, a rough measure of strength.
