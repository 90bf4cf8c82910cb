name: White Dragon Wyrmling
size: medium
type: dragon
tag: chromatic
alignment: chaotic evil
ac: 16
hp: 32
hit_dice: 5d8+10
speed: {walk: 30, burrow: 15, fly: 60, swim: 30}
initiative: 2
abilities: {str: 14, dex: 10, con: 14, int: 5, wis: 10, cha: 11}
cr: 2
saves: {dex: 2, wis: 2}
skills: {perception: 4, stealth: 2}
senses: {blindsight: 10, darkvision: 60}
languages: Draconic
immunities: [cold]
emblem: dragon
traits:
  Ice Walk: {use: ice walk}
multiattack: {Rend: 2}
attacks:
  - {name: Rend, to_hit: 4, damage: 1d8+2 slashing, reach: 5, plus: [1d4 cold]}
areas:
  - {name: Cold Breath, save: con, dc: 12, area: "{ft 15} cone", damage: 5d8 cold, recharge: 5-6}
