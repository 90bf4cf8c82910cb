name: Black Bear
size: medium
type: beast
alignment: unaligned
ac: 11
armor: natural armor
hp: 19
hit_dice: 3d8+6
speed: {walk: 40, climb: 30}
abilities: {str: 15, dex: 10, con: 14, int: 2, wis: 12, cha: 7}
cr: 1/2
skills: {perception: 3}
emblem: pawprint
traits:
  Keen Smell: {use: keen smell}
multiattack: {Bite: 1, Claws: 1}
attacks:
  - {name: Bite, to_hit: 3, damage: 1d6+2 piercing, reach: 5}
  - {name: Claws, to_hit: 3, damage: 2d4+2 slashing, reach: 5}
