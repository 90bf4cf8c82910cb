name: Flying Snake
size: tiny
type: monstrosity
alignment: unaligned
ac: 14
hp: 5
hit_dice: 2d4
speed: {walk: 30, fly: 60, swim: 30}
abilities: {str: 4, dex: 15, con: 11, int: 2, wis: 12, cha: 5}
cr: 1/8
senses: {blindsight: 10}
emblem: venomous-snake
traits:
  Flyby: {use: flyby}
attacks:
  - {name: Bite, to_hit: 4, damage: 1 piercing, reach: 5, plus: [2d4 poison]}
