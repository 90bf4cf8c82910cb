name: Scout
size: medium
type: humanoid
alignment: neutral
ac: 13
armor: leather armor
hp: 16
hit_dice: 3d8+3
speed: 30
abilities: {str: 11, dex: 14, con: 12, int: 11, wis: 13, cha: 11}
cr: 1/2
skills: {nature: 4, perception: 5, stealth: 6, survival: 5}
languages: Common and one more
emblem: archer
multiattack: {Shortsword: 2, text: {use: any mix, count: Two, first: Shortsword, second: Longbow}}
attacks:
  - {name: Shortsword, to_hit: 4, damage: 1d6+2 piercing, reach: 5}
  - {name: Longbow, to_hit: 4, damage: 1d8+2 piercing, range: 150/600}
