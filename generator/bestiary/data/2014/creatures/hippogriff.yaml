name: Hippogriff
size: large
type: monstrosity
alignment: unaligned
ac: 11
hp: 19
hit_dice: 3d10+3
speed: {walk: 40, fly: 60}
abilities: {str: 17, dex: 13, con: 13, int: 2, wis: 12, cha: 8}
cr: 1
skills: {perception: 5}
emblem: feathered-wing
traits:
  Keen Sight: {use: keen sight}
multiattack: {Beak: 1, Claws: 1}
attacks:
  - {name: Beak, to_hit: 5, damage: 1d10+3 piercing, reach: 5}
  - {name: Claws, to_hit: 5, damage: 2d6+3 slashing, reach: 5}
