name: Raven
size: tiny
type: beast
alignment: unaligned
ac: 12
hp: 1
hit_dice: 1d4-1
speed: {walk: 10, fly: 50}
abilities: {str: 2, dex: 14, con: 8, int: 2, wis: 12, cha: 6}
cr: 0
skills: {perception: 3}
emblem: raven
traits:
  Mimicry: {use: mimicry, sounds: simple sounds it has heard, dc: 10}
attacks:
  - {name: Beak, to_hit: 4, damage: 1 piercing, reach: 5}
