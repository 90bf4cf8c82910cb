name: Bugbear
size: medium
type: humanoid
tag: goblinoid
alignment: chaotic evil
ac: 16
armor: hide armor, shield
hp: 27
hit_dice: 5d8+5
speed: 30
abilities: {str: 15, dex: 14, con: 13, int: 8, wis: 11, cha: 9}
cr: 1
skills: {stealth: 6, survival: 2}
senses: {darkvision: 60}
languages: Common, Goblin
emblem: spiked-mace
traits:
  Brute: {use: brute}
  Surprise Attack: {use: surprise attack, dice: 2d6}
attacks:
  - {name: Morningstar, to_hit: 4, damage: 2d8+2 piercing, reach: 5}
  - {name: Javelin, to_hit: 4, damage: 2d6+2 piercing, reach: 5}
  - {name: Javelin, to_hit: 4, damage: 1d6+2 piercing, range: 30/120}
