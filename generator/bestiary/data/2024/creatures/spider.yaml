name: Spider
size: tiny
type: beast
alignment: unaligned
ac: 12
hp: 1
hit_dice: 1d4-1
speed: {walk: 20, climb: 20}
abilities: {str: 2, dex: 14, con: 8, int: 1, wis: 10, cha: 2}
cr: 0
skills: {stealth: 4}
senses: {darkvision: 30}
emblem: spider-face
traits:
  Spider Climb: {use: spider climb}
  Web Walker: {use: web walker}
attacks:
  - {name: Bite, to_hit: 4, damage: 1 piercing, reach: 5, plus: [1d4 poison]}
