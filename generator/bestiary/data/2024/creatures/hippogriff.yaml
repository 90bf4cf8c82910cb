name: Hippogriff
size: large
type: monstrosity
alignment: unaligned
ac: 11
hp: 26
hit_dice: 4d10+4
speed: {walk: 40, fly: 60}
abilities: {str: 17, dex: 13, con: 13, int: 2, wis: 12, cha: 8}
cr: 1
skills: {perception: 5}
emblem: feathered-wing
traits:
  Flyby: {use: flyby}
multiattack: {Rend: 2}
attacks:
  - {name: Rend, to_hit: 5, damage: 1d8+3 slashing, reach: 5}
