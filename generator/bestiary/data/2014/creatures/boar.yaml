name: Boar
size: medium
type: beast
alignment: unaligned
ac: 11
armor: natural armor
hp: 11
hit_dice: 2d8+2
speed: 40
abilities: {str: 13, dex: 11, con: 12, int: 2, wis: 9, cha: 5}
cr: 1/4
emblem: tooth
traits:
  Charge: {use: toppling charge, feet: 20, attack: Tusk, dice: 1d6, dc: 11}
  Relentless (1/rest): {use: relentless, most: 7}
attacks:
  - {name: Tusk, to_hit: 3, damage: 1d6+1 slashing, reach: 5}
