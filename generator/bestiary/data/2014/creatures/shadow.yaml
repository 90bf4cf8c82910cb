name: Shadow
size: medium
type: undead
alignment: chaotic evil
ac: 12
hp: 16
hit_dice: 3d8+3
speed: 40
abilities: {str: 6, dex: 14, con: 13, int: 6, wis: 10, cha: 8}
cr: 1/2
skills: {stealth: 4}
senses: {darkvision: 60}
resistances:
  - acid
  - cold
  - fire
  - lightning
  - thunder
  - bludgeoning, piercing, and slashing from nonmagical attacks
immunities: [necrotic, poison]
vulnerabilities: [radiant]
condition_immunities:
  - exhaustion
  - frightened
  - grappled
  - paralyzed
  - petrified
  - poisoned
  - prone
  - restrained
emblem: hood
traits:
  Amorphous: {use: amorphous}
  Shadow Stealth: {use: shadow stealth}
  Sunlight Weakness: {use: sunlight weakness}
attacks:
  - name: Strength Drain
    to_hit: 4
    damage: 2d6+2 necrotic
    reach: 5
    on_hit: {use: strength drain, dice: 1d4, dice2: 1d4}
