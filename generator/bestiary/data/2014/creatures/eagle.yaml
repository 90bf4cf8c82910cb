name: Eagle
size: small
type: beast
alignment: unaligned
ac: 12
hp: 3
hit_dice: 1d6
speed: {walk: 10, fly: 60}
abilities: {str: 6, dex: 15, con: 10, int: 2, wis: 14, cha: 7}
cr: 0
skills: {perception: 4}
emblem: feathered-wing
traits:
  Keen Sight: {use: keen sight}
attacks:
  - {name: Talons, to_hit: 4, damage: 1d4+2 slashing, reach: 5}
