name: Ice Mephit
size: small
type: elemental
alignment: neutral evil
ac: 11
hp: 21
hit_dice: 6d6
speed: {walk: 30, fly: 30}
abilities: {str: 7, dex: 13, con: 10, int: 9, wis: 11, cha: 12}
cr: 1/2
skills: {perception: 2, stealth: 3}
senses: {darkvision: 60}
languages: Primordial (Aquan, Auran)
immunities: [cold, poison]
vulnerabilities: [fire]
condition_immunities: [exhaustion, poisoned]
spellcasting: {ability: cha}
emblem: snowflake
traits:
  Death Burst: >-
    At death it deals {damage 2d4 area} cold damage to all within {ft 5} ({dc 10} Con save for
    half).
attacks:
  - {name: Claw, to_hit: 3, damage: 1d4+1 slashing, reach: 5, plus: [1d4 cold]}
areas:
  - {name: Frost Breath, save: con, dc: 10, area: "{ft 15} cone", damage: 3d4 cold, recharge: 6}
actions:
  Fog Cloud (1/day): It casts fog cloud.
