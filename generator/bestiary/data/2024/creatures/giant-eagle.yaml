name: Giant Eagle
size: large
type: celestial
alignment: neutral good
ac: 13
hp: 26
hit_dice: 4d10+4
speed: {walk: 10, fly: 80}
abilities: {str: 16, dex: 17, con: 13, int: 8, wis: 14, cha: 10}
cr: 1
skills: {perception: 6}
languages: Celestial, understands Common and Primordial (Auran) (no speech)
resistances: [necrotic, radiant]
emblem: feathered-wing
multiattack: {Rend: 2}
attacks:
  - {name: Rend, to_hit: 5, damage: 1d4+3 slashing, reach: 5, plus: [1d6 radiant]}
