name: Giant Eagle
size: large
type: beast
alignment: neutral good
ac: 13
hp: 26
hit_dice: 4d10+4
speed: {walk: 10, fly: 80}
abilities: {str: 16, dex: 17, con: 13, int: 8, wis: 14, cha: 10}
cr: 1
skills: {perception: 4}
languages: Giant Eagle, understands Common and Auran but can't speak
emblem: feathered-wing
traits:
  Keen Sight: {use: keen sight}
multiattack: {Beak: 1, Talons: 1}
attacks:
  - {name: Beak, to_hit: 5, damage: 1d6+3 piercing, reach: 5}
  - {name: Talons, to_hit: 5, damage: 2d6+3 slashing, reach: 5}
