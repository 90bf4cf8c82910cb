# Change anything here, then run:  muster build .
# Indent with spaces. Lines that start with # are comments.
format: 1
title: My First Army

# swarm: 5 to 10 creatures act as one.  column: a unit is four columns of models.
system: swarm

factions:
  - {name: City Watch, color: "#27508a", emblem: tower}   # "muster emblems" shows them all
  - {name: Red Horde, color: firebrick, emblem: wolf-head}

leaders:
  # In a battle, a unit needs a leader's orders. One who has joined a unit commands no other.
  - name: Captain of the Gate
    level: 9
    cha: 16
    saves: {wis: 4, cha: 7}
    feats: [commander]
  - {name: Warden of the Wall, level: 5, cha: 14, faction: City Watch}
  - {name: Pack Chief, base: hobgoblin, faction: Red Horde}

units:
  # A unit needs only a base. "muster bases" lists the built-in ones.
  - name: Guard Unit
    base: guard
    faction: City Watch
    leader: Captain of the Gate
    copies: 2                      # cards A and B

  - name: Wall Archers
    base: guard
    faction: City Watch
    weapons: [longbow, dagger]     # in place of the base's attacks
    traits:
      High Ground: +2 AC while it stands on a wall.
    flavor: They have the range of every cobble.

  - name: Wolf Riders
    base: goblin
    mount: worg
    faction: Red Horde
    # art: wolf-riders.jpg         # your own picture, in this folder
    # set: {hp: 120}               # overrule any figure

# print:
#   card: poker                    # or tarot, jumbo
#   paper: a4                      # or letter
#   layout: fold                   # for a printer that prints on one side
#   theme: ink                     # for a black-and-white printer
