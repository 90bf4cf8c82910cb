name: Pony
size: medium
type: beast
alignment: unaligned
ac: 10
hp: 11
hit_dice: 2d8+2
speed: 40
abilities: {str: 15, dex: 10, con: 13, int: 2, wis: 11, cha: 7}
cr: 1/8
saves: {str: 4}
emblem: horseshoe
attacks:
  - {name: Hooves, to_hit: 4, damage: 1d4+2 bludgeoning, reach: 5}
