name: Steam Mephit
size: small
type: elemental
alignment: neutral evil
ac: 10
hp: 17
hit_dice: 5d6
speed: {walk: 30, fly: 30}
abilities: {str: 5, dex: 11, con: 10, int: 11, wis: 10, cha: 12}
cr: 1/4
skills: {stealth: 2}
senses: {darkvision: 60}
languages: Primordial (Aquan, Ignan)
immunities: [fire, poison]
condition_immunities: [exhaustion, poisoned]
emblem: hot-surface
traits:
  Blurred Form: Unless it is incapacitated, attacks on it have disadvantage.
  Death Burst: {use: death burst, dice: 2d4, type: fire, feet: 5, dc: 10}
attacks:
  - {name: Claw, to_hit: 2, damage: 1d4 slashing, reach: 5, plus: [1d4 fire]}
areas:
  - name: Steam Breath
    save: con
    dc: 10
    area: "{ft 15} cone"
    damage: 2d4 fire
    recharge: 6
    text: >-
      Failure: also {ft 10} slower through the attacker's next turn. Being underwater gives no
      resistance to it.
