# The four sample units that the two systems' authors published, under names of our own.
# Whatever is not written here is derived. To see how: muster show samples.yaml --explain
title: Four Samples

creatures:
  # The riders are no built-in creature, so one of them is written in.
  - name: Lancer
    ac: 15
    hp: 25
    modifiers: {str: 2, dex: 2, con: 1, int: 0, wis: 1, cha: 1}
    saves: [str, con]
    cr: 1
    weapons: [lance, longsword]

units:
  # Two swarm units.

  # All derived from the guard: AC 16, 110 HP, Str 21 and CR 5; spears at +8 for 10d6+5, or 5d6+5
  # at half HP; and a volley at DC 16 for 6d6, or 3d6.
  - name: Tollgate Guards
    base: guard

  # Derived: AC 8, 220 HP, Str 21, Wis save +1 and CR 7; slams at +8 for 10d6+5, or 5d6+5.
  - name: Churchyard Dead
    base: zombie
    # Written in: a reaction, which a lone zombie lacks.
    reactions:
      Drag Down: Slam a Medium or smaller creature that ends its turn in the unit's space.
    set:
      speed: 30 # Written in. A zombie's is 20.

  # Two column units. Their authors chose some figures freely, and `set` puts those back.

  # Derived: 12 models, AC 18, a 6" move, Con save +4, Wis save +2, and +5 to hit.
  - name: Oathsworn Foot
    system: column
    base: knight
    weapons: [longsword] # Written in, in place of a knight's greatsword and crossbow.
    set:
      hp: 200 # Written in. Muster derives 208.
      attacks:
        Longsword: {damage: 1d8+2} # Written in. Muster derives 1d8+3.

  # Derived: 4 models, 100 HP, a 12" move and the charge; 1d12+2 for the lance, 1d8+2 for the sword.
  - name: Border Lancers
    system: column
    base: Lancer
    mount: warhorse
    set:
      attacks: # Written in. Muster derives +4 for both.
        Lance: {to_hit: 5}
        Longsword: {to_hit: 5}
