name: Drider
size: large
type: monstrosity
alignment: chaotic evil
ac: 19
hp: 123
hit_dice: 13d10+52
speed: {walk: 30, climb: 30}
abilities: {str: 16, dex: 19, con: 18, int: 13, wis: 16, cha: 12}
cr: 6
skills: {perception: 6, stealth: 10}
senses: {darkvision: 120}
languages: Elvish, Undercommon
spellcasting: {ability: wis}
emblem: spider-face
traits:
  Spider Climb: {use: spider climb}
  Sunlight Sensitivity: {use: sunlight sensitivity}
  Web Walker: {use: web walker}
multiattack: {Foreleg: 3, text: {use: any mix, count: Three, first: Foreleg, second: Poison Burst}}
attacks:
  - {name: Foreleg, to_hit: 7, damage: 2d8+4 piercing, reach: 10}
  - {name: Poison Burst, to_hit: 6, damage: 3d6+3 poison, range: 120, ability: wis}
bonus_actions:
  Magic of the Spider Queen (Recharge 5-6): It casts darkness, faerie fire or web (Wis, DC 14).
