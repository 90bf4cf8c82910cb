name: Gnoll Warrior
size: medium
type: fiend
alignment: chaotic evil
ac: 15
hp: 27
hit_dice: 6d8
speed: 30
abilities: {str: 14, dex: 12, con: 11, int: 6, wis: 10, cha: 7}
cr: 1/2
senses: {darkvision: 60}
languages: Gnoll
emblem: blade-bite
attacks:
  - {name: Rend, to_hit: 4, damage: 1d6+2 piercing, reach: 5}
  - {name: Bone Bow, to_hit: 3, damage: 1d10+1 piercing, range: 150/600}
bonus_actions:
  Rampage (1/day): >-
    After it hurts a creature already at half HP or fewer, it moves up to half its speed and makes
    one Rend attack.
