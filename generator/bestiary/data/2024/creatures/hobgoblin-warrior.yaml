name: Hobgoblin Warrior
size: medium
type: fey
tag: goblinoid
alignment: lawful evil
ac: 18
armor: half plate armor, shield
hp: 11
hit_dice: 2d8+2
speed: 30
initiative: 3
abilities: {str: 13, dex: 12, con: 12, int: 10, wis: 10, cha: 9}
cr: 1/2
senses: {darkvision: 60}
languages: Common, Goblin
emblem: helmet
traits:
  Pack Tactics: {use: pack tactics}
attacks:
  - {name: Longsword, to_hit: 3, damage: 2d10+1 slashing, reach: 5}
  - {name: Longbow, to_hit: 3, damage: 1d8+1 piercing, range: 150/600, plus: [3d4 poison]}
