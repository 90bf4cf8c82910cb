name: Giant Goat
size: large
type: beast
alignment: unaligned
ac: 11
hp: 19
hit_dice: 3d10+3
speed: 40
abilities: {str: 17, dex: 11, con: 12, int: 3, wis: 12, cha: 6}
cr: 1/2
emblem: aries
traits:
  Charge: {use: toppling charge, feet: 20, attack: Ram, dice: 2d4, dc: 13}
  Sure-Footed: {use: sure-footed}
attacks:
  - {name: Ram, to_hit: 5, damage: 2d4+3 bludgeoning, reach: 5}
