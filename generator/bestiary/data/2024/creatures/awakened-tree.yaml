name: Awakened Tree
size: huge
type: plant
alignment: neutral
ac: 13
hp: 59
hit_dice: 7d12+14
speed: 20
abilities: {str: 19, dex: 6, con: 15, int: 10, wis: 10, cha: 7}
cr: 2
languages: Common and one more
resistances: [bludgeoning, piercing]
vulnerabilities: [fire]
emblem: pine-tree
attacks:
  - {name: Slam, to_hit: 6, damage: 3d6+4 bludgeoning, reach: 10}
