name: Orc
size: medium
type: humanoid
tag: orc
alignment: chaotic evil
ac: 13
armor: hide armor
hp: 15
hit_dice: 2d8+6
speed: 30
abilities: {str: 16, dex: 12, con: 16, int: 7, wis: 11, cha: 10}
cr: 1/2
skills: {intimidation: 2}
senses: {darkvision: 60}
languages: Common, Orc
emblem: battered-axe
traits:
  Aggressive: {use: aggressive}
attacks:
  - {name: Greataxe, to_hit: 5, damage: 1d12+3 slashing, reach: 5}
  - {name: Javelin, to_hit: 5, damage: 1d6+3 piercing, reach: 5, range: 30/120}
