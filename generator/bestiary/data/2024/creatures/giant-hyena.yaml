name: Giant Hyena
size: large
type: beast
alignment: unaligned
ac: 12
hp: 45
hit_dice: 6d10+12
speed: 50
abilities: {str: 16, dex: 14, con: 14, int: 2, wis: 12, cha: 7}
cr: 1
skills: {perception: 3}
senses: {darkvision: 60}
emblem: wolf-head
attacks:
  - {name: Bite, to_hit: 5, damage: 2d6+3 piercing, reach: 5}
bonus_actions:
  Rampage (1/day): >-
    After it hurts a creature already at half HP or fewer, it may move up to half its speed, and
    Bites.
