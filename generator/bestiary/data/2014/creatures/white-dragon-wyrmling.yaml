name: White Dragon Wyrmling
size: medium
type: dragon
alignment: chaotic evil
ac: 16
armor: natural armor
hp: 32
hit_dice: 5d8+10
speed: {walk: 30, burrow: 15, fly: 60, swim: 30}
abilities: {str: 14, dex: 10, con: 14, int: 5, wis: 10, cha: 11}
cr: 2
saves: {dex: 2, con: 4, wis: 2, cha: 2}
skills: {perception: 4, stealth: 2}
senses: {blindsight: 10, darkvision: 60}
languages: Draconic
immunities: [cold]
emblem: dragon
attacks:
  - {name: Bite, to_hit: 4, damage: 1d10+2 piercing, plus: [1d4 cold], reach: 5}
areas:
  - {name: Cold Breath, save: con, dc: 12, area: "{ft 15} cone", damage: 5d8 cold, recharge: 5-6}
