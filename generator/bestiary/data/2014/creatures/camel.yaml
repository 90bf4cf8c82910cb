name: Camel
size: large
type: beast
alignment: unaligned
ac: 9
hp: 15
hit_dice: 2d10+4
speed: 50
abilities: {str: 16, dex: 8, con: 14, int: 2, wis: 8, cha: 5}
cr: 1/8
emblem: palm-tree
attacks:
  - {name: Bite, to_hit: 5, damage: 1d4 bludgeoning, reach: 5}
