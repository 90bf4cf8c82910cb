name: Black Bear
size: medium
type: beast
alignment: unaligned
ac: 11
hp: 19
hit_dice: 3d8+6
speed: {walk: 30, climb: 30, swim: 30}
abilities: {str: 15, dex: 12, con: 14, int: 2, wis: 12, cha: 7}
cr: 1/2
skills: {perception: 5}
senses: {darkvision: 60}
emblem: pawprint
multiattack: {Rend: 2}
attacks:
  - {name: Rend, to_hit: 4, damage: 1d6+2 slashing, reach: 5}
