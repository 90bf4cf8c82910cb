name: Mummy
size: medium
type: undead
alignment: lawful evil
ac: 11
hp: 58
hit_dice: 9d8+18
speed: 20
abilities: {str: 16, dex: 8, con: 15, int: 6, wis: 12, cha: 12}
cr: 3
saves: {wis: 3}
senses: {darkvision: 60}
languages: Common and two more
immunities: [necrotic, poison]
vulnerabilities: [fire]
condition_immunities: [charmed, exhaustion, frightened, paralyzed, poisoned]
emblem: pyramids
multiattack: {Rotting Fist: 2, text: Two Rotting Fist attacks and Dreadful Glare.}
attacks:
  - name: Rotting Fist
    to_hit: 5
    damage: 1d10+3 bludgeoning
    reach: 5
    plus: [3d6 necrotic]
    on_hit: >-
      Cursed: the target cannot heal, and max HP falls by 3d6 every 24 hours, past any rest's
      mending. Anyone this drops to 0 HP crumbles to dust.
actions:
  Dreadful Glare: >-
    A creature it sees within {ft 60} makes a {dc 11} Wis save or is frightened through the glarer's
    next turn. Success: immune for 24 hours.
