name: Weasel
size: tiny
type: beast
alignment: unaligned
ac: 13
hp: 1
hit_dice: 1d4-1
speed: 30
abilities: {str: 3, dex: 16, con: 8, int: 2, wis: 12, cha: 3}
cr: 0
skills: {perception: 3, stealth: 5}
emblem: fox
traits:
  Keen Hearing and Smell: {use: keen hearing and smell}
attacks:
  - {name: Bite, to_hit: 5, damage: 1 piercing, reach: 5}
