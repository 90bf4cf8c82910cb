name: Fire Elemental
size: large
type: elemental
alignment: neutral
ac: 13
hp: 93
hit_dice: 11d10+33
speed: 50
abilities: {str: 10, dex: 17, con: 16, int: 6, wis: 10, cha: 7}
cr: 5
senses: {darkvision: 60}
languages: Primordial (Ignan)
resistances: [bludgeoning, piercing, slashing]
immunities: [fire, poison]
condition_immunities:
  - exhaustion
  - grappled
  - paralyzed
  - petrified
  - poisoned
  - prone
  - restrained
  - unconscious
emblem: fire
traits:
  Fire Aura: >-
    As its turn ends, all within {ft 10} take {damage 1d10 area} fire damage, and they and
    flammables there catch fire.
  Fire Form: >-
    It slips freely through finger-wide gaps and may stop in another's space. A creature whose space
    it enters takes {damage 1d10 area} fire damage (once a turn).
  Illumination: {use: illumination, feet: 30, feet2: 30}
  Water Susceptibility: It takes 1d6 cold per {ft 5} moved in water, or per gallon thrown on it.
multiattack: {Burn: 2}
attacks:
  - {name: Burn, to_hit: 6, damage: 2d6+3 fire, reach: 5, on_hit: {use: ignite}}
