name: Sphinx of Wonder
size: tiny
type: celestial
alignment: lawful good
ac: 13
hp: 24
hit_dice: 7d4+7
speed: {walk: 20, fly: 40}
abilities: {str: 6, dex: 17, con: 13, int: 15, wis: 12, cha: 11}
cr: 1
skills: {arcana: 4, religion: 4, stealth: 5}
senses: {darkvision: 60}
languages: Celestial, Common
resistances: [necrotic, psychic, radiant]
emblem: lion
traits:
  Magic Resistance: {use: magic resistance}
attacks:
  - {name: Rend, to_hit: 5, damage: 1d4+3 slashing, reach: 5, plus: [2d6 radiant]}
reactions:
  Burst of Ingenuity (2/day): +2 on a check or save by it or a creature within {ft 30}.
