name: Raven
size: tiny
type: beast
alignment: unaligned
ac: 12
hp: 2
hit_dice: 1d4
speed: {walk: 10, fly: 50}
abilities: {str: 2, dex: 14, con: 10, int: 5, wis: 13, cha: 6}
cr: 0
skills: {perception: 3}
emblem: raven
traits:
  Mimicry: It imitates simple sounds it has heard. DC 10 Insight reveals the trick.
attacks:
  - {name: Beak, to_hit: 4, damage: 1 piercing, reach: 5}
