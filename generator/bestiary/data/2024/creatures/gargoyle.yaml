name: Gargoyle
size: medium
type: elemental
alignment: chaotic evil
ac: 15
hp: 67
hit_dice: 9d8+27
speed: {walk: 30, fly: 60}
initiative: 2
abilities: {str: 15, dex: 11, con: 16, int: 6, wis: 11, cha: 7}
cr: 2
skills: {stealth: 4}
senses: {darkvision: 60}
languages: Primordial (Terran)
immunities: [poison]
condition_immunities: [exhaustion, petrified, poisoned]
emblem: dragon-wing
traits:
  Flyby: {use: flyby}
multiattack: {Claw: 2}
attacks:
  - {name: Claw, to_hit: 4, damage: 2d4+2 slashing, reach: 5}
