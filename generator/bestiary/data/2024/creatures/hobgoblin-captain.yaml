name: Hobgoblin Captain
size: medium
type: fey
tag: goblinoid
alignment: lawful evil
ac: 17
armor: half plate armor
hp: 58
hit_dice: 9d8+18
speed: 30
initiative: 4
abilities: {str: 15, dex: 14, con: 14, int: 12, wis: 10, cha: 13}
cr: 3
senses: {darkvision: 60}
languages: Common, Goblin
emblem: helmet
traits:
  Aura of Authority: >-
    Unless it is incapacitated, it and allies within {ft 10} have advantage on attacks and saves.
multiattack: {Greatsword: 2, text: {use: any mix, count: Two, first: Greatsword, second: Longbow}}
attacks:
  - {name: Greatsword, to_hit: 4, damage: 2d6+2 slashing, reach: 5, plus: [1d6 poison]}
  - {name: Longbow, to_hit: 4, damage: 1d8+2 piercing, range: 150/600, plus: [2d4 poison]}
