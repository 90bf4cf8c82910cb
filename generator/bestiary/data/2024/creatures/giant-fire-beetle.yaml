name: Giant Fire Beetle
size: small
type: beast
alignment: unaligned
ac: 13
hp: 4
hit_dice: 1d6+1
speed: {walk: 30, climb: 30}
abilities: {str: 8, dex: 10, con: 12, int: 1, wis: 7, cha: 3}
cr: 0
senses: {blindsight: 30}
resistances: [fire]
emblem: beetle
traits:
  Illumination: {use: illumination, feet: 10, feet2: 10}
attacks:
  - {name: Bite, to_hit: 1, damage: 1 fire, reach: 5}
