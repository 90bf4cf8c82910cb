name: Giant Badger
size: medium
type: beast
alignment: unaligned
ac: 13
hp: 15
hit_dice: 2d8+6
speed: {walk: 30, burrow: 10}
abilities: {str: 13, dex: 10, con: 17, int: 2, wis: 12, cha: 5}
cr: 1/4
skills: {perception: 3}
senses: {darkvision: 60}
resistances: [poison]
emblem: pawprint
attacks:
  - {name: Bite, to_hit: 3, damage: 2d4+1 piercing, reach: 5}
