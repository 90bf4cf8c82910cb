name: Lizardfolk
size: medium
type: humanoid
tag: lizardfolk
alignment: neutral
ac: 15
armor: natural armor, shield
hp: 22
hit_dice: 4d8+4
speed: {walk: 30, swim: 30}
abilities: {str: 15, dex: 10, con: 13, int: 7, wis: 12, cha: 7}
cr: 1/2
skills: {perception: 3, stealth: 4, survival: 5}
languages: Draconic
emblem: gecko
traits:
  Hold Breath: {use: hold breath, time: 15 minutes}
multiattack:
  Heavy Club: 1
  Bite: 1
  text: {use: routine, routine: Any two different melee attacks}
attacks:
  - {name: Bite, to_hit: 4, damage: 1d6+2 piercing, reach: 5}
  - {name: Heavy Club, to_hit: 4, damage: 1d6+2 bludgeoning, reach: 5}
  - {name: Javelin, to_hit: 4, damage: 1d6+2 piercing, reach: 5, range: 30/120}
  - {name: Spiked Shield, to_hit: 4, damage: 1d6+2 piercing, reach: 5}
