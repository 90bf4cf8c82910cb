name: Wraith
size: medium
type: undead
alignment: neutral evil
ac: 13
hp: 67
hit_dice: 9d8+27
speed: {walk: 5, fly: 60, hover: true}
abilities: {str: 6, dex: 16, con: 16, int: 12, wis: 14, cha: 15}
cr: 5
senses: {darkvision: 60}
languages: Common and two more
resistances: [acid, bludgeoning, cold, fire, piercing, slashing]
immunities: [necrotic, poison]
condition_immunities:
  - charmed
  - exhaustion
  - grappled
  - paralyzed
  - petrified
  - poisoned
  - prone
  - restrained
  - unconscious
emblem: scythe
traits:
  Incorporeal Movement: {use: incorporeal movement, dice: 1d10}
  Sunlight Sensitivity: {use: sunlight sensitivity}
attacks:
  - {name: Life Drain, to_hit: 6, damage: 4d8+3 necrotic, reach: 5, on_hit: {use: life drain}}
actions:
  Create Specter: >-
    A humanoid within {ft 10}, killed in the last minute, rises there as a specter that obeys it
    (seven at most).
