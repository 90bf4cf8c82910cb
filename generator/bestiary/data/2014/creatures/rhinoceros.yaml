name: Rhinoceros
plural: Rhinoceroses
size: large
type: beast
alignment: unaligned
ac: 11
armor: natural armor
hp: 45
hit_dice: 6d10+12
speed: 40
abilities: {str: 21, dex: 8, con: 15, int: 2, wis: 12, cha: 6}
cr: 2
emblem: horns
traits:
  Charge: {use: toppling charge, feet: 20, attack: Gore, dice: 2d8, dc: 15}
attacks:
  - {name: Gore, to_hit: 7, damage: 2d8+5 bludgeoning, reach: 5}
