name: Badger
size: tiny
type: beast
alignment: unaligned
ac: 10
hp: 3
hit_dice: 1d4+1
speed: {walk: 20, burrow: 5}
abilities: {str: 4, dex: 11, con: 12, int: 2, wis: 12, cha: 5}
cr: 0
senses: {darkvision: 30}
emblem: pawprint
traits:
  Keen Smell: {use: keen smell}
attacks:
  - {name: Bite, to_hit: 2, damage: 1 piercing, reach: 5}
