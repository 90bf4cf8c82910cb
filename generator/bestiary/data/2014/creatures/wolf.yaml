name: Wolf
size: medium
type: beast
alignment: unaligned
ac: 13
armor: natural armor
hp: 11
hit_dice: 2d8+2
speed: 40
abilities: {str: 12, dex: 15, con: 12, int: 3, wis: 12, cha: 6}
cr: 1/4
skills: {perception: 3, stealth: 4}
emblem: wolf-head
traits:
  Keen Hearing and Smell: {use: keen hearing and smell}
  Pack Tactics: {use: pack tactics}
attacks:
  - {name: Bite, to_hit: 4, damage: 2d4+2 piercing, reach: 5, on_hit: {use: knock prone, dc: 11}}
