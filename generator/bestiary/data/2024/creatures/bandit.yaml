name: Bandit
size: medium
type: humanoid
alignment: neutral
ac: 12
armor: leather armor
hp: 11
hit_dice: 2d8+2
speed: 30
abilities: {str: 11, dex: 12, con: 12, int: 10, wis: 10, cha: 10}
cr: 1/8
languages: Common, Thieves' Cant
emblem: hood
attacks:
  - {name: Scimitar, to_hit: 3, damage: 1d6+1 slashing, reach: 5}
  - {name: Light Crossbow, to_hit: 3, damage: 1d8+1 piercing, range: 80/320}
