name: Giant Lizard
size: large
type: beast
alignment: unaligned
ac: 12
armor: natural armor
hp: 19
hit_dice: 3d10+3
speed: {walk: 30, climb: 30}
abilities: {str: 15, dex: 12, con: 13, int: 2, wis: 10, cha: 5}
cr: 1/4
senses: {darkvision: 30}
emblem: gecko
attacks:
  - {name: Bite, to_hit: 4, damage: 1d8+2 piercing, reach: 5}
