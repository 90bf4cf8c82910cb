name: Basilisk
size: medium
type: monstrosity
alignment: unaligned
ac: 15
armor: natural armor
hp: 52
hit_dice: 8d8+16
speed: 20
abilities: {str: 16, dex: 8, con: 15, int: 2, wis: 8, cha: 7}
cr: 3
senses: {darkvision: 60}
emblem: eye-monster
traits:
  Petrifying Gaze: {use: basilisk gaze, dc: 12}
attacks:
  - {name: Bite, to_hit: 5, damage: 2d6+3 piercing, plus: [2d6 poison], reach: 5}
