name: Nightmare
size: large
type: fiend
alignment: neutral evil
ac: 13
armor: natural armor
hp: 68
hit_dice: 8d10+24
speed: {walk: 60, fly: 90}
abilities: {str: 18, dex: 15, con: 16, int: 10, wis: 13, cha: 15}
cr: 3
languages: understands Abyssal, Common, and Infernal but can't speak
immunities: [fire]
emblem: fire-ring
traits:
  Confer Fire Resistance: {use: confer fire resistance}
  Illumination: {use: illumination, feet: 10}
attacks:
  - {name: Hooves, to_hit: 6, damage: 2d8+4 bludgeoning, plus: [2d6 fire], reach: 5}
actions:
  Ethereal Stride: {use: ethereal stride}
