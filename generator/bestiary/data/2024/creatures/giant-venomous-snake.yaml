name: Giant Venomous Snake
size: medium
type: beast
alignment: unaligned
ac: 14
hp: 11
hit_dice: 2d8+2
speed: {walk: 40, swim: 40}
abilities: {str: 10, dex: 18, con: 13, int: 2, wis: 10, cha: 3}
cr: 1/4
skills: {perception: 2}
senses: {blindsight: 10}
emblem: venomous-snake
attacks:
  - {name: Bite, to_hit: 6, damage: 1d4+4 piercing, reach: 10, plus: [1d8 poison]}
