name: Bandit Captain
size: medium
type: humanoid
tag: any race
alignment: any non-lawful alignment
ac: 15
armor: studded leather
hp: 65
hit_dice: 10d8+20
speed: 30
abilities: {str: 15, dex: 16, con: 14, int: 14, wis: 11, cha: 14}
cr: 2
saves: {str: 4, dex: 5, wis: 2}
skills: {athletics: 4, deception: 4}
languages: any two languages
emblem: crossed-sabres
multiattack:
  Scimitar: 2
  Dagger: 1
  text: {use: either, first: Two Scimitar attacks and one Dagger, second: two thrown Daggers}
attacks:
  - {name: Scimitar, to_hit: 5, damage: 1d6+3 slashing, reach: 5}
  - {name: Dagger, to_hit: 5, damage: 1d4+3 piercing, reach: 5, range: 20/60}
reactions:
  Parry: {use: parry, bonus: 2}
