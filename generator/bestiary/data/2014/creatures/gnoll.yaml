name: Gnoll
size: medium
type: humanoid
tag: gnoll
alignment: chaotic evil
ac: 15
armor: hide armor, shield
hp: 22
hit_dice: 5d8
speed: 30
abilities: {str: 14, dex: 12, con: 11, int: 6, wis: 10, cha: 7}
cr: 1/2
senses: {darkvision: 60}
languages: Gnoll
emblem: blade-bite
traits:
  Rampage: {use: rampage}
attacks:
  - {name: Bite, to_hit: 4, damage: 1d4+2 piercing, reach: 5}
  - {name: Spear, to_hit: 4, damage: 1d6+2 piercing, reach: 5, range: 20/60}
  - {name: Longbow, to_hit: 3, damage: 1d8+1 piercing, range: 150/600}
