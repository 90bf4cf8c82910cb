name: Dire Wolf
size: large
type: beast
alignment: unaligned
ac: 14
armor: natural armor
hp: 37
hit_dice: 5d10+10
speed: 50
abilities: {str: 17, dex: 15, con: 15, int: 3, wis: 12, cha: 7}
cr: 1
skills: {perception: 3, stealth: 4}
emblem: wolf-head
traits:
  Keen Hearing and Smell: {use: keen hearing and smell}
  Pack Tactics: {use: pack tactics}
attacks:
  - {name: Bite, to_hit: 5, damage: 2d6+3 piercing, reach: 5, on_hit: {use: knock prone, dc: 13}}
