name: Ghost
size: medium
type: undead
alignment: any alignment
ac: 11
hp: 45
hit_dice: 10d8
speed: {walk: 0, fly: 40, hover: true}
abilities: {str: 7, dex: 13, con: 10, int: 10, wis: 12, cha: 17}
cr: 4
senses: {darkvision: 60}
languages: any languages it knew in life
resistances:
  - acid
  - fire
  - lightning
  - thunder
  - bludgeoning, piercing, and slashing from nonmagical attacks
immunities: [cold, necrotic, poison]
condition_immunities:
  - charmed
  - exhaustion
  - frightened
  - grappled
  - paralyzed
  - petrified
  - poisoned
  - prone
  - restrained
emblem: aura
traits:
  Ethereal Sight: {use: ethereal sight}
  Incorporeal Movement: {use: incorporeal movement, dice: 1d10}
attacks:
  - {name: Withering Touch, to_hit: 5, damage: 4d6+3 necrotic, reach: 5}
actions:
  Etherealness: {use: ghost etherealness}
  Horrifying Visage: {use: horrifying visage, dc: 13}
  Possession (Recharge 6): {use: possession, dc: 13}
