name: Scorpion
size: tiny
type: beast
alignment: unaligned
ac: 11
hp: 1
hit_dice: 1d4-1
speed: 10
abilities: {str: 2, dex: 11, con: 8, int: 1, wis: 8, cha: 2}
cr: 0
senses: {blindsight: 10}
emblem: scorpio
attacks:
  - {name: Sting, to_hit: 2, damage: 1 piercing, reach: 5, plus: [1d6 poison]}
