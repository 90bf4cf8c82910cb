name: Deer
plural: Deer
size: medium
type: beast
alignment: unaligned
ac: 13
hp: 4
hit_dice: 1d8
speed: 50
abilities: {str: 11, dex: 16, con: 11, int: 2, wis: 14, cha: 5}
cr: 0
skills: {perception: 4}
senses: {darkvision: 60}
emblem: leaf
traits:
  Agile: {use: agile}
attacks:
  - {name: Ram, to_hit: 2, damage: 1d4 bludgeoning, reach: 5}
