name: Draft Horse
size: large
type: beast
alignment: unaligned
ac: 10
hp: 15
hit_dice: 2d10+4
speed: 40
abilities: {str: 18, dex: 10, con: 15, int: 2, wis: 11, cha: 7}
cr: 1/4
emblem: horseshoe
attacks:
  - {name: Hooves, to_hit: 6, damage: 1d4+4 bludgeoning, reach: 5}
