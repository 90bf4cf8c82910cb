name: Specter
size: medium
type: undead
alignment: chaotic evil
ac: 12
hp: 22
hit_dice: 5d8
speed: {walk: 30, fly: 50, hover: true}
abilities: {str: 1, dex: 14, con: 11, int: 10, wis: 10, cha: 11}
cr: 1
senses: {darkvision: 60}
languages: understands Common and one more (no speech)
resistances: [acid, bludgeoning, cold, fire, lightning, piercing, slashing, thunder]
immunities: [necrotic, poison]
condition_immunities:
  - charmed
  - exhaustion
  - grappled
  - paralyzed
  - petrified
  - poisoned
  - prone
  - restrained
  - unconscious
emblem: death-skull
traits:
  Incorporeal Movement: {use: incorporeal movement, dice: 1d10}
  Sunlight Sensitivity: {use: sunlight sensitivity}
attacks:
  - {name: Life Drain, to_hit: 4, damage: 2d6 necrotic, reach: 5, on_hit: {use: life drain}}
