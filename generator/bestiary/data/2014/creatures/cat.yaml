name: Cat
size: tiny
type: beast
alignment: unaligned
ac: 12
hp: 2
hit_dice: 1d4
speed: {walk: 40, climb: 30}
abilities: {str: 3, dex: 15, con: 10, int: 3, wis: 12, cha: 7}
cr: 0
skills: {perception: 3, stealth: 4}
emblem: cat
traits:
  Keen Smell: {use: keen smell}
attacks:
  - {name: Claws, to_hit: 0, damage: 1 slashing, reach: 5}
