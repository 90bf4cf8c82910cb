name: Archelon
size: huge
type: beast
tag: dinosaur
alignment: unaligned
ac: 17
hp: 90
hit_dice: 12d12+12
speed: {walk: 20, swim: 80}
abilities: {str: 18, dex: 16, con: 13, int: 4, wis: 14, cha: 6}
cr: 4
skills: {stealth: 5}
emblem: sea-serpent
traits:
  Amphibious: {use: amphibious}
multiattack: {Bite: 2}
attacks:
  - {name: Bite, to_hit: 6, damage: 3d6+4 piercing, reach: 5}
