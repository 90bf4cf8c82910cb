name: Giant Wolf Spider
size: medium
type: beast
alignment: unaligned
ac: 13
hp: 11
hit_dice: 2d8+2
speed: {walk: 40, climb: 40}
abilities: {str: 12, dex: 16, con: 13, int: 3, wis: 12, cha: 4}
cr: 1/4
skills: {perception: 3, stealth: 7}
senses: {blindsight: 10, darkvision: 60}
emblem: spider-face
traits:
  Spider Climb: {use: spider climb}
attacks:
  - {name: Bite, to_hit: 5, damage: 1d4+3 piercing, reach: 5, plus: [2d4 poison]}
