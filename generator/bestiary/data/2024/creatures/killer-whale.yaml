name: Killer Whale
size: huge
type: beast
alignment: unaligned
ac: 12
hp: 90
hit_dice: 12d12+12
speed: {walk: 5, swim: 60}
abilities: {str: 19, dex: 14, con: 13, int: 3, wis: 12, cha: 7}
cr: 3
skills: {perception: 3, stealth: 4}
senses: {blindsight: 120}
emblem: food-chain
traits:
  Hold Breath: {use: hold breath briefly, minutes: 30}
attacks:
  - {name: Bite, to_hit: 6, damage: 5d6+4 piercing, reach: 5}
