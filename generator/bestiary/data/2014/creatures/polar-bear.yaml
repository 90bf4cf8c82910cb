name: Polar Bear
size: large
type: beast
alignment: unaligned
ac: 12
armor: natural armor
hp: 42
hit_dice: 5d10+15
speed: {walk: 40, swim: 30}
abilities: {str: 20, dex: 10, con: 16, int: 2, wis: 13, cha: 7}
cr: 2
skills: {perception: 3}
emblem: pawprint
traits:
  Keen Smell: {use: keen smell}
multiattack: {Bite: 1, Claws: 1}
attacks:
  - {name: Bite, to_hit: 7, damage: 1d8+5 piercing, reach: 5}
  - {name: Claws, to_hit: 7, damage: 2d6+5 slashing, reach: 5}
