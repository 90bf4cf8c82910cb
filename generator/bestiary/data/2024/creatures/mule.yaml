name: Mule
size: medium
type: beast
alignment: unaligned
ac: 10
hp: 11
hit_dice: 2d8+2
speed: 40
abilities: {str: 14, dex: 10, con: 13, int: 2, wis: 10, cha: 5}
cr: 1/8
saves: {str: 4}
emblem: horseshoe
traits:
  Beast of Burden: It carries loads as if a size larger.
attacks:
  - {name: Hooves, to_hit: 4, damage: 1d4+2 bludgeoning, reach: 5}
