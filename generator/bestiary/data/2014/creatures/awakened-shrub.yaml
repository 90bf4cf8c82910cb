name: Awakened Shrub
size: small
type: plant
alignment: unaligned
ac: 9
hp: 10
hit_dice: 3d6
speed: 20
abilities: {str: 3, dex: 8, con: 11, int: 10, wis: 10, cha: 6}
cr: 0
languages: one language known by its creator
resistances: [piercing]
vulnerabilities: [fire]
emblem: sprout
traits:
  False Appearance: {use: false appearance, thing: a shrub}
attacks:
  - {name: Rake, to_hit: 1, damage: 1d4-1 slashing, reach: 5}
