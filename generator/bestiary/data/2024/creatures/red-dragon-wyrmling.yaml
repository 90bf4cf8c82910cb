name: Red Dragon Wyrmling
size: medium
type: dragon
tag: chromatic
alignment: chaotic evil
ac: 17
hp: 75
hit_dice: 10d8+30
speed: {walk: 30, climb: 30, fly: 60}
initiative: 2
abilities: {str: 19, dex: 10, con: 17, int: 12, wis: 11, cha: 15}
cr: 4
saves: {dex: 2, wis: 2}
skills: {perception: 4, stealth: 2}
senses: {blindsight: 10, darkvision: 60}
languages: Draconic
immunities: [fire]
emblem: dragon
multiattack: {Rend: 2}
attacks:
  - {name: Rend, to_hit: 6, damage: 1d10+4 slashing, reach: 5, plus: [1d6 fire]}
areas:
  - {name: Fire Breath, save: dex, dc: 13, area: "{ft 15} cone", damage: 7d6 fire, recharge: 5-6}
