name: Guard Captain
size: medium
type: humanoid
alignment: neutral
ac: 18
armor: breastplate, shield
hp: 75
hit_dice: 10d8+30
speed: 30
initiative: 4
abilities: {str: 18, dex: 14, con: 16, int: 12, wis: 14, cha: 13}
cr: 4
skills: {athletics: 6, perception: 4}
languages: Common
emblem: tower
multiattack: {Longsword: 2, text: {use: any mix, count: Two, first: Javelin, second: Longsword}}
attacks:
  - {name: Javelin, to_hit: 6, damage: 3d6+4 piercing, reach: 5, range: 30/120}
  - {name: Longsword, to_hit: 6, damage: 2d10+4 slashing, reach: 5}
