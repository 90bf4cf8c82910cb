name: Merfolk
size: medium
type: humanoid
tag: merfolk
alignment: neutral
ac: 11
hp: 11
hit_dice: 2d8+2
speed: {walk: 10, swim: 40}
abilities: {str: 10, dex: 13, con: 12, int: 11, wis: 11, cha: 12}
cr: 1/8
skills: {perception: 2}
languages: Aquan, Common
emblem: trident
traits:
  Amphibious: {use: amphibious}
attacks:
  - {name: Spear, to_hit: 2, damage: 1d6 piercing, reach: 5, range: 20/60}
