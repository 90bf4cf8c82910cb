name: Goat
size: medium
type: beast
alignment: unaligned
ac: 10
hp: 4
hit_dice: 1d8
speed: 40
abilities: {str: 12, dex: 10, con: 11, int: 2, wis: 10, cha: 5}
cr: 0
emblem: aries
traits:
  Charge: {use: toppling charge, feet: 20, attack: Ram, dice: 1d4, dc: 10}
  Sure-Footed: {use: sure-footed}
attacks:
  - {name: Ram, to_hit: 3, damage: 1d4+1 bludgeoning, reach: 5}
