name: Giant Rat
size: small
type: beast
alignment: unaligned
ac: 12
hp: 7
hit_dice: 2d6
speed: 30
abilities: {str: 7, dex: 15, con: 11, int: 2, wis: 10, cha: 4}
cr: 1/8
senses: {darkvision: 60}
emblem: cheese
traits:
  Keen Smell: {use: keen smell}
  Pack Tactics: {use: pack tactics}
attacks:
  - {name: Bite, to_hit: 4, damage: 1d4+2 piercing, reach: 5}
