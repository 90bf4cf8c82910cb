name: Pegasus
plural: Pegasi
size: large
type: celestial
alignment: chaotic good
ac: 12
hp: 59
hit_dice: 7d10+21
speed: {walk: 60, fly: 90}
abilities: {str: 18, dex: 15, con: 16, int: 10, wis: 15, cha: 13}
cr: 2
saves: {dex: 4, con: 5, wis: 4, cha: 3}
skills: {perception: 6}
languages: understands Celestial, Common, Elvish, and Sylvan (no speech)
emblem: feathered-wing
attacks:
  - {name: Hooves, to_hit: 6, damage: 1d6+4 bludgeoning, reach: 5, plus: [2d4 radiant]}
