name: Badger
size: tiny
type: beast
alignment: unaligned
ac: 11
hp: 5
hit_dice: 1d4+3
speed: {walk: 20, burrow: 5}
abilities: {str: 10, dex: 11, con: 16, int: 2, wis: 12, cha: 5}
cr: 0
skills: {perception: 3}
senses: {darkvision: 30}
resistances: [poison]
emblem: pawprint
attacks:
  - {name: Bite, to_hit: 2, damage: 1 piercing, reach: 5}
