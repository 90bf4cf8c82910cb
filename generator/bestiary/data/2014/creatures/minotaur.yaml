name: Minotaur
size: large
type: monstrosity
alignment: chaotic evil
ac: 14
armor: natural armor
hp: 76
hit_dice: 9d10+27
speed: 40
abilities: {str: 18, dex: 11, con: 16, int: 6, wis: 16, cha: 9}
cr: 3
skills: {perception: 7}
senses: {darkvision: 60}
languages: Abyssal
emblem: taurus
traits:
  Charge: {use: hurling charge, feet: 10, attack: Gore, dice: 2d8, dc: 14}
  Labyrinthine Recall: {use: labyrinthine recall}
  Reckless: {use: reckless}
attacks:
  - {name: Greataxe, to_hit: 6, damage: 2d12+4 slashing, reach: 5}
  - {name: Gore, to_hit: 6, damage: 2d8+4 piercing, reach: 5}
