name: Camel
size: large
type: beast
alignment: unaligned
ac: 10
hp: 17
hit_dice: 2d10+6
speed: 50
abilities: {str: 15, dex: 8, con: 17, int: 2, wis: 11, cha: 5}
cr: 1/8
saves: {con: 5}
senses: {darkvision: 60}
emblem: palm-tree
attacks:
  - {name: Bite, to_hit: 4, damage: 1d4+2 bludgeoning, reach: 5}
