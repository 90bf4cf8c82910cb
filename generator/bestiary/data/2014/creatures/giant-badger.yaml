name: Giant Badger
size: medium
type: beast
alignment: unaligned
ac: 10
hp: 13
hit_dice: 2d8+4
speed: {walk: 30, burrow: 10}
abilities: {str: 13, dex: 10, con: 15, int: 2, wis: 12, cha: 5}
cr: 1/4
senses: {darkvision: 30}
emblem: pawprint
traits:
  Keen Smell: {use: keen smell}
multiattack: {Bite: 1, Claws: 1}
attacks:
  - {name: Bite, to_hit: 3, damage: 1d6+1 piercing, reach: 5}
  - {name: Claws, to_hit: 3, damage: 2d4+1 slashing, reach: 5}
