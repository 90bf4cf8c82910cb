name: Warrior Infantry
size: medium
type: humanoid
alignment: neutral
ac: 13
armor: chain shirt
hp: 9
hit_dice: 2d8
speed: 30
abilities: {str: 13, dex: 11, con: 11, int: 8, wis: 11, cha: 8}
cr: 1/8
languages: Common
emblem: zebra-shield
traits:
  Pack Tactics: {use: pack tactics}
attacks:
  - {name: Spear, to_hit: 3, damage: 1d6+1 piercing, reach: 5, range: 20/60}
