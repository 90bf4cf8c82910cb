name: Rat
size: tiny
type: beast
alignment: unaligned
ac: 10
hp: 1
hit_dice: 1d4-1
speed: {walk: 20, climb: 20}
abilities: {str: 2, dex: 11, con: 9, int: 2, wis: 10, cha: 4}
cr: 0
skills: {perception: 2}
senses: {darkvision: 30}
emblem: cheese
traits:
  Agile: {use: agile}
attacks:
  - {name: Bite, to_hit: 2, damage: 1 piercing, reach: 5}
