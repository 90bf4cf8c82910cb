name: Owlbear
size: large
type: monstrosity
alignment: unaligned
ac: 13
armor: natural armor
hp: 59
hit_dice: 7d10+21
speed: 40
abilities: {str: 20, dex: 12, con: 17, int: 3, wis: 12, cha: 7}
cr: 3
skills: {perception: 3}
senses: {darkvision: 60}
emblem: bird-mask
traits:
  Keen Sight and Smell: {use: keen sight and smell}
multiattack: {Beak: 1, Claws: 1}
attacks:
  - {name: Beak, to_hit: 7, damage: 1d10+5 piercing, reach: 5}
  - {name: Claws, to_hit: 7, damage: 2d8+5 slashing, reach: 5}
