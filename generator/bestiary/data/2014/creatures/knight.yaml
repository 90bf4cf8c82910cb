name: Knight
size: medium
type: humanoid
tag: any race
alignment: any alignment
ac: 18
armor: plate
hp: 52
hit_dice: 8d8+16
speed: 30
abilities: {str: 16, dex: 11, con: 14, int: 11, wis: 11, cha: 15}
cr: 3
saves: {con: 4, wis: 2}
languages: any one language (usually Common)
emblem: knight-helmet
traits:
  Brave: {use: brave}
multiattack: {Greatsword: 2}
attacks:
  - {name: Greatsword, to_hit: 5, damage: 2d6+3 slashing, reach: 5}
  - {name: Heavy Crossbow, to_hit: 2, damage: 1d10 piercing, range: 100/400}
actions:
  Leadership (1/rest): {use: leadership}
reactions:
  Parry: {use: parry, bonus: 2}
