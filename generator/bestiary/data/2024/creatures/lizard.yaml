name: Lizard
size: tiny
type: beast
alignment: unaligned
ac: 10
hp: 2
hit_dice: 1d4
speed: {walk: 20, climb: 20}
abilities: {str: 2, dex: 11, con: 10, int: 1, wis: 8, cha: 3}
cr: 0
senses: {darkvision: 30}
emblem: gecko
traits:
  Spider Climb: {use: spider climb}
attacks:
  - {name: Bite, to_hit: 2, damage: 1 piercing, reach: 5}
