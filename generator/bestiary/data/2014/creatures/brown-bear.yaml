name: Brown Bear
size: large
type: beast
alignment: unaligned
ac: 11
armor: natural armor
hp: 34
hit_dice: 4d10+12
speed: {walk: 40, climb: 30}
abilities: {str: 19, dex: 10, con: 16, int: 2, wis: 13, cha: 7}
cr: 1
skills: {perception: 3}
emblem: pawprint
traits:
  Keen Smell: {use: keen smell}
multiattack: {Bite: 1, Claws: 1}
attacks:
  - {name: Bite, to_hit: 5, damage: 1d8+4 piercing, reach: 5}
  - {name: Claws, to_hit: 5, damage: 2d6+4 slashing, reach: 5}
