name: Ogre
size: large
type: giant
alignment: chaotic evil
ac: 11
hp: 68
hit_dice: 8d10+24
speed: 40
abilities: {str: 19, dex: 8, con: 16, int: 5, wis: 7, cha: 7}
cr: 2
senses: {darkvision: 60}
languages: Common, Giant
emblem: muscle-fat
attacks:
  - {name: Greatclub, to_hit: 6, damage: 2d8+4 bludgeoning, reach: 5}
  - {name: Javelin, to_hit: 6, damage: 2d6+4 piercing, reach: 5, range: 30/120}
