name: Ancient White Dragon
size: gargantuan
type: dragon
tag: chromatic
alignment: chaotic evil
ac: 20
hp: 333
hit_dice: 18d20+144
speed: {walk: 40, burrow: 40, fly: 80, swim: 40}
initiative: 12
abilities: {str: 26, dex: 10, con: 26, int: 10, wis: 13, cha: 18}
cr: 20
saves: {dex: 6, wis: 7}
skills: {perception: 13, stealth: 6}
senses: {blindsight: 60, darkvision: 120}
languages: Common, Draconic
immunities: [cold]
spellcasting: {ability: cha}
emblem: dragon-breath
traits:
  Ice Walk: {use: ice walk}
  Legendary Resistance (4/day): {use: legendary resistance with a lair}
multiattack: {Rend: 3}
attacks:
  - {name: Rend, to_hit: 14, damage: 2d8+8 slashing, reach: 15, plus: [2d6 cold]}
areas:
  - {name: Cold Breath, save: con, dc: 22, area: "{ft 90} cone", damage: 14d8 cold, recharge: 5-6}
legendary_actions:
  Freezing Burst: {use: freezing burst, dc: 20, dice: 4d6}
  Frightful Presence: {use: innate fear, dc: 18}
  Pounce: {use: pounce}
