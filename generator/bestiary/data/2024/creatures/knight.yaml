name: Knight
size: medium
type: humanoid
alignment: neutral
ac: 18
armor: plate armor
hp: 52
hit_dice: 8d8+16
speed: 30
abilities: {str: 16, dex: 11, con: 14, int: 11, wis: 11, cha: 15}
cr: 3
saves: {con: 4, wis: 2}
languages: Common and one more
condition_immunities: [frightened]
emblem: knight-helmet
multiattack:
  Greatsword: 2
  text: {use: any mix, count: Two, first: Greatsword, second: Heavy Crossbow}
attacks:
  - {name: Greatsword, to_hit: 5, damage: 2d6+3 slashing, reach: 5, plus: [1d8 radiant]}
  - {name: Heavy Crossbow, to_hit: 2, damage: 2d10 piercing, range: 100/400, plus: [1d8 radiant]}
reactions:
  Parry: {use: parry, bonus: 2}
