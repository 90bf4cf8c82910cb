name: Hippopotamus
plural: Hippopotamuses
size: large
type: beast
alignment: unaligned
ac: 14
hp: 82
hit_dice: 11d10+22
speed: {walk: 30, swim: 30}
abilities: {str: 21, dex: 7, con: 15, int: 2, wis: 12, cha: 4}
cr: 4
saves: {str: 7}
skills: {perception: 3}
emblem: horns
traits:
  Hold Breath: {use: hold breath briefly, minutes: 10}
multiattack: {Bite: 2}
attacks:
  - {name: Bite, to_hit: 7, damage: 2d10+5 piercing, reach: 5}
