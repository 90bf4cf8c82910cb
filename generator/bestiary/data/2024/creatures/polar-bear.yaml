name: Polar Bear
size: large
type: beast
alignment: unaligned
ac: 12
hp: 42
hit_dice: 5d10+15
speed: {walk: 40, swim: 40}
abilities: {str: 20, dex: 14, con: 16, int: 2, wis: 13, cha: 7}
cr: 2
skills: {perception: 5, stealth: 4}
senses: {darkvision: 60}
resistances: [cold]
emblem: pawprint
multiattack: {Rend: 2}
attacks:
  - {name: Rend, to_hit: 7, damage: 1d8+5 slashing, reach: 5}
