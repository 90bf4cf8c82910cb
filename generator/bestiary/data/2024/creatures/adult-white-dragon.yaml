name: Adult White Dragon
size: huge
type: dragon
tag: chromatic
alignment: chaotic evil
ac: 18
hp: 200
hit_dice: 16d12+96
speed: {walk: 40, burrow: 30, fly: 80, swim: 40}
initiative: 10
abilities: {str: 22, dex: 10, con: 22, int: 8, wis: 12, cha: 12}
cr: 13
saves: {dex: 5, wis: 6}
skills: {perception: 11, stealth: 5}
senses: {blindsight: 60, darkvision: 120}
languages: Common, Draconic
immunities: [cold]
spellcasting: {ability: cha}
emblem: dragon-breath
traits:
  Ice Walk: {use: ice walk}
  Legendary Resistance (3/day): {use: legendary resistance with a lair}
multiattack: {Rend: 3}
attacks:
  - {name: Rend, to_hit: 11, damage: 2d6+6 slashing, reach: 10, plus: [1d8 cold]}
areas:
  - {name: Cold Breath, save: con, dc: 19, area: "{ft 60} cone", damage: 12d8 cold, recharge: 5-6}
legendary_actions:
  Freezing Burst: {use: freezing burst, dc: 14, dice: 2d6}
  Frightful Presence: {use: innate fear, dc: 14}
  Pounce: {use: pounce}
