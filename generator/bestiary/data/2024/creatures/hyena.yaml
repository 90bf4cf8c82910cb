name: Hyena
size: medium
type: beast
alignment: unaligned
ac: 11
hp: 5
hit_dice: 1d8+1
speed: 50
abilities: {str: 11, dex: 13, con: 12, int: 2, wis: 12, cha: 5}
cr: 0
skills: {perception: 3}
senses: {darkvision: 60}
emblem: wolf-head
traits:
  Pack Tactics: {use: pack tactics}
attacks:
  - {name: Bite, to_hit: 2, damage: 1d6 piercing, reach: 5}
