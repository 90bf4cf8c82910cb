name: Giant Bat
size: large
type: beast
alignment: unaligned
ac: 13
hp: 22
hit_dice: 4d10
speed: {walk: 10, fly: 60}
abilities: {str: 15, dex: 16, con: 11, int: 2, wis: 12, cha: 6}
cr: 1/4
senses: {blindsight: 120}
emblem: batwings
attacks:
  - {name: Bite, to_hit: 5, damage: 1d6+3 piercing, reach: 5}
