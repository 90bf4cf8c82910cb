name: Medusa
size: medium
type: monstrosity
alignment: lawful evil
ac: 15
armor: natural armor
hp: 127
hit_dice: 17d8+51
speed: 30
abilities: {str: 10, dex: 15, con: 16, int: 12, wis: 13, cha: 15}
cr: 6
skills: {deception: 5, insight: 4, perception: 4, stealth: 5}
senses: {darkvision: 60}
languages: Common
emblem: venomous-snake
traits:
  Petrifying Gaze: {use: medusa gaze, dc: 14}
multiattack:
  Snake Hair: 1
  Shortsword: 2
  text: {use: either, first: Snake Hair and two Shortsword attacks, second: two Longbow attacks}
attacks:
  - {name: Snake Hair, to_hit: 5, damage: 1d4+2 piercing, plus: [4d6 poison], reach: 5}
  - {name: Shortsword, to_hit: 5, damage: 1d6+2 piercing, reach: 5}
  - {name: Longbow, to_hit: 5, damage: 1d8+2 piercing, plus: [2d6 poison], range: 150/600}
