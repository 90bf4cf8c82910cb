name: Tribal Warrior
size: medium
type: humanoid
tag: any race
alignment: any alignment
ac: 12
armor: hide armor
hp: 11
hit_dice: 2d8+2
speed: 30
abilities: {str: 13, dex: 11, con: 12, int: 8, wis: 11, cha: 8}
cr: 1/8
languages: any one language
emblem: zebra-shield
traits:
  Pack Tactics: {use: pack tactics}
attacks:
  - {name: Spear, to_hit: 3, damage: 1d6+1 piercing, reach: 5, range: 20/60}
