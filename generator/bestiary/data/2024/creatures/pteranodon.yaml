name: Pteranodon
size: medium
type: beast
tag: dinosaur
alignment: unaligned
ac: 13
hp: 13
hit_dice: 3d8
speed: {walk: 10, fly: 60}
abilities: {str: 12, dex: 15, con: 10, int: 2, wis: 9, cha: 5}
cr: 1/4
skills: {perception: 1}
emblem: bird-claw
traits:
  Flyby: {use: flyby}
attacks:
  - {name: Bite, to_hit: 4, damage: 1d8+2 piercing, reach: 5}
