name: Veteran
size: medium
type: humanoid
tag: any race
alignment: any alignment
ac: 17
armor: splint
hp: 58
hit_dice: 9d8+18
speed: 30
abilities: {str: 16, dex: 13, con: 14, int: 10, wis: 11, cha: 10}
cr: 3
skills: {athletics: 5, perception: 2}
languages: any one language (usually Common)
emblem: crossed-swords
multiattack: {Longsword: 2, Shortsword: 1, text: {use: second blade}}
attacks:
  - {name: Longsword, to_hit: 5, damage: 1d8+3 slashing, reach: 5}
  - {name: Shortsword, to_hit: 5, damage: 1d6+3 piercing, reach: 5}
  - {name: Heavy Crossbow, to_hit: 3, damage: 1d10+1 piercing, range: 100/400}
