name: Awakened Shrub
size: small
type: plant
alignment: neutral
ac: 9
hp: 10
hit_dice: 3d6
speed: 20
abilities: {str: 3, dex: 8, con: 11, int: 10, wis: 10, cha: 6}
cr: 0
languages: Common and one more
resistances: [piercing]
vulnerabilities: [fire]
emblem: sprout
attacks:
  - {name: Rake, to_hit: 1, damage: 1 slashing, reach: 5}
