name: Giant Lizard
size: large
type: beast
alignment: unaligned
ac: 12
hp: 19
hit_dice: 3d10+3
speed: {walk: 40, climb: 40}
abilities: {str: 15, dex: 12, con: 13, int: 2, wis: 10, cha: 5}
cr: 1/4
saves: {dex: 3}
senses: {darkvision: 60}
emblem: gecko
traits:
  Spider Climb: {use: spider climb}
attacks:
  - {name: Bite, to_hit: 4, damage: 1d8+2 piercing, reach: 5}
