name: Will-o'-Wisp
size: tiny
type: undead
alignment: chaotic evil
ac: 19
hp: 22
hit_dice: 9d4
speed: {walk: 0, fly: 50, hover: true}
abilities: {str: 1, dex: 28, con: 10, int: 13, wis: 14, cha: 11}
cr: 2
senses: {darkvision: 120}
languages: the languages it knew in life
resistances:
  - acid
  - cold
  - fire
  - necrotic
  - thunder
  - bludgeoning, piercing, and slashing from nonmagical attacks
immunities: [lightning, poison]
condition_immunities: [exhaustion, grappled, paralyzed, poisoned, prone, restrained, unconscious]
emblem: lantern-flame
traits:
  Consume Life: {use: consume life, dc: 10, dice: 3d6}
  Ephemeral: {use: ephemeral}
  Incorporeal Movement: {use: incorporeal movement, dice: 1d10}
  Variable Illumination: {use: variable illumination}
attacks:
  - {name: Shock, to_hit: 4, damage: 2d8 lightning, reach: 5, spell: true}
actions:
  Invisibility: {use: wisp invisibility}
