name: Reef Shark
size: medium
type: beast
alignment: unaligned
ac: 12
hp: 22
hit_dice: 4d8+4
speed: {walk: 5, swim: 30}
abilities: {str: 14, dex: 15, con: 13, int: 1, wis: 10, cha: 4}
cr: 1/2
skills: {perception: 2}
senses: {blindsight: 30}
emblem: shark
traits:
  Pack Tactics: {use: pack tactics}
  Water Breathing: {use: water breathing}
attacks:
  - {name: Bite, to_hit: 4, damage: 2d4+2 piercing, reach: 5}
