name: Owl
size: tiny
type: beast
alignment: unaligned
ac: 11
hp: 1
hit_dice: 1d4-1
speed: {walk: 5, fly: 60}
abilities: {str: 3, dex: 13, con: 8, int: 2, wis: 12, cha: 7}
cr: 0
skills: {perception: 5, stealth: 5}
senses: {darkvision: 120}
emblem: bird-mask
traits:
  Flyby: {use: flyby}
attacks:
  - {name: Talons, to_hit: 3, damage: 1 slashing, reach: 5}
