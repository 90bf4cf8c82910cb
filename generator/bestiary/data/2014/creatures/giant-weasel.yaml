name: Giant Weasel
size: medium
type: beast
alignment: unaligned
ac: 13
hp: 9
hit_dice: 2d8
speed: 40
abilities: {str: 11, dex: 16, con: 10, int: 4, wis: 12, cha: 5}
cr: 1/8
skills: {perception: 3, stealth: 5}
senses: {darkvision: 60}
emblem: fox
traits:
  Keen Hearing and Smell: {use: keen hearing and smell}
attacks:
  - {name: Bite, to_hit: 5, damage: 1d4+3 piercing, reach: 5}
