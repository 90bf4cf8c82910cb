name: Hawk
size: tiny
type: beast
alignment: unaligned
ac: 13
hp: 1
hit_dice: 1d4-1
speed: {walk: 10, fly: 60}
abilities: {str: 5, dex: 16, con: 8, int: 2, wis: 14, cha: 6}
cr: 0
skills: {perception: 6}
emblem: feather-wing
attacks:
  - {name: Talons, to_hit: 5, damage: 1 slashing, reach: 5}
