name: Giant Ape
size: huge
type: beast
alignment: unaligned
ac: 12
hp: 157
hit_dice: 15d12+60
speed: {walk: 40, climb: 40}
abilities: {str: 23, dex: 14, con: 18, int: 7, wis: 12, cha: 7}
cr: 7
skills: {athletics: 9, perception: 4}
emblem: muscle-up
multiattack: {Fist: 2}
attacks:
  - {name: Fist, to_hit: 9, damage: 3d10+6 bludgeoning, reach: 10}
  - {name: Rock, to_hit: 9, damage: 7d6+6 bludgeoning, range: 50/100}
