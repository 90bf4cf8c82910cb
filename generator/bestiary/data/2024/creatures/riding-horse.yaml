name: Riding Horse
size: large
type: beast
alignment: unaligned
ac: 11
hp: 13
hit_dice: 2d10+2
speed: 60
abilities: {str: 16, dex: 13, con: 12, int: 2, wis: 11, cha: 7}
cr: 1/4
emblem: horseshoe
attacks:
  - {name: Hooves, to_hit: 5, damage: 1d8+3 bludgeoning, reach: 5}
