name: Guard
size: medium
type: humanoid
alignment: neutral
ac: 16
armor: chain shirt, shield
hp: 11
hit_dice: 2d8+2
speed: 30
abilities: {str: 13, dex: 12, con: 12, int: 10, wis: 11, cha: 10}
cr: 1/8
skills: {perception: 2}
languages: Common
emblem: tower
attacks:
  - {name: Spear, to_hit: 3, damage: 1d6+1 piercing, reach: 5, range: 20/60}
