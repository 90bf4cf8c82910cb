name: Nightmare
size: large
type: fiend
alignment: neutral evil
ac: 13
hp: 68
hit_dice: 8d10+24
speed: {walk: 60, fly: 90, hover: true}
abilities: {str: 18, dex: 15, con: 16, int: 10, wis: 13, cha: 15}
cr: 3
languages: understands Abyssal, Common, and Infernal (no speech)
immunities: [fire]
emblem: fire-ring
traits:
  Confer Fire Resistance: It may give a rider fire resistance.
  Illumination: {use: illumination, feet: 10, feet2: 10}
attacks:
  - {name: Hooves, to_hit: 6, damage: 2d8+4 bludgeoning, reach: 5, plus: [3d6 fire]}
actions:
  Ethereal Stride: >-
    It crosses between the Material and Ethereal Planes, with up to three willing creatures from
    within {ft 5}.
