name: Ape
size: medium
type: beast
alignment: unaligned
ac: 12
hp: 19
hit_dice: 3d8+6
speed: {walk: 30, climb: 30}
abilities: {str: 16, dex: 14, con: 14, int: 6, wis: 12, cha: 7}
cr: 1/2
skills: {athletics: 5, perception: 3}
emblem: muscle-up
multiattack: {Fist: 2}
attacks:
  - {name: Fist, to_hit: 5, damage: 1d4+3 bludgeoning, reach: 5}
  - {name: Rock, to_hit: 5, damage: 2d6+3 bludgeoning, range: 25/50, recharge: 6}
