name: Half-Red Dragon Veteran
size: medium
type: humanoid
tag: human
alignment: any alignment
ac: 18
armor: plate
hp: 65
hit_dice: 10d8+20
speed: 30
abilities: {str: 16, dex: 13, con: 14, int: 10, wis: 11, cha: 10}
cr: 5
senses: {blindsight: 10, darkvision: 60}
languages: Common, Draconic
resistances: [fire]
emblem: dragon-breath
multiattack: {Longsword: 2, Shortsword: 1, text: {use: second blade}}
attacks:
  - {name: Longsword, to_hit: 5, damage: 1d8+3 slashing, reach: 5}
  - {name: Shortsword, to_hit: 5, damage: 1d6+3 piercing, reach: 5}
  - {name: Heavy Crossbow, to_hit: 3, damage: 1d10+1 piercing, range: 100/400}
areas:
  - {name: Fire Breath, save: dex, dc: 15, area: "{ft 15} cone", damage: 7d6 fire, recharge: 5-6}
