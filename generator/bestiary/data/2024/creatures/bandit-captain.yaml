name: Bandit Captain
size: medium
type: humanoid
alignment: neutral
ac: 15
armor: studded leather armor
hp: 52
hit_dice: 8d8+16
speed: 30
abilities: {str: 15, dex: 16, con: 14, int: 14, wis: 11, cha: 14}
cr: 2
saves: {str: 4, dex: 5, wis: 2}
skills: {athletics: 4, deception: 4}
languages: Common, Thieves' Cant
emblem: crossed-sabres
multiattack: {Scimitar: 2, text: {use: any mix, count: Two, first: Scimitar, second: Pistol}}
attacks:
  - {name: Scimitar, to_hit: 5, damage: 1d6+3 slashing, reach: 5}
  - {name: Pistol, to_hit: 5, damage: 1d10+3 piercing, range: 30/90}
reactions:
  Parry: {use: parry, bonus: 2}
