name: Zombie
size: medium
type: undead
alignment: neutral evil
ac: 8
hp: 15
hit_dice: 2d8+6
speed: 20
abilities: {str: 13, dex: 6, con: 16, int: 3, wis: 6, cha: 5}
cr: 1/4
saves: {wis: 0}
senses: {darkvision: 60}
languages: understands Common and one more (no speech)
immunities: [poison]
condition_immunities: [exhaustion, poisoned]
emblem: tombstone
traits:
  Undead Fortitude: {use: undead fortitude}
attacks:
  - {name: Slam, to_hit: 3, damage: 1d8+1 bludgeoning, reach: 5}
