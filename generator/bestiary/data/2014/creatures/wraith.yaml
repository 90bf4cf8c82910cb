name: Wraith
size: medium
type: undead
alignment: neutral evil
ac: 13
hp: 67
hit_dice: 9d8+27
speed: {walk: 0, fly: 60, hover: true}
abilities: {str: 6, dex: 16, con: 16, int: 12, wis: 14, cha: 15}
cr: 5
senses: {darkvision: 60}
languages: the languages it knew in life
resistances:
  - acid
  - cold
  - fire
  - lightning
  - thunder
  - bludgeoning, piercing, and slashing from nonmagical attacks that aren't silvered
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
emblem: scythe
traits:
  Incorporeal Movement: {use: incorporeal movement, dice: 1d10}
  Sunlight Sensitivity: {use: sunlight sensitivity}
attacks:
  - name: Life Drain
    to_hit: 6
    damage: 4d8+3 necrotic
    reach: 5
    on_hit: {use: life drain, dc: 14}
actions:
  Create Specter: {use: create specter}
