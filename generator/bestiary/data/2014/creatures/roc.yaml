name: Roc
size: gargantuan
type: monstrosity
alignment: unaligned
ac: 15
armor: natural armor
hp: 248
hit_dice: 16d20+80
speed: {walk: 20, fly: 120}
abilities: {str: 28, dex: 10, con: 20, int: 3, wis: 10, cha: 9}
cr: 11
saves: {dex: 4, con: 9, wis: 4, cha: 3}
skills: {perception: 4}
emblem: bird-claw
traits:
  Keen Sight: {use: keen sight}
multiattack: {Beak: 1, Talons: 1}
attacks:
  - {name: Beak, to_hit: 13, damage: 4d8+9 piercing, reach: 10}
  - {name: Talons, to_hit: 13, damage: 4d6+9 slashing, reach: 5, on_hit: {use: hold, dc: 19}}
