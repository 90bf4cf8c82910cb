name: Venomous Snake
size: tiny
type: beast
alignment: unaligned
ac: 12
hp: 5
hit_dice: 2d4
speed: {walk: 30, swim: 30}
abilities: {str: 2, dex: 15, con: 11, int: 1, wis: 10, cha: 3}
cr: 1/8
senses: {blindsight: 10}
emblem: venomous-snake
attacks:
  - {name: Bite, to_hit: 4, damage: 1d4+2 piercing, reach: 5, plus: [1d6 poison]}
