name: Vulture
size: medium
type: beast
alignment: unaligned
ac: 10
hp: 5
hit_dice: 1d8+1
speed: {walk: 10, fly: 50}
abilities: {str: 7, dex: 10, con: 13, int: 2, wis: 12, cha: 4}
cr: 0
skills: {perception: 3}
emblem: desert-skull
traits:
  Pack Tactics: {use: pack tactics}
attacks:
  - {name: Beak, to_hit: 2, damage: 1d4 piercing, reach: 5}
