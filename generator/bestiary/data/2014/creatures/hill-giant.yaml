name: Hill Giant
size: huge
type: giant
alignment: chaotic evil
ac: 13
armor: natural armor
hp: 105
hit_dice: 10d12+40
speed: 40
abilities: {str: 21, dex: 8, con: 19, int: 5, wis: 9, cha: 6}
cr: 5
skills: {perception: 2}
languages: Giant
emblem: spiked-mace
multiattack: {Greatclub: 2}
attacks:
  - {name: Greatclub, to_hit: 8, damage: 3d8+5 bludgeoning, reach: 10}
  - {name: Rock, to_hit: 8, damage: 3d10+5 bludgeoning, range: 60/240}
