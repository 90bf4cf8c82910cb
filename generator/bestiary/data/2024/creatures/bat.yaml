name: Bat
size: tiny
type: beast
alignment: unaligned
ac: 12
hp: 1
hit_dice: 1d4-1
speed: {walk: 5, fly: 30}
abilities: {str: 2, dex: 15, con: 8, int: 2, wis: 12, cha: 4}
cr: 0
senses: {blindsight: 60}
emblem: batwings
attacks:
  - {name: Bite, to_hit: 4, damage: 1 piercing, reach: 5}
