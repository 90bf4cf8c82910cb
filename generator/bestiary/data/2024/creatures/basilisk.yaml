name: Basilisk
size: medium
type: monstrosity
alignment: unaligned
ac: 15
hp: 52
hit_dice: 8d8+16
speed: 20
abilities: {str: 16, dex: 8, con: 15, int: 2, wis: 8, cha: 7}
cr: 3
senses: {darkvision: 60}
emblem: eye-monster
attacks:
  - {name: Bite, to_hit: 5, damage: 2d6+3 piercing, reach: 5, plus: [2d6 poison]}
bonus_actions:
  Petrifying Gaze (Recharge 4-6): {use: petrifying gaze, dc: 12}
