name: Baboon
size: small
type: beast
alignment: unaligned
ac: 12
hp: 3
hit_dice: 1d6
speed: {walk: 30, climb: 30}
abilities: {str: 8, dex: 14, con: 11, int: 4, wis: 12, cha: 6}
cr: 0
emblem: pawprint
traits:
  Pack Tactics: {use: pack tactics}
attacks:
  - {name: Bite, to_hit: 1, damage: 1d4-1 piercing, reach: 5}
