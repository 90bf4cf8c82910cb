name: Magma Mephit
size: small
type: elemental
alignment: neutral evil
ac: 11
hp: 18
hit_dice: 4d6+4
speed: {walk: 30, fly: 30}
abilities: {str: 8, dex: 12, con: 12, int: 7, wis: 10, cha: 10}
cr: 1/2
skills: {stealth: 3}
senses: {darkvision: 60}
languages: Primordial (Ignan, Terran)
immunities: [fire, poison]
vulnerabilities: [cold]
condition_immunities: [exhaustion, poisoned]
emblem: lava
traits:
  Death Burst: {use: death burst, dice: 2d6, type: fire, feet: 5, dc: 11}
attacks:
  - {name: Claw, to_hit: 3, damage: 1d4+1 slashing, reach: 5, plus: [1d6 fire]}
areas:
  - {name: Fire Breath, save: dex, dc: 11, area: "{ft 15} cone", damage: 2d6 fire, recharge: 6}
