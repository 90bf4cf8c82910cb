name: Young White Dragon
size: large
type: dragon
tag: chromatic
alignment: chaotic evil
ac: 17
hp: 123
hit_dice: 13d10+52
speed: {walk: 40, burrow: 20, fly: 80, swim: 40}
initiative: 3
abilities: {str: 18, dex: 10, con: 18, int: 6, wis: 11, cha: 12}
cr: 6
saves: {dex: 3, wis: 3}
skills: {perception: 6, stealth: 3}
senses: {blindsight: 30, darkvision: 120}
languages: Common, Draconic
immunities: [cold]
emblem: dragon-breath
traits:
  Ice Walk: {use: ice walk}
multiattack: {Rend: 3}
attacks:
  - {name: Rend, to_hit: 7, damage: 2d4+4 slashing, reach: 10, plus: [1d4 cold]}
areas:
  - {name: Cold Breath, save: con, dc: 15, area: "{ft 30} cone", damage: 9d8 cold, recharge: 5-6}
