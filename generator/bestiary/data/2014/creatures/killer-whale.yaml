name: Killer Whale
size: huge
type: beast
alignment: unaligned
ac: 12
armor: natural armor
hp: 90
hit_dice: 12d12+12
speed: {swim: 60}
abilities: {str: 19, dex: 10, con: 13, int: 3, wis: 12, cha: 7}
cr: 3
skills: {perception: 3}
senses: {blindsight: 120}
emblem: food-chain
traits:
  Echolocation: {use: echolocation}
  Hold Breath: {use: hold breath, time: 30 minutes}
  Keen Hearing: {use: keen hearing}
attacks:
  - {name: Bite, to_hit: 6, damage: 5d6+4 piercing, reach: 5}
