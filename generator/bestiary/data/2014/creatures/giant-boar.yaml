name: Giant Boar
size: large
type: beast
alignment: unaligned
ac: 12
armor: natural armor
hp: 42
hit_dice: 5d10+15
speed: 40
abilities: {str: 17, dex: 10, con: 16, int: 2, wis: 7, cha: 5}
cr: 2
emblem: tooth
traits:
  Charge: {use: toppling charge, feet: 20, attack: Tusk, dice: 2d6, dc: 13}
  Relentless (1/rest): {use: relentless, most: 10}
attacks:
  - {name: Tusk, to_hit: 5, damage: 2d6+3 slashing, reach: 5}
