name: Doppelganger
size: medium
type: monstrosity
alignment: neutral
ac: 14
hp: 52
hit_dice: 8d8+16
speed: 30
abilities: {str: 11, dex: 18, con: 14, int: 11, wis: 12, cha: 14}
cr: 3
skills: {deception: 6, insight: 3}
senses: {darkvision: 60}
languages: Common and three more
condition_immunities: [charmed]
spellcasting: {ability: cha}
emblem: double-team
multiattack: {Slam: 2, text: Two Slams and Unsettling Visage.}
attacks:
  - {name: Slam, to_hit: 6, damage: 2d6+4 bludgeoning, reach: 5, on_hit: Advantage in its first round.}
actions:
  Read Thoughts: It casts detect thoughts (Cha, DC 12).
  Unsettling Visage (Recharge 6): >-
    All within {ft 15} who see it make a {dc 12} Wis save or are frightened for 1 minute (save again
    after each turn).
bonus_actions:
  Shape-Shift: {use: shape-shift}
