name: Young White Dragon
size: large
type: dragon
alignment: chaotic evil
ac: 17
armor: natural armor
hp: 133
hit_dice: 14d10+56
speed: {walk: 40, burrow: 20, fly: 80, swim: 40}
abilities: {str: 18, dex: 10, con: 18, int: 6, wis: 11, cha: 12}
cr: 6
saves: {dex: 3, con: 7, wis: 3, cha: 4}
skills: {perception: 6, stealth: 3}
senses: {blindsight: 30, darkvision: 120}
languages: Common, Draconic
immunities: [cold]
emblem: dragon-breath
traits:
  Ice Walk: {use: ice walk}
multiattack: {Bite: 1, Claw: 2}
attacks:
  - {name: Bite, to_hit: 7, damage: 2d10+4 piercing, plus: [1d8 cold], reach: 10}
  - {name: Claw, to_hit: 7, damage: 2d6+4 slashing, reach: 5}
areas:
  - {name: Cold Breath, save: con, dc: 15, area: "{ft 30} cone", damage: 10d8 cold, recharge: 5-6}
