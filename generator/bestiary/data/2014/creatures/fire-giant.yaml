name: Fire Giant
size: huge
type: giant
alignment: lawful evil
ac: 18
armor: plate
hp: 162
hit_dice: 13d12+78
speed: 30
abilities: {str: 25, dex: 9, con: 23, int: 10, wis: 14, cha: 13}
cr: 9
saves: {dex: 3, con: 10, cha: 5}
skills: {athletics: 11, perception: 6}
languages: Giant
immunities: [fire]
emblem: fire-shield
multiattack: {Greatsword: 2}
attacks:
  - {name: Greatsword, to_hit: 11, damage: 6d6+7 slashing, reach: 10}
  - {name: Rock, to_hit: 11, damage: 4d10+7 bludgeoning, range: 60/240}
