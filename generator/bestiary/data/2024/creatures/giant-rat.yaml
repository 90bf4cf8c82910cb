name: Giant Rat
size: small
type: beast
alignment: unaligned
ac: 13
hp: 7
hit_dice: 2d6
speed: {walk: 30, climb: 30}
abilities: {str: 7, dex: 16, con: 11, int: 2, wis: 10, cha: 4}
cr: 1/8
saves: {dex: 5}
skills: {perception: 2}
senses: {darkvision: 60}
emblem: cheese
traits:
  Pack Tactics: {use: pack tactics}
attacks:
  - {name: Bite, to_hit: 5, damage: 1d4+3 piercing, reach: 5}
