name: Eagle
size: small
type: beast
alignment: unaligned
ac: 12
hp: 4
hit_dice: 1d6+1
speed: {walk: 10, fly: 60}
abilities: {str: 6, dex: 15, con: 12, int: 2, wis: 14, cha: 7}
cr: 0
skills: {perception: 6}
emblem: feathered-wing
attacks:
  - {name: Talons, to_hit: 4, damage: 1d4+2 slashing, reach: 5}
