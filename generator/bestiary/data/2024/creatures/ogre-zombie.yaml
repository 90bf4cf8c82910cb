name: Ogre Zombie
size: large
type: undead
alignment: neutral evil
ac: 8
hp: 85
hit_dice: 9d10+36
speed: 30
abilities: {str: 19, dex: 6, con: 18, int: 3, wis: 6, cha: 5}
cr: 2
saves: {wis: 0}
senses: {darkvision: 60}
languages: understands Common and Giant (no speech)
immunities: [poison]
condition_immunities: [exhaustion, poisoned]
emblem: tombstone
traits:
  Undead Fortitude: {use: undead fortitude}
attacks:
  - {name: Slam, to_hit: 6, damage: 2d8+4 bludgeoning, reach: 5}
