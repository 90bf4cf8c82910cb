name: Giant Wasp
size: medium
type: beast
alignment: unaligned
ac: 13
hp: 22
hit_dice: 5d8
speed: {walk: 10, fly: 50}
abilities: {str: 10, dex: 14, con: 10, int: 1, wis: 10, cha: 3}
cr: 1/2
emblem: dragonfly
traits:
  Flyby: {use: flyby}
attacks:
  - {name: Sting, to_hit: 4, damage: 1d6+2 piercing, reach: 5, plus: [2d4 poison]}
