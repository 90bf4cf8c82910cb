name: Invisible Stalker
size: medium
type: elemental
alignment: neutral
ac: 14
hp: 104
hit_dice: 16d8+32
speed: {walk: 50, fly: 50, hover: true}
abilities: {str: 16, dex: 19, con: 14, int: 10, wis: 15, cha: 11}
cr: 6
skills: {perception: 8, stealth: 10}
senses: {darkvision: 60}
languages: Auran, understands Common but doesn't speak it
resistances: ["bludgeoning, piercing, and slashing from nonmagical attacks"]
immunities: [poison]
condition_immunities:
  - exhaustion
  - grappled
  - paralyzed
  - petrified
  - poisoned
  - prone
  - restrained
  - unconscious
emblem: shoe-prints
traits:
  Invisibility: {use: always invisible}
  Faultless Tracker: {use: faultless tracker}
multiattack: {Slam: 2}
attacks:
  - {name: Slam, to_hit: 6, damage: 2d6+3 bludgeoning, reach: 5}
